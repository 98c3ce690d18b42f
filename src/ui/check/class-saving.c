#include "ui/check/class-saving.h"

#include "files/output.h"
#include "models/check/checker.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/notice.h"

#include <glib/gi18n.h>

static NqChecker *checker_of(const NqHost *host) {
  return NQ_CHECKER(nq_workspace_model(host->workspace, NQ_PAGE_CHECK));
}

static const NqGradebook *book_of(const NqHost *host) {
  return nq_grader_book(nq_checker_grader(checker_of(host)));
}

typedef struct {
  NqGradebook *book;  /* of a download; or else */
  GPtrArray *results; /* of a folder of outputs */
  char *path;
} Saving;

static void saving_free(gpointer data) {
  Saving *saving = data;
  g_clear_pointer(&saving->book, nq_gradebook_free);
  g_clear_pointer(&saving->results, g_ptr_array_unref);
  g_free(saving->path);
  g_free(saving);
}

static gboolean save_table_work(gpointer data, NqJob *job, GError **error) {
  const Saving *saving = data;
  g_autofree char *csv = saving->book ? nq_gradebook_to_csv(saving->book)
                                      : nq_file_results_to_csv(saving->results, FALSE);
  g_autofree char *text = nq_csv_for_spreadsheets(csv);
  return nq_write_file(saving->path, text, strlen(text), error);
}

static gboolean save_zip_work(gpointer data, NqJob *job, GError **error) {
  const Saving *saving = data;
  return nq_write_feedback_zip(saving->book, saving->path, nq_job_watch(job), error);
}

/* Into a new folder, so that nobody's file is replaced. */
static gboolean save_feedback_work(gpointer data, NqJob *job, GError **error) {
  Saving *saving = data;
  g_autofree char *stem = g_build_filename(saving->path, _("Feedback"), NULL);
  g_free(saving->path);
  saving->path = g_strdup(stem);
  for (int copy = 2; g_file_test(saving->path, G_FILE_TEST_EXISTS); copy++) {
    g_free(saving->path);
    saving->path = g_strdup_printf("%s (%d)", stem, copy);
  }
  return nq_file_results_write_feedback(saving->results, saving->path, nq_job_watch(job), error);
}

static void file_saved(gpointer host, gpointer saving, const GError *error) {
  nq_show_saved_notice(((NqHost *)host)->window, ((Saving *)saving)->path);
}

static void feedback_saved(gpointer host, gpointer data, const GError *error) {
  const Saving *saving = data;
  g_autofree char *name = g_filename_display_basename(saving->path);
  nq_show_notice(((NqHost *)host)->window,
                 ngettext("Saved %u file in the folder “%s”", "Saved %u files in the folder “%s”",
                          saving->results->len),
                 saving->results->len, name);
}

static gboolean has_class(const NqHost *host) {
  const NqGradebook *book = book_of(host);
  if (nq_checker_results(checker_of(host)) || (book && nq_gradebook_has_results(book)))
    return TRUE;
  nq_show_notice(host->window, "%s",
                 book ? _("Run the programs first.") : _("Open a folder or several files first."));
  return FALSE;
}

/* Another class may have been opened while the file was chosen. */
static void start_saving(NqHost *host, const NqJobType *type, const char *path) {
  if (!has_class(host))
    return;
  Saving saving = {.path = g_strdup(path)};
  if (book_of(host))
    saving.book = nq_gradebook_copy(book_of(host));
  else
    saving.results = g_ptr_array_ref(nq_checker_results(checker_of(host)));
  nq_host_start_saving(host, _("Saving…"), type, g_memdup2(&saving, sizeof saving));
}

static void save_table_in(gpointer host, const char *path) {
  static const NqJobType type = {
      .work = save_table_work, .done = file_saved, .free_data = saving_free};
  start_saving(host, &type, path);
}

static void save_feedback_in(gpointer host, const char *path) {
  static const NqJobType type = {
      .work = save_feedback_work, .done = feedback_saved, .free_data = saving_free};
  if (!book_of(host))
    start_saving(host, &type, path);
}

static void save_zip_in(gpointer host, const char *path) {
  static const NqJobType type = {
      .work = save_zip_work, .done = file_saved, .free_data = saving_free};
  if (book_of(host))
    start_saving(host, &type, path);
}

static void save_table(GSimpleAction *action, GVariant *parameter, gpointer data) {
  NqHost *host = data;
  if (has_class(host))
    nq_choose_file_to_save(host->window, _("Save the table"), "results", "csv",
                           (NqFileCallback){.for_one = save_table_in, .data = host});
}

static void save_feedback(GSimpleAction *action, GVariant *parameter, gpointer data) {
  NqHost *host = data;
  if (!has_class(host))
    return;
  if (book_of(host))
    nq_choose_file_to_save(host->window, _("Save the feedback"), "feedback", "zip",
                           (NqFileCallback){.for_one = save_zip_in, .data = host});
  else
    nq_choose_folder_to_save(host->window, _("Save the feedback"),
                             (NqFileCallback){.for_one = save_feedback_in, .data = host});
}

void nq_add_class_saving_actions(NqHost *host) {
  static const GActionEntry actions[] = {
      {.name = "save-table", .activate = save_table},
      {.name = "save-feedback", .activate = save_feedback},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(host->window), actions, G_N_ELEMENTS(actions), host);
}
