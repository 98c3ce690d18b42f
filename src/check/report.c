#include "report.h"

#include "conflicts.h"
#include "failure.h"

#include <glib/gi18n.h>

enum { LISTED_IN_TEXT = 10, LISTED_IN_JSON = 1000 };

static const struct {
  const char *name, *sentence;
} BUGS[] = {
    [NQ_BUG_FALLING_UNTESTED] = {"falling-diagonal-untested",
                                 N_("Likely bug: one diagonal is never tested. Every attack runs "
                                    "from top left to bottom right, where row − column is equal.")},
    [NQ_BUG_RISING_UNTESTED] = {"rising-diagonal-untested",
                                N_("Likely bug: one diagonal is never tested. Every attack runs "
                                   "from top right to bottom left, where row + column is equal.")},
    [NQ_BUG_DIAGONALS_UNTESTED] =
        {"diagonals-untested", N_("Likely bug: the diagonals are not tested against every earlier "
                                  "row. No two queens share a column, but many share a diagonal.")},
    [NQ_BUG_COLUMNS_UNTESTED] = {"columns-untested",
                                 N_("Likely bug: columns are never tested. Every attack is between "
                                    "two queens in one column.")},
    [NQ_BUG_LAST_COLUMN_UNTRIED] = {"last-column-untried",
                                    N_("Likely bug: the last column is never tried. Check where "
                                       "the loop over the columns ends.")},
    [NQ_BUG_STOPS_AT_FIRST] = {"stops-at-first",
                               N_("Likely bug: the search stops after the first solution. It has "
                                  "to go back and try the next column even after a success.")},
    [NQ_BUG_DISTINCT_ONLY] = {"distinct-only", N_("Only the distinct solutions are printed: one of "
                                                  "each family, without its turns and flips.")},
};

NqReport *nq_report_new(GBytes *text, const NqReadHints *hints, NqRequirement requirement,
                        NqWatch *watch, GError **error) {
  NqWatch reading = nq_watch_step(watch, 0, 0.7);
  NqWatch auditing = nq_watch_step(watch, 0.7, 1);
  g_autoptr(NqReport) report = g_atomic_rc_box_new0(NqReport);

  report->reading = nq_read(text, hints, &reading, error);
  if (!report->reading)
    return NULL;
  report->completeness =
      requirement == NQ_REQUIRE_ALL || (requirement == NQ_REQUIRE_ALL_IF_SEVERAL &&
                                        nq_board_list_length(report->reading->boards) > 1);
  report->audit = nq_audit(report->reading->boards, report->completeness, &auditing);
  return report->audit || nq_fail_stopped(error) ? g_steal_pointer(&report) : NULL;
}

NqReport *nq_report_ref(NqReport *report) {
  return g_atomic_rc_box_acquire(report);
}

static void clear_report(gpointer data) {
  NqReport *report = data;
  nq_reading_free(report->reading);
  nq_audit_free(report->audit);
}

void nq_report_unref(NqReport *report) {
  g_atomic_rc_box_release_full(report, clear_report);
}

static guint board_count(const NqReport *report) {
  return nq_board_list_length(report->reading->boards);
}

static guint line_of(const NqReport *report, guint index) {
  return nq_board_list_line(report->reading->boards, index);
}

static gboolean knows_total(const NqReport *report) {
  return report->audit->total_source != NQ_TOTAL_UNKNOWN;
}

gboolean nq_report_passes(const NqReport *report) {
  const NqAudit *audit = report->audit;
  const gboolean complete = knows_total(report) && audit->missing == 0 &&
                            (!report->reading->has_total || report->reading->total == audit->total);
  return audit->invalid->len == 0 && audit->repeats->len == 0 &&
         (complete || !report->completeness);
}

NqNotation nq_report_notation(const NqReport *report) {
  return report->reading->taken.base == NQ_BASE_ONE ? NQ_FROM_ONE : NQ_FROM_ZERO;
}

