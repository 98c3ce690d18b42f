#include "captions.h"

#include "estimate.h"
#include "symmetry.h"
#include "time-left.h"

#include <glib/gi18n.h>

enum { LARGEST_COUNT_ON_A_TAB = 99999 };

char *nq_caption_solution(const NqSolution *solution, guint64 number, NqNotation notation) {
  g_autofree char *columns = nq_solution_label(solution, notation);
  if (number == 0)
    return g_strdup_printf(_("Solution: %s"), columns);
  return g_strdup_printf(_("Solution %s: %s"), nq_count_label(number).text, columns);
}

static char *explain_empty_list(const NqBoard *board) {
  if (nq_board_is_empty(board))
    return g_strdup_printf(
        _("No solution here: on a %d×%d board, the queens always meet. Try size 4."), board->size,
        board->size);
  if (nq_board_is_peaceful(board))
    return g_strdup(_("No solution fits these pins and blocks."));
  return g_strdup(_("Pinned queens attack each other, so no solution fits."));
}

char *nq_caption_selection(const NqSelection *selection, NqNotation notation) {
  if (nq_selection_list_is_empty(selection))
    return explain_empty_list(&selection->query.board);
  if (!selection->has_current)
    return g_strdup(_("Searching…"));
  const NqSolution *current = &selection->current;
  g_autofree char *solution = nq_caption_solution(current, selection->number, notation);
  switch (current->size > 1 ? nq_solution_own_turn(current) : NQ_IDENTITY) {
  case NQ_IDENTITY:
    return g_steal_pointer(&solution);
  case NQ_HALF_TURN:
    return g_strdup_printf(_("%s ◆ the same after a half turn"), solution);
  default:
    return g_strdup_printf(_("%s ◆ the same after a quarter turn"), solution);
  }
}

char *nq_caption_browsing_advice(const NqSelection *selection) {
  if (selection->has_current && !selection->number && !selection->number_job)
    return g_strdup(_("Numbering this solution would take too long."));
  return g_strdup(_("Click a square to pin a queen, or right-click to block it."));
}

char *nq_caption_total(const NqTotals *totals, NqTotal total) {
  const NqLabel count = nq_count_label(total.count);
  const gulong plural = nq_plural(total.count);
  if (total.source == NQ_TOTAL_UNKNOWN)
    return g_strdup(nq_totals_is_counting(totals) ? _("Counting…") : _("Not counted yet"));
  if (total.source == NQ_TOTAL_PUBLISHED)
    return g_strdup_printf(ngettext("%s solution (published)", "%s solutions (published)", plural),
                           count.text);
  if (nq_board_is_empty(&totals->query.board))
    return g_strdup_printf(ngettext("%s solution", "%s solutions", plural), count.text);
  return g_strdup_printf(ngettext("%s solution fits", "%s solutions fit", plural), count.text);
}

char *nq_caption_tab(const NqTotalPair *known, gboolean distinct) {
  const NqTotal total = distinct ? known->distinct : known->all;
  if (total.source != NQ_TOTAL_COUNTED || known->all.count > LARGEST_COUNT_ON_A_TAB)
    return g_strdup(distinct ? _("Distinct") : _("All"));
  return g_strdup_printf(distinct ? _("Distinct %s") : _("All %s"),
                         nq_count_label(total.count).text);
}

char *nq_caption_count_time(double seconds) {
  g_autofree char *time = nq_describe_duration(seconds);
  if (seconds > NQ_HOPELESS_SECONDS)
    return g_strdup_printf(_("Counting would take roughly %s."), time);
  return g_strdup_printf(_("The whole count takes roughly %s."), time);
}
