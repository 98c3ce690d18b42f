/* Where the squares of a board lie:
 *
 *   +---------------------+
 *   |       margin        |
 *   |   o---+---+---+     |   o is the origin
 *   |   |   |   |   |     |
 *   |   +---+---+---+     |
 *   |   |   |   |   |     |
 *   |   +---+---+---+     |
 *   |   <--->             |
 *   |   cell              |
 *   +---------------------+
 *   |       legend        |
 *   +---------------------+
 */
#pragma once

#include "draw/scene.h"

typedef struct {
  int size;
  NqPoint origin;
  double cell;
  double margin;     /* for the labels, on all four sides */
  double legend;     /* the height of the heat map's legend or of a diagram, below the margin */
  double text_scale; /* 1, or more for a reader who has asked for large text */
  double room_width; /* of the area that it was fitted into */
  NqRect view;       /* within the margins: the whole board, unless that has been enlarged */
} NqGeometry;

/* A rectangle of squares. */
typedef struct {
  NqSquare first;
  int rows, columns;
} NqSquareRange;

/* As large as fits, and centred. `legend` is as nq_marks_legend() gives it. With a `pixel` above 0,
 * all squares are the same whole number of pixels where that costs little room. */
NqGeometry nq_geometry_fit(NqRect area, int size, gboolean labels, double legend, double pixel);

/* With labels, which stay legible on a small board. */
NqGeometry nq_geometry_fit_legibly(NqRect area, int size, double legend, double pixel,
                                   double text_scale);

/* With labels in a margin of this width. */
NqGeometry nq_geometry_fit_with_margin(NqRect area, int size, double margin);

/* So many rows and columns from `first`. */
NqRect nq_geometry_rect(const NqGeometry *geometry, NqSquare first, int rows, int columns);
NqRect nq_geometry_board(const NqGeometry *geometry);
NqRect nq_geometry_row(const NqGeometry *geometry, int row);
NqRect nq_geometry_column(const NqGeometry *geometry, int column);
NqPoint nq_geometry_centre(const NqGeometry *geometry, NqSquare square);

/* FALSE off the board. */
gboolean nq_geometry_square_at(const NqGeometry *geometry, NqPoint point, NqSquare *square);

/* The squares that are in the view, wholly or in part. */
NqSquareRange nq_geometry_in_view(const NqGeometry *geometry);

static inline gboolean nq_square_range_has(NqSquareRange range, NqSquare square) {
  return square.row >= range.first.row && square.row < range.first.row + range.rows &&
         square.column >= range.first.column && square.column < range.first.column + range.columns;
}
