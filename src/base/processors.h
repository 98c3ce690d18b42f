/* How many threads this program can really run at once. */
#pragma once

#include <glib.h>

/* The processors that it may use, or fewer where it has a quota. */
int nq_processors(void);
