#include "draw/tree.h"

#include "draw/pages/name-line.h"
#include "draw/pages/sheet-layout.h"

#include <glib/gi18n.h>

/* In points. */
static const double TEXT_SIZE = 11;
static const double TALLEST_TEXT = 150;
static const double TALLEST_LEVEL = 100;
static const double GUIDE_WIDTH = 0.4;

static const double GUIDE_OPACITY = 0.25;

enum { QUESTION_PAGE, ANSWER_PAGE, PAGES };

typedef struct {
  NqDocument parent;
  NqTreeWorksheet worksheet;
} Pages;

/* Faint lines between the rows, to draw by. */
static void paint_guides(const NqTreePainter *painter) {
  const NqTreeLayout *layout = &painter->layout;
  for (int row = 0; row <= painter->tree->size; row++) {
    const double y = nq_tree_middle_of_row(layout, row) - layout->level / 2;
    nq_canvas_line(painter->canvas, (NqPoint){layout->key.x, y},
                   (NqPoint){layout->key.x + layout->key.width, y});
  }
  nq_canvas_paint(painter->canvas, (NqPaint){.stroke = nq_color_fade(NQ_PRINT, GUIDE_OPACITY),
                                             .width = GUIDE_WIDTH});
}

/* Returns its height. */
static double paint_text(NqCanvas *canvas, const char *text, gboolean is_title, NqPoint top,
                         double width) {
  g_auto(NqParagraph) paragraph = nq_paragraph_new(text, is_title ? NQ_TITLE_POINTS : TEXT_SIZE,
                                                   is_title, (NqPoint){width, TALLEST_TEXT});
  nq_paint_paragraph(canvas, paragraph, top);
  return nq_paragraph_height(paragraph);
}

static void paint_page(const NqDocument *document, NqCanvas *canvas, int page, NqWatch *watch) {
  const NqTreeWorksheet *worksheet = &((const Pages *)document)->worksheet;
  const double width = document->width - 2 * NQ_PAGE_MARGIN;
  NqPoint top = {document->width / 2, NQ_PAGE_MARGIN};
  if (page == QUESTION_PAGE) {
    nq_paint_name_line(canvas, (NqPoint){NQ_PAGE_MARGIN, top.y}, width);
    top.y += NQ_NAME_LINE_HEIGHT;
    top.y += paint_text(canvas, worksheet->title, TRUE, top, width);
    top.y += paint_text(canvas, worksheet->task, FALSE, top, width);
  } else {
    top.y += paint_text(canvas, _("Answers"), TRUE, top, width);
  }

  const NqTree *tree = page == QUESTION_PAGE ? worksheet->begun : worksheet->whole;
  const double height =
      MIN(document->height - NQ_PAGE_MARGIN - top.y, TALLEST_LEVEL * (tree->size + 1));
  const NqRect area = {NQ_PAGE_MARGIN, top.y, width, height};
  const NqTreePainter painter = {.canvas = canvas,
                                 .tree = tree,
                                 .layout = nq_tree_layout(tree, area, TEXT_SIZE, 0),
                                 .style = worksheet->style};
  paint_guides(&painter);
  nq_paint_tree_row_labels(&painter);
  nq_paint_tree_nodes(&painter);
  nq_paint_tree_key(&painter);
}

static void free_pages(NqDocument *document) {
  g_free(document);
}

NqDocument *nq_tree_lay_out_worksheet(const NqTreeWorksheet *worksheet) {
  Pages *pages = g_new(Pages, 1);
  *pages = (Pages){.parent = {.pages = PAGES,
                              .width = worksheet->paper.x,
                              .height = worksheet->paper.y,
                              .on_paper = TRUE,
                              .title = worksheet->title,
                              .paint = paint_page,
                              .free = free_pages},
                   .worksheet = *worksheet};
  return &pages->parent;
}
