/* Counts any board by the join of quadrants-join.c, without its symmetry but with each quadrant
 * thinned by the pins and blocks. It can also tell how the solutions are spread over the west. The
 * units depend on the board alone, and checkpoints rely on them: see method.h. */
#pragma once

#include "solver/count/kernel-private.h"
#include "solver/count/quadrant-layout.h"
#include "solver/search.h"

enum { NQ_HALVES_MIN_SIZE = 4 };

/* Whether the join is likely to beat backtracking. The answer is the same on every machine. */
gboolean nq_halves_count_pays(const NqQuery *query);
gboolean nq_halves_tally_pays(const NqQuery *query);

typedef struct NqHalvesJoin NqHalvesJoin;

/* `flips` needs a board that the top-to-bottom flip leaves alone. A tally then takes one of each
 * two flipped solutions for both; a count is the same either way. */
NqHalvesJoin *nq_halves_join_new(const NqBoard *board, gboolean flips, const NqKernel *kernel,
                                 int threads);
void nq_halves_join_free(NqHalvesJoin *join);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqHalvesJoin, nq_halves_join_free)

guint64 nq_halves_join_end(const NqHalvesJoin *join);

/* Threads may call these at once, each as its own `worker`. The second adds the unit's solutions to
 * `heat`, but their queens only in the west; it ends early if the watch stops it. */
guint64 nq_halves_join_count(NqHalvesJoin *join, int worker, guint64 unit);
void nq_halves_join_tally(NqHalvesJoin *join, int worker, guint64 unit, NqHeat *heat,
                          NqWatch *watch);
