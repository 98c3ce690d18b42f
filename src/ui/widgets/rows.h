/* Helpers for libadwaita's rows. */
#pragma once

#include <adwaita.h>

/* The row's model is a GtkStringList. Set up, it cuts no choice short. */
void nq_combo_row_set_up(GtkWidget *row);
