/* Rules out a branch of the listing before it is searched. In the textbook's order, a large board
 * spends nearly all its time in branches that hold no solution. */
#pragma once

#include "solver/count/kernel-private.h"
#include "solver/search.h"

/* The columns from the start's own on, in the direction of the search. */
static inline guint32 nq_columns_from(int start, gboolean backward) {
  if (backward)
    return nq_bits_below(start + 1);
  return ~nq_bits_below(start);
}

typedef struct {
  const NqKernel *kernel;
  NqFrontier *frontier;
  guint32 symmetries; /* see nq_pruning_symmetries() */
  gboolean backward;
  NqWatch *watch;
} NqPruning;

/* For distinct solutions, the set of NqSymmetry that map the board onto itself, less the identity.
 * Otherwise none. */
guint32 nq_pruning_symmetries(const NqQuery *query);

/* TRUE only if the list has no solution under `board`, whose top `depth` rows are filled. */
gboolean nq_pruning_rules_out(const NqPruning *pruning, const NqBoard *board, int depth,
                              int open_rows);
