/* The steps of the faulty program. It notes its own mistakes, for the sentences and the pictures.
 */
#include "lessons/faulty/faulty.h"

/* The row that the safety test finds; −1 for none. */
static int find_attacker(const NqBacktracking *search, const NqBugEffect *effect, NqSquare square) {
  for (int row = 0; row < square.row; row++)
    if (nq_has_bit(nq_columns_refused(effect, nq_backtracking_square(search, row), square.row),
                   square.column))
      return row;
  return -1;
}

void nq_faulty_note_mistake(NqFaultySearch *faulty) {
  if (!faulty->has_diverged)
    faulty->diverged_at = faulty->search.common.step;
  faulty->has_diverged = TRUE;
}

static void note_wrong_board(NqFaultySearch *faulty) {
  faulty->wrong_boards++;
  nq_faulty_note_mistake(faulty);
}

void nq_faulty_start(NqLessonState *state) {
  NqFaultySearch *faulty = (NqFaultySearch *)state;
  NqBacktracking *search = &faulty->search;
  const NqBugEffect *effect = nq_faulty_effect(state);
  nq_backtracking_start(state);
  search->rows -= effect->unfilled_rows;
  search->first_columns = nq_columns_tried(effect, state->size, 0);
  search->columns = nq_columns_tried(effect, state->size, 1);

  if (search->rows == 0) { /* so the very first call prints */
    search->kind = NQ_STEP_SOLUTION;
    state->event = NQ_EVENT_SOLUTION;
    state->solutions = 1;
    note_wrong_board(faulty);
  }
}

static void note_placement(NqFaultySearch *faulty, NqSquare square) {
  NqBacktracking *search = &faulty->search;
  faulty->wrong_before[square.row] = faulty->wrong_boards;
  if (nq_is_past_edge(search, square.row) || nq_first_attacker(search, square) >= 0) {
    search->wrong_queens |= nq_bit(square.row);
    nq_faulty_note_mistake(faulty);
  }
}

static void test_next_column(NqFaultySearch *faulty) {
  NqBacktracking *search = &faulty->search;
  const NqLessonState *state = &search->common;
  const NqSquare square = {state->depth, search->calls[state->depth].column + 1};
  const gboolean loop_ends = square.column == nq_backtracking_loop_end(search, square.row);
  const gboolean loop_should_end = square.column >= state->size;
  if (loop_ends != loop_should_end)
    nq_faulty_note_mistake(faulty);
  if (loop_ends) {
    nq_backtracking_exhaust(search);
    return;
  }
  const int attacker = find_attacker(search, nq_faulty_effect(state), square);
  nq_textbook_place_or_reject(search, square.column, attacker);
  if (attacker < 0)
    note_placement(faulty, square);
}

void nq_faulty_advance(NqLessonState *state) {
  NqFaultySearch *faulty = (NqFaultySearch *)state;
  NqBacktracking *search = &faulty->search;
  if (nq_faulty_is_exiting(state)) {
    search->kind = NQ_STEP_END;
    state->event = NQ_EVENT_END;
    nq_faulty_note_mistake(faulty);
  } else if (!nq_backtracking_call_or_return(search)) {
    test_next_column(faulty);
  } else if (search->kind == NQ_STEP_SOLUTION && nq_backtracking_prints_wrongly(search)) {
    note_wrong_board(faulty);
  }
}

gboolean nq_find_first_mistake(const NqTimeline *timeline, guint32 *step) {
  g_autoptr(NqLessonState) last = nq_timeline_seek(timeline, timeline->last_step);
  *step = nq_faulty_search(last)->diverged_at;
  return nq_faulty_search(last)->has_diverged;
}

gboolean nq_is_first_mistake(const NqLessonState *faulty) {
  return nq_faulty_search(faulty)->has_diverged &&
         nq_faulty_search(faulty)->diverged_at == faulty->step;
}

guint32 nq_last_shared_step(const NqLessonState *faulty) {
  return nq_faulty_search(faulty)->has_diverged ? nq_faulty_search(faulty)->diverged_at
                                                : faulty->step;
}
