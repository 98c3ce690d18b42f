/* Chance, as the listings have it. A seed gives the same run on every machine, so neither the
 * generator nor the way that it is started may change. */
#pragma once

#include "base/random.h"
#include "lessons/lesson.h"

/* Park and Miller's generator, which takes one line in every language. */
enum { NQ_LISTING_MULTIPLIER = 48271, NQ_LISTING_MODULUS = 2147483647 };

static inline guint32 nq_listing_random_start(NqRandom *seeded) {
  return (guint32)nq_random_below(seeded, NQ_LISTING_MODULUS - 1) + 1;
}

/* From 0 to `bound` − 1. */
static inline int nq_listing_random(guint32 *state, int bound) {
  g_assert(bound > 0);
  *state = (guint32)((guint64)*state * NQ_LISTING_MULTIPLIER % NQ_LISTING_MODULUS);
  return (int)(*state % (guint32)bound);
}

/* The start's board of that number, with random queens where it gives none. */
static inline void nq_fill_starting_board(const NqLessonState *state, int board, NqRandom *seeded,
                                          guint8 queens[NQ_MAX_SIZE]) {
  for (int i = 0; i < state->size; i++) {
    queens[i] = (guint8)nq_random_below(seeded, state->size);
    if (board < state->start.given_boards && state->start.given[board][i] != NQ_LEFT_TO_CHANCE)
      queens[i] = (guint8)state->start.given[board][i];
  }
}
