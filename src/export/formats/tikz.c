#include "base/failure.h"
#include "board/notation.h"
#include "draw/canvases.h"
#include "draw/theme.h"
#include "export/formats/stream.h"

#include <glib/gi18n.h>

/* More would be refused for TeX's memory anyway, but only after they had been drawn. */
enum { MAX_QUEENS = 4000 };
/* TeX's dimensions end at 16,383 points, and TikZ needs some room to work in. */
enum { MAX_POINTS = 16000 };

/* pdfLaTeX has 5,000,000 words of main memory, and TikZ leaves a little over this. The costs are
 * upper bounds on what TeX Live 2022 took for sheets, heat maps, steps, trees and large boards. */
static const double FREE_WORDS = 3e6;
static const double WORDS_PER_BYTE = 1.1;
static const double WORDS_PER_NODE = 600;
static const double WORDS_PER_BYTE_OF_THE_LONGEST_COMMAND = 2.4;

static double words_of_memory(const char *figure) {
  gsize nodes = 0;
  gsize longest = 0;
  const char *command = figure;
  const char *at = figure;
  for (; *at; at++) {
    if (at[0] != '\n' || at[1] != '\\')
      continue;
    longest = MAX(longest, (gsize)(at - command));
    command = at + 1;
    nodes += strncmp(command, "\\node", strlen("\\node")) == 0;
  }
  return WORDS_PER_BYTE * (double)(at - figure) + WORDS_PER_NODE * (double)nodes +
         WORDS_PER_BYTE_OF_THE_LONGEST_COMMAND * (double)longest;
}

/* Lets the figure through to the sink in `data`, if any, unless TeX could not compile it.
 * nq_write_as_text() hands it over whole, as one string. */
static gboolean write_if_it_fits(gpointer data, const void *figure, gsize length, GError **error) {
  const NqSink *sink = data;
  if (words_of_memory(figure) > FREE_WORDS)
    return nq_fail(error, NQ_ERROR_LIMIT,
                   _("This figure is too detailed for TeX’s memory: draw less, or use PDF"));
  return !sink || sink->write(sink->data, figure, length, error);
}

static gboolean check_queens(guint64 queens, GError **error) {
  if (queens > MAX_QUEENS)
    return nq_fail(error, NQ_ERROR_LIMIT,
                   _("That is %s queens, and TeX has room for about %s: use PDF"),
                   nq_count_label(queens).text, nq_count_label(MAX_QUEENS).text);
  return TRUE;
}

static gboolean check_on(NqTextCanvasNew new_canvas, const NqDocument *document, GError **error) {
  if (MAX(document->width, document->height) > MAX_POINTS)
    return nq_fail(error, NQ_ERROR_LIMIT,
                   _("The figure would be %s × %s points, and the limit for TeX is %s a side"),
                   nq_count_label((guint64)document->width).text,
                   nq_count_label((guint64)document->height).text, nq_count_label(MAX_POINTS).text);
  return nq_write_as_text(new_canvas, document, NQ_PAPER_COLOR, (NqSink){.write = write_if_it_fits},
                          NULL, error);
}

static gboolean check_document(const NqDocument *document, GError **error) {
  return check_on(nq_tikz_canvas_new, document, error);
}

static gboolean check_fragment(const NqDocument *document, GError **error) {
  return check_on(nq_tikz_fragment_canvas_new, document, error);
}

static gboolean write_fragment(const NqDocument *document, NqColor background, NqSink sink,
                               NqWatch *watch, GError **error) {
  const NqSink checking = {.write = write_if_it_fits, .data = &sink};
  return nq_write_as_text(nq_tikz_fragment_canvas_new, document, background, checking, watch,
                          error);
}

static gboolean write_tikz(const NqDocument *document, NqColor background, NqSink sink,
                           NqWatch *watch, GError **error) {
  const NqSink checking = {.write = write_if_it_fits, .data = &sink};
  return nq_write_as_text(nq_tikz_canvas_new, document, background, checking, watch, error);
}

const NqFileFormat nq_tikz_format = {
    .extension = "tex",
    .title = "LaTeX (TikZ)",
    .setting = 3,
    .check_queens = check_queens,
    .check_document = check_document,
    .write = write_tikz,
};

const NqFileFormat nq_tikz_fragment_format = {
    .extension = "tikz",
    .title = "TikZ (\\input)",
    .setting = 5,
    .check_queens = check_queens,
    .check_document = check_fragment,
    .write = write_fragment,
};
