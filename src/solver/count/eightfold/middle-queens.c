/* With an odd size and an empty centre, symmetry puts the middle row's queen in the east, and
 * nearer to the centre than the middle column's. Both then belong to the east half. The flip is
 * left, and it swaps the north and south arms, so it halves the frames. */
#include "solver/count/eightfold/frames.h"

enum { WEST, EAST_WITH_COLUMN_QUEEN, EAST_WITH_ROW_QUEEN };
enum { ALL_IMAGES = 8 };

static gboolean are_as_large(guint north, guint south) {
  return nq_count_bits(north) == nq_count_bits(south);
}

/* The north never has the larger set, which leaves those of one size to be ordered. */
static gboolean has_frame(const NqFrames *frames, guint north, guint south) {
  return !are_as_large(north, south) || frames->order[south] <= frames->order[north];
}

static void fill(const NqFrames *frames, NqCorner west, NqCorner east, NqArm *arm) {
  const NqCorners *corners = &frames->corners;
  const guint east_rows = nq_other_lines(frames, arm->west_rows);
  nq_corners_fill(corners, west, arm->west_rows, 0, &arm->lists[WEST]);
  nq_corners_fill_with_middle_column(corners, east, east_rows, &arm->lists[EAST_WITH_COLUMN_QUEEN]);
  nq_corners_fill_with_middle_row(corners, east, east_rows, &arm->lists[EAST_WITH_ROW_QUEEN]);
}

static void fill_north(const NqFrames *frames, NqArm *north) {
  fill(frames, NQ_NORTH_WEST, NQ_NORTH_EAST, north);
}

static void fill_south(const NqFrames *frames, NqArm *south) {
  fill(frames, NQ_SOUTH_WEST, NQ_SOUTH_EAST, south);
}

static NqTotals count(const NqFrames *frames, const NqArm *north, const NqArm *south,
                      NqHalves *halves) {
  NqPairQuadrants *pair = frames->kernel->pair;
  pair(&south->lists[WEST], &north->lists[WEST], &halves->west);
  pair(&north->lists[EAST_WITH_COLUMN_QUEEN], &south->lists[EAST_WITH_ROW_QUEEN], &halves->east);
  pair(&north->lists[EAST_WITH_ROW_QUEEN], &south->lists[EAST_WITH_COLUMN_QUEEN], &halves->east);

  /* Where the arms tie, the flipped frame is counted too. */
  const gboolean tie = are_as_large(north->west_rows, south->west_rows) &&
                       frames->order[south->west_rows] == frames->order[north->west_rows];
  NqTotals totals = {0};
  nq_totals_add(&totals, nq_halves_join_and_empty(frames, halves),
                tie ? ALL_IMAGES / 2 : ALL_IMAGES);
  return totals;
}

const NqScheme NQ_BY_MIDDLE_QUEENS = {
    .has_frame = has_frame, .fill_north = fill_north, .fill_south = fill_south, .count = count};
