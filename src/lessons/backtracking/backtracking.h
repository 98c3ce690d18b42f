/* What the searches have in common that place a queen in each call, try the columns from left to
 * right, and go on to the last solution. Each decides for itself which squares to try. */
#pragma once

#include "lessons/lesson.h"

typedef enum {
  NQ_STEP_CALL,      /* the call for the row begins */
  NQ_STEP_COMPARE,   /* a substep: the square does not clash with the queen in `attacker` */
  NQ_STEP_REJECT,    /* the square failed its test against the queen in `attacker` */
  NQ_STEP_PLACE,     /* the square has a queen */
  NQ_STEP_SOLUTION,  /* a call finds its `rows` filled, and prints the board */
  NQ_STEP_EXHAUSTED, /* the row has no more columns, and its call returns */
  NQ_STEP_LIFT,      /* back in the row, whose queen comes off */
  NQ_STEP_END,
} NqStepKind;

typedef struct {
  int row;                        /* its depth, unless the search chooses its rows */
  int column;                     /* the one being tried; −1 before the first */
  guint32 placed;                 /* columns that have had the queen */
  guint32 dead_ends;              /* those of them below which no queen could be placed */
  guint32 wrong_boards;           /* those of them that completed a board that is no solution */
  guint32 tried_at[NQ_MAX_SIZE];  /* on which step */
  guint16 solutions[NQ_MAX_SIZE]; /* found with the queen there, so far */
} NqCall;

/* Calls deeper than the one that runs are all zeros. */
typedef struct {
  NqLessonState common;
  NqStepKind kind;
  int attacker; /* a row */
  /* How many rows are filled before a board is printed, and how many columns the first row and the
   * others try. Each is the size, unless the program has a bug. */
  int rows, first_columns, columns;
  guint32 wrong_queens; /* the depths whose queens only a bug has let in */
  /* The rows that the queen of this placing or lifting leaves no square, if the search looks ahead.
   * It then makes no call. */
  guint32 emptied_rows;
  guint32 tests, backtracks;
  NqCall calls[NQ_MAX_SIZE + 1];
  /* The last column of each row to be tested, and to get a queen, in any call; −1 before that. */
  gint8 last_tried[NQ_MAX_SIZE], last_placed[NQ_MAX_SIZE];
} NqBacktracking;

/* What the rows of such lessons share. */
#define NQ_BACKTRACKING_LESSON                                                                     \
  .family = NQ_FAMILY_BACKTRACKING, .state_size = sizeof(NqBacktracking), NQ_ONE_VARIANT,          \
  .start = nq_backtracking_start

static inline const NqBacktracking *nq_backtracking(const NqLessonState *state) {
  return (const NqBacktracking *)state;
}

/* The square that the call at this depth is at. */
static inline NqSquare nq_backtracking_square(const NqBacktracking *search, int depth) {
  return (NqSquare){search->calls[depth].row, search->calls[depth].column};
}

/* The first column whose test the running call has not finished. */
static inline int nq_backtracking_untested_column(const NqBacktracking *search) {
  const int column = search->calls[search->common.depth].column;
  return search->kind == NQ_STEP_COMPARE ? column : column + 1;
}

/* The first column that the loop at this depth does not try. */
static inline int nq_backtracking_loop_end(const NqBacktracking *search, int depth) {
  return depth == 0 ? search->first_columns : search->columns;
}

/* Whether the board that is being printed is no solution. */
static inline gboolean nq_backtracking_prints_wrongly(const NqBacktracking *search) {
  return search->wrong_queens != 0 || search->rows < search->common.size;
}

/* steps.c */

void nq_backtracking_start(NqLessonState *state);

/* Makes the step if it is a call, a return or a lifting. FALSE if it is for the search itself to
 * take the next column, with one of those below. */
gboolean nq_backtracking_call_or_return(NqBacktracking *search);
void nq_backtracking_place(NqBacktracking *search, int column);
void nq_backtracking_exhaust(NqBacktracking *search);

/* Without a step for each square that is attacked. */
void nq_backtracking_take_next_safe_column(NqBacktracking *search);

/* How many rows hold a queen. */
int nq_backtracking_queens(const NqBacktracking *search);

/* Without any queen that a bug has put past the edge. */
NqBoard nq_backtracking_board(const NqBacktracking *search);

/* Those that the queens of the first so many calls leave to a row. */
guint32 nq_backtracking_safe_columns(const NqBacktracking *search, int queens, int row);

/* display.c */

/* With the squares that each call has passed crossed out, if it tests each of them. */
NqScene *nq_backtracking_scene(const NqBacktracking *search, gboolean crosses);

/* For a search that makes no tests. */
guint nq_backtracking_counters(const NqLessonState *state, NqCounter counters[NQ_MAX_COUNTERS]);

/* The tags "call", "reject", "place", "solution", "loop", "lift" and "end". */
const char *nq_backtracking_tag(const NqLessonState *state);

/* sentences.c: the textbook's, which a search may replace for some kinds of step. */

char *nq_backtracking_sentence(const NqLessonState *state, const NqLessonVariant *variant);

/* memory.c */

/* Names the frame of the call at this depth, and adds its variables. */
typedef void NqDescribeCall(const NqBacktracking *search, NqProgram program, int depth,
                            NqStackFrame *frame);

/* The calls, and the highlights of a return: "return" or "leave", and "recurse". */
void nq_backtracking_fill_stack(const NqBacktracking *search, NqProgram program,
                                NqDescribeCall *describe, NqProgramMemory *memory);

/* An array `queens` that starts as zeros, and is written for each queen and never reset. */
void nq_backtracking_fill_array(const NqBacktracking *search, NqProgramMemory *memory);

/* The variable of the loop over the columns, once it has one. */
void nq_backtracking_add_column(const NqBacktracking *search, NqProgram program, int depth,
                                const char *name, NqStackFrame *frame);

/* tree.c: whole up to size 6. Above that, the current path and the finished branches beside it. */

NqTree *nq_backtracking_tree(const NqLessonState *state, NqTreeOptions options);

/* For a search whose tree is too wide to be shown whole at the usual sizes. */
NqTree *nq_backtracking_tree_whole_up_to(const NqLessonState *state, NqTreeOptions options,
                                         int size);

/* For a search that makes no tests, and so has no pruned branches to show. */
NqTree *nq_backtracking_tree_of_placements(const NqLessonState *state, NqTreeOptions options);
