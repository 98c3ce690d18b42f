/* Reads whole files, within the limits. */
#pragma once

#include "base/watch.h"

#include <gio/gio.h>

enum { NQ_MAX_FILE_BYTES = 1 << 30, NQ_MAX_CLIPBOARD_BYTES = 16 << 20 };

/* "-" is standard input. A missing file gives G_FILE_ERROR_NOENT. */
GBytes *nq_read_file(const char *path, NqWatch *watch, GError **error);

/* The same, but a pipe is left as soon as `is_enough` says so of all that has come. */
typedef gboolean (*NqIsEnough)(const char *text, gsize length, gpointer data);
GBytes *nq_read_file_until(const char *path, NqIsEnough is_enough, gpointer data, NqWatch *watch,
                           GError **error);

/* Fails above the limit, and names it. */
gboolean nq_check_text_size(guint64 size, guint64 limit, GError **error);
