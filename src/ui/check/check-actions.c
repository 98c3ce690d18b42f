#include "ui/check/check-actions.h"

#include "files/output.h"
#include "models/check/checker.h"
#include "models/learn/own-program.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/notice.h"

#include <glib/gi18n.h>

static NqChecker *checker_of(const NqHost *host) {
  return NQ_CHECKER(nq_workspace_model(host->workspace, NQ_PAGE_CHECK));
}

static NqLessonPlayer *show_learn(const NqHost *host) {
  nq_workspace_show_page(host->workspace, NQ_PAGE_LEARN);
  return NQ_LESSON_PLAYER(nq_host_model(host));
}

/* NULL unless the report names a bug that Learn can run at this size. */
static const char *bug_to_watch(const NqReport *report, int size) {
  const char *name = report ? nq_bug_name(report->bug) : NULL;
  return nq_can_watch_bug(name, size) ? name : NULL;
}

static void watch_bug(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const NqHost *host = data;
  const NqReport *report = nq_checker_report(checker_of(host));
  const int size = report ? report->reading->read_as.size : 0;
  const char *bug = bug_to_watch(report, size);
  if (bug)
    nq_lesson_player_watch_bug(show_learn(host), bug, size);
  else
    nq_show_notice(host->window, "%s", _("Check has found no bug that Learn can show."));
}

static void show_in_learn(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const NqHost *host = data;
  NqChecker *checker = checker_of(host);
  const NqPosition *board = nq_page_model_scene(NQ_PAGE_MODEL(checker))->position;
  NqRunner *runner = nq_checker_runner(checker);
  NqBoard small;
  if (nq_checker_view(checker) != NQ_CHECKER_BOARDS)
    nq_show_notice(host->window, "%s", _("Check has no board to show."));
  else if (nq_runner_following(runner) && nq_position_to_board(board, &small))
    nq_watch_own_board(show_learn(host), runner, &small);
  else if (board->size > NQ_MAX_LESSON_SIZE)
    nq_show_notice(host->window, _("Learn takes sizes up to %d."), NQ_MAX_LESSON_SIZE);
  else
    nq_lesson_player_go_to_board(show_learn(host),
                                 bug_to_watch(nq_checker_report(checker), board->size), board);
}

static void watch_program(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const NqHost *host = data;
  NqRunner *runner = nq_checker_runner(checker_of(host));
  if (nq_runner_following(runner))
    nq_watch_own_program(show_learn(host), runner);
  else
    nq_show_notice(host->window, "%s", _("Open a program and press Run first."));
}

typedef struct {
  GPtrArray *results;
  char *path;
} Saving;

static void saving_free(gpointer data) {
  Saving *saving = data;
  g_ptr_array_unref(saving->results);
  g_free(saving->path);
  g_free(saving);
}

static gboolean save_table_work(gpointer data, NqJob *job, GError **error) {
  const Saving *saving = data;
  g_autofree char *csv = nq_file_results_to_csv(saving->results, FALSE);
  g_autofree char *text = nq_csv_for_spreadsheets(csv);
  return nq_write_file(saving->path, text, strlen(text), error);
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

static void table_saved(gpointer host, gpointer saving, const GError *error) {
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
  if (!nq_checker_results(checker_of(host)))
    nq_show_notice(host->window, "%s", _("Open a folder or several files first."));
  return nq_checker_results(checker_of(host)) != NULL;
}

static void start_saving(NqHost *host, const NqJobType *type, const char *path) {
  if (!has_class(host))
    return;
  const Saving saving = {.results = g_ptr_array_ref(nq_checker_results(checker_of(host))),
                         .path = g_strdup(path)};
  nq_host_start_saving(host, _("Saving…"), type, g_memdup2(&saving, sizeof saving));
}

static void save_table_in(gpointer host, const char *path) {
  static const NqJobType type = {
      .work = save_table_work, .done = table_saved, .free_data = saving_free};
  start_saving(host, &type, path);
}

static void save_feedback_in(gpointer host, const char *path) {
  static const NqJobType type = {
      .work = save_feedback_work, .done = feedback_saved, .free_data = saving_free};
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
  if (has_class(host))
    nq_choose_folder_to_save(host->window, _("Save the feedback"),
                             (NqFileCallback){.for_one = save_feedback_in, .data = host});
}

void nq_add_check_actions(NqHost *host) {
  static const GActionEntry actions[] = {
      {.name = "watch-bug", .activate = watch_bug},
      {.name = "show-in-learn", .activate = show_in_learn},
      {.name = "watch-program", .activate = watch_program},
      {.name = "save-table", .activate = save_table},
      {.name = "save-feedback", .activate = save_feedback},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(host->window), actions, G_N_ELEMENTS(actions), host);
}
