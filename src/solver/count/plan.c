#include "solver/count/plan.h"

gboolean nq_plan_init(NqPlan *plan, const NqBoard *board) {
  if (!nq_board_is_peaceful(board))
    return FALSE;
  /* Every row first, so that the pins can be taken like any other queens. */
  NqTakenLines taken = {0};
  plan->pins = (NqSolution){.size = (guint8)board->size};
  for (int row = 0; row < board->size; row++) {
    plan->row[row] = row;
    plan->allowed[row] = nq_bits_below(board->size) & ~board->blocked.rows[row];
    if (board->queens.rows[row]) {
      plan->pins.columns[row] = (guint8)nq_lowest_bit(board->queens.rows[row]);
      nq_plan_take(plan, row, plan->pins.columns[row], &taken);
    }
  }
  plan->rows = 0;
  plan->one_is_enough = FALSE;
  for (int row = 0; row < board->size; row++) {
    if (board->queens.rows[row])
      continue;
    plan->allowed[plan->rows] = nq_plan_choices(plan, row, &taken);
    plan->row[plan->rows] = row;
    if (!plan->allowed[plan->rows])
      return FALSE;
    plan->rows++;
  }
  return TRUE;
}

NqSolution nq_plan_follow(const NqPlan *plan, guint32 path) {
  NqSolution solution = plan->pins;
  NqTakenLines taken = {0};
  for (int index = 0; index < plan->rows; index++) {
    const int shift = nq_path_shift(plan->rows - 1 - index);
    const int column = nq_nth_bit(nq_plan_choices(plan, index, &taken), (int)(path >> shift));
    path &= nq_bits_below(shift);
    solution.columns[plan->row[index]] = (guint8)column;
    nq_plan_take(plan, index, column, &taken);
  }
  return solution;
}
