/* Counts the empty board by joining its quadrants, an idea of Evgeny Kluev's. The units depend on
 * the size alone, and checkpoints rely on them: see method.h. */
#pragma once

#include "solver/count/kernel-private.h"
#include "solver/count/placements.h"

/* One more would need a table of over 3 GB. */
enum { NQ_QUADRANTS_MIN_SIZE = 4, NQ_QUADRANTS_MAX_SIZE = 2 * NQ_MAX_SIDE + 1 };

typedef struct NqQuadrantsJoin NqQuadrantsJoin;

/* Builds the table. NULL if the watch stops that. */
NqQuadrantsJoin *nq_quadrants_join_new(int size, const NqKernel *kernel, int threads,
                                       NqWatch *watch);
void nq_quadrants_join_free(NqQuadrantsJoin *quadrants);

guint64 nq_quadrants_join_end(const NqQuadrantsJoin *quadrants);

/* The unit's place when all are ordered by their work, the most first. */
guint nq_quadrants_join_rank(const NqQuadrantsJoin *quadrants, guint64 unit);

/* The units add up to the number of solutions. Threads may call this at once, each as its own
 * `worker`. */
guint64 nq_quadrants_join_count(NqQuadrantsJoin *quadrants, int worker, guint64 unit);
