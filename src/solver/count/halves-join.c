/* As in quadrants-join.c, the rows whose queens stand in the east are a north set and a south set,
 * and a unit is a tile of such pairs. A worker keeps the south quadrants of its last tile, which
 * the next mostly shares. */
#include "solver/count/halves-join.h"

#include "base/arithmetic.h"
#include "solver/search-size.h"

/* Filling a quadrant costs about as much as a few joins, so a tile should be wide; but its south
 * quadrants must fit in memory, and a unit must stay short. */
enum { WIDEST_TILE = 128, LARGEST_SIZE_WITH_WIDEST_TILES = 18, NARROWEST_TILE = 8 };

typedef struct {
  guint north;        /* the set */
  guint south, width; /* the first of the south sets, as an index, and how many */
} Tile;

/* The tiles that share their south sets. */
typedef struct {
  guint south, width;
  int north_members;
} Strip;

/* The two quadrants of a band, for one set of east rows. */
typedef struct {
  guint east_rows;
  NqListedQuadrant sides[NQ_SIDES];
  NqWordList uses; /* by how many solutions each west placement is used */
} Band;

typedef struct {
  Band north, *south;
  const Tile *last_tile; /* for which those were filled */
  GArray *listing;
  NqWordList halves[NQ_SIDES];
  NqJoin join;
  NqWordList sources, counts; /* of each west half, for a tally */
} Scratch;

struct NqHalvesJoin {
  const NqKernel *kernel;
  NqQuadrantLayout layout;
  gboolean flips;
  GArray *south_sets; /* guint, by their number of members */
  GArray *tiles;
  int workers;
  Scratch *scratch;
};

/* Each pair of sets costs something, so it must yield enough solutions. A heat map needs fewer, as
 * it would otherwise list them. */
enum { FEWEST_OPEN_ROWS = 14, SOLUTIONS_PER_PAIR_TO_COUNT = 70, SOLUTIONS_PER_PAIR_TO_TALLY = 25 };

static gboolean yields_enough(const NqQuery *query, double solutions_per_pair) {
  const int size = query->board.size;
  const int open_rows = size - nq_squares_count(&query->board.queens);
  if (size > NQ_HALVES_MAX_SIZE || open_rows < FEWEST_OPEN_ROWS || query->distinct ||
      query->turn != NQ_IDENTITY)
    return FALSE;
  return nq_estimate_solutions(query) >= solutions_per_pair * nq_sets_of(open_rows / 2, open_rows);
}

gboolean nq_halves_count_pays(const NqQuery *query) {
  return yields_enough(query, SOLUTIONS_PER_PAIR_TO_COUNT);
}

gboolean nq_halves_tally_pays(const NqQuery *query) {
  return yields_enough(query, SOLUTIONS_PER_PAIR_TO_TALLY);
}

/* Those that leave each row a usable square. */
static void add_sets(const NqQuadrantLayout *layout, NqBand band, int members, GArray *sets) {
  const guint all = nq_bits_below(layout->length[band]);
  const guint east = nq_quadrant_layout_rows_with_room(layout, band, NQ_EAST);
  const guint west = nq_quadrant_layout_rows_with_room(layout, band, NQ_WEST);
  for (guint set = 0; set <= all; set++)
    if (nq_count_bits(set) == members && (set & ~east) == 0 && (all & ~set & ~west) == 0)
      g_array_append_val(sets, set);
}

static GArray *list_strips(NqHalvesJoin *join) {
  const NqQuadrantLayout *layout = &join->layout;
  const int doublings = MAX(layout->size - LARGEST_SIZE_WITH_WIDEST_TILES, 0);
  const guint width = MAX(WIDEST_TILE >> doublings, NARROWEST_TILE);
  GArray *strips = g_array_new(FALSE, FALSE, sizeof(Strip));
  for (int members = 0; members <= layout->length[NQ_NORTH]; members++) {
    const guint first = join->south_sets->len;
    /* Each east column takes one queen, from a north row or else from a south one. */
    add_sets(layout, NQ_SOUTH, layout->length[NQ_EAST] - members, join->south_sets);
    for (guint south = first; south < join->south_sets->len; south += width) {
      const Strip strip = {.south = south,
                           .width = MIN(width, join->south_sets->len - south),
                           .north_members = members};
      g_array_append_val(strips, strip);
    }
  }
  return strips;
}

/* The member at `index` of an order of 0 to count − 1 that starts in the middle and steps by the
 * golden section. Unlike nq_scatter(), it mixes short lists too. */
