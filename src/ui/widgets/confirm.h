/* Asks before something that cannot be undone: replacing files, or filling a disk. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *heading, *body, *button;
  /* Not called if the user cancels, or the widget has gone. */
  void (*confirmed)(gpointer data);
  gpointer data;
  GDestroyNotify free_data;
} NqConfirmation;

void nq_confirm(GtkWidget *widget, NqConfirmation confirmation);

/* For news that no notice may displace. */
void nq_inform(GtkWidget *widget, const char *heading, const char *body);
