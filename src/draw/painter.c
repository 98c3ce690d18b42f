#include "painter.h"

#include "conflicts.h"
#include "heat-map.h"
#include "pieces.h"

#include <math.h>

static const NqMarks NO_MARKS;

static const NqMarks *marks_of(const NqPainter *painter) {
  return painter->marks ? painter->marks : &NO_MARKS;
}

static gboolean marked(const NqPainter *painter, const NqSquares *set, NqSquare square) {
  return painter->position->size <= NQ_MAX_SIZE && nq_squares_has(set, square);
}

/* Under this, a square is too small for signs, and a chequer would only shimmer. */
static gboolean is_tiny(const NqPainter *painter) {
  return painter->geometry.cell <
             (painter->canvas->pixel > 0 ? 2.5 * painter->canvas->pixel : 1.5) ||
         painter->geometry.size > 128;
}

/* Every other row and every other column, filled even-odd, make the chequer in 2N rectangles. */
static void paint_squares(const NqPainter *painter, const NqTheme *theme) {
  NqCanvas *canvas = painter->canvas;
  const NqGeometry *geometry = &painter->geometry;
  const int size = geometry->size;
  nq_canvas_rect(canvas, nq_geometry_rect(geometry, (NqSquare){0, 0}, size, size));
  nq_canvas_paint(canvas, (NqPaint){.fill = theme->light});
  if (is_tiny(painter) && geometry->cell < 8 * MAX(canvas->pixel, 1))
    return;
  for (int i = 0; i < size; i++) {
    if ((size - 1 - i) % 2 == 0)
      nq_canvas_rect(canvas, nq_geometry_rect(geometry, (NqSquare){i, 0}, 1, size));
    if (i % 2 == 1)
      nq_canvas_rect(canvas, nq_geometry_rect(geometry, (NqSquare){0, i}, size, 1));
  }
  /* On a thumbnail, a full chequer would drown the queens. */
  const gboolean faint = geometry->cell < 9 * canvas->pixel;
  nq_canvas_paint(canvas,
                  (NqPaint){.fill = nq_color_mix(theme->dark, theme->light, faint ? 0.5 : 0),
                            .even_odd = TRUE});
}

/* A band just inside the rectangle, with crisp edges. */
static void paint_frame(NqCanvas *canvas, NqRect rect, double width, NqColor color) {
  width = MAX(nq_canvas_snap(canvas, width), canvas->pixel);
  nq_canvas_rect(canvas, rect);
  nq_canvas_rect(canvas, (NqRect){rect.x + width, rect.y + width, rect.width - 2 * width,
                                  rect.height - 2 * width});
  nq_canvas_paint(canvas, (NqPaint){.fill = color, .even_odd = TRUE});
}

static int label_step(const NqGeometry *geometry, double size) {
  static const int steps[] = {1, 2, 5, 10, 20, 50, 100};
  const double room = size * (geometry->size > 100 ? 3.5 : 1.4);
  gsize i = 0;
  while (i + 1 < G_N_ELEMENTS(steps) && steps[i] * geometry->cell < room)
    i++;
  return steps[i];
}

static void paint_labels(const NqPainter *painter) {
  const NqGeometry *geometry = &painter->geometry;
  const NqStyle *style = painter->style;
  const double size = geometry->margin * (geometry->size > 20 ? 0.34 : 0.54);
  const double column_y =
      style->notation == NQ_ALGEBRAIC
          ? geometry->origin.y + geometry->cell * geometry->size + 0.5 * geometry->margin
          : geometry->origin.y - 0.5 * geometry->margin;
  for (int i = 0; i < geometry->size; i += label_step(geometry, size)) {
    const NqPoint centre = nq_geometry_centre(geometry, (NqSquare){i, i});
    painter->canvas->text(painter->canvas, nq_column_label(i, style->notation).text,
                          (NqFont){{centre.x, column_y}, size, 0.5, style->label_color});
    painter->canvas->text(painter->canvas, nq_row_label(i, geometry->size, style->notation).text,
                          (NqFont){{geometry->origin.x - 0.5 * geometry->margin, centre.y},
                                   size,
                                   0.5,
                                   style->label_color});
  }
}

void nq_paint_ground(const NqPainter *painter) {
  const NqTheme *theme = nq_theme(painter->style->theme);
  const NqGeometry *geometry = &painter->geometry;
  NqBoard board;
  paint_squares(painter, theme);
  if (marks_of(painter)->has_heat && nq_position_to_board(painter->position, &board))
    nq_paint_heat(painter->canvas, geometry, &painter->marks->heat, &board.queens, painter->style);
  const NqRect whole = nq_geometry_rect(geometry, (NqSquare){0, 0}, geometry->size, geometry->size);
  paint_frame(painter->canvas, whole, MIN(MAX(whole.width / 400, 0.4), geometry->cell / 8),
              theme->frame);
  if (geometry->margin > 0)
    paint_labels(painter);
}

