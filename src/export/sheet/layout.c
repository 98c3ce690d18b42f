#include "export/sheet/layout.h"

#include "draw/text-layout.h"
#include "export/sheet/name-line.h"
#include "export/sheet/paper.h"

#include <math.h>

/* The widths to take when none is asked for. */
static const double FIGURE_POINTS = 340; /* 12 cm */
enum { LARGEST_SIZE_IN_A_NARROW_FIGURE = 32 };
enum { BOARD_PIXELS_PER_SQUARE = 4, MIN_BOARD_PIXELS = 1024, MAX_BOARD_PIXELS = 2400 };
enum { SHEET_PIXELS_PER_SQUARE = 32, MIN_SHEET_PIXELS = 1200, MAX_SHEET_PIXELS = 8192 };

/* In points. */
static const double FOOTNOTE_POINTS = 11;
static const double LARGEST_CAPTION_POINTS = 11;
static const double ANSWERS_HEADING_HEIGHT = 32;
static const double SMALLEST_SQUARE = 5.8;    /* to keep a run on one page */
static const double COMFORTABLE_SQUARE = 7.5; /* when it takes several anyway */
static const double SQUARE_TO_WRITE_IN = 21;

/* As shares of a board's side. */
static const double GUTTER = 0.12;
static const double CAPTION_HEIGHT = 0.13;
static const double CAPTION_WIDTH = 1.06;
static const double CAPTION_SIZE_ON_PAPER = 0.1;
static const double CAPTION_SIZE_IN_AN_IMAGE = 0.07;

/* Captions that would have to shrink below this share of their size give way to the short ones. */
static const double SMALLEST_LONG_CAPTION = 0.55;

/* As shares of the whole width. */
static const double TALLEST_TEXT = 0.35;
static const double IMAGE_TITLE_WIDTH = 0.92;
static const double IMAGE_FOOTNOTE_WIDTH = 0.9;

/* How many times a margin, or a letter's size, goes into the width of an image. */
enum { MARGINS_ACROSS_A_GRID = 80, TITLE_EMS_ACROSS_A_GRID = 36, FOOTNOTE_EMS_ACROSS_A_GRID = 60 };
enum { TITLE_EMS_ACROSS_A_BOARD = 24, FOOTNOTE_EMS_ACROSS_A_BOARD = 34 };

enum { LEAST_SQUARES_OF_ROOM = 8, MOST_COLUMNS_ON_A_PAGE = 40, MOST_BOARDS_IN_ONE_ROW = 4 };
static const double COLUMNS_FOR_EACH_ROW = 1.15;

/* Rows that do not fill a page spread out to at most this multiple of their height. */
static const double MOST_SPREAD = 1.1;

/* So that a height of 400.0000001 does not become 401. */
static const double ROUNDING_ERROR = 1e-6;

/* How many squares a side each board is given room for. A small board gets more than it has. */
static int squares_of_room(const NqSheetLayout *layout) {
  return MAX(layout->figures[0].position->size, LEAST_SQUARES_OF_ROOM);
}

static NqPoint room_for_text(double width) {
  return (NqPoint){width, TALLEST_TEXT * width};
}

static double board_aspect(const NqSheetLayout *layout) {
  return 1 + nq_marks_legend(&layout->sheet->marks);
}

static double caption_share(const NqSheetLayout *layout) {
  return layout->has_captions ? CAPTION_HEIGHT : 0;
}

/* The width and height of a cell, for a board whose side is 1. */
static NqPoint cell_shape(const NqSheetLayout *layout) {
  const double gutter = layout->count > 1 ? GUTTER : 0;
  return (NqPoint){1 + gutter, board_aspect(layout) + gutter / 2 + caption_share(layout)};
}

