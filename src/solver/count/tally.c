/* The join of join.c, but with a count for each west word, which takes its place in the first list
 * along. Compiled once for each instruction set. */
#include "solver/count/cuts.h"
#include "solver/count/kernel-private.h"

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

typedef struct {
  int bytes;
  Cuts cuts;
  guint64 *counts;
} Tally;

static void tally_blocks(const Tally *tally, const East *east, PlacedWest west) {
  Index index;
  for (gsize i = 0; i < east->length; i += BLOCK) {
    index_block(&index, east->words + i, MIN(BLOCK, east->length - i), tally->bytes);
    tally_block(&index, west, tally->counts, tally->bytes);
  }
}

static void tally_with_cuts(const Tally *tally, East east, PlacedWest west, int first_cut,
                            guint64 *scratch) {
  for (int number = first_cut; number < tally->cuts.count && east.length > BLOCK; number++) {
    const Cut *cut = &tally->cuts.best_first[number];
    const East users = cut_off(&east, cut);
    if (users.length == 0)
      continue;
    const PlacedWest fewer = keep_placed_others(west, cut->diagonal, scratch);
    tally_with_cuts(tally, users, fewer, number + 1, scratch + room_for(west));
  }
  tally_blocks(tally, &east, west);
}

void KERNEL(tally)(NqJoin *join, NqWordList *counts) {
  PlacedWest west = {.words = join->west[0].at, .length = join->west[0].length};
  const gsize length = join->east.length;
  nq_word_list_reserve(counts, west.length);
  nq_word_list_reserve(&join->scratch, length + (MAX_CUTS + 1) * room_for(west));
  guint64 *const places = join->scratch.at + length;
  for (gsize i = 0; i < west.length; i++) {
    counts->at[i] = 0;
    places[i] = i;
  }
  west.places = places;
  Tally tally = {.bytes = bytes_of(join), .counts = counts->at};
  choose_cuts(join, &join->west[0], &tally.cuts);
  const East east = {.words = join->east.at, .spare = join->scratch.at, .length = length};
  tally_with_cuts(&tally, east, west, 0, places + room_for(west));
}
