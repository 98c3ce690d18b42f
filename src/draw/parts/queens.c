/* The queens, with their rings and the lines between those who attack each other. */
#include "draw/parts/parts.h"

#include "board/conflicts.h"
#include "draw/parts/queen-shape.h"

#include <math.h>

/* Lengths, as shares of a square. */
static const double RING_RADIUS = 0.455;
static const double RING_WIDTH = 0.05;
static const double ATTACK_LINE_WIDTH = 0.07;
static const double RINGED_QUEEN_SIZE = 0.84;
static const double CARRIED_QUEEN_SIZE = 1.1;
static const double LIFTED_QUEEN_SIZE = 0.9;
static const double LIFTED_QUEEN_RISE = 0.08;
static const double HEAT_QUEEN_SIZE = 0.7; /* she leaves room for the square's number */
static const double HEAT_QUEEN_RISE = 0.14;
static const double HOP_HEIGHT = 0.3;

static const double RING_FILL_OPACITY = 0.72;
static const double LANDING_QUEEN_OPACITY = 0.3;
static const double LIFTED_QUEEN_OPACITY = 0.4;
static const double REJECTED_QUEEN_OPACITY = 0.5;

/* An attack line is never so thin that it is lost on a large board, nor so short that it is lost
 * between neighbours: no more than this share of the way is cut from each end. */
static const double MOST_ATTACK_LINES_IN_A_SIDE = 700;
static const double MOST_CUT_FROM_AN_ATTACK_LINE = 0.3;

/* A larger crowd only fills its squares. */
enum { MOST_QUEENS_DRAWN = 2 * NQ_MAX_GRID_SIZE };

/* A cheer lasts as long as so many hops. The last row hops last. */
static const double HOPS_IN_A_CHEER = 3;

static void paint_ring(const NqPainter *painter, NqPoint centre, NqColor color) {
  const double cell = painter->geometry.cell;
  const NqColor fill = nq_color_fade(nq_painter_theme(painter)->halo, RING_FILL_OPACITY);
  nq_canvas_circle(painter->canvas, centre, RING_RADIUS * cell);
  nq_canvas_paint(painter->canvas,
                  (NqPaint){.fill = fill, .stroke = color, .width = RING_WIDTH * cell});
}

/* From ring to ring:  ( a )------( b ) */
static void paint_attack_line(const NqPainter *painter, NqSquare first, NqSquare second) {
  const NqGeometry *geometry = &painter->geometry;
  const NqPoint a = nq_geometry_centre(geometry, first);
  const NqPoint b = nq_geometry_centre(geometry, second);
  const double distance = hypot(b.x - a.x, b.y - a.y);
  const double share = MIN(RING_RADIUS * geometry->cell / distance, MOST_CUT_FROM_AN_ATTACK_LINE);
  const NqPoint cut = {(b.x - a.x) * share, (b.y - a.y) * share};
  const double width =
      MAX(ATTACK_LINE_WIDTH * geometry->cell, geometry->view.width / MOST_ATTACK_LINES_IN_A_SIDE);
  nq_canvas_line(painter->canvas, (NqPoint){a.x + cut.x, a.y + cut.y},
                 (NqPoint){b.x - cut.x, b.y - cut.y});
  nq_canvas_stroke(painter->canvas, nq_painter_theme(painter)->conflict, width);
}

static gsize square_index(const NqPainter *painter, NqSquare square) {
  return (gsize)square.row * (gsize)painter->position->size + (gsize)square.column;
}

/* Returns for each square whether its queen is in conflict, or NULL if none is. */
static guint8 *paint_conflict_lines(const NqPainter *painter) {
  if (!painter->marks->conflicts)
    return NULL;
  g_autoptr(GArray) conflicts = nq_conflicts_list(painter->position);
  if (conflicts->len == 0)
    return NULL;
  const gsize size = (gsize)painter->position->size;
  guint8 *in_conflict = g_new0(guint8, size * size);
  for (guint i = 0; i < conflicts->len; i++) {
    const NqConflict *conflict = &g_array_index(conflicts, NqConflict, i);
    paint_attack_line(painter, conflict->first, conflict->second);
    in_conflict[square_index(painter, conflict->first)] = TRUE;
    in_conflict[square_index(painter, conflict->second)] = TRUE;
  }
  return in_conflict;
}

static NqPoint moving_centre(const NqPainter *painter, NqSquare queen) {
  const NqGeometry *geometry = &painter->geometry;
  NqPoint centre = nq_geometry_centre(geometry, queen);
  centre.x += nq_motion_glide(painter->motion, queen.row) * geometry->cell;

  const double delay = (HOPS_IN_A_CHEER - 1) * queen.row / geometry->size;
  const double hop = HOPS_IN_A_CHEER * painter->motion->cheer - delay;
  if (hop > 0 && hop < 1)
    centre.y -= HOP_HEIGHT * sin(G_PI * hop) * geometry->cell;
  return centre;
}

static void paint_queen_on_heat(const NqPainter *painter, NqPoint centre, NqColor body) {
  const double cell = painter->geometry.cell;
  const NqPoint raised = {centre.x, centre.y - HEAT_QUEEN_RISE * cell};
  nq_paint_queen(painter->canvas, raised, HEAT_QUEEN_SIZE * cell, body,
                 nq_painter_theme(painter)->halo);
}

static void paint_queen_on_square(const NqPainter *painter, NqSquare queen, NqPoint centre,
                                  NqColor body, gboolean in_conflict) {
  const NqTheme *theme = nq_painter_theme(painter);
  double size = painter->geometry.cell;
  if (in_conflict || painter->marks->solved ||
      nq_marks_has(painter->marks, NQ_MARK_RINGED, queen)) {
    paint_ring(painter, centre, in_conflict ? theme->conflict : theme->good);
    size *= RINGED_QUEEN_SIZE;
  }
  if (painter->motion->carrying && nq_square_equal(queen, painter->motion->carried))
    nq_paint_queen(painter->canvas, centre, size, nq_color_fade(body, LANDING_QUEEN_OPACITY), 0);
  else
    nq_paint_queen(painter->canvas, centre, size, body, theme->halo);
}

