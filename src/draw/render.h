/* Turns a document into the bytes of a file. */
#pragma once

#include "document.h"
#include "sink.h"

#include <cairo.h>

typedef enum { NQ_PNG, NQ_SVG, NQ_PDF, NQ_TIKZ, NQ_FILE_TYPES } NqFileType;

/* Without the dot. */
const char *nq_file_type_extension(NqFileType type);
gboolean nq_file_type_from_name(const char *name, NqFileType *type, GError **error);

/* One page as pixels, `scale` of them to a unit. A background of 0 is transparent. */
cairo_surface_t *nq_render_image(const NqDocument *document, int page, double scale,
                                 NqColor background, NqWatch *watch);

/* Only a PDF has more than the first page. */
gboolean nq_render(const NqDocument *document, NqFileType type, NqColor background, NqSink sink,
                   NqWatch *watch, GError **error);
