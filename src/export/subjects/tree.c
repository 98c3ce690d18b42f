/* The search tree of a lesson, as it stands at one step. */
#include "draw/paragraph.h"
#include "export/sheet/paper.h"

#include <glib/gi18n.h>
#include <math.h>

enum { USUAL_PIXELS = 1600 };

/* A tree's height, for a width of 1. */
static const double SHALLOW_TREE_ASPECT = 0.6;
static const double DEEP_TREE_ASPECT = 0.9;
enum { DEEPEST_SHALLOW_TREE = 6 };

/* A tree with more nodes side by side gets a wider picture, unless a width was asked for. */
static const double LANES_IN_THE_USUAL_WIDTH = 56;

/* The title's letters are as large as the margin is wide. */
enum { MARGINS_ACROSS = 36 };
static const double TALLEST_TITLE = 0.25; /* as a share of the page */

typedef struct {
  NqDocument parent;
  const NqExport *export;
  NqTree *tree;
} Page;

static gboolean is_available(const NqExport *export) {
  return export->lesson_state && export->lesson_state->lesson->tree;
}

static char *suggest_name(const NqExport *export) {
  const NqLessonState *state = export->lesson_state;
  return g_strdup_printf("queens-%d-tree-%u", state->size, state->step);
}

static void paint_page(const NqDocument *document, NqCanvas *canvas, int number, NqWatch *watch) {
  const Page *page = (const Page *)document;
  const double margin = MIN(document->width, 2 * document->height) / MARGINS_ACROSS;
  const double width = document->width - 2 * margin;
  const NqPoint title_room = {width, TALLEST_TITLE * document->height};
  g_auto(NqParagraph) title = nq_paragraph_new(document->title, margin, TRUE, title_room);
  nq_paint_paragraph(canvas, title, (NqPoint){document->width / 2, margin / 2});

  /* Upright paper must not stretch the tree. */
  const double top = margin + nq_paragraph_height(title);
  const double height = CLAMP(document->height - top - margin, margin, document->width);
  nq_paint_tree(canvas, page->tree, (NqRect){margin, top, width, height}, &page->export->style);
}

static void clear_page(NqDocument *document) {
  nq_tree_free(((Page *)document)->tree);
}

static NqPoint page_size(const NqExport *export, const NqTree *tree) {
  if (nq_export_is_on_paper(export))
    return nq_export_paper_size(export);
  const double width = nq_export_width(export, USUAL_PIXELS, NQ_WIDE_FIGURE_POINTS);
  const double aspect = tree->size > DEEPEST_SHALLOW_TREE ? DEEP_TREE_ASPECT : SHALLOW_TREE_ASPECT;
  const double widening = export->page.pixels ? 1 : MAX(tree->lanes / LANES_IN_THE_USUAL_WIDTH, 1);
  return (NqPoint){MIN(ceil(width * widening), NQ_MAX_PIXELS), ceil(width * aspect)};
}

static NqDocument *lay_out(const NqExport *export, NqWatch *watch, GError **error) {
  const NqLessonState *state = export->lesson_state;
  NqTree *tree = state->lesson->tree(state, export->lesson.tree);
  if (!tree->folded)
    nq_tree_arrange(tree); /* with no room for nodes to come */
  const NqPoint size = page_size(export, tree);
  Page *page = g_new(Page, 1);
  *page = (Page){.parent = {.pages = 1,
                            .width = size.x,
                            .height = size.y,
                            .on_paper = nq_export_is_on_paper(export),
                            .paint = paint_page,
                            .clear = clear_page},
                 .export = export,
                 .tree = tree};
  return &page->parent;
}

const NqExportSubject nq_tree_subject = {
    .title = N_("The search tree"),
    .is_available = is_available,
    .suggest_name = suggest_name,
    .lay_out = lay_out,
};
