/* What a debugger would show of a lesson's program: its array, its calls and their variables.
 * Lines are named by their tags: see code-listing.h. */
#pragma once

#include "draw/tree.h"

/* Beside a call for each row there are main(), and either the call below the last row or the safety
 * test. */
enum { NQ_MAX_ENTRIES = NQ_MAX_SIZE, NQ_MAX_FRAMES = NQ_MAX_TREE_SIZE + 2 };
enum { NQ_MAX_VARIABLES = 6, NQ_MAX_HIGHLIGHTS = 3 };

typedef enum {
  NQ_ENTRY_EMPTY, /* as it was made, or reset */
  NQ_ENTRY_QUEEN,
  NQ_ENTRY_FAILED, /* stored for a test that it has just failed */
  NQ_ENTRY_STALE,  /* left from an earlier try; it will be written before it is read */
} NqArrayEntryKind;

typedef struct {
  int value;
  NqArrayEntryKind kind;
} NqArrayEntry;

typedef struct {
  const char *name;
  int value;
  const char *tag; /* of the line beside which it is shown; or NULL */
  gboolean is_parameter;
  int bits; /* of a mask, which is shown in binary; 0 for a number */
} NqVariable;

typedef struct {
  const char *function;                   /* NULL for the top level of a script */
  NqVariable variables[NQ_MAX_VARIABLES]; /* the parameters first */
  guint variable_count;
  const char *waits_at; /* the tag of the line that the next call returns to; NULL if it runs */
  char *activity;       /* for the one that runs: "is trying column 3" */
} NqStackFrame;

/* Why a line of the listing has a coloured background. */
typedef enum {
  NQ_HIGHLIGHT_NONE,
  NQ_HIGHLIGHT_RUNS,
  NQ_HIGHLIGHT_RETURNS, /* a call ends here */
  NQ_HIGHLIGHT_RESUMES, /* its caller has waited here */
  NQ_HIGHLIGHT_GOES_ON, /* and goes on here */
  NQ_HIGHLIGHT_KINDS,
} NqHighlightKind;

typedef struct {
  const char *tag;
  NqHighlightKind kind;
  char *note; /* in place of the line's values; or NULL */
} NqHighlight;

typedef enum { NQ_COLUMN_OF_EACH_ROW, NQ_ROW_OF_EACH_COLUMN, NQ_DIGITS } NqArrayMeaning;

/* All zeros is an empty one. */
typedef struct {
  const char *array;
  NqArrayMeaning meaning;
  NqArrayEntry entries[NQ_MAX_ENTRIES];
  guint entry_count;
  int current_entry; /* −1 for none */

  NqStackFrame frames[NQ_MAX_FRAMES]; /* main() first */
  guint frame_count;
  char *returned; /* the call that has just ended, such as "check(4)"; or NULL */

  NqHighlight highlights[NQ_MAX_HIGHLIGHTS]; /* beside the step's own line */
  guint highlight_count;
} NqProgramMemory;

void nq_memory_clear(NqProgramMemory *memory);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqProgramMemory, nq_memory_clear)

NqStackFrame *nq_memory_push(NqProgramMemory *memory, const char *function);
NqStackFrame *nq_memory_push_main(NqProgramMemory *memory, gboolean is_script);
void nq_memory_highlight(NqProgramMemory *memory, NqHighlight highlight);
void nq_frame_add_parameter(NqStackFrame *frame, const char *name, int value, const char *tag);
void nq_frame_add_local(NqStackFrame *frame, const char *name, int value, const char *tag);

/* Takes away the highlights that say where a return leads, for a question about that. */
void nq_memory_hide_where_it_returns(NqProgramMemory *memory);

/* "queens[row] = column". */
char *nq_memory_array_title(const NqProgramMemory *memory);

/* "1 3 0 2". */
char *nq_memory_array_text(const NqProgramMemory *memory, const char *separator);

/* The lowest so many bits, as a program writes them: bit 0 on the right. */
char *nq_in_binary(guint32 mask, int bits);

/* "safe(2, 1)". */
char *nq_frame_call(const NqStackFrame *frame);

/* Those that are not parameters: "r = 0, c = 3". */
char *nq_frame_locals(const NqStackFrame *frame);

/* What stands beside a line: the values in the newest call of its function. NULL for none. */
char *nq_memory_values_at(const NqProgramMemory *memory, const char *tag);

/* The colour that the call's line has in the listing. One that has returned follows the frames. */
NqHighlightKind nq_memory_highlight_of_call(const NqProgramMemory *memory, guint index);
