/* How the solutions are spread over the squares, worked out on all cores. */
#pragma once

#include "solver/search.h"

/* Both return FALSE when the watch stops them. `kernel` and `threads` are as in NqCount. */
gboolean nq_heat(const NqQuery *query, NqHeat *heat, NqWatch *watch);
gboolean nq_heat_on(const NqQuery *query, const NqKernel *kernel, int threads, NqHeat *heat,
                    NqWatch *watch);
