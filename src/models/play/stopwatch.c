#include "models/play/stopwatch.h"

const NqClock *nq_stopwatch_clock(const NqStopwatch *stopwatch) {
  return stopwatch->has_puzzle ? &stopwatch->records.clocks[0] : NULL;
}

static gboolean tick(gpointer data) {
  NqStopwatch *stopwatch = data;
  stopwatch->timer = 0;
  nq_stopwatch_update(stopwatch);
  stopwatch->ticked(stopwatch->owner);
  return G_SOURCE_REMOVE;
}

void nq_stopwatch_update(NqStopwatch *stopwatch) {
  const gint64 now = g_get_monotonic_time();
  NqClock *clock = &stopwatch->records.clocks[0];
  if (stopwatch->counted_until) {
    stopwatch->spare += now - stopwatch->counted_until;
    clock->seconds += (guint32)(stopwatch->spare / G_TIME_SPAN_SECOND);
    stopwatch->spare %= G_TIME_SPAN_SECOND;
  }
  const gboolean runs =
      stopwatch->has_puzzle && !clock->finished && stopwatch->watched && !stopwatch->records.paused;
  stopwatch->counted_until = runs ? now : 0;
  g_clear_handle_id(&stopwatch->timer, g_source_remove);
  if (runs && stopwatch->shown) {
    const gint64 until_next_second = G_TIME_SPAN_SECOND - stopwatch->spare;
    stopwatch->timer =
        g_timeout_add((guint)(until_next_second / G_TIME_SPAN_MILLISECOND) + 1, tick, stopwatch);
  }
}

void nq_stopwatch_follow(NqStopwatch *stopwatch, const NqGame *game) {
  nq_stopwatch_update(stopwatch);
  stopwatch->counted_until = 0;
  stopwatch->has_puzzle = game->is_puzzle;
  stopwatch->records.paused = FALSE;
  if (game->is_puzzle) {
    const NqPuzzleCode code = nq_puzzle_code_of(game);
    if (!nq_puzzle_code_equal(code, stopwatch->records.clocks[0].code)) {
      stopwatch->spare = 0;
      stopwatch->is_replay = FALSE;
    }
    const gboolean is_new = !nq_records_find_clock(&stopwatch->records, code);
    NqClock *clock = nq_records_take_clock(&stopwatch->records, code);
    /* A game that was begun without this clock cannot be timed. */
    if (is_new && nq_squares_count(&game->board.queens) + nq_squares_count(&game->crosses) >
                      nq_squares_count(&game->locked))
      clock->hints = NQ_UNCOUNTED_HINTS;
    stopwatch->is_replay |= clock->finished && !nq_game_is_solved(game, NULL);
    clock->finished |= nq_game_is_solved(game, NULL);
  }
  nq_stopwatch_update(stopwatch);
}

void nq_stopwatch_note_hint(NqStopwatch *stopwatch) {
  NqClock *clock = &stopwatch->records.clocks[0];
  if (stopwatch->has_puzzle && !clock->finished && clock->hints != NQ_UNCOUNTED_HINTS)
    clock->hints++;
}

void nq_stopwatch_note_reveal(NqStopwatch *stopwatch) {
  NqClock *clock = &stopwatch->records.clocks[0];
  if (stopwatch->has_puzzle && !clock->finished)
    clock->revealed = TRUE;
}

void nq_stopwatch_finish(NqStopwatch *stopwatch, const NqGame *solved) {
  nq_stopwatch_update(stopwatch);
  stopwatch->counted_until = 0;
  const NqClock *clock = nq_stopwatch_clock(stopwatch);
  if (!clock)
    return;
  nq_records_finish(&stopwatch->records);
  /* After a reveal, the player can still clear the board and solve the day alone. */
  const gboolean shows_revealed_answer = clock->revealed && solved->assisted;
  if (!shows_revealed_answer)
    nq_days_add_puzzle(&stopwatch->records.solved_days, clock->code);
}

void nq_stopwatch_clear(NqStopwatch *stopwatch) {
  g_clear_handle_id(&stopwatch->timer, g_source_remove);
}
