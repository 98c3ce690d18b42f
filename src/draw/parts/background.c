/* The bare board: its squares, its border and its labels. */
#include "draw/parts/parts.h"

/* A square is tiny below so many pixels, or units of a vector canvas. */
static const double TINY_PIXELS = 2.5;
static const double TINY_UNITS = 1.5;

/* Below this, a large board's chequer would only shimmer. */
enum { SMALLEST_CHEQUER_PIXELS = 6 };
/* Below this, as on a thumbnail, a full chequer would drown the queens. */
enum { SMALLEST_FULL_CHEQUER_PIXELS = 9 };
static const double FAINT_CHEQUER = 0.5;
/* A large board's chequer fades in as fewer squares are in view, from the first to the last. */
enum { MOST_CHEQUERED_SQUARES = 130, MOST_FULLY_CHEQUERED_SQUARES = 12 };

enum { BORDERS_IN_A_SIDE = 400, LEAST_BORDERS_IN_A_SQUARE = 8 };
static const double THINNEST_BORDER = 0.4;

/* As a share of the board's width. */
static const double WIDEST_POPULATION = 1.8;

/* As shares of the margin. */
static const double LABEL_SIZE = 0.54;
static const double CROWDED_LABEL_SIZE = 0.34;
enum { LARGEST_UNCROWDED_SIZE = 20 };

/* The room from one label to the next, as shares of their size. */
static const double SHORT_LABEL_ROOM = 1.6;
static const double LONG_LABEL_ROOM = 2.3;
enum { LARGEST_SIZE_WITH_SHORT_LABELS = 100 };

gboolean nq_painter_has_tiny_squares(const NqPainter *painter) {
  const double pixel = painter->canvas->seen_pixel;
  const double tiny = pixel > 0 ? TINY_PIXELS * pixel : TINY_UNITS;
  return painter->geometry.cell < tiny;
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
  const NqSquareRange range = nq_geometry_in_view(geometry);
  const NqSquare first = range.first;
  for (int row = first.row; row < first.row + range.rows; row++)
    if ((geometry->size - 1 - row) % 2 == 0)
      nq_canvas_rect(canvas,
                     nq_geometry_rect(geometry, (NqSquare){row, first.column}, 1, range.columns));
  for (int column = first.column; column < first.column + range.columns; column++)
    if (column % 2 == 1)
      nq_canvas_rect(canvas,
                     nq_geometry_rect(geometry, (NqSquare){first.row, column}, range.rows, 1));
}

/* From 0 for no chequer to 1 for the theme's. */
static double chequer_strength(const NqPainter *painter) {
  const NqGeometry *geometry = &painter->geometry;
  const double pixel = painter->canvas->seen_pixel;
  if (nq_painter_has_tiny_squares(painter))
    return 0;
  if (!nq_painter_has_large_board(painter))
    return geometry->cell < SMALLEST_FULL_CHEQUER_PIXELS * pixel ? FAINT_CHEQUER : 1;
  const double squares_across = geometry->view.width / geometry->cell;
  if (squares_across > MOST_CHEQUERED_SQUARES || geometry->cell < SMALLEST_CHEQUER_PIXELS * pixel)
    return 0;
  return MIN(MOST_FULLY_CHEQUERED_SQUARES / squares_across, 1);
}

void nq_paint_squares(const NqPainter *painter) {
  NqCanvas *canvas = painter->canvas;
  const NqTheme *theme = nq_painter_theme(painter);
  nq_canvas_rect(canvas, painter->geometry.view);
  nq_canvas_fill(canvas, theme->light);

  if (painter->position->regions) {
    nq_paint_region_background(painter);
    return;
  }
  const double strength = chequer_strength(painter);
  if (strength == 0)
    return;
  add_chequer(canvas, &painter->geometry);
  nq_canvas_paint(canvas, (NqPaint){.fill = nq_color_mix(theme->dark, theme->light, 1 - strength),
                                    .even_odd = TRUE});
}

