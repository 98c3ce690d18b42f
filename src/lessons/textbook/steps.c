#include "lessons/textbook/textbook.h"

#include <stdlib.h>

void nq_textbook_place_or_reject(NqBacktracking *search, int column, int attacker) {
  search->tests++;
  search->last_tried[search->common.depth] = (gint8)column;
  if (attacker < 0) {
    nq_backtracking_place(search, column);
    return;
  }
  NqCall *call = &search->calls[search->common.depth];
  call->column = column;
  call->tried_at[column] = search->common.step;
  search->kind = NQ_STEP_REJECT;
  search->attacker = attacker;
}

int nq_first_attacker(const NqBacktracking *search, NqSquare square) {
  for (int row = 0; row < square.row; row++) {
    const int columns_apart = abs(search->calls[row].column - square.column);
    if (columns_apart == 0 || columns_apart == square.row - row)
      return row;
  }
  return -1;
}

void nq_textbook_advance(NqLessonState *state) {
  NqBacktracking *search = (NqBacktracking *)state;
  if (nq_backtracking_call_or_return(search))
    return;
  const NqSquare square = {state->depth, nq_backtracking_untested_column(search)};
  if (square.column == state->size)
    nq_backtracking_exhaust(search);
  else
    nq_textbook_place_or_reject(search, square.column, nq_first_attacker(search, square));
}

gboolean nq_textbook_step_into(NqLessonState *state) {
  NqBacktracking *search = (NqBacktracking *)state;
  const gboolean test_is_next = search->kind == NQ_STEP_CALL || search->kind == NQ_STEP_COMPARE ||
                                search->kind == NQ_STEP_REJECT || search->kind == NQ_STEP_LIFT;
  const NqSquare square = {state->depth, nq_backtracking_untested_column(search)};
  const int row = state->substep;
  if (!test_is_next || square.column == state->size || row == square.row ||
      row == nq_first_attacker(search, square))
    return FALSE;
  state->event = NQ_EVENT_ORDINARY;
  search->kind = NQ_STEP_COMPARE;
  search->attacker = row;
  search->calls[square.row].column = square.column;
  search->last_tried[square.row] = (gint8)square.column;
  return TRUE;
}