/* One page if the boards stay legible on it; otherwise the most that are comfortable. */
static void choose_page_grid(NqSheetLayout *layout) {
  const gboolean to_write_on = nq_export_is_worksheet(layout->export);
  const int squares = squares_of_room(layout);
  const double smallest = squares * (to_write_on ? SQUARE_TO_WRITE_IN : SMALLEST_SQUARE);
  const double comfortable = squares * (to_write_on ? SQUARE_TO_WRITE_IN : COMFORTABLE_SQUARE);
  const guint questions = layout->count - layout->sheet->answers;
  const NqPoint cell = cell_shape(layout);

  NqGrid *best = &layout->grid;
  for (int columns = 1; columns <= MIN((int)questions, MOST_COLUMNS_ON_A_PAGE); columns++) {
    NqGrid grid = {.area = best->area, .columns = columns};
    grid.rows = nq_grid_rows_needed(&grid, questions);
    if (columns == 1 || nq_grid_fit(&grid, cell) > nq_grid_fit(best, cell))
      *best = grid;
  }
  if (nq_grid_fit(best, cell) < smallest) {
    best->columns = MAX(1, (int)(best->area.width / (comfortable * cell.x)));
    best->rows = MAX(1, (int)(best->area.height / (comfortable * cell.y)));
  }
}

static void lay_out_on_paper(NqSheetLayout *layout) {
  const NqSheet *sheet = layout->sheet;
  const gboolean is_handed_in = layout->export->subject->worksheet.is_handed_in;
  layout->size = nq_export_paper_size(layout->export);
  const double width = layout->size.x - 2 * NQ_PAGE_MARGIN;
  layout->title =
      nq_paragraph_new(layout->export->page.title, NQ_TITLE_POINTS, TRUE, room_for_text(width));
  layout->footnote =
      nq_paragraph_new(sheet->footnote, FOOTNOTE_POINTS, FALSE, room_for_text(width));
  const double name_height = is_handed_in ? NQ_NAME_LINE_HEIGHT : 0;
  layout->title_top = NQ_PAGE_MARGIN + name_height;

  double heading = nq_paragraph_height(layout->title);
  if (sheet->answers > 0)
    heading = MAX(heading, ANSWERS_HEADING_HEIGHT);
  heading += name_height;
  const double height =
      layout->size.y - 2 * NQ_PAGE_MARGIN - heading - nq_paragraph_height(layout->footnote);
  NqGrid *grid = &layout->grid;
  grid->area = (NqRect){NQ_PAGE_MARGIN, NQ_PAGE_MARGIN + heading, width, MAX(height, 1)};
  if (is_handed_in)
    grid->area.y += nq_paragraph_height(layout->footnote);

  if (grid->columns == 0)
    choose_page_grid(layout);
  layout->side = nq_grid_fit(grid, cell_shape(layout));
  const double spread_height = MOST_SPREAD * grid->rows * layout->side * cell_shape(layout).y;
  grid->area.height = MIN(grid->area.height, spread_height);

  layout->question_pages = nq_grid_pages_needed(grid, layout->count - sheet->answers);
  layout->pages = layout->question_pages + nq_grid_pages_needed(grid, sheet->answers);
}

static gboolean fills_last_row(guint count, int columns) {
  return count % (guint)columns == 0;
}

static int choose_image_columns(guint count) {
  if (count <= MOST_BOARDS_IN_ONE_ROW)
    return (int)count;
  const int columns = (int)ceil(sqrt(COLUMNS_FOR_EACH_ROW * count));
  if (!fills_last_row(count, columns) && fills_last_row(count, columns + 1))
    return columns + 1;
  return columns;
}

static double image_width(const NqSheetLayout *layout) {
  if (layout->count > 1) {
    const int pixels = layout->grid.columns * squares_of_room(layout) * SHEET_PIXELS_PER_SQUARE;
    return nq_export_width(layout->export, CLAMP(pixels, MIN_SHEET_PIXELS, MAX_SHEET_PIXELS),
                           NQ_WIDE_FIGURE_POINTS);
  }
  const int size = layout->figures[0].position->size;
  return nq_export_width(
      layout->export, CLAMP(size * BOARD_PIXELS_PER_SQUARE, MIN_BOARD_PIXELS, MAX_BOARD_PIXELS),
      size > LARGEST_SIZE_IN_A_NARROW_FIGURE ? NQ_WIDE_FIGURE_POINTS : FIGURE_POINTS);
}

static void set_image_text(NqSheetLayout *layout, int title_ems, int footnote_ems) {
  const double width = layout->size.x;
  layout->title = nq_paragraph_new(layout->export->page.title, width / title_ems, TRUE,
                                   room_for_text(IMAGE_TITLE_WIDTH * width));
  layout->footnote = nq_paragraph_new(layout->sheet->footnote, width / footnote_ems, FALSE,
                                      room_for_text(IMAGE_FOOTNOTE_WIDTH * width));
}

