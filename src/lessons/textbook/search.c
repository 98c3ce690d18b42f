#include "textbook.h"

#include <stdlib.h>

void nq_textbook_start(NqLessonState *state) {
  NqTextbook *search = (NqTextbook *)state;
  search->kind = NQ_STEP_CALL;
  search->calls[0].column = -1;
  memset(search->last_tried, -1, sizeof search->last_tried);
  memset(search->last_placed, -1, sizeof search->last_placed);
}

static void try_next_column(NqTextbook *search) {
  const int row = search->common.depth;
  NqCall *call = &search->calls[row];
  call->column++;
  if (call->column == search->common.size) {
    search->kind = NQ_STEP_EXHAUSTED;
    return;
  }
  search->tests++;
  search->last_tried[row] = (gint8)call->column;
  call->tried_at[call->column] = search->common.step;
  for (int earlier = 0; earlier < row; earlier++) {
    const int columns_apart = abs(search->calls[earlier].column - call->column);
    if (columns_apart == 0 || columns_apart == row - earlier) {
      search->kind = NQ_STEP_REJECT;
      search->attacker = earlier;
      return;
    }
  }
  search->kind = NQ_STEP_PLACE;
  search->common.event = NQ_EVENT_PLACEMENT;
  search->placements++;
  search->last_placed[row] = (gint8)call->column;
  call->placed |= nq_bit(call->column);
}

static void call_next_row(NqTextbook *search) {
  NqLessonState *state = &search->common;
  state->depth++;
  search->calls[state->depth].column = -1;
  if (state->depth < state->size) {
    search->kind = NQ_STEP_CALL;
    return;
  }
  search->kind = NQ_STEP_SOLUTION;
  state->event = NQ_EVENT_SOLUTION;
  for (int row = 0; row < state->size; row++)
    search->calls[row].solutions[search->calls[row].column]++;
}

static void return_to_caller(NqTextbook *search) {
  NqLessonState *state = &search->common;
  if (state->depth == 0) {
    search->kind = NQ_STEP_END;
    state->event = NQ_EVENT_END;
    return;
  }
  search->calls[state->depth] = (NqCall){0};
  state->depth--;
  search->kind = NQ_STEP_LIFT;
  state->event = NQ_EVENT_BACKTRACK;
  search->backtracks++;
}

void nq_textbook_advance(NqLessonState *state) {
  NqTextbook *search = (NqTextbook *)state;
  state->event = NQ_EVENT_ORDINARY;
  search->attacker = 0;
  switch (search->kind) {
  case NQ_STEP_PLACE:
    call_next_row(search);
    break;
  case NQ_STEP_SOLUTION:
  case NQ_STEP_EXHAUSTED:
    return_to_caller(search);
    break;
  default:
    try_next_column(search);
    break;
  }
}

int nq_textbook_queens(const NqTextbook *search) {
  return search->kind == NQ_STEP_PLACE ? search->common.depth + 1 : search->common.depth;
}

NqBoard nq_textbook_board(const NqTextbook *search) {
  NqBoard board = {.size = search->common.size};
  for (int row = 0; row < nq_textbook_queens(search); row++)
    board.queens.rows[row] = nq_bit(search->calls[row].column);
  return board;
}
