/* What templates need beyond GTK's own, and short ways to build the few widgets that are not in
 * one. Every control must have an accessible name. */
#pragma once

#include <adwaita.h>
#include <glib/gi18n.h>

#define NQ_TEMPLATE(path) "/org/nqueens/NQueens/" path

/* gtk_widget_init_template(), which then names each button after its label from now on, each row
 * after its title, and each button, entry or slider that has only a tooltip after that. */
void nq_init_template(gpointer widget);

/* Each of these returns the widget. `classes` are separated by spaces. */
GtkWidget *nq_named(GtkWidget *widget, const char *name);
GtkWidget *nq_styled(GtkWidget *widget, const char *classes);
GtkWidget *nq_with_tooltip(GtkWidget *widget, const char *text);

/* A tick that only decorates, in the bottom corner of its place. */
GtkWidget *nq_tick_new(void);

void nq_set_css_class(GtkWidget *widget, const char *name, gboolean wanted);

/* The widget has the class while that property of the model is set. The name must last. */
void nq_bind_css_class(gpointer model, const char *flag, gpointer widget, const char *name);

/* For controls of time, which runs from left to right in every language. */
void nq_set_left_to_right(GtkWidget *widget);

void nq_unparent_children(GtkWidget *widget);

/* Its least size that way, whatever its size is the other way. */
int nq_least_size(GtkWidget *widget, GtkOrientation orientation);

/* Gives the widget the controller, whose signal calls back with `data` first. */
void nq_add_controller(gpointer widget, gpointer controller, const char *signal, GCallback callback,
                       gpointer data);

/* As g_timeout_add(), with the widget as the argument. It is dropped if the widget goes first. */
void nq_call_later(GtkWidget *widget, guint milliseconds, GCallback callback);
