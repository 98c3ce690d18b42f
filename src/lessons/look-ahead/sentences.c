#include "lessons/look-ahead/look-ahead.h"

#include <glib/gi18n.h>

static char *explain_placement(const NqBacktracking *search, NqSquare queen, int base) {
  const NqSquares struck = nq_look_ahead_struck_out(search);
  const int count = nq_squares_count(&struck);
  if (search->emptied_rows)
    return g_strdup_printf(_("A queen in row %d, column %d leaves row %d no square at all. That is "
                             "a dead end, seen in advance."),
                           queen.row, queen.column, nq_lowest_bit(search->emptied_rows) + base);
  if (count == 0)
    return g_strdup_printf(
        _("A queen goes in row %d, column %d. She has nothing new to strike out."), queen.row,
        queen.column);
  return g_strdup_printf(
      ngettext("A queen in row %d, column %d strikes out %d square. Every row keeps at least one.",
               "A queen in row %d, column %d strikes out %d squares. Every row keeps at least one.",
               count),
      queen.row, queen.column, count);
}

static char *explain_lifting(const NqBacktracking *search, NqSquare queen) {
  const NqSquares struck = nq_look_ahead_struck_out(search);
  const int count = nq_squares_count(&struck);
  if (count == 0)
    return g_strdup_printf(_("The queen in row %d, column %d comes off."), queen.row, queen.column);
  return g_strdup_printf(
      ngettext("The queen in row %d, column %d comes off, and %d square is restored.",
               "The queen in row %d, column %d comes off, and %d squares are restored.", count),
      queen.row, queen.column, count);
}

char *nq_look_ahead_sentence(const NqLessonState *state, const NqLessonVariant *variant) {
  const NqBacktracking *search = nq_backtracking(state);
  const int base = nq_variant_base(variant);
  const NqCall *call = &search->calls[state->depth];
  const NqSquare numbered = {call->row + base, call->column + base};
  switch (search->kind) {
  case NQ_STEP_PLACE:
    return explain_placement(search, numbered, base);
  case NQ_STEP_LIFT:
    return explain_lifting(search, numbered);
  case NQ_STEP_EXHAUSTED:
    if (state->depth > 0)
      return g_strdup_printf(_("Row %d has no squares left to try. The call returns to row %d."),
                             numbered.row, search->calls[state->depth - 1].row + base);
    break;
  default:
    break;
  }
  return nq_backtracking_sentence(state, variant);
}
