/* The order in which the parts of a board lie on one another. Each part is drawn in parts/. */
#include "draw/painter.h"

#include "draw/parts/parts.h"

/* The parts need not ask whether there are marks or motion. */
static NqPainter with_defaults(const NqPainter *painter) {
  static const NqMarks NO_MARKS;
  static const NqMotion NO_MOTION;
  NqPainter filled_in = *painter;
  if (!filled_in.marks)
    filled_in.marks = &NO_MARKS;
  if (!filled_in.motion)
    filled_in.motion = &NO_MOTION;
  return filled_in;
}

void nq_paint_background(const NqPainter *painter) {
  const NqPainter filled_in = with_defaults(painter);
  nq_paint_squares(&filled_in);
  nq_paint_heat(&filled_in);
  nq_paint_border(&filled_in);
  nq_paint_labels(&filled_in);
}

void nq_paint_diagram(const NqPainter *painter, NqRect area) {
  const NqDiagram *diagram = nq_marks_diagram(painter->marks);
  if (!diagram)
    return;
  if (diagram->strip_count > 0)
    nq_paint_strips(painter, diagram, area);
  else if (diagram->population.count > 0)
    nq_paint_population(painter, &diagram->population, area);
  else if (diagram->curves.count > 0)
    nq_paint_curves(painter, &diagram->curves, area);
}

void nq_paint_pieces(const NqPainter *painter) {
  const NqPainter filled_in = with_defaults(painter);
  nq_paint_attacks(&filled_in);
  nq_paint_region_lines(&filled_in);
  nq_paint_lit_squares(&filled_in);
  nq_paint_drawn_squares(&filled_in);
  nq_paint_starved_lines(&filled_in);
  nq_paint_framed_lines(&filled_in);
  nq_paint_blocked_squares(&filled_in);
  nq_paint_mistakes(&filled_in);
  nq_paint_crosses(&filled_in);
  nq_paint_ruled_out_squares(&filled_in);
  nq_paint_arrows_past_edge(&filled_in);
  nq_paint_landing_square(&filled_in);
  nq_paint_distances(&filled_in);
  nq_paint_queens_and_conflicts(&filled_in);
  nq_paint_numbers(&filled_in);
  nq_paint_imagined_queens(&filled_in);
  nq_paint_ghost(&filled_in);
  nq_paint_distance_labels(&filled_in);
  nq_paint_drawn_arrows(&filled_in);
  nq_paint_carried_queen(&filled_in);
  nq_paint_diagram(&filled_in, nq_painter_diagram_area(&filled_in));
}

void nq_paint_board(const NqPainter *painter) {
  nq_paint_background(painter);
  nq_paint_pieces(painter);
}

void nq_paint_within_view(const NqPainter *painter) {
  const NqPainter filled_in = with_defaults(painter);
  nq_paint_squares(&filled_in);
  nq_paint_pieces(&filled_in);
}

void nq_paint_around_view(const NqPainter *painter) {
  const NqPainter filled_in = with_defaults(painter);
  nq_paint_border(&filled_in);
  nq_paint_labels(&filled_in);
}
