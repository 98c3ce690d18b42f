/* Pins and blocks can leave no solution, or very few, in a way that a counting method would take an
 * age to find out. The search that completes boards is given a short while to settle those. */
#pragma once

#include "solver/count.h"

gboolean nq_is_soon_refuted(const NqBoard *board, NqWatch *watch);

/* FALSE where the method has to do the work after all. */
gboolean nq_count_by_shortcut(const NqCount *count, guint64 *total, NqWatch *watch);
