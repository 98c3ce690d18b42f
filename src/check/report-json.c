/* The report for programs. Its keys are part of what is released. */
#include "base/arithmetic.h"
#include "base/file-names.h"
#include "check/report.h"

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

static void add_string(GString *json, const char *key, const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  add_key(json, key);
  g_string_append_c(json, '"');
  for (const char *at = valid; *at; at++) {
    if (*at == '"' || *at == '\\')
      g_string_append_printf(json, "\\%c", *at);
    else if (g_ascii_iscntrl(*at))
      g_string_append_printf(json, "\\u%04x", (guint)*at);
    else
      g_string_append_c(json, *at);
  }
  g_string_append_c(json, '"');
}

/* Takes the array of guint. */
static void add_sorted(GString *json, const char *key, GArray *numbers) {
  g_array_sort(numbers, nq_compare_uints);
  add_key(json, key);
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

static GString *begin_object(const char *file) {
  GString *json = g_string_new(NULL);
  g_string_append_printf(json, "{\"version\":%d", REPORT_VERSION);
  g_autofree char *name = file ? nq_display_path(file) : NULL;
  if (name)
    add_string(json, "file", name);
  return json;
}

static char *end_object(GString *json, gboolean passed) {
  add_boolean(json, "passed", passed);
  g_string_append(json, "}\n");
  return g_string_free(json, FALSE);
}

char *nq_report_to_json(const NqReport *report, const char *file) {
  const NqReportSums *sums = &report->sums;
  const NqReadHints *read_as = &report->reading->read_as;
  GString *json = begin_object(file);
  add_number_if(read_as->size != 0, json, "size", (guint64)read_as->size);
  if (report->by_size->len > 1)
    add_sizes(json, report);
  add_number_if(read_as->base != NQ_BASE_UNKNOWN, json, "base",
                read_as->base == NQ_BASE_ONE ? 1 : 0);
  add_number(json, "boards", sums->boards);
  add_number(json, "valid", sums->valid);
  add_number(json, "invalid", sums->invalid);
  add_number(json, "duplicates", sums->repeats);
  add_number_if(sums->knows_missing, json, "missing", sums->missing);
  add_number_if(sums->has_printed_total, json, "printed_total", sums->printed_total);
  add_number_if(sums->knows_total, json, "expected_total", sums->total);
  add_boolean(json, "expected_is_published", sums->total_is_published);
  add_lines(json, report);
  if (report->bug == NQ_BUG_NONE)
    add_null(json, "likely_bug");
  else
    add_string(json, "likely_bug", nq_bug_name(report->bug));
  if (report->reading->crash.line != 0)
    add_string(json, "crash", report->reading->crash.message);
  if (report->doubt)
    add_number(json, "unclear_line", report->doubt->line);
  return end_object(json, nq_report_passes(report));
}

char *nq_failure_to_json(const char *message, const char *file) {
  GString *json = begin_object(file);
  add_string(json, "error", message);
  return end_object(json, FALSE);
}
