/* Sets west words against a block, and counts both the pairs and their queens near corners: see
 * placements.h. A pair has those of its west word and those of its east word. For the kernels. */
#pragma once

#include "solver/count/block-index.h"

/* How many west words each word of the block has fitted, as three bits of a binary number. */
typedef struct {
  Qwords ones, twos, fours;
} Fits;

typedef struct {
  Qwords pairs, near_corners;
  Fits fits;
} Sums;

/* A carry-save adder: leaves the low bit of each sum in `digit`, and returns the carries. */
static ALWAYS_INLINE Qwords add_carrying(Qwords *digit, Qwords a, Qwords b) {
  const Qwords odd = a ^ b;
  const Qwords carries = (a & b) | (odd & *digit);
  *digit ^= odd;
  return carries;
}

/* Counts the pairs of one west word with its own queens, and returns the words that it fits. */
static ALWAYS_INLINE Qwords add_one(const Index *index, const guint64 *west, int bytes,
                                    Sums *sums) {
  const Qwords compatible = compatible_with(index, west, bytes);
  const Qwords pairs = qwords_count_bits(compatible);
  sums->pairs += pairs;
  sums->near_corners += qwords_multiply(pairs, look_up(index, west, NQ_NEAR_CORNERS_BYTE));
  return compatible;
}

/* Each of these three adds so many west words, and returns the carries out of its digit. */
static ALWAYS_INLINE Qwords add_two(const Index *index, const guint64 *west, int bytes,
                                    Sums *sums) {
  const Qwords first = add_one(index, west, bytes, sums);
  return add_carrying(&sums->fits.ones, first, add_one(index, west + 1, bytes, sums));
}

static ALWAYS_INLINE Qwords add_four(const Index *index, const guint64 *west, int bytes,
                                     Sums *sums) {
  const Qwords first = add_two(index, west, bytes, sums);
  return add_carrying(&sums->fits.twos, first, add_two(index, west + 2, bytes, sums));
}

static ALWAYS_INLINE Qwords add_eight(const Index *index, const guint64 *west, int bytes,
                                      Sums *sums) {
  const Qwords first = add_four(index, west, bytes, sums);
  return add_carrying(&sums->fits.fours, first, add_four(index, west + 4, bytes, sums));
}

/* The words of the block with one or three such queens, and those with two or three. None has four,
 * since a half touches only three edges. */
typedef struct {
  Qwords ones, twos;
} EastQueens;

static inline EastQueens find_east_queens(const Index *index) {
  Qwords users[NQ_BITS_PER_BYTE];
  find_users(index, NQ_NEAR_CORNERS_BYTE, users);
  const Qwords *north = &users[NQ_NORTH_NEAR_CORNER_BIT % NQ_BITS_PER_BYTE];
  const Qwords *south = &users[NQ_SOUTH_NEAR_CORNER_BIT % NQ_BITS_PER_BYTE];
  return (EastQueens){.ones = north[0] ^ south[0],
                      .twos = north[1] | south[1] | (north[0] & south[0])};
}

static ALWAYS_INLINE Qwords count_east_queens(EastQueens queens, Qwords words) {
  return qwords_count_bits(words & queens.ones) + 2 * qwords_count_bits(words & queens.twos);
}

/* Counting bits is the slow step, so the east's queens are counted only for every eighth fit. */
static ALWAYS_INLINE NqTotals count_near_corners_unrolled(const Index *index, const guint64 *west,
                                                          gsize length, int bytes) {
  const guint64 group = 8;
  const EastQueens queens = find_east_queens(index);
  Sums sums = {0};
  Qwords in_east = {0};
  gsize i = 0;
  for (; i + group <= length; i += group)
    in_east += group * count_east_queens(queens, add_eight(index, west + i, bytes, &sums));
  for (; i < length; i++)
    in_east += count_east_queens(queens, add_one(index, west + i, bytes, &sums));
  in_east += count_east_queens(queens, sums.fits.ones);
  in_east += 2 * count_east_queens(queens, sums.fits.twos);
  in_east += 4 * count_east_queens(queens, sums.fits.fours);
  return (NqTotals){.solutions = qwords_sum(sums.pairs),
                    .near_corners = qwords_sum(sums.near_corners + in_east)};
}

/* No diagonal needs the last byte's table, so it gives each west word's queens in every lane. */
static inline void index_near_corners(Index *index) {
  enum { SUBSETS_USED = 1 << (NQ_SOUTH_NEAR_CORNER_BIT + 2 - NQ_NORTH_NEAR_CORNER_BIT) };
  for (guint64 subset = 0; subset < SUBSETS_USED; subset++)
    index->free[NQ_NEAR_CORNERS_BYTE][subset] =
        qwords_all(nq_queens_near_corners(subset << NQ_NORTH_NEAR_CORNER_BIT));
}

static NqTotals count_near_corners(const Index *index, const guint64 *west, gsize length,
                                   int bytes) {
  switch (bytes) {
  case 5:
    return count_near_corners_unrolled(index, west, length, 5);
  case 6:
    return count_near_corners_unrolled(index, west, length, 6);
  default:
    return count_near_corners_unrolled(index, west, length, 7);
  }
}
