/* A job that the user may have to wait for, and can stop. It runs one job at a time.
 *
 * Properties: "title"; "slow", once the job has run long enough to deserve a progress bar; and
 * "progress-label", such as "62%, about 30 seconds left".
 * Signal: "progress" (double), regularly while it is slow. 0 means that the share is not known. */
#pragma once

#include "models/job.h"

#include <glib-object.h>

#define NQ_TYPE_BACKGROUND_TASK (nq_background_task_get_type())
G_DECLARE_FINAL_TYPE(NqBackgroundTask, nq_background_task, NQ, BACKGROUND_TASK, GObject)

NqBackgroundTask *nq_background_task_new(void);

/* As nq_job_start(). */
void nq_background_task_start(NqBackgroundTask *task, const char *title, const NqJobType *type,
                              gpointer data, gpointer owner);
gboolean nq_background_task_is_running(NqBackgroundTask *task);
gboolean nq_background_task_is_slow(NqBackgroundTask *task);

/* What the user's Stop does: the work ends early, and the owner hears of it. */
void nq_background_task_stop(NqBackgroundTask *task);

/* The owner hears no more. */
void nq_background_task_cancel(NqBackgroundTask *task);

/* Cancels it and drops the reference. A progress bar may hold another. */
void nq_background_task_release(NqBackgroundTask *task);
