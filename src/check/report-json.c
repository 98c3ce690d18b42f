/* The report for programs. Its keys are part of what is released. */
#include "base/arithmetic.h"
#include "check/json.h"
#include "check/report.h"

enum { MOST_LISTED = 1000 };

/* Takes the array of guint. */
static void add_sorted(GString *json, const char *key, GArray *numbers) {
  g_array_sort(numbers, nq_compare_uints);
  nq_json_add_key(json, key);
  g_string_append_c(json, '[');
  for (guint i = 0; i < MIN(numbers->len, MOST_LISTED); i++)
    g_string_append_printf(json, "%s%u", i > 0 ? "," : "", g_array_index(numbers, guint, i));
  g_string_append_c(json, ']');
  g_array_unref(numbers);
}

static void add_lines(GString *json, const NqReport *report) {
  GArray *invalid = g_array_new(FALSE, FALSE, sizeof(guint));
  GArray *repeated = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint p = 0; p < report->by_size->len; p++) {
    const NqSizeReport *one_size = nq_size_report_at(report, p);
    for (guint i = 0; i < MIN(one_size->audit->invalid, MOST_LISTED); i++) {
      const guint line =
          nq_size_report_line_of(one_size, g_array_index(one_size->audit->first_invalid, guint, i));
      g_array_append_val(invalid, line);
    }
    for (guint i = 0; i < MIN(one_size->audit->repeats, MOST_LISTED); i++) {
      const NqRepeat repeat = g_array_index(one_size->audit->first_repeats, NqRepeat, i);
      const guint line = nq_size_report_line_of(one_size, repeat.index);
      g_array_append_val(repeated, line);
    }
  }
  add_sorted(json, "invalid_lines", invalid);
  add_sorted(json, "duplicate_lines", repeated);
}

static void add_sizes(GString *json, const NqReport *report) {
  GArray *sizes = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < report->by_size->len; i++)
    g_array_append_vals(sizes, &(guint){(guint)nq_size_report_at(report, i)->section.size}, 1);
  add_sorted(json, "sizes", sizes);
}

static void add_report(GString *json, const NqReport *report) {
  const NqReportSums *sums = &report->sums;
  const NqReadHints *read_as = &report->reading->read_as;
  nq_json_add_number_if(read_as->size != 0, json, "size", (guint64)read_as->size);
  if (report->by_size->len > 1)
    add_sizes(json, report);
  nq_json_add_number_if(read_as->base != NQ_BASE_UNKNOWN, json, "base",
                        read_as->base == NQ_BASE_ONE ? 1 : 0);
  nq_json_add_number(json, "boards", sums->boards);
  nq_json_add_number(json, "valid", sums->valid);
  nq_json_add_number(json, "invalid", sums->invalid);
  nq_json_add_number(json, "duplicates", sums->repeats);
  nq_json_add_number_if(sums->knows_missing, json, "missing", sums->missing);
  nq_json_add_number_if(sums->has_printed_total, json, "printed_total", sums->printed_total);
  nq_json_add_number_if(sums->knows_total, json, "expected_total", sums->total);
  nq_json_add_boolean(json, "expected_is_published", sums->total_is_published);
  add_lines(json, report);
  nq_json_add_string(json, "likely_bug", nq_bug_name(report->bug));
  if (report->reading->crash.message)
    nq_json_add_string(json, "crash", report->reading->crash.message);
  if (report->doubt && report->doubt->line != 0)
    nq_json_add_number(json, "unclear_line", report->doubt->line);
}

void nq_report_add_to_json(const NqReport *report, GString *json) {
  g_autoptr(NqReport) nothing = report ? NULL : nq_report_new_without_result(0, "");
  add_report(json, report ? report : nothing);
}

char *nq_report_to_json(const NqReport *report, const char *file) {
  GString *json = nq_json_begin(file);
  nq_report_add_to_json(report, json);
  return nq_json_end(json, nq_report_passes(report));
}

char *nq_failure_to_json(const char *message, const char *file) {
  GString *json = nq_json_begin(file);
  nq_json_add_string(json, "error", message);
  return nq_json_end(json, FALSE);
}
