/* Orders the arms, and deals the frames out as units. A unit is a tile of frames, so that each
 * quadrant's words are made once for a whole row or column of the tile:
 *
 *                south arms, in order
 *              +-----+-----+-----+
 *      north   | . . | . . | . . |    each dot is a frame,
 *      arms    | . . | . . | . . |    and each box a tile
 *              +-----+-----+-----+
 *              | . . | . . | . . |
 */
#include "solver/count/eightfold/join.h"

#include "solver/count/eightfold/frames.h"
#include "solver/count/units.h"

/* By the side of a quadrant. Larger tiles share more work, but a unit must stay short and there
 * must be many. */
static const int TILE_SIDES[NQ_MAX_SIDE + 1] = {
    [2] = 1, [3] = 1, [4] = 1, [5] = 2, [6] = 4, [7] = 8, [8] = 8, [9] = 8, [10] = 4, [11] = 1,
};

/* Some arms in a row, as a stretch of `sets`. */
typedef struct {
  int first, count;
} Stretch;

typedef struct {
  const NqScheme *scheme;
  Stretch north, south;
} Tile;

typedef struct {
  NqArm north, south[NQ_WIDEST_TILE];
  NqHalves halves;
} Scratch;

struct NqEightfoldJoin {
  NqFrames frames;
  NqPlacements *placements;
  guint16 sets[1 << NQ_MAX_SIDE]; /* as in the placements, but those of each size in order */
  GArray *tiles;
  int workers;
  Scratch *scratch;
};

/* Arms with more placements beside them are greater, which gives the most solutions to the longest
 * lists, where a join is cheapest for each. */
static guint64 arm_key(const NqEightfoldJoin *join, guint set) {
  const guint other = nq_other_lines(&join->frames, set);
  const guint64 placements =
      (guint64)nq_placements_on(join->placements, set) * nq_placements_on(join->placements, other);
  return placements << NQ_MAX_SIDE | MIN(set, other);
}

static int compare_sets(gconstpointer first, gconstpointer second, gpointer join) {
  const guint a = *(const guint16 *)first;
  const guint b = *(const guint16 *)second;
  if (arm_key(join, a) != arm_key(join, b))
    return arm_key(join, a) < arm_key(join, b) ? -1 : 1;
  return (int)a - (int)b;
}

static void order_arms(NqEightfoldJoin *join) {
  const NqPlacements *placements = join->placements;
  memcpy(join->sets, placements->sets, sizeof join->sets);
  for (int members = 0; members <= placements->side; members++) {
    guint16 *sets = &join->sets[placements->first_set[members]];
    const int count = nq_sets_of_size(placements, members);
    g_qsort_with_data(sets, count, sizeof *sets, compare_sets, join);
    for (int place = 0; place < count; place++) {
      join->frames.order[sets[place]] = (guint16)place;
      join->frames.order[nq_other_lines(&join->frames, sets[place])] = (guint16)place;
    }
  }
}

static gboolean has_frame(const NqEightfoldJoin *join, const Tile *tile, int north, int south) {
  return tile->scheme->has_frame(&join->frames, join->sets[tile->north.first + north],
                                 join->sets[tile->south.first + south]);
}

static gboolean has_frame_in_row(const NqEightfoldJoin *join, const Tile *tile, int north) {
  for (int south = 0; south < tile->south.count; south++)
    if (has_frame(join, tile, north, south))
      return TRUE;
  return FALSE;
}

static gboolean has_any_frame(const NqEightfoldJoin *join, const Tile *tile) {
  for (int north = 0; north < tile->north.count; north++)
    if (has_frame_in_row(join, tile, north))
      return TRUE;
  return FALSE;
}

/* The west has a queen for each of its columns, and the north arm never more than half of them. */
static void list_tiles(NqEightfoldJoin *join, const NqScheme *scheme) {
  const NqPlacements *placements = join->placements;
  const int side = placements->side;
  const int step = TILE_SIDES[side];
  for (int members = 0; members <= side / 2; members++) {
    const int sets = nq_sets_of_size(placements, members);
    for (int north = 0; north < sets; north += step) {
      for (int south = 0; south < sets; south += step) {
        const Tile tile = {
            .scheme = scheme,
            .north = {placements->first_set[members] + north, MIN(step, sets - north)},
            .south = {placements->first_set[side - members] + south, MIN(step, sets - south)},
        };
        if (has_any_frame(join, &tile))
          g_array_append_val(join->tiles, tile);
      }
    }
  }
}

NqEightfoldJoin *nq_eightfold_join_new(int size, int corner_width, const NqKernel *kernel,
                                       int threads, NqWatch *watch) {
  NqPlacements *placements = nq_placements_new(size / 2, corner_width, threads, watch);
  if (!placements)
    return NULL;
  NqEightfoldJoin *join = g_new0(NqEightfoldJoin, 1);
  join->placements = placements;
  join->frames.kernel = kernel;
  join->frames.side = size / 2;
  nq_corners_init(&join->frames.corners, placements, size);
  order_arms(join);
  join->tiles = g_array_new(FALSE, FALSE, sizeof(Tile));
  list_tiles(join, &NQ_BY_GREATEST_ARM);
  if (size % 2 == 1)
    list_tiles(join, &NQ_BY_MIDDLE_QUEENS);
  join->workers = threads;
  join->scratch = g_new0(Scratch, threads);
  return join;
}

static void clear_arm(NqArm *arm) {
  for (int list = 0; list < NQ_LISTS_PER_BAND; list++)
    g_free(arm->lists[list].words.at);
}

void nq_eightfold_join_free(NqEightfoldJoin *join) {
  for (int worker = 0; worker < join->workers; worker++) {
    Scratch *scratch = &join->scratch[worker];
    clear_arm(&scratch->north);
    for (int south = 0; south < NQ_WIDEST_TILE; south++)
      clear_arm(&scratch->south[south]);
    g_free(scratch->halves.west.at);
    g_free(scratch->halves.east.at);
    g_free(scratch->halves.join.scratch.at);
  }
  g_free(join->scratch);
  g_array_unref(join->tiles);
  nq_placements_free(join->placements);
  g_free(join);
}

guint64 nq_eightfold_join_end(const NqEightfoldJoin *join) {
  return join->tiles->len;
}

NqTotals nq_eightfold_join_count(NqEightfoldJoin *join, int worker, guint64 unit) {
  const NqFrames *frames = &join->frames;
  const Tile *tile = &g_array_index(join->tiles, Tile, nq_scatter((guint)unit, join->tiles->len));
  Scratch *scratch = &join->scratch[worker];
  scratch->halves.join.diagonals = frames->corners.diagonals;
  scratch->halves.join.counts_near_corners = join->placements->corner_width > 0;
  for (int south = 0; south < tile->south.count; south++) {
    scratch->south[south].west_rows = join->sets[tile->south.first + south];
    tile->scheme->fill_south(frames, &scratch->south[south]);
  }

  NqTotals totals = {0};
  for (int north = 0; north < tile->north.count; north++) {
    if (!has_frame_in_row(join, tile, north))
      continue;
    scratch->north.west_rows = join->sets[tile->north.first + north];
    tile->scheme->fill_north(frames, &scratch->north);
    for (int south = 0; south < tile->south.count; south++) {
      if (!has_frame(join, tile, north, south))
        continue;
      const NqTotals found =
          tile->scheme->count(frames, &scratch->north, &scratch->south[south], &scratch->halves);
      nq_totals_add(&totals, found, 1);
    }
  }
  return totals;
}
