#include "explain.h"

#include <glib/gi18n.h>

NqNotation nq_test_notation(NqTest test) {
  return test == NQ_TEST_SUMS ? NQ_FROM_ONE : NQ_FROM_ZERO;
}

static char *explain_rejection(const NqMoment *moment, NqTest test) {
  const int base = test == NQ_TEST_SUMS;
  const int row = moment->row + base;
  const int column = moment->calls[moment->row].column + base;
  const int other_row = moment->attacker + base;
  const int other_column = moment->calls[moment->attacker].column + base;
  if (column == other_column)
    return g_strdup_printf(_("Row %d, column %d is in the same column as the queen in row %d."),
                           row, column, other_row);
  const char *sign = column < other_column ? "+" : "−";
  g_autofree char *equation =
      test == NQ_TEST_DISTANCES
          ? g_strdup_printf("|%d − %d| = |%d − %d|", row, other_row, column, other_column)
          : g_strdup_printf("%d %s %d = %d %s %d", row, sign, column, other_row, sign,
                            other_column);
  return g_strdup_printf(
      _("Row %d, column %d is on a diagonal with the queen in row %d, column %d: %s."), row, column,
      other_row, other_column, equation);
}

static char *explain_exhaustion(const NqMoment *moment, int row) {
  if (moment->row == 0)
    return g_strdup_printf(_("Row %d has no columns left to try, so the first call returns."), row);
  if (!moment->calls[moment->row].placed)
    return g_strdup_printf(_("Dead end: no square in row %d is safe. The call returns to row %d."),
                           row, row - 1);
  const struct NqCall *caller = &moment->calls[moment->row - 1];
  return g_strdup_printf(caller->solutions[caller->column]
                             ? _("Row %d has no columns left, so every solution with the queens "
                                 "above it has been found. The call returns to row %d.")
                             : _("Row %d has no columns left, and none of them led to a solution. "
                                 "The call returns to row %d."),
                         row, row - 1);
}

static char *explain_lifting(const NqMoment *moment, int row, int column) {
  const struct NqCall *call = &moment->calls[moment->row];
  const gulong found = call->solutions[call->column];
  if (moment->row == moment->size - 1)
    return g_strdup_printf(_("Back from a solution. The search wants every solution, so it goes "
                             "on: the queen in row %d comes off column %d."),
                           row, column);
  if (found == 0)
    return g_strdup_printf(_("Back from a dead end. The queen in row %d, column %d led to no "
                             "solution, so it comes off."),
                           row, column);
  return g_strdup_printf(ngettext("Back to look for more. The queen in row %d, column %d led to "
                                  "%lu solution and can give no other, so it comes off.",
                                  "Back to look for more. The queen in row %d, column %d led to "
                                  "%lu solutions and can give no other, so it comes off.",
                                  found),
                         row, column, found);
}

char *nq_explain_moment(const NqMoment *moment, NqTest test) {
  const int base = test == NQ_TEST_SUMS;
  const int row = moment->row + base;
  const int column = moment->calls[moment->row].column + base;
  switch (moment->kind) {
  case NQ_STEP_CALL:
    return g_strdup_printf(moment->row == 0 ? _("The board is empty. The first call looks for a "
                                                "square in row %d, from left to right.")
                                            : _("A new call looks for a square in row %d. The call "
                                                "above it waits, and keeps its column."),
                           row);
  case NQ_STEP_REJECT:
    return explain_rejection(moment, test);
  case NQ_STEP_PLACE:
    return g_strdup_printf(
        moment->row == 0
            ? _("Row %d, column %d is safe, since the board is empty. A queen goes there.")
            : _("Row %d, column %d is safe from every queen above it. A queen goes there."),
        row, column);
  case NQ_STEP_SOLUTION:
    return g_strdup_printf(
        _("Every row has a queen: this is solution %s. The call prints it and returns to row %d."),
        nq_count_label(moment->solutions).text, row - 1);
  case NQ_STEP_EXHAUSTED:
    return explain_exhaustion(moment, row);
  case NQ_STEP_LIFT:
    return explain_lifting(moment, row, column);
  default:
    return g_strdup_printf(ngettext("The search is over. It found %s solution.",
                                    "The search is over. It found %s solutions.",
                                    moment->solutions),
                           nq_count_label(moment->solutions).text);
  }
}

void nq_moment_scene(const NqMoment *moment, NqScene *scene) {
  *scene = (NqScene){.board = nq_moment_board(moment)};
  NqMarks *marks = &scene->marks;
  marks->solved = moment->kind == NQ_STEP_SOLUTION;
  for (int row = 0; moment->kind != NQ_STEP_END && row <= MIN(moment->row, moment->size - 1); row++)
    marks->crosses.rows[row] = nq_bits_below(MAX(moment->calls[row].column, 0));
  if (moment->kind == NQ_STEP_END || marks->solved)
    return;
  const struct NqCall *call = &moment->calls[moment->row];
  const gboolean dead_end = moment->kind == NQ_STEP_EXHAUSTED && !call->placed;
  *(dead_end ? &marks->starved_rows : &marks->framed_rows) = nq_bit(moment->row);
  marks->ghost_square = (NqSquare){moment->row, call->column};
  marks->attacker = (NqSquare){moment->attacker, moment->calls[moment->attacker].column};
  marks->ghost = moment->kind == NQ_STEP_REJECT ? NQ_GHOST_REJECTED
                 : moment->kind == NQ_STEP_LIFT ? NQ_GHOST_LIFTED
                                                : NQ_GHOST_NONE;
  if (moment->kind == NQ_STEP_PLACE)
    nq_squares_set(&marks->ringed, marks->ghost_square, TRUE);
}
