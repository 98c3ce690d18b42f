/* The plot of every algorithm's work as the board grows. */
#include "export/export.h"

#include "draw/paragraph.h"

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

static gboolean is_offered(const NqExport *export) {
  return export->growth != NULL;
}

static char *suggest_name(const NqExport *export) {
  return g_strdup("queens-comparison");
}

/* The offer has it all. */
static gboolean gather(const NqExport *export, NqContent *content, NqWatch *watch, GError **error) {
  return TRUE;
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
  nq_paint_growth(canvas, growth, area, NQ_PRINT, FALSE);
  area.y += area.height;
  area.height = NOTE_HEIGHT * width;
  g_autofree char *note = nq_growth_note(growth);
  nq_paint_text_in(canvas, note, area, NOTE_SIZE * width, FALSE);
}

static void free_page(NqDocument *document) {
  g_free(document);
}

static NqDocument *lay_out(const NqExport *export, const NqContent *content, GError **error) {
  const double usual = export->format->in_pixels ? USUAL_PIXELS : USUAL_POINTS;
  NqPoint size = {.x = export->pixels ? export->pixels : usual};
  size.y = ceil(size.x * (title_height(export->title) + PLOT_HEIGHT + NOTE_HEIGHT));
  const gboolean on_paper = export->format->has_pages && export->paper != NQ_NO_PAPER;
  if (on_paper)
    size = (NqPoint){nq_paper_size(export->paper).y, nq_paper_size(export->paper).x};
  Page *page = g_new(Page, 1);
  *page = (Page){.parent = {.pages = 1,
                            .width = size.x,
                            .height = size.y,
                            .on_paper = on_paper,
                            .title = export->title,
                            .paint = paint_page,
                            .free = free_page},
                 .growth = export->growth};
  return &page->parent;
}

const NqSubject nq_growth_subject = {
    .title = N_("The comparison’s plot"),
    .is_offered = is_offered,
    .suggest_name = suggest_name,
    .gather = gather,
    .lay_out = lay_out,
};
