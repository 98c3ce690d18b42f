/* What a person has drawn: a lit square has a tint and a frame, and an arrow is one polygon.
 *
 *                  |\
 *   from  ,--------' \
 *     o   |           > to
 *         `--------. /
 *                  |/
 */
#include "draw/parts/parts.h"

#include "draw/drawings.h"

#include <math.h>

/* As shares of a square. */
static const double TAIL_GAP = 0.3; /* leaves a queen there in view */
static const double TIP_GAP = 0.26; /* likewise, a number */
static const double SHAFT_REACH = 0.085;
static const double HEAD_REACH = 0.25;
static const double HEAD_LENGTH = 0.4;
static const double RIM_WIDTH = 0.03;
static const double FRAME_WIDTH = 0.09;

/* On a board with more squares in view, an arrow is as thick as on one with so many. */
enum { MOST_SQUARES_ACROSS = 24 };

static const double ARROW_OPACITY = 0.85;
static const double TINT_OPACITY = 0.55;

void nq_paint_drawn_squares(const NqPainter *painter) {
  const NqTheme *theme = nq_painter_theme(painter);
  for (guint i = 0; i < nq_drawing_length(painter->marks->drawing); i++) {
    const NqArrow arrow = nq_drawing_at(painter->marks->drawing, i);
    if (!nq_arrow_is_a_square(arrow))
      continue;
    const NqRect square = nq_geometry_rect(&painter->geometry, arrow.from, 1, 1);
    nq_canvas_rect(painter->canvas, square);
    nq_canvas_fill(painter->canvas, nq_color_fade(theme->marker, TINT_OPACITY));
    nq_canvas_frame(painter->canvas, square, FRAME_WIDTH * square.width, theme->pen);
  }
}

static void paint_arrow(const NqPainter *painter, NqArrow arrow) {
  const NqGeometry *geometry = &painter->geometry;
  const NqPoint from = nq_geometry_centre(geometry, arrow.from);
  const NqPoint to = nq_geometry_centre(geometry, arrow.to);
  const double length = hypot(to.x - from.x, to.y - from.y);
  const NqPoint way = {(to.x - from.x) / length, (to.y - from.y) / length};
  const double unit = MIN(MAX(geometry->cell, geometry->view.width / MOST_SQUARES_ACROSS), length);
  const double tip = length - TIP_GAP * geometry->cell;
  const double neck = tip - HEAD_LENGTH * unit;
  const double tail = TAIL_GAP * geometry->cell;
  /* Along the arrow, and across it. */
  const NqPoint outline[] = {
      {tail, SHAFT_REACH * unit}, {neck, SHAFT_REACH * unit},  {neck, HEAD_REACH * unit},  {tip, 0},
      {neck, -HEAD_REACH * unit}, {neck, -SHAFT_REACH * unit}, {tail, -SHAFT_REACH * unit}};
  NqPoint corners[G_N_ELEMENTS(outline)];
  for (gsize i = 0; i < G_N_ELEMENTS(outline); i++)
    corners[i] = (NqPoint){from.x + outline[i].x * way.x - outline[i].y * way.y,
                           from.y + outline[i].x * way.y + outline[i].y * way.x};
  const NqTheme *theme = nq_painter_theme(painter);
  nq_canvas_polygon(painter->canvas, corners, G_N_ELEMENTS(corners));
  nq_canvas_paint(painter->canvas, (NqPaint){.fill = nq_color_fade(theme->pen, ARROW_OPACITY),
                                             .stroke = theme->halo,
                                             .width = RIM_WIDTH * unit});
}

void nq_paint_drawn_arrows(const NqPainter *painter) {
  for (guint i = 0; i < nq_drawing_length(painter->marks->drawing); i++) {
    const NqArrow arrow = nq_drawing_at(painter->marks->drawing, i);
    if (!nq_arrow_is_a_square(arrow) && painter->geometry.cell > 0)
      paint_arrow(painter, arrow);
  }
}
