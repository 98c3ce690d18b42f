/* Counts the compatible pairs of an east and a west half. A block of east words is turned into one
 * bit vector for each diagonal, and those into a table for each byte of a word. A west word then
 * meets the whole block in a few loads. Compiled once for each instruction set. */
#include "solver/count/kernel-private.h"
#include "solver/count/lanes.h"

enum {
  WORD_BITS = 64,
  BLOCK = WORD_BITS * QWORD_LANES, /* east words: one for each bit of a register */
  SUBSETS = 1 << NQ_DIAGONALS_PER_BYTE,
  FEWEST_BYTES = 5, /* shorter words are of boards too small to need a loop of their own */
  MAX_CUTS = 14,    /* the busiest diagonals, by which the east words are sorted first */
};

/* free[b][s]: the words of the block that use none of the diagonals s of byte b. */
typedef struct {
  Qwords free[NQ_BYTES_PER_WORD][SUBSETS];
} Index;

typedef struct {
  const guint64 *at[NQ_WEIGHT_CLASSES];
  gsize length[NQ_WEIGHT_CLASSES];
} West;

/* Transposes a 64 × 64 bit matrix in every lane, by swapping ever smaller blocks across its
 * diagonal. The inner loop visits the rows whose number lacks the bit `width`. */
static void transpose(Qwords matrix[WORD_BITS]) {
  guint64 low = G_MAXUINT32;
#pragma GCC unroll 6
  for (int width = WORD_BITS / 2; width > 0; width /= 2) {
    for (int row = 0; row < WORD_BITS; row = (row + width + 1) & ~width) {
      const Qwords moved = (matrix[row] >> width ^ matrix[row + width]) & low;
      matrix[row] ^= moved << width;
      matrix[row + width] ^= moved;
    }
    low ^= low << width / 2;
  }
}

static void index_block(Index *index, const guint64 *east, gsize length, int bytes) {
  Qwords users[WORD_BITS];
  memcpy(users, east, length * sizeof *east);
  /* Words of all ones pad the block. */
  memset((guint64 *)users + length, 0xff, (BLOCK - length) * sizeof *east);
  transpose(users);
  for (int byte = 0; byte < bytes; byte++) {
    Qwords *free = index->free[byte];
    free[0] = ~users[NQ_PADDING_BIT];
#pragma GCC unroll 6
    for (int bit = 0; bit < NQ_DIAGONALS_PER_BYTE; bit++) {
      const Qwords taken = users[NQ_BITS_PER_BYTE * byte + NQ_SPARES_PER_BYTE + bit];
      for (int subset = 0; subset < 1 << bit; subset++)
        free[(1 << bit) + subset] = free[subset] & ~taken;
    }
  }
}

/* A byte is four times its subset, which saves a shift on the way to the address. */
static ALWAYS_INLINE Qwords look_up(const Index *index, const guint64 *word, int byte) {
  const int address = G_BYTE_ORDER == G_LITTLE_ENDIAN ? byte : NQ_BYTES_PER_WORD - 1 - byte;
  const gsize scaled = ((const guint8 *)word)[address];
  const gsize stride = sizeof(Qwords) >> NQ_SPARES_PER_BYTE;
  return *(const Qwords *)((const char *)index->free[byte] + scaled * stride);
}

static ALWAYS_INLINE Qwords compatible_with(const Index *index, const guint64 *word, int bytes) {
  Qwords compatible = look_up(index, word, 0);
#pragma GCC unroll 8
  for (int byte = 1; byte < bytes; byte++)
    compatible &= look_up(index, word, byte);
  return compatible;
}

static ALWAYS_INLINE guint64 count_unrolled(const Index *index, const guint64 *west, gsize length,
                                            int bytes) {
  Qwords total = {0};
#pragma GCC unroll 2
  for (gsize i = 0; i < length; i++)
    total += qwords_count_bits(compatible_with(index, west + i, bytes));
  return qwords_sum(total);
}

/* A constant number of bytes lets the compiler unroll the loop over them. */
static guint64 count_compatible(const Index *index, const guint64 *west, gsize length, int bytes) {
  switch (bytes) {
  case 5:
    return count_unrolled(index, west, length, 5);
  case 6:
    return count_unrolled(index, west, length, 6);
  case 7:
    return count_unrolled(index, west, length, 7);
  default:
    return count_unrolled(index, west, length, 8);
  }
}

static int bytes_of(const NqJoin *join) {
  return MAX(FEWEST_BYTES, (join->diagonals + NQ_DIAGONALS_PER_BYTE - 1) / NQ_DIAGONALS_PER_BYTE);
}

static guint64 join_blocks(const NqJoin *join, const guint64 *east, gsize length,
                           const West *west) {
  const int bytes = bytes_of(join);
  guint64 total = 0;
  Index index;
  for (gsize i = 0; i < length; i += BLOCK) {
    index_block(&index, east + i, MIN(BLOCK, length - i), bytes);
    for (int kind = 0; kind < NQ_WEIGHT_CLASSES; kind++)
      total +=
          join->weight[kind] * count_compatible(&index, west->at[kind], west->length[kind], bytes);
  }
  return total;
}

/* Moves the words that use `diagonal` to the front, and returns how many they are. */
static gsize gather_users(guint64 *words, gsize length, guint64 diagonal, guint64 *scratch) {
  guint64 *users = words;
  guint64 *others = scratch;
  gsize i = 0;
  for (; i + QWORD_LANES <= length; i += QWORD_LANES) {
    const Qwords lanes = qwords_load(words + i);
    const LaneMask clear = qwords_disjoint(lanes, qwords_all(diagonal));
    others = qwords_append_kept(others, lanes, clear);
    users = qwords_append_kept(users, lanes, clear ^ qword_lanes_below(QWORD_LANES));
  }
  memcpy(users, scratch, (gsize)(others - scratch) * sizeof *words);
  return (gsize)(users - words);
}

