/* The scanner for our own JSON. Nothing in it recurses. */
#pragma once

#include "text/read/walk.h"

/* `object` starts at an opening brace, and `keys` ends in NULL. Sets the value of each key that is
 * there and not null. Returns where the object stops: at its closing brace, if it is whole. */
const char *nq_find_json_fields(NqSpan object, const char *const *keys, NqSpan *values);

/* Accepts exactly a list of lists of `width` numbers. */
gboolean nq_read_json_rows(NqSpan list, guint width, NqValues *numbers);
