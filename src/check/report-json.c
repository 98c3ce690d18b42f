/* The report for programs. Its keys are part of what is released. */
#include "diagnosis.h"
#include "report.h"

enum { REPORT_VERSION = 1, MOST_LISTED = 1000 };

static void add_key(GString *json, const char *key) {
  g_string_append_printf(json, ",\"%s\":", key);
}

static void add_number(GString *json, const char *key, guint64 value) {
  add_key(json, key);
  g_string_append_printf(json, "%" G_GUINT64_FORMAT, value);
}

static void add_null(GString *json, const char *key) {
  add_key(json, key);
  g_string_append(json, "null");
}

static void add_number_if(gboolean known, GString *json, const char *key, guint64 value) {
  if (known)
    add_number(json, key, value);
  else
    add_null(json, key);
}

static void add_boolean(GString *json, const char *key, gboolean value) {
  add_key(json, key);
  g_string_append(json, value ? "true" : "false");
}

static void add_invalid_lines(GString *json, const NqReport *report) {
  const GArray *invalid = report->audit->invalid;
  add_key(json, "invalid_lines");
  g_string_append_c(json, '[');
  for (guint i = 0; i < MIN(invalid->len, MOST_LISTED); i++) {
    const guint line = nq_report_line_of(report, g_array_index(invalid, guint, i));
    g_string_append_printf(json, "%s%u", i > 0 ? "," : "", line);
  }
  g_string_append_c(json, ']');
}

static void add_duplicate_lines(GString *json, const NqReport *report) {
  const GArray *repeats = report->audit->repeats;
  add_key(json, "duplicate_lines");
  g_string_append_c(json, '[');
  for (guint i = 0; i < MIN(repeats->len, MOST_LISTED); i++) {
    const guint line = nq_report_line_of(report, g_array_index(repeats, NqRepeat, i).index);
    g_string_append_printf(json, "%s%u", i > 0 ? "," : "", line);
  }
  g_string_append_c(json, ']');
}

static void add_bug(GString *json, NqBug bug) {
  add_key(json, "likely_bug");
  if (bug == NQ_BUG_NONE)
    g_string_append(json, "null");
  else
    g_string_append_printf(json, "\"%s\"", nq_bug_name(bug));
}

char *nq_report_to_json(const NqReport *report) {
  const NqAudit *audit = report->audit;
  const NqReading *reading = report->reading;
  const NqBase base = reading->taken.base;
  const gboolean knows_total = nq_report_knows_total(report);
  GString *json = g_string_new(NULL);
  g_string_append_printf(json, "{\"version\":%d", REPORT_VERSION);
  add_number(json, "size", (guint64)reading->taken.size);
  add_number_if(base != NQ_BASE_UNKNOWN, json, "base", base == NQ_BASE_ONE ? 1 : 0);
  add_number(json, "boards", nq_report_board_count(report));
  add_number(json, "valid", audit->valid);
  add_number(json, "invalid", audit->invalid->len);
  add_number(json, "duplicates", audit->repeats->len);
  add_number_if(knows_total, json, "missing", audit->missing);
  add_number_if(reading->has_total, json, "printed_total", reading->total);
  add_number_if(knows_total, json, "expected_total", audit->total);
  add_boolean(json, "expected_is_published", audit->total_source == NQ_TOTAL_PUBLISHED);
  add_invalid_lines(json, report);
  add_duplicate_lines(json, report);
  add_bug(json, audit->bug);
  add_boolean(json, "passed", nq_report_passes(report));
  g_string_append(json, "}\n");
  return g_string_free(json, FALSE);
}
