/* The results of a class, as CSV, as lines, and as a feedback file for each student. */
#include "base/failure.h"
#include "base/file-names.h"
#include "check/marking.h"
#include "files/output.h"

#include <glib/gi18n.h>

enum { LONGEST_STEM_BYTES = 200 };

/* A spreadsheet would run =1+1, and turn 0042 or 3-4 into a number or a date. */
static gboolean would_not_stay_text(const char *path) {
  const char *start = path + strspn(path, " ");
  return (*start && strchr("=+-@\t\r\n", *start)) ||
         path[strspn(path, "0123456789 .,:/-+eE%$")] == '\0' ||
         g_ascii_strcasecmp(path, "true") == 0 || g_ascii_strcasecmp(path, "false") == 0;
}

/* With ./ in front, it is text and still the same file. */
static void add_file_cell(GString *csv, const char *path) {
  g_autofree char *valid = nq_display_path(path);
  g_autoptr(GString) cell = g_string_new(valid);
  if (*valid != G_DIR_SEPARATOR && would_not_stay_text(valid))
    g_string_prepend(cell, "./");
  if (strpbrk(cell->str, ",;\"\t\r\n")) {
    g_string_replace(cell, "\"", "\"\"", 0);
    g_string_append_c(g_string_prepend_c(cell, '"'), '"');
  }
  g_string_append(csv, cell->str);
}

static void add_cell(GString *csv, gboolean is_known, guint64 number) {
  g_string_append_c(csv, ',');
  if (is_known)
    g_string_append_printf(csv, "%" G_GUINT64_FORMAT, number);
}

char *nq_file_results_to_csv(const GPtrArray *results, gboolean with_folder) {
  GString *csv = g_string_new(NQ_CSV_HEADING "\n");
  for (guint i = 0; i < results->len; i++) {
    const NqFileResult *result = results->pdata[i];
    const NqReportSums *sums = &result->sums;
    add_file_cell(csv, with_folder ? result->path : result->name);
    add_cell(csv, result->size != 0, (guint64)result->size);
    add_cell(csv, result->is_read, sums->boards);
    add_cell(csv, result->is_read, sums->valid);
    add_cell(csv, result->is_read, sums->invalid);
    add_cell(csv, result->is_read, sums->repeats);
    add_cell(csv, sums->knows_missing, sums->missing);
    add_cell(csv, sums->has_printed_total, sums->printed_total);
    g_string_append_printf(csv, ",%s,%s\n",
                           result->bug != NQ_BUG_NONE ? nq_bug_name(result->bug) : "",
                           result->passed ? "true" : "false");
  }
  return g_string_free(csv, FALSE);
}

char *nq_file_results_describe(const GPtrArray *results) {
  return g_strdup_printf(ngettext("%u of %u file passed", "%u of %u files passed", results->len),
                         nq_file_results_count_passed(results), results->len);
}

char *nq_file_results_to_text(const GPtrArray *results) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < results->len; i++) {
    const NqFileResult *result = results->pdata[i];
    g_string_append_printf(text, "%s %s: %s", result->passed ? "✓" : "✗", result->name,
                           result->verdict);
    if (result->bug != NQ_BUG_NONE)
      g_string_append_printf(text, " (%s)", nq_bug_name(result->bug));
    g_string_append_c(text, '\n');
  }
  g_autofree char *summary = nq_file_results_describe(results);
  g_string_append_printf(text, "%s\n", summary);
  return g_string_free(text, FALSE);
}

/* Adds it to `taken`, which owns it. */
static const char *choose_feedback_name(const NqFileResult *result, GHashTable *taken) {
  g_autofree char *stem = g_strdelimit(g_strdup(result->name), "/\\", '_');
  if (g_str_has_suffix(stem, ".txt"))
    stem[strlen(stem) - strlen(".txt")] = '\0';
  if (strlen(stem) > LONGEST_STEM_BYTES)
    *g_utf8_find_prev_char(stem, stem + LONGEST_STEM_BYTES) = '\0';
  if (*stem == '.')
    *stem = '_';
  char *name = g_strconcat(stem, NQ_FEEDBACK_SUFFIX, NULL);
  for (int copy = 2; g_hash_table_contains(taken, name); copy++) {
    g_free(name);
    name = g_strdup_printf("%s (%d)%s", stem, copy, NQ_FEEDBACK_SUFFIX);
  }
  g_hash_table_add(taken, name);
  return name;
}

gboolean nq_file_results_write_feedback(const GPtrArray *results, const char *folder,
                                        NqWatch *watch, GError **error) {
  g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  if (g_mkdir_with_parents(folder, 0777) != 0)
    return nq_fail_to_write(folder, error);
  for (guint i = 0; i < results->len; i++) {
    const NqFileResult *result = results->pdata[i];
    g_autofree char *path = g_build_filename(folder, choose_feedback_name(result, taken), NULL);
    g_autofree char *text = g_strconcat(result->name, "\n\n", result->feedback, NULL);
    if (nq_watch_stopped(watch))
      return nq_fail_stopped(error);
    if (!nq_write_file(path, text, strlen(text), error))
      return FALSE;
    nq_watch_report(watch, (double)(i + 1) / results->len);
  }
  return TRUE;
}
