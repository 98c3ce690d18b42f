#include "draw/pages/sheet-layout.h"

#include "draw/geometry.h"
#include "draw/lettering.h"
#include "draw/pages/name-line.h"

#include <math.h>

/* In points. */
static const NqPoint A4_SIZE = {595.276, 841.89};
static const NqPoint LETTER_SIZE = {612, 792};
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

void nq_figure_clear(gpointer figure) {
  NqFigure *self = figure;
  nq_position_free(self->position);
  g_free(self->caption);
  g_free(self->short_caption);
  g_clear_pointer(&self->pinned, g_array_unref);
}

NqPoint nq_paper_size(NqPaper paper) {
  return paper == NQ_LETTER ? LETTER_SIZE : A4_SIZE;
}

int nq_sheet_squares_of_room(const NqSheet *sheet) {
  return MAX(sheet->figures[0].position->size, LEAST_SQUARES_OF_ROOM);
}

static gboolean fills_last_row(guint count, int columns) {
  return count % (guint)columns == 0;
}

int nq_sheet_columns(const NqSheet *sheet) {
  if (sheet->columns)
    return sheet->columns;
  if (sheet->count <= MOST_BOARDS_IN_ONE_ROW)
    return (int)sheet->count;
  const int columns = (int)ceil(sqrt(COLUMNS_FOR_EACH_ROW * sheet->count));
  if (!fills_last_row(sheet->count, columns) && fills_last_row(sheet->count, columns + 1))
    return columns + 1;
  return columns;
}

static int divide_up(guint count, int by) {
  return (int)((count + (guint)by - 1) / (guint)by);
}

static NqPoint room_for_text(double width) {
  return (NqPoint){width, TALLEST_TEXT * width};
}

static double board_aspect(const NqSheet *sheet) {
  return sheet->marks ? 1 + nq_marks_legend(sheet->marks) : 1;
}

static double caption_share(const NqSheet *sheet) {
  return sheet->captions ? CAPTION_HEIGHT : 0;
}

/* The width and height of a slot, for a board whose side is 1. */
static NqPoint slot_shape(const NqSheet *sheet) {
  const double gutter = sheet->count > 1 ? GUTTER : 0;
  return (NqPoint){1 + gutter, board_aspect(sheet) + gutter / 2 + caption_share(sheet)};
}

static double side_in_grid(const NqSheetLayout *layout, int columns, int rows) {
  const NqPoint slot = slot_shape(&layout->sheet);
  return MIN(layout->body.width / columns / slot.x, layout->body.height / rows / slot.y);
}

static double side_on_one_page(const NqSheetLayout *layout, guint count, int columns) {
  return side_in_grid(layout, columns, divide_up(count, columns));
}

/* The number of columns that makes the boards largest. */
static int best_columns_on_one_page(const NqSheetLayout *layout, guint count) {
  int best = 1;
  for (int columns = 2; columns <= MIN((int)count, MOST_COLUMNS_ON_A_PAGE); columns++)
    if (side_on_one_page(layout, count, columns) > side_on_one_page(layout, count, best))
      best = columns;
  return best;
}

/* One page if the boards stay legible on it; otherwise the most that are comfortable. */
static void choose_page_grid(NqSheetLayout *layout) {
  const NqSheet *sheet = &layout->sheet;
  const int squares = nq_sheet_squares_of_room(sheet);
  const double smallest = squares * (sheet->to_write_on ? SQUARE_TO_WRITE_IN : SMALLEST_SQUARE);
  const double comfortable =
      squares * (sheet->to_write_on ? SQUARE_TO_WRITE_IN : COMFORTABLE_SQUARE);

  const guint questions = sheet->count - sheet->answers;
  const int columns = best_columns_on_one_page(layout, questions);
  if (side_on_one_page(layout, questions, columns) >= smallest) {
    layout->columns = columns;
    layout->rows = divide_up(questions, columns);
  } else {
    const NqPoint slot = slot_shape(sheet);
    layout->columns = MAX(1, (int)(layout->body.width / (comfortable * slot.x)));
    layout->rows = MAX(1, (int)(layout->body.height / (comfortable * slot.y)));
  }
}

