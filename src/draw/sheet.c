#include "sheet.h"

#include "lettering.h"
#include "painter.h"
#include "paragraph.h"

#include <glib/gi18n.h>
#include <math.h>

/* In points. */
static const double PAGE_MARGIN = 36;
static const double TITLE_POINTS = 16;
static const double SMALLEST_SQUARE = 5.8;    /* to keep a run on one page */
static const double COMFORTABLE_SQUARE = 7.5; /* when it takes several anyway */
static const double SQUARE_TO_WRITE_IN = 21;
static const double SMALLEST_LABELLED_BOARD = 150;

/* As shares of a board's side. */
static const double GUTTER = 0.12;
static const double CAPTION = 0.13;

/* The most that a title or a footnote may take, as a share of the width. */
static const double TEXT_ROOM = 0.35;

typedef struct {
  NqDocument parent;
  NqSheet sheet;
  NqParagraph title, footnote;
  NqRect body;
  int columns, rows;
  int question_pages;
  double side; /* of a board */
  double caption_size;
  gboolean short_captions;
} Layout;

void nq_figure_clear(gpointer figure) {
  NqFigure *self = figure;
  nq_position_free(self->position);
  g_free(self->caption);
  g_free(self->short_caption);
}

NqPoint nq_paper_size(NqPaper paper) {
  return paper == NQ_LETTER ? (NqPoint){612, 792} : (NqPoint){595.276, 841.89};
}

static NqPoint room_for_text(double width) {
  return (NqPoint){width, TEXT_ROOM * width};
}

static double board_aspect(const Layout *layout) {
  return nq_geometry_aspect(layout->sheet.marks && layout->sheet.marks->has_heat);
}

/* The room that a board takes, for a side of 1. */
static NqPoint slot_shape(const Layout *layout) {
  const double gutter = layout->sheet.count > 1 ? GUTTER : 0;
  return (NqPoint){1 + gutter,
                   board_aspect(layout) + gutter / 2 + (layout->sheet.captions ? CAPTION : 0)};
}

static double side_in_grid(const Layout *layout, int columns, int rows) {
  const NqPoint slot = slot_shape(layout);
  return MIN(layout->body.width / columns / slot.x, layout->body.height / rows / slot.y);
}

static int divide_up(guint count, int by) {
  return (int)((count + (guint)by - 1) / (guint)by);
}

/* One page if the boards stay legible on it; otherwise the most that are comfortable. */
static void choose_page_grid(Layout *layout) {
  const NqSheet *sheet = &layout->sheet;
  const guint count = sheet->count - sheet->answers;
  const int size = sheet->figures[0].position->size;
  layout->columns = 1;
  for (int columns = 2; columns <= MIN((int)count, 40); columns++)
    if (side_in_grid(layout, columns, divide_up(count, columns)) >
        side_in_grid(layout, layout->columns, divide_up(count, layout->columns)))
      layout->columns = columns;
  layout->rows = divide_up(count, layout->columns);
  const double wanted =
      MAX(size, 8) * (sheet->to_write_on ? SQUARE_TO_WRITE_IN : COMFORTABLE_SQUARE);
  if (side_in_grid(layout, layout->columns, layout->rows) <
      (sheet->to_write_on ? wanted : MAX(size, 8) * SMALLEST_SQUARE)) {
    const NqPoint slot = slot_shape(layout);
    layout->columns = MAX(1, (int)(layout->body.width / (wanted * slot.x)));
    layout->rows = MAX(1, (int)(layout->body.height / (wanted * slot.y)));
  }
}

int nq_sheet_columns(const NqSheet *sheet) {
  if (sheet->columns)
    return sheet->columns;
  if (sheet->count <= 4)
    return (int)sheet->count;
  /* A little wider than tall, and with a full last row where that is near. */
  const int columns = (int)ceil(sqrt(1.15 * sheet->count));
  return sheet->count % (guint)(columns + 1) == 0 && sheet->count % (guint)columns != 0
             ? columns + 1
             : columns;
}

