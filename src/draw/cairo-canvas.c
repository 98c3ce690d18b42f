#include "backends.h"
#include "lettering.h"
#include "pieces.h"

#include <math.h>

/* The queen, drawn once and then stamped: as pixels, or as a form that a PDF stores once. */
typedef struct {
  double size;
  NqColor body, edge;
  cairo_surface_t *surface;
} Stamp;

enum { STAMPS = 4, LARGEST_STAMP_PIXELS = 400 };
static const double FORM_SIZE = 100;

typedef struct {
  NqCanvas parent;
  cairo_t *cr;
  PangoLayout *layout;
  Stamp stamps[STAMPS];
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

static cairo_surface_t *make_stamp(Stamp stamp, gboolean pixels) {
  const int side = (int)ceil(stamp.size);
  cairo_surface_t *surface =
      pixels ? cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side)
             : cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA,
                                              &(cairo_rectangle_t){0, 0, side, side});
  cairo_t *cr = cairo_create(surface);
  NqCanvas *canvas = nq_cairo_canvas_new(cr, 0);
  nq_trace_queen(canvas, (NqPoint){0, 0}, stamp.size, stamp.body, stamp.edge);
  nq_canvas_free(canvas);
  cairo_destroy(cr);
  return surface;
}

static void draw_queen(NqCanvas *canvas, NqPoint corner, double size, NqColor body, NqColor edge) {
  CairoCanvas *self = (CairoCanvas *)canvas;
  const gboolean pixels = canvas->pixel > 0;
  const Stamp wanted = {pixels ? size / canvas->pixel : FORM_SIZE, body, edge};
  Stamp *stamp = self->stamps;
  while (stamp < self->stamps + STAMPS && stamp->surface &&
         (stamp->size != wanted.size || stamp->body != body || stamp->edge != edge))
    stamp++;
  if (stamp == self->stamps + STAMPS || wanted.size > LARGEST_STAMP_PIXELS) {
    nq_trace_queen(canvas, corner, size, body, edge);
    return;
  }
  if (!stamp->surface)
    *stamp = (Stamp){wanted.size, body, edge, make_stamp(wanted, pixels)};
  cairo_save(self->cr);
  cairo_translate(self->cr, nq_canvas_snap(canvas, corner.x), nq_canvas_snap(canvas, corner.y));
  cairo_scale(self->cr, size / wanted.size, size / wanted.size);
  cairo_set_source_surface(self->cr, stamp->surface, 0, 0);
  cairo_rectangle(self->cr, 0, 0, ceil(wanted.size), ceil(wanted.size));
  cairo_fill(self->cr);
  cairo_restore(self->cr);
}

static void destroy(NqCanvas *canvas) {
  for (int i = 0; i < STAMPS; i++)
    g_clear_pointer(&((CairoCanvas *)canvas)->stamps[i].surface, cairo_surface_destroy);
  g_clear_object(&((CairoCanvas *)canvas)->layout);
}

NqCanvas *nq_cairo_canvas_new(cairo_t *cr, double pixel) {
  CairoCanvas *self = g_new(CairoCanvas, 1);
  *self = (CairoCanvas){{draw_path, draw_text, draw_queen, destroy, pixel}, cr};
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  return &self->parent;
}
