/* Turns the placement table into words, for each of the four corners of the big board. */
#pragma once

#include "solver/count/placements.h"
#include "solver/count/words.h"

typedef enum { NQ_NORTH_WEST, NQ_NORTH_EAST, NQ_SOUTH_WEST, NQ_SOUTH_EAST, NQ_CORNERS } NqCorner;

enum { NQ_BYTES_PER_ENTRY = sizeof(guint32), NQ_BYTE_VALUES = 256 };

typedef struct {
  const NqPlacements *placements;
  int size;
  int diagonals;                     /* how many the join compares */
  guint64 main_falling, main_rising; /* the bits of the two long diagonals */
  /* An entry's word is the union of those of its bytes. */
  guint64 word_of[NQ_CORNERS][NQ_BYTES_PER_ENTRY][NQ_BYTE_VALUES];
} NqCorners;

void nq_corners_init(NqCorners *corners, const NqPlacements *placements, int size);

/* The placements on `rows` that use none of the diagonals in `avoid`. */
void nq_corners_fill(const NqCorners *corners, NqCorner corner, guint rows, guint64 avoid,
                     NqQuadrant *quadrant);

/* For an odd size without a queen on the centre. Symmetry lets the middle column's queen stand in
 * the north, and the middle row's in the east and nearer to the centre. So the first joins the
 * north-east quadrant on one of its `rows`, and the second the south-east on one more column. */
void nq_corners_fill_north_with_middle(const NqCorners *corners, guint rows, NqQuadrant *quadrant);
void nq_corners_fill_south_with_middle(const NqCorners *corners, guint rows, NqQuadrant *quadrant);
