#include "background-tasks.h"

#include "published-values.h"

struct _NqBackgroundTasks {
  GObject parent;
  GPtrArray *running; /* NqBackgroundTask */
  GPtrArray *saving;  /* some of those */
};

G_DEFINE_FINAL_TYPE(NqBackgroundTasks, nq_background_tasks, G_TYPE_OBJECT)

/* The caller's job, inside one of ours that removes its task at the end. */
typedef struct {
  NqBackgroundTask *task;
  const NqJobType *type;
  gpointer data, owner;
} InnerJob;

static void remove_task(NqBackgroundTasks *self, NqBackgroundTask *task) {
  g_signal_emit_by_name(self, "removed", task);
  g_ptr_array_remove(self->saving, task);
  g_ptr_array_remove(self->running, task);
}

static gboolean work(gpointer data, NqJob *job, GError **error) {
  const InnerJob *inner = data;
  return inner->type->work(inner->data, job, error);
}

static void done(gpointer tasks, gpointer data, const GError *error) {
  const InnerJob *inner = data;
  const gboolean was_saving =
      g_ptr_array_find(NQ_BACKGROUND_TASKS(tasks)->saving, inner->task, NULL);
  const char *failure = error && !nq_was_stopped(error) ? error->message : NULL;
  remove_task(tasks, inner->task);
  if (!error)
    inner->type->done(inner->owner, inner->data, NULL);
  if (failure && inner->type->failed)
    inner->type->failed(inner->owner);
  if (failure)
    g_signal_emit_by_name(tasks, "failure", failure);
  if (was_saving)
    g_signal_emit_by_name(tasks, "saving-ended", failure);
}

static void inner_job_free(gpointer data) {
  InnerJob *inner = data;
  inner->type->free_data(inner->data);
  g_free(inner);
}

void nq_background_tasks_start(NqBackgroundTasks *tasks, const char *title, const NqJobType *type,
                               gpointer data, gpointer owner) {
  static const NqJobType outer = {.work = work, .done = done, .free_data = inner_job_free};
  NqBackgroundTask *task = nq_background_task_new();
  InnerJob *inner = g_new(InnerJob, 1);
  *inner = (InnerJob){.task = task, .type = type, .data = data, .owner = owner};
  g_ptr_array_add(tasks->running, task);
  nq_background_task_start(task, title, &outer, inner, tasks);
  g_signal_emit_by_name(tasks, "added", task);
}

void nq_background_tasks_start_saving(NqBackgroundTasks *tasks, const char *title,
                                      const NqJobType *type, gpointer data, gpointer owner) {
  nq_background_tasks_start(tasks, title, type, data, owner);
  g_ptr_array_add(tasks->saving, tasks->running->pdata[tasks->running->len - 1]);
}

gboolean nq_background_tasks_are_saving(NqBackgroundTasks *tasks) {
  return tasks->saving->len > 0;
}

void nq_background_tasks_cancel_all(NqBackgroundTasks *tasks) {
  while (tasks->running->len > 0)
    remove_task(tasks, tasks->running->pdata[0]);
}

static void nq_background_tasks_finalize(GObject *object) {
  g_ptr_array_unref(NQ_BACKGROUND_TASKS(object)->saving);
  g_ptr_array_unref(NQ_BACKGROUND_TASKS(object)->running);
  G_OBJECT_CLASS(nq_background_tasks_parent_class)->finalize(object);
}

static void nq_background_tasks_class_init(NqBackgroundTasksClass *class) {
  G_OBJECT_CLASS(class)->finalize = nq_background_tasks_finalize;
  nq_declare_signal(class, "added", NQ_TYPE_BACKGROUND_TASK);
  nq_declare_signal(class, "removed", NQ_TYPE_BACKGROUND_TASK);
  nq_declare_signal(class, "failure", G_TYPE_STRING);
  nq_declare_signal(class, "saving-ended", G_TYPE_STRING);
}

static void nq_background_tasks_init(NqBackgroundTasks *self) {
  self->saving = g_ptr_array_new();
  self->running = g_ptr_array_new_with_free_func((GDestroyNotify)nq_background_task_release);
}

NqBackgroundTasks *nq_background_tasks_new(void) {
  return g_object_new(NQ_TYPE_BACKGROUND_TASKS, NULL);
}
