#include "pieces.h"

/* Below these sizes, in pixels or else in canvas units, her points would blur together. */
static const double SMALLEST_QUEEN_IN_PIXELS = 9;
static const double SMALLEST_QUEEN_IN_UNITS = 4.5;

/* The left half of her outline on a square of 100, from the top of the crown down to the middle of
 * the foot. Each curve has two handles and an end. */
static const NqPoint CROWN_TIP = {50, 19};
static const NqPoint OUTLINE[][3] = {
    {{48.5, 31}, {46, 42}, {42.5, 49}},   {{38.5, 43}, {35, 34}, {32, 24.5}},
    {{32.5, 35}, {32.5, 45}, {31, 52.5}}, {{25.5, 48.5}, {20.5, 42.5}, {16, 35.5}},
    {{20, 48}, {26, 58}, {30.5, 67}},     {{27.5, 68}, {27.5, 72.5}, {31, 73.5}},
    {{30, 76}, {27.5, 78}, {25, 79.5}},   {{21.5, 81.5}, {21.5, 87}, {26, 87}},
    {{34, 87}, {42, 87}, {50, 87}},
};
static const NqPoint PEARLS[] = {{15.5, 33}, {31.5, 21.5}, {50, 16.5}, {68.5, 21.5}, {84.5, 33}};
static const NqPoint BANDS[][4] = {{{33, 66.5}, {43, 63.8}, {57, 63.8}, {67, 66.5}},
                                   {{33.5, 74.5}, {43, 72.4}, {57, 72.4}, {66.5, 74.5}}};

typedef struct {
  NqPoint corner;
  double scale;
} Frame;

static NqPoint place(Frame frame, NqPoint point, gboolean mirrored) {
  return (NqPoint){frame.corner.x + (mirrored ? 100 - point.x : point.x) * frame.scale,
                   frame.corner.y + point.y * frame.scale};
}

/* Clockwise like the pearls, so that where they overlap the fill has no hole. */
static void add_silhouette(NqCanvas *canvas, Frame frame) {
  const int curves = G_N_ELEMENTS(OUTLINE);
  nq_canvas_add(canvas, (NqSegment){NQ_MOVE, {place(frame, CROWN_TIP, FALSE)}});
  for (int i = 0; i < curves; i++)
    nq_canvas_add(canvas,
                  (NqSegment){NQ_CURVE,
                              {place(frame, OUTLINE[i][0], TRUE), place(frame, OUTLINE[i][1], TRUE),
                               place(frame, OUTLINE[i][2], TRUE)}});
  for (int i = curves - 1; i >= 0; i--)
    nq_canvas_add(
        canvas, (NqSegment){NQ_CURVE,
                            {place(frame, OUTLINE[i][1], FALSE), place(frame, OUTLINE[i][0], FALSE),
                             place(frame, i > 0 ? OUTLINE[i - 1][2] : CROWN_TIP, FALSE)}});
  nq_canvas_add(canvas, (NqSegment){NQ_CLOSE});
  for (gsize i = 0; i < G_N_ELEMENTS(PEARLS); i++)
    nq_canvas_circle(canvas, place(frame, PEARLS[i], FALSE), 5 * frame.scale);
}

void nq_trace_queen(NqCanvas *canvas, NqPoint corner, double size, NqColor body, NqColor edge) {
  const Frame frame = {corner, size / 100};
  if (edge) {
    add_silhouette(canvas, frame);
    nq_canvas_paint(canvas, (NqPaint){.stroke = edge, .width = 4 * frame.scale});
  }
  add_silhouette(canvas, frame);
  nq_canvas_paint(canvas, (NqPaint){.fill = body});
  for (gsize i = 0; i < G_N_ELEMENTS(BANDS); i++) {
    nq_canvas_add(canvas, (NqSegment){NQ_MOVE, {place(frame, BANDS[i][0], FALSE)}});
    nq_canvas_add(canvas,
                  (NqSegment){NQ_CURVE,
                              {place(frame, BANDS[i][1], FALSE), place(frame, BANDS[i][2], FALSE),
                               place(frame, BANDS[i][3], FALSE)}});
  }
  nq_canvas_paint(canvas, (NqPaint){.stroke = edge, .width = 1.8 * frame.scale});
}

gboolean nq_queen_is_new(GArray *known, NqColor body, NqColor edge, guint *id) {
  const guint64 colors = (guint64)body << 32 | edge;
  for (*id = 0; *id < known->len; ++*id)
    if (g_array_index(known, guint64, *id) == colors)
      return FALSE;
  g_array_append_val(known, colors);
  return TRUE;
}

void nq_paint_queen(NqCanvas *canvas, NqPoint centre, double cell, NqColor body, NqColor edge) {
  const double smallest =
      canvas->pixel > 0 ? SMALLEST_QUEEN_IN_PIXELS * canvas->pixel : SMALLEST_QUEEN_IN_UNITS;
  if (cell < smallest) {
    nq_canvas_circle(canvas, centre, MAX(0.48 * cell, MIN(0.9 * cell, smallest / 3.6)));
    nq_canvas_paint(canvas, (NqPaint){.fill = body});
  } else {
    /* A halo thinner than a pixel only muddies her. */
    canvas->queen(canvas, (NqPoint){centre.x - cell / 2, centre.y - cell / 2}, cell, body,
                  cell < 2.5 * smallest ? 0 : edge);
  }
}

void nq_paint_badge(NqCanvas *canvas, NqPoint centre, double cell, NqBadge badge,
                    const NqTheme *theme) {
  const double r = 0.15 * cell;
  const NqPoint at = {centre.x + (badge == NQ_BADGE_PIN ? -0.32 : 0.32) * cell,
                      centre.y + 0.32 * cell};
  const NqColor color = badge == NQ_BADGE_PIN        ? theme->pinned
                        : badge == NQ_BADGE_CONFLICT ? theme->conflict
                                                     : theme->note;
  nq_canvas_circle(canvas, at, r);
  nq_canvas_paint(canvas, (NqPaint){color, theme->halo, 0.16 * r});
  if (badge == NQ_BADGE_PIN) {
    nq_canvas_circle(canvas, (NqPoint){at.x + 0.2 * r, at.y - 0.2 * r}, 0.28 * r);
    nq_canvas_line(canvas, at, (NqPoint){at.x - 0.46 * r, at.y + 0.46 * r});
  } else if (badge == NQ_BADGE_CONFLICT) {
    nq_canvas_line(canvas, (NqPoint){at.x, at.y - 0.5 * r}, (NqPoint){at.x, at.y + 0.1 * r});
    nq_canvas_line(canvas, (NqPoint){at.x, at.y + 0.5 * r}, (NqPoint){at.x, at.y + 0.52 * r});
  } else {
    for (int side = -1; side <= 1; side++)
      nq_canvas_line(canvas, (NqPoint){at.x, at.y - 0.5 * r},
                     (NqPoint){at.x + side * 0.4 * r, at.y + (side ? -0.08 : 0.5) * r});
  }
  nq_canvas_paint(canvas,
                  (NqPaint){theme->halo, theme->halo, (badge == NQ_BADGE_PIN ? 0.15 : 0.24) * r});
}
