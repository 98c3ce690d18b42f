/* Which families of the small boards a player has found. */
#pragma once

#include "board/board.h"

enum { NQ_MIN_COLLECTED_SIZE = 4, NQ_MAX_COLLECTED_SIZE = 8 };

/* By size: bit i is the family of distinct solution i + 1. */
typedef struct {
  guint32 found[NQ_MAX_COLLECTED_SIZE + 1];
} NqCollection;

/* The first member of each family, as NqSolution. Takes microseconds at these sizes. */
GArray *nq_collection_families(int size);

/* Returns whether the solution's family is new, and of a size that is collected. */
gboolean nq_collection_add(NqCollection *collection, const NqSolution *solution);
