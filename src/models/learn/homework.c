#include "models/learn/homework.h"

#include "files/output.h"
#include "follow/following.h"
#include "models/save-monitor.h"

#include <glib/gi18n.h>

struct _NqHomework {
  GObject parent;
  NqTutor *tutor;
  char *path;
  NqSaveMonitor *monitor; /* while it has consent to run that file */
  NqBackgroundTask *task;
  /* Of the last check. */
  NqSource *source;
  NqHomeworkResult result;
  GDateTime *checked_at;
  gboolean shows_answer;
};

G_DEFINE_FINAL_TYPE(NqHomework, nq_homework, G_TYPE_OBJECT)

enum { CHANGED, N_SIGNALS };
static guint signals[N_SIGNALS];

static NqLessonPlayer *player_of(const NqHomework *self) {
  return nq_tutor_player(self->tutor);
}

static int stage_of(const NqHomework *self) {
  return nq_tutor_place(self->tutor)->task;
}

static gboolean is_in_chapter(const NqHomework *self) {
  return nq_place_has_stage(nq_tutor_place(self->tutor), NQ_STAGE_HOMEWORK);
}

static void announce(NqHomework *self) {
  g_signal_emit(self, signals[CHANGED], 0);
}

static void drop_result(NqHomework *self) {
  nq_homework_result_clear(&self->result);
  g_clear_pointer(&self->source, nq_source_unref);
  g_clear_pointer(&self->checked_at, g_date_time_unref);
}

static void show_case(NqHomework *self) {
  const NqHomeworkResult *result = &self->result;
  const NqIllustration illustration = {
      .scene = result->scene ? nq_scene_copy(result->scene)
                             : nq_scene_new(nq_position_new(NQ_USUAL_RUN_SIZE)),
      .sentence = g_strdup(result->caption ? result->caption : "")};
  nq_lesson_player_show_illustration(player_of(self), illustration);
}

static void move_to_stage(NqHomework *self, int stage) {
  g_autofree char *praise =
      stage > stage_of(self)
          ? g_strdup_printf(_("Stage %d passes: %s."), stage, nq_homework_stage_title(stage - 1))
          : NULL;
  if (stage != stage_of(self))
    self->shows_answer = FALSE;
  nq_tutor_set_task(self->tutor, stage, praise);
}

typedef struct {
  char *path;
  char *starter; /* to write there first; or NULL */
  NqSource *source;
  NqHomeworkResult result;
} Check;

static gboolean check_work(gpointer data, NqJob *job, GError **error) {
  Check *check = data;
  if (check->starter && !nq_write_file(check->path, check->starter, strlen(check->starter), error))
    return FALSE;
  check->source = nq_source_load(check->path, nq_job_watch(job), error);
  return check->source &&
         nq_check_homework(check->source, &check->result, nq_job_watch(job), error);
}

static void check_free(gpointer data) {
  Check *check = data;
  g_free(check->path);
  g_free(check->starter);
  g_clear_pointer(&check->source, nq_source_unref);
  nq_homework_result_clear(&check->result);
  g_free(check);
}

static void check_done(gpointer owner, gpointer data, const GError *error) {
  NqHomework *self = owner;
  Check *check = data;
  drop_result(self);
  self->source = g_steal_pointer(&check->source);
  if (error) {
    self->result.reason = g_strdup(nq_was_stopped(error) ? _("You stopped it.") : error->message);
  } else {
    self->result = check->result;
    check->result = (NqHomeworkResult){0};
    self->checked_at = g_date_time_new_now_local();
  }
  move_to_stage(self, self->result.knows_stage ? (int)self->result.stage : stage_of(self));
  show_case(self);
  announce(self);
}

/* Takes the starter. */
static void start_check(NqHomework *self, char *starter) {
  static const NqJobType type = {.work = check_work, .done = check_done, .free_data = check_free};
  const Check check = {.path = g_strdup(self->path), .starter = starter};
  nq_background_task_start(self->task, _("Checking…"), &type, g_memdup2(&check, sizeof check),
                           self);
  announce(self);
}

static void on_saved(gpointer homework) {
  start_check(homework, NULL);
}

