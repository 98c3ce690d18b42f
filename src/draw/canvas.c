#include "draw/canvas.h"

#include <math.h>

/* A cubic curve whose handles are this share of the radius long is a quarter circle. */
static const double CIRCLE_HANDLE = 0.5523;

void nq_canvas_free(NqCanvas *canvas) {
  canvas->destroy(canvas);
  g_clear_pointer(&canvas->pending, g_array_unref);
  g_free(canvas);
}

double nq_canvas_snap(const NqCanvas *canvas, double coordinate) {
  return canvas->pixel > 0 ? round(coordinate / canvas->pixel) * canvas->pixel : coordinate;
}

void nq_canvas_add(NqCanvas *canvas, const NqSegment *segments, guint count) {
  if (!canvas->pending)
    canvas->pending = g_array_new(FALSE, FALSE, sizeof(NqSegment));
  g_array_append_vals(canvas->pending, segments, count);
}

void nq_canvas_move_to(NqCanvas *canvas, NqPoint point) {
  nq_canvas_add(canvas, &(NqSegment){.kind = NQ_MOVE_TO, .points = {point}}, 1);
}

void nq_canvas_line_to(NqCanvas *canvas, NqPoint end) {
  nq_canvas_add(canvas, &(NqSegment){.kind = NQ_LINE_TO, .points = {end}}, 1);
}

void nq_canvas_curve_to(NqCanvas *canvas, NqPoint first_handle, NqPoint second_handle,
                        NqPoint end) {
  nq_canvas_add(canvas,
                &(NqSegment){.kind = NQ_CURVE_TO, .points = {first_handle, second_handle, end}}, 1);
}

void nq_canvas_close(NqCanvas *canvas) {
  nq_canvas_add(canvas, &(NqSegment){.kind = NQ_CLOSE_PATH}, 1);
}

void nq_canvas_line(NqCanvas *canvas, NqPoint from, NqPoint to) {
  nq_canvas_move_to(canvas, from);
  nq_canvas_line_to(canvas, to);
}

void nq_canvas_polygon(NqCanvas *canvas, const NqPoint *points, int count) {
  nq_canvas_move_to(canvas, points[0]);
  for (int i = 1; i < count; i++)
    nq_canvas_line_to(canvas, points[i]);
  nq_canvas_close(canvas);
}

void nq_canvas_rect(NqCanvas *canvas, NqRect rect) {
  const double left = nq_canvas_snap(canvas, rect.x);
  const double top = nq_canvas_snap(canvas, rect.y);
  const double right = nq_canvas_snap(canvas, rect.x + rect.width);
  const double bottom = nq_canvas_snap(canvas, rect.y + rect.height);
  const NqPoint corners[] = {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
  nq_canvas_polygon(canvas, corners, G_N_ELEMENTS(corners));
}

/* Clockwise. Each quarter runs from one spoke to the next, and each handle is parallel to the
 * other spoke:
 *
 *   centre +-------o spoke
 *          |       |
 *          |       * first handle
 *     next o---*
 *              second handle
 */
void nq_canvas_circle(NqCanvas *canvas, NqPoint centre, double radius) {
  /* A board can have a thousand circles, so the curves are added in one go. */
  NqSegment quarters[4];
  NqPoint spoke = {radius, 0};
  for (gsize i = 0; i < G_N_ELEMENTS(quarters); i++) {
    const NqPoint next = {-spoke.y, spoke.x};
    const NqPoint start = {centre.x + spoke.x, centre.y + spoke.y};
    const NqPoint end = {centre.x + next.x, centre.y + next.y};
    const NqPoint first = {start.x + CIRCLE_HANDLE * next.x, start.y + CIRCLE_HANDLE * next.y};
    const NqPoint second = {end.x + CIRCLE_HANDLE * spoke.x, end.y + CIRCLE_HANDLE * spoke.y};
    quarters[i] = (NqSegment){.kind = NQ_CURVE_TO, .points = {first, second, end}};
    spoke = next;
  }
  nq_canvas_move_to(canvas, (NqPoint){centre.x + radius, centre.y});
  nq_canvas_add(canvas, quarters, G_N_ELEMENTS(quarters));
  nq_canvas_close(canvas);
}

void nq_canvas_cross(NqCanvas *canvas, NqPoint centre, double reach) {
  const double left = centre.x - reach;
  const double right = centre.x + reach;
  const double top = centre.y - reach;
  const double bottom = centre.y + reach;
  nq_canvas_line(canvas, (NqPoint){left, bottom}, (NqPoint){right, top});
  nq_canvas_line(canvas, (NqPoint){left, top}, (NqPoint){right, bottom});
}

void nq_canvas_paint(NqCanvas *canvas, NqPaint paint) {
  if (!canvas->pending || canvas->pending->len == 0)
    return;
  if (paint.fill || paint.stroke)
    canvas->path(canvas, (const NqSegment *)canvas->pending->data, canvas->pending->len, paint);
  g_array_set_size(canvas->pending, 0);
}

void nq_canvas_fill(NqCanvas *canvas, NqColor color) {
  nq_canvas_paint(canvas, (NqPaint){.fill = color});
}

void nq_canvas_stroke(NqCanvas *canvas, NqColor color, double width) {
  nq_canvas_paint(canvas, (NqPaint){.stroke = color, .width = width});
}

void nq_canvas_frame(NqCanvas *canvas, NqRect rect, double width, NqColor color) {
  const double band = MAX(nq_canvas_snap(canvas, width), canvas->pixel);
  const NqRect hole = {rect.x + band, rect.y + band, rect.width - 2 * band, rect.height - 2 * band};
  nq_canvas_rect(canvas, rect);
  nq_canvas_rect(canvas, hole);
  nq_canvas_paint(canvas, (NqPaint){.fill = color, .even_odd = TRUE});
}

void nq_canvas_text(NqCanvas *canvas, const char *text, NqPoint at, double align, double size,
                    NqColor color) {
  canvas->text(canvas, text, (NqTextStyle){.at = at, .size = size, .align = align, .color = color});
}

void nq_canvas_bold_text(NqCanvas *canvas, const char *text, NqPoint at, double align, double size,
                         NqColor color) {
  const NqTextStyle font = {.at = at, .size = size, .align = align, .color = color, .bold = TRUE};
  canvas->text(canvas, text, font);
}

void nq_canvas_centred_text(NqCanvas *canvas, const char *text, NqPoint centre, double size,
                            NqColor color) {
  nq_canvas_text(canvas, text, centre, NQ_ALIGN_CENTRE, size, color);
}

void nq_canvas_pill(NqCanvas *canvas, NqRect rect, NqColor color) {
  const double radius = rect.height / 2;
  nq_canvas_line(canvas, (NqPoint){rect.x + radius, rect.y + radius},
                 (NqPoint){rect.x + MAX(rect.width - radius, radius), rect.y + radius});
  nq_canvas_stroke(canvas, color, rect.height);
}
