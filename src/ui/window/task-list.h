/* A progress bar for each of the window's long jobs. */
#pragma once

#include "models/task-manager.h"

#include <gtk/gtk.h>

void nq_task_list_follow(GtkBox *list, NqTaskManager *tasks);
