/* What the parts of the eightfold join share.
 *
 * The lines between the quadrants are four arms. An arm cuts the rows or columns that cross it into
 * two sets, by the side on which their queens stand. All count outwards from the centre.
 *
 *        +---------+---------+
 *      3 | . . Q . | . . . . |
 *      2 | . . . . | Q . . . |    north arm: {1, 3} in the west
 *      1 | . Q . . | . . . . |
 *      0 | . . . . | . . . Q |
 *        +---------+---------+
 *      0 | Q . . . | . . . . |
 *      1 | . . . . | . . Q . |    south arm: {0, 2} in the west
 *      2 | . . . Q | . . . . |
 *      3 | . . . . | . Q . . |
 *        +---------+---------+
 *
 * A frame is a north arm and a south arm, each named by its west rows. Its solutions are counted by
 * listing both halves of the board, and joining them. */
#pragma once

#include "solver/count/corners.h"
#include "solver/count/kernel-private.h"

enum { NQ_WIDEST_TILE = 8, NQ_LISTS_PER_BAND = 6 };

typedef struct {
  const NqKernel *kernel;
  NqCorners corners;
  int side;
  /* An arm's place in a fixed order of those with sets of its sizes, as all of one solution have. A
   * set and its complement share it. */
  guint16 order[1 << NQ_MAX_SIDE];
} NqFrames;

/* The north or the south quadrants of an arm. Each scheme has its own use for the lists. */
typedef struct {
  guint west_rows;
  NqQuadrant lists[NQ_LISTS_PER_BAND];
} NqArm;

/* One for each thread. */
typedef struct {
  NqWordList west, east;
  NqJoin join;
} NqHalves;

/* A way to pick one image of each solution of some kind. */
typedef struct {
  /* Whether the frame holds any of those images. */
  gboolean (*has_frame)(const NqFrames *frames, guint north, guint south);
  void (*fill_north)(const NqFrames *frames, NqArm *north);
  void (*fill_south)(const NqFrames *frames, NqArm *south);
  /* Of the solutions that they stand for. */
  NqTotals (*count)(const NqFrames *frames, const NqArm *north, const NqArm *south,
                    NqHalves *halves);
} NqScheme;

/* For an even size, and for an odd one with a queen on the centre. */
extern const NqScheme NQ_BY_GREATEST_ARM;

/* For an odd size without one. */
extern const NqScheme NQ_BY_MIDDLE_QUEENS;

static inline guint nq_other_lines(const NqFrames *frames, guint set) {
  return set ^ nq_bits_below(frames->side);
}

static inline NqTotals nq_halves_join_and_empty(const NqFrames *frames, NqHalves *halves) {
  const NqTotals totals =
      nq_join_either_way(frames->kernel, &halves->join, &halves->west, &halves->east);
  halves->west.length = halves->east.length = 0;
  return totals;
}
