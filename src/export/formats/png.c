#include "draw/render.h"
#include "export/formats/stream.h"

/* The rest of the time goes into compressing. */
static const double PAINTING_SHARE = 0.6;

static gboolean write_png(const NqDocument *document, NqColor background, NqSink sink,
                          NqWatch *watch, GError **error) {
  NqWatch painting = nq_watch_step(watch, 0, PAINTING_SHARE);
  cairo_surface_t *image = nq_render_image(document, 0, 1, background, &painting);
  NqStream stream = {.sink = sink, .watch = watch};
  const cairo_status_t status = cairo_surface_write_to_png_stream(image, nq_stream_write, &stream);
  cairo_surface_destroy(image);
  return nq_stream_finish(&stream, status, error);
}

const NqFileFormat nq_png_format = {
    .extension = "png",
    .title = "PNG",
    .setting = 0,
    .in_pixels = TRUE,
    .is_raster = TRUE,
    .write = write_png,
};
