/* The tasks that ask about a step of the search. */
#include "lessons/course/tasks.h"

#include "lessons/code-listing.h"
#include "lessons/textbook/textbook.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static NqBacktracking after_next_test(const NqLessonState *state) {
  NqBacktracking search = *nq_backtracking(state);
  const guint32 tests = search.tests;
  while (search.tests == tests && nq_lesson_advance(&search.common))
    continue;
  return search;
}

static NqVerdict show_unequal_distances(const NqQuestion *question, const NqBoard *board,
                                        NqSquare queen, NqSquare square) {
  NqVerdict verdict = nq_verdict_wrong(
      _("No: the row difference is %d, but the column difference is %d. They must be equal."),
      abs(square.row - queen.row), abs(square.column - queen.column));
  verdict.scene = nq_scene_new_from_board(board);
  nq_marks_set_comparison(&verdict.scene->marks, queen, square);
  nq_textbook_work_out_test(question->program, queen, square, &verdict.calculation);
  return verdict;
}

NqVerdict nq_assess_attacker_of_next_square(const NqQuestion *question, NqGuess guess) {
  const NqBacktracking next = after_next_test(question->state);
  const NqBoard board = nq_backtracking_board(&next);
  const NqSquare square = nq_backtracking_square(&next, next.common.depth);
  if (!nq_squares_has(&board.queens, guess.square))
    return nq_verdict_wrong("%s",
                            _("No queen stands there. Click one of those in the rows above."));
  if (guess.square.row != next.attacker)
    return show_unequal_distances(question, &board, guess.square, square);
  return nq_verdict_right(next.common.step,
                          _("Right: the row difference and the column difference are both %d."),
                          square.row - next.attacker);
}

NqVerdict nq_assess_next_move(const NqQuestion *question, NqGuess guess) {
  return nq_textbook_assess_guess(question->state, question->program, guess);
}

NqVerdict nq_assess_next_test(const NqQuestion *question, NqGuess guess) {
  const NqBacktracking next = after_next_test(question->state);
  const NqSquare square = nq_backtracking_square(&next, next.common.depth);
  if (guess.square.row != square.row)
    return nq_verdict_wrong(_("No: return goes back by one call only. The call that waits for this "
                              "one is check(%d), which looks after row %d."),
                            square.row, square.row);
  if (guess.square.column != square.column)
    return nq_verdict_wrong(_("That is the right row. But its loop does not start again: it was "
                              "waiting with i = %d, and goes on from there."),
                            square.column - 1);
  return nq_verdict_right(next.common.step, _("Right: check(%d) has gone on with i = %d."),
                          square.row, square.column);
}

NqVerdict nq_assess_pruned_branch(const NqQuestion *question, NqGuess guess) {
  const NqLessonState *state = question->state;
  const int first_row_with_a_test_to_fail = 1;
  if (nq_backtracking(state)->kind != NQ_STEP_REJECT)
    return nq_verdict_wrong("%s", _("That is not a failed test. Look for a cross."));

  int boards = 1;
  for (int row = state->depth + 1; row < state->size; row++)
    boards *= state->size;
  if (state->depth > first_row_with_a_test_to_fail)
    return nq_verdict_wrong(ngettext("That one, in row %d, rules out %d board. One higher up "
                                     "saves more.",
                                     "That one, in row %d, rules out %d boards. One higher up "
                                     "saves more.",
                                     boards),
                            state->depth, boards);
  return nq_verdict_right(
      state->step,
      _("Right: the %d rows below it have %d squares each, so that one test rules out %d boards."),
      state->size - state->depth - 1, state->size, boards);
}

NqVerdict nq_assess_wrong_line(const NqQuestion *question, int line) {
  const NqLessonState *state = question->state;
  if (!nq_is_wrong_line(state, question->program, line))
    return nq_verdict_wrong(_("No: line %d is as it should be."), line + 1);
  return nq_verdict_right(state->step,
                          _("Right: that is the bug “%s”. The correct line now stands below it."),
                          _(state->start.bug->title));
}
