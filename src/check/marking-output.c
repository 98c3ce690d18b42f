/* The results of a class, as CSV, as lines, and as a feedback file for each student. */
#include "base/failure.h"
#include "check/marking.h"
#include "files/output.h"

#include <glib/gi18n.h>

enum { LONGEST_STEM_BYTES = 200 };

char *nq_file_results_to_csv(const GPtrArray *results, gboolean with_folder) {
  GString *csv = g_string_new(NQ_CSV_HEADING "\n");
  for (guint i = 0; i < results->len; i++) {
    const NqFileResult *result = results->pdata[i];
    nq_csv_add_path(csv, with_folder ? result->path : result->name);
    nq_csv_add_counts(csv, &result->counts);
    g_string_append_printf(csv, ",%s\n", result->passed ? "true" : "false");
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
    if (result->counts.bug != NQ_BUG_NONE)
      g_string_append_printf(text, " (%s)", nq_bug_name(result->counts.bug));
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