static guint spread(guint index, guint count) {
  enum { GOLDEN_THOUSANDTHS = 618, THOUSAND = 1000 };
  guint step = count * GOLDEN_THOUSANDTHS / THOUSAND;
  while (nq_greatest_common_divisor(step, count) != 1)
    step++;
  return (count / 2 + index * step) % count;
}

/* In their own order the cheap tiles would come first, and the time left would seem far too short.
 */
static void list_tiles(NqHalvesJoin *join) {
  g_autoptr(GArray) strips = list_strips(join);
  g_autoptr(GArray) north_sets = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < strips->len; i++) {
    const Strip *strip = &g_array_index(strips, Strip, spread(i, strips->len));
    g_array_set_size(north_sets, 0);
    add_sets(&join->layout, NQ_NORTH, strip->north_members, north_sets);
    for (guint north = 0; north < north_sets->len; north++) {
      const Tile tile = {.north = g_array_index(north_sets, guint, spread(north, north_sets->len)),
                         .south = strip->south,
                         .width = strip->width};
      g_array_append_val(join->tiles, tile);
    }
  }
}

NqHalvesJoin *nq_halves_join_new(const NqBoard *board, gboolean flips, const NqKernel *kernel,
                                 int threads) {
  NqHalvesJoin *join = g_new0(NqHalvesJoin, 1);
  join->kernel = kernel;
  join->flips = flips;
  join->south_sets = g_array_new(FALSE, FALSE, sizeof(guint));
  join->tiles = g_array_new(FALSE, FALSE, sizeof(Tile));
  join->workers = threads;
  join->scratch = g_new0(Scratch, threads);
  if (nq_board_is_peaceful(board)) {
    nq_quadrant_layout_init(&join->layout, board);
    list_tiles(join);
  }
  return join;
}

static void clear_band(Band *band) {
  nq_listed_quadrant_clear(&band->sides[NQ_WEST]);
  nq_listed_quadrant_clear(&band->sides[NQ_EAST]);
  g_free(band->uses.at);
}

static void clear_scratch(Scratch *scratch) {
  clear_band(&scratch->north);
  for (int i = 0; scratch->south && i < WIDEST_TILE; i++)
    clear_band(&scratch->south[i]);
  g_free(scratch->south);
  g_clear_pointer(&scratch->listing, g_array_unref);
  NqWordList *const lists[] = {&scratch->halves[NQ_WEST], &scratch->halves[NQ_EAST],
                               &scratch->join.scratch, &scratch->sources, &scratch->counts};
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
    g_free(lists[i]->at);
}

void nq_halves_join_free(NqHalvesJoin *join) {
  for (int worker = 0; worker < join->workers; worker++)
    clear_scratch(&join->scratch[worker]);
  g_free(join->scratch);
  g_array_unref(join->south_sets);
  g_array_unref(join->tiles);
  g_free(join);
}

guint64 nq_halves_join_end(const NqHalvesJoin *join) {
  return join->tiles->len;
}

static guint west_rows(const NqHalvesJoin *join, NqBand which, const Band *band) {
  return band->east_rows ^ nq_bits_below(join->layout.length[which]);
}

static void fill_band(const NqHalvesJoin *join, Scratch *scratch, NqBand which, guint east_rows,
                      Band *band) {
  band->east_rows = east_rows;
  nq_listed_quadrant_fill(&join->layout, which, NQ_EAST, east_rows, scratch->listing,
                          &band->sides[NQ_EAST]);
  nq_listed_quadrant_fill(&join->layout, which, NQ_WEST, west_rows(join, which, band),
                          scratch->listing, &band->sides[NQ_WEST]);
}

static const Tile *fill_tile(const NqHalvesJoin *join, Scratch *scratch, guint64 unit) {
  const Tile *tile = &g_array_index(join->tiles, Tile, unit);
  if (!scratch->south) {
    scratch->south = g_new0(Band, WIDEST_TILE);
    scratch->listing = nq_listed_quadrant_scratch_new();
  }
  if (!scratch->last_tile || scratch->last_tile->south != tile->south) {
    for (guint i = 0; i < tile->width; i++)
      fill_band(join, scratch, NQ_SOUTH, g_array_index(join->south_sets, guint, tile->south + i),
                &scratch->south[i]);
  }
  scratch->last_tile = tile;
  fill_band(join, scratch, NQ_NORTH, tile->north, &scratch->north);
  return tile;
}

static const NqQuadrant *placements_of(const Band *band, NqSide side) {
  return &band->sides[side].placements;
}

