/* A block of east words, turned into one bit vector for each diagonal, and those into a table for
 * each byte of a word. A west word then meets the whole block in a few loads. For the kernels. */
#pragma once

#include "solver/count/lanes.h"
#include "solver/count/words.h"

enum {
  WORD_BITS = 64,
  BLOCK = WORD_BITS * QWORD_LANES, /* east words: one for each bit of a register */
  SUBSETS = 1 << NQ_DIAGONALS_PER_BYTE,
  FEWEST_BYTES = 5, /* shorter words are of boards too small to need a loop of their own */
};

typedef struct {
  /* free[b][s]: the words of the block that use none of the diagonals s of byte b. */
  Qwords free[NQ_BYTES_PER_WORD][SUBSETS];
  /* Halfway through the transposing: by_byte[b] holds byte b of all the words. */
  Qwords by_byte[NQ_BYTES_PER_WORD][NQ_BITS_PER_BYTE];
} Index;

static inline int bytes_of(const NqJoin *join) {
  return MAX(FEWEST_BYTES, (join->diagonals + NQ_DIAGONALS_PER_BYTE - 1) / NQ_DIAGONALS_PER_BYTE);
}

/* Transposes an 8 × 8 matrix of cells of `cell` bits, by swapping ever smaller squares across its
 * diagonal. With cells of one bit, every byte of a lane is a matrix of its own. */
static ALWAYS_INLINE void transpose_eight(Qwords rows[NQ_BITS_PER_BYTE], int cell) {
#pragma GCC unroll 3
  for (int distance = NQ_BITS_PER_BYTE / 2; distance > 0; distance /= 2) {
    const int shift = distance * cell;
    const guint64 low = G_MAXUINT64 / (((guint64)1 << shift) + 1); /* every other run of bits */
#pragma GCC unroll 8
    for (int row = 0; row < NQ_BITS_PER_BYTE; row++) {
      if (row & distance)
        continue;
      const Qwords moved = (rows[row] >> shift ^ rows[row + distance]) & low;
      rows[row] ^= moved << shift;
      rows[row + distance] ^= moved;
    }
  }
}

static inline void sort_by_byte(Index *index, const guint64 *block) {
  for (int first = 0; first < NQ_BITS_PER_BYTE; first++) {
    Qwords rows[NQ_BITS_PER_BYTE];
#pragma GCC unroll 8
    for (int row = 0; row < NQ_BITS_PER_BYTE; row++)
      rows[row] = qwords_load(block + (gsize)(first + row * NQ_BITS_PER_BYTE) * QWORD_LANES);
    transpose_eight(rows, NQ_BITS_PER_BYTE);
#pragma GCC unroll 8
    for (int byte = 0; byte < NQ_BYTES_PER_WORD; byte++)
      index->by_byte[byte][first] = rows[byte];
  }
}

/* For each bit of that byte, the words of the block that have it. */
static ALWAYS_INLINE void find_users(const Index *index, int byte, Qwords users[NQ_BITS_PER_BYTE]) {
#pragma GCC unroll 8
  for (int row = 0; row < NQ_BITS_PER_BYTE; row++)
    users[row] = index->by_byte[byte][row];
  transpose_eight(users, 1);
}

/* The bits of a block's first words. The words are dealt out to the lanes in turn. */
static inline Qwords first_words(gsize length) {
  guint64 lanes[QWORD_LANES];
  for (gsize lane = 0; lane < QWORD_LANES; lane++) {
    const gsize dealt = (length + QWORD_LANES - 1 - lane) / QWORD_LANES;
    lanes[lane] = dealt == WORD_BITS ? G_MAXUINT64 : ((guint64)1 << dealt) - 1;
  }
  return qwords_load(lanes);
}

/* The subsets of three diagonals fit in registers, so the table is the product of two such. */
enum { HALF_BYTE_DIAGONALS = NQ_DIAGONALS_PER_BYTE / 2, HALF_SUBSETS = 1 << HALF_BYTE_DIAGONALS };

static ALWAYS_INLINE void list_free(Qwords all, const Qwords *users, Qwords free[HALF_SUBSETS]) {
  free[0] = all;
#pragma GCC unroll 3
  for (int bit = 0; bit < HALF_BYTE_DIAGONALS; bit++) {
#pragma GCC unroll 4
    for (int subset = 0; subset < 1 << bit; subset++)
      free[(1 << bit) + subset] = free[subset] & ~users[bit];
  }
}

static inline void index_block(Index *index, const guint64 *east, gsize length, int bytes) {
  if (length == BLOCK) {
    sort_by_byte(index, east);
  } else {
    guint64 padded[BLOCK] = {0};
    memcpy(padded, east, length * sizeof *east);
    sort_by_byte(index, padded);
  }
  const Qwords all = first_words(length);
  for (int byte = 0; byte < bytes; byte++) {
    Qwords users[NQ_BITS_PER_BYTE];
    Qwords low[HALF_SUBSETS];
    Qwords high[HALF_SUBSETS];
    find_users(index, byte, users);
    list_free(all, users + NQ_SPARES_PER_BYTE, low);
    list_free(all, users + NQ_SPARES_PER_BYTE + HALF_BYTE_DIAGONALS, high);
    for (int upper = 0; upper < HALF_SUBSETS; upper++) {
#pragma GCC unroll 8
      for (int lower = 0; lower < HALF_SUBSETS; lower++)
        index->free[byte][upper * HALF_SUBSETS + lower] = high[upper] & low[lower];
    }
  }
}

/* Loads limit the join's speed, so one fetches two bytes. */
static ALWAYS_INLINE guint32 byte_of_word(const guint64 *word, int byte) {
  const int first = byte - byte % 2;
  const int address = G_BYTE_ORDER == G_LITTLE_ENDIAN ? first : NQ_BYTES_PER_WORD - 2 - first;
  guint16 both;
  memcpy(&both, (const guint8 *)word + address, sizeof both);
  return byte % 2 == 1 ? (guint32)both >> NQ_BITS_PER_BYTE : (guint32)both & G_MAXUINT8;
}

/* A byte is four times its subset, which saves a shift on the way to the address. */
static ALWAYS_INLINE Qwords look_up(const Index *index, const guint64 *word, int byte) {
  const gsize stride = sizeof(Qwords) >> NQ_SPARES_PER_BYTE;
  return *(const Qwords *)((const char *)index->free[byte] + byte_of_word(word, byte) * stride);
}

/* The words of the block that fit this one. */
static ALWAYS_INLINE Qwords compatible_with(const Index *index, const guint64 *word, int bytes) {
  Qwords compatible = look_up(index, word, 0);
#pragma GCC unroll 8
  for (int byte = 1; byte < bytes; byte++)
    compatible &= look_up(index, word, byte);
  return compatible;
}