char *nq_report_describe_reading(const NqReport *report) {
  const NqReadHints *taken = &report->reading->taken;
  const NqLabel size = nq_count_label((guint64)taken->size);
  if (taken->base == NQ_BASE_UNKNOWN)
    return g_strdup_printf(_("Read as size %s."), size.text);
  return g_strdup_printf(taken->by_column ? _("Read as size %s, from %d, by column.")
                                          : _("Read as size %s, from %d, by row."),
                         size.text, taken->base == NQ_BASE_ONE);
}

char *nq_report_describe_counts(const NqReport *report) {
  const NqAudit *audit = report->audit;
  const guint boards = board_count(report);
  return g_strdup_printf(
      knows_total(report)
          ? ngettext("%s board: %s valid, %s invalid, %s repeated, %s missing.",
                     "%s boards: %s valid, %s invalid, %s repeated, %s missing.", boards)
          : ngettext("%s board: %s valid, %s invalid, %s repeated.",
                     "%s boards: %s valid, %s invalid, %s repeated.", boards),
      nq_count_label(boards).text, nq_count_label(audit->valid).text,
      nq_count_label(audit->invalid->len).text, nq_count_label(audit->repeats->len).text,
      nq_count_label(audit->missing).text);
}

char *nq_report_describe_invalid(const NqReport *report, guint index) {
  char *flaw = nq_reading_flaw(report->reading, index);
  if (flaw)
    return flaw;
  g_autoptr(NqPosition) position = nq_position_new(0);
  nq_board_list_get(report->reading->boards, index, position);
  const guint line = line_of(report, index);
  const guint queens = position->queens->len;
  const int base = nq_report_notation(report) == NQ_FROM_ONE;
  NqConflict pair;
  if (!nq_conflicts_scan(position, &pair))
    return queens == (guint)position->size
               ? g_strdup_printf(_("Line %u: a queen stands on a blocked square"), line)
               : g_strdup_printf(ngettext("Line %u: the board has %u queen, not %d",
                                          "Line %u: the board has %u queens, not %d", queens),
                                 line, queens, position->size);
  if (pair.line == NQ_LINE_ROW)
    return g_strdup_printf(_("Line %u: row %d has two queens"), line, pair.first.row + base);
  if (pair.line == NQ_LINE_COLUMN)
    return g_strdup_printf(_("Line %u: the queens in rows %d and %d share column %d"), line,
                           pair.first.row + base, pair.second.row + base, pair.first.column + base);
  return g_strdup_printf(
      _("Line %u: the queens in row %d, column %d and row %d, column %d share a diagonal"), line,
      pair.first.row + base, pair.first.column + base, pair.second.row + base,
      pair.second.column + base);
}

char *nq_report_describe_repeat(const NqReport *report, NqRepeat repeat) {
  return g_strdup_printf(_("Line %u: repeats the solution on line %u"),
                         line_of(report, repeat.index), line_of(report, repeat.original));
}

char *nq_report_describe_total(const NqReport *report) {
  if (!report->reading->has_total)
    return NULL;
  const guint64 printed = report->reading->total;
  const NqLabel label = nq_count_label(printed);
  if (knows_total(report) && printed == report->audit->total)
    return g_strdup_printf(_("The printed total, %s, is right."), label.text);
  if (knows_total(report))
    return g_strdup_printf(_("The printed total, %s, is wrong: it should be %s."), label.text,
                           nq_count_label(report->audit->total).text);
  return g_strdup_printf(printed == board_count(report)
                             ? _("The printed total, %s, agrees with the number of boards.")
                             : _("The printed total, %s, differs from the number of boards."),
                         label.text);
}

char *nq_report_describe_expected(const NqReport *report) {
  if (!report->completeness || report->audit->total_source == NQ_TOTAL_COUNTED)
    return NULL;
  if (!knows_total(report))
    return g_strdup(_("Nobody has counted the solutions of this size, so it cannot be said how "
                      "many are missing."));
  return g_strdup_printf(_("This size is too large to list, so the boards were compared with the "
                           "published total, %s."),
                         nq_count_label(report->audit->total).text);
}

