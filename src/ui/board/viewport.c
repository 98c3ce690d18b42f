#include "ui/board/viewport.h"

#include <math.h>

/* The side of a square, in the units of a widget. */
static const double SMALLEST_AIMED_CELL = 6, COMFORTABLE_CELL = 22, LARGEST_CELL = 72;

/* A square that is followed stays so many squares from the edge of the view. */
static const double SQUARES_AHEAD = 2;

/* Whole units keep the squares crisp. */
static double cell_of(NqViewport viewport, const NqGeometry *whole) {
  if (viewport.cell <= whole->cell)
    return whole->cell;
  return viewport.cell >= SMALLEST_AIMED_CELL ? ceil(viewport.cell) : viewport.cell;
}

static double squares_across(NqViewport viewport, const NqGeometry *whole) {
  return whole->view.width / cell_of(viewport, whole);
}

static NqViewport within_board(NqViewport viewport, const NqGeometry *whole) {
  if (whole->cell <= 0 || viewport.cell <= whole->cell)
    return NQ_WHOLE_BOARD;
  const double last = whole->size - squares_across(viewport, whole);
  viewport.corner = (NqPoint){CLAMP(viewport.corner.x, 0, last), CLAMP(viewport.corner.y, 0, last)};
  return viewport;
}

NqGeometry nq_viewport_geometry(NqViewport viewport, NqGeometry whole, double pixel) {
  viewport = within_board(viewport, &whole);
  NqGeometry geometry = whole;
  geometry.cell = cell_of(viewport, &whole);
  geometry.origin.x -= floor(viewport.corner.x * geometry.cell / pixel) * pixel;
  geometry.origin.y -= floor(viewport.corner.y * geometry.cell / pixel) * pixel;
  return geometry;
}

static NqViewport with_cell(NqViewport viewport, const NqGeometry *whole, double cell,
                            NqPoint anchor) {
  if (whole->cell <= 0)
    return NQ_WHOLE_BOARD;
  NqViewport next = within_board(viewport, whole);
  next.cell = MIN(cell, LARGEST_CELL);
  const double change = 1 / cell_of(viewport, whole) - 1 / cell_of(next, whole);
  next.corner.x += (anchor.x - whole->view.x) * change;
  next.corner.y += (anchor.y - whole->view.y) * change;
  return within_board(next, whole);
}

NqViewport nq_viewport_zoomed(NqViewport viewport, const NqGeometry *whole, double factor,
                              NqPoint anchor) {
  /* As many steps out as were taken in must come back to the whole, whatever their rounding. */
  const double nearly_whole = 1.001 * whole->cell;
  const double cell = MAX(viewport.cell, whole->cell) * factor;
  return with_cell(viewport, whole, factor < 1 && cell < nearly_whole ? 0 : cell, anchor);
}

NqViewport nq_viewport_panned(NqViewport viewport, const NqGeometry *whole, NqPoint shift) {
  viewport = within_board(viewport, whole);
  if (viewport.cell == 0)
    return viewport;
  viewport.corner.x -= shift.x / cell_of(viewport, whole);
  viewport.corner.y -= shift.y / cell_of(viewport, whole);
  return within_board(viewport, whole);
}

/* Along one axis. A line that is far off comes to the middle, and a near one just into view. */
static double corner_showing(double corner, double across, int line) {
  const double ahead = MIN(SQUARES_AHEAD, (across - 1) / 2);
  if (line + 1 < corner - ahead || line > corner + across + ahead)
    return line + 0.5 - across / 2;
  return CLAMP(corner, line + 1 + ahead - across, line - ahead);
}

NqViewport nq_viewport_showing(NqViewport viewport, const NqGeometry *whole, NqSquare square) {
  if (whole->cell <= 0)
    return NQ_WHOLE_BOARD;
  viewport = within_board(viewport, whole);
  if (cell_of(viewport, whole) < SMALLEST_AIMED_CELL) {
    const NqGeometry now = nq_viewport_geometry(viewport, *whole, 1);
    viewport = with_cell(viewport, whole, COMFORTABLE_CELL, nq_geometry_centre(&now, square));
  }
  const double across = squares_across(viewport, whole);
  viewport.corner = (NqPoint){corner_showing(viewport.corner.x, across, square.column),
                              corner_showing(viewport.corner.y, across, square.row)};
  return within_board(viewport, whole);
}

gboolean nq_geometry_can_be_aimed_at(const NqGeometry *geometry) {
  return geometry->size <= NQ_MAX_SIZE || geometry->cell >= SMALLEST_AIMED_CELL;
}
