/* The row of the pages' buttons in the header bar. */
#pragma once

#include <gtk/gtk.h>

/* The buttons of the box stand close in a narrow window, and are widened where there is room. */
void nq_page_switch_lay_out(GtkWidget *box);