/* `path` may be NULL. */
static void watch_file(NqHomework *self, const char *path) {
  if (path) {
    g_free(self->path);
    self->path = g_strdup(path);
  }
  g_clear_pointer(&self->monitor, nq_save_monitor_free);
  self->monitor = nq_save_monitor_new(self->path, on_saved, self);
}

void nq_homework_start(NqHomework *homework, const char *path) {
  if (!is_in_chapter(homework))
    return;
  watch_file(homework, path);
  start_check(homework,
              nq_homework_program(nq_lesson_player_program(player_of(homework)).language, 0));
}

void nq_homework_check(NqHomework *homework, const char *path) {
  if (!is_in_chapter(homework))
    return;
  watch_file(homework, path);
  start_check(homework, NULL);
}

void nq_homework_show_answer(NqHomework *homework) {
  homework->shows_answer = TRUE;
  announce(homework);
}

static void follow_chapter(NqHomework *self) {
  nq_background_task_cancel(self->task);
  g_clear_pointer(&self->monitor, nq_save_monitor_free);
  drop_result(self);
  self->shows_answer = FALSE;
  if (is_in_chapter(self))
    show_case(self);
  announce(self);
}

NqTutor *nq_homework_tutor(NqHomework *homework) {
  return homework->tutor;
}

NqBackgroundTask *nq_homework_task(NqHomework *homework) {
  return homework->task;
}

gboolean nq_homework_is_watching(NqHomework *homework) {
  return homework->monitor != NULL;
}

const char *nq_homework_path(NqHomework *homework) {
  return homework->path;
}

const char *nq_homework_printed(NqHomework *homework) {
  return homework->result.printed;
}

NqLanguage nq_homework_language_in_use(NqHomework *homework) {
  return homework->source ? homework->source->language->colors
                          : nq_lesson_player_program(player_of(homework)).language;
}

char *nq_homework_status(NqHomework *homework) {
  if (nq_background_task_is_running(homework->task))
    return g_strdup(_("Checking…"));
  if (!homework->path)
    return g_strdup(_("Choose your language, and save the starter file."));
  if (!homework->monitor)
    return g_strdup(_("Press Check Now to go on with this file."));
  if (!homework->checked_at)
    return NULL;
  g_autofree char *time = g_date_time_format(homework->checked_at, "%X");
  return g_strdup_printf(_("Checked at %s. Saving the file checks it again."), time);
}

char *nq_homework_trouble(NqHomework *homework) {
  g_autoptr(GError) error = NULL;
  if (homework->path ||
      nq_has_tools_for(nq_homework_language(nq_homework_language_in_use(homework)), &error))
    return g_strdup(homework->result.reason);
  return g_strdup(error->message);
}

char *nq_homework_blamed_line(NqHomework *homework) {
  if (homework->result.line == 0)
    return NULL;
  GString *text = g_string_new(NULL);
  nq_add_source_line(text, homework->source, homework->result.line);
  return g_strstrip(nq_without_controls(text));
}

char *nq_homework_shown_answer(NqHomework *homework) {
  if (!homework->shows_answer || stage_of(homework) == NQ_HOMEWORK_STAGES)
    return NULL;
  return nq_homework_answer(nq_homework_language_in_use(homework), stage_of(homework));
}

static void nq_homework_finalize(GObject *object) {
  NqHomework *self = NQ_HOMEWORK(object);
  nq_background_task_release(self->task);
  g_clear_pointer(&self->monitor, nq_save_monitor_free);
  drop_result(self);
  g_free(self->path);
  g_object_unref(self->tutor);
  G_OBJECT_CLASS(nq_homework_parent_class)->finalize(object);
}

static void nq_homework_class_init(NqHomeworkClass *class) {
  G_OBJECT_CLASS(class)->finalize = nq_homework_finalize;
  signals[CHANGED] = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void nq_homework_init(NqHomework *self) {
  self->task = nq_background_task_new();
}

NqHomework *nq_homework_new(NqTutor *tutor, const char *path) {
  NqHomework *self = g_object_new(NQ_TYPE_HOMEWORK, NULL);
  self->tutor = g_object_ref(tutor);
  self->path = g_strdup(path);
  g_signal_connect_object(tutor, "notify::chapter", G_CALLBACK(follow_chapter), self,
                          G_CONNECT_SWAPPED);
  return self;
}
