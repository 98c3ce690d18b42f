/* A progress bar with the time left and Stop. It appears only while its model, an
 * NqBackgroundTask, is slow. */
#pragma once

#include "models/background-task.h"
#include "ui/widgets/model-bin.h"

#define NQ_TYPE_TASK_BAR (nq_task_bar_get_type())
G_DECLARE_FINAL_TYPE(NqTaskBar, nq_task_bar, NQ, TASK_BAR, NqModelBin)

/* For a task that another button stops. */
void nq_task_bar_hide_stop(NqTaskBar *bar);
