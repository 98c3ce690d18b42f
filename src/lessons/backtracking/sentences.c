/* Rows and columns are numbered as the variant's program numbers them. */
#include "lessons/backtracking/backtracking.h"

#include <glib/gi18n.h>

static char *explain_rejection(const NqBacktracking *search, int base) {
  const int row = search->common.depth + base;
  const int column = search->calls[search->common.depth].column + base;
  const int other_row = search->attacker + base;
  const int other_column = search->calls[search->attacker].column + base;
  if (column == other_column)
    return g_strdup_printf(_("Row %d, column %d is in the same column as the queen in row %d."),
                           row, column, other_row);
  const char *sign = column < other_column ? "+" : "−";
  g_autofree char *equation =
      base == 0 ? g_strdup_printf("|%d − %d| = |%d − %d|", row, other_row, column, other_column)
                : g_strdup_printf("%d %s %d = %d %s %d", row, sign, column, other_row, sign,
                                  other_column);
  return g_strdup_printf(
      _("Row %d, column %d is on a diagonal with the queen in row %d, column %d: %s."), row, column,
      other_row, other_column, equation);
}

static char *explain_exhaustion(const NqBacktracking *search, int row) {
  if (search->common.depth == 0)
    return g_strdup_printf(_("Row %d has no columns left to try, so the first call returns."), row);
  if (!search->calls[search->common.depth].placed)
    return g_strdup_printf(_("Dead end: no square in row %d is safe. The call returns to row %d."),
                           row, row - 1);
  const NqCall *caller = &search->calls[search->common.depth - 1];
  return g_strdup_printf(caller->solutions[caller->column]
                             ? _("Row %d has no columns left, so every solution with the queens "
                                 "above it has been found. The call returns to row %d.")
                             : _("Row %d has no columns left, and none of them led to a solution. "
                                 "The call returns to row %d."),
                         row, row - 1);
}

static char *explain_lifting(const NqBacktracking *search, int row, int column) {
  const NqCall *call = &search->calls[search->common.depth];
  const gulong found = call->solutions[call->column];
  if (search->common.depth == search->common.size - 1)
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

char *nq_backtracking_sentence(const NqLessonState *state, const NqLessonVariant *variant) {
  const NqBacktracking *search = nq_backtracking(state);
  const int base = nq_variant_base(variant);
  const int row = search->common.depth + base;
  const int column = search->calls[search->common.depth].column + base;
  switch (search->kind) {
  case NQ_STEP_CALL:
    return g_strdup_printf(search->common.depth == 0
                               ? _("The board is empty. The first call looks for a "
                                   "square in row %d, from left to right.")
                               : _("A new call looks for a square in row %d. The call "
                                   "above it waits, and keeps its column."),
                           row);
  case NQ_STEP_COMPARE:
    return g_strdup_printf(
        _("Row %d, column %d shares no column and no diagonal with the queen in row %d."), row,
        column, search->attacker + base);
  case NQ_STEP_REJECT:
    return explain_rejection(search, base);
  case NQ_STEP_PLACE:
    return g_strdup_printf(
        search->common.depth == 0
            ? _("Row %d, column %d is safe, since the board is empty. A queen goes there.")
            : _("Row %d, column %d is safe from every queen above it. A queen goes there."),
        row, column);
  case NQ_STEP_SOLUTION:
    return g_strdup_printf(
        _("Every row has a queen: this is solution %s. The call prints it and returns to row %d."),
        nq_count_label(state->solutions).text, search->calls[state->depth - 1].row + base);
  case NQ_STEP_EXHAUSTED:
    return explain_exhaustion(search, row);
  case NQ_STEP_LIFT:
    return explain_lifting(search, row, column);
  default:
    return g_strdup_printf(ngettext("The search is over. It found %s solution.",
                                    "The search is over. It found %s solutions.", state->solutions),
                           nq_count_label(state->solutions).text);
  }
}
