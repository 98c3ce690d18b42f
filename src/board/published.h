/* Totals from the OEIS (A000170 and A002562). They are only ever shown labelled as published. They
 * steer estimates and the reader's guesses, but no count relies on them. */
#pragma once

#include <glib.h>

typedef enum { NQ_TOTAL_UNKNOWN, NQ_TOTAL_COUNTED, NQ_TOTAL_PUBLISHED } NqTotalSource;

enum { NQ_LARGEST_PUBLISHED_SIZE = 27 };

/* FALSE above that size, where nobody has counted. */
gboolean nq_published_total(int size, gboolean distinct, guint64 *total);
