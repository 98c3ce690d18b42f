/* Can this small board be completed? Far quicker than the textbook order at finding out. A plain
 * search settles most boards at once, and the rest go to completion.h. */
#pragma once

#include "solver/completion.h"

/* On NQ_YES, writes one completion to `solution` unless that is NULL. */
NqAnswer nq_small_completion_find(const NqBoard *board, NqSolution *solution, NqWatch *watch);

/* `kernel` and `threads` as in NqCompletion. */
NqAnswer nq_small_completion_find_on(const NqBoard *board, const NqKernel *kernel, int threads,
                                     NqSolution *solution, NqWatch *watch);

/* The plain search alone. It gives NQ_UNKNOWN after trying so many positions. */
NqAnswer nq_small_completion_find_within(const NqBoard *board, guint64 effort, NqSolution *solution,
                                         NqWatch *watch);
