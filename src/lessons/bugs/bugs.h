/* What a bug does to the textbook search and to its listings. faulty.c makes a lesson of the parts
 * that are declared here. */
#pragma once

#include "board/conflicts.h"
#include "lessons/lesson-bug.h"
#include "lessons/textbook/textbook.h"

/* The earlier rows that the safety test looks at. */
typedef enum {
  NQ_SCAN_EVERY_ROW,
  NQ_SCAN_ALL_BUT_THE_FIRST,
  NQ_SCAN_ALL_BUT_THE_PREVIOUS,
  NQ_SCAN_ONLY_THE_PREVIOUS,
} NqScan;

typedef enum { NQ_TRY_EVERY_COLUMN, NQ_TRY_ALL_BUT_THE_LAST, NQ_TRY_LEFT_HALF } NqFirstRow;

/* In each listing of the variant whose line with this tag holds `right`, that becomes `wrong`. In
 * Java, abs() and exit() get their classes. An edit without a tag only keeps the faulty program
 * running: it may be anywhere, and is not marked. */
typedef struct {
  int variant;
  const char *line, *right, *wrong;
} NqEdit;

/* All zeros is the right program. */
typedef struct NqFault {
  gboolean untested[NQ_LINE_KINDS];
  NqScan scan;
  NqFirstRow first_row;
  int extra_columns;   /* that every loop tries, past the edge */
  int unfilled_rows;   /* at the bottom, when it prints */
  gboolean exits;      /* once it has printed a board */
  const NqEdit *edits; /* ends in {0} */
} NqFault;

typedef struct {
  NqBacktracking search;
  guint32 wrong_boards;              /* printed so far */
  guint32 wrong_before[NQ_MAX_SIZE]; /* how many that was when each row's queen was placed */
  gboolean has_parted;               /* from the right program */
  guint32 parted_at;
} NqFaultySearch;

static inline const NqFaultySearch *nq_faulty_search(const NqLessonState *state) {
  return (const NqFaultySearch *)state;
}

static inline const NqFault *nq_fault_of(const NqLessonState *state) {
  return state->start.bug->fault;
}

/* Whether this step prints the board after which the program exits, or is that exit. */
static inline gboolean nq_is_exiting(const NqLessonState *state) {
  return nq_fault_of(state)->exits && state->solutions > 0;
}

static inline gboolean nq_is_past_edge(const NqBacktracking *search, int row) {
  return search->calls[row].column >= search->common.size;
}

/* search.c */

void nq_faulty_start(NqLessonState *state);
void nq_faulty_advance(NqLessonState *state);

/* The line that a square shares with a queen above it; NQ_LINE_KINDS for none. */
NqLineKind nq_shared_line(NqSquare queen, NqSquare square);

/* The first row whose queen attacks the square that this row is at, tested or not; −1 for none. */
int nq_true_attacker(const NqBacktracking *search, int row);

/* listing.c */

/* Ends each right line, which stands below the wrong one. */
#define NQ_RIGHT_LINE_TAG " @correction"

/* The source still has its tags. */
void nq_plant_bug(const NqLessonBug *bug, NqProgram program, GString *source);

/* What the program compares in place of its test of this line; NULL if that test is right. */
char *nq_wrong_test(const NqFault *fault, NqProgram program, NqLineKind line);

/* sentences.c */
char *nq_faulty_sentence(const NqLessonState *state, const NqLessonVariant *variant);

/* working.c */
void nq_faulty_working(const NqLessonState *state, NqProgram program, NqWorking *working);
