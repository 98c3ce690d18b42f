/* Keeps the keyboard working on the page. */
#pragma once

#include <gtk/gtk.h>

/* A control that goes would take the focus with it, so the page gets that first. */
void nq_show_control(GtkWidget *control, gboolean shown);

/* After a click on + or −, or a turn of the wheel, the keys go on acting on the page. */
void nq_spin_leave_focus_to_page(GtkWidget *spin);
