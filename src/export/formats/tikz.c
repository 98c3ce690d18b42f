#include "backends.h"
#include "failure.h"
#include "notation.h"
#include "writing.h"

#include <glib/gi18n.h>

/* TeX's main memory holds about this many queens. */
enum { MAX_QUEENS = 4000 };
/* TeX's dimensions end at 16,383 points, and TikZ needs some room to work in. */
enum { MAX_POINTS = 16000 };

static gboolean check_tex_limits(const NqDocument *document, guint64 queens, GError **error) {
  if (queens > MAX_QUEENS)
    return nq_fail(error, NQ_ERROR_LIMIT,
                   _("That is %s queens, and TeX has room for about %s: use PDF"),
                   nq_count_label(queens).text, nq_count_label(MAX_QUEENS).text);
  if (document && MAX(document->width, document->height) > MAX_POINTS)
    return nq_fail(error, NQ_ERROR_LIMIT,
                   _("The figure would be %s × %s points, and the limit for TeX is %s a side"),
                   nq_count_label((guint64)document->width).text,
                   nq_count_label((guint64)document->height).text, nq_count_label(MAX_POINTS).text);
  return TRUE;
}

static gboolean write_tikz(const NqDocument *document, NqColor background, NqSink sink,
                           NqWatch *watch, GError **error) {
  return nq_write_as_text(nq_tikz_canvas_new, document, background, sink, watch, error);
}

const NqFileFormat nq_tikz_format = {
    .extension = "tex",
    .title = "LaTeX (TikZ)",
    .setting = 3,
    .check = check_tex_limits,
    .write = write_tikz,
};
