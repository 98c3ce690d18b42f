#include "ui/files/starting-board.h"

#include "files/input.h"
#include "models/learn/lesson-player.h"
#include "ui/widgets/file-chooser.h"

#include <glib/gi18n.h>

typedef struct {
  char *path;
  const NqLesson *lesson;
  NqGivenStart start;
} Reading;

static void reading_free(gpointer data) {
  Reading *reading = data;
  g_free(reading->path);
  g_free(reading);
}

static NqLessonPlayer *show_learn(const NqHost *host) {
  nq_workspace_show_page(host->workspace, NQ_PAGE_LEARN);
  return NQ_LESSON_PLAYER(nq_host_model_for_action(host));
}

static gboolean read_work(gpointer data, NqJob *job, GError **error) {
  Reading *reading = data;
  g_autoptr(GBytes) text = nq_read_file(reading->path, nq_job_watch(job), error);
  return text &&
         nq_start_from_text(reading->lesson, text, (NqReadHints){0}, &reading->start, error);
}

static void read_done(gpointer host, gpointer data, const GError *error) {
  const Reading *reading = data;
  NqLessonPlayer *player = show_learn(host);
  nq_lesson_player_set_lesson(player, reading->lesson); /* in case it was changed meanwhile */
  nq_lesson_player_start_from(player, &reading->start);
}

static void on_file_chosen(gpointer host, const char *path) {
  static const NqJobType type = {.work = read_work, .done = read_done, .free_data = reading_free};
  const Reading reading = {.path = g_strdup(path),
                           .lesson = nq_lesson_player_state(show_learn(host))->lesson};
  nq_host_start_task(host, _("Reading…"), &type, g_memdup2(&reading, sizeof reading));
}

void nq_start_from_file_with_dialog(NqHost *host) {
  nq_choose_file_to_open(host->window, _("Open a starting board"),
                         (NqFileCallback){.for_one = on_file_chosen, .data = host});
}
