/* The plot of every algorithm's work as the board grows. */
#include "draw/paragraph.h"
#include "export/sheet/paper.h"

#include <glib/gi18n.h>
#include <math.h>

enum { USUAL_PIXELS = 1600, USUAL_POINTS = 640 };

/* As shares of the width. */
static const double MARGIN = 0.02;
static const double TITLE_HEIGHT = 0.06;
static const double TITLE_SIZE = 0.025;
static const double PLOT_HEIGHT = 0.53;
static const double NOTE_HEIGHT = 0.06;
static const double NOTE_SIZE = 0.014;

typedef struct {
  NqDocument parent;
  const NqGrowth *growth;
} Page;

static gboolean is_available(const NqExport *export) {
  return export->growth != NULL;
}

static char *suggest_name(const NqExport *export) {
  return g_strdup("queens-comparison");
}

static double title_height(const char *title) {
  return title && *title ? TITLE_HEIGHT : 0;
}

static void paint_page(const NqDocument *document, NqCanvas *canvas, int page, NqWatch *watch) {
  const NqGrowth *growth = ((const Page *)document)->growth;
  const double width = document->width;
  NqRect area = {MARGIN * width, 0, (1 - 2 * MARGIN) * width,
                 title_height(document->title) * width};
  nq_paint_text_in(canvas, document->title, area, TITLE_SIZE * width, TRUE);
  area.y += area.height;
  area.height = PLOT_HEIGHT * width;
  nq_paint_growth(canvas, growth, area, NQ_PRINT_COLOR, FALSE);
  area.y += area.height;
  area.height = NOTE_HEIGHT * width;
  g_autofree char *note = nq_growth_note(growth);
  nq_paint_text_in(canvas, note, area, NOTE_SIZE * width, FALSE);
}

static NqDocument *lay_out(const NqExport *export, NqWatch *watch, GError **error) {
  NqPoint size = {.x = nq_export_width(export, USUAL_PIXELS, USUAL_POINTS)};
  size.y = ceil(size.x * (title_height(export->page.title) + PLOT_HEIGHT + NOTE_HEIGHT));
  const gboolean on_paper = nq_export_is_on_paper(export);
  if (on_paper)
    size = (NqPoint){nq_export_paper_size(export).y, nq_export_paper_size(export).x};
  Page *page = g_new(Page, 1);
  *page = (Page){.parent = {.pages = 1,
                            .width = size.x,
                            .height = size.y,
                            .on_paper = on_paper,
                            .paint = paint_page},
                 .growth = export->growth};
  return &page->parent;
}

const NqExportSubject nq_growth_subject = {
    .title = N_("The comparison’s plot"),
    .ignored = NQ_EXPORT_STYLE,
    .is_available = is_available,
    .suggest_name = suggest_name,
    .lay_out = lay_out,
};
