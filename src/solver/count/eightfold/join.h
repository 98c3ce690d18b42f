/* Counts the empty board by joining its quadrants, and meets just one of each solution's eight
 * images. The units depend on the size alone, and checkpoints rely on them: see method.h. */
#pragma once

#include "base/watch.h"
#include "solver/count/kernel-private.h"

typedef struct NqEightfoldJoin NqEightfoldJoin;

/* Builds the table, and returns NULL if the watch stops that. With a `corner_width` other than 0,
 * the totals also have the queens near corners: see placements.h. */
NqEightfoldJoin *nq_eightfold_join_new(int size, int corner_width, const NqKernel *kernel,
                                       int threads, NqWatch *watch);
void nq_eightfold_join_free(NqEightfoldJoin *join);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqEightfoldJoin, nq_eightfold_join_free)

guint64 nq_eightfold_join_end(const NqEightfoldJoin *join);

/* The units add up to the totals of all solutions. Threads may call this at once, each as its own
 * `worker`. */
NqTotals nq_eightfold_join_count(NqEightfoldJoin *join, int worker, guint64 unit);
