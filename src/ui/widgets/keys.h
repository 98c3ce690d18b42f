/* Keys under any keyboard layout. */
#pragma once

#include <gtk/gtk.h>

/* The key in lower case. A letter of a script other than Latin gives the Latin one on the same key:
 * from another of the user's layouts, or else from QWERTY. */
guint nq_latin_key(GtkWidget *widget, guint keyval, guint keycode);
