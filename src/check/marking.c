#include "check/marking.h"

#include "base/failure.h"
#include "base/file-names.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <locale.h>

static void result_free(gpointer data) {
  NqFileResult *result = data;
  g_free(result->path);
  g_free(result->name);
  g_free(result->verdict);
  g_free(result->gist);
  g_free(result->feedback);
  g_free(result->json);
  g_free(result->first_note);
  g_free(result);
}

static void note_failure(NqFileResult *result, const char *message, const char *in_english) {
  result->verdict = g_utf8_make_valid(message, -1);
  result->feedback = g_strdup_printf(
      _("This file could not be checked.\n%s.\nHand in what the program prints, as plain text.\n"),
      result->verdict);
  result->json = nq_failure_to_json(in_english, result->path);
}

static NqFileResult *add_result(GPtrArray *results, const char *path) {
  NqFileResult *result = g_new0(NqFileResult, 1);
  result->path = g_strdup(path);
  g_ptr_array_add(results, result);
  return result;
}

static int compare_names(gconstpointer a, gconstpointer b) {
  return nq_compare_file_names(*(char *const *)a, *(char *const *)b);
}

/* The table of an earlier marking, with or without a byte order mark. */
static gboolean is_table_of_results(const char *path) {
  if (!g_str_has_suffix(path, ".csv") || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
    return FALSE;
  FILE *file = g_fopen(path, "rb");
  if (!file)
    return FALSE;
  char line[sizeof "\ufeff" NQ_CSV_HEADING];
  const gboolean has_heading = fgets(line, sizeof line, file) && strstr(line, NQ_CSV_HEADING);
  (void)fclose(file);
  return has_heading;
}

/* A link to a folder could lead in a circle, and a pipe could wait for ever. */
static void add_folder(GPtrArray *results, const char *folder, NqWatch *watch) {
  static const char *const NOT_ORDINARY = N_("This is no ordinary file");
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  if (!listing) {
    add_result(results, folder); /* reading it will fail too, and say why */
    return;
  }
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  for (const char *name = NULL; (name = g_dir_read_name(listing));)
    if (*name != '.' && !g_str_has_suffix(name, NQ_FEEDBACK_SUFFIX))
      g_ptr_array_add(names, g_strdup(name));
  g_ptr_array_sort(names, compare_names);
  for (guint i = 0; i < names->len && !nq_watch_stopped(watch); i++) {
    g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
    if (is_table_of_results(path))
      continue;
    if (g_file_test(path, G_FILE_TEST_IS_DIR) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK))
      add_folder(results, path, watch);
    else if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
      add_result(results, path);
    else
      note_failure(add_result(results, path), _(NOT_ORDINARY), NOT_ORDINARY);
  }
}

static void give_names(GPtrArray *results) {
  const char *first = ((NqFileResult *)results->pdata[0])->path;
  gsize shared = strlen(first);
  for (guint i = 0; i < results->len; i++) {
    const char *path = ((NqFileResult *)results->pdata[i])->path;
    while (shared > 0 && (first[shared - 1] != G_DIR_SEPARATOR ||
                          strncmp(first, path, shared) != 0 || !path[shared]))
      shared--;
  }
  for (guint i = 0; i < results->len; i++) {
    NqFileResult *result = results->pdata[i];
    result->name = g_strdelimit(nq_display_path(result->path + shared), "\n\r\t\033", ' ');
  }
}

typedef struct {
  const char *path;
  const NqReadHints *hints;
  NqRequirement requirement;
  NqWatch *watch;
} Marking;

/* Reads the file into `submission`, unless that has been done. */
static NqReport *make_report(const Marking *marking, NqSubmission *submission, GError **error) {
  if (!submission->text && !nq_submission_load(submission, marking->path, marking->watch, error))
    return NULL;
  return nq_report_new(submission, marking->hints, marking->requirement, marking->watch, error);
}

/* JSON is the same in every locale, and a message is translated as it is made. So the attempt is
 * repeated with this thread in the C locale. NULL if it then succeeds. */
static char *fail_again_in_english(const Marking *marking, NqSubmission *submission) {
  g_autoptr(GError) error = NULL;
  const locale_t english =
      newlocale(LC_MESSAGES_MASK | LC_NUMERIC_MASK, "C", duplocale(LC_GLOBAL_LOCALE));
  const locale_t before = uselocale(english);
  G_GNUC_UNUSED g_autoptr(NqReport) report = make_report(marking, submission, &error);
  uselocale(before);
  freelocale(english);
  return error ? g_strdup(error->message) : NULL;
}

static void mark_file(NqFileResult *result, const NqReadHints *hints, NqRequirement requirement,
                      NqWatch *watch) {
  const Marking marking = {
      .path = result->path, .hints = hints, .requirement = requirement, .watch = watch};
  g_autoptr(GError) error = NULL;
  g_auto(NqSubmission) submission = {0};
  g_autoptr(NqReport) report = make_report(&marking, &submission, &error);
  if (!report) {
    g_autofree char *in_english = fail_again_in_english(&marking, &submission);
    note_failure(result, error->message, in_english ? in_english : error->message);
    return;
  }
  result->counts = nq_counts_of(report);
  result->passed = nq_report_passes(report);
  result->verdict = nq_report_describe_verdict(report);
  result->gist = nq_report_describe_gist(report);
  g_autofree char *details = nq_report_to_text(report);
  result->feedback =
      g_strdup_printf("%s\n%s%s\n%s", result->verdict, result->gist ? result->gist : "",
                      result->gist ? "\n" : "", details);
  result->json = nq_report_to_json(report, result->path);
  if (report->reading->notes->len > 0)
    result->first_note = g_strdup(report->reading->notes->pdata[0]);
}

GPtrArray *nq_mark_files(const char *const *paths, const NqReadHints *hints,
                         NqRequirement requirement, NqWatch *watch, GError **error) {
  g_autoptr(GPtrArray) results = g_ptr_array_new_with_free_func(result_free);
  for (const char *const *path = paths; *path; path++) {
    if (g_file_test(*path, G_FILE_TEST_IS_DIR))
      add_folder(results, *path, watch);
    else
      add_result(results, *path);
  }
  for (guint i = 0; i < results->len && !nq_watch_stopped(watch); i++) {
    NqWatch step = nq_watch_step(watch, (double)i / results->len, (double)(i + 1) / results->len);
    if (!((NqFileResult *)results->pdata[i])->verdict)
      mark_file(results->pdata[i], hints, requirement, &step);
  }
  if (nq_watch_stopped(watch)) {
    nq_fail_stopped(error);
    return NULL;
  }
  if (results->len == 0) {
    g_autofree char *name = nq_display_path(paths[0]);
    nq_fail(error, NQ_ERROR_INVALID, _("The folder “%s” holds no files to check"), name);
    return NULL;
  }
  give_names(results);
  return g_steal_pointer(&results);
}

guint nq_file_results_count_passed(const GPtrArray *results) {
  guint passed = 0;
  for (guint i = 0; i < results->len; i++)
    passed += ((const NqFileResult *)results->pdata[i])->passed;
  return passed;
}
