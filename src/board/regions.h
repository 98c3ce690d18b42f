/* A board cut into as many regions as it has rows. Each region takes one queen. */
#pragma once

#include "board/board.h"

enum { NQ_MAX_REGION_SIZE = 12 };

/* All zeros is no regions. */
typedef struct {
  int size;
  guint8 of[NQ_MAX_REGION_SIZE][NQ_MAX_REGION_SIZE]; /* from 0; and 0 past the size */
} NqRegions;

static inline int nq_region_of(const NqRegions *regions, NqSquare square) {
  return regions->of[square.row][square.column];
}

/* The squares of a set of regions. */
NqSquares nq_regions_squares(const NqRegions *regions, guint32 set);

/* The set of the regions that hold one of the squares. */
guint32 nq_regions_touched(const NqRegions *regions, const NqSquares *squares);

/* Whether each number below the size has a square, and no other number has. */
gboolean nq_regions_are_complete(const NqRegions *regions);
