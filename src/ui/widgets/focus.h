/* Keeps the keyboard working. Tab follows the widgets' order, and each page names a main control,
 * to which these functions bring the focus back. */
#pragma once

#include <gtk/gtk.h>

/* From now on, a control that is hidden or made insensitive while it has the focus passes it to the
 * page, and a menu that closes passes it to its button. */
void nq_keep_focus_in_sight(GtkWindow *window);

/* Gives the focus to the main control of the page in view, unless the widget is out of view. */
void nq_focus_page(gpointer widget);

/* After Enter, a click on + or −, or a turn of the wheel, the keys go on acting on the page. */
void nq_spin_leave_focus_to_page(GtkWidget *spin);
