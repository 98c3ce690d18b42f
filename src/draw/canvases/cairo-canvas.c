#include "draw/canvases.h"
#include "draw/parts/queen-shape.h"
#include "draw/text-layout.h"

#include <math.h>

/* The queen, drawn once and then stamped: as pixels, or as a form that a PDF stores once. */
typedef struct {
  double size;
  NqColor body, edge;
  cairo_surface_t *surface;
} Stamp;

/* A queen for whom there is no stamp left, or who is larger, is traced each time. */
enum { STAMPS = 4, LARGEST_STAMP_PIXELS = 400 };
static const double FORM_SIZE = 100;

typedef struct {
  NqCanvas parent;
  cairo_t *cr;
  PangoLayout *layout;
  Stamp stamps[STAMPS];
} CairoCanvas;

static void set_color(cairo_t *cr, NqColor color) {
  cairo_set_source_rgba(
      cr, nq_color_channel(color, NQ_CHANNEL_RED), nq_color_channel(color, NQ_CHANNEL_GREEN),
      nq_color_channel(color, NQ_CHANNEL_BLUE), nq_color_channel(color, NQ_CHANNEL_ALPHA));
}

static void add_segment(cairo_t *cr, const NqSegment *segment) {
  const NqPoint *points = segment->points;
  switch (segment->kind) {
  case NQ_MOVE_TO:
    cairo_move_to(cr, points[0].x, points[0].y);
    break;
  case NQ_LINE_TO:
    cairo_line_to(cr, points[0].x, points[0].y);
    break;
  case NQ_CURVE_TO:
    cairo_curve_to(cr, points[0].x, points[0].y, points[1].x, points[1].y, points[2].x,
                   points[2].y);
    break;
  case NQ_CLOSE_PATH:
    cairo_close_path(cr);
    break;
  }
}

static void draw_path(NqCanvas *canvas, const NqSegment *segments, guint count, NqPaint paint) {
  cairo_t *cr = ((CairoCanvas *)canvas)->cr;
  for (guint i = 0; i < count; i++)
    add_segment(cr, &segments[i]);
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

static void draw_text(NqCanvas *canvas, const char *text, NqTextStyle font) {
  CairoCanvas *self = (CairoCanvas *)canvas;
  if (font.size <= canvas->pixel)
    return;
  if (!self->layout)
    self->layout = nq_layout_new();
  nq_layout_set(self->layout, text, font);
  cairo_save(self->cr);
  set_color(self->cr, font.color);
  nq_layout_place(self->layout, self->cr, font);
  pango_cairo_show_layout(self->cr, self->layout);
  cairo_restore(self->cr);
  cairo_new_path(self->cr);
}

static cairo_surface_t *new_stamp_surface(double size, gboolean in_pixels) {
  const int side = (int)ceil(size);
  if (in_pixels)
    return cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
  const cairo_rectangle_t extents = {0, 0, side, side};
  return cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extents);
}

static Stamp make_stamp(double size, NqColor body, NqColor edge, gboolean in_pixels) {
  cairo_surface_t *surface = new_stamp_surface(size, in_pixels);
  cairo_t *cr = cairo_create(surface);
  NqCanvas *canvas = nq_cairo_canvas_new(cr, 0);
  nq_trace_queen(canvas, (NqPoint){0, 0}, size, body, edge);
  nq_canvas_free(canvas);
  cairo_destroy(cr);
  return (Stamp){.size = size, .body = body, .edge = edge, .surface = surface};
}

/* Makes the stamp if it is new. NULL if she is to be traced instead. */
static const Stamp *stamp_for(CairoCanvas *self, double queen_size, NqColor body, NqColor edge) {
  const gboolean in_pixels = self->parent.pixel > 0;
  const double size = in_pixels ? queen_size / self->parent.pixel : FORM_SIZE;
  if (size > LARGEST_STAMP_PIXELS)
    return NULL;
  for (int i = 0; i < STAMPS; i++) {
    Stamp *stamp = &self->stamps[i];
    if (!stamp->surface)
      *stamp = make_stamp(size, body, edge, in_pixels);
    if (stamp->size == size && stamp->body == body && stamp->edge == edge)
      return stamp;
  }
  return NULL;
}

static void draw_queen(NqCanvas *canvas, NqPoint corner, double size, NqColor body, NqColor edge) {
  CairoCanvas *self = (CairoCanvas *)canvas;
  const Stamp *stamp = stamp_for(self, size, body, edge);
  if (!stamp) {
    nq_trace_queen(canvas, corner, size, body, edge);
    return;
  }
  cairo_save(self->cr);
  cairo_translate(self->cr, nq_canvas_snap(canvas, corner.x), nq_canvas_snap(canvas, corner.y));
  cairo_scale(self->cr, size / stamp->size, size / stamp->size);
  cairo_set_source_surface(self->cr, stamp->surface, 0, 0);
  cairo_rectangle(self->cr, 0, 0, ceil(stamp->size), ceil(stamp->size));
  cairo_fill(self->cr);
  cairo_restore(self->cr);
}

static void draw_stencil(NqCanvas *canvas, NqStencil stencil, NqColor color) {
  static const cairo_user_data_key_t OPACITIES;
  cairo_t *cr = ((CairoCanvas *)canvas)->cr;
  cairo_surface_t *mask = cairo_image_surface_create_for_data(
      stencil.opacities, CAIRO_FORMAT_A8, stencil.width, stencil.height, stencil.width);
  cairo_surface_set_user_data(mask, &OPACITIES, stencil.opacities, g_free);
  cairo_save(cr);
  cairo_translate(cr, stencil.corner.x, stencil.corner.y);
  cairo_scale(cr, canvas->pixel, canvas->pixel);
  set_color(cr, color);
  cairo_mask_surface(cr, mask, 0, 0);
  cairo_restore(cr);
  cairo_surface_destroy(mask);
}

static void destroy(NqCanvas *canvas) {
  CairoCanvas *self = (CairoCanvas *)canvas;
  for (int i = 0; i < STAMPS; i++)
    g_clear_pointer(&self->stamps[i].surface, cairo_surface_destroy);
  g_clear_object(&self->layout);
}

NqCanvas *nq_cairo_canvas_new(cairo_t *cr, double pixel) {
  CairoCanvas *self = g_new0(CairoCanvas, 1);
  self->parent = (NqCanvas){
      .path = draw_path,
      .text = draw_text,
      .queen = draw_queen,
      .stencil = draw_stencil,
      .destroy = destroy,
      .pixel = pixel,
      .seen_pixel = pixel,
  };
  self->cr = cr;
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  return &self->parent;
}
