#include "models/solutions/captions.h"

#include "board/conflicts.h"
#include "board/symmetry.h"
#include "solver/estimate.h"
#include "text/time-left.h"

#include <glib/gi18n.h>

enum { LARGEST_COUNT_ON_A_TAB = 99999, QUEENS_IN_A_LARGE_CAPTION = 8 };

char *nq_caption_solution(const NqSolution *solution, guint64 number, NqNotation notation) {
  g_autofree char *columns = nq_solution_label(solution, notation);
  if (number == 0)
    return g_strdup_printf(_("Solution: %s"), columns);
  return g_strdup_printf(_("Solution %s: %s"), nq_count_label(number).text, columns);
}

static char *explain_dead_end(gboolean pins_are_peaceful) {
  return g_strdup(pins_are_peaceful ? _("No solution fits these pins and blocks.")
                                    : _("Pinned queens attack each other, so no solution fits."));
}

static char *explain_empty_list(const NqQuery *query) {
  const NqBoard *board = &query->board;
  if (query->turn == NQ_HALF_TURN && nq_board_is_peaceful(board))
    return g_strdup(_("No solution here is the same after a half turn."));
  if (query->turn == NQ_QUARTER_TURN && nq_board_is_peaceful(board))
    return g_strdup(_("No solution here is the same after a quarter turn."));
  if (nq_board_is_empty(board))
    return g_strdup_printf(
        _("No solution here: on a %d×%d board, the queens always meet. Try size 4."), board->size,
        board->size);
  return explain_dead_end(nq_board_is_peaceful(board));
}

char *nq_caption_selection(const NqSelection *selection, NqNotation notation) {
  if (nq_selection_list_is_empty(selection))
    return explain_empty_list(&selection->query);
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

static char *explain_large_dead_end(const NqPosition *pins) {
  NqConflict conflict;
  return explain_dead_end(!nq_conflicts_scan(pins, &conflict));
}

char *nq_caption_large_board(const NqLargeBoard *board, NqNotation notation) {
  if (board->has_none)
    return explain_large_dead_end(board->pins);
  if (!board->solution)
    return g_strdup(nq_large_board_is_searching(board)
                        ? _("Searching…")
                        : _("Stopped. It is not known whether a solution fits."));
  const gint32 *columns = g_bytes_get_data(board->solution, NULL);
  g_autoptr(GString) start = g_string_new(NULL);
  for (int row = 0; row < QUEENS_IN_A_LARGE_CAPTION; row++) {
    const NqLabel label = notation == NQ_ALGEBRAIC
                              ? nq_square_label((NqSquare){row, columns[row]}, board->pins->size)
                              : nq_column_label(columns[row], notation);
    g_string_append_printf(start, "%s ", label.text);
  }
  return g_strdup_printf(board->has_no_other ? _("The only solution: %s…") : _("One solution: %s…"),
                         start->str);
}

char *nq_caption_large_panel(const NqLargeBoard *board) {
  NqConflict conflict;
  if (!board->has_none)
    return g_strdup(_("Above size 32 there is no numbered list. The board shows one solution that "
                      "fits the pins."));
  if (!nq_conflicts_scan(board->pins, &conflict))
    return explain_large_dead_end(board->pins);
  return g_strdup_printf(_("The queens on %s and %s attack each other, so no solution fits."),
                         nq_square_label(conflict.first, board->pins->size).text,
                         nq_square_label(conflict.second, board->pins->size).text);
}

char *nq_caption_another_button(const NqLargeBoard *board) {
  const gboolean was_stopped =
      board->pins && !board->solution && !board->has_none && !nq_large_board_is_searching(board);
  return g_strdup(was_stopped ? _("Search Again") : _("Another"));
}

char *nq_caption_pins(const NqPosition *pins) {
  const guint queens = pins->queens->len;
  const guint blocked = pins->blocked->len;
  g_autofree char *pinned = g_strdup_printf(ngettext("%s queen pinned", "%s queens pinned", queens),
                                            nq_count_label(queens).text);
  g_autofree char *closed = g_strdup_printf(
      ngettext("%s square blocked", "%s squares blocked", blocked), nq_count_label(blocked).text);
  if (queens > 0 && blocked > 0)
    return g_strconcat(pinned, "\n", closed, NULL);
  if (blocked > 0)
    return g_steal_pointer(&closed);
  return queens > 0 ? g_steal_pointer(&pinned) : g_strdup(_("No pins"));
}

char *nq_caption_browsing_advice(const NqSelection *selection) {
  if (!selection)
    return g_strdup(_("Zoom in, then click a square to pin a queen, or right-click to block it."));
  if (selection->has_current && !selection->number && !selection->number_job)
    return g_strdup(_("Numbering this solution would take too long."));
  return g_strdup(_("Click a square to pin a queen, or right-click to block it."));
}

/* A count that was asked for has a bar of its own, which says "Counting…". */
static const char *caption_without_total(const NqTotals *totals) {
  if (totals->unasked_job)
    return _("Counting…");
  if (nq_totals_is_counting(totals) || nq_totals_can_resume(totals))
    return _("Partly counted");
  return _("Not counted yet");
}

char *nq_caption_total(const NqTotals *totals, NqTotal total) {
  const NqLabel count = nq_count_label(total.count);
  const gulong plural = nq_plural(total.count);
  if (total.source == NQ_TOTAL_UNKNOWN)
    return g_strdup(caption_without_total(totals));
  if (total.source == NQ_TOTAL_PUBLISHED)
    return g_strdup_printf(ngettext("%s solution (published)", "%s solutions (published)", plural),
                           count.text);
  if (totals->query.turn == NQ_HALF_TURN)
    return g_strdup_printf(ngettext("%s half-turn solution", "%s half-turn solutions", plural),
                           count.text);
  if (totals->query.turn == NQ_QUARTER_TURN)
    return g_strdup_printf(
        ngettext("%s quarter-turn solution", "%s quarter-turn solutions", plural), count.text);
  if (nq_board_is_empty(&totals->query.board))
    return g_strdup_printf(ngettext("%s solution", "%s solutions", plural), count.text);
  return g_strdup_printf(ngettext("%s solution fits", "%s solutions fit", plural), count.text);
}

char *nq_caption_of_total(const NqTotals *totals, NqTotal total) {
  if (total.source != NQ_TOTAL_COUNTED || total.count == 0)
    return g_strdup("");
  return g_strdup_printf(totals->query.turn == NQ_IDENTITY ? _("of %s") : _("of %s symmetric"),
                         nq_count_label(total.count).text);
}

char *nq_caption_symmetry(NqSymmetry turn) {
  return g_strdup(turn == NQ_HALF_TURN ? _("Same after a half turn")
                                       : _("Same after a quarter turn"));
}

char *nq_caption_count_button(const NqTotals *totals) {
  if (totals && nq_background_task_is_running(totals->count_task))
    return g_strdup(_("Stop"));
  return g_strdup(totals && nq_totals_can_resume(totals) ? _("Resume") : _("Count"));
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
