#include "models/job.h"

#include "base/system.h"

#include <gio/gio.h>

enum { BATCH_MILLISECONDS = 8 };

struct NqJob {
  const NqJobType *type;
  gpointer data, owner;
  NqJob **slot; /* NULL once cancelled */
  NqWatch watch;
  GMutex lock; /* over the two below */
  GArray *queue;
  guint drain_source;
};

static guint running;

static gboolean drain(gpointer data) {
  NqJob *job = data;
  g_mutex_lock(&job->lock);
  g_autoptr(GArray) items = g_steal_pointer(&job->queue);
  g_clear_handle_id(&job->drain_source, g_source_remove);
  g_mutex_unlock(&job->lock);
  if (items && job->slot)
    job->type->batch(job->owner, job->data, items);
  return G_SOURCE_REMOVE;
}

void nq_job_emit(NqJob *job, gconstpointer item) {
  g_mutex_lock(&job->lock);
  if (!job->queue) {
    job->queue = g_array_new(FALSE, FALSE, job->type->item_size);
    job->drain_source = g_timeout_add(BATCH_MILLISECONDS, drain, job);
  }
  g_array_append_vals(job->queue, item, 1);
  g_mutex_unlock(&job->lock);
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  NqJob *job = data;
  GError *error = NULL;
  /* With every core counting, the window still comes first. */
  nq_lower_thread_priority();
  if (!nq_watch_stopped(&job->watch) && job->type->work(job->data, job, &error)) {
    g_task_return_boolean(task, TRUE);
    return;
  }
  if (!error)
    nq_fail_stopped(&error);
  g_task_return_error(task, error);
}

static void finish(GObject *source, GAsyncResult *result, gpointer data) {
  NqJob *job = data;
  g_autoptr(GError) error = NULL;
  g_task_propagate_boolean(G_TASK(result), &error);
  drain(job);
  if (job->slot) {
    *job->slot = NULL;
    job->type->done(job->owner, job->data, error);
  }
  job->type->free_data(job->data);
  g_mutex_clear(&job->lock);
  g_free(job);
  running--;
}

void nq_job_start(NqJob **slot, const NqJobType *type, gpointer data, gpointer owner) {
  nq_job_cancel(slot);
  NqJob *job = g_new(NqJob, 1);
  *job = (NqJob){.type = type, .data = data, .owner = owner, .slot = slot};
  g_mutex_init(&job->lock);
  *slot = job;
  running++;
  g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, job);
  g_task_set_task_data(task, job, NULL);
  g_task_run_in_thread(task, work);
}

void nq_job_cancel(NqJob **slot) {
  NqJob *job = g_steal_pointer(slot);
  if (job) {
    job->slot = NULL;
    nq_watch_stop(&job->watch);
  }
}

NqWatch *nq_job_watch(NqJob *job) {
  return &job->watch;
}

guint nq_jobs_running(void) {
  return running;
}
