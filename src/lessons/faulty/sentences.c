/* Where the textbook's sentence would be untrue of the faulty program, one of these stands in. Each
 * of the static functions returns NULL where it is true. */
#include "lessons/faulty/faulty.h"

#include <glib/gi18n.h>

static const guint32 SOLUTIONS_OF_SIZE[NQ_MAX_LESSON_SIZE + 1] = {0,  1,  0,   0,   2,    10,   4,
                                                                  40, 92, 352, 724, 2680, 14200};

/* Those that it has not printed so far. */
static NqLabel solutions_missed(const NqFaultySearch *faulty) {
  const NqLessonState *state = &faulty->search.common;
  const guint32 found = state->solutions - faulty->wrong_boards;
  return nq_count_label(SOLUTIONS_OF_SIZE[state->size] - found);
}

/* Since the queen of this row was placed. */
static guint32 wrong_boards_below(const NqFaultySearch *faulty, int row) {
  return faulty->wrong_boards - faulty->wrong_before[row];
}

static char *explain_rejection(const NqBacktracking *search, int base) {
  const NqSquare square = nq_backtracking_square(search, search->common.depth);
  if (nq_is_past_edge(search, square.row))
    return g_strdup_printf(_("Bug: the loop of row %d goes on to column %d, which is past the edge "
                             "of the board. This time the test refuses it."),
                           square.row + base, square.column + base);
  if (nq_is_past_edge(search, search->attacker))
    return g_strdup_printf(_("Row %d, column %d is refused because of the queen in row %d, who "
                             "stands past the edge of the board."),
                           square.row + base, square.column + base, search->attacker + base);
  return NULL;
}

static char *explain_placement(const NqBacktracking *search, int base) {
  const NqSquare square = nq_backtracking_square(search, search->common.depth);
  const int attacker = nq_first_attacker(search, square);
  if (nq_is_past_edge(search, square.row))
    return g_strdup_printf(_("Bug: the loop of row %d goes on to column %d, which is past the edge "
                             "of the board. It passes the test, and a queen goes there."),
                           square.row + base, square.column + base);
  if (attacker < 0)
    return NULL;
  return g_strdup_printf(search->calls[attacker].column == square.column
                             ? _("Bug: row %d, column %d passes the test, though it is in the same "
                                 "column as the queen in row %d. A queen goes there.")
                             : _("Bug: row %d, column %d passes the test, though it is on a "
                                 "diagonal with the queen in row %d. A queen goes there."),
                         square.row + base, square.column + base, attacker + base);
}

static char *explain_printing(const NqBacktracking *search, int base) {
  const NqLabel number = nq_count_label(search->common.solutions);
  if (search->rows < search->common.size)
    return g_strdup_printf(_("Bug: the call prints board %s before row %d has a queen. That row’s "
                             "entry in the array is still 0."),
                           number.text, search->rows + base);
  if (!search->wrong_queens)
    return g_strdup_printf(_("The call prints board %s. No queen attacks another, so it is a true "
                             "solution."),
                           number.text);
  const int row = nq_lowest_bit(search->wrong_queens);
  if (nq_is_past_edge(search, row))
    return g_strdup_printf(_("The call prints board %s, which is wrong: the queen in row %d is "
                             "past the edge."),
                           number.text, row + base);
  const int attacker = nq_first_attacker(search, nq_backtracking_square(search, row));
  return g_strdup_printf(_("The call prints board %s, which is wrong: the queens in rows %d and %d "
                           "attack each other."),
                         number.text, attacker + base, row + base);
}

static char *explain_exhaustion(const NqFaultySearch *faulty, int base) {
  const NqBacktracking *search = &faulty->search;
  const int row = search->common.depth;
  const int loop_end = nq_backtracking_loop_end(search, row);
  if (loop_end < search->common.size)
    return g_strdup_printf(_("Bug: the loop of row %d ends before it has tried column %d, and the "
                             "first call returns. Solutions skipped: %s."),
                           row + base, loop_end + base, solutions_missed(faulty).text);
  if (row > 0 && wrong_boards_below(faulty, row - 1) > 0)
    return g_strdup_printf(_("Row %d has no columns left. The call returns to row %d."), row + base,
                           row - 1 + base);
  return NULL;
}

static char *explain_lifting(const NqFaultySearch *faulty, int base) {
  const NqSquare queen = nq_backtracking_square(&faulty->search, faulty->search.common.depth);
  const guint32 wrong = wrong_boards_below(faulty, queen.row);
  if (wrong == 0)
    return NULL;
  return g_strdup_printf(ngettext("Back to look for more. The queen in row %d, column %d led to %s "
                                  "wrong board, and comes off.",
                                  "Back to look for more. The queen in row %d, column %d led to %s "
                                  "wrong boards, and comes off.",
                                  wrong),
                         queen.row + base, queen.column + base, nq_count_label(wrong).text);
}

char *nq_faulty_explain_end(const NqFaultySearch *faulty) {
  const NqLessonState *state = &faulty->search.common;
  const NqLabel printed = nq_count_label(state->solutions);
  if (nq_faulty_is_exiting(state))
    return g_strdup_printf(_("Bug: the whole program ends here, where the call should return to "
                             "look for more. Solutions skipped: %s."),
                           solutions_missed(faulty).text);
  /* The 0 that it prints for the last row may happen to be right, so no count of misses is given.
   */
  if (faulty->search.rows < state->size)
    return g_strdup_printf(_("The search is over, and never tried the last row. Unfinished boards "
                             "printed: %s."),
                           printed.text);
  return g_strdup_printf(_("The search is over. Boards printed: %s. Wrong boards among them: %s. "
                           "Solutions skipped: %s."),
                         printed.text, nq_count_label(faulty->wrong_boards).text,
                         solutions_missed(faulty).text);
}

static char *explain(const NqFaultySearch *faulty, int base) {
  switch (faulty->search.kind) {
  case NQ_STEP_REJECT:
    return explain_rejection(&faulty->search, base);
  case NQ_STEP_PLACE:
    return explain_placement(&faulty->search, base);
  case NQ_STEP_SOLUTION:
    return explain_printing(&faulty->search, base);
  case NQ_STEP_EXHAUSTED:
    return explain_exhaustion(faulty, base);
  case NQ_STEP_LIFT:
    return explain_lifting(faulty, base);
  case NQ_STEP_END:
    return nq_faulty_explain_end(faulty);
  default:
    return NULL;
  }
}

char *nq_faulty_sentence(const NqLessonState *state, const NqLessonVariant *variant) {
  char *own = explain(nq_faulty_search(state), nq_variant_base(variant));
  return own ? own : nq_backtracking_sentence(state, variant);
}
