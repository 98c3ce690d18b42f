/* The report in sentences. */
#include "conflicts.h"
#include "diagnosis.h"
#include "report.h"

#include <glib/gi18n.h>

enum { MOST_LISTED = 10 };

/* The number of the first row and column, in the text that was checked. */
static int first_number(const NqReport *report) {
  return report->reading->taken.base == NQ_BASE_ONE ? 1 : 0;
}

char *nq_report_describe_reading(const NqReport *report) {
  const NqReadHints *taken = &report->reading->taken;
  const NqLabel size = nq_count_label((guint64)taken->size);
  if (taken->base == NQ_BASE_UNKNOWN)
    return g_strdup_printf(_("Read as size %s."), size.text);
  if (taken->by_column)
    return g_strdup_printf(_("Read as size %s, from %d, by column."), size.text,
                           first_number(report));
  return g_strdup_printf(_("Read as size %s, from %d, by row."), size.text, first_number(report));
}

char *nq_report_describe_counts(const NqReport *report) {
  const NqAudit *audit = report->audit;
  const guint boards = nq_report_board_count(report);
  const NqLabel all = nq_count_label(boards);
  const NqLabel valid = nq_count_label(audit->valid);
  const NqLabel invalid = nq_count_label(audit->invalid->len);
  const NqLabel repeated = nq_count_label(audit->repeats->len);
  if (!nq_report_knows_total(report))
    return g_strdup_printf(ngettext("%s board: %s valid, %s invalid, %s repeated.",
                                    "%s boards: %s valid, %s invalid, %s repeated.", boards),
                           all.text, valid.text, invalid.text, repeated.text);
  return g_strdup_printf(
      ngettext("%s board: %s valid, %s invalid, %s repeated, %s missing.",
               "%s boards: %s valid, %s invalid, %s repeated, %s missing.", boards),
      all.text, valid.text, invalid.text, repeated.text, nq_count_label(audit->missing).text);
}

static char *describe_conflict(NqConflict pair, guint line, int base) {
  const NqSquare first = {pair.first.row + base, pair.first.column + base};
  const NqSquare second = {pair.second.row + base, pair.second.column + base};
  if (pair.line == NQ_LINE_ROW)
    return g_strdup_printf(_("Line %u: row %d has two queens"), line, first.row);
  if (pair.line == NQ_LINE_COLUMN)
    return g_strdup_printf(_("Line %u: the queens in rows %d and %d share column %d"), line,
                           first.row, second.row, first.column);
  return g_strdup_printf(
      _("Line %u: the queens in row %d, column %d and row %d, column %d share a diagonal"), line,
      first.row, first.column, second.row, second.column);
}

char *nq_report_describe_invalid(const NqReport *report, guint index) {
  char *flaw = nq_reading_flaw(report->reading, index);
  if (flaw)
    return flaw;
  g_autoptr(NqPosition) position = nq_position_new(0);
  nq_board_list_get(report->reading->boards, index, position);
  const guint line = nq_report_line_of(report, index);
  NqConflict pair;
  if (nq_conflicts_scan(position, &pair))
    return describe_conflict(pair, line, first_number(report));
  const guint queens = position->queens->len;
  if (queens != (guint)position->size)
    return g_strdup_printf(ngettext("Line %u: the board has %u queen, not %d",
                                    "Line %u: the board has %u queens, not %d", queens),
                           line, queens, position->size);
  return g_strdup_printf(_("Line %u: a queen stands on a blocked square"), line);
}

char *nq_report_describe_repeat(const NqReport *report, NqRepeat repeat) {
  return g_strdup_printf(_("Line %u: repeats the solution on line %u"),
                         nq_report_line_of(report, repeat.index),
                         nq_report_line_of(report, repeat.original));
}

char *nq_report_describe_total(const NqReport *report) {
  if (!report->reading->has_total)
    return NULL;
  const guint64 printed = report->reading->total;
  const NqLabel label = nq_count_label(printed);
  if (nq_report_knows_total(report) && printed == report->audit->total)
    return g_strdup_printf(_("The printed total, %s, is right."), label.text);
  if (nq_report_knows_total(report))
    return g_strdup_printf(_("The printed total, %s, is wrong: it should be %s."), label.text,
                           nq_count_label(report->audit->total).text);
  if (printed == nq_report_board_count(report))
    return g_strdup_printf(_("The printed total, %s, agrees with the number of boards."),
                           label.text);
  return g_strdup_printf(_("The printed total, %s, differs from the number of boards."),
                         label.text);
}

char *nq_report_describe_expected(const NqReport *report) {
  if (!report->completeness || report->audit->total_source == NQ_TOTAL_COUNTED)
    return NULL;
  if (!nq_report_knows_total(report))
    return g_strdup(_("Nobody has counted the solutions of this size, so it cannot be said how "
                      "many are missing."));
  return g_strdup_printf(_("This size is too large to list, so the boards were compared with the "
                           "published total, %s."),
                         nq_count_label(report->audit->total).text);
}

const char *nq_report_describe_bug(const NqReport *report) {
  return nq_bug_sentence(report->audit->bug);
}

/* Takes the sentence, which may be NULL. */
static void add_line(GString *text, char *sentence) {
  if (sentence)
    g_string_append_printf(text, "%s\n", sentence);
  g_free(sentence);
}

/* Ends a list of `all` things, of which `known` could have been named. */
static void add_rest(GString *text, guint64 all, guint known) {
  const guint64 rest = all - MIN(known, MOST_LISTED);
  if (rest > 0 && known > 0)
    add_line(text, g_strdup_printf(ngettext("… and %s more", "… and %s more", nq_plural(rest)),
                                   nq_count_label(rest).text));
}

char *nq_report_to_text(const NqReport *report) {
  const NqAudit *audit = report->audit;
  GString *text = g_string_new(NULL);
  add_line(text, nq_report_describe_reading(report));
  for (guint i = 0; i < report->reading->notes->len; i++)
    add_line(text, g_strdup(report->reading->notes->pdata[i]));
  add_line(text, nq_report_describe_counts(report));
  for (guint i = 0; i < MIN(audit->invalid->len, MOST_LISTED); i++)
    add_line(text, nq_report_describe_invalid(report, g_array_index(audit->invalid, guint, i)));
  add_rest(text, audit->invalid->len, audit->invalid->len);
  for (guint i = 0; i < MIN(audit->repeats->len, MOST_LISTED); i++)
    add_line(text, nq_report_describe_repeat(report, g_array_index(audit->repeats, NqRepeat, i)));
  add_rest(text, audit->repeats->len, audit->repeats->len);
  for (guint i = 0; i < MIN(audit->first_missing->len, MOST_LISTED); i++) {
    g_autofree char *label = nq_solution_label(&g_array_index(audit->first_missing, NqSolution, i),
                                               nq_report_notation(report));
    add_line(text, g_strdup_printf(_("Missing: %s"), label));
  }
  add_rest(text, audit->missing, audit->first_missing->len);
  add_line(text, nq_report_describe_expected(report));
  add_line(text, nq_report_describe_total(report));
  add_line(text, nq_report_describe_pattern(report));
  add_line(text, g_strdup(nq_report_describe_bug(report)));
  return g_string_free(text, FALSE);
}
