/* The clocks of recent puzzles, the player's best times, and the days solved. */
#pragma once

#include "puzzles/daily.h"

enum { NQ_CLOCKS_KEPT = 16 };

/* As a clock's hints: the puzzle was helped, or begun, while they were not being counted. */
enum { NQ_UNCOUNTED_HINTS = -1 };

typedef struct {
  NqPuzzleCode code; /* of size 0 for an unused clock */
  guint32 seconds;
  int hints;
  gboolean revealed; /* the program gave the answer */
  gboolean finished;
} NqClock;

typedef struct {
  NqClock clocks[NQ_CLOCKS_KEPT];                                   /* the latest first */
  guint32 best[NQ_PUZZLE_KINDS][NQ_MAX_PUZZLE_SIZE + 1][NQ_LEVELS]; /* seconds; 0 for none */
  gboolean paused;                                                  /* the first clock */
  NqDays solved_days;
} NqRecords;

static inline gboolean nq_clock_was_helped(const NqClock *clock) {
  return clock->hints != 0 || clock->revealed;
}

/* NULL for a puzzle that has none. */
const NqClock *nq_records_find_clock(const NqRecords *records, NqPuzzleCode code);

/* Makes the puzzle's clock the first, starting one if need be. */
NqClock *nq_records_take_clock(NqRecords *records, NqPuzzleCode code);

guint32 nq_records_best(const NqRecords *records, NqPuzzleCode code);

/* Stops the first clock for good. Its time can be the best only if no help was given. */
void nq_records_finish(NqRecords *records);

/* Whether it has a result to share. */
gboolean nq_clock_has_result(const NqClock *clock);

/* "N-Queens 8RH-4711 · 3:07 · 2 hints", which gives nothing of the answer away. */
char *nq_clock_describe_result(const NqClock *clock);

/* "3:07", or "1:03:07". */
NqLabel nq_clock_label(guint32 seconds);
