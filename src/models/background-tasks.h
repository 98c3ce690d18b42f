/* The long jobs on files and the clipboard, of which any number may run.
 *
 * Signals: "added" and "removed" (NqBackgroundTask), "failure" (text); and after those, for a task
 * that saves, "saving-ended" (the text of its failure, or NULL). */
#pragma once

#include "background-task.h"

#define NQ_TYPE_BACKGROUND_TASKS (nq_background_tasks_get_type())
G_DECLARE_FINAL_TYPE(NqBackgroundTasks, nq_background_tasks, NQ, BACKGROUND_TASKS, GObject)

NqBackgroundTasks *nq_background_tasks_new(void);

/* The job's `done` is called only on success, and its `failed` just before "failure". It can have
 * no `batch`. */
void nq_background_tasks_start(NqBackgroundTasks *tasks, const char *title, const NqJobType *type,
                               gpointer data, gpointer owner);

/* The same, for a job that writes the user's files. */
void nq_background_tasks_start_saving(NqBackgroundTasks *tasks, const char *title,
                                      const NqJobType *type, gpointer data, gpointer owner);
gboolean nq_background_tasks_are_saving(NqBackgroundTasks *tasks);

void nq_background_tasks_cancel_all(NqBackgroundTasks *tasks);