const char *nq_report_describe_bug(const NqReport *report) {
  return report->audit->bug ? _(BUGS[report->audit->bug].sentence) : NULL;
}

/* Takes the sentence, which may be NULL. */
static void add_line(GString *text, char *sentence) {
  if (sentence)
    g_string_append_c(g_string_append(text, sentence), '\n');
  g_free(sentence);
}

static void add_rest(GString *text, guint64 all, guint listed) {
  const guint64 rest = all - MIN(listed, LISTED_IN_TEXT);
  if (rest > 0 && listed > 0)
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
  for (guint i = 0; i < MIN(audit->invalid->len, LISTED_IN_TEXT); i++)
    add_line(text, nq_report_describe_invalid(report, g_array_index(audit->invalid, guint, i)));
  add_rest(text, audit->invalid->len, audit->invalid->len);
  for (guint i = 0; i < MIN(audit->repeats->len, LISTED_IN_TEXT); i++)
    add_line(text, nq_report_describe_repeat(report, g_array_index(audit->repeats, NqRepeat, i)));
  add_rest(text, audit->repeats->len, audit->repeats->len);
  for (guint i = 0; i < MIN(audit->first_missing->len, LISTED_IN_TEXT); i++) {
    g_autofree char *label = nq_solution_label(&g_array_index(audit->first_missing, NqSolution, i),
                                               nq_report_notation(report));
    add_line(text, g_strdup_printf(_("Missing: %s"), label));
  }
  add_rest(text, audit->missing, audit->first_missing->len);
  add_line(text, nq_report_describe_expected(report));
  add_line(text, nq_report_describe_total(report));
  add_line(text, g_strdup(nq_report_describe_bug(report)));
  return g_string_free(text, FALSE);
}

static void add_number(GString *json, const char *key, gboolean known, guint64 value) {
  g_string_append_printf(json, ",\"%s\":", key);
  g_string_append_printf(json, known ? "%" G_GUINT64_FORMAT : "null", value);
}

/* The index is the first field of the items of both lists. */
static void add_lines(GString *json, const char *key, const NqReport *report, GArray *items) {
  g_string_append_printf(json, ",\"%s\":[", key);
  for (guint i = 0; i < MIN(items->len, LISTED_IN_JSON); i++)
    g_string_append_printf(
        json, i ? ",%u" : "%u",
        line_of(report, *(guint *)(items->data + (gsize)i * g_array_get_element_size(items))));
  g_string_append_c(json, ']');
}

char *nq_report_to_json(const NqReport *report) {
  const NqAudit *audit = report->audit;
  const NqReading *reading = report->reading;
  GString *json = g_string_new("{\"version\":1");
  add_number(json, "size", TRUE, (guint64)reading->taken.size);
  add_number(json, "base", reading->taken.base != NQ_BASE_UNKNOWN,
             reading->taken.base == NQ_BASE_ONE);
  add_number(json, "boards", TRUE, board_count(report));
  add_number(json, "valid", TRUE, audit->valid);
  add_number(json, "invalid", TRUE, audit->invalid->len);
  add_number(json, "duplicates", TRUE, audit->repeats->len);
  add_number(json, "missing", knows_total(report), audit->missing);
  add_number(json, "printed_total", reading->has_total, reading->total);
  add_number(json, "expected_total", knows_total(report), audit->total);
  g_string_append_printf(json, ",\"expected_is_published\":%s",
                         audit->total_source == NQ_TOTAL_PUBLISHED ? "true" : "false");
  add_lines(json, "invalid_lines", report, audit->invalid);
  add_lines(json, "duplicate_lines", report, audit->repeats);
  g_string_append_printf(json, audit->bug ? ",\"likely_bug\":\"%s\"" : ",\"likely_bug\":%s",
                         audit->bug ? BUGS[audit->bug].name : "null");
  g_string_append_printf(json, ",\"passed\":%s}\n", nq_report_passes(report) ? "true" : "false");
  return g_string_free(json, FALSE);
}
