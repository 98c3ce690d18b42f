/* The tasks in which the student places queens. */
#include "lessons/course/tasks.h"

#include <glib/gi18n.h>

static const NqSquare FIRST_QUEEN = {2, 2};

/* The first solution, at which the chapter's search stands. */
static const int ARRAY[] = {1, 3, 0, 2};

NqScene *nq_scene_of_one_queens_attacks(const NqBoard *placed) {
  const NqBoard board = nq_board_with_queen(placed, FIRST_QUEEN);
  NqScene *scene = nq_scene_new_from_board(&board);
  nq_marks_add(&scene->marks, NQ_MARK_SPOTLIT, FIRST_QUEEN);
  return scene;
}

static const char *name_the_attack(NqSquare attacker, NqSquare square) {
  if (attacker.row == square.row)
    return _("No: those two would be in the same row.");
  if (attacker.column == square.column)
    return _("No: those two would be in the same column.");
  return _("No: those two would be on the same diagonal.");
}

NqVerdict nq_assess_peaceful_queen(const NqQuestion *question, NqGuess guess) {
  const NqBoard board = nq_board_with_queen(&question->placed, FIRST_QUEEN);
  NqSquare attacker;
  if (nq_squares_has(&board.queens, guess.square))
    return nq_verdict_wrong("%s", _("That square has a queen already."));
  if (nq_find_attacker(&board, guess.square, &attacker)) {
    NqVerdict verdict = nq_verdict_wrong("%s", name_the_attack(attacker, guess.square));
    verdict.scene = nq_scene_of_one_queens_attacks(&question->placed);
    nq_marks_set_clash(&verdict.scene->marks, attacker, guess.square);
    verdict.scene->marks.distances = FALSE; /* they wait for their own chapter */
    return verdict;
  }
  const NqBoard placed = nq_board_with_queen(&question->placed, guess.square);
  NqVerdict verdict = nq_verdict_right(NQ_NO_STEP, "%s", _("Right: no queen attacks that square."));
  verdict.scene = nq_scene_of_one_queens_attacks(&placed);
  const gboolean is_last_task = !nq_board_is_empty(&question->placed);
  if (is_last_task)
    nq_marks_add_all(&verdict.scene->marks, NQ_MARK_SPOTLIT, &placed.queens);
  return verdict;
}

NqScene *nq_scene_of_placed_queens(const NqBoard *placed) {
  NqScene *scene = nq_scene_new_from_board(placed);
  scene->marks.solved = nq_board_is_solved(placed, NULL);
  return scene;
}

NqVerdict nq_assess_array_entry(const NqQuestion *question, NqGuess guess) {
  const NqSquare wanted = {question->task, ARRAY[question->task]};
  const NqSquare square = guess.square;
  NqVerdict verdict;
  if (nq_square_equal(square, wanted)) {
    const NqBoard placed = nq_board_with_queen(&question->placed, square);
    verdict = nq_verdict_right(NQ_NO_STEP,
                               _("Right: the index %d is the row, and the value %d the column."),
                               square.row, square.column);
    verdict.scene = nq_scene_of_placed_queens(&placed);
  } else {
    verdict = nq_verdict_wrong(_("No: that square would be array[%d] = %d. The index is the row, "
                                 "and the value is the column."),
                               square.row, square.column);
    verdict.scene = nq_scene_of_placed_queens(&question->placed);
    nq_marks_add(&verdict.scene->marks, NQ_MARK_FRAMED_ROW, (NqSquare){wanted.row, 0});
  }
  nq_calculation_add(&verdict.calculation,
                     nq_term(NQ_TERM_CODE, "array[%d] = %d", wanted.row, wanted.column), "→",
                     nq_term(NQ_TERM_WORDS, _("row %d, column %d"), wanted.row, wanted.column));
  return verdict;
}
