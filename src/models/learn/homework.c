#include "models/learn/homework.h"

#include "files/output.h"
#include "follow/following.h"
#include "models/save-monitor.h"

#include <glib/gi18n.h>

struct _NqHomework {
  GObject parent;
  NqTutor *tutor;
  char *path;
  int stage;
  gboolean has_consent; /* to run that file */
  NqSaveMonitor *monitor;
  NqBackgroundTask *task;
  NqJob *writing; /* the starter */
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

static gboolean is_in_chapter(const NqHomework *self) {
  return nq_progress_is_in(nq_tutor_progress(self->tutor), NQ_CHAPTER_HOMEWORK);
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
      stage > self->stage
          ? g_strdup_printf(_("Stage %d passes: %s."), stage, nq_homework_stage_title(stage - 1))
          : NULL;
  if (stage != self->stage)
    self->shows_answer = FALSE;
  self->stage = stage;
  nq_tutor_set_task(self->tutor, stage, TRUE, praise);
}

typedef struct {
  char *path;
  char *starter; /* to write there; or NULL to check what is there */
  NqSource *source;
  NqHomeworkResult result;
} Work;

static void work_free(gpointer data) {
  Work *work = data;
  g_free(work->path);
  g_free(work->starter);
  g_clear_pointer(&work->source, nq_source_unref);
  nq_homework_result_clear(&work->result);
  g_free(work);
}

static gboolean check_work(gpointer data, NqJob *job, GError **error) {
  Work *work = data;
  work->source = nq_source_load(work->path, nq_job_watch(job), error);
  return work->source && nq_check_homework(work->source, &work->result, nq_job_watch(job), error);
}

static void check_done(gpointer owner, gpointer data, const GError *error) {
  NqHomework *self = owner;
  Work *work = data;
  drop_result(self);
  self->source = g_steal_pointer(&work->source);
  if (error) {
    self->result.reason = g_strdup(nq_was_stopped(error) ? _("You stopped it.") : error->message);
  } else {
    self->result = work->result;
    work->result = (NqHomeworkResult){0};
    self->checked_at = g_date_time_new_now_local();
  }
  move_to_stage(self, self->result.knows_stage ? (int)self->result.stage : self->stage);
  show_case(self);
  announce(self);
}

static void start_check(gpointer homework) {
  static const NqJobType type = {.work = check_work, .done = check_done, .free_data = work_free};
  NqHomework *self = homework;
  const Work work = {.path = g_strdup(self->path)};
  nq_background_task_start(self->task, _("Checking…"), &type, g_memdup2(&work, sizeof work), self);
  announce(self);
}

void nq_homework_check(NqHomework *homework, const char *path) {
  if (path) {
    g_free(homework->path);
    homework->path = g_strdup(path);
  }
  homework->has_consent = TRUE;
  g_clear_pointer(&homework->monitor, nq_save_monitor_free);
  if (!is_in_chapter(homework))
    return;
  homework->monitor = nq_save_monitor_new(homework->path, start_check, homework);
  start_check(homework);
}

static gboolean write_work(gpointer data, NqJob *job, GError **error) {
  const Work *work = data;
  return nq_write_file(work->path, work->starter, strlen(work->starter), error);
}

/* After a failure, the last file stays the one in use. */
static void write_done(gpointer owner, gpointer data, const GError *error) {
  NqHomework *self = owner;
  if (error)
    nq_page_model_tell_failure(NQ_PAGE_MODEL(player_of(self)), error);
  else
    nq_homework_check(self, ((const Work *)data)->path);
}

void nq_homework_start(NqHomework *homework, const char *path, NqLanguage language) {
  static const NqJobType type = {.work = write_work, .done = write_done, .free_data = work_free};
  const Work work = {.path = g_strdup(path), .starter = nq_homework_program(language, 0)};
  nq_job_start(&homework->writing, &type, g_memdup2(&work, sizeof work), homework);
}

void nq_homework_show_answer(NqHomework *homework) {
  homework->shows_answer = TRUE;
  announce(homework);
}

/* The file may have been saved while the student was looking at another chapter. */
static void follow_chapter(NqHomework *self) {
  nq_background_task_cancel(self->task);
  g_clear_pointer(&self->monitor, nq_save_monitor_free);
  if (!is_in_chapter(self))
    return;
  move_to_stage(self, self->stage);
  show_case(self);
  if (self->has_consent)
    nq_homework_check(self, NULL);
  announce(self);
}

NqTutor *nq_homework_tutor(NqHomework *homework) {
  return homework->tutor;
}

NqBackgroundTask *nq_homework_task(NqHomework *homework) {
  return homework->task;
}

int nq_homework_stage(NqHomework *homework) {
  return homework->stage;
}

gboolean nq_homework_has_consent(NqHomework *homework) {
  return homework->has_consent;
}

gboolean nq_homework_offers_answer(NqHomework *homework) {
  return homework->source && !homework->shows_answer &&
         nq_tutor_progress(homework->tutor)->hints > 0;
}

const char *nq_homework_path(NqHomework *homework) {
  return homework->path;
}

const char *nq_homework_printed(NqHomework *homework) {
  return homework->result.printed;
}

char *nq_homework_status(NqHomework *homework) {
  if (nq_background_task_is_running(homework->task))
    return g_strdup(_("Checking…"));
  if (!homework->path)
    return g_strdup(_("Choose your language, and save the starter file."));
  if (!homework->has_consent)
    return g_strdup(
        _("Press Check Now to go on with this file. Until then, saving it runs nothing."));
  if (!homework->checked_at)
    return NULL;
  g_autofree char *time = g_date_time_format(homework->checked_at, "%X");
  return g_strdup_printf(_("Checked at %s. Saving the file checks it again."), time);
}

char *nq_homework_trouble(NqHomework *homework) {
  const NqLanguage language = nq_lesson_player_program(player_of(homework)).language;
  g_autoptr(GError) error = NULL;
  if (homework->path || nq_has_tools_for(nq_homework_language(language), &error))
    return g_strdup(homework->result.reason);
  return g_strdup(error->message);
}

char *nq_homework_quotation(NqHomework *homework) {
  const guint line = homework->result.line;
  if (line == 0)
    return g_strdup(homework->result.expected);
  GString *text = g_string_new(NULL);
  g_string_printf(text, "%u | %s", line, nq_source_line(homework->source, line));
  return nq_without_controls(text);
}

char *nq_homework_shown_answer(NqHomework *homework) {
  if (!homework->shows_answer || !homework->source)
    return NULL;
  return nq_homework_answer(homework->source->language->colors, homework->stage);
}

static void nq_homework_finalize(GObject *object) {
  NqHomework *self = NQ_HOMEWORK(object);
  nq_background_task_release(self->task);
  nq_job_cancel(&self->writing);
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

NqHomework *nq_homework_new(NqTutor *tutor, const char *path, int stage) {
  NqHomework *self = g_object_new(NQ_TYPE_HOMEWORK, NULL);
  self->tutor = g_object_ref(tutor);
  self->path = g_strdup(path);
  self->stage = stage;
  g_signal_connect_object(tutor, "notify::chapter", G_CALLBACK(follow_chapter), self,
                          G_CONNECT_SWAPPED);
  return self;
}