static guint64 *keep_others(const guint64 *words, gsize length, guint64 diagonal, guint64 *end) {
  gsize i = 0;
  for (; i + QWORD_LANES <= length; i += QWORD_LANES) {
    const Qwords lanes = qwords_load(words + i);
    end = qwords_append_kept(end, lanes, qwords_disjoint(lanes, qwords_all(diagonal)));
  }
  for (; i < length; i++) {
    *end = words[i];
    end += !(words[i] & diagonal);
  }
  return end;
}

/* Whole blocks of east words that share a diagonal need only meet the west words without it. */
static guint64 join_with_cuts(const NqJoin *join, guint64 *east, gsize length, const West *west,
                              int cut, guint64 *scratch) {
  guint64 total = 0;
  for (; length > BLOCK && cut < MIN(MAX_CUTS, join->diagonals); cut++) {
    const guint64 diagonal = (guint64)1 << nq_diagonal_bit(cut);
    const gsize users = gather_users(east, length, diagonal, scratch) / BLOCK * BLOCK;
    if (users == 0)
      continue;
    West fewer;
    guint64 *end = scratch;
    for (int kind = 0; kind < NQ_WEIGHT_CLASSES; kind++) {
      fewer.at[kind] = end;
      end = keep_others(west->at[kind], west->length[kind], diagonal, end);
      fewer.length[kind] = (gsize)(end - fewer.at[kind]);
    }
    total += join_with_cuts(join, east, users, &fewer, cut + 1, end);
    east += users;
    length -= users;
  }
  return total + join_blocks(join, east, length, west);
}

guint64 KERNEL(join)(NqJoin *join) {
  West west;
  gsize west_length = 0;
  for (int kind = 0; kind < NQ_WEIGHT_CLASSES; kind++) {
    west.at[kind] = join->west[kind].at;
    west.length[kind] = join->weight[kind] ? join->west[kind].length : 0;
    west_length += west.length[kind];
  }
  if (west_length == 0)
    return 0;
  nq_word_list_reserve(&join->scratch, MAX_CUTS * west_length + join->east.length);
  return join_with_cuts(join, join->east.at, join->east.length, &west, 0, join->scratch.at);
}

/* A tally goes the same way, but each west word takes its place in the first list along. */
typedef struct {
  const guint64 *words, *places;
  gsize length;
} PlacedWest;

static ALWAYS_INLINE void tally_unrolled(const Index *index, PlacedWest west, guint64 *counts,
                                         int bytes) {
  for (gsize i = 0; i < west.length; i++)
    counts[west.places[i]] +=
        qwords_sum(qwords_count_bits(compatible_with(index, west.words + i, bytes)));
}

static void tally_block(const Index *index, PlacedWest west, guint64 *counts, int bytes) {
  switch (bytes) {
  case 5:
    tally_unrolled(index, west, counts, 5);
    break;
  case 6:
    tally_unrolled(index, west, counts, 6);
    break;
  default:
    tally_unrolled(index, west, counts, 7);
  }
}

static PlacedWest keep_placed_others(PlacedWest west, guint64 diagonal, guint64 *scratch) {
  guint64 *const places = scratch + west.length + NQ_WIDEST_REGISTER;
  guint64 *end = scratch;
  guint64 *places_end = places;
  for (gsize i = 0; i < west.length; i += QWORD_LANES) {
    const Qwords lanes = qwords_load(west.words + i);
    const LaneMask keep =
        qwords_disjoint(lanes, qwords_all(diagonal)) & qword_lanes_below(west.length - i);
    end = qwords_append_kept(end, lanes, keep);
    places_end = qwords_append_kept(places_end, qwords_load(west.places + i), keep);
  }
  return (PlacedWest){.words = scratch, .places = places, .length = (gsize)(end - scratch)};
}

static gsize room_for(PlacedWest west) {
  return 2 * (west.length + NQ_WIDEST_REGISTER);
}

static void tally_with_cuts(const NqJoin *join, guint64 *east, gsize length, PlacedWest west,
                            int cut, guint64 *scratch, guint64 *counts) {
  for (; length > BLOCK && cut < MIN(MAX_CUTS, join->diagonals); cut++) {
    const guint64 diagonal = (guint64)1 << nq_diagonal_bit(cut);
    const gsize users = gather_users(east, length, diagonal, scratch) / BLOCK * BLOCK;
    if (users == 0)
      continue;
    const PlacedWest fewer = keep_placed_others(west, diagonal, scratch);
    tally_with_cuts(join, east, users, fewer, cut + 1, scratch + room_for(west), counts);
    east += users;
    length -= users;
  }
  Index index;
  for (gsize i = 0; i < length; i += BLOCK) {
    index_block(&index, east + i, MIN(BLOCK, length - i), bytes_of(join));
    tally_block(&index, west, counts, bytes_of(join));
  }
}

void KERNEL(tally)(NqJoin *join, NqWordList *counts) {
  PlacedWest west = {.words = join->west[0].at, .length = join->west[0].length};
  nq_word_list_reserve(counts, west.length);
  nq_word_list_reserve(&join->scratch, (MAX_CUTS + 1) * room_for(west) + join->east.length);
  for (gsize i = 0; i < west.length; i++) {
    counts->at[i] = 0;
    join->scratch.at[i] = i;
  }
  west.places = join->scratch.at;
  tally_with_cuts(join, join->east.at, join->east.length, west, 0,
                  join->scratch.at + room_for(west), counts->at);
}
