/* Reaches any step of a lesson at once, from the nearest of its keyframes: copies of the state,
 * kept at even intervals. */
#pragma once

#include "base/watch.h"
#include "lessons/lesson.h"

typedef struct {
  GArray *keyframes;
  GArray *solution_steps; /* guint32 */
  guint32 last_step;
} NqTimeline;

/* Runs the whole lesson once. NULL if the watch stops it. */
NqTimeline *nq_timeline_new(const NqLessonState *any_step, NqWatch *watch);
void nq_timeline_free(NqTimeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqTimeline, nq_timeline_free)

/* A step past the end gives the last. */
NqLessonState *nq_timeline_seek(const NqTimeline *timeline, guint64 step);

/* The first step that passes the test, or else the last. Every later one must pass it too. */
typedef gboolean NqStepTest(const NqLessonState *state, gconstpointer data);
NqLessonState *nq_timeline_find(const NqTimeline *timeline, NqStepTest *test, gconstpointer data);

/* Each of these returns a step, and the nearer end of the timeline where there is none. */
typedef guint32 NqTimelineSkip(const NqTimeline *timeline, const NqLessonState *from);
NqTimelineSkip nq_timeline_next_solution;
NqTimelineSkip nq_timeline_previous_solution;
NqTimelineSkip nq_timeline_next_backtrack;
NqTimelineSkip nq_timeline_after_call;
