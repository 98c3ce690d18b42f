#include "draw/canvases.h"
#include "draw/render.h"
#include "draw/text-layout.h"
#include "export/formats/stream.h"

#include <cairo-pdf.h>

static void set_title(cairo_surface_t *surface, const char *title) {
  if (!title || !*title)
    return;
  g_autofree char *one_line = nq_text_printable(title);
  g_strdelimit(one_line, "\n", ' ');
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, one_line);
}

static gboolean write_pdf(const NqDocument *document, NqColor background, NqSink sink,
                          NqWatch *watch, GError **error) {
  NqStream stream = {.sink = sink, .watch = watch};
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(nq_stream_write, &stream,
                                                                 document->width, document->height);
  set_title(surface, document->title);

  cairo_t *cr = cairo_create(surface);
  for (int page = 0; page < document->pages && !nq_stream_has_ended(&stream); page++) {
    NqCanvas *canvas = nq_cairo_canvas_new(cr, 0);
    nq_render_page(document, page, canvas, background, watch);
    nq_canvas_free(canvas);
    cairo_show_page(cr);
  }
  cairo_status_t status = cairo_status(cr);
  cairo_destroy(cr);

  /* Some errors show only once the surface is finished. */
  cairo_surface_finish(surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status(surface);
  cairo_surface_destroy(surface);
  return nq_stream_finish(&stream, status, error);
}

const NqFileFormat nq_pdf_format = {
    .extension = "pdf",
    .title = "PDF",
    .setting = 2,
    .has_pages = TRUE,
    .write = write_pdf,
};
