/* SplitMix64. Seeds are shared between people, so the sequence must never change; GRand's can be
 * switched from the environment. */
#pragma once

#include <glib.h>

typedef struct {
  guint64 state;
} NqRandom;

/* Scrambles the bits, one to one. The numbers here and below are those that define SplitMix64. */
static inline guint64 nq_mix(guint64 value) {
  value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
  value = (value ^ value >> 27) * 0x94d049bb133111eb;
  return value ^ value >> 31;
}

static inline guint64 nq_random_next(NqRandom *random) {
  random->state += 0x9e3779b97f4a7c15;
  return nq_mix(random->state);
}

/* Takes the upper 32 bits as a fraction of `bound`. */
static inline int nq_random_below(NqRandom *random, int bound) {
  const guint64 fraction = nq_random_next(random) >> 32;
  return (int)(fraction * (guint64)bound >> 32);
}
