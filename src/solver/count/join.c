/* Counts the compatible pairs of an east and a west half: cuts.h cuts the east words into blocks,
 * and block-index.h sets each block against the west words that are left for it. Compiled once for
 * each instruction set. */
#include "solver/count/cuts.h"
#include "solver/count/kernel-private.h"
#include "solver/count/near-corners.h"

typedef struct {
  const guint64 *at[NQ_WEIGHT_CLASSES];
  gsize length[NQ_WEIGHT_CLASSES];
} West;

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

typedef struct {
  const NqJoin *join;
  Cuts cuts;
  NqTotals totals;
} Joining;

static void join_blocks(Joining *joining, const East *east, const West *west) {
  const NqJoin *join = joining->join;
  const int bytes = bytes_of(join);
  Index index;
  if (join->counts_near_corners)
    index_near_corners(&index);
  for (gsize i = 0; i < east->length; i += BLOCK) {
    index_block(&index, east->words + i, MIN(BLOCK, east->length - i), bytes);
    for (int kind = 0; kind < NQ_WEIGHT_CLASSES; kind++) {
      if (west->length[kind] == 0)
        continue;
      NqTotals found = {0};
      if (join->counts_near_corners)
        found = count_near_corners(&index, west->at[kind], west->length[kind], bytes);
      else
        found.solutions = count_compatible(&index, west->at[kind], west->length[kind], bytes);
      nq_totals_add(&joining->totals, found, join->weight[kind]);
    }
  }
}

static guint64 *keep_others(const guint64 *words, gsize length, guint64 diagonal, guint64 *end) {
  gsize i = 0;
#pragma GCC unroll 2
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

static void join_with_cuts(Joining *joining, East east, const West *west, int first_cut,
                           guint64 *scratch) {
  for (int number = first_cut; number < joining->cuts.count && east.length > BLOCK; number++) {
    const Cut *cut = &joining->cuts.best_first[number];
    const East users = cut_off(&east, cut);
    if (users.length == 0)
      continue;
    West fewer;
    guint64 *end = scratch;
    for (int kind = 0; kind < NQ_WEIGHT_CLASSES; kind++) {
      fewer.at[kind] = end;
      end = keep_others(west->at[kind], west->length[kind], cut->diagonal, end);
      fewer.length[kind] = (gsize)(end - fewer.at[kind]);
    }
    join_with_cuts(joining, users, &fewer, number + 1, end);
  }
  join_blocks(joining, &east, west);
}

NqTotals KERNEL(join)(NqJoin *join) {
  West west;
  gsize west_length = 0;
  for (int kind = 0; kind < NQ_WEIGHT_CLASSES; kind++) {
    west.at[kind] = join->west[kind].at;
    west.length[kind] = join->weight[kind] ? join->west[kind].length : 0;
    west_length += west.length[kind];
  }
  if (west_length == 0)
    return (NqTotals){0};
  const gsize length = join->east.length;
  nq_word_list_reserve(&join->scratch, length + MAX_CUTS * west_length);
  Joining joining;
  joining.join = join;
  joining.totals = (NqTotals){0};
  choose_cuts(join, &join->west[0], &joining.cuts);
  const East east = {.words = join->east.at, .spare = join->scratch.at, .length = length};
  join_with_cuts(&joining, east, &west, 0, join->scratch.at + length);
  return joining.totals;
}
