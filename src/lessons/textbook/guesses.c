/* Assesses a guess at the search's next move: a queen put down, or one taken off. */
#include "lessons/textbook/textbook.h"

#include <glib/gi18n.h>

typedef struct {
  NqProgram program;
  int base;
  NqBoard board;    /* before the move */
  int row;          /* of the call that decides; the size, if the board is full */
  int first_column; /* that the call has yet to test */
  NqBacktracking after;
} Move;

static Move next_move(const NqBacktracking *search, NqProgram program) {
  Move move = {.program = program,
               .base = nq_variant_base(program.variant),
               .board = nq_backtracking_board(search),
               .row = nq_backtracking_queens(search),
               .after = *search};
  if (search->kind != NQ_STEP_PLACE)
    move.first_column = nq_backtracking_untested_column(search);
  do
    nq_lesson_advance(&move.after.common);
  while (move.after.kind != NQ_STEP_PLACE && move.after.kind != NQ_STEP_LIFT &&
         move.after.kind != NQ_STEP_END);
  return move;
}

static NqVerdict confirm(const Move *move) {
  const guint32 step = move->after.common.step;
  const int row = move->row + move->base;
  /* The next step prints the solution, and the next question starts there. */
  if (move->after.kind == NQ_STEP_PLACE && move->row + 1 == move->board.size)
    return nq_verdict_right(step + 1, _("Right: that fills the board, and solution %s is printed."),
                            nq_count_label(move->after.common.solutions + 1).text);
  if (move->after.kind == NQ_STEP_PLACE)
    return nq_verdict_right(step,
                            _("Right: column %d is the first safe one that the loop of row %d "
                              "comes to."),
                            move->after.calls[move->row].column + move->base, row);
  if (move->after.kind == NQ_STEP_END)
    return nq_verdict_right(step, _("Right: row %d has no column left, so the first call returns."),
                            row);
  if (move->row == move->board.size)
    return nq_verdict_right(step,
                            _("Right: the board was full, so the call printed it and returned "
                              "to row %d."),
                            row - 1);
  return nq_verdict_right(step,
                          _("Right: row %d had no safe square left, so its call returned to "
                            "row %d."),
                          row, row - 1);
}

static NqVerdict show_attack(const Move *move, NqSquare attacker, NqSquare square) {
  NqVerdict verdict =
      nq_verdict_wrong(_("No: that square fails the test. The queen in row %d attacks it."),
                       attacker.row + move->base);
  verdict.scene = nq_scene_new_from_board(&move->board);
  nq_marks_add(&verdict.scene->marks, NQ_MARK_FRAMED_ROW, (NqSquare){square.row, 0});
  nq_marks_set_clash(&verdict.scene->marks, attacker, square);
  if (nq_textbook_details(move->program)) /* the other searches have no such test */
    nq_textbook_work_out_test(move->program, attacker, square, &verdict.calculation);
  return verdict;
}

static NqVerdict refute_square(const Move *move, NqSquare square) {
  const int row = move->row + move->base;
  NqSquare attacker;
  if (move->row == move->board.size)
    return nq_verdict_wrong("%s", _("No: every row has a queen, so this call has nowhere to put "
                                    "another. It goes back first."));
  if (square.row < move->row)
    return nq_verdict_wrong(
        _("No: the search is in row %d. A queen above it moves only after going back."), row);
  if (square.row > move->row)
    return nq_verdict_wrong(_("No: rows are filled from the top, and row %d has no queen yet."),
                            row);
  if (square.column < move->first_column)
    return nq_verdict_wrong(
        _("No: this loop has already tried column %d. It goes on from where it was."),
        square.column + move->base);
  if (nq_find_attacker(&move->board, square, &attacker))
    return show_attack(move, attacker, square);
  return nq_verdict_wrong("%s", _("Not that one: it is safe, but the loop goes from left to right, "
                                  "and meets another safe square first."));
}

NqVerdict nq_textbook_assess_guess(const NqLessonState *state, NqProgram program, NqGuess guess) {
  const Move move = next_move(nq_backtracking(state), program);
  const gboolean goes_back = move.after.kind != NQ_STEP_PLACE;
  if (guess.go_back && goes_back)
    return confirm(&move);
  if (guess.go_back)
    return nq_verdict_wrong(_("Not yet: row %d still has a safe square. A call returns only when "
                              "its loop has no column left."),
                            move.row + move.base);

  /* A click on the queen who comes off also says "go back". */
  const NqSquare moved = nq_backtracking_square(&move.after, move.after.common.depth);
  if (nq_square_equal(guess.square, moved))
    return confirm(&move);
  return refute_square(&move, guess.square);
}
