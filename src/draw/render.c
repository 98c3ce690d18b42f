#include "render.h"

#include "backends.h"
#include "failure.h"
#include "lettering.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <math.h>

static const char *const EXTENSIONS[NQ_FILE_TYPES] = {"png", "svg", "pdf", "tex"};

const char *nq_file_type_extension(NqFileType type) {
  return EXTENSIONS[type];
}

gboolean nq_file_type_from_name(const char *name, NqFileType *type, GError **error) {
  const char *dot = strrchr(name, '.');
  for (*type = 0; dot && *type < NQ_FILE_TYPES; ++*type)
    if (g_ascii_strcasecmp(dot + 1, EXTENSIONS[*type]) == 0)
      return TRUE;
  g_autofree char *shown = g_filename_display_name(name);
  return nq_fail(error, NQ_ERROR_INVALID, _("“%s” must end in .png, .svg, .pdf or .tex"), shown);
}

static void paint_and_free(const NqDocument *document, int page, NqCanvas *canvas,
                           NqColor background, NqWatch *watch) {
  nq_canvas_rect(canvas, (NqRect){0, 0, document->width, document->height});
  nq_canvas_paint(canvas, (NqPaint){.fill = background});
  document->paint(document, canvas, page, watch);
  nq_canvas_free(canvas);
}

cairo_surface_t *nq_render_image(const NqDocument *document, int page, double scale,
                                 NqColor background, NqWatch *watch) {
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)MAX(1, round(document->width * scale)),
                                 (int)MAX(1, round(document->height * scale)));
  cairo_t *cr = cairo_create(surface);
  cairo_scale(cr, scale, scale);
  paint_and_free(document, page, nq_cairo_canvas_new(cr, 1 / scale), background, watch);
  cairo_destroy(cr);
  cairo_surface_flush(surface);
  return surface;
}

/* Cairo 1.16 can lose a late write error, so the first one is kept here. */
typedef struct {
  NqSink sink;
  NqWatch *watch;
  GError *error;
} Stream;

static cairo_status_t write_stream(void *data, const unsigned char *bytes, unsigned int length) {
  Stream *stream = data;
  const gboolean written = !stream->error && !nq_watch_stopped(stream->watch) &&
                           stream->sink.write(stream->sink.data, bytes, length, &stream->error);
  return written ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static cairo_status_t write_png(const NqDocument *document, NqColor background, Stream *stream) {
  NqWatch painting = nq_watch_step(stream->watch, 0, 0.6);
  cairo_surface_t *surface = nq_render_image(document, 0, 1, background, &painting);
  const cairo_status_t status = cairo_surface_write_to_png_stream(surface, write_stream, stream);
  cairo_surface_destroy(surface);
  return status;
}

static cairo_status_t write_pdf(const NqDocument *document, NqColor background, Stream *stream) {
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream(write_stream, stream, document->width, document->height);
  if (document->title && *document->title) {
    g_autofree char *title = nq_text_printable(document->title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE,
                                   g_strdelimit(title, "\n", ' '));
  }
  cairo_t *cr = cairo_create(surface);
  for (int page = 0; page < document->pages && !stream->error && !nq_watch_stopped(stream->watch);
       page++) {
    paint_and_free(document, page, nq_cairo_canvas_new(cr, 0), background, stream->watch);
    cairo_show_page(cr);
  }
  const cairo_status_t drawing = cairo_status(cr);
  cairo_destroy(cr);
  cairo_surface_finish(surface);
  const cairo_status_t status = drawing ? drawing : cairo_surface_status(surface);
  cairo_surface_destroy(surface);
  return status;
}

gboolean nq_render(const NqDocument *document, NqFileType type, NqColor background, NqSink sink,
                   NqWatch *watch, GError **error) {
  Stream stream = {sink, watch, NULL};
  cairo_status_t status = CAIRO_STATUS_SUCCESS;
  if (type == NQ_PNG || type == NQ_PDF) {
    status = (type == NQ_PNG ? write_png : write_pdf)(document, background, &stream);
  } else {
    g_autoptr(GString) text = g_string_new(NULL);
    paint_and_free(document, 0,
                   (type == NQ_SVG ? nq_svg_canvas_new : nq_tikz_canvas_new)(text, document->width,
                                                                             document->height),
                   background, watch);
    sink.write(sink.data, text->str, text->len, &stream.error);
  }
  if (stream.error) {
    g_propagate_error(error, stream.error);
    return FALSE;
  }
  if (nq_watch_stopped(watch))
    return nq_fail_stopped(error);
  return !status || nq_fail(error, NQ_ERROR_FILE, _("The picture could not be drawn: %s"),
                            cairo_status_to_string(status));
}
