/* SplitMix64. Seeds are shared between people, so the sequence must never change; GRand's can be
 * switched from the environment. */
#pragma once

#include <glib.h>

typedef struct {
  guint64 state;
} NqRandom;

static inline guint64 nq_mix(guint64 value) {
  value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
  value = (value ^ value >> 27) * 0x94d049bb133111eb;
  return value ^ value >> 31;
}

static inline guint64 nq_random_next(NqRandom *random) {
  return nq_mix(random->state += 0x9e3779b97f4a7c15);
}

static inline int nq_random_below(NqRandom *random, int bound) {
  return (int)((nq_random_next(random) >> 32) * (guint64)bound >> 32);
}
