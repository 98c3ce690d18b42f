/* What marks a square, a row or a column, and lies under the queens. */
#include "draw/parts/parts.h"

/* Lengths, as shares of a square. A reach is measured from its centre. */
static const double TILE_REACH = 0.36;
static const double TILE_ROUNDING = 0.1;
static const double BAR_REACH = 0.18;
static const double BAR_WIDTH = 0.09;
static const double CROSS_REACH = 0.14;
static const double STRUCK_RING_RADIUS = 0.21;
static const double ARROW_REACH = 0.26;
static const double PEN_WIDTH = 0.055;
static const double LANDING_FRAME_WIDTH = 0.06;
static const double LINE_FRAME_WIDTH = 0.045;
static const double LINE_FRAME_WIDTH_AMONG_BORDERS = 0.08;
static const double HATCH_WIDTH = 0.025;

/* Keeps the frame of a row thin on a board of few squares. */
enum { LEAST_LINE_FRAMES_IN_A_SIDE = 160 };

static const double LANDING_OPACITY = 0.2;
static const double HATCH_OPACITY = 0.45;

/* A solid tile, with the bar of a no-entry sign. */
void nq_paint_blocked_squares(const NqPainter *painter) {
  NqCanvas *canvas = painter->canvas;
  const NqTheme *theme = nq_painter_theme(painter);
  const GArray *blocked = painter->position->blocked;
  const double cell = painter->geometry.cell;
  if (nq_painter_has_large_board(painter)) {
    nq_paint_plain_blocks(painter);
    return;
  }
  for (guint i = 0; i < blocked->len; i++) {
    const NqPoint centre = nq_geometry_centre(&painter->geometry, nq_square_at(blocked, i));
    nq_canvas_rect(canvas, nq_rect_around(centre, TILE_REACH * cell));
  }
  nq_canvas_paint(
      canvas, (NqPaint){.fill = theme->note, .stroke = theme->note, .width = TILE_ROUNDING * cell});

  if (nq_painter_has_tiny_squares(painter))
    return;
  for (guint i = 0; i < blocked->len; i++) {
    const NqPoint centre = nq_geometry_centre(&painter->geometry, nq_square_at(blocked, i));
    nq_canvas_line(canvas, (NqPoint){centre.x - BAR_REACH * cell, centre.y},
                   (NqPoint){centre.x + BAR_REACH * cell, centre.y});
  }
  nq_canvas_stroke(canvas, theme->halo, BAR_WIDTH * cell);
}

void nq_paint_crosses(const NqPainter *painter) {
  const NqMarks *marks = painter->marks;
  const double cell = painter->geometry.cell;
  for (guint i = 0; i < nq_marks_count(marks, NQ_MARK_CROSS); i++) {
    const NqSquare square = nq_marks_at(marks, NQ_MARK_CROSS, i);
    if (!nq_marks_has(marks, NQ_MARK_RULED_OUT, square))
      nq_canvas_cross(painter->canvas, nq_geometry_centre(&painter->geometry, square),
                      CROSS_REACH * cell);
  }
  nq_canvas_stroke(painter->canvas, nq_painter_theme(painter)->note, PEN_WIDTH * cell);
}

/* A struck ring, in the colour of the hint's frame. */
void nq_paint_ruled_out_squares(const NqPainter *painter) {
  NqCanvas *canvas = painter->canvas;
  const double cell = painter->geometry.cell;
  const double radius = STRUCK_RING_RADIUS * cell;
  const double reach = radius / G_SQRT2;
  for (guint i = 0; i < nq_marks_count(painter->marks, NQ_MARK_RULED_OUT); i++) {
    const NqSquare square = nq_marks_at(painter->marks, NQ_MARK_RULED_OUT, i);
    const NqPoint centre = nq_geometry_centre(&painter->geometry, square);
    nq_canvas_circle(canvas, centre, radius);
    nq_canvas_line(canvas, (NqPoint){centre.x - reach, centre.y + reach},
                   (NqPoint){centre.x + reach, centre.y - reach});
  }
  nq_canvas_stroke(canvas, nq_painter_theme(painter)->pinned, PEN_WIDTH * cell);
}

