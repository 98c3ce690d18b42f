/* A tree as a document of one page, under its title. */
#include "draw/tree.h"

#include "draw/paragraph.h"

/* The title's letters are as large as the margin is wide. */
enum { MARGINS_ACROSS = 36 };
static const double TALLEST_TITLE = 0.25; /* as a share of the page */

typedef struct {
  NqDocument parent;
  const NqTree *tree;
  const NqStyle *style;
} Page;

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
  nq_paint_tree(canvas, page->tree, (NqRect){margin, top, width, height}, page->style);
}

static void free_page(NqDocument *document) {
  g_free(document);
}

NqDocument *nq_tree_lay_out(const NqTree *tree, const NqStyle *style, const char *title,
                            NqPoint size) {
  Page *page = g_new(Page, 1);
  *page = (Page){.parent = {.pages = 1,
                            .width = size.x,
                            .height = size.y,
                            .title = title,
                            .paint = paint_page,
                            .free = free_page},
                 .tree = tree,
                 .style = style};
  return &page->parent;
}
