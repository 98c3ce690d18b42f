/* Sets of up to 32 rows or columns, held in one word. */
#pragma once

#include <glib.h>

enum { NQ_BITS_PER_SET = 32 };

static inline guint32 nq_bit(int index) {
  return (guint32)1 << index;
}

/* The set {0, …, count − 1}, for a count from 0 to 32. */
static inline guint32 nq_bits_below(int count) {
  return (guint32)(((guint64)1 << count) - 1);
}

static inline gboolean nq_has_bit(guint32 set, int index) {
  return (set >> index & 1) != 0;
}

/* The set must not be empty. */
static inline int nq_lowest_bit(guint32 set) {
  return __builtin_ctz(set);
}

/* The set must not be empty. */
static inline int nq_highest_bit(guint32 set) {
  return NQ_BITS_PER_SET - 1 - __builtin_clz(set);
}

static inline guint32 nq_without_lowest_bit(guint32 set) {
  return set & (set - 1);
}

/* Without the instruction the built-in is a library call. Compilers that have it spot this form,
 * which sums the bits in pairs, then in nibbles, then in bytes, and then adds up the bytes. */
static inline int nq_count_bits(guint64 set) {
  set -= set >> 1 & 0x5555555555555555;
  set = (set & 0x3333333333333333) + (set >> 2 & 0x3333333333333333);
  set = (set + (set >> 4)) & 0x0f0f0f0f0f0f0f0f;
  return (int)(set * 0x0101010101010101 >> 56);
}

/* The member that has `rank` smaller ones. It must exist. */
static inline int nq_nth_bit(guint32 set, int rank) {
  for (; rank > 0; rank--)
    set = nq_without_lowest_bit(set);
  return nq_lowest_bit(set);
}

/* Runs the next statement with `index` as each member of `set`, smallest first. The inner
 * loop runs once and only declares `index`, so `break` does not leave the outer one. */
#define NQ_FOR_EACH_BIT(index, set)                                                                \
  for (gint64 index##_rest = (set); index##_rest != 0; index##_rest &= index##_rest - 1)           \
    for (int(index) = nq_lowest_bit((guint32)index##_rest), index##_once = 1; index##_once;        \
         index##_once = 0)
