/* One table of keys, behind the window's shortcuts, the menus and the window that lists them. */
#pragma once

#include <gtk/gtk.h>

/* `exempt` is an entry that does not get the editing keys for itself. */
void nq_shortcuts_install(GtkWindow *window, GtkWidget *exempt);

/* The first key of an action, or NULL. */
char *nq_shortcut_for(const char *action);
void nq_shortcuts_show(GtkWidget *parent);
