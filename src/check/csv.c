#include "check/csv.h"

#include "base/file-names.h"

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

/* Where the comma is the decimal sign, Excel ends a cell at a semicolon, even inside quotes. */
static const char FORMULA_AFTER_SEMICOLON[] = ";(?=[\\s\"]*[-=+@])";

NqCounts nq_counts_of(const NqReport *report) {
  return (NqCounts){.is_read = TRUE,
                    .size = report->reading->read_as.size,
                    .sums = report->sums,
                    .bug = report->bug};
}

void nq_csv_add_number_if(gboolean is_known, GString *csv, guint64 number) {
  g_string_append_c(csv, ',');
  if (is_known)
    g_string_append_printf(csv, "%" G_GUINT64_FORMAT, number);
}

void nq_csv_add_counts(GString *csv, const NqCounts *counts) {
  const NqReportSums *sums = &counts->sums;
  nq_csv_add_number_if(counts->size != 0, csv, (guint64)counts->size);
  nq_csv_add_number_if(counts->is_read, csv, sums->boards);
  nq_csv_add_number_if(counts->is_read, csv, sums->valid);
  nq_csv_add_number_if(counts->is_read, csv, sums->invalid);
  nq_csv_add_number_if(counts->is_read, csv, sums->repeats);
  nq_csv_add_number_if(sums->knows_missing, csv, sums->missing);
  nq_csv_add_number_if(sums->has_printed_total, csv, sums->printed_total);
  g_string_append_printf(csv, ",%s", counts->bug != NQ_BUG_NONE ? nq_bug_name(counts->bug) : "");
}

/* A spreadsheet would run =1+1, and turn 0042 or 3-4 into a number or a date. */
static gboolean would_not_stay_text(const char *text) {
  const char *start = text + strspn(text, " ");
  return (*start && strchr("=+-@\t\r\n", *start)) ||
         text[strspn(text, "0123456789 .,:/-+eE%$")] == '\0' ||
         g_ascii_strcasecmp(text, "true") == 0 || g_ascii_strcasecmp(text, "false") == 0;
}

static void add_cell(GString *csv, const char *guard, const char *text) {
  g_autoptr(GString) cell = g_string_new(text);
  if (would_not_stay_text(text))
    g_string_prepend(cell, guard);
  if (strpbrk(cell->str, ",;\"\t\r\n")) {
    g_string_replace(cell, "\"", "\"\"", 0);
    g_string_append_c(g_string_prepend_c(cell, '"'), '"');
  }
  g_string_append(csv, cell->str);
}

void nq_csv_add_text(GString *csv, const char *text) {
  if (!text)
    return;
  g_autoptr(GRegex) regex = g_regex_new(FORMULA_AFTER_SEMICOLON, G_REGEX_RAW, 0, NULL);
  g_autofree char *guarded = g_regex_replace_literal(regex, text, -1, 0, ";'", 0, NULL);
  add_cell(csv, "'", guarded);
}

void nq_csv_add_path(GString *csv, const char *path) {
  g_autofree char *valid = nq_display_path(path);
  add_cell(csv, *valid == G_DIR_SEPARATOR ? "" : "./", valid);
}

char *nq_csv_for_spreadsheets(const char *csv) {
  return g_strconcat(g_str_is_ascii(csv) ? "" : BYTE_ORDER_MARK, csv, NULL);
}
