/* Paints one page of a sheet that has been laid out. */
#include "draw/pages/sheet-layout.h"

#include "draw/pages/name-line.h"
#include "draw/painter.h"

#include <glib/gi18n.h>

/* Among others, a board with a shorter side has no labels. */
static const double SMALLEST_LABELLED_SIDE_ON_PAPER = 150;
static const double SMALLEST_LABELLED_SIDE_IN_AN_IMAGE = 300;

/* From a board down to the middle of its caption, as a share of the caption's size. */
static const double CAPTION_DROP = 0.8;

static const double PAGE_NUMBER_POINTS = 8;
/* From the bottom of the page, as a share of the margin. */
static const double PAGE_NUMBER_RISE = 0.7;

static gboolean has_labels(const NqSheetLayout *layout) {
  if (!layout->sheet.style.labels)
    return FALSE;
  if (layout->sheet.count == 1 || layout->sheet.to_hand_in)
    return TRUE;
  if (layout->parent.on_paper)
    return layout->side >= SMALLEST_LABELLED_SIDE_ON_PAPER;
  return layout->side >= SMALLEST_LABELLED_SIDE_IN_AN_IMAGE;
}

/* The board and its caption stand in the middle of their slot. Slots are in reading order. */
static NqRect board_area(const NqSheetLayout *layout, int slot_index) {
  const NqRect body = layout->body;
  const int row = slot_index / layout->columns;
  const int column = slot_index % layout->columns;
  const NqRect slot = {.x = body.x + body.width * column / layout->columns,
                       .y = body.y + body.height * row / layout->rows,
                       .width = body.width / layout->columns,
                       .height = body.height / layout->rows};
  const double spare_width = slot.width - layout->side;
  const double spare_height = slot.height - layout->board_height - layout->caption_height;
  return (NqRect){slot.x + spare_width / 2, slot.y + spare_height / 2, layout->side,
                  layout->board_height};
}

static void paint_figure(const NqSheetLayout *layout, NqCanvas *canvas, const NqFigure *figure,
                         NqRect area) {
  const NqSheet *sheet = &layout->sheet;
  /* This copy only borrows the lists, and so is not cleared. */
  NqMarks marks = sheet->marks ? *sheet->marks : (NqMarks){0};
  marks.squares[NQ_MARK_PINNED] = figure->pinned;
  const double legend = nq_marks_legend(&marks);
  const int size = figure->position->size;
  const gboolean labels = has_labels(layout);
  const NqPainter painter = {
      .canvas = canvas,
      .geometry = labels && sheet->to_hand_in ? nq_geometry_fit_legibly(area, size, legend, 0, 1)
                                              : nq_geometry_fit(area, size, labels, legend, 0),
      .style = &sheet->style,
      .position = figure->position,
      .marks = &marks,
  };
  nq_paint_board(&painter);

  const char *caption = layout->short_captions ? figure->short_caption : figure->caption;
  if (sheet->captions && caption) {
    const NqPoint centre = {area.x + area.width / 2,
                            area.y + area.height + CAPTION_DROP * layout->caption_size};
    nq_canvas_centred_text(canvas, caption, centre, layout->caption_size, NQ_PRINT);
  }
}

/* As many of the figures from `first` up to `end` as a page holds. */
static void paint_figures(const NqSheetLayout *layout, NqCanvas *canvas, guint first, guint end,
                          NqWatch *watch) {
  const guint page_end = MIN(first + (guint)(layout->columns * layout->rows), end);
  for (guint i = first; i < page_end && !nq_watch_stopped(watch); i++) {
    paint_figure(layout, canvas, &layout->sheet.figures[i], board_area(layout, (int)(i - first)));
    nq_watch_report(watch, (double)i / layout->sheet.count);
  }
}

static void paint_page_number(const NqDocument *document, NqCanvas *canvas, int page) {
  g_autofree char *number = g_strdup_printf("%d / %d", page + 1, document->pages);
  const NqPoint centre = {document->width / 2,
                          document->height - PAGE_NUMBER_RISE * NQ_PAGE_MARGIN};
  nq_canvas_centred_text(canvas, number, centre, PAGE_NUMBER_POINTS, NQ_PRINT);
}

void nq_paint_sheet_page(const NqDocument *document, NqCanvas *canvas, int page, NqWatch *watch) {
  const NqSheetLayout *layout = (const NqSheetLayout *)document;
  const NqSheet *sheet = &layout->sheet;
  const guint per_page = (guint)(layout->columns * layout->rows);
  const guint questions = document->on_paper ? sheet->count - sheet->answers : sheet->count;
  const NqPoint title_top = {document->width / 2, layout->title_top};
  NqPoint footnote_top = {document->width / 2, layout->body.y + layout->body.height};
  if (sheet->to_hand_in) /* its footnote is the task, and is read first */
    footnote_top.y = layout->body.y - nq_paragraph_height(layout->footnote);

  if (page < layout->question_pages) {
    if (sheet->to_hand_in)
      nq_paint_name_line(canvas, (NqPoint){NQ_PAGE_MARGIN, NQ_PAGE_MARGIN}, layout->body.width);
    nq_paint_paragraph(canvas, layout->title, title_top);
    paint_figures(layout, canvas, (guint)page * per_page, questions, watch);
    nq_paint_paragraph(canvas, layout->footnote, footnote_top);
  } else {
    char *lines[] = {_("Answers"), NULL};
    const NqParagraph heading = {.lines = lines, .size = NQ_TITLE_POINTS, .bold = TRUE};
    const guint earlier_answers = (guint)(page - layout->question_pages) * per_page;
    nq_paint_paragraph(canvas, heading, title_top);
    paint_figures(layout, canvas, questions + earlier_answers, sheet->count, watch);
  }
  if (document->pages > 1)
    paint_page_number(document, canvas, page);
}
