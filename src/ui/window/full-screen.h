/* In full screen the header bar is hidden. It comes back while the pointer is at the top, and for
 * the main menu. */
#pragma once

#include <gtk/gtk.h>

void nq_hide_header_in_full_screen(GtkWindow *window, GtkWidget *header, GtkMenuButton *main_menu);