static void lay_out_pages(NqSheetLayout *layout) {
  const NqSheet *sheet = &layout->sheet;
  const NqPoint paper = nq_paper_size(sheet->paper);
  const double width = paper.x - 2 * NQ_PAGE_MARGIN;
  layout->title = nq_paragraph_new(sheet->title, NQ_TITLE_POINTS, TRUE, room_for_text(width));
  layout->footnote =
      nq_paragraph_new(sheet->footnote, FOOTNOTE_POINTS, FALSE, room_for_text(width));
  const double name_height = sheet->to_hand_in ? NQ_NAME_LINE_HEIGHT : 0;
  layout->title_top = NQ_PAGE_MARGIN + name_height;

  double heading = nq_paragraph_height(layout->title);
  if (sheet->answers > 0)
    heading = MAX(heading, ANSWERS_HEADING_HEIGHT);
  heading += name_height;
  const double height =
      paper.y - 2 * NQ_PAGE_MARGIN - heading - nq_paragraph_height(layout->footnote);
  layout->body = (NqRect){NQ_PAGE_MARGIN, NQ_PAGE_MARGIN + heading, width, MAX(height, 1)};
  if (sheet->to_hand_in)
    layout->body.y += nq_paragraph_height(layout->footnote);

  if (sheet->columns) {
    layout->columns = sheet->columns;
    layout->rows = sheet->rows;
  } else {
    choose_page_grid(layout);
  }
  layout->side = side_in_grid(layout, layout->columns, layout->rows);
  const double spread_height = MOST_SPREAD * layout->rows * layout->side * slot_shape(sheet).y;
  layout->body.height = MIN(layout->body.height, spread_height);

  const int per_page = layout->columns * layout->rows;
  layout->question_pages = divide_up(sheet->count - sheet->answers, per_page);
  layout->parent.pages = layout->question_pages + divide_up(sheet->answers, per_page);
  layout->parent.width = paper.x;
  layout->parent.height = paper.y;
}

static void set_image_text(NqSheetLayout *layout, int title_ems, int footnote_ems) {
  const NqSheet *sheet = &layout->sheet;
  layout->title = nq_paragraph_new(sheet->title, sheet->width / title_ems, TRUE,
                                   room_for_text(IMAGE_TITLE_WIDTH * sheet->width));
  layout->footnote = nq_paragraph_new(sheet->footnote, sheet->width / footnote_ems, FALSE,
                                      room_for_text(IMAGE_FOOTNOTE_WIDTH * sheet->width));
}

/* An image has the width that was asked for, and grows downwards to hold all its rows. */
static void lay_out_image(NqSheetLayout *layout) {
  const NqSheet *sheet = &layout->sheet;
  double margin = 0;
  if (sheet->count > 1) {
    margin = sheet->width / MARGINS_ACROSS_A_GRID;
    set_image_text(layout, TITLE_EMS_ACROSS_A_GRID, FOOTNOTE_EMS_ACROSS_A_GRID);
  } else {
    set_image_text(layout, TITLE_EMS_ACROSS_A_BOARD, FOOTNOTE_EMS_ACROSS_A_BOARD);
  }

  const NqPoint slot = slot_shape(sheet);
  const double width = sheet->width - 2 * margin;
  const double title_height = nq_paragraph_height(layout->title);
  layout->columns = nq_sheet_columns(sheet);
  layout->rows = divide_up(sheet->count, layout->columns);
  layout->side = width / layout->columns / slot.x;
  layout->body =
      (NqRect){margin, margin + title_height, width, layout->rows * layout->side * slot.y};
  layout->title_top = layout->body.y - title_height;

  const double height =
      layout->body.y + layout->body.height + nq_paragraph_height(layout->footnote) + margin;
  layout->question_pages = 1;
  layout->parent.pages = 1;
  layout->parent.width = sheet->width;
  layout->parent.height = MAX(1, ceil(height - ROUNDING_ERROR));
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
  if (layout->parent.on_paper)
    return MIN(CAPTION_SIZE_ON_PAPER * layout->side, LARGEST_CAPTION_POINTS);
  return CAPTION_SIZE_IN_AN_IMAGE * layout->side;
}

/* One size for all the captions, at which the longest fits. */
static void fit_captions(NqSheetLayout *layout) {
  const char *longest = "";
  const char *longest_short = "";
  for (guint i = 0; i < layout->sheet.count; i++) {
    longest = longer_of(longest, layout->sheet.figures[i].caption);
    longest_short = longer_of(longest_short, layout->sheet.figures[i].short_caption);
  }
  const double largest = largest_caption_size(layout);
  const double room = CAPTION_WIDTH * layout->side;
  double size = size_that_fits(longest, room);
  layout->short_captions = size < SMALLEST_LONG_CAPTION * largest && *longest_short;
  if (layout->short_captions)
    size = size_that_fits(longest_short, room);
  layout->caption_size = MIN(largest, size);
}

static void free_layout(NqDocument *document) {
  NqSheetLayout *layout = (NqSheetLayout *)document;
  nq_paragraph_clear(&layout->title);
  nq_paragraph_clear(&layout->footnote);
  g_free(layout);
}

NqDocument *nq_sheet_lay_out(const NqSheet *sheet) {
  NqSheetLayout *layout = g_new0(NqSheetLayout, 1);
  layout->parent = (NqDocument){
      .on_paper = sheet->paper != NQ_NO_PAPER,
      .title = sheet->title,
      .paint = nq_paint_sheet_page,
      .free = free_layout,
  };
  layout->sheet = *sheet;
  if (layout->parent.on_paper)
    lay_out_pages(layout);
  else
    lay_out_image(layout);
  layout->board_height = layout->side * board_aspect(sheet);
  layout->caption_height = caption_share(sheet) * layout->side;
  if (sheet->captions)
    fit_captions(layout);
  return &layout->parent;
}
