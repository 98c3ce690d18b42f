#include "export/formats/stream.h"

#include "base/failure.h"
#include "draw/render.h"

#include <glib/gi18n.h>

gboolean nq_stream_has_ended(const NqStream *stream) {
  return stream->error || nq_watch_stopped(stream->watch);
}

cairo_status_t nq_stream_write(void *data, const unsigned char *bytes, unsigned int length) {
  NqStream *stream = data;
  if (nq_stream_has_ended(stream))
    return CAIRO_STATUS_WRITE_ERROR;
  if (!stream->sink.write(stream->sink.data, bytes, length, &stream->error))
    return CAIRO_STATUS_WRITE_ERROR;
  return CAIRO_STATUS_SUCCESS;
}

gboolean nq_stream_finish(NqStream *stream, cairo_status_t status, GError **error) {
  if (stream->error) {
    g_propagate_error(error, g_steal_pointer(&stream->error));
    return FALSE;
  }
  if (nq_watch_stopped(stream->watch))
    return nq_fail_stopped(error);
  if (status != CAIRO_STATUS_SUCCESS)
    return nq_fail(error, NQ_ERROR_FILE, _("The picture could not be drawn: %s"),
                   cairo_status_to_string(status));
  return TRUE;
}

gboolean nq_write_as_text(NqTextCanvasNew new_canvas, const NqDocument *document,
                          NqColor background, NqSink sink, NqWatch *watch, GError **error) {
  g_autoptr(GString) text = g_string_new(NULL);
  NqCanvas *canvas = new_canvas(text, document->width, document->height);
  nq_render_page(document, 0, canvas, background, watch);
  nq_canvas_free(canvas); /* which ends the text */
  if (!sink.write(sink.data, text->str, text->len, error))
    return FALSE;
  if (nq_watch_stopped(watch))
    return nq_fail_stopped(error);
  return TRUE;
}
