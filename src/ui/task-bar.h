/* A progress bar with the time left and Stop. It appears only if the work turns out to be long. */
#pragma once

#include "job.h"

#include <adwaita.h>

#define NQ_TYPE_TASK_BAR (nq_task_bar_get_type())
G_DECLARE_FINAL_TYPE(NqTaskBar, nq_task_bar, NQ, TASK_BAR, AdwBin)

GtkWidget *nq_task_bar_new(void);

/* Follows the job in the slot until the slot is empty. The slot must outlive the bar. */
void nq_task_bar_follow(GtkWidget *bar, NqJob **slot, const char *title);
