/* Asks for a file with the system's dialog. */
#pragma once

#include <gtk/gtk.h>

typedef void (*NqChosen)(gpointer widget, const char *path);

/* To save under `suggested_name`, or to open where that is NULL. `chosen` is not called if the user
 * cancels, or the widget has gone. */
void nq_choose_file(GtkWidget *widget, const char *title, const char *suggested_name,
                    NqChosen chosen);
