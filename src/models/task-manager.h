/* The long jobs on files and the clipboard, of which any number may run.
 *
 * Signals: "added" and "removed" (NqBackgroundTask), "failure" (text); and after those, for a task
 * that saves, "saving-ended" (the text of its failure, or NULL). */
#pragma once

#include "models/background-task.h"

#define NQ_TYPE_TASK_MANAGER (nq_task_manager_get_type())
G_DECLARE_FINAL_TYPE(NqTaskManager, nq_task_manager, NQ, TASK_MANAGER, GObject)

NqTaskManager *nq_task_manager_new(void);

/* The job's `done` is called only on success, and its `failed` just before "failure". It can have
 * no `batch`. */
void nq_task_manager_start(NqTaskManager *tasks, const char *title, const NqJobType *type,
                           gpointer data, gpointer owner);

/* The same, for a job that writes the user's files. */
void nq_task_manager_start_saving(NqTaskManager *tasks, const char *title, const NqJobType *type,
                                  gpointer data, gpointer owner);
gboolean nq_task_manager_is_saving(NqTaskManager *tasks);

void nq_task_manager_cancel_all(NqTaskManager *tasks);