/* An image has the width that was asked for, and grows downwards to hold all its rows. */
static void lay_out_image(NqSheetLayout *layout) {
  NqGrid *grid = &layout->grid;
  if (grid->columns == 0)
    grid->columns = choose_image_columns(layout->count);
  grid->rows = nq_grid_rows_needed(grid, layout->count);
  layout->size.x = image_width(layout);
  double margin = 0;
  if (layout->count > 1) {
    margin = layout->size.x / MARGINS_ACROSS_A_GRID;
    set_image_text(layout, TITLE_EMS_ACROSS_A_GRID, FOOTNOTE_EMS_ACROSS_A_GRID);
  } else {
    set_image_text(layout, TITLE_EMS_ACROSS_A_BOARD, FOOTNOTE_EMS_ACROSS_A_BOARD);
  }

  const NqPoint cell = cell_shape(layout);
  const double width = layout->size.x - 2 * margin;
  const double title_height = nq_paragraph_height(layout->title);
  layout->side = width / grid->columns / cell.x;
  grid->area = (NqRect){margin, margin + title_height, width, grid->rows * layout->side * cell.y};
  layout->title_top = grid->area.y - title_height;

  const double height =
      grid->area.y + grid->area.height + nq_paragraph_height(layout->footnote) + margin;
  layout->size.y = MAX(1, ceil(height - ROUNDING_ERROR));
  layout->question_pages = 1;
  layout->pages = 1;
}

/* `other` may be NULL. */
static const char *longer_of(const char *text, const char *other) {
  return other && strlen(other) > strlen(text) ? other : text;
}

static double size_that_fits(const char *text, double room) {
  const double ems = nq_text_width(text, 1, FALSE);
  return room / MAX(ems, 1);
}

static double largest_caption_size(const NqSheetLayout *layout) {
  if (layout->on_paper)
    return MIN(CAPTION_SIZE_ON_PAPER * layout->side, LARGEST_CAPTION_POINTS);
  return CAPTION_SIZE_IN_AN_IMAGE * layout->side;
}

/* One size for all the captions, at which the longest fits. */
static void fit_captions(NqSheetLayout *layout) {
  const char *longest = "";
  const char *longest_short = "";
  for (guint i = 0; i < layout->count; i++) {
    longest = longer_of(longest, layout->figures[i].caption);
    longest_short = longer_of(longest_short, layout->figures[i].short_caption);
  }
  const double largest = largest_caption_size(layout);
  const double room = CAPTION_WIDTH * layout->side;
  double size = size_that_fits(longest, room);
  layout->short_captions = size < SMALLEST_LONG_CAPTION * largest && *longest_short;
  if (layout->short_captions)
    size = size_that_fits(longest_short, room);
  layout->caption_size = MIN(largest, size);
}

static NqGrid grid_asked_for(const NqExport *export) {
  if (export->page.columns)
    return (NqGrid){.columns = export->page.columns, .rows = export->page.rows};
  return (NqGrid){.columns = export->subject->worksheet.columns,
                  .rows = export->subject->worksheet.rows};
}

NqSheetLayout nq_sheet_layout(const NqExport *export, const NqSheet *sheet, guint first,
                              guint count) {
  /* A board on its own needs no caption, no grid and no paper. */
  const gboolean has_grid = count > 1 || nq_export_is_worksheet(export);
  NqSheetLayout layout = {
      .export = export,
      .sheet = sheet,
      .figures = &g_array_index(sheet->figures, NqFigure, first),
      .count = count,
      .on_paper = has_grid ? export->format->has_pages : nq_export_is_on_paper(export),
      .has_captions = has_grid || (nq_export_is_slideshow(export) && sheet->figures->len > 1),
  };
  if (has_grid)
    layout.grid = grid_asked_for(export);
  if (layout.on_paper)
    lay_out_on_paper(&layout);
  else
    lay_out_image(&layout);
  layout.board_height = layout.side * board_aspect(&layout);
  layout.caption_height = caption_share(&layout) * layout.side;
  if (layout.has_captions)
    fit_captions(&layout);
  return layout;
}

void nq_sheet_layout_clear(NqSheetLayout *layout) {
  nq_paragraph_clear(&layout->title);
  nq_paragraph_clear(&layout->footnote);
}
