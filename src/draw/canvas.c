#include "canvas.h"

#include <math.h>

NqColor nq_color_fade(NqColor color, double opacity) {
  return (color & ~0xffU) | (NqColor)lround((color & 0xff) * CLAMP(opacity, 0, 1));
}

NqColor nq_color_mix(NqColor from, NqColor to, double share) {
  NqColor mixed = 0;
  for (int i = 0; i < 4; i++)
    mixed = mixed << 8 | (NqColor)lround(255 * (nq_color_channel(from, i) * (1 - share) +
                                                nq_color_channel(to, i) * share));
  return mixed;
}

void nq_canvas_free(NqCanvas *canvas) {
  canvas->destroy(canvas);
  g_clear_pointer(&canvas->pending, g_array_unref);
  g_free(canvas);
}

double nq_canvas_snap(const NqCanvas *canvas, double coordinate) {
  return canvas->pixel > 0 ? round(coordinate / canvas->pixel) * canvas->pixel : coordinate;
}

void nq_canvas_add(NqCanvas *canvas, NqSegment segment) {
  if (!canvas->pending)
    canvas->pending = g_array_new(FALSE, FALSE, sizeof(NqSegment));
  g_array_append_val(canvas->pending, segment);
}

void nq_canvas_line(NqCanvas *canvas, NqPoint from, NqPoint to) {
  nq_canvas_add(canvas, (NqSegment){NQ_MOVE, {from}});
  nq_canvas_add(canvas, (NqSegment){NQ_LINE, {to}});
}

void nq_canvas_polygon(NqCanvas *canvas, const NqPoint *points, int count) {
  for (int i = 0; i < count; i++)
    nq_canvas_add(canvas, (NqSegment){i == 0 ? NQ_MOVE : NQ_LINE, {points[i]}});
  nq_canvas_add(canvas, (NqSegment){NQ_CLOSE});
}

void nq_canvas_rect(NqCanvas *canvas, NqRect rect) {
  const double left = nq_canvas_snap(canvas, rect.x);
  const double top = nq_canvas_snap(canvas, rect.y);
  const double right = nq_canvas_snap(canvas, rect.x + rect.width);
  const double bottom = nq_canvas_snap(canvas, rect.y + rect.height);
  nq_canvas_polygon(canvas, (NqPoint[]){{left, top}, {right, top}, {right, bottom}, {left, bottom}},
                    4);
}

void nq_canvas_circle(NqCanvas *canvas, NqPoint centre, double radius) {
  const double handle = 0.5523; /* makes a cubic curve a quarter circle */
  NqPoint spoke = {radius, 0};
  nq_canvas_add(canvas, (NqSegment){NQ_MOVE, {{centre.x + radius, centre.y}}});
  for (int quarter = 0; quarter < 4; quarter++) {
    const NqPoint next = {-spoke.y, spoke.x};
    nq_canvas_add(
        canvas,
        (NqSegment){NQ_CURVE,
                    {{centre.x + spoke.x + handle * next.x, centre.y + spoke.y + handle * next.y},
                     {centre.x + next.x + handle * spoke.x, centre.y + next.y + handle * spoke.y},
                     {centre.x + next.x, centre.y + next.y}}});
    spoke = next;
  }
  nq_canvas_add(canvas, (NqSegment){NQ_CLOSE});
}

void nq_canvas_cross(NqCanvas *canvas, NqPoint centre, double reach) {
  for (int side = -1; side <= 1; side += 2)
    nq_canvas_line(canvas, (NqPoint){centre.x - reach, centre.y - side * reach},
                   (NqPoint){centre.x + reach, centre.y + side * reach});
}

void nq_canvas_paint(NqCanvas *canvas, NqPaint paint) {
  if (!canvas->pending || canvas->pending->len == 0)
    return;
  if (paint.fill || paint.stroke)
    canvas->path(canvas, (const NqSegment *)canvas->pending->data, canvas->pending->len, paint);
  g_array_set_size(canvas->pending, 0);
}

void nq_append_decimal(GString *text, double number) {
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  gsize length = strlen(g_ascii_formatd(digits, sizeof digits, "%.3f", number));
  while (digits[length - 1] == '0')
    length--;
  g_string_append_len(text, digits, (gssize)length - (digits[length - 1] == '.'));
}
