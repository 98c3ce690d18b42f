#pragma once

#include <gtk/gtk.h>

/* Opens the manual's first page in the user's browser, in the window's language if there is such a
 * page. Where that fails, a notice says where the manual is. */
void nq_manual_show(GtkWidget *window);
