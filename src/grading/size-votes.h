/* Which size most of a class's outputs have. */
#pragma once

#include "follow/run.h"

typedef struct {
  guint outputs[NQ_MAX_SIZE + 1];
  int commonest; /* of two with as many, the one that got there first */
} NqSizeVotes;

#define NQ_NO_SIZE_VOTES ((NqSizeVotes){.commonest = NQ_USUAL_RUN_SIZE})

/* A size of 0, which is not known, has no vote. Nor has one that is too large for a board. */
static inline void nq_vote_for_size(NqSizeVotes *votes, int size) {
  if (size < 1 || size > NQ_MAX_SIZE)
    return;
  votes->outputs[size]++;
  if (votes->outputs[size] > votes->outputs[votes->commonest])
    votes->commonest = size;
}
