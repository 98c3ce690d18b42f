/* A beam search of a sparse board. It adds one queen at a time, and keeps only the boards that
 * beliefs.h expects to have the most solutions. When they all fail it starts again with twice as
 * many. It finds a solution among very few, and can never tell that there is none. */
#pragma once

#include "solver/completion/remainder.h"

typedef struct NqBeamSearch NqBeamSearch;

gboolean nq_beam_search_suits(const NqRemainder *remainder);

/* The remainder must suit it, and outlive it. */
NqBeamSearch *nq_beam_search_new(const NqRemainder *remainder);
void nq_beam_search_free(NqBeamSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqBeamSearch, nq_beam_search_free)

/* The free squares of all the boards that it has weighed. */
guint64 nq_beam_search_work(const NqBeamSearch *search);

/* After the widest beam that its memory allows. */
gboolean nq_beam_search_has_given_up(const NqBeamSearch *search);

/* Adds a queen to each board, which takes a tenth of a second at most. On success, writes the
 * column of each open row; a further step then starts a wider beam. */
gboolean nq_beam_search_step(NqBeamSearch *search, gint32 *columns);
