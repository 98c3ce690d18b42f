/* The rows whose queens stand in the east are a north set and a south set. For each such pair, both
 * halves of the board are listed and joined. A unit is a tile of these pairs, so that each
 * quadrant's words are made once for a whole row or column of the tile. */
#include "quadrants.h"

#include "corners.h"
#include "units.h"

enum { MAX_TILE = 8 };

typedef struct {
  int members;      /* of each north set */
  int north, south; /* the ranks of the first sets */
  guint64 work;     /* roughly */
} Tile;

/* The north or the south quadrants for one set of east rows. */
typedef struct {
  guint rows;
  NqQuadrant west, east, east_with_middle;
} Side;

typedef struct {
  Side north, south[MAX_TILE];
  NqWords west;
  NqJoin join;
} Scratch;

struct NqQuadrants {
  const NqKernel *kernel;
  NqPlacements *placements;
  NqCorners corners;
  int side, tile_side, workers;
  gboolean odd;
  GArray *tiles;
  Scratch *scratch;
};

/* Flipping the board top to bottom swaps the two sets, so one order stands for both. */
static guint flip_weight(guint north, guint south) {
  const int surplus = nq_count_bits(south) - nq_count_bits(north);
  if (north == south)
    return 1;
  return surplus > 0 || (surplus == 0 && north < south) ? 2 : 0;
}

/* Mirroring swaps east and west. The first row that is on the same side as its opposite row tells
 * the two apart, in a way that the flip leaves alone. */
static guint mirror_weight(guint north, guint south, int side) {
  const guint same_side = ~(north ^ south) & nq_bits_below(side);
  if (!same_side)
    return 1;
  return nq_has_bit(north, nq_lowest_bit(same_side)) ? 2 : 0;
}

static void fill_side(const NqQuadrants *quadrants, Side *side, gboolean north, guint rows) {
  const NqCorners *corners = &quadrants->corners;
  side->rows = rows;
  nq_corners_fill(corners, north ? NQ_NORTH_WEST : NQ_SOUTH_WEST,
                  rows ^ nq_bits_below(quadrants->side), 0, &side->west);
  nq_corners_fill(corners, north ? NQ_NORTH_EAST : NQ_SOUTH_EAST, rows,
                  corners->main_falling | corners->main_rising, &side->east);
  if (quadrants->odd && north)
    nq_corners_fill_north_with_middle(corners, rows, &side->east_with_middle);
  else if (quadrants->odd)
    nq_corners_fill_south_with_middle(corners, rows, &side->east_with_middle);
}

static void select_west(const NqQuadrants *quadrants, Scratch *scratch, int kind, guint weight,
                        guint64 mask, guint64 wanted) {
  scratch->join.weight[kind] = weight;
  if (weight)
    quadrants->kernel->select(&scratch->west, mask, wanted, &scratch->join.west[kind]);
}

static guint64 join_with_east(const NqQuadrants *quadrants, Scratch *scratch,
                              const NqQuadrant *north, const NqQuadrant *south) {
  scratch->join.diagonals = quadrants->corners.diagonals;
  quadrants->kernel->pair(north, south, &scratch->join.east);
  return quadrants->kernel->join(&scratch->join);
}

/* Only images with the east clear of both long diagonals are counted. With one such queen in the
 * west, that stands for the mirror image too; with two, for all four turns. */
static guint64 count_even(const NqQuadrants *quadrants, Scratch *scratch, const Side *south) {
  const Side *north = &scratch->north;
  const guint flips = flip_weight(north->rows, south->rows);
  if (!flips)
    return 0;
  const guint64 falling = quadrants->corners.main_falling;
  const guint64 rising = quadrants->corners.main_rising;
  const guint mirrors = mirror_weight(north->rows, south->rows, quadrants->side);
  quadrants->kernel->pair(&north->west, &south->west, &scratch->west);
  /* Classes 0 and 1 have one queen and none on the long diagonals; where both weigh 2, one pass
   * takes them together. */
  select_west(quadrants, scratch, 0, 2, mirrors == 2 ? falling : falling | rising,
              mirrors == 2 ? 0 : rising);
  select_west(quadrants, scratch, 1, 2, falling | rising, falling);
  select_west(quadrants, scratch, 2, 4, falling | rising, falling | rising);
  guint64 total = join_with_east(quadrants, scratch, &north->east, &south->east);
  if (mirrors == 1) {
    memset(scratch->join.weight, 0, sizeof scratch->join.weight);
    select_west(quadrants, scratch, 0, 1, falling | rising, 0);
    total += quadrants->kernel->join(&scratch->join);
  }
  return flips * total;
}

static guint64 count_odd(const NqQuadrants *quadrants, Scratch *scratch, const Side *south) {
  const Side *north = &scratch->north;
  quadrants->kernel->pair(&north->west, &south->west, &scratch->west);
  select_west(quadrants, scratch, 0, 8, 0, 0);
  guint64 total =
      join_with_east(quadrants, scratch, &north->east_with_middle, &south->east_with_middle);

  /* A queen on the centre leaves four quadrants that keep off the long diagonals. */
  const guint weight = flip_weight(north->rows, south->rows) *
                       mirror_weight(north->rows, south->rows, quadrants->side);
  if (weight) {
    select_west(quadrants, scratch, 0, weight,
                quadrants->corners.main_falling | quadrants->corners.main_rising, 0);
    total += join_with_east(quadrants, scratch, &north->east, &south->east);
  }
  return total;
}

