/* Grows the regions at random from their queens, and then moves squares across their borders for as
 * long as that takes the level's patterns no less far. A code must give the same puzzle for ever,
 * so none of this may change. */
#include "puzzles/region-map.h"

#include "puzzles/patterns.h"

enum {
  UNCLAIMED = G_MAXUINT8,
  MOVES_PER_ROW = 400, /* across borders, before a map is given up */
  FASTEST_GROWTH = 4   /* as a multiple of the slowest region's */
};

/* A region of one square would be a given queen, and one of very many would be the rest. */
static const int SMALLEST_AREA[NQ_LEVELS] = {[NQ_EASY] = 2, [NQ_MEDIUM] = 3, [NQ_HARD] = 3};
enum { LARGEST_AREA_IN_ROWS = 3 };

/* How often a puzzle must need its level's own patterns. */
static const int FEWEST_STEPS[NQ_LEVELS] = {[NQ_MEDIUM] = 2, [NQ_HARD] = 1};

static const NqSquare SIDES[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

static NqSquare beside(NqSquare square, gsize side) {
  return (NqSquare){square.row + SIDES[side].row, square.column + SIDES[side].column};
}

static int region_at(const NqRegions *regions, NqSquare square) {
  return nq_square_on_board(square, regions->size) ? nq_region_of(regions, square) : UNCLAIMED;
}

static NqSquare random_square(int size, NqRandom *random) {
  const int index = nq_random_below(random, size * size);
  return (NqSquare){index / size, index % size};
}

static int random_neighbour(const NqRegions *regions, NqSquare square, NqRandom *random) {
  return region_at(regions, beside(square, (gsize)nq_random_below(random, G_N_ELEMENTS(SIDES))));
}

/* Region i holds the queen of row i. */
static NqRegions grow(const NqSolution *answer, NqRandom *random) {
  const int size = answer->size;
  NqRegions regions = {.size = size};
  int speeds[NQ_MAX_REGION_SIZE] = {0};
  for (int row = 0; row < size; row++) {
    for (int column = 0; column < size; column++)
      regions.of[row][column] = column == answer->columns[row] ? (guint8)row : UNCLAIMED;
    speeds[row] = 1 + nq_random_below(random, FASTEST_GROWTH);
  }
  for (int left = size * size - size; left > 0;) {
    const NqSquare square = random_square(size, random);
    if (nq_region_of(&regions, square) != UNCLAIMED)
      continue;
    const int region = random_neighbour(&regions, square, random);
    if (region != UNCLAIMED && nq_random_below(random, FASTEST_GROWTH) < speeds[region]) {
      regions.of[square.row][square.column] = (guint8)region;
      left--;
    }
  }
  return regions;
}

static int area_of(const NqRegions *regions, int region) {
  const NqSquares squares = nq_regions_squares(regions, nq_bit(region));
  return nq_squares_count(&squares);
}

static int flood(const NqRegions *regions, int region, NqSquare square, NqSquares *reached) {
  if (region_at(regions, square) != region || nq_squares_has(reached, square))
    return 0;
  nq_squares_set(reached, square, TRUE);
  int area = 1;
  for (gsize side = 0; side < G_N_ELEMENTS(SIDES); side++)
    area += flood(regions, region, beside(square, side), reached);
  return area;
}

static gboolean has_fair_areas(const NqRegions *regions, NqLevel level) {
  for (int region = 0; region < regions->size; region++) {
    const int area = area_of(regions, region);
    if (area < SMALLEST_AREA[level] || area > LARGEST_AREA_IN_ROWS * regions->size)
      return FALSE;
  }
  return TRUE;
}

/* FALSE if the move that was drawn cannot be made; the map is then spoiled. */
static gboolean move_a_square(NqRegions *regions, const NqSolution *answer, NqLevel level,
                              NqRandom *random) {
  const NqSquare square = random_square(regions->size, random);
  const int from = nq_region_of(regions, square);
  const int to = random_neighbour(regions, square, random);
  if (to == UNCLAIMED || to == from || answer->columns[square.row] == square.column)
    return FALSE;
  regions->of[square.row][square.column] = (guint8)to;
  const int area = area_of(regions, from);
  const NqSquare queen = {from, answer->columns[from]};
  return area >= SMALLEST_AREA[level] && flood(regions, from, queen, &(NqSquares){0}) == area;
}

/* Numbers in reading order tell nothing of the queens. */
static NqRegions renumbered(const NqRegions *regions) {
  NqRegions result = {.size = regions->size};
  guint8 numbers[NQ_MAX_REGION_SIZE] = {0};
  guint32 seen = 0;
  for (int row = 0; row < regions->size; row++) {
    for (int column = 0; column < regions->size; column++) {
      const int region = regions->of[row][column];
      g_assert(region != UNCLAIMED);
      if (!nq_has_bit(seen, region))
        numbers[region] = (guint8)nq_count_bits(seen);
      seen |= nq_bit(region);
      result.of[row][column] = numbers[region];
    }
  }
  return result;
}

static gboolean needs_exactly(const NqRegions *regions, NqLevel level) {
  const NqPatternProgress progress = nq_patterns_apply(regions, level, FALSE);
  if (progress.free_squares > 0 || progress.steps[level] < FEWEST_STEPS[level])
    return FALSE;
  return level == NQ_EASY || nq_patterns_apply(regions, level - 1, TRUE).free_squares > 0;
}

gboolean nq_region_map_try(const NqSolution *answer, NqLevel level, NqRandom *random,
                           NqRegions *regions) {
  NqRegions map = grow(answer, random);
  int unsettled = nq_patterns_apply(&map, level, FALSE).free_squares;
  for (int moves = 0; moves < MOVES_PER_ROW * answer->size && unsettled > 0; moves++) {
    NqRegions moved = map;
    if (!move_a_square(&moved, answer, level, random))
      continue;
    const int left = nq_patterns_apply(&moved, level, FALSE).free_squares;
    if (left <= unsettled) {
      map = moved;
      unsettled = left;
    }
  }
  *regions = renumbered(&map);
  return has_fair_areas(regions, level) && needs_exactly(regions, level);
}
