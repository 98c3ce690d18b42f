/* The data of the quadrants and halves methods. A word is a placement on part of the board, reduced
 * to the diagonals that it shares with other parts. Two placements are compatible when their words
 * have no bit in common.
 *
 * Each byte of a word holds six diagonals in its upper bits, so that it can index a table as it
 * is. The two low bits of each byte are spare: they serve while a half is built.
 *
 *      bit      15 14 13 12 11 10  9  8    7  6  5  4  3  2  1  0
 *      diagonal 11 10  9  8  7  6          5  4  3  2  1  0
 *      spare                       3  2                      1  0
 */
#pragma once

#include <glib.h>

enum {
  NQ_BITS_PER_BYTE = 8,
  NQ_BYTES_PER_WORD = 8,
  NQ_DIAGONALS_PER_BYTE = 6,
  NQ_SPARES_PER_BYTE = 2,
  NQ_WIDEST_REGISTER = 8, /* in words; lists have this much slack behind them */
  NQ_WEIGHT_CLASSES = 3,  /* lists of west words that one join can weigh differently */
};

#define NQ_SPARE_BITS ((guint64)0x0303030303030303)

/* Two spare bits with fixed jobs. A quadrant's word has that of its band, so that a word of all
 * ones is compatible with none and can pad a bucket. */
enum { NQ_NORTH_BIT = 56, NQ_SOUTH_BIT = 57 };

/* Where the diagonals leave the last byte free, it can hold for each band how many of its two edge
 * queens stand near the corner: see placements.h. */
enum { NQ_NEAR_CORNERS_BYTE = 7, NQ_NORTH_NEAR_CORNER_BIT = 58, NQ_SOUTH_NEAR_CORNER_BIT = 60 };

static inline guint nq_queens_near_corners(guint64 word) {
  const guint two_bits = 3;
  return (word >> NQ_NORTH_NEAR_CORNER_BIT & two_bits) +
         (word >> NQ_SOUTH_NEAR_CORNER_BIT & two_bits);
}

typedef struct {
  guint64 solutions;
  guint64 near_corners; /* their edge queens that stand so, all added up */
} NqTotals;

/* A negative weight takes away. */
static inline void nq_totals_add(NqTotals *sum, NqTotals more, gint64 weight) {
  sum->solutions += more.solutions * (guint64)weight;
  sum->near_corners += more.near_corners * (guint64)weight;
}

static inline int nq_diagonal_bit(int index) {
  const int byte = index / NQ_DIAGONALS_PER_BYTE;
  return byte * NQ_BITS_PER_BYTE + NQ_SPARES_PER_BYTE + index % NQ_DIAGONALS_PER_BYTE;
}

static inline int nq_spare_bit(int index) {
  const int byte = index / NQ_SPARES_PER_BYTE;
  return byte * NQ_BITS_PER_BYTE + index % NQ_SPARES_PER_BYTE;
}

typedef struct {
  guint64 *at;
  gsize length, room;
} NqWordList;

/* Makes room for `length` words and the slack. The contents are kept. */
static inline void nq_word_list_reserve(NqWordList *words, gsize length) {
  if (length + NQ_WIDEST_REGISTER > words->room) {
    words->room = length + length / 2 + NQ_WIDEST_REGISTER;
    words->at = g_renew(guint64, words->at, words->room);
  }
}

/* The placements of one quadrant on given rows, in a bucket for each set of columns. The sets are
 * in rising order, so the complement of the first set of one quadrant is the last of the other. */
enum { NQ_MAX_BUCKETS = 462 }; /* the sets of 5 columns out of 11 */
typedef struct {
  NqWordList words;
  int buckets;
  guint32 start[NQ_MAX_BUCKETS + 1];
} NqQuadrant;

typedef struct {
  int diagonals; /* how many a word holds */
  gboolean counts_near_corners;
  NqWordList east;
  NqWordList west[NQ_WEIGHT_CLASSES]; /* the first should be the longest */
  guint weight[NQ_WEIGHT_CLASSES];
  NqWordList scratch;
} NqJoin;