static void lay_out_pages(Layout *layout) {
  const NqSheet *sheet = &layout->sheet;
  const NqPoint paper = nq_paper_size(sheet->paper);
  const double width = paper.x - 2 * PAGE_MARGIN;
  layout->title = nq_paragraph_new(sheet->title, TITLE_POINTS, TRUE, room_for_text(width));
  layout->footnote = nq_paragraph_new(sheet->footnote, 11, FALSE, room_for_text(width));
  const double heading = MAX(nq_paragraph_height(layout->title), sheet->answers ? 32 : 0);
  layout->body =
      (NqRect){PAGE_MARGIN, PAGE_MARGIN + heading, width,
               MAX(paper.y - 2 * PAGE_MARGIN - heading - nq_paragraph_height(layout->footnote), 1)};
  layout->columns = sheet->columns;
  layout->rows = sheet->rows;
  if (!sheet->columns)
    choose_page_grid(layout);
  layout->side = side_in_grid(layout, layout->columns, layout->rows);
  layout->body.height =
      MIN(layout->body.height, 1.1 * layout->rows * layout->side * slot_shape(layout).y);
  layout->question_pages = divide_up(sheet->count - sheet->answers, layout->columns * layout->rows);
  layout->parent.pages =
      layout->question_pages + divide_up(sheet->answers, layout->columns * layout->rows);
  layout->parent.width = paper.x;
  layout->parent.height = paper.y;
}

static void lay_out_image(Layout *layout) {
  const NqSheet *sheet = &layout->sheet;
  const double margin = sheet->count > 1 ? sheet->width / 80 : 0;
  layout->title = nq_paragraph_new(sheet->title, sheet->width / (sheet->count > 1 ? 36 : 24), TRUE,
                                   room_for_text(0.92 * sheet->width));
  layout->footnote = nq_paragraph_new(sheet->footnote, sheet->width / (sheet->count > 1 ? 60 : 34),
                                      FALSE, room_for_text(0.9 * sheet->width));
  layout->columns = nq_sheet_columns(sheet);
  layout->rows = divide_up(sheet->count, layout->columns);
  layout->side = (sheet->width - 2 * margin) / layout->columns / slot_shape(layout).x;
  layout->body =
      (NqRect){margin, margin + nq_paragraph_height(layout->title), sheet->width - 2 * margin,
               layout->rows * layout->side * slot_shape(layout).y};
  layout->parent.pages = layout->question_pages = 1;
  layout->parent.width = sheet->width;
  layout->parent.height = MAX(1, ceil(layout->body.y + layout->body.height +
                                      nq_paragraph_height(layout->footnote) + margin - 1e-6));
}

/* One size for all the captions, at which the longest fits. */
static void fit_captions(Layout *layout) {
  const char *longest[2] = {"", ""};
  for (guint i = 0; i < layout->sheet.count; i++) {
    const char *const forms[2] = {layout->sheet.figures[i].caption,
                                  layout->sheet.figures[i].short_caption};
    for (int form = 0; form < 2; form++)
      longest[form] =
          forms[form] && strlen(forms[form]) > strlen(longest[form]) ? forms[form] : longest[form];
  }
  const double largest = layout->sheet.paper ? MIN(0.1 * layout->side, 11) : 0.07 * layout->side;
  const double room = 1.06 * layout->side;
  const double fitting = room / MAX(nq_text_width(longest[0], 1, FALSE), 1);
  layout->short_captions = fitting < 0.55 * largest && *longest[1];
  layout->caption_size =
      MIN(largest,
          layout->short_captions ? room / MAX(nq_text_width(longest[1], 1, FALSE), 1) : fitting);
}

