/* The clocks of recent puzzles, and the player's best times. */
#pragma once

#include "puzzle.h"

enum { NQ_CLOCKS_KEPT = 16 };

typedef struct {
  NqPuzzleCode code; /* of size 0 for an unused clock */
  guint32 seconds;
  gboolean helped, finished;
} NqClock;

typedef struct {
  NqClock clocks[NQ_CLOCKS_KEPT];                                   /* the latest first */
  guint32 best[NQ_PUZZLE_KINDS][NQ_MAX_PUZZLE_SIZE + 1][NQ_LEVELS]; /* seconds; 0 for none */
} NqRecords;

/* NULL for a puzzle that has none. */
const NqClock *nq_records_find_clock(const NqRecords *records, NqPuzzleCode code);

/* Makes the puzzle's clock the first, starting one if need be. */
NqClock *nq_records_take_clock(NqRecords *records, NqPuzzleCode code);

guint32 nq_records_best(const NqRecords *records, NqPuzzleCode code);

/* Stops the first clock for good. Its time can be the best only if no help was given. */
void nq_records_finish(NqRecords *records);

/* "3:07", or "1:03:07". */
NqLabel nq_clock_label(guint32 seconds);
