/* The two ways in which a format gets its bytes: from Cairo, or from a canvas that writes text. */
#pragma once

#include "export/format.h"

#include <cairo.h>

/* Cairo 1.16 can lose a late write error, so the first one is kept here. */
typedef struct {
  NqSink sink;
  NqWatch *watch;
  GError *error;
} NqStream;

/* A cairo_write_func_t, whose data is an NqStream. */
cairo_status_t nq_stream_write(void *data, const unsigned char *bytes, unsigned int length);

gboolean nq_stream_has_ended(const NqStream *stream);

/* Fails if a write did, if the watch has stopped, or if Cairo's `status` is an error. */
gboolean nq_stream_finish(NqStream *stream, cairo_status_t status, GError **error);

typedef NqCanvas *(*NqTextCanvasNew)(GString *text, double width, double height);

/* Paints the first page on such a canvas, and writes the text that comes of it. */
gboolean nq_write_as_text(NqTextCanvasNew new_canvas, const NqDocument *document,
                          NqColor background, NqSink sink, NqWatch *watch, GError **error);
