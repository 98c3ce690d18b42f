/* The regions of a puzzle. Their borders and letters tell them apart where colour cannot. */
#include "draw/parts/parts.h"

#include "board/conflicts.h"
#include "draw/square-list.h"

/* As shares of a square. */
static const double GRID_WIDTH = 0.014;
static const double BORDER_WIDTH = 0.06;
static const double FRAME_WIDTH = 0.11;
static const double HATCH_WIDTH = 0.025;
static const double LETTER_SIZE = 0.25;
static const double LARGEST_LETTER_SIZE = 0.38;

/* From the corner to the middle of a letter, as a share of its size. */
static const double LETTER_INSET = 0.8;

static const double GRID_OPACITY = 0.28;
static const double LETTER_OPACITY = 0.8;
static const double HATCH_OPACITY = 0.5;

static NqPoint corner_of(const NqPainter *painter, int row, int column) {
  const NqRect square = nq_geometry_rect(&painter->geometry, (NqSquare){row, column}, 1, 1);
  return (NqPoint){square.x, square.y};
}

static gboolean is_in(const NqRegions *regions, guint32 set, int row, int column) {
  const NqSquare square = {row, column};
  return nq_square_on_board(square, regions->size) &&
         nq_has_bit(set, nq_region_of(regions, square));
}

/* Adds the sides of squares that have the set on just one hand. */
static void add_outline(const NqPainter *painter, guint32 set) {
  const NqRegions *regions = painter->position->regions;
  for (int row = 0; row <= regions->size; row++) {
    for (int column = 0; column <= regions->size; column++) {
      const gboolean inside = is_in(regions, set, row, column);
      if (inside != is_in(regions, set, row - 1, column))
        nq_canvas_line(painter->canvas, corner_of(painter, row, column),
                       corner_of(painter, row, column + 1));
      if (inside != is_in(regions, set, row, column - 1))
        nq_canvas_line(painter->canvas, corner_of(painter, row, column),
                       corner_of(painter, row + 1, column));
    }
  }
}

static void fill_region(const NqPainter *painter, int region) {
  const NqSquares squares = nq_regions_squares(painter->position->regions, nq_bit(region));
  for (int row = 0; row < painter->geometry.size; row++)
    NQ_FOR_EACH_BIT (column, squares.rows[row])
      nq_canvas_rect(painter->canvas,
                     nq_geometry_rect(&painter->geometry, (NqSquare){row, column}, 1, 1));
  nq_canvas_fill(painter->canvas, nq_region_color(nq_painter_theme(painter), region));
}

void nq_paint_region_background(const NqPainter *painter) {
  const int size = painter->geometry.size;
  for (int region = 0; region < size; region++)
    fill_region(painter, region);
  for (int line = 1; line < size; line++) {
    nq_canvas_line(painter->canvas, corner_of(painter, line, 0), corner_of(painter, line, size));
    nq_canvas_line(painter->canvas, corner_of(painter, 0, line), corner_of(painter, size, line));
  }
  nq_canvas_stroke(painter->canvas, nq_color_fade(nq_painter_theme(painter)->queen, GRID_OPACITY),
                   MAX(GRID_WIDTH * painter->geometry.cell, painter->canvas->pixel));
}

static gboolean shows_a_queen(const NqPainter *painter, NqSquare square) {
  const NqMarks *marks = painter->marks;
  return nq_square_list_has(painter->position->queens, square) ||
         nq_marks_has(marks, NQ_MARK_IMAGINED, square) ||
         (marks->ghost != NQ_GHOST_NONE && nq_square_equal(marks->ghost_square, square));
}

/* Each stands on the first square of its region where no queen would cover it. */
static void paint_letters(const NqPainter *painter) {
  const NqGeometry *geometry = &painter->geometry;
  const NqColor color = nq_color_fade(nq_painter_theme(painter)->queen, LETTER_OPACITY);
  const double size = MIN(LETTER_SIZE * geometry->text_scale, LARGEST_LETTER_SIZE) * geometry->cell;
  guint32 lettered = 0;
  for (int row = 0; row < geometry->size; row++) {
    for (int column = 0; column < geometry->size; column++) {
      const int region = nq_region_of(painter->position->regions, (NqSquare){row, column});
      if (nq_has_bit(lettered, region) || shows_a_queen(painter, (NqSquare){row, column}))
        continue;
      lettered |= nq_bit(region);
      const NqPoint corner = corner_of(painter, row, column);
      const NqPoint centre = {corner.x + LETTER_INSET * size, corner.y + LETTER_INSET * size};
      nq_canvas_centred_text(painter->canvas, nq_region_label(region).text, centre, size, color);
    }
  }
}

static void paint_borders(const NqPainter *painter) {
  const NqTheme *theme = nq_painter_theme(painter);
  const double cell = painter->geometry.cell;
  for (int region = 0; region < painter->geometry.size; region++)
    add_outline(painter, nq_bit(region));
  nq_canvas_stroke(painter->canvas, theme->queen, BORDER_WIDTH * cell);
}

static void frame_regions(const NqPainter *painter, guint32 set, NqColor color) {
  NQ_FOR_EACH_BIT (region, set)
    add_outline(painter, nq_bit(region));
  nq_canvas_stroke(painter->canvas, color, FRAME_WIDTH * painter->geometry.cell);
}

static void hatch_regions(const NqPainter *painter, guint32 set, NqColor color) {
  const NqSquares squares = nq_regions_squares(painter->position->regions, set);
  for (int row = 0; row < painter->geometry.size; row++)
    NQ_FOR_EACH_BIT (column, squares.rows[row])
      nq_canvas_line(painter->canvas, corner_of(painter, row + 1, column),
                     corner_of(painter, row, column + 1));
  nq_canvas_stroke(painter->canvas, nq_color_fade(color, HATCH_OPACITY),
                   HATCH_WIDTH * painter->geometry.cell);
}

void nq_paint_region_lines(const NqPainter *painter) {
  const NqTheme *theme = nq_painter_theme(painter);
  const NqMarks *marks = painter->marks;
  if (!painter->position->regions)
    return;
  guint32 framed = 0;
  for (guint i = 0; i < nq_marks_count(marks, NQ_MARK_FRAMED_REGION); i++)
    framed |= nq_bit(
        nq_region_of(painter->position->regions, nq_marks_at(marks, NQ_MARK_FRAMED_REGION, i)));
  const guint32 crowded = marks->conflicts ? nq_crowded_regions(painter->position) : 0;
  hatch_regions(painter, crowded, theme->conflict);
  paint_letters(painter);
  paint_borders(painter);
  frame_regions(painter, crowded, theme->conflict);
  frame_regions(painter, framed, theme->pinned);
}
