/* The bare board: its squares, its border and its labels. */
#include "parts.h"

/* A square is tiny below so many pixels, or units of a vector canvas, or on a larger board. */
static const double TINY_PIXELS = 2.5;
static const double TINY_UNITS = 1.5;
enum { LARGEST_SIZE_WITH_SIGNS = 128 };

/* Below this, a chequer of tiny squares would only shimmer. */
enum { SMALLEST_CHEQUER_PIXELS = 8 };
/* Below this, as on a thumbnail, a full chequer would drown the queens. */
enum { SMALLEST_FULL_CHEQUER_PIXELS = 9 };
static const double FAINT_CHEQUER = 0.5;

enum { BORDERS_IN_A_SIDE = 400, LEAST_BORDERS_IN_A_SQUARE = 8 };
static const double THINNEST_BORDER = 0.4;

/* As shares of the margin. */
static const double LABEL_SIZE = 0.54;
static const double CROWDED_LABEL_SIZE = 0.34;
enum { LARGEST_UNCROWDED_SIZE = 20 };

/* The room from one label to the next, as shares of their size. */
static const double SHORT_LABEL_ROOM = 1.4;
static const double LONG_LABEL_ROOM = 3.5;
enum { LARGEST_SIZE_WITH_SHORT_LABELS = 100 };

gboolean nq_painter_has_tiny_squares(const NqPainter *painter) {
  const double pixel = painter->canvas->pixel;
  const double tiny = pixel > 0 ? TINY_PIXELS * pixel : TINY_UNITS;
  return painter->geometry.cell < tiny || painter->geometry.size > LARGEST_SIZE_WITH_SIGNS;
}

/* Every other row and every other column, filled even-odd, make the chequer in N rectangles. The
 * rows are counted from the bottom, so that the bottom left square is dark:
 *
 *   . . . .     . # . #     . # . #
 *   # # # #     . # . #     # . # .
 *   . . . .  +  . # . #  =  . # . #
 *   # # # #     . # . #     # . # .
 */
static void add_chequer(NqCanvas *canvas, const NqGeometry *geometry) {
  for (int i = 0; i < geometry->size; i++) {
    const int rows_below = geometry->size - 1 - i;
    if (rows_below % 2 == 0)
      nq_canvas_rect(canvas, nq_geometry_row(geometry, i));
    if (i % 2 == 1)
      nq_canvas_rect(canvas, nq_geometry_column(geometry, i));
  }
}

void nq_paint_squares(const NqPainter *painter) {
  NqCanvas *canvas = painter->canvas;
  const NqGeometry *geometry = &painter->geometry;
  const NqTheme *theme = nq_painter_theme(painter);
  nq_canvas_rect(canvas, nq_geometry_board(geometry));
  nq_canvas_paint(canvas, (NqPaint){.fill = theme->light});

  if (nq_painter_has_tiny_squares(painter) &&
      geometry->cell < SMALLEST_CHEQUER_PIXELS * MAX(canvas->pixel, 1))
    return;
  NqColor dark = theme->dark;
  if (geometry->cell < SMALLEST_FULL_CHEQUER_PIXELS * canvas->pixel)
    dark = nq_color_mix(theme->dark, theme->light, FAINT_CHEQUER);
  add_chequer(canvas, geometry);
  nq_canvas_paint(canvas, (NqPaint){.fill = dark, .even_odd = TRUE});
}

void nq_paint_border(const NqPainter *painter) {
  const NqRect board = nq_geometry_board(&painter->geometry);
  const double wanted = MAX(board.width / BORDERS_IN_A_SIDE, THINNEST_BORDER);
  const double widest = painter->geometry.cell / LEAST_BORDERS_IN_A_SQUARE;
  nq_canvas_frame(painter->canvas, board, MIN(wanted, widest), nq_painter_theme(painter)->frame);
}

/* How many squares there are from one label to the next. */
static int label_step(const NqGeometry *geometry, double label_size) {
  static const int STEPS[] = {1, 2, 5, 10, 20, 50, 100};
  const gboolean are_long = geometry->size > LARGEST_SIZE_WITH_SHORT_LABELS;
  const double room = label_size * (are_long ? LONG_LABEL_ROOM : SHORT_LABEL_ROOM);
  gsize i = 0;
  while (i + 1 < G_N_ELEMENTS(STEPS) && STEPS[i] * geometry->cell < room)
    i++;
  return STEPS[i];
}

/* Chess has its letters below the board, and an array has its indices above. */
static double column_labels_y(const NqGeometry *geometry, NqNotation notation) {
  const NqRect board = nq_geometry_board(geometry);
  if (notation == NQ_ALGEBRAIC)
    return board.y + board.height + geometry->margin / 2;
  return board.y - geometry->margin / 2;
}

void nq_paint_labels(const NqPainter *painter) {
  const NqGeometry *geometry = &painter->geometry;
  const NqStyle *style = painter->style;
  if (geometry->margin <= 0)
    return;
  const gboolean crowded = geometry->size > LARGEST_UNCROWDED_SIZE;
  const double size = geometry->margin * (crowded ? CROWDED_LABEL_SIZE : LABEL_SIZE);
  const double rows_x = geometry->origin.x - geometry->margin / 2;
  const double columns_y = column_labels_y(geometry, style->notation);
  const int step = label_step(geometry, size);
  for (int i = 0; i < geometry->size; i += step) {
    const NqPoint centre = nq_geometry_centre(geometry, (NqSquare){i, i});
    nq_canvas_centred_text(painter->canvas, nq_column_label(i, style->notation).text,
                           (NqPoint){centre.x, columns_y}, size, style->label_color);
    nq_canvas_centred_text(painter->canvas, nq_row_label(i, geometry->size, style->notation).text,
                           (NqPoint){rows_x, centre.y}, size, style->label_color);
  }
}

NqRect nq_painter_diagram_area(const NqPainter *painter) {
  const NqGeometry *geometry = &painter->geometry;
  const NqRect board = nq_geometry_board(geometry);
  const gboolean has_labels_below = painter->style->notation == NQ_ALGEBRAIC;
  const double gap = has_labels_below ? geometry->margin : geometry->margin / 4;
  return (NqRect){board.x, board.y + board.height + gap, board.width,
                  geometry->margin + geometry->legend - gap};
}
