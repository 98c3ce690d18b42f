#include "lessons/timeline.h"

enum { LANDMARK_SPACING = 8192 };

typedef struct {
  NqLessonState *state;
  int least_depth; /* from here up to the next landmark */
} Landmark;

static Landmark *landmark_at(const NqTimeline *timeline, guint index) {
  return &g_array_index(timeline->landmarks, Landmark, index);
}

static void clear_landmark(gpointer landmark) {
  nq_lesson_state_free(((Landmark *)landmark)->state);
}

/* Goes on to the next landmark's step. FALSE at the end. */
static gboolean add_landmark(NqTimeline *timeline, NqLessonState *state) {
  Landmark landmark = {.state = nq_lesson_state_copy(state), .least_depth = state->depth};
  gboolean more = TRUE;
  for (int i = 0; more && i < LANDMARK_SPACING; i++) {
    if (state->event == NQ_EVENT_SOLUTION)
      g_array_append_val(timeline->solution_steps, state->step);
    landmark.least_depth = MIN(landmark.least_depth, state->depth);
    more = nq_lesson_advance(state);
  }
  g_array_append_val(timeline->landmarks, landmark);
  return more;
}

NqTimeline *nq_timeline_new(const NqLessonState *any_step, NqWatch *watch) {
  g_autoptr(NqTimeline) timeline = g_new(NqTimeline, 1);
  timeline->landmarks = g_array_new(FALSE, FALSE, sizeof(Landmark));
  g_array_set_clear_func(timeline->landmarks, clear_landmark);
  timeline->solution_steps = g_array_new(FALSE, FALSE, sizeof(guint32));
  g_autoptr(NqLessonState) state = nq_lesson_rewind(any_step);
  while (add_landmark(timeline, state))
    if (nq_watch_stopped(watch))
      return NULL;
  timeline->last_step = state->step;
  return g_steal_pointer(&timeline);
}

void nq_timeline_free(NqTimeline *timeline) {
  g_array_unref(timeline->landmarks);
  g_array_unref(timeline->solution_steps);
  g_free(timeline);
}

NqLessonState *nq_timeline_seek(const NqTimeline *timeline, guint64 step) {
  const guint32 goal = (guint32)MIN(step, timeline->last_step);
  NqLessonState *state =
      nq_lesson_state_copy(landmark_at(timeline, goal / LANDMARK_SPACING)->state);
  while (state->step < goal)
    nq_lesson_advance(state);
  return state;
}

NqLessonState *nq_timeline_find(const NqTimeline *timeline, NqStepTest *test, gconstpointer data) {
  guint index = 0;
  while (index + 1 < timeline->landmarks->len &&
         !test(landmark_at(timeline, index + 1)->state, data))
    index++;
  NqLessonState *state = nq_lesson_state_copy(landmark_at(timeline, index)->state);
  while (!test(state, data) && nq_lesson_advance(state))
    continue;
  return state;
}

guint32 nq_timeline_next_solution(const NqTimeline *timeline, const NqLessonState *from) {
  if (from->solutions == timeline->solution_steps->len)
    return timeline->last_step;
  return g_array_index(timeline->solution_steps, guint32, from->solutions);
}

guint32 nq_timeline_previous_solution(const NqTimeline *timeline, const NqLessonState *from) {
  const guint earlier = from->event == NQ_EVENT_SOLUTION ? from->solutions - 1 : from->solutions;
  return earlier > 0 ? g_array_index(timeline->solution_steps, guint32, earlier - 1) : 0;
}

guint32 nq_timeline_next_backtrack(const NqTimeline *timeline, const NqLessonState *from) {
  return nq_lesson_next_event(from, NQ_EVENT_BACKTRACK);
}

/* A call may last a million steps, so the stretches that stay inside it are passed over. */
guint32 nq_timeline_after_call(const NqTimeline *timeline, const NqLessonState *from) {
  const guint first = from->step / LANDMARK_SPACING;
  for (guint index = first; index < timeline->landmarks->len; index++) {
    const Landmark *landmark = landmark_at(timeline, index);
    if (landmark->least_depth >= from->depth)
      continue;
    g_autoptr(NqLessonState) later = nq_lesson_state_copy(index == first ? from : landmark->state);
    for (guint32 step = later->step; step / LANDMARK_SPACING == index; step++) {
      if (later->depth < from->depth)
        return step;
      nq_lesson_advance(later);
    }
  }
  return timeline->last_step;
}
