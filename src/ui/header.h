/* The header bar, with the main menu. */
#pragma once

#include <gtk/gtk.h>

/* `size` receives the size control. */
GtkWidget *nq_header_new(GtkWidget **size);
void nq_about_show(GtkWidget *parent);
