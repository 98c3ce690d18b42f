/* The button of win.run. While its "running" is set it shows Pause, and otherwise "start-name". */
#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_RUN_BUTTON (nq_run_button_get_type())
G_DECLARE_FINAL_TYPE(NqRunButton, nq_run_button, NQ, RUN_BUTTON, GtkButton)
