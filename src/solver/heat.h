/* How the solutions are spread over the squares, worked out on all cores. */
#pragma once

#include "search.h"

/* All return FALSE when the watch stops them. `kernel` and `threads` are as in NqCount. */
gboolean nq_heat(const NqQuery *query, NqHeat *heat, NqWatch *watch);
gboolean nq_heat_on(const NqQuery *query, const NqKernel *kernel, int threads, NqHeat *heat,
                    NqWatch *watch);

/* Only the top row of the empty board's heat, which needs no listing and so is several times
 * quicker. The size must be at least 5. */
gboolean nq_heat_top_row(int size, const NqKernel *kernel, int threads, guint64 uses[NQ_MAX_SIZE],
                         NqWatch *watch);
