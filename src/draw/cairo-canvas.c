#include "backends.h"
#include "lettering.h"
#include "pieces.h"

typedef struct {
  NqCanvas parent;
  cairo_t *cr;
  PangoLayout *layout;
} CairoCanvas;

static void set_color(cairo_t *cr, NqColor color) {
  cairo_set_source_rgba(cr, nq_color_channel(color, 0), nq_color_channel(color, 1),
                        nq_color_channel(color, 2), nq_color_channel(color, 3));
}

static void draw_path(NqCanvas *canvas, const NqSegment *segments, guint count, NqPaint paint) {
  cairo_t *cr = ((CairoCanvas *)canvas)->cr;
  for (guint i = 0; i < count; i++) {
    const NqPoint *p = segments[i].points;
    if (segments[i].verb == NQ_MOVE)
      cairo_move_to(cr, p[0].x, p[0].y);
    else if (segments[i].verb == NQ_LINE)
      cairo_line_to(cr, p[0].x, p[0].y);
    else if (segments[i].verb == NQ_CURVE)
      cairo_curve_to(cr, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
    else
      cairo_close_path(cr);
  }
  if (paint.fill) {
    set_color(cr, paint.fill);
    cairo_set_fill_rule(cr, paint.even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
    cairo_fill_preserve(cr);
  }
  if (paint.stroke) {
    set_color(cr, paint.stroke);
    cairo_set_line_width(cr, paint.width);
    cairo_stroke_preserve(cr);
  }
  cairo_new_path(cr);
}

static void draw_text(NqCanvas *canvas, const char *text, NqFont font) {
  CairoCanvas *self = (CairoCanvas *)canvas;
  if (font.size <= canvas->pixel)
    return;
  self->layout = self->layout ? self->layout : nq_layout_new();
  nq_layout_set(self->layout, text, font.bold);
  cairo_save(self->cr);
  set_color(self->cr, font.color);
  nq_layout_place(self->layout, self->cr, font);
  pango_cairo_show_layout(self->cr, self->layout);
  cairo_restore(self->cr);
  cairo_new_path(self->cr);
}

static void destroy(NqCanvas *canvas) {
  g_clear_object(&((CairoCanvas *)canvas)->layout);
}

NqCanvas *nq_cairo_canvas_new(cairo_t *cr, double pixel) {
  CairoCanvas *self = g_new(CairoCanvas, 1);
  *self = (CairoCanvas){{draw_path, draw_text, nq_trace_queen, destroy, pixel}, cr};
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  return &self->parent;
}
