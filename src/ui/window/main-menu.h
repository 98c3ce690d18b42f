/* The main menu, with the style on top and each item's key beside it. */
#pragma once

#include <gtk/gtk.h>

void nq_main_menu_set_up(GtkWidget *button);
