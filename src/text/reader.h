/* Reads boards as people and their programs write them. data/manual/reading.md lists the forms, and
 * read/census.h says how. */
#pragma once

#include "base/watch.h"
#include "board/board-list.h"

typedef enum { NQ_BASE_UNKNOWN, NQ_BASE_ZERO, NQ_BASE_ONE } NqIndexBase;

/* What the user says about the text. All zeros leaves everything to the evidence. */
typedef struct {
  int size;
  NqIndexBase base;
  gboolean by_column; /* a list gives each column's row, and a pair starts with its column */
} NqReadHints;

/* What a text holds of one size. */
typedef struct {
  int size;
  guint boards;
  guint first_line, last_line; /* of its boards */
  gboolean has_total;
  gboolean total_is_distinct; /* it leaves out turns and flips */
  guint64 total;              /* as the text prints it */
} NqSection;

enum { NQ_MAX_SECTIONS = 64 };

/* How a program died, in its own words. */
typedef struct {
  guint line;    /* of the message; 0 where the text has none */
  char *message; /* such as "IndexError: list index out of range" */
  char *place;   /* in the program's source, such as "Queens.java:12"; or NULL */
} NqCrash;

/* A line that cannot be told one way or the other. */
typedef struct {
  guint line; /* 0 where there is none */
  char *sentence;
} NqDoubt;

typedef struct {
  NqBoardList *boards;
  GArray *sections;    /* NqSection, by size */
  NqReadHints read_as; /* the size of most boards, or 0; the base where squares are numbered */
  NqCrash crash;
  GPtrArray *notes; /* sentences: choices between two readings, and lines that were left out */
  NqDoubt doubt_about_boards, doubt_about_total;
} NqReading;

/* Fails, with the line and the cause, unless at least one board is free of flaws. */
NqReading *nq_read(GBytes *bytes, const NqReadHints *hints, NqWatch *watch, GError **error);

/* The same for the output of a program, which is also worth checking where it holds only totals, a
 * crash, a doubt, or boards that are all flawed. Solutions of another size than the hint's are read
 * at their own. */
NqReading *nq_read_output(GBytes *bytes, const NqReadHints *hints, NqWatch *watch, GError **error);

/* Valid UTF-8 is left as it is. Any other text is UTF-16 or GB18030. */
GBytes *nq_to_utf8(GBytes *bytes);

/* Fails where nq_to_utf8() could only guess, which is never in a build with Enca. */
gboolean nq_check_encoding(GBytes *bytes, GError **error);

/* Of no text at all. */
NqReading *nq_reading_new(void);
void nq_reading_free(NqReading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqReading, nq_reading_free)

static inline NqSection *nq_section_at(const GArray *sections, guint index) {
  return &g_array_index(sections, NqSection, index);
}

/* "Line 3: …", for the board at `index`. NULL if it has no flaw. */
char *nq_describe_flaw(const NqBoardList *boards, guint index);
