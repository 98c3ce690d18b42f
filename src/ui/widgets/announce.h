/* Has a screen reader say a text, wherever the focus is. */
#pragma once

#include <gtk/gtk.h>

void nq_announce(GtkWidget *widget, const char *text);
