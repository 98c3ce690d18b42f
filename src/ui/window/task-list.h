/* A progress bar for each of the window's long jobs. */
#pragma once

#include "models/task-manager.h"

#include <gtk/gtk.h>

#define NQ_TYPE_TASK_LIST (nq_task_list_get_type())
G_DECLARE_FINAL_TYPE(NqTaskList, nq_task_list, NQ, TASK_LIST, GtkBox)

void nq_task_list_follow(NqTaskList *list, NqTaskManager *tasks);
