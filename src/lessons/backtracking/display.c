/* The board, the counters and the line of a step. */
#include "lessons/backtracking/backtracking.h"

#include <glib/gi18n.h>

static void cross_out_tried_squares(const NqBacktracking *search, NqMarks *marks) {
  const int last_depth = MIN(search->common.depth, search->common.size - 1);
  for (int depth = 0; depth <= last_depth; depth++)
    for (int column = 0; column < MIN(search->calls[depth].column, search->common.size); column++)
      nq_marks_add(marks, NQ_MARK_CROSS, (NqSquare){search->calls[depth].row, column});
}

static void mark_current_row(const NqBacktracking *search, NqMarks *marks) {
  const int depth = search->common.depth;
  const NqSquare square = nq_backtracking_square(search, depth);
  const gboolean dead_end = search->kind == NQ_STEP_EXHAUSTED && !search->calls[depth].placed;
  nq_marks_add(marks, dead_end ? NQ_MARK_STARVED_ROW : NQ_MARK_FRAMED_ROW,
               (NqSquare){square.row, 0});
  switch (search->kind) {
  case NQ_STEP_COMPARE:
    nq_marks_set_comparison(marks, nq_backtracking_square(search, search->attacker), square);
    break;
  case NQ_STEP_REJECT:
    nq_marks_set_clash(marks, nq_backtracking_square(search, search->attacker), square);
    break;
  case NQ_STEP_LIFT:
    marks->ghost = NQ_GHOST_LIFTED;
    marks->ghost_square = square;
    break;
  case NQ_STEP_PLACE:
    nq_marks_add(marks, NQ_MARK_RINGED, square);
    break;
  default:
    break;
  }
}

NqScene *nq_backtracking_scene(const NqBacktracking *search, gboolean crosses) {
  const NqBoard board = nq_backtracking_board(search);
  NqScene *scene = nq_scene_new_from_board(&board);
  if (search->kind == NQ_STEP_END)
    return scene;
  if (crosses)
    cross_out_tried_squares(search, &scene->marks);
  if (search->kind == NQ_STEP_SOLUTION)
    scene->marks.solved = TRUE;
  else
    mark_current_row(search, &scene->marks);
  return scene;
}

guint nq_backtracking_counters(const NqLessonState *state, NqCounter counters[NQ_MAX_COUNTERS]) {
  const NqCounter all[] = {
      {.title = _("Placements"), .name = "placements", .value = state->placements},
      {.title = _("Backtracks"), .value = nq_backtracking(state)->backtracks},
      {.title = _("Solutions"), .name = "solutions", .value = state->solutions}};
  memcpy(counters, all, sizeof all);
  return G_N_ELEMENTS(all);
}

const char *nq_backtracking_tag(const NqLessonState *state) {
  static const char *const tags[] = {[NQ_STEP_CALL] = "call",      [NQ_STEP_REJECT] = "reject",
                                     [NQ_STEP_PLACE] = "place",    [NQ_STEP_SOLUTION] = "solution",
                                     [NQ_STEP_EXHAUSTED] = "loop", [NQ_STEP_LIFT] = "lift",
                                     [NQ_STEP_END] = "end"};
  return tags[nq_backtracking(state)->kind];
}