/* A shade and a dot on each square that a queen attacks and none stands on. */
static void paint_attacks(const NqPainter *painter, const NqTheme *theme) {
  const NqMarks *marks = marks_of(painter);
  const int size = painter->position->size;
  if (!marks->attacked && nq_squares_count(&marks->spotlit) == 0)
    return;
  g_autofree guint8 *lines = g_new0(guint8, (gsize)6 * size);
  guint8 *const rows = lines;
  guint8 *const columns = rows + size;
  guint8 *const falling = columns + (gsize)2 * size;
  guint8 *const rising = falling + size;
  for (guint i = 0; i < painter->position->queens->len; i++) {
    const NqSquare queen = nq_square_at(painter->position->queens, i);
    if (marks->attacked || marked(painter, &marks->spotlit, queen))
      rows[queen.row] = columns[queen.column] = falling[queen.column - queen.row] =
          rising[queen.column + queen.row] = TRUE;
  }
  NqBoard board = {0};
  const gboolean dots = nq_position_to_board(painter->position, &board) && !marks->has_heat;
  NqSquares dotted = {0};
  for (int row = 0; row < size; row++) {
    for (int column = 0, from = 0; column <= size; column++) {
      if (column < size &&
          (rows[row] || columns[column] || falling[column - row] || rising[column + row]))
        continue;
      if (column > from)
        nq_canvas_rect(painter->canvas, nq_geometry_rect(&painter->geometry, (NqSquare){row, from},
                                                         1, column - from));
      if (dots)
        dotted.rows[row] |= nq_bits_below(column) & ~nq_bits_below(from);
      from = column + 1;
    }
  }
  nq_canvas_paint(
      painter->canvas,
      (NqPaint){.fill = marks->has_heat ? nq_color_fade(theme->note, 0.14) : theme->shade});
  for (int row = 0; dots && row < size; row++)
    NQ_FOR_EACH_BIT (column,
                     dotted.rows[row] & ~(board.queens.rows[row] | board.blocked.rows[row] |
                                          marks->crosses.rows[row] | marks->ruled_out.rows[row]))
      nq_canvas_circle(painter->canvas,
                       nq_geometry_centre(&painter->geometry, (NqSquare){row, column}),
                       0.075 * painter->geometry.cell);
  nq_canvas_paint(painter->canvas, (NqPaint){.fill = theme->note});
}

/* A solid tile, with the bar of a no-entry sign. */
static void paint_blocked_squares(const NqPainter *painter, const NqTheme *theme) {
  NqCanvas *canvas = painter->canvas;
  const double cell = painter->geometry.cell;
  const GArray *blocked = painter->position->blocked;
  for (guint i = 0; i < blocked->len; i++) {
    const NqPoint centre = nq_geometry_centre(&painter->geometry, nq_square_at(blocked, i));
    nq_canvas_rect(
        canvas, (NqRect){centre.x - 0.36 * cell, centre.y - 0.36 * cell, 0.72 * cell, 0.72 * cell});
  }
  nq_canvas_paint(canvas,
                  (NqPaint){.fill = theme->note, .stroke = theme->note, .width = 0.1 * cell});
  for (guint i = 0; !is_tiny(painter) && i < blocked->len; i++) {
    const NqPoint centre = nq_geometry_centre(&painter->geometry, nq_square_at(blocked, i));
    nq_canvas_line(canvas, (NqPoint){centre.x - 0.18 * cell, centre.y},
                   (NqPoint){centre.x + 0.18 * cell, centre.y});
  }
  nq_canvas_paint(canvas, (NqPaint){.stroke = theme->halo, .width = 0.09 * cell});
}

static void paint_crosses(const NqPainter *painter, const NqTheme *theme) {
  const NqMarks *marks = marks_of(painter);
  const double cell = painter->geometry.cell;
  for (int row = 0; row < NQ_MAX_SIZE; row++)
    NQ_FOR_EACH_BIT (column, marks->crosses.rows[row] & ~marks->ruled_out.rows[row])
      nq_canvas_cross(painter->canvas,
                      nq_geometry_centre(&painter->geometry, (NqSquare){row, column}), 0.14 * cell);
  nq_canvas_paint(painter->canvas, (NqPaint){.stroke = theme->note, .width = 0.055 * cell});
}

