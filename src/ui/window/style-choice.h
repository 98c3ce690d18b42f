/* Light, dark or the system's style. */
#pragma once

#include <gtk/gtk.h>

/* Three round buttons for win.style. */
GtkWidget *nq_style_choice_new(void);

/* The program follows the setting for as long as the window lives. */
void nq_style_follow_setting(GtkWindow *window);
