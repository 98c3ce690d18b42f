/* Times the puzzle on show. It runs only while the player can be looking at it. */
#pragma once

#include "puzzles/records.h"

typedef struct {
  NqRecords records;
  gboolean has_puzzle; /* whose clock is the first of the records */
  gboolean is_replay;  /* it has been seen unsolved since its clock finished */
  gboolean watched, shown;
  gint64 counted_until; /* monotonic time; 0 while it does not run */
  gint64 spare;         /* microseconds that make no whole second yet */
  guint timer;
  void (*ticked)(gpointer owner); /* each second, while it is shown and runs */
  gpointer owner;
} NqStopwatch;

/* After each change of the game. That also ends a pause. */
void nq_stopwatch_follow(NqStopwatch *stopwatch, const NqGame *game);

/* Brings the clock up to date. Call it too after changing `watched`, `shown` or the pause. */
void nq_stopwatch_update(NqStopwatch *stopwatch);

/* NULL without a puzzle. */
const NqClock *nq_stopwatch_clock(const NqStopwatch *stopwatch);

/* Help counts only until the first solve. */
void nq_stopwatch_note_hint(NqStopwatch *stopwatch);
void nq_stopwatch_note_reveal(NqStopwatch *stopwatch);

/* Stops the clock for good, and keeps a best time and a solved day. */
void nq_stopwatch_finish(NqStopwatch *stopwatch, const NqGame *solved);

void nq_stopwatch_clear(NqStopwatch *stopwatch);
