/* Turns the text of an argument into a value, or into a message that names what is wrong. Where
 * `text` is NULL, each function leaves its result as it is. */
#pragma once

#include <glib.h>

gboolean nq_parse_number(const char *text, const char *option, guint64 least, guint64 most,
                         guint64 *number, GError **error);
gboolean nq_parse_small_number(const char *text, const char *option, int least, int most,
                               int *number, GError **error);
gboolean nq_parse_size(const char *text, int least, int most, int *size, GError **error);

/* A word that an option takes, in either case. A list of these ends with {0}. */
typedef struct {
  const char *name;
  int value;
} NqChoice;

gboolean nq_parse_choice(const char *text, const char *option, const NqChoice *choices, int *value,
                         GError **error);
