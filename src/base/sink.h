/* Where bytes go, as they come: a file, standard output or memory. */
#pragma once

#include <glib.h>

typedef struct {
  gboolean (*write)(gpointer data, const void *bytes, gsize length, GError **error);
  gpointer data;
} NqSink;
