/* A tabu search, which soon finds one of many solutions, and can never tell that there is none. Its
 * queens never attack each other: each step fills an empty row or column on the square that throws
 * the fewest others off the board. */
#pragma once

#include "solver/completion/remainder.h"

typedef struct NqLocalSearch NqLocalSearch;

/* The remainder must outlive it, and have an open row. */
NqLocalSearch *nq_local_search_new(const NqRemainder *remainder, NqRandom random);
void nq_local_search_free(NqLocalSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqLocalSearch, nq_local_search_free)

/* Goes on until it has looked at about so many squares. On success, writes the column of each open
 * row; a further call then starts afresh. */
gboolean nq_local_search_run(NqLocalSearch *search, guint64 looks, gint32 *columns);
