#include "lessons/backtracking/backtracking.h"

#include <stdlib.h>

void nq_backtracking_start(NqLessonState *state) {
  NqBacktracking *search = (NqBacktracking *)state;
  search->kind = NQ_STEP_CALL;
  search->rows = state->size;
  search->first_columns = state->size;
  search->columns = state->size;
  search->calls[0].column = -1;
  memset(search->last_tried, -1, sizeof search->last_tried);
  memset(search->last_placed, -1, sizeof search->last_placed);
}

static void call_next_row(NqBacktracking *search) {
  NqLessonState *state = &search->common;
  state->depth++;
  search->calls[state->depth].row = state->depth;
  search->calls[state->depth].column = -1;
  if (state->depth < search->rows) {
    search->kind = NQ_STEP_CALL;
    return;
  }
  search->kind = NQ_STEP_SOLUTION;
  state->event = NQ_EVENT_SOLUTION;
  if (nq_backtracking_prints_wrongly(search)) {
    NqCall *caller = &search->calls[state->depth - 1];
    caller->wrong_boards |= nq_bit(caller->column);
    return;
  }
  for (int depth = 0; depth < state->size; depth++)
    search->calls[depth].solutions[search->calls[depth].column]++;
}

static void lift(NqBacktracking *search) {
  search->kind = NQ_STEP_LIFT;
  search->common.event = NQ_EVENT_BACKTRACK;
  search->backtracks++;
  search->wrong_queens &= ~nq_bit(search->common.depth);
}

static void return_to_caller(NqBacktracking *search) {
  NqLessonState *state = &search->common;
  if (state->depth == 0) {
    search->kind = NQ_STEP_END;
    state->event = NQ_EVENT_END;
    return;
  }
  search->calls[state->depth] = (NqCall){0};
  state->depth--;
  lift(search);
}

gboolean nq_backtracking_call_or_return(NqBacktracking *search) {
  search->common.event = NQ_EVENT_ORDINARY;
  search->attacker = 0;
  switch (search->kind) {
  case NQ_STEP_PLACE:
    if (search->emptied_rows)
      lift(search);
    else
      call_next_row(search);
    return TRUE;
  case NQ_STEP_SOLUTION:
  case NQ_STEP_EXHAUSTED:
    return_to_caller(search);
    return TRUE;
  default:
    search->emptied_rows = 0;
    return FALSE;
  }
}

void nq_backtracking_place(NqBacktracking *search, int column) {
  NqCall *call = &search->calls[search->common.depth];
  call->column = column;
  call->placed |= nq_bit(column);
  call->tried_at[column] = search->common.step;
  search->kind = NQ_STEP_PLACE;
  search->common.event = NQ_EVENT_PLACEMENT;
  search->last_placed[call->row] = (gint8)column;
}

void nq_backtracking_exhaust(NqBacktracking *search) {
  const int depth = search->common.depth;
  search->calls[depth].column = nq_backtracking_loop_end(search, depth);
  search->kind = NQ_STEP_EXHAUSTED;
  if (depth > 0 && !search->calls[depth].placed)
    search->calls[depth - 1].dead_ends |= nq_bit(search->calls[depth - 1].column);
}

void nq_backtracking_take_next_safe_column(NqBacktracking *search) {
  const int depth = search->common.depth;
  const NqCall *call = &search->calls[depth];
  const guint32 untried = nq_backtracking_safe_columns(search, depth, call->row) & ~call->placed;
  if (untried)
    nq_backtracking_place(search, nq_lowest_bit(untried));
  else
    nq_backtracking_exhaust(search);
}

int nq_backtracking_queens(const NqBacktracking *search) {
  return search->kind == NQ_STEP_PLACE ? search->common.depth + 1 : search->common.depth;
}

NqBoard nq_backtracking_board(const NqBacktracking *search) {
  NqBoard board = {.size = search->common.size};
  for (int depth = 0; depth < nq_backtracking_queens(search); depth++)
    if (search->calls[depth].column < board.size)
      nq_squares_set(&board.queens, nq_backtracking_square(search, depth), TRUE);
  return board;
}

guint32 nq_backtracking_safe_columns(const NqBacktracking *search, int queens, int row) {
  guint32 safe = nq_bits_below(search->common.size);
  for (int depth = 0; depth < queens; depth++)
    safe &=
        ~nq_attacks_at_distance(search->calls[depth].column, abs(search->calls[depth].row - row));
  return safe;
}