static guint64 count_pair(const NqHalvesJoin *join, Scratch *scratch, const Band *south) {
  NqWordList *halves = scratch->halves;
  for (NqSide side = 0; side < NQ_SIDES; side++) {
    halves[side].length = 0;
    join->kernel->pair(placements_of(&scratch->north, side), placements_of(south, side),
                       &halves[side]);
    if (halves[side].length == 0)
      return 0;
  }
  scratch->join.diagonals = join->layout.crossing;
  return nq_join_either_way(join->kernel, &scratch->join, &halves[NQ_WEST], &halves[NQ_EAST])
      .solutions;
}

guint64 nq_halves_join_count(NqHalvesJoin *join, int worker, guint64 unit) {
  Scratch *scratch = &join->scratch[worker];
  const Tile *tile = fill_tile(join, scratch, unit);
  guint64 total = 0;
  for (guint i = 0; i < tile->width; i++)
    total += count_pair(join, scratch, &scratch->south[i]);
  return total;
}

/* Of a pair and its flip, the one with the smaller north set stands for both. */
static guint weight_of(const NqHalvesJoin *join, guint north, guint south) {
  if (!join->flips)
    return 1;
  const int rows = join->layout.length[NQ_SOUTH];
  guint flipped = 0;
  NQ_FOR_EACH_BIT (row, south)
    flipped |= nq_bit(rows - 1 - row);
  flipped &= nq_bits_below(join->layout.length[NQ_NORTH]); /* a middle row stays in the south */
  if (north == flipped)
    return 1;
  return north < flipped ? 2 : 0;
}

static void clear_uses(Band *band) {
  const gsize count = placements_of(band, NQ_WEST)->words.length;
  nq_word_list_reserve(&band->uses, count);
  memset(band->uses.at, 0, count * sizeof *band->uses.at);
}

static void spread_uses(const NqHalvesJoin *join, NqBand which, const Band *band, NqHeat *heat) {
  const NqWordList *queens = &band->sides[NQ_WEST].queens;
  const guint32 rows = west_rows(join, which, band) << join->layout.first[which];
  for (gsize i = 0; i < queens->length; i++) {
    if (band->uses.at[i] == 0)
      continue;
    guint64 columns = queens->at[i];
    for (guint32 rest = rows; rest; rest = nq_without_lowest_bit(rest)) {
      heat->uses[nq_lowest_bit(rest)][columns & nq_bits_below(NQ_BITS_PER_PACKED_COLUMN)] +=
          band->uses.at[i];
      columns >>= NQ_BITS_PER_PACKED_COLUMN;
    }
  }
}

static void tally_pair(const NqHalvesJoin *join, Scratch *scratch, Band *south, guint weight,
                       NqHeat *heat) {
  NqWordList *halves = scratch->halves;
  halves[NQ_WEST].length = halves[NQ_EAST].length = 0;
  join->kernel->pair(placements_of(&scratch->north, NQ_EAST), placements_of(south, NQ_EAST),
                     &halves[NQ_EAST]);
  if (halves[NQ_EAST].length == 0)
    return;
  join->kernel->pair_with_sources(placements_of(&scratch->north, NQ_WEST),
                                  placements_of(south, NQ_WEST), &halves[NQ_WEST],
                                  &scratch->sources);
  scratch->join = (NqJoin){.diagonals = join->layout.crossing,
                           .east = halves[NQ_EAST],
                           .west = {halves[NQ_WEST]},
                           .scratch = scratch->join.scratch};
  join->kernel->tally(&scratch->join, &scratch->counts);

  clear_uses(south);
  for (gsize i = 0; i < halves[NQ_WEST].length; i++) {
    const guint64 uses = weight * scratch->counts.at[i];
    scratch->north.uses.at[scratch->sources.at[i] >> NQ_NORTH_SOURCE_SHIFT] += uses;
    south->uses.at[(guint32)scratch->sources.at[i]] += uses;
    heat->solutions += uses;
  }
  spread_uses(join, NQ_SOUTH, south, heat);
}

void nq_halves_join_tally(NqHalvesJoin *join, int worker, guint64 unit, NqHeat *heat,
                          NqWatch *watch) {
  Scratch *scratch = &join->scratch[worker];
  const Tile *tile = fill_tile(join, scratch, unit);
  clear_uses(&scratch->north);
  for (guint i = 0; i < tile->width && !nq_watch_stopped(watch); i++) {
    const guint weight = weight_of(join, tile->north, scratch->south[i].east_rows);
    if (weight > 0)
      tally_pair(join, scratch, &scratch->south[i], weight, heat);
  }
  spread_uses(join, NQ_NORTH, &scratch->north, heat);
}
