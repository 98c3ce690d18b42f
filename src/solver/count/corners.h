/* Turns the placement table into words, for each of the four corners of the big board. */
#pragma once

#include "solver/count/placements.h"
#include "solver/count/words.h"

typedef enum { NQ_NORTH_WEST, NQ_NORTH_EAST, NQ_SOUTH_WEST, NQ_SOUTH_EAST, NQ_CORNERS } NqCorner;

enum { NQ_BYTES_PER_ENTRY = sizeof(guint32), NQ_BYTE_VALUES = 256 };

typedef struct {
  const NqPlacements *placements;
  int size;
  int diagonals;                     /* that the west and the east share */
  int diagonals_in_rings;            /* the first of them, which leave out the long ones */
  guint64 main_falling, main_rising; /* the bits of the two long diagonals */
  /* An entry's word is the union of those of its bytes. */
  guint64 word_of[NQ_CORNERS][NQ_BYTES_PER_ENTRY][NQ_BYTE_VALUES];
} NqCorners;

void nq_corners_init(NqCorners *corners, const NqPlacements *placements, int size);

/* The placements on `rows` that use none of the diagonals in `avoid`. */
void nq_corners_fill(const NqCorners *corners, NqCorner corner, guint rows, guint64 avoid,
                     NqQuadrant *quadrant);

/* The half is one of each placement and its transpose. So it is only for the bucket whose columns
 * are the rows, and they must be two or more. */
typedef enum { NQ_NONE_OF_BUCKET, NQ_HALF_OF_BUCKET, NQ_WHOLE_BUCKET } NqBucketShare;

/* The same with so much of each bucket. NULL stands for the whole of all. */
void nq_corners_fill_some(const NqCorners *corners, NqCorner corner, guint rows, guint64 avoid,
                          const NqBucketShare *shares, NqQuadrant *quadrant);

/* For an odd size without a queen on the centre. Symmetry lets the middle row's queen stand in the
 * east, and nearer to the centre than the middle column's. That one joins one east corner on one of
 * its `rows`, and the middle row's joins the other on one more column. */
void nq_corners_fill_with_middle_column(const NqCorners *corners, NqCorner corner, guint rows,
                                        NqQuadrant *quadrant);
void nq_corners_fill_with_middle_row(const NqCorners *corners, NqCorner corner, guint rows,
                                     NqQuadrant *quadrant);
