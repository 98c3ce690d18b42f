/* Tells the encoding of a text that is not valid UTF-8. encoding-enca.c does it, or
 * encoding-plain.c in a build that leaves Enca out. */
#pragma once

#include <glib.h>

/* As iconv names it: UTF-8, one of the two UTF-16, or GB18030. */
const char *nq_encoding_of(const guint8 *data, gsize size);

/* Whether that is no more than a guess, on which no verdict may rest. Of any text. */
gboolean nq_is_encoding_in_doubt(const guint8 *data, gsize size);
