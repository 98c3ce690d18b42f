/* Every row's queen stands in the west or in the east. The rows that have her in the east are a
 * north set and a south set, numbered outwards from the centre:
 *
 *           west      east
 *        +---------+---------+
 *      3 | . . Q . | . . . . |
 *      2 | . . . . | Q . . . |    north set {0, 2}
 *      1 | . Q . . | . . . . |
 *      0 | . . . . | . . . Q |
 *        +---------+---------+
 *      0 | Q . . . | . . . . |
 *      1 | . . . . | . . Q . |    south set {1, 3}
 *      2 | . . . Q | . . . . |
 *      3 | . . . . | . Q . . |
 *        +---------+---------+
 *
 * Together they have as many members as the east has columns. For each such pair, both halves of
 * the board are listed and joined. A unit is a tile of these pairs, so that each quadrant's words
 * are made once for a whole row or column of the tile:
 *
 *                south sets, by rank
 *              +-----+-----+-----+
 *      north   | . . | . . | . . |    each dot is a pair,
 *      sets    | . . | . . | . . |    and each box a tile
 *              +-----+-----+-----+
 *              | . . | . . | . . |
 */
#include "solver/count/quadrants-join.h"

#include "solver/count/corners.h"
#include "solver/count/units.h"

enum {
  MAX_TILE = 8,
  WORK_SCALE = 64, /* keeps a tile's work within 64 bits */
};

/* By the side of a quadrant. Larger tiles share more work, but a unit must stay short and there
 * must be many. */
static const int TILE_SIDES[NQ_MAX_SIDE + 1] = {
    [2] = 1, [3] = 1, [4] = 1, [5] = 1, [6] = 2, [7] = 6, [8] = 8, [9] = 8, [10] = 4, [11] = 1,
};

/* How many solutions a counted one stands for. */
enum { ITSELF = 1, WITH_ONE_IMAGE = 2, WITH_ALL_TURNS = 4, WITH_ALL_IMAGES = 8 };

/* The west halves that a join takes, and their weight. */
typedef struct {
  guint64 mask, wanted; /* their bits under `mask` are `wanted` */
  guint weight;
} WestClass;

typedef struct {
  int members;      /* of each north set */
  int north, south; /* the ranks of the first sets */
  guint64 work;     /* roughly */
} Tile;

/* The north or the south quadrants for one set of east rows. */
typedef struct {
  guint rows;
  NqQuadrant west, east, east_with_middle;
} Band;

typedef struct {
  Band north, south[MAX_TILE];
  NqWordList west;
  NqJoin join;
} Scratch;

struct NqQuadrantsJoin {
  const NqKernel *kernel;
  NqPlacements *placements;
  NqCorners corners;
  int side, tile_side, workers;
  gboolean odd;
  GArray *tiles;
  Scratch *scratch;
};

/* Flipping the board top to bottom swaps the two sets, so one order stands for both. The other
 * order weighs 0. */
static guint flip_weight(guint north, guint south) {
  if (north == south)
    return ITSELF;
  const int surplus = nq_count_bits(south) - nq_count_bits(north);
  const gboolean in_order = surplus > 0 || (surplus == 0 && north < south);
  return in_order ? WITH_ONE_IMAGE : 0;
}

/* Mirroring swaps east and west. The first row that is on the same side as its opposite row tells
 * the two apart, in a way that the flip leaves alone. */
static guint mirror_weight(guint north, guint south, int side) {
  const guint same_side = ~(north ^ south) & nq_bits_below(side);
  if (!same_side)
    return ITSELF;
  return nq_has_bit(north, nq_lowest_bit(same_side)) ? WITH_ONE_IMAGE : 0;
}

static guint64 long_diagonals(const NqQuadrantsJoin *quadrants) {
  return quadrants->corners.main_falling | quadrants->corners.main_rising;
}

static guint other_rows(const NqQuadrantsJoin *quadrants, guint rows) {
  return rows ^ nq_bits_below(quadrants->side);
}

static void fill_north(const NqQuadrantsJoin *quadrants, Band *band, guint rows) {
  const NqCorners *corners = &quadrants->corners;
  band->rows = rows;
  nq_corners_fill(corners, NQ_NORTH_WEST, other_rows(quadrants, rows), 0, &band->west);
  nq_corners_fill(corners, NQ_NORTH_EAST, rows, long_diagonals(quadrants), &band->east);
  if (quadrants->odd)
    nq_corners_fill_with_middle_column(corners, NQ_NORTH_EAST, rows, &band->east_with_middle);
}

static void fill_south(const NqQuadrantsJoin *quadrants, Band *band, guint rows) {
  const NqCorners *corners = &quadrants->corners;
  band->rows = rows;
  nq_corners_fill(corners, NQ_SOUTH_WEST, other_rows(quadrants, rows), 0, &band->west);
  nq_corners_fill(corners, NQ_SOUTH_EAST, rows, long_diagonals(quadrants), &band->east);
  if (quadrants->odd)
    nq_corners_fill_with_middle_row(corners, NQ_SOUTH_EAST, rows, &band->east_with_middle);
}