void nq_paint_border(const NqPainter *painter) {
  const NqRect view = painter->geometry.view;
  double width = MAX(view.width / BORDERS_IN_A_SIDE, THINNEST_BORDER);
  if (!nq_painter_has_large_board(painter))
    width = MIN(width, painter->geometry.cell / LEAST_BORDERS_IN_A_SQUARE);
  nq_canvas_frame(painter->canvas, view, width, nq_painter_theme(painter)->frame);
}

/* How many squares there are from one label to the next. */
static int label_step(const NqGeometry *geometry, double label_size) {
  static const int STEPS[] = {1, 2, 5, 10, 20, 50, 100, 200};
  const gboolean are_long = geometry->size > LARGEST_SIZE_WITH_SHORT_LABELS;
  const double room = label_size * (are_long ? LONG_LABEL_ROOM : SHORT_LABEL_ROOM);
  gsize i = 0;
  while (i + 1 < G_N_ELEMENTS(STEPS) && STEPS[i] * geometry->cell < room)
    i++;
  return STEPS[i];
}

/* Chess has its letters below the board, and an array has its indices above. */
static double column_labels_y(const NqGeometry *geometry, NqNotation notation) {
  if (notation == NQ_ALGEBRAIC)
    return geometry->view.y + geometry->view.height + geometry->margin / 2;
  return geometry->view.y - geometry->margin / 2;
}

/* Where labels skip, those that stand are round numbers, and stay with their lines in a pan. */
static gboolean has_label(int number, int step) {
  return number % step == 0;
}

void nq_paint_labels(const NqPainter *painter) {
  const NqGeometry *geometry = &painter->geometry;
  const NqStyle *style = painter->style;
  if (geometry->margin <= 0)
    return;
  const gboolean crowded = geometry->size > LARGEST_UNCROWDED_SIZE;
  const double size = nq_canvas_legible(
      painter->canvas, geometry->margin * (crowded ? CROWDED_LABEL_SIZE : LABEL_SIZE));
  const double rows_x = geometry->view.x - geometry->margin / 2;
  const double columns_y = column_labels_y(geometry, style->notation);
  const int step = label_step(geometry, size);
  const NqRect view = geometry->view;
  const int base = style->notation == NQ_FROM_ONE ? 1 : 0;
  for (int i = 0; i < geometry->size; i++) {
    const NqPoint centre = nq_geometry_centre(geometry, (NqSquare){i, i});
    const int row_number = style->notation == NQ_ALGEBRAIC ? geometry->size - i : i + base;
    if (has_label(i + base, step) && centre.x > view.x && centre.x < view.x + view.width)
      nq_canvas_centred_text(painter->canvas, nq_column_label(i, style->notation).text,
                             (NqPoint){centre.x, columns_y}, size, style->label_color);
    if (has_label(row_number, step) && centre.y > view.y && centre.y < view.y + view.height)
      nq_canvas_centred_text(painter->canvas, nq_row_label(i, geometry->size, style->notation).text,
                             (NqPoint){rows_x, centre.y}, size, style->label_color);
  }
}

NqRect nq_painter_diagram_area(const NqPainter *painter) {
  const NqGeometry *geometry = &painter->geometry;
  const NqRect board = nq_geometry_board(geometry);
  const gboolean has_labels_below = painter->style->notation == NQ_ALGEBRAIC;
  const double gap = has_labels_below ? geometry->margin : geometry->margin / 4;
  const NqDiagram *diagram = nq_marks_diagram(painter->marks);
  const gboolean has_population = diagram && diagram->population.count > 0;
  const double width =
      has_population ? MIN(geometry->room_width, WIDEST_POPULATION * board.width) : board.width;
  return (NqRect){board.x + (board.width - width) / 2, board.y + board.height + gap, width,
                  geometry->margin + geometry->legend - gap};
}
