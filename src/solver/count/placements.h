/* The table behind the quadrant method: every peaceful placement on a small square board. Rows and
 * columns count outwards from the centre of the big board, so one table serves all four quadrants.
 *
 * An entry keeps only the diagonals that reach another quadrant. With `side` rows, bit
 * side − 1 + column − row is a diagonal that points at the centre, and bit 2 × side − 1 + row +
 * column one of the side − 1 innermost that run across.
 *
 * On request, the two highest bits say how many of the queens in the outermost row and column stand
 * near the corner: on one of the last `corner_width` squares of that line. A queen in the corner
 * itself counts twice. */
#pragma once

#include "base/bits.h"
#include "base/watch.h"

enum { NQ_MAX_SIDE = 11, NQ_MAX_SIDE_WITH_CORNERS = 10, NQ_ENTRY_NEAR_CORNER_BIT = 30 };

static inline int nq_radial_bits(int side) {
  return 2 * side - 1;
}

static inline int nq_across_bits(int side) {
  return side - 1;
}

/* The placements on one set of rows, in a bucket for each set of as many columns. */
typedef struct {
  guint32 *entries;
  guint32 *start; /* of each bucket, and then the end */
} NqRowSet;

typedef struct {
  int side, corner_width;
  NqRowSet by_rows[1 << NQ_MAX_SIDE];
  /* The sets of k members in rising order are sets[first_set[k]] up to sets[first_set[k + 1]]. */
  guint16 sets[1 << NQ_MAX_SIDE];
  int first_set[NQ_MAX_SIDE + 3]; /* k runs to side + 1, which has no sets */
  guint16 rank[1 << NQ_MAX_SIDE]; /* a set's place among those of its size */
} NqPlacements;

static inline int nq_sets_of_size(const NqPlacements *placements, int members) {
  return placements->first_set[members + 1] - placements->first_set[members];
}

static inline guint nq_set_at(const NqPlacements *placements, int members, int rank) {
  return placements->sets[placements->first_set[members] + rank];
}

/* NULL if the watch stops it. */
NqPlacements *nq_placements_new(int side, int corner_width, int threads, NqWatch *watch);
void nq_placements_free(NqPlacements *placements);

/* Of two or more queens whose columns are their rows, this holds for just one of each placement and
 * its transpose. `index` is the placement's among the entries of those rows. */
gboolean nq_placement_stands_for_transpose(const NqPlacements *placements, guint rows,
                                           guint32 index);

static inline guint32 nq_placements_on(const NqPlacements *placements, guint rows) {
  return placements->by_rows[rows].start[nq_sets_of_size(placements, nq_count_bits(rows))];
}
