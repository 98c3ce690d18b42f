/* The symmetries move the arms about, so they can bring the greatest arm of any solution to the
 * north; and the mirror then puts its smaller set in the west. Only such images are counted.
 *
 * That halves the frames twice. The west and east arms are the buckets of the two halves, so it
 * also leaves out the buckets above the north arm before anything is listed. */
#include "solver/count/eightfold/frames.h"

/* The lists of a north arm. A south arm has only the first two, with all their buckets. */
enum { WEST, EAST, WEST_TIED, EAST_TIED, WEST_HALF_TIED, EAST_HALF_TIED };

/* Where other arms tie with the north one, a solution has as many counted images as tied arms, and
 * they share its weight of 8. Three share it as 4, 4 and 0, which keeps the weights whole. */
enum { ALL_IMAGES = 8 };
static const int WEIGHTS[2][3] = {
    /* With none, one or both of the west and east arms tied: */
    {ALL_IMAGES, ALL_IMAGES / 2, 0},                  /* the south arm is less */
    {ALL_IMAGES / 2, ALL_IMAGES / 2, ALL_IMAGES / 4}, /* the south arm ties */
};

static gboolean has_frame(const NqFrames *frames, guint north, guint south) {
  const guint east = nq_other_lines(frames, north);
  const gboolean is_smaller_set = nq_count_bits(north) == nq_count_bits(east)
                                      ? north < east
                                      : nq_count_bits(north) < nq_count_bits(east);
  return is_smaller_set && frames->order[south] <= frames->order[north];
}

/* A queen on the centre keeps all the others off the long diagonals. */
static guint64 avoided(const NqFrames *frames) {
  const NqCorners *corners = &frames->corners;
  return corners->size % 2 == 1 ? corners->main_falling | corners->main_rising : 0;
}

/* One queen can be her own transpose. */
static gboolean can_halve_ties(guint west_rows) {
  return nq_count_bits(west_rows) >= 2;
}

/* A tie with one side has an image that is a tie too, and only one of the two need be met. If the
 * quadrant's columns are its rows, the image is the transpose. If they are the other rows, it is a
 * quarter turn, which takes a tie in the west to one in the east. */
static NqBucketShare share_of_ties(NqCorner corner, guint rows, guint columns) {
  if (columns == rows)
    return NQ_HALF_OF_BUCKET;
  return corner == NQ_NORTH_WEST ? NQ_WHOLE_BUCKET : NQ_NONE_OF_BUCKET;
}

static void fill_north_corner(const NqFrames *frames, NqCorner corner, guint rows, NqArm *north) {
  const NqCorners *corners = &frames->corners;
  const int members = nq_count_bits(rows);
  NqBucketShare less[NQ_MAX_BUCKETS] = {NQ_NONE_OF_BUCKET};
  NqBucketShare tied[NQ_MAX_BUCKETS] = {NQ_NONE_OF_BUCKET};
  NqBucketShare half_tied[NQ_MAX_BUCKETS] = {NQ_NONE_OF_BUCKET};
  for (int bucket = 0; bucket < nq_sets_of_size(corners->placements, members); bucket++) {
    const guint columns = nq_set_at(corners->placements, members, bucket);
    if (frames->order[columns] < frames->order[rows]) {
      less[bucket] = NQ_WHOLE_BUCKET;
    } else if (frames->order[columns] == frames->order[rows]) {
      tied[bucket] = NQ_WHOLE_BUCKET;
      if (can_halve_ties(north->west_rows))
        half_tied[bucket] = share_of_ties(corner, rows, columns);
    }
  }
  const gboolean is_west = corner == NQ_NORTH_WEST;
  NqQuadrant *lists = north->lists;
  const guint64 avoid = avoided(frames);
  nq_corners_fill_some(corners, corner, rows, avoid, less, &lists[is_west ? WEST : EAST]);
  nq_corners_fill_some(corners, corner, rows, avoid, tied, &lists[is_west ? WEST_TIED : EAST_TIED]);
  nq_corners_fill_some(corners, corner, rows, avoid, half_tied,
                       &lists[is_west ? WEST_HALF_TIED : EAST_HALF_TIED]);
}

static void fill_north(const NqFrames *frames, NqArm *north) {
  fill_north_corner(frames, NQ_NORTH_WEST, north->west_rows, north);
  fill_north_corner(frames, NQ_NORTH_EAST, nq_other_lines(frames, north->west_rows), north);
}

static void fill_south(const NqFrames *frames, NqArm *south) {
  const guint east_rows = nq_other_lines(frames, south->west_rows);
  const guint64 avoid = avoided(frames);
  nq_corners_fill(&frames->corners, NQ_SOUTH_WEST, south->west_rows, avoid, &south->lists[WEST]);
  nq_corners_fill(&frames->corners, NQ_SOUTH_EAST, east_rows, avoid, &south->lists[EAST]);
}

typedef struct {
  const NqFrames *frames;
  const NqArm *north, *south;
  NqHalves *halves;
} Frame;

/* Adds to the halves what these two lists of the north arm give. The south-west and the north-east
 * have more queens, and so the longer buckets. */
static void add_halves(const Frame *frame, int west, int east) {
  NqPairQuadrants *pair = frame->frames->kernel->pair;
  pair(&frame->south->lists[WEST], &frame->north->lists[west], &frame->halves->west);
  pair(&frame->north->lists[east], &frame->south->lists[EAST], &frame->halves->east);
}

/* Each tie is met once, so all weigh the same and take one join. A solution that ties on both sides
 * weighs nothing, and is taken out again. */
static NqTotals count_with_halved_ties(const Frame *frame) {
  NqTotals totals = {0};
  add_halves(frame, WEST, EAST);
  add_halves(frame, WEST_HALF_TIED, EAST_HALF_TIED);
  nq_totals_add(&totals, nq_halves_join_and_empty(frame->frames, frame->halves), ALL_IMAGES);
  add_halves(frame, WEST_HALF_TIED, EAST_HALF_TIED);
  nq_totals_add(&totals, nq_halves_join_and_empty(frame->frames, frame->halves), -ALL_IMAGES);
  return totals;
}

static NqTotals count_with_weighed_ties(const Frame *frame, gboolean south_ties) {
  NqTotals totals = {0};
  for (int west_ties = 0; west_ties <= 1; west_ties++) {
    for (int east_ties = 0; east_ties <= 1; east_ties++) {
      add_halves(frame, west_ties ? WEST_TIED : WEST, east_ties ? EAST_TIED : EAST);
      nq_totals_add(&totals, nq_halves_join_and_empty(frame->frames, frame->halves),
                    WEIGHTS[south_ties][west_ties + east_ties]);
    }
  }
  return totals;
}

static NqTotals count(const NqFrames *frames, const NqArm *north, const NqArm *south,
                      NqHalves *halves) {
  const Frame frame = {.frames = frames, .north = north, .south = south, .halves = halves};
  const gboolean south_ties = frames->order[south->west_rows] == frames->order[north->west_rows];
  if (!south_ties && can_halve_ties(north->west_rows))
    return count_with_halved_ties(&frame);
  return count_with_weighed_ties(&frame, south_ties);
}

const NqScheme NQ_BY_GREATEST_ARM = {
    .has_frame = has_frame, .fill_north = fill_north, .fill_south = fill_south, .count = count};
