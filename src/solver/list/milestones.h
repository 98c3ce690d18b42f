/* Finds a place in a list by listing up to it. Evenly spaced solutions are kept on the way, so that
 * the next walk can begin at the nearest. Threads may share the milestones. */
#pragma once

#include "solver/search.h"

typedef struct {
  guint64 number; /* from 1; 0 stands before the list */
  NqSolution solution;
} NqNumbered;

typedef struct {
  GMutex lock;
  GArray *kept; /* NqNumbered */
} NqMilestones;

void nq_milestones_init(NqMilestones *milestones);
void nq_milestones_clear(NqMilestones *milestones);

typedef struct {
  const NqQuery *query;
  const NqKernel *kernel;
  NqMilestones *milestones;        /* of this query's list, or NULL */
  const NqSolution *goal_solution; /* NULL to go by the number */
  guint64 goal_number;
  double expected_length; /* for the progress, which is told at each milestone */
  NqWatch *watch;
} NqMilestoneWalk;

/* On NQ_YES, `reached` is the goal. NQ_NO means that the list ends before it. */
NqAnswer nq_walk_to_goal(const NqMilestoneWalk *walk, NqNumbered *reached);
