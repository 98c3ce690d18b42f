#include "solver/list/milestones.h"

enum { MILESTONE_SPACING = 4096, MAX_MILESTONES = 1 << 18 };

typedef struct {
  const NqMilestoneWalk *walk;
  NqNumbered at;
  gboolean arrived;
} Walker;

void nq_milestones_init(NqMilestones *milestones) {
  g_mutex_init(&milestones->lock);
  milestones->kept = g_array_new(FALSE, FALSE, sizeof(NqNumbered));
}

void nq_milestones_clear(NqMilestones *milestones) {
  g_mutex_clear(&milestones->lock);
  g_array_unref(milestones->kept);
}

/* Another walk may have kept this one already. */
static void keep_if_next(NqMilestones *milestones, const NqNumbered *milestone) {
  g_mutex_lock(&milestones->lock);
  const guint kept = milestones->kept->len;
  if (milestone->number / MILESTONE_SPACING == kept + 1 && kept < MAX_MILESTONES)
    g_array_append_vals(milestones->kept, milestone, 1);
  g_mutex_unlock(&milestones->lock);
}

static gboolean is_past_goal(const NqMilestoneWalk *walk, const NqNumbered *place) {
  if (walk->goal_solution)
    return nq_solution_compare(&place->solution, walk->goal_solution) > 0;
  return place->number > walk->goal_number;
}

static gboolean has_reached_goal(const NqMilestoneWalk *walk, const NqNumbered *place) {
  if (walk->goal_solution)
    return nq_solution_compare(&place->solution, walk->goal_solution) >= 0;
  return place->number == walk->goal_number;
}

static NqNumbered nearest_milestone(const NqMilestoneWalk *walk) {
  NqNumbered nearest = {0};
  NqMilestones *milestones = walk->milestones;
  if (!milestones)
    return nearest;
  g_mutex_lock(&milestones->lock);
  for (guint i = 0; i < milestones->kept->len; i++) {
    const NqNumbered *milestone = &g_array_index(milestones->kept, NqNumbered, i);
    if (is_past_goal(walk, milestone))
      break;
    nearest = *milestone;
  }
  g_mutex_unlock(&milestones->lock);
  return nearest;
}

static gboolean take_step(const NqSolution *solution, gpointer data) {
  Walker *walker = data;
  const NqMilestoneWalk *walk = walker->walk;
  walker->at.number++;
  walker->at.solution = *solution;
  if (walk->milestones && walker->at.number % MILESTONE_SPACING == 0) {
    keep_if_next(walk->milestones, &walker->at);
    nq_watch_report(walk->watch, (double)walker->at.number / walk->expected_length);
  }
  walker->arrived = has_reached_goal(walk, &walker->at);
  return !walker->arrived;
}

NqAnswer nq_walk_to_goal(const NqMilestoneWalk *walk, NqNumbered *reached) {
  Walker walker = {.walk = walk};
  NqSearch search = {
      .kernel = walk->kernel, .visit = take_step, .data = &walker, .watch = walk->watch};
  const NqNumbered start = nearest_milestone(walk);
  if (start.number > 0) {
    search.from = &start.solution;
    walker.at.number = start.number - 1; /* the first step is onto the milestone itself */
  }
  if (nq_search(walk->query, &search))
    return NQ_NO;
  if (!walker.arrived)
    return NQ_UNKNOWN;
  *reached = walker.at;
  return NQ_YES;
}