/* Its tip touches the right edge of the board. */
void nq_paint_arrows_past_edge(const NqPainter *painter) {
  const NqTheme *theme = nq_painter_theme(painter);
  const NqGeometry *geometry = &painter->geometry;
  const double reach = ARROW_REACH * geometry->cell;
  for (guint i = 0; i < nq_marks_count(painter->marks, NQ_MARK_PAST_EDGE); i++) {
    const int row = nq_marks_at(painter->marks, NQ_MARK_PAST_EDGE, i).row;
    const NqPoint centre = nq_geometry_centre(geometry, (NqSquare){row, geometry->size - 1});
    const NqPoint tip = {centre.x + geometry->cell / 2, centre.y};
    const NqPoint corners[] = {{tip.x - reach, tip.y - reach}, tip, {tip.x - reach, tip.y + reach}};
    nq_canvas_polygon(painter->canvas, corners, G_N_ELEMENTS(corners));
  }
  nq_canvas_paint(painter->canvas, (NqPaint){.fill = theme->conflict,
                                             .stroke = theme->halo,
                                             .width = HATCH_WIDTH * geometry->cell});
}

void nq_paint_landing_square(const NqPainter *painter) {
  if (!painter->motion->carrying)
    return;
  const NqColor color = nq_painter_theme(painter)->pinned;
  const NqRect square = nq_geometry_rect(&painter->geometry, painter->motion->carried, 1, 1);
  nq_canvas_rect(painter->canvas, square);
  nq_canvas_fill(painter->canvas, nq_color_fade(color, LANDING_OPACITY));
  nq_canvas_frame(painter->canvas, square, LANDING_FRAME_WIDTH * painter->geometry.cell, color);
}

/* A line is a row or a column. */
typedef void (*PaintLine)(const NqPainter *painter, NqSquareRange line);

static void paint_marked_lines(const NqPainter *painter, NqMarkKind row_mark,
                               NqMarkKind column_mark, PaintLine paint_line) {
  const NqMarks *marks = painter->marks;
  const int size = painter->geometry.size;
  for (guint i = 0; i < nq_marks_count(marks, row_mark); i++) {
    const int row = nq_marks_at(marks, row_mark, i).row;
    paint_line(painter, (NqSquareRange){.first = {row, 0}, .rows = 1, .columns = size});
  }
  for (guint i = 0; i < nq_marks_count(marks, column_mark); i++) {
    const int column = nq_marks_at(marks, column_mark, i).column;
    paint_line(painter, (NqSquareRange){.first = {0, column}, .rows = size, .columns = 1});
  }
}

static void frame_line(const NqPainter *painter, NqSquareRange line, NqColor color) {
  const NqGeometry *geometry = &painter->geometry;
  const double widest = geometry->cell * geometry->size / LEAST_LINE_FRAMES_IN_A_SIDE;
  const double width = painter->position->regions ? LINE_FRAME_WIDTH_AMONG_BORDERS * geometry->cell
                                                  : MIN(LINE_FRAME_WIDTH * geometry->cell, widest);
  nq_canvas_frame(painter->canvas, nq_geometry_rect(geometry, line.first, line.rows, line.columns),
                  width, color);
}

static void hatch_line(const NqPainter *painter, NqSquareRange line, NqColor color) {
  const NqGeometry *geometry = &painter->geometry;
  for (int down = 0; down < line.rows; down++) {
    for (int across = 0; across < line.columns; across++) {
      const NqSquare square = {line.first.row + down, line.first.column + across};
      const NqRect rect = nq_geometry_rect(geometry, square, 1, 1);
      nq_canvas_line(painter->canvas, (NqPoint){rect.x, rect.y + rect.height},
                     (NqPoint){rect.x + rect.width, rect.y});
    }
  }
  nq_canvas_stroke(painter->canvas, nq_color_fade(color, HATCH_OPACITY),
                   HATCH_WIDTH * geometry->cell);
}

static void paint_starved_line(const NqPainter *painter, NqSquareRange line) {
  const NqColor color = nq_painter_theme(painter)->conflict;
  frame_line(painter, line, color);
  hatch_line(painter, line, color);
}

void nq_paint_starved_lines(const NqPainter *painter) {
  paint_marked_lines(painter, NQ_MARK_STARVED_ROW, NQ_MARK_STARVED_COLUMN, paint_starved_line);
}

static void paint_framed_line(const NqPainter *painter, NqSquareRange line) {
  frame_line(painter, line, nq_painter_theme(painter)->pinned);
}

void nq_paint_framed_lines(const NqPainter *painter) {
  paint_marked_lines(painter, NQ_MARK_FRAMED_ROW, NQ_MARK_FRAMED_COLUMN, paint_framed_line);
}