/* Sorts the west halves into the classes for the next join. Those of no class are left out. */
static void select_west(const NqQuadrantsJoin *quadrants, Scratch *scratch,
                        const WestClass *classes, int count) {
  memset(scratch->join.weight, 0, sizeof scratch->join.weight);
  for (int i = 0; i < count; i++) {
    scratch->join.weight[i] = classes[i].weight;
    quadrants->kernel->select(&scratch->west, classes[i].mask, classes[i].wanted,
                              &scratch->join.west[i]);
  }
}

static guint64 join_with_east(const NqQuadrantsJoin *quadrants, Scratch *scratch,
                              const NqQuadrant *north, const NqQuadrant *south) {
  /* With an even size the east is off the long diagonals. */
  const NqCorners *corners = &quadrants->corners;
  scratch->join.diagonals = quadrants->odd ? corners->diagonals : corners->diagonals_in_rings;
  scratch->join.east.length = 0;
  quadrants->kernel->pair(north, south, &scratch->join.east);
  return quadrants->kernel->join(&scratch->join).solutions;
}

/* Only images with the east clear of both long diagonals are counted. The queens that the west has
 * on them say what a solution stands for:
 *
 *      Q . | . /       \ . | . /       Q . | . /       \ . | . /
 *      . \ | / .       . \ | / .       . \ | / .       . \ | / .
 *      . / | \ .       . Q | \ .       . Q | \ .       . / | \ .
 *      / . | . \       / . | . \       / . | . \       / . | . \
 *       falling         rising           both           neither
 *       itself and its mirror image    all 4 turns    mirror_weight()
 */
static guint64 count_even(const NqQuadrantsJoin *quadrants, Scratch *scratch, const Band *south) {
  const Band *north = &scratch->north;
  const guint flips = flip_weight(north->rows, south->rows);
  if (!flips)
    return 0;
  const guint64 falling = quadrants->corners.main_falling;
  const guint64 rising = quadrants->corners.main_rising;
  const guint64 both = falling | rising;
  const guint mirrors = mirror_weight(north->rows, south->rows, quadrants->side);

  const WestClass on_falling = {.mask = both, .wanted = falling, .weight = WITH_ONE_IMAGE};
  const WestClass on_rising = {.mask = both, .wanted = rising, .weight = WITH_ONE_IMAGE};
  const WestClass on_both = {.mask = both, .wanted = both, .weight = WITH_ALL_TURNS};
  const WestClass on_neither = {.mask = both, .wanted = 0, .weight = mirrors};
  /* Where two classes weigh the same, one pass takes them together. */
  const WestClass on_rising_or_neither = {.mask = falling, .wanted = 0, .weight = WITH_ONE_IMAGE};
  const WestClass classes[NQ_WEIGHT_CLASSES] = {
      mirrors == WITH_ONE_IMAGE ? on_rising_or_neither : on_rising, on_falling, on_both};

  scratch->west.length = 0;
  quadrants->kernel->pair(&north->west, &south->west, &scratch->west);
  select_west(quadrants, scratch, classes, NQ_WEIGHT_CLASSES);
  guint64 total = join_with_east(quadrants, scratch, &north->east, &south->east);
  if (mirrors == ITSELF) {
    select_west(quadrants, scratch, &on_neither, 1);
    total += join_with_east(quadrants, scratch, &north->east, &south->east);
  }
  return flips * total;
}

static guint64 count_odd(const NqQuadrantsJoin *quadrants, Scratch *scratch, const Band *south) {
  const Band *north = &scratch->north;
  scratch->west.length = 0;
  quadrants->kernel->pair(&north->west, &south->west, &scratch->west);

  /* With the centre empty, the east holds the middle queens in one arrangement of eight. */
  const WestClass any = {.weight = WITH_ALL_IMAGES};
  select_west(quadrants, scratch, &any, 1);
  guint64 total =
      join_with_east(quadrants, scratch, &north->east_with_middle, &south->east_with_middle);

  /* A queen on the centre leaves four quadrants that keep off the long diagonals. */
  const WestClass on_neither = {
      .mask = long_diagonals(quadrants),
      .wanted = 0,
      .weight = flip_weight(north->rows, south->rows) *
                mirror_weight(north->rows, south->rows, quadrants->side),
  };
  if (on_neither.weight) {
    select_west(quadrants, scratch, &on_neither, 1);
    total += join_with_east(quadrants, scratch, &north->east, &south->east);
  }
  return total;
}

