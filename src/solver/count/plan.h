/* A board as the backtracking kernel sees it: only the rows that still need a queen. */
#pragma once

#include "board/board.h"

/* The most open rows whose choices fit in a path. */
enum { NQ_LISTED_ROWS = 11 };

typedef struct {
  int rows;
  guint32 allowed[NQ_MAX_SIZE]; /* columns that no pin attacks and no block closes */
  int row[NQ_MAX_SIZE];         /* where each open row lies on the board */
  NqSolution pins;
  gboolean one_is_enough; /* a count may then stop early, at any figure above 0 */
} NqPlan;

/* FALSE where the board plainly has no solution. */
gboolean nq_plan_init(NqPlan *plan, const NqBoard *board);

/* A path tells a solution by which of its safe squares each open row took: the first, the second,
 * and so on. Earlier rows have the higher bits, so paths sort as solutions do. A row with
 * `rows_below` open rows under it has at most one more choice than that, and starts at this bit. */
static inline int nq_path_shift(int rows_below) {
  static const int shifts[NQ_LISTED_ROWS + 1] = {0, 0, 1, 3, 5, 8, 11, 14, 17, 21, 25, 29};
  return shifts[rows_below];
}

NqSolution nq_plan_follow(const NqPlan *plan, guint32 path);

/* The lines that the queens of earlier open rows have taken. The diagonals are numbered so that a
 * shift by the row lines them up with the columns. */
typedef struct {
  guint32 columns;
  guint64 falling, rising;
} NqTakenLines;

static inline guint32 nq_plan_choices(const NqPlan *plan, int index, const NqTakenLines *taken) {
  const int row = plan->row[index];
  return plan->allowed[index] &
         ~(taken->columns | (guint32)(taken->falling >> (NQ_MAX_SIZE - 1 - row)) |
           (guint32)(taken->rising >> row));
}

static inline void nq_plan_take(const NqPlan *plan, int index, int column, NqTakenLines *taken) {
  taken->columns |= nq_bit(column);
  taken->falling |= (guint64)nq_bit(column) << (NQ_MAX_SIZE - 1 - plan->row[index]);
  taken->rising |= (guint64)nq_bit(column) << plan->row[index];
}