/* A struck ring, in the colour of the hint's frame. */
static void paint_ruled_out(const NqPainter *painter, const NqTheme *theme) {
  const double radius = 0.21 * painter->geometry.cell;
  const double reach = radius / G_SQRT2;
  for (int row = 0; row < NQ_MAX_SIZE; row++) {
    NQ_FOR_EACH_BIT (column, marks_of(painter)->ruled_out.rows[row]) {
      const NqPoint at = nq_geometry_centre(&painter->geometry, (NqSquare){row, column});
      nq_canvas_circle(painter->canvas, at, radius);
      nq_canvas_line(painter->canvas, (NqPoint){at.x - reach, at.y + reach},
                     (NqPoint){at.x + reach, at.y - reach});
    }
  }
  nq_canvas_paint(painter->canvas,
                  (NqPaint){.stroke = theme->pinned, .width = 0.055 * painter->geometry.cell});
}

static void paint_landing_square(const NqPainter *painter, const NqTheme *theme) {
  if (!painter->motion || !painter->motion->carrying)
    return;
  const NqRect square = nq_geometry_rect(&painter->geometry, painter->motion->carried, 1, 1);
  nq_canvas_rect(painter->canvas, square);
  nq_canvas_paint(painter->canvas, (NqPaint){.fill = nq_color_fade(theme->pinned, 0.2)});
  paint_frame(painter->canvas, square, 0.06 * painter->geometry.cell, theme->pinned);
}

static void paint_line_frames(const NqPainter *painter, guint32 rows, guint32 columns,
                              NqColor color, gboolean hatched) {
  const NqGeometry *geometry = &painter->geometry;
  for (int vertical = 0; vertical < 2; vertical++) {
    NQ_FOR_EACH_BIT (index, vertical ? columns : rows) {
      const NqRect rect = vertical
                              ? nq_geometry_rect(geometry, (NqSquare){0, index}, geometry->size, 1)
                              : nq_geometry_rect(geometry, (NqSquare){index, 0}, 1, geometry->size);
      paint_frame(painter->canvas, rect,
                  MIN(0.045 * geometry->cell, geometry->cell * geometry->size / 160), color);
      for (int i = 0; hatched && i < geometry->size; i++) {
        const NqRect square = nq_geometry_rect(
            geometry, vertical ? (NqSquare){i, index} : (NqSquare){index, i}, 1, 1);
        nq_canvas_line(painter->canvas, (NqPoint){square.x, square.y + square.height},
                       (NqPoint){square.x + square.width, square.y});
      }
      nq_canvas_paint(painter->canvas, (NqPaint){.stroke = nq_color_fade(color, 0.45),
                                                 .width = 0.025 * geometry->cell});
    }
  }
}

static void paint_ring(const NqPainter *painter, NqPoint centre, NqColor color, NqColor halo) {
  nq_canvas_circle(painter->canvas, centre, 0.455 * painter->geometry.cell);
  nq_canvas_paint(painter->canvas,
                  (NqPaint){nq_color_fade(halo, 0.72), color, 0.05 * painter->geometry.cell});
}

/* From ring to ring, and never so thin that it is lost on a large board. */
static void paint_attack_line(const NqPainter *painter, NqSquare first, NqSquare second,
                              NqColor color) {
  const NqGeometry *geometry = &painter->geometry;
  const NqPoint a = nq_geometry_centre(geometry, first);
  const NqPoint b = nq_geometry_centre(geometry, second);
  const double share = MIN(0.455 * geometry->cell / hypot(b.x - a.x, b.y - a.y), 0.3);
  const NqPoint inset = {(b.x - a.x) * share, (b.y - a.y) * share};
  nq_canvas_line(painter->canvas, (NqPoint){a.x + inset.x, a.y + inset.y},
                 (NqPoint){b.x - inset.x, b.y - inset.y});
  nq_canvas_paint(
      painter->canvas,
      (NqPaint){.stroke = color, .width = geometry->cell * MAX(0.07, geometry->size / 700.0)});
}

/* Draws the lines, and returns for each square whether its queen is in conflict. */
static guint8 *paint_conflict_lines(const NqPainter *painter, const NqTheme *theme) {
  const gsize size = (gsize)painter->position->size;
  if (!marks_of(painter)->conflicts)
    return NULL;
  g_autoptr(GArray) conflicts = nq_conflicts_list(painter->position);
  guint8 *in_conflict = conflicts->len ? g_new0(guint8, size * size) : NULL;
  for (guint i = 0; i < conflicts->len; i++) {
    const NqConflict *conflict = &g_array_index(conflicts, NqConflict, i);
    paint_attack_line(painter, conflict->first, conflict->second, theme->conflict);
    in_conflict[conflict->first.row * size + conflict->first.column] = TRUE;
    in_conflict[conflict->second.row * size + conflict->second.column] = TRUE;
  }
  return in_conflict;
}