static void paint_standing_queen(const NqPainter *painter, NqSquare queen, gboolean in_conflict) {
  const NqTheme *theme = nq_painter_theme(painter);
  const gboolean pinned = nq_marks_has(painter->marks, NQ_MARK_PINNED, queen);
  NqColor body = theme->queen;
  if (in_conflict)
    body = theme->conflict;
  else if (pinned)
    body = theme->pinned;

  const NqPoint centre = moving_centre(painter, queen);
  if (nq_painter_is_zoomed_out(painter)) {
    nq_paint_queen_as_dot(painter, centre, body, pinned, in_conflict);
    return;
  }
  const gboolean has_number_below = painter->marks->heat && !pinned;
  if (has_number_below)
    paint_queen_on_heat(painter, centre, body);
  else
    paint_queen_on_square(painter, queen, centre, body, in_conflict);
  if (pinned)
    nq_paint_pin_badge(painter, centre);
  if (in_conflict && !nq_painter_has_tiny_squares(painter))
    nq_paint_conflict_badge(painter, centre);
}

void nq_paint_queens_and_conflicts(const NqPainter *painter) {
  const NqMarks *marks = painter->marks;
  const gboolean has_attacker = marks->ghost == NQ_GHOST_REJECTED;
  const GArray *queens = painter->position->queens;
  if (nq_painter_has_large_board(painter) && queens->len > MOST_QUEENS_DRAWN) {
    nq_fill_squares(painter, queens, nq_painter_theme(painter)->queen);
    return;
  }
  const NqSquareRange in_view = nq_geometry_in_view(&painter->geometry);
  const guint32 crowded = marks->conflicts ? nq_crowded_regions(painter->position) : 0;
  g_autofree guint8 *in_conflict = paint_conflict_lines(painter);
  if (has_attacker)
    paint_attack_line(painter, marks->ghost_square, marks->attacker);
  for (guint i = 0; i < queens->len; i++) {
    const NqSquare queen = nq_square_at(queens, i);
    if (!nq_square_range_has(in_view, queen))
      continue;
    const gboolean attacks_a_queen = in_conflict && in_conflict[square_index(painter, queen)];
    const gboolean attacks_the_ghost = has_attacker && nq_square_equal(queen, marks->attacker);
    const gboolean shares_region =
        crowded && nq_has_bit(crowded, nq_region_of(painter->position->regions, queen));
    paint_standing_queen(painter, queen, attacks_a_queen || attacks_the_ghost || shares_region);
  }
}

void nq_paint_mistakes(const NqPainter *painter) {
  for (guint i = 0; i < nq_marks_count(painter->marks, NQ_MARK_WRONG); i++)
    paint_ring(
        painter,
        nq_geometry_centre(&painter->geometry, nq_marks_at(painter->marks, NQ_MARK_WRONG, i)),
        nq_painter_theme(painter)->conflict);
}

static void paint_ringed_ghost(const NqPainter *painter, NqPoint centre, NqColor ring,
                               NqColor body) {
  paint_ring(painter, centre, ring);
  nq_paint_queen(painter->canvas, centre, RINGED_QUEEN_SIZE * painter->geometry.cell, body, 0);
}

void nq_paint_imagined_queens(const NqPainter *painter) {
  const NqColor color = nq_painter_theme(painter)->pinned;
  for (guint i = 0; i < nq_marks_count(painter->marks, NQ_MARK_IMAGINED); i++) {
    const NqSquare square = nq_marks_at(painter->marks, NQ_MARK_IMAGINED, i);
    const NqPoint centre = nq_geometry_centre(&painter->geometry, square);
    paint_ringed_ghost(painter, centre, color, nq_color_fade(color, REJECTED_QUEEN_OPACITY));
    nq_paint_number_badge(painter, centre,
                          nq_marks_number_at(painter->marks, square, painter->geometry.size));
  }
}

void nq_paint_ghost(const NqPainter *painter) {
  const NqTheme *theme = nq_painter_theme(painter);
  const double cell = painter->geometry.cell;
  const NqPoint centre = nq_geometry_centre(&painter->geometry, painter->marks->ghost_square);
  switch (painter->marks->ghost) {
  case NQ_GHOST_NONE:
    break;
  case NQ_GHOST_TESTED:
    paint_ringed_ghost(painter, centre, theme->note,
                       nq_color_fade(theme->queen, LIFTED_QUEEN_OPACITY));
    break;
  case NQ_GHOST_REJECTED:
    paint_ringed_ghost(painter, centre, theme->conflict,
                       nq_color_fade(theme->conflict, REJECTED_QUEEN_OPACITY));
    break;
  case NQ_GHOST_LIFTED:
    nq_paint_queen(painter->canvas, (NqPoint){centre.x, centre.y - LIFTED_QUEEN_RISE * cell},
                   LIFTED_QUEEN_SIZE * cell, nq_color_fade(theme->queen, LIFTED_QUEEN_OPACITY), 0);
    nq_paint_lift_badge(painter, centre);
    break;
  }
}

void nq_paint_carried_queen(const NqPainter *painter) {
  const NqTheme *theme = nq_painter_theme(painter);
  if (painter->motion->carrying)
    nq_paint_queen(painter->canvas, painter->motion->pointer,
                   CARRIED_QUEEN_SIZE * painter->geometry.cell, theme->queen, theme->halo);
}
