/* The window's long jobs on files and the clipboard. Any number may run, each with a progress bar
 * of its own, and one that fails says why in a notice. */
#pragma once

#include "job.h"

#include <gtk/gtk.h>

/* The box that shows the bars. Cancels what still runs when it goes. */
GtkWidget *nq_errands_new(void);

/* The job's owner is `errands`, and its `done` is called only on success. */
void nq_errand_start(GtkWidget *errands, const char *title, const NqJobType *type, gpointer data);
