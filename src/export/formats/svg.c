#include "draw/canvases.h"
#include "export/formats/stream.h"

static gboolean write_svg(const NqDocument *document, NqColor background, NqSink sink,
                          NqWatch *watch, GError **error) {
  return nq_write_as_text(nq_svg_canvas_new, document, background, sink, watch, error);
}

const NqFileFormat nq_svg_format = {
    .extension = "svg",
    .title = "SVG",
    .setting = 1,
    .in_pixels = TRUE,
    .write = write_svg,
};