guint64 nq_quadrants_join_count(NqQuadrantsJoin *quadrants, int worker, guint64 unit) {
  const NqPlacements *placements = quadrants->placements;
  const Tile *tile =
      &g_array_index(quadrants->tiles, Tile, nq_quadrants_join_rank(quadrants, unit));
  const int sets = nq_sets_of_size(placements, tile->members);
  const int norths = MIN(quadrants->tile_side, sets - tile->north);
  const int souths = MIN(quadrants->tile_side, sets - tile->south);
  const int south_members = quadrants->side - tile->members;
  Scratch *scratch = &quadrants->scratch[worker];
  for (int s = 0; s < souths; s++)
    fill_south(quadrants, &scratch->south[s],
               nq_set_at(placements, south_members, tile->south + s));

  guint64 total = 0;
  for (int n = 0; n < norths; n++) {
    fill_north(quadrants, &scratch->north, nq_set_at(placements, tile->members, tile->north + n));
    for (int s = 0; s < souths; s++) {
      if (quadrants->odd)
        total += count_odd(quadrants, scratch, &scratch->south[s]);
      else
        total += count_even(quadrants, scratch, &scratch->south[s]);
    }
  }
  return total;
}

/* The placements beside one another, east times west, over a tile's sets from `first` on. */
static guint64 weigh_sets(const NqQuadrantsJoin *quadrants, int members, int first) {
  const NqPlacements *placements = quadrants->placements;
  const int sets = nq_sets_of_size(placements, members);
  guint64 weight = 0;
  for (int rank = first; rank < MIN(first + quadrants->tile_side, sets); rank++) {
    const guint rows = nq_set_at(placements, members, rank);
    weight += (guint64)nq_placements_on(placements, rows) *
              nq_placements_on(placements, other_rows(quadrants, rows));
  }
  return weight / WORK_SCALE + 1;
}

/* A total order, so that every machine sorts alike. */
static int compare_tiles(gconstpointer first, gconstpointer second) {
  const Tile *a = first;
  const Tile *b = second;
  if (a->work != b->work)
    return a->work < b->work ? 1 : -1;
  if (a->members != b->members)
    return a->members - b->members;
  if (a->north != b->north)
    return a->north - b->north;
  return a->south - b->south;
}

/* For an even size, the tiles in which every pair has a flip_weight() of 0 are left out. */
static void list_tiles(NqQuadrantsJoin *quadrants) {
  const int step = quadrants->tile_side;
  const int most_members = quadrants->odd ? quadrants->side : quadrants->side / 2;
  for (int members = 0; members <= most_members; members++) {
    const int sets = nq_sets_of_size(quadrants->placements, members);
    const int south_members = quadrants->side - members;
    const gboolean flip_halves_it = !quadrants->odd && members == south_members;
    for (int north = 0; north < sets; north += step) {
      const int first_south = flip_halves_it ? north : 0;
      for (int south = first_south; south < sets; south += step) {
        const Tile tile = {
            .members = members,
            .north = north,
            .south = south,
            .work =
                weigh_sets(quadrants, members, north) * weigh_sets(quadrants, south_members, south),
        };
        g_array_append_val(quadrants->tiles, tile);
      }
    }
  }
  g_array_sort(quadrants->tiles, compare_tiles);
}

NqQuadrantsJoin *nq_quadrants_join_new(int size, const NqKernel *kernel, int threads,
                                       NqWatch *watch) {
  NqPlacements *placements = nq_placements_new(size / 2, 0, threads, watch);
  if (!placements)
    return NULL;
  NqQuadrantsJoin *quadrants = g_new0(NqQuadrantsJoin, 1);
  quadrants->kernel = kernel;
  quadrants->placements = placements;
  quadrants->side = size / 2;
  quadrants->odd = size % 2;
  quadrants->tile_side = TILE_SIDES[size / 2];
  quadrants->workers = threads;
  quadrants->scratch = g_new0(Scratch, threads);
  quadrants->tiles = g_array_new(FALSE, FALSE, sizeof(Tile));
  nq_corners_init(&quadrants->corners, placements, size);
  list_tiles(quadrants);
  return quadrants;
}

static void clear_band(Band *band) {
  g_free(band->west.words.at);
  g_free(band->east.words.at);
  g_free(band->east_with_middle.words.at);
}

void nq_quadrants_join_free(NqQuadrantsJoin *quadrants) {
  for (int worker = 0; worker < quadrants->workers; worker++) {
    Scratch *scratch = &quadrants->scratch[worker];
    clear_band(&scratch->north);
    for (int s = 0; s < MAX_TILE; s++)
      clear_band(&scratch->south[s]);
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

guint nq_quadrants_join_rank(const NqQuadrantsJoin *quadrants, guint64 unit) {
  return nq_scatter((guint)unit, quadrants->tiles->len);
}

guint64 nq_quadrants_join_end(const NqQuadrantsJoin *quadrants) {
  return quadrants->tiles->len;
}
