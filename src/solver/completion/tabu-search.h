/* A tabu search, which soon finds one of many solutions, and can never tell that there is none. Its
 * queens never attack each other: each step fills an empty row or column on the square that throws
 * the fewest others off the board. */
#pragma once

#include "solver/completion/remainder.h"

typedef struct NqTabuSearch NqTabuSearch;

/* The remainder must outlive it, and have an open row. */
NqTabuSearch *nq_tabu_search_new(const NqRemainder *remainder, NqRandom random);
void nq_tabu_search_free(NqTabuSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqTabuSearch, nq_tabu_search_free)

/* Goes on until it has looked at about so many squares. On success, writes the column of each open
 * row; a further call then starts afresh. */
gboolean nq_tabu_search_run(NqTabuSearch *search, guint64 looks, gint32 *columns);
