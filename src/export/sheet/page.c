/* Paints one page of a sheet that has been laid out. */
#include "export/sheet/layout.h"

#include "draw/painter.h"
#include "export/sheet/name-line.h"
#include "export/sheet/paper.h"

#include <glib/gi18n.h>

/* Among others, a board with a shorter side has no labels. */
static const double SMALLEST_LABELLED_SIDE_ON_PAPER = 150;
static const double SMALLEST_LABELLED_SIDE_IN_AN_IMAGE = 300;

/* From a board down to the middle of its caption, as a share of the caption's size. */
static const double CAPTION_DROP = 0.8;

static const double PAGE_NUMBER_POINTS = 8;
/* From the bottom of the page, as a share of the margin. */
static const double PAGE_NUMBER_RISE = 0.7;

static gboolean is_handed_in(const NqSheetLayout *layout) {
  return layout->export->subject->worksheet.is_handed_in;
}

static gboolean always_has_labels(const NqSheetLayout *layout) {
  return layout->export->subject->worksheet.has_labels;
}

static gboolean has_labels(const NqSheetLayout *layout) {
  if (!layout->export->style.labels)
    return FALSE;
  if (layout->count == 1 || always_has_labels(layout))
    return TRUE;
  if (layout->on_paper)
    return layout->side >= SMALLEST_LABELLED_SIDE_ON_PAPER;
  return layout->side >= SMALLEST_LABELLED_SIDE_IN_AN_IMAGE;
}

/* The board and its caption stand in the middle of their cell. */
static NqRect board_area(const NqSheetLayout *layout, guint index) {
  const NqRect cell = nq_grid_cell(&layout->grid, index);
  const double spare_width = cell.width - layout->side;
  const double spare_height = cell.height - layout->board_height - layout->caption_height;
  return (NqRect){cell.x + spare_width / 2, cell.y + spare_height / 2, layout->side,
                  layout->board_height};
}

static void paint_figure(const NqSheetLayout *layout, NqCanvas *canvas, const NqFigure *figure,
                         NqRect area) {
  /* This copy only borrows the lists, and so is not cleared. */
  NqMarks marks = layout->sheet->marks;
  marks.squares[NQ_MARK_PINNED] = figure->pinned;
  if (!nq_export_is_worksheet(layout->export))
    marks.drawing = nq_drawings_find(layout->export->drawings, figure->position);
  const double legend = nq_marks_legend(&marks);
  const int size = figure->position->size;
  const gboolean labels = has_labels(layout);
  const NqPainter painter = {
      .canvas = canvas,
      .geometry = labels && always_has_labels(layout)
                      ? nq_geometry_fit_legibly(area, size, legend, 0, 1)
                      : nq_geometry_fit(area, size, labels, legend, 0),
      .style = &layout->export->style,
      .position = figure->position,
      .marks = &marks,
  };
  nq_paint_board(&painter);

  const char *caption = layout->short_captions ? figure->short_caption : figure->caption;
  if (layout->has_captions && caption) {
    const NqPoint centre = {area.x + area.width / 2,
                            area.y + area.height + CAPTION_DROP * layout->caption_size};
    nq_canvas_centred_text(canvas, caption, centre, layout->caption_size, NQ_PRINT_COLOR);
  }
}

/* As many of the figures from `first` up to `end` as a page holds. */
static void paint_figures(const NqSheetLayout *layout, NqCanvas *canvas, guint first, guint end,
                          NqWatch *watch) {
  const guint page_end = MIN(first + nq_grid_cells(&layout->grid), end);
  for (guint i = first; i < page_end && !nq_watch_stopped(watch); i++) {
    paint_figure(layout, canvas, &layout->figures[i], board_area(layout, i - first));
    nq_watch_report(watch, (double)i / layout->count);
  }
}

/* Answers in a file of their own are counted apart. */
static void paint_page_number(const NqSheetLayout *layout, NqCanvas *canvas, int page) {
  int pages = layout->pages;
  if (layout->export->worksheet.answers_apart) {
    const gboolean is_answer = page >= layout->question_pages;
    pages = is_answer ? pages - layout->question_pages : layout->question_pages;
    page -= is_answer ? layout->question_pages : 0;
  }
  if (pages == 1)
    return;
  g_autofree char *number = g_strdup_printf("%d / %d", page + 1, pages);
  const NqPoint centre = {layout->size.x / 2, layout->size.y - PAGE_NUMBER_RISE * NQ_PAGE_MARGIN};
  nq_canvas_centred_text(canvas, number, centre, PAGE_NUMBER_POINTS, NQ_PRINT_COLOR);
}

void nq_paint_sheet_page(const NqSheetLayout *layout, NqCanvas *canvas, int page, NqWatch *watch) {
  const guint per_page = nq_grid_cells(&layout->grid);
  const guint questions = layout->count - layout->sheet->answers;
  const NqPoint title_top = {layout->size.x / 2, layout->title_top};
  NqPoint footnote_top = {layout->size.x / 2, layout->grid.area.y + layout->grid.area.height};
  if (is_handed_in(layout)) /* its footnote is the task, and is read first */
    footnote_top.y = layout->grid.area.y - nq_paragraph_height(layout->footnote);

  if (page < layout->question_pages) {
    if (is_handed_in(layout))
      nq_paint_name_line(canvas, (NqPoint){NQ_PAGE_MARGIN, NQ_PAGE_MARGIN},
                         layout->grid.area.width);
    nq_paint_paragraph(canvas, layout->title, title_top);
    paint_figures(layout, canvas, (guint)page * per_page, questions, watch);
    nq_paint_paragraph(canvas, layout->footnote, footnote_top);
  } else {
    char *lines[] = {layout->sheet->answers_title ? layout->sheet->answers_title : _("Answers"),
                     NULL};
    const NqParagraph heading = {.lines = lines, .size = NQ_TITLE_POINTS, .bold = TRUE};
    const guint earlier_answers = (guint)(page - layout->question_pages) * per_page;
    nq_paint_paragraph(canvas, heading, title_top);
    paint_figures(layout, canvas, questions + earlier_answers, layout->count, watch);
  }
  paint_page_number(layout, canvas, page);
}
