/* Makes a widget follow a property of a model, from now on and for as long as both live. */
#pragma once

#include <gtk/gtk.h>

void nq_bind(gpointer model, const char *property, gpointer widget, const char *widget_property);

/* See nq_status_set(). */
void nq_bind_status(gpointer model, const char *property, GtkWidget *status);

/* See nq_show_control(). */
void nq_bind_shown(gpointer model, const char *property, GtkWidget *control);
void nq_bind_button_label(gpointer model, const char *property, GtkWidget *button);

/* Calls `callback` with `object`: now, and whenever the property changes. */
void nq_bind_callback(gpointer model, const char *property, void (*callback)(gpointer object),
                      gpointer object);

/* The button shows Pause while the model is "running", and otherwise what it showed at first. */
void nq_bind_run_button(gpointer model, GtkWidget *button);
