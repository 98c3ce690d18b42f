#include "models/task-manager.h"

struct _NqTaskManager {
  GObject parent;
  GPtrArray *running; /* NqBackgroundTask */
  GPtrArray *saving;  /* some of those */
};

G_DEFINE_FINAL_TYPE(NqTaskManager, nq_task_manager, G_TYPE_OBJECT)

enum { ADDED, REMOVED, FAILURE, SAVING_ENDED, N_SIGNALS };
static guint signals[N_SIGNALS];

/* The caller's job, inside one of ours that removes its task at the end. */
typedef struct {
  NqBackgroundTask *task;
  const NqJobType *type;
  gpointer data, owner;
} InnerJob;

static void remove_task(NqTaskManager *self, NqBackgroundTask *task) {
  g_signal_emit(self, signals[REMOVED], 0, task);
  g_ptr_array_remove(self->saving, task);
  g_ptr_array_remove(self->running, task);
}

static gboolean work(gpointer data, NqJob *job, GError **error) {
  const InnerJob *inner = data;
  return inner->type->work(inner->data, job, error);
}

static void done(gpointer tasks, gpointer data, const GError *error) {
  const InnerJob *inner = data;
  const gboolean was_saving = g_ptr_array_find(NQ_TASK_MANAGER(tasks)->saving, inner->task, NULL);
  const char *failure = error && !nq_was_stopped(error) ? error->message : NULL;
  remove_task(tasks, inner->task);
  if (!error)
    inner->type->done(inner->owner, inner->data, NULL);
  if (failure && inner->type->failed)
    inner->type->failed(inner->owner);
  if (failure)
    g_signal_emit(tasks, signals[FAILURE], 0, failure);
  if (was_saving)
    g_signal_emit(tasks, signals[SAVING_ENDED], 0, failure);
}

static void inner_job_free(gpointer data) {
  InnerJob *inner = data;
  inner->type->free_data(inner->data);
  g_free(inner);
}

void nq_task_manager_start(NqTaskManager *tasks, const char *title, const NqJobType *type,
                           gpointer data, gpointer owner) {
  static const NqJobType outer = {.work = work, .done = done, .free_data = inner_job_free};
  NqBackgroundTask *task = nq_background_task_new();
  InnerJob *inner = g_new(InnerJob, 1);
  *inner = (InnerJob){.task = task, .type = type, .data = data, .owner = owner};
  g_ptr_array_add(tasks->running, task);
  nq_background_task_start(task, title, &outer, inner, tasks);
  g_signal_emit(tasks, signals[ADDED], 0, task);
}

void nq_task_manager_start_saving(NqTaskManager *tasks, const char *title, const NqJobType *type,
                                  gpointer data, gpointer owner) {
  nq_task_manager_start(tasks, title, type, data, owner);
  g_ptr_array_add(tasks->saving, tasks->running->pdata[tasks->running->len - 1]);
}

gboolean nq_task_manager_is_saving(NqTaskManager *tasks) {
  return tasks->saving->len > 0;
}

void nq_task_manager_cancel_all(NqTaskManager *tasks) {
  while (tasks->running->len > 0)
    remove_task(tasks, tasks->running->pdata[0]);
}

static void nq_task_manager_finalize(GObject *object) {
  g_ptr_array_unref(NQ_TASK_MANAGER(object)->saving);
  g_ptr_array_unref(NQ_TASK_MANAGER(object)->running);
  G_OBJECT_CLASS(nq_task_manager_parent_class)->finalize(object);
}

static void nq_task_manager_class_init(NqTaskManagerClass *class) {
  G_OBJECT_CLASS(class)->finalize = nq_task_manager_finalize;

  signals[ADDED] = g_signal_new("added", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, NQ_TYPE_BACKGROUND_TASK);
  signals[REMOVED] = g_signal_new("removed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, NQ_TYPE_BACKGROUND_TASK);
  signals[FAILURE] = g_signal_new("failure", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SAVING_ENDED] = g_signal_new("saving-ended", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST,
                                       0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void nq_task_manager_init(NqTaskManager *self) {
  self->saving = g_ptr_array_new();
  self->running = g_ptr_array_new_with_free_func((GDestroyNotify)nq_background_task_release);
}

NqTaskManager *nq_task_manager_new(void) {
  return g_object_new(NQ_TYPE_TASK_MANAGER, NULL);
}
