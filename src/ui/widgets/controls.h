/* Sets up the controls of a template that need more than it can say. */
#pragma once

#include <gtk/gtk.h>

/* Keeps a reference to the menu. */
void nq_menu_button_set_menu(GtkWidget *button, GMenuModel *menu);

/* Names it, and says so when a number is out of range. The name must last. */
void nq_spin_set_up(GtkWidget *spin, const char *name, double least, double most);
void nq_spin_show_zero_as_auto(GtkWidget *spin);

/* So that a click and some typing replace the entry's text. */
void nq_select_on_focus(GtkWidget *entry);

/* Takes full-width digits, and commas or spaces between them. */
gboolean nq_parse_typed_number(const char *text, guint64 *number);
