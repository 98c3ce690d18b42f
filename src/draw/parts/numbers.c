/* The numbers that a search writes on squares, and the tiles under those that it may choose. */
#include "draw/parts/parts.h"

/* As shares of a square. */
static const double TILE_REACH = 0.38;
static const double REGION_TILE_REACH = 0.2; /* leaves the colour and the letter in view */
static const double TILE_EDGE = 0.07;
static const double NUMBER_SIZE = 0.42;
static const double LARGEST_NUMBER_SIZE = 0.68; /* at which two digits still fit */

/* In ems. */
static const double NUMBER_PLATE = 0.64;

enum { SMALLEST_NUMBER_PIXELS = 6 };

void nq_paint_lit_squares(const NqPainter *painter) {
  const NqTheme *theme = nq_painter_theme(painter);
  const double cell = painter->geometry.cell;
  const double reach = painter->position->regions ? REGION_TILE_REACH : TILE_REACH;
  for (guint i = 0; i < nq_marks_count(painter->marks, NQ_MARK_LIT); i++) {
    const NqSquare square = nq_marks_at(painter->marks, NQ_MARK_LIT, i);
    nq_canvas_rect(painter->canvas,
                   nq_rect_around(nq_geometry_centre(&painter->geometry, square), reach * cell));
  }
  const NqColor fill = nq_painter_has_tiny_squares(painter) ? theme->good : theme->halo;
  nq_canvas_paint(painter->canvas,
                  (NqPaint){.fill = fill, .stroke = theme->good, .width = TILE_EDGE * cell});
}

static void paint_number(const NqPainter *painter, NqSquare square, int number) {
  const NqTheme *theme = nq_painter_theme(painter);
  const double cell = painter->geometry.cell;
  const gboolean lit = nq_marks_has(painter->marks, NQ_MARK_LIT, square);
  const NqTextStyle font = {.at = nq_geometry_centre(&painter->geometry, square),
                            .size = nq_canvas_legible(painter->canvas, NUMBER_SIZE * cell),
                            .align = NQ_ALIGN_CENTRE,
                            .color = lit ? theme->good : theme->queen,
                            .bold = lit};
  if (painter->marks->conflicts) { /* whose lines must not run through it */
    const int rows_below = painter->geometry.size - 1 - square.row;
    const NqColor background = (rows_below + square.column) % 2 ? theme->light : theme->dark;
    nq_canvas_circle(painter->canvas, font.at, NUMBER_PLATE * font.size);
    nq_canvas_fill(painter->canvas, lit ? theme->halo : background);
  }
  painter->canvas->text(painter->canvas, nq_count_label((guint64)number).text, font);
}

void nq_paint_numbers(const NqPainter *painter) {
  const int size = painter->geometry.size;
  if (!painter->marks->numbers || nq_painter_has_tiny_squares(painter) ||
      LARGEST_NUMBER_SIZE * painter->geometry.cell < painter->canvas->least_text_size ||
      NUMBER_SIZE * painter->geometry.cell < SMALLEST_NUMBER_PIXELS * painter->canvas->seen_pixel)
    return;
  for (int row = 0; row < size; row++) {
    for (int column = 0; column < size; column++) {
      const int number = nq_marks_number_at(painter->marks, (NqSquare){row, column}, size);
      if (number != NQ_NO_NUMBER &&
          !nq_marks_has(painter->marks, NQ_MARK_IMAGINED, (NqSquare){row, column}))
        paint_number(painter, (NqSquare){row, column}, number);
    }
  }
}
