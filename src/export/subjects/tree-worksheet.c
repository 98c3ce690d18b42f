/* A worksheet with the first branch of the textbook search's tree, and then the whole tree. */
#include "export/subjects/worksheet.h"

#include "draw/paragraph.h"
#include "export/sheet/name-line.h"
#include "export/sheet/paper.h"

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
  const NqExport *export;
  NqTree *begun, *whole;
  char *task;
} Pages;

static NqTree *whole_tree(int size) {
  g_autoptr(NqLessonState) state = nq_lesson_start(nq_default_lesson(), size);
  while (nq_lesson_advance(state))
    continue;
  NqTree *tree = state->lesson->tree(state, (NqTreeOptions){0});
  tree->without_step = TRUE;
  nq_tree_node(tree, 0)->current = FALSE;
  return tree;
}

/* The nodes are in the order of the search, and keep the places that they have in the whole. */
static void keep_first_branch(NqTree *tree) {
  guint end = 2; /* past the root and its first child */
  while (nq_tree_node(tree, end)->row > 0)
    end++;
  g_array_set_size(tree->nodes, end);
}

/* Faint lines between the rows, to draw by. */
static void paint_guides(const NqTreePainter *painter) {
  const NqTreeLayout *layout = &painter->layout;
  for (int row = 0; row <= painter->tree->size; row++) {
    const double y = nq_tree_middle_of_row(layout, row) - layout->level / 2;
    nq_canvas_line(painter->canvas, (NqPoint){layout->key.x, y},
                   (NqPoint){layout->key.x + layout->key.width, y});
  }
  nq_canvas_stroke(painter->canvas, nq_color_fade(NQ_PRINT_COLOR, GUIDE_OPACITY), GUIDE_WIDTH);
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
  const Pages *self = (const Pages *)document;
  const double width = document->width - 2 * NQ_PAGE_MARGIN;
  NqPoint top = {document->width / 2, NQ_PAGE_MARGIN};
  if (page == QUESTION_PAGE) {
    nq_paint_name_line(canvas, (NqPoint){NQ_PAGE_MARGIN, top.y}, width);
    top.y += NQ_NAME_LINE_HEIGHT;
    top.y += paint_text(canvas, document->title, TRUE, top, width);
    top.y += paint_text(canvas, self->task, FALSE, top, width);
  } else {
    top.y += paint_text(canvas, _("Answers"), TRUE, top, width);
  }

  const NqTree *tree = page == QUESTION_PAGE ? self->begun : self->whole;
  const double height =
      MIN(document->height - NQ_PAGE_MARGIN - top.y, TALLEST_LEVEL * (tree->size + 1));
  const NqRect area = {NQ_PAGE_MARGIN, top.y, width, height};
  const NqTreePainter painter = {.canvas = canvas,
                                 .tree = tree,
                                 .layout = nq_tree_layout(tree, area, TEXT_SIZE, 0),
                                 .style = &self->export->style};
  paint_guides(&painter);
  nq_paint_tree_row_labels(&painter);
  nq_paint_tree_nodes(&painter);
  nq_paint_tree_key(&painter);
}

static void clear_pages(NqDocument *document) {
  Pages *self = (Pages *)document;
  nq_tree_free(self->begun);
  nq_tree_free(self->whole);
  g_free(self->task);
}

static NqDocument *lay_out(const NqExport *export, NqWatch *watch, GError **error) {
  const int size = export->worksheet.size;
  const NqPoint paper = nq_export_paper_size(export);
  Pages *self = g_new(Pages, 1);
  *self = (Pages){.parent = {.pages = PAGES,
                             .answer_pages = 1,
                             .width = paper.x,
                             .height = paper.y,
                             .on_paper = TRUE,
                             .paint = paint_page,
                             .clear = clear_pages},
                  .export = export,
                  .begun = whole_tree(size),
                  .whole = whole_tree(size)};
  keep_first_branch(self->begun);
  self->task = g_strdup_printf(
      _("Finish the search tree of the %d × %d board. Each node is a queen, and shows her column. "
        "Below her go all the safe squares of the next row, from left to right. The first branch "
        "is drawn for you. Mark every dead end and every solution."),
      size, size);
  return &self->parent;
}

const NqExportSubject nq_tree_worksheet_subject = {
    .title = N_("Worksheet: finish the tree"),
    .options = NQ_EXPORT_WORKSHEET_SIZE | NQ_EXPORT_ANSWERS_APART,
    .ignored = NQ_IGNORED_BY_WORKSHEETS | NQ_EXPORT_LEVEL,
    .worksheet.name = "tree-worksheet",
    .worksheet.smallest_size = 4,
    .worksheet.largest_size = 5, /* the tree of size 6 has 152 nodes */
    .is_available = nq_worksheet_is_available,
    .suggest_name = nq_worksheet_suggest_name,
    .check = nq_worksheet_check,
    .lay_out = lay_out,
};
