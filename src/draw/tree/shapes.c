#include "draw/tree/shapes.h"

/* In ems. */
static const double CURRENT_RING_WIDTH = 0.13;

/* In radii. A reach is measured from the node's centre. */
static const double DIAMOND_REACH = 1.2;
static const double TRIANGLE_REACH = 1.15;
static const double SQUARE_REACH = 0.88;
static const double CROSS_REACH = 0.55;
static const double CROSS_WIDTH = 0.26;
static const double EDGE_WIDTH = 0.1;
static const double FRUITFUL_EDGE_WIDTH = 0.2;

/* A theme's own green would be lost on a dark window. */
static const NqColor FRUITFUL_EDGE = 0x26a269ff;

static const double BARREN_SHADE = 0.25;
static const double PRUNED_OPACITY = 0.7;

static void add_diamond(NqCanvas *canvas, NqPoint at, double reach) {
  const NqPoint corners[] = {
      {at.x, at.y - reach}, {at.x + reach, at.y}, {at.x, at.y + reach}, {at.x - reach, at.y}};
  nq_canvas_polygon(canvas, corners, G_N_ELEMENTS(corners));
}

/* Its base is as low as a square's, which leaves room for the label. */
static void add_triangle(NqCanvas *canvas, NqPoint at, double radius) {
  const double reach = TRIANGLE_REACH * radius;
  const double base = at.y + SQUARE_REACH * radius;
  const NqPoint corners[] = {{at.x, base - 2 * reach}, {at.x + reach, base}, {at.x - reach, base}};
  nq_canvas_polygon(canvas, corners, G_N_ELEMENTS(corners));
}

void nq_paint_node_shape(const NqTreePainter *painter, NqPoint at, double radius,
                         NqNodeState state) {
  NqCanvas *canvas = painter->canvas;
  const NqTheme *theme = nq_theme(painter->style->theme);
  NqPaint paint = {.fill = theme->halo, .stroke = theme->halo, .width = EDGE_WIDTH * radius};
  switch (state) {
  case NQ_NODE_OPEN:
    nq_canvas_circle(canvas, at, radius);
    paint.fill = theme->pinned;
    break;
  case NQ_NODE_FRUITFUL: /* a solution's shape, hollow */
    add_diamond(canvas, at, DIAMOND_REACH * radius);
    paint.stroke = theme->saves_ink ? theme->good : FRUITFUL_EDGE;
    paint.width = FRUITFUL_EDGE_WIDTH * radius;
    break;
  case NQ_NODE_BARREN:
    nq_canvas_circle(canvas, at, radius);
    paint.fill = nq_color_mix(theme->halo, theme->note, BARREN_SHADE);
    paint.stroke = theme->note;
    break;
  case NQ_NODE_DEAD_END:
    nq_canvas_rect(canvas, nq_rect_around(at, SQUARE_REACH * radius));
    paint.fill = theme->conflict;
    break;
  case NQ_NODE_SOLUTION:
    add_diamond(canvas, at, DIAMOND_REACH * radius);
    paint.fill = theme->good;
    break;
  case NQ_NODE_WRONG_BOARD:
    add_triangle(canvas, at, radius);
    paint.fill = theme->conflict;
    break;
  default:
    nq_canvas_cross(canvas, at, CROSS_REACH * radius);
    paint = (NqPaint){.stroke = nq_color_fade(painter->style->label_color, PRUNED_OPACITY),
                      .width = CROSS_WIDTH * radius};
    break;
  }
  nq_canvas_paint(canvas, paint);
}

void nq_paint_current_ring(const NqTreePainter *painter, NqPoint at, double radius) {
  if (painter->tree->options.boards)
    nq_canvas_rect(painter->canvas, nq_rect_around(at, radius));
  else
    nq_canvas_circle(painter->canvas, at, radius);
  nq_canvas_stroke(painter->canvas, painter->style->label_color,
                   CURRENT_RING_WIDTH * painter->layout.em);
}