static void paint_figure(const Layout *layout, NqCanvas *canvas, const NqFigure *figure,
                         NqRect slot, NqMarks *marks) {
  const NqSheet *sheet = &layout->sheet;
  const double height = layout->side * board_aspect(layout);
  const double spare = slot.height - height - (layout->sheet.captions ? CAPTION * layout->side : 0);
  const NqRect area = {slot.x + (slot.width - layout->side) / 2, slot.y + spare / 2, layout->side,
                       height};
  const gboolean labels =
      sheet->style.labels &&
      (sheet->count == 1 || layout->side >= SMALLEST_LABELLED_BOARD * (sheet->paper ? 1 : 2));
  marks->pinned = figure->pinned;
  const NqPainter painter = {
      canvas, nq_geometry_fit(area, figure->position->size, labels, marks->has_heat, 0),
      &sheet->style, figure->position, marks};
  nq_paint_board(&painter);
  const char *caption = layout->short_captions ? figure->short_caption : figure->caption;
  if (sheet->captions && caption)
    canvas->text(canvas, caption,
                 (NqFont){{area.x + area.width / 2, area.y + height + 0.8 * layout->caption_size},
                          layout->caption_size,
                          0.5,
                          NQ_PRINT});
}

static void paint_page(const NqDocument *document, NqCanvas *canvas, int page, NqWatch *watch) {
  const Layout *layout = (const Layout *)document;
  const NqSheet *sheet = &layout->sheet;
  const NqRect body = layout->body;
  const gboolean key = page >= layout->question_pages;
  const guint per_page = (guint)(layout->columns * layout->rows);
  const guint questions = sheet->count - (sheet->paper ? sheet->answers : 0);
  const guint first =
      key ? questions + (guint)(page - layout->question_pages) * per_page : (guint)page * per_page;
  const guint end = MIN(first + per_page, key ? sheet->count : questions);

  const NqPoint top = {document->width / 2,
                       sheet->paper ? PAGE_MARGIN : body.y - nq_paragraph_height(layout->title)};
  const NqParagraph key_title = {
      .lines = (char *[]){_("Answers"), NULL}, .size = TITLE_POINTS, .bold = TRUE};
  nq_paint_paragraph(canvas, key ? key_title : layout->title, top);
  g_autofree NqMarks *marks =
      sheet->marks ? g_memdup2(sheet->marks, sizeof *marks) : g_new0(NqMarks, 1);
  for (guint i = first; i < end && !nq_watch_stopped(watch); i++) {
    const int row = (int)(i - first) / layout->columns;
    const int column = (int)(i - first) % layout->columns;
    const NqRect slot = {body.x + body.width * column / layout->columns,
                         body.y + body.height * row / layout->rows, body.width / layout->columns,
                         body.height / layout->rows};
    paint_figure(layout, canvas, &sheet->figures[i], slot, marks);
    nq_watch_report(watch, (double)i / sheet->count);
  }
  if (!key)
    nq_paint_paragraph(canvas, layout->footnote, (NqPoint){top.x, body.y + body.height});
  if (document->pages > 1) {
    g_autofree char *number = g_strdup_printf("%d / %d", page + 1, document->pages);
    canvas->text(canvas, number,
                 (NqFont){{top.x, document->height - 0.7 * PAGE_MARGIN}, 8, 0.5, NQ_PRINT});
  }
}

static void free_layout(NqDocument *document) {
  Layout *layout = (Layout *)document;
  nq_paragraph_clear(&layout->title);
  nq_paragraph_clear(&layout->footnote);
  g_free(layout);
}

NqDocument *nq_sheet_lay_out(const NqSheet *sheet) {
  Layout *layout = g_new(Layout, 1);
  *layout = (Layout){.parent = {.on_paper = sheet->paper != NQ_NO_PAPER,
                                .title = sheet->title,
                                .paint = paint_page,
                                .free = free_layout},
                     .sheet = *sheet};
  if (sheet->paper)
    lay_out_pages(layout);
  else
    lay_out_image(layout);
  if (layout->sheet.captions)
    fit_captions(layout);
  return &layout->parent;
}
