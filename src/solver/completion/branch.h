/* The exact search, in pieces of bounded work. A branch is the board with some more queens on it.
 * Working on one either settles it, or leaves smaller branches that together hold the rest. */
#pragma once

#include "solver/completion.h"
#include "solver/completion/remainder.h"

typedef struct NqBranch NqBranch;

/* The whole board. */
NqBranch *nq_branch_new_root(void);
void nq_branch_unref(gpointer branch);

/* Of the whole search, were every line's branches alike. */
double nq_branch_share(const NqBranch *branch);

/* What all the branches of one search have in common. */
typedef struct {
  const NqCompletion *completion;
  const NqRemainder *root;
  const gint32 *pinned; /* the column of each row's pinned queen */
  gboolean wants_all;
} NqProblem;

/* For a search to write its own queens into. */
gint32 *nq_problem_copy_pinned(const NqProblem *problem);

typedef struct {
  guint64 solutions;
  gint32 *columns;     /* of the solution, where only one is wanted */
  GPtrArray *branches; /* that are left */
  guint64 nodes;       /* searched in lanes */
  guint64 squares;     /* handled on a board that is too open for those */
} NqBranchResult;

/* Takes some milliseconds, and cannot be stopped. Any thread may call it. */
NqBranchResult nq_branch_work(NqBranch *branch, const NqProblem *problem);
void nq_branch_result_clear(gpointer result);

/* Counts the solution, if the completion accepts it. FALSE once no more are wanted. */
gboolean nq_branch_result_add_solution(NqBranchResult *result, const NqProblem *problem,
                                       const gint32 *columns);