static NqPoint moving_centre(const NqPainter *painter, NqSquare queen) {
  NqPoint centre = nq_geometry_centre(&painter->geometry, queen);
  const NqMotion *motion = painter->motion;
  if (motion) {
    const double hop = 3 * motion->cheer - 2.0 * queen.row / painter->geometry.size;
    centre.x += motion->glide[queen.row] * painter->geometry.cell;
    centre.y -= hop > 0 && hop < 1 ? 0.3 * sin(G_PI * hop) * painter->geometry.cell : 0;
  }
  return centre;
}

static void paint_standing_queen(const NqPainter *painter, const NqTheme *theme, NqSquare queen,
                                 gboolean in_conflict) {
  const NqMarks *marks = marks_of(painter);
  const double cell = painter->geometry.cell;
  const gboolean pinned = marked(painter, &marks->pinned, queen);
  const gboolean carried = painter->motion && painter->motion->carrying &&
                           nq_square_equal(queen, painter->motion->carried);
  const gboolean ringed = in_conflict || marks->solved || marked(painter, &marks->ringed, queen);
  const NqColor body = in_conflict ? theme->conflict : pinned ? theme->pinned : theme->queen;
  const NqPoint centre = moving_centre(painter, queen);
  if (marks->has_heat) {
    nq_paint_queen(painter->canvas, (NqPoint){centre.x, centre.y - 0.14 * cell}, 0.7 * cell, body,
                   theme->halo);
  } else {
    if (ringed)
      paint_ring(painter, centre, in_conflict ? theme->conflict : theme->good, theme->halo);
    nq_paint_queen(painter->canvas, centre, (ringed ? 0.84 : 1) * cell,
                   nq_color_fade(body, carried ? 0.3 : 1), carried ? 0 : theme->halo);
  }
  if (pinned)
    nq_paint_badge(painter->canvas, centre, cell, NQ_BADGE_PIN, theme);
  if (in_conflict && !is_tiny(painter))
    nq_paint_badge(painter->canvas, centre, cell, NQ_BADGE_CONFLICT, theme);
}

static void paint_ghost(const NqPainter *painter, const NqTheme *theme) {
  const NqMarks *marks = marks_of(painter);
  const double cell = painter->geometry.cell;
  const NqPoint centre = nq_geometry_centre(&painter->geometry, marks->ghost_square);
  if (marks->ghost == NQ_GHOST_LIFTED) {
    nq_paint_queen(painter->canvas, (NqPoint){centre.x, centre.y - 0.08 * cell}, 0.9 * cell,
                   nq_color_fade(theme->queen, 0.4), 0);
    nq_paint_badge(painter->canvas, centre, cell, NQ_BADGE_LIFT, theme);
  } else if (marks->ghost == NQ_GHOST_REJECTED) {
    paint_ring(painter, centre, theme->conflict, theme->halo);
    nq_paint_queen(painter->canvas, centre, 0.84 * cell, nq_color_fade(theme->conflict, 0.5), 0);
  }
}

void nq_paint_pieces(const NqPainter *painter) {
  const NqTheme *theme = nq_theme(painter->style->theme);
  const NqMarks *marks = marks_of(painter);
  const gboolean rejecting = marks->ghost == NQ_GHOST_REJECTED;
  paint_attacks(painter, theme);
  paint_line_frames(painter, marks->starved_rows, marks->starved_columns, theme->conflict, TRUE);
  paint_line_frames(painter, marks->framed_rows, marks->framed_columns, theme->pinned, FALSE);
  paint_blocked_squares(painter, theme);
  paint_crosses(painter, theme);
  paint_ruled_out(painter, theme);
  paint_landing_square(painter, theme);
  g_autofree guint8 *in_conflict = paint_conflict_lines(painter, theme);
  if (rejecting)
    paint_attack_line(painter, marks->ghost_square, marks->attacker, theme->conflict);
  for (guint i = 0; i < painter->position->queens->len; i++) {
    const NqSquare queen = nq_square_at(painter->position->queens, i);
    paint_standing_queen(
        painter, theme, queen,
        (in_conflict && in_conflict[queen.row * painter->position->size + queen.column]) ||
            (rejecting && nq_square_equal(queen, marks->attacker)));
  }
  paint_ghost(painter, theme);
  if (painter->motion && painter->motion->carrying)
    nq_paint_queen(painter->canvas, painter->motion->pointer, 1.1 * painter->geometry.cell,
                   theme->queen, theme->halo);
}

void nq_paint_board(const NqPainter *painter) {
  nq_paint_ground(painter);
  nq_paint_pieces(painter);
}
