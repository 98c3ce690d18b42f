/* Sets up the controls of a template that need more than it can say. Each is given its name. */
#pragma once

#include <gtk/gtk.h>

/* Keeps a reference to the menu, which is NULL where the button has a popover of its own. */
void nq_menu_button_set_up(GtkWidget *button, const char *name, GMenuModel *menu);

void nq_drop_down_set_up(GtkWidget *drop_down, const char *name);
void nq_drop_down_append(GtkWidget *drop_down, const char *choice);

/* Says so when a number is out of range. The name must last. */
void nq_spin_set_up(GtkWidget *spin, const char *name, double least, double most);
void nq_spin_show_zero_as_auto(GtkWidget *spin);

/* So that a click and some typing replace the entry's text. */
void nq_select_on_focus(GtkWidget *entry);

/* Takes full-width digits, and commas or spaces between them. */
gboolean nq_parse_typed_number(const char *text, guint64 *number);

/* A control that goes would take the focus with it, so the page gets that first. */
void nq_show_control(GtkWidget *control, gboolean shown);

/* For a widget that has just come under the pointer, or changed its meaning there: the rest of a
 * double click passes it by. */
void nq_ignore_second_click(GtkWidget *widget);

/* After a click on + or −, or a turn of the wheel, the keys go on acting on the page. */
void nq_spin_leave_focus_to_page(GtkWidget *spin);

/* Whether the middle or the right button is down, during a motion. On Wayland GTK 4.8 reports each
 * as the other, and so a GtkGestureDrag gives up on them. */
gboolean nq_is_dragging_by_other_button(GtkEventController *motion);
