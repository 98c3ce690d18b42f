/* The error domain of every layer. Messages are translated, and name the cause. */
#pragma once

#include <glib.h>

#define NQ_ERROR (nq_error_quark())

typedef enum {
  NQ_ERROR_INVALID,
  NQ_ERROR_NEEDS_SIZE,
  NQ_ERROR_LIMIT,
  NQ_ERROR_FILE,
  NQ_ERROR_NEWER,
  NQ_ERROR_STOPPED,
} NqError;

GQuark nq_error_quark(void);

/* Sets `error` and returns FALSE. */
gboolean nq_fail(GError **error, NqError code, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Sets NQ_ERROR_STOPPED and returns FALSE. */
gboolean nq_fail_stopped(GError **error);
