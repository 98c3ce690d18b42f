/* The parts of a board's picture. Each draws nothing if the painter has none of it. Here a
 * painter's marks and motion are never NULL. */
#pragma once

#include "draw/painter.h"

static inline const NqTheme *nq_painter_theme(const NqPainter *painter) {
  return nq_theme(painter->style->theme);
}

/* background.c */

/* Whether the squares are too small for signs. */
gboolean nq_painter_has_tiny_squares(const NqPainter *painter);

/* Under the board, and as wide unless it holds a population. */
NqRect nq_painter_diagram_area(const NqPainter *painter);

void nq_paint_squares(const NqPainter *painter);
void nq_paint_border(const NqPainter *painter);
void nq_paint_labels(const NqPainter *painter);

/* large-board.c */

static inline gboolean nq_painter_has_large_board(const NqPainter *painter) {
  return painter->geometry.size > NQ_MAX_SIZE;
}

/* Whether it has a large board, whose squares are too small for a queen's shape. */
gboolean nq_painter_is_zoomed_out(const NqPainter *painter);

void nq_fill_squares(const NqPainter *painter, const GArray *squares, NqColor color);
void nq_paint_plain_blocks(const NqPainter *painter);

/* A pinned queen is square, and one in conflict has a ring. */
void nq_paint_queen_as_dot(const NqPainter *painter, NqPoint centre, NqColor body, gboolean pinned,
                           gboolean in_conflict);

/* regions.c */

/* In place of the chequer. */
void nq_paint_region_background(const NqPainter *painter);
void nq_paint_region_lines(const NqPainter *painter);

/* heat-map.c */

void nq_paint_heat(const NqPainter *painter);

/* attacks.c */

void nq_paint_attacks(const NqPainter *painter);

/* square-marks.c */

void nq_paint_starved_lines(const NqPainter *painter);
void nq_paint_framed_lines(const NqPainter *painter);
void nq_paint_blocked_squares(const NqPainter *painter);
void nq_paint_crosses(const NqPainter *painter);
void nq_paint_ruled_out_squares(const NqPainter *painter);
void nq_paint_arrows_past_edge(const NqPainter *painter);
void nq_paint_landing_square(const NqPainter *painter);

/* numbers.c */

void nq_paint_lit_squares(const NqPainter *painter);
void nq_paint_numbers(const NqPainter *painter);

/* strips.c, curves.c and population.c: the kinds of diagram. */

void nq_paint_strips(const NqPainter *painter, const NqDiagram *diagram, NqRect area);
void nq_paint_curves(const NqPainter *painter, const NqCurves *curves, NqRect area);
void nq_paint_population(const NqPainter *painter, const NqPopulation *population, NqRect area);

/* drawing.c */

void nq_paint_drawn_squares(const NqPainter *painter);
void nq_paint_drawn_arrows(const NqPainter *painter);

/* distances.c */

void nq_paint_distances(const NqPainter *painter);
void nq_paint_distance_labels(const NqPainter *painter);

/* queens.c */

void nq_paint_queens_and_conflicts(const NqPainter *painter);
void nq_paint_mistakes(const NqPainter *painter);
void nq_paint_imagined_queens(const NqPainter *painter);
void nq_paint_ghost(const NqPainter *painter);
void nq_paint_carried_queen(const NqPainter *painter);

/* badges.c; `centre` is that of the square */

void nq_paint_pin_badge(const NqPainter *painter, NqPoint centre);
void nq_paint_conflict_badge(const NqPainter *painter, NqPoint centre);
void nq_paint_lift_badge(const NqPainter *painter, NqPoint centre);
void nq_paint_number_badge(const NqPainter *painter, NqPoint centre, int number);
