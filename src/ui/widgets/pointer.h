/* Double clicks, and drags by the other buttons. */
#pragma once

#include <gtk/gtk.h>

guint nq_double_click_milliseconds(GtkWidget *widget);

/* For a widget that has just come under the pointer, or changed its meaning there: the rest of a
 * double click passes it by. */
void nq_ignore_second_click(GtkWidget *widget);

/* Whether the middle or the right button is down, during a motion. On Wayland GTK 4.8 reports each
 * as the other, and so a GtkGestureDrag gives up on them. */
gboolean nq_is_dragging_by_other_button(GtkEventController *motion);
