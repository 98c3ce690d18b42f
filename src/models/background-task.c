#include "models/background-task.h"

#include "models/published-values.h"
#include "text/time-left.h"

enum { TICK_MILLISECONDS = 100, TICKS_UNTIL_SLOW = 3 };

struct _NqBackgroundTask {
  GObject parent;
  NqJob *job;
  NqPace pace;
  guint timer, ticks;
};

G_DEFINE_FINAL_TYPE(NqBackgroundTask, nq_background_task, G_TYPE_OBJECT)

/* "slow" ends here and not with the job, so that a bar stays while one job follows another. */
static gboolean tick(gpointer data) {
  NqBackgroundTask *self = data;
  if (!self->job) {
    self->timer = 0;
    nq_publish_flag(self, "slow", FALSE);
    return G_SOURCE_REMOVE;
  }
  const double fraction = nq_watch_progress(nq_job_watch(self->job));
  nq_publish_text(self, "figures",
                  nq_describe_progress(&self->pace, fraction, g_get_monotonic_time()));
  if (++self->ticks == TICKS_UNTIL_SLOW)
    nq_publish_flag(self, "slow", TRUE);
  if (nq_published_flag(self, "slow"))
    g_signal_emit_by_name(self, "progress", fraction);
  return G_SOURCE_CONTINUE;
}

void nq_background_task_start(NqBackgroundTask *task, const char *title, const NqJobType *type,
                              gpointer data, gpointer owner) {
  nq_job_start(&task->job, type, data, owner);
  task->pace = (NqPace){0};
  task->ticks = 0;
  nq_publish_text(task, "title", g_strdup(title));
  if (!task->timer)
    task->timer = g_timeout_add(TICK_MILLISECONDS, tick, task);
}

gboolean nq_background_task_is_running(NqBackgroundTask *task) {
  return task->job != NULL;
}

void nq_background_task_stop(NqBackgroundTask *task) {
  if (task->job)
    nq_watch_stop(nq_job_watch(task->job));
}

void nq_background_task_cancel(NqBackgroundTask *task) {
  nq_job_cancel(&task->job);
}

void nq_background_task_release(NqBackgroundTask *task) {
  nq_background_task_cancel(task);
  g_object_unref(task);
}

static void nq_background_task_finalize(GObject *object) {
  NqBackgroundTask *self = NQ_BACKGROUND_TASK(object);
  nq_job_cancel(&self->job);
  g_clear_handle_id(&self->timer, g_source_remove);
  G_OBJECT_CLASS(nq_background_task_parent_class)->finalize(object);
}

static void nq_background_task_class_init(NqBackgroundTaskClass *class) {
  G_OBJECT_CLASS(class)->finalize = nq_background_task_finalize;
  nq_declare_published(class, G_TYPE_STRING, (const char *[]){"title", "figures", NULL});
  nq_declare_published(class, G_TYPE_BOOLEAN, (const char *[]){"slow", NULL});
  nq_declare_signal(class, "progress", G_TYPE_DOUBLE);
}

static void nq_background_task_init(NqBackgroundTask *self) {
}

NqBackgroundTask *nq_background_task_new(void) {
  return g_object_new(NQ_TYPE_BACKGROUND_TASK, NULL);
}
