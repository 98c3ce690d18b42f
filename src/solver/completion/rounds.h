/* Runs the exact search, the tabu search and the beam search by turns, in rounds. What a round
 * holds, and how much each may do, never depends on time. Of several solutions that are found
 * together, the beam's is taken, or else the first piece's. That is why any number of threads gives
 * the same answer. */
#pragma once

#include "solver/completion/branch.h"

/* On NQ_YES, writes the column of each row. A problem that wants all solutions takes no `columns`,
 * and gives NQ_NO once `total` has them all. */
NqAnswer nq_rounds_run(const NqProblem *problem, NqRandom random, gint32 *columns, guint64 *total,
                       NqWatch *watch);
