#include "models/check/check-run.h"

#include "grading/download.h"
#include "models/check/grading-jobs.h"

#include <glib/gi18n.h>

NqCheckRun *nq_check_run_new_for_text(const char *name, GBytes *text) {
  NqCheckRun *check = g_new(NqCheckRun, 1);
  *check = (NqCheckRun){.name = g_strdup(name),
                        .submission.text = text ? g_bytes_ref(text) : NULL,
                        .options.requirement = NQ_REQUIRE_ALL_IF_SEVERAL};
  return check;
}

NqCheckRun *nq_check_run_new_for_paths(const char *const *paths) {
  const guint count = g_strv_length((char **)paths);
  g_autofree char *name = count == 1
                              ? g_filename_display_basename(paths[0])
                              : g_strdup_printf(ngettext("%u file", "%u files", count), count);
  NqCheckRun *check =
      nq_check_run_new_for_text(g_str_equal(name, "-") ? _("Standard input") : name, NULL);
  check->paths = g_strdupv((char **)paths);
  return check;
}

NqCheckRun *nq_check_run_again(const NqCheckRun *check, NqCheckOptions options) {
  NqCheckRun *again = g_new(NqCheckRun, 1);
  *again = (NqCheckRun){.name = g_strdup(check->name),
                        .paths = g_strdupv(check->paths),
                        .submission = nq_submission_copy(&check->submission),
                        .options = options,
                        .size_for_a_total = check->size_for_a_total};
  return again;
}

NqCheckRun *nq_check_run_take(NqCheckRun *check) {
  NqCheckRun *taken = g_memdup2(check, sizeof *check);
  *check = (NqCheckRun){0};
  return taken;
}

void nq_check_run_free(gpointer data) {
  NqCheckRun *check = data;
  g_free(check->name);
  g_strfreev(check->paths);
  nq_submission_clear(&check->submission);
  g_clear_pointer(&check->source, nq_source_unref);
  g_clear_pointer(&check->report, nq_report_free);
  g_clear_pointer(&check->results, g_ptr_array_unref);
  g_clear_pointer(&check->students, g_ptr_array_unref);
  g_free(check);
}

static gboolean read_class(NqCheckRun *check, gboolean is_download, NqWatch *watch,
                           GError **error) {
  const char *const *paths = (const char *const *)check->paths;
  NqCheckOptions *options = &check->options;
  /* A student who prints one solution of many has not done the exercise. */
  if (options->requirement == NQ_REQUIRE_ALL_IF_SEVERAL)
    options->requirement = NQ_REQUIRE_ALL;
  if (is_download)
    check->students = nq_read_download(paths, watch, error);
  else
    check->results = nq_mark_files(paths, &options->hints, options->requirement, watch, error);
  check->is_marked =
      check->students && nq_is_saved_class(check->students, options->hints.size, watch);
  return check->students || check->results;
}

static gboolean check_text(NqCheckRun *check, NqWatch *watch, GError **error) {
  if (check->may_be_program && nq_language_of(check->name, check->submission.text)) {
    check->source = nq_source_new(check->name, check->submission.text, error);
    return check->source != NULL;
  }
  NqCheckOptions *options = &check->options;
  g_autoptr(GError) failure = NULL;
  check->report =
      nq_report_new(&check->submission, &options->hints, options->requirement, watch, &failure);
  if (check->report)
    return TRUE;
  if (failure->code != NQ_ERROR_NEEDS_SIZE || check->size_for_a_total == 0) {
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
  }
  options->hints.size = check->size_for_a_total;
  check->report =
      nq_report_new(&check->submission, &options->hints, options->requirement, watch, error);
  if (check->report)
    g_ptr_array_add(check->report->reading->notes,
                    g_strdup(_("The text names no size, so the window’s board size was taken.")));
  return check->report != NULL;
}

gboolean nq_check_run_work(gpointer data, NqJob *job, GError **error) {
  NqCheckRun *check = data;
  NqWatch *watch = nq_job_watch(job);
  if (check->submission.text)
    return check_text(check, watch, error);
  const gboolean is_download =
      check->may_be_program && nq_is_download((const char *const *)check->paths, watch);
  if (is_download || check->paths[1] || g_file_test(check->paths[0], G_FILE_TEST_IS_DIR))
    return read_class(check, is_download, watch, error);
  return nq_submission_load(&check->submission, check->paths[0], watch, error) &&
         check_text(check, watch, error);
}
