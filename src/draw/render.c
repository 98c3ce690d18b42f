#include "draw/render.h"

#include "draw/canvases.h"

#include <math.h>

void nq_render_page(const NqDocument *document, int page, NqCanvas *canvas, NqColor background,
                    NqWatch *watch) {
  nq_canvas_rect(canvas, (NqRect){0, 0, document->width, document->height});
  nq_canvas_fill(canvas, background);
  document->paint(document, canvas, page, watch);
}

cairo_surface_t *nq_render_image(const NqDocument *document, int page, double scale,
                                 NqColor background, NqWatch *watch) {
  const int width = (int)MAX(1, round(document->width * scale));
  const int height = (int)MAX(1, round(document->height * scale));
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create(surface);
  cairo_scale(cr, scale, scale);
  NqCanvas *canvas = nq_cairo_canvas_new(cr, 1 / scale);
  nq_render_page(document, page, canvas, background, watch);
  nq_canvas_free(canvas);
  cairo_destroy(cr);
  cairo_surface_flush(surface);
  return surface;
}
