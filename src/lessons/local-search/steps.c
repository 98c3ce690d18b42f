#include "lessons/local-search/local-search.h"

int nq_local_search_attackers(const NqLocalSearch *search, int row, int column) {
  const int herself_thrice = search->queens[row] == column ? 3 : 0;
  return search->in_column[column] + search->in_rising[row + column] +
         search->in_falling[row - column + NQ_MAX_SIZE] - herself_thrice;
}

static void count_queen(NqLocalSearch *search, int row, int change) {
  const int column = search->queens[row];
  search->in_column[column] += change;
  search->in_rising[row + column] += change;
  search->in_falling[row - column + NQ_MAX_SIZE] += change;
}

/* When the samples are used up, every other one goes. */
static void record_turn(NqLocalSearch *search) {
  NqCurves *curves = &search->curves;
  if (search->turn > (NQ_MAX_SAMPLES - 1) * curves->spacing) {
    for (gsize i = 0; i < NQ_MAX_SAMPLES / 2; i++) {
      curves->pairs[i] = curves->pairs[2 * i];
      curves->temperatures[i] = curves->temperatures[2 * i];
    }
    curves->spacing *= 2;
  }
  const guint sample = (search->turn + curves->spacing - 1) / curves->spacing;
  curves->pairs[sample] = (guint16)search->pairs;
  curves->temperatures[sample] = (float)search->temperature;
  curves->count = sample + 1;
  curves->turn = search->turn;
}

void nq_local_search_start(NqLessonState *state) {
  NqLocalSearch *search = (NqLocalSearch *)state;
  NqRandom seeded = {state->start.seed};
  nq_fill_starting_board(state, 0, &seeded, search->queens);
  search->random = nq_listing_random_start(&seeded);
  for (int row = 0; row < state->size; row++)
    count_queen(search, row, 1);
  for (int row = 0; row < state->size; row++)
    search->pairs += nq_local_search_attackers(search, row, search->queens[row]);
  search->pairs /= 2;
  search->curves.spacing = 1;
  record_turn(search);
}

gboolean nq_local_search_finish(NqLocalSearch *search) {
  search->common.event = NQ_EVENT_ORDINARY;
  if (search->pairs > 0)
    return FALSE;
  const gboolean has_said_so = search->kind == NQ_LOCAL_SOLVED;
  search->kind = has_said_so ? NQ_LOCAL_END : NQ_LOCAL_SOLVED;
  search->common.event = has_said_so ? NQ_EVENT_END : NQ_EVENT_SOLUTION;
  return TRUE;
}

static void note_move(NqLocalSearch *search, int row, int column) {
  search->row = row;
  search->from = search->queens[row];
  search->to = column;
  search->pairs_before = search->pairs;
  search->turn++;
}

void nq_local_search_move(NqLocalSearch *search, int row, int column) {
  note_move(search, row, column);
  search->pairs += nq_local_search_attackers(search, row, column) -
                   nq_local_search_attackers(search, row, search->from);
  count_queen(search, row, -1);
  search->queens[row] = (guint8)column;
  count_queen(search, row, 1);
  search->kind = NQ_LOCAL_MOVE;
  if (column != search->from)
    search->common.event = NQ_EVENT_PLACEMENT;
  record_turn(search);
}

void nq_local_search_refuse(NqLocalSearch *search, int row, int column) {
  note_move(search, row, column);
  search->kind = NQ_LOCAL_REFUSE;
  record_turn(search);
}

void nq_local_search_give_up(NqLocalSearch *search) {
  search->kind = nq_size_has_solutions(search->common.size) ? NQ_LOCAL_STUCK : NQ_LOCAL_HOPELESS;
  search->common.event = NQ_EVENT_END;
}
