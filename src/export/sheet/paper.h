/* What every subject needs to know of its page. */
#pragma once

#include "export/export.h"

/* On paper, in points. */
static const double NQ_TITLE_POINTS = 16;
static const double NQ_PAGE_MARGIN = 36;

/* The width of a picture that needs the room, where the format is in points. */
static const double NQ_WIDE_FIGURE_POINTS = 480;

/* Whether a single picture goes on paper, and is not cropped. A grid always does in a PDF. */
static inline gboolean nq_export_is_on_paper(const NqExport *export) {
  return export->format->has_pages && export->page.paper != NQ_NO_PAPER;
}

/* Upright, in points. */
static inline NqPoint nq_export_paper_size(const NqExport *export) {
  const NqPoint a4 = {595.276, 841.89};
  const NqPoint letter = {612, 792};
  return export->page.paper == NQ_LETTER ? letter : a4;
}

/* The width that was asked for, or else the one of these two that suits the format. */
static inline double nq_export_width(const NqExport *export, double pixels, double points) {
  if (export->page.pixels)
    return export->page.pixels;
  return export->format->in_pixels ? pixels : points;
}

static inline gboolean nq_export_has_title(const NqExport *export) {
  return export->page.title && *export->page.title;
}
