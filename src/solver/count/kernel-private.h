/* The inner loops of counting, listing and completing, one set for each instruction set.
 * data/manual/counting.md explains the methods. */
#pragma once

#include "solver/completion/lane-table.h"
#include "solver/count/plan.h"
#include "solver/count/words.h"
#include "solver/kernel.h"

enum {
  NQ_BATCH = 256,      /* the states that take a step together */
  NQ_STACK_SLACK = 32, /* whole registers are read and written past a stack's end */
  /* A stack that is just short of a batch can receive a whole one. */
  NQ_STACK_ROOM = 2 * NQ_BATCH + NQ_STACK_SLACK,
};

/* The unfinished placements that wait at one row. */
typedef struct {
  guint32 columns[NQ_STACK_ROOM], rightward[NQ_STACK_ROOM], leftward[NQ_STACK_ROOM];
  guint32 choices[NQ_STACK_ROOM], path[NQ_STACK_ROOM];
  guint length;
} NqStack;

/* Scratch memory for one thread. It needs no initialising. */
typedef struct {
  NqStack stacks[NQ_MAX_SIZE + 1];
} NqFrontier;

typedef guint64 NqCountPlan(const NqPlan *plan, NqFrontier *frontier);

/* Appends the path of every solution, in no order. At most NQ_LISTED_ROWS rows may be open. */
typedef void NqListPlan(const NqPlan *plan, NqFrontier *frontier, GArray *paths);

/* Appends to `half` the union, less its spare bits, of every two compatible words from opposite
 * buckets. It is quicker with the longer buckets first. */
typedef void NqPairQuadrants(const NqQuadrant *first, const NqQuadrant *second, NqWordList *half);

/* The same for an empty `half`, and notes where each came from: the north word's index, shifted,
 * and the south's. */
enum { NQ_NORTH_SOURCE_SHIFT = 32 };
typedef void NqPairWithSources(const NqQuadrant *north, const NqQuadrant *south, NqWordList *half,
                               NqWordList *sources);

/* Fills `kept` with the words whose bits under `mask` are `wanted`. */
typedef void NqSelectWords(const NqWordList *words, guint64 mask, guint64 wanted, NqWordList *kept);

/* The weighted number of compatible pairs of an east and a west word. Uses up the east words. */
typedef NqTotals NqJoinHalves(NqJoin *join);

/* Fills `counts` with how many east words each of the first list of west words fits, and uses those
 * up. */
typedef void NqTallyHalves(NqJoin *join, NqWordList *counts);

struct NqKernel {
  NqCountPlan *count;
  NqListPlan *list;
  NqPairQuadrants *pair;
  NqPairWithSources *pair_with_sources;
  NqSelectWords *select;
  NqJoinHalves *join;
  NqTallyHalves *tally;
  NqSearchLanes *search_lanes;
};

#define NQ_DECLARE_KERNEL(set)                                                                     \
  NqCountPlan nq_##set##_count;                                                                    \
  NqListPlan nq_##set##_list;                                                                      \
  NqPairQuadrants nq_##set##_pair;                                                                 \
  NqPairWithSources nq_##set##_pair_with_sources;                                                  \
  NqTallyHalves nq_##set##_tally;                                                                  \
  NqSelectWords nq_##set##_select;                                                                 \
  NqSearchLanes nq_##set##_search_lanes;                                                           \
  NqJoinHalves nq_##set##_join

NQ_DECLARE_KERNEL(scalar);
NQ_DECLARE_KERNEL(avx2);
NQ_DECLARE_KERNEL(avx512);
NQ_DECLARE_KERNEL(neon);

/* Callers of the solver pass NULL for the best: the widest that this processor can run. */
const NqKernel *nq_kernel_or_best(const NqKernel *kernel);

/* Joins two halves with the weight 1, taking as the east whichever is quicker so, and uses up both.
 * `join` gives the diagonals and the scratch. */
NqTotals nq_join_either_way(const NqKernel *kernel, NqJoin *join, const NqWordList *one,
                            const NqWordList *other);
