#include "draw/geometry.h"

#include <math.h>

/* As shares of the width, margins included. */
static const double MARGIN = 0.05;
static const double WIDEST_MARGIN = 0.09;
static const double WIDEST_MARGIN_FOR_LARGE_TEXT = 0.12;

/* In the units of a widget, or in points. */
static const double LEGIBLE_MARGIN = 22;

/* Smaller squares would lose too much of their size by rounding. */
enum { SMALLEST_ROUNDED_CELL_PIXELS = 12 };

static double side_in(NqRect area, double legend) {
  return MAX(0, MIN(area.width, area.height / (1 + legend)));
}

static NqGeometry fit(NqRect area, int size, double margin, double legend, double pixel) {
  const double side = side_in(area, legend);
  NqGeometry geometry = {
      .size = size,
      .margin = margin,
      .legend = legend * side,
      .text_scale = 1,
      .room_width = area.width,
  };
  geometry.cell = (side - 2 * geometry.margin) / size;
  if (pixel > 0 && geometry.cell >= SMALLEST_ROUNDED_CELL_PIXELS * pixel)
    geometry.cell = floor(geometry.cell / pixel) * pixel;

  const double spare_width = area.width - geometry.cell * size;
  const double spare_height = area.height - geometry.legend - geometry.cell * size;
  geometry.origin = (NqPoint){area.x + spare_width / 2, area.y + spare_height / 2};
  if (pixel > 0)
    geometry.origin = (NqPoint){round(geometry.origin.x / pixel) * pixel,
                                round(geometry.origin.y / pixel) * pixel};
  geometry.view = nq_geometry_board(&geometry);
  return geometry;
}

NqGeometry nq_geometry_fit(NqRect area, int size, gboolean labels, double legend, double pixel) {
  return fit(area, size, labels ? MARGIN * side_in(area, legend) : 0, legend, pixel);
}

NqGeometry nq_geometry_fit_legibly(NqRect area, int size, double legend, double pixel,
                                   double text_scale) {
  const double side = side_in(area, legend);
  const double usual = MAX(MARGIN * side, MIN(LEGIBLE_MARGIN, WIDEST_MARGIN * side));
  const double margin = MIN(usual * text_scale, WIDEST_MARGIN_FOR_LARGE_TEXT * side);
  NqGeometry geometry = fit(area, size, margin, legend, pixel);
  geometry.text_scale = text_scale;
  return geometry;
}

NqGeometry nq_geometry_fit_with_margin(NqRect area, int size, double margin) {
  return fit(area, size, margin, 0, 0);
}

NqRect nq_geometry_rect(const NqGeometry *geometry, NqSquare first, int rows, int columns) {
  const double cell = geometry->cell;
  return (NqRect){geometry->origin.x + first.column * cell, geometry->origin.y + first.row * cell,
                  columns * cell, rows * cell};
}

NqRect nq_geometry_board(const NqGeometry *geometry) {
  return nq_geometry_rect(geometry, (NqSquare){0, 0}, geometry->size, geometry->size);
}

NqRect nq_geometry_row(const NqGeometry *geometry, int row) {
  return nq_geometry_rect(geometry, (NqSquare){row, 0}, 1, geometry->size);
}

NqRect nq_geometry_column(const NqGeometry *geometry, int column) {
  return nq_geometry_rect(geometry, (NqSquare){0, column}, geometry->size, 1);
}

NqPoint nq_geometry_centre(const NqGeometry *geometry, NqSquare square) {
  const NqRect rect = nq_geometry_rect(geometry, square, 1, 1);
  return (NqPoint){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

gboolean nq_geometry_square_at(const NqGeometry *geometry, NqPoint point, NqSquare *square) {
  const NqRect view = geometry->view;
  if (point.x < view.x || point.x >= view.x + view.width || point.y < view.y ||
      point.y >= view.y + view.height)
    return FALSE;
  *square = (NqSquare){(int)floor((point.y - geometry->origin.y) / geometry->cell),
                       (int)floor((point.x - geometry->origin.x) / geometry->cell)};
  return nq_square_on_board(*square, geometry->size);
}

/* Of the squares along one axis, those that lie between the two offsets. */
static void find_span(const NqGeometry *geometry, double from, double to, int *first, int *count) {
  const double slack = 1e-6; /* keeps a square that only touches the edge out */
  *first = (int)CLAMP(floor(from / geometry->cell + slack), 0, geometry->size);
  *count = (int)CLAMP(ceil(to / geometry->cell - slack), *first, geometry->size) - *first;
}

NqSquareRange nq_geometry_in_view(const NqGeometry *geometry) {
  NqSquareRange range = {0};
  if (geometry->cell <= 0)
    return range;
  const double left = geometry->view.x - geometry->origin.x;
  const double top = geometry->view.y - geometry->origin.y;
  find_span(geometry, left, left + geometry->view.width, &range.first.column, &range.columns);
  find_span(geometry, top, top + geometry->view.height, &range.first.row, &range.rows);
  return range;
}