guint64 nq_quadrants_count(NqQuadrants *quadrants, int worker, guint64 unit) {
  const NqPlacements *placements = quadrants->placements;
  const Tile *tile = &g_array_index(quadrants->tiles, Tile, nq_quadrants_rank(quadrants, unit));
  const int sets = nq_sets_of_size(placements, tile->members);
  const int souths = MIN(quadrants->tile_side, sets - tile->south);
  Scratch *scratch = &quadrants->scratch[worker];
  for (int s = 0; s < souths; s++)
    fill_side(quadrants, &scratch->south[s], FALSE,
              nq_set_at(placements, quadrants->side - tile->members, tile->south + s));

  guint64 total = 0;
  for (int n = tile->north; n < MIN(tile->north + quadrants->tile_side, sets); n++) {
    fill_side(quadrants, &scratch->north, TRUE, nq_set_at(placements, tile->members, n));
    for (int s = 0; s < souths; s++)
      total += (quadrants->odd ? count_odd : count_even)(quadrants, scratch, &scratch->south[s]);
  }
  return total;
}

/* The placements beside one another, east times west, over a tile's sets from `first` on. */
static guint64 weigh_sets(const NqQuadrants *quadrants, int members, int first) {
  const NqPlacements *placements = quadrants->placements;
  const int sets = nq_sets_of_size(placements, members);
  guint64 weight = 0;
  for (int rank = first; rank < MIN(first + quadrants->tile_side, sets); rank++) {
    const guint rows = nq_set_at(placements, members, rank);
    weight += (guint64)placements->by_rows[rows].start[sets] *
              placements->by_rows[rows ^ nq_bits_below(quadrants->side)].start[sets];
  }
  return weight;
}

/* A total order, so that every machine sorts alike. */
static int compare_tiles(gconstpointer first, gconstpointer second) {
  const Tile *a = first;
  const Tile *b = second;
  if (a->work != b->work)
    return a->work < b->work ? 1 : -1;
  return a->members != b->members ? a->members - b->members
         : a->north != b->north   ? a->north - b->north
                                  : a->south - b->south;
}

static void list_tiles(NqQuadrants *quadrants) {
  const int step = quadrants->tile_side;
  for (int members = 0; members <= (quadrants->odd ? quadrants->side : quadrants->side / 2);
       members++) {
    const int sets = nq_sets_of_size(quadrants->placements, members);
    const gboolean flip_halves_it = !quadrants->odd && 2 * members == quadrants->side;
    for (int north = 0; north < sets; north += step)
      for (int south = flip_halves_it ? north : 0; south < sets; south += step)
        g_array_append_vals(
            quadrants->tiles,
            &(Tile){members, north, south,
                    (weigh_sets(quadrants, members, north) / 64 + 1) *
                        (weigh_sets(quadrants, quadrants->side - members, south) / 64 + 1)},
            1);
  }
  g_array_sort(quadrants->tiles, compare_tiles);
}

NqQuadrants *nq_quadrants_new(int size, const NqKernel *kernel, int threads, NqWatch *watch) {
  /* Larger tiles share more work, but a unit must stay short and there must be many. */
  static const int tile_sides[NQ_MAX_SIDE + 1] = {1, 1, 1, 1, 1, 1, 2, 6, 8, 8, 4, 1};
  NqPlacements *placements = nq_placements_new(size / 2, threads, watch);
  if (!placements)
    return NULL;
  NqQuadrants *quadrants = g_new0(NqQuadrants, 1);
  quadrants->kernel = kernel;
  quadrants->placements = placements;
  quadrants->side = size / 2;
  quadrants->odd = size % 2;
  quadrants->tile_side = tile_sides[size / 2];
  quadrants->workers = threads;
  quadrants->scratch = g_new0(Scratch, threads);
  quadrants->tiles = g_array_new(FALSE, FALSE, sizeof(Tile));
  nq_corners_init(&quadrants->corners, placements, size);
  list_tiles(quadrants);
  return quadrants;
}

static void clear_side(Side *side) {
  g_free(side->west.words.at);
  g_free(side->east.words.at);
  g_free(side->east_with_middle.words.at);
}

void nq_quadrants_free(NqQuadrants *quadrants) {
  for (int worker = 0; worker < quadrants->workers; worker++) {
    Scratch *scratch = &quadrants->scratch[worker];
    clear_side(&scratch->north);
    for (int s = 0; s < MAX_TILE; s++)
      clear_side(&scratch->south[s]);
    for (int kind = 0; kind < NQ_WEIGHT_CLASSES; kind++)
      g_free(scratch->join.west[kind].at);
    g_free(scratch->west.at);
    g_free(scratch->join.east.at);
    g_free(scratch->join.scratch.at);
  }
  g_free(quadrants->scratch);
  g_array_unref(quadrants->tiles);
  nq_placements_free(quadrants->placements);
  g_free(quadrants);
}

guint nq_quadrants_rank(const NqQuadrants *quadrants, guint64 unit) {
  return nq_scatter((guint)unit, quadrants->tiles->len);
}

guint64 nq_quadrants_end(const NqQuadrants *quadrants) {
  return quadrants->tiles->len;
}
