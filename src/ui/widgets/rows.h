/* Helpers for libadwaita's rows. */
#pragma once

#include <adwaita.h>

/* The row that holds the control, or is it. */
GtkWidget *nq_row_of(GtkWidget *control);

/* For a GtkListBox, whose frame would stay when its last row is hidden. */
void nq_show_if_it_has_rows(GtkWidget *list);

/* The row's model is a GtkStringList. Set up, it cuts no choice short. */
void nq_combo_row_set_up(GtkWidget *row);
void nq_combo_row_append(GtkWidget *row, const char *choice);
