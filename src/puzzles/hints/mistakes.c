/* Names a wrong queen or cross, and says why a queen is wrong. */
#include "puzzles/hints/hints.h"

#include <glib/gi18n.h>

static const char *clash_sentence(NqSquare queen, NqSquare rival) {
  if (queen.row == rival.row)
    return _("She shares a row with the queen on row %s, column %s.");
  if (queen.column == rival.column)
    return _("She shares a column with the queen on row %s, column %s.");
  if (ABS(queen.row - rival.row) == ABS(queen.column - rival.column))
    return _(
        "She shares a diagonal with the queen on row %s, column %s. The whole diagonal counts.");
  return _("She shares a region with the queen on row %s, column %s.");
}

static char *describe_end(const NqMistakeReason *reason, int size, NqNotation notation) {
  g_autofree char *houses = nq_name_houses(reason->houses, size, notation);
  if (reason->kind == NQ_REASON_DEAD_END)
    return g_strdup_printf(_("That leaves no free square in %s."), houses);
  if (reason->kind == NQ_REASON_TRIAL)
    return g_strdup_printf(
        _("That leaves only the lit squares in %s. Try each: none leads to a solution."), houses);
  g_autofree char *others = nq_name_houses(reason->others, size, notation);
  return g_strdup_printf(_("That leaves only the lit squares in %s. They all lie in %s, which "
                           "cannot take so many queens."),
                         houses, others);
}

static char *describe_reason(const NqHint *hint, NqNotation notation) {
  const NqMistakeReason *reason = &hint->reason;
  const int size = hint->game.board.size;
  if (reason->kind == NQ_REASON_BLOCKED)
    return g_strdup(_("This square is blocked."));
  if (reason->kind == NQ_REASON_CLASH)
    return nq_say_of_square(clash_sentence(reason->queen, reason->rival), hint, reason->rival,
                            notation);
  GString *text = g_string_new(_("Suppose that she stays."));
  for (int i = 0; i < reason->forced_count; i++) {
    g_autofree char *house = nq_name_houses(reason->forced[i].house, size, notation);
    g_string_append_c(text, '\n');
    g_string_append_printf(text, _("Queen %d must take the last free square of %s."), i + 1, house);
  }
  g_autofree char *end = describe_end(reason, size, notation);
  g_string_append_printf(text, "\n%s", end);
  return g_string_free(text, FALSE);
}

char *nq_describe_mistake(const NqHint *hint, NqNotation notation) {
  const gboolean is_queen = hint->mistake.kind == NQ_WRONG_QUEEN;
  if (hint->stage == NQ_HINT_MOVE)
    return g_strdup(is_queen ? _("The queen is lifted.") : _("The cross is rubbed out."));
  if (!is_queen)
    return nq_say_of_square(_("The cross on row %s, column %s is wrong."), hint,
                            hint->mistake.square, notation);
  g_autofree char *claim = nq_say_of_square(_("The queen on row %s, column %s is wrong."), hint,
                                            hint->mistake.square, notation);
  g_autofree char *reason = describe_reason(hint, notation);
  return g_strconcat(claim, "\n\n", reason, NULL);
}

static void mark_forced_queens(const NqMistakeReason *reason, int size, NqMarks *marks) {
  NqSquare squares[NQ_MAX_SIZE];
  for (int i = 0; i < reason->forced_count; i++)
    squares[i] = reason->forced[i].square;
  nq_mark_imagined_queens(squares, reason->forced_count, size, marks);
}

void nq_mark_mistake(const NqHint *hint, NqMarks *marks) {
  const NqMistakeReason *reason = &hint->reason;
  nq_marks_add(marks, NQ_MARK_WRONG, hint->mistake.square);
  if (hint->mistake.kind != NQ_WRONG_QUEEN)
    return;
  if (reason->kind == NQ_REASON_BLOCKED || reason->kind == NQ_REASON_CLASH) {
    marks->conflicts = TRUE;
    return;
  }
  nq_marks_add_all(marks, NQ_MARK_SPOTLIT, &reason->queens);
  mark_forced_queens(reason, hint->game.board.size, marks);
  nq_frame_houses(reason->houses, &hint->game.regions, marks);
  nq_marks_add_all(marks, NQ_MARK_LIT, &reason->left);
}
