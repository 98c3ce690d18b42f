/* For the fields that other floors add to a position's JSON. */
#pragma once

#include <glib.h>

/* The value of that key in the text's first object, as it is written there, but for the quotes
 * round a string. NULL if there is none. */
char *nq_json_field(const char *object, const char *key);

/* The gint32 of a list of lists of `width` numbers each. NULL if it is anything else. */
GArray *nq_json_rows(const char *list, guint width);
