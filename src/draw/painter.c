/* The order in which the parts of a board lie on one another. Each part is drawn in parts/. */
#include "draw/painter.h"

#include "draw/parts/parts.h"

/* The parts need not ask whether there are marks or motion. */
static NqPainter with_defaults(const NqPainter *painter) {
  static const NqMarks NO_MARKS;
  static const NqMotion NO_MOTION;
  NqPainter complete = *painter;
  if (!complete.marks)
    complete.marks = &NO_MARKS;
  if (!complete.motion)
    complete.motion = &NO_MOTION;
  return complete;
}

void nq_paint_ground(const NqPainter *painter) {
  const NqPainter complete = with_defaults(painter);
  nq_paint_squares(&complete);
  nq_paint_heat(&complete);
  nq_paint_border(&complete);
  nq_paint_labels(&complete);
}

void nq_paint_pieces(const NqPainter *painter) {
  const NqPainter complete = with_defaults(painter);
  nq_paint_attacks(&complete);
  nq_paint_region_lines(&complete);
  nq_paint_lit_squares(&complete);
  nq_paint_starved_lines(&complete);
  nq_paint_framed_lines(&complete);
  nq_paint_blocked_squares(&complete);
  nq_paint_mistakes(&complete);
  nq_paint_crosses(&complete);
  nq_paint_ruled_out_squares(&complete);
  nq_paint_arrows_past_edge(&complete);
  nq_paint_landing_square(&complete);
  nq_paint_legs(&complete);
  nq_paint_queens_and_conflicts(&complete);
  nq_paint_figures(&complete);
  nq_paint_imagined_queens(&complete);
  nq_paint_ghost(&complete);
  nq_paint_leg_labels(&complete);
  nq_paint_question_marks(&complete);
  nq_paint_carried_queen(&complete);
  nq_paint_strips(&complete);
  nq_paint_curves(&complete);
}

void nq_paint_board(const NqPainter *painter) {
  nq_paint_ground(painter);
  nq_paint_pieces(painter);
}

void nq_paint_within_view(const NqPainter *painter) {
  const NqPainter complete = with_defaults(painter);
  nq_paint_squares(&complete);
  nq_paint_pieces(&complete);
}

void nq_paint_around_view(const NqPainter *painter) {
  const NqPainter complete = with_defaults(painter);
  nq_paint_border(&complete);
  nq_paint_labels(&complete);
}
