#include "lessons/timeline.h"

enum { KEYFRAME_SPACING = 8192 };

typedef struct {
  NqLessonState *state;
  int least_depth; /* from here up to the next keyframe */
} Keyframe;

static Keyframe *keyframe_at(const NqTimeline *timeline, guint index) {
  return &g_array_index(timeline->keyframes, Keyframe, index);
}

static void clear_keyframe(gpointer keyframe) {
  nq_lesson_state_free(((Keyframe *)keyframe)->state);
}

/* Goes on to the next keyframe's step. FALSE at the end. */
static gboolean add_keyframe(NqTimeline *timeline, NqLessonState *state) {
  Keyframe keyframe = {.state = nq_lesson_state_copy(state), .least_depth = state->depth};
  gboolean more = TRUE;
  for (int i = 0; more && i < KEYFRAME_SPACING; i++) {
    if (state->event == NQ_EVENT_SOLUTION)
      g_array_append_val(timeline->solution_steps, state->step);
    keyframe.least_depth = MIN(keyframe.least_depth, state->depth);
    more = nq_lesson_advance(state);
  }
  g_array_append_val(timeline->keyframes, keyframe);
  return more;
}

NqTimeline *nq_timeline_new(const NqLessonState *any_step, NqWatch *watch) {
  g_autoptr(NqTimeline) timeline = g_new(NqTimeline, 1);
  timeline->keyframes = g_array_new(FALSE, FALSE, sizeof(Keyframe));
  g_array_set_clear_func(timeline->keyframes, clear_keyframe);
  timeline->solution_steps = g_array_new(FALSE, FALSE, sizeof(guint32));
  g_autoptr(NqLessonState) state = nq_lesson_rewind(any_step);
  while (add_keyframe(timeline, state))
    if (nq_watch_stopped(watch))
      return NULL;
  timeline->last_step = state->step;
  return g_steal_pointer(&timeline);
}

void nq_timeline_free(NqTimeline *timeline) {
  g_array_unref(timeline->keyframes);
  g_array_unref(timeline->solution_steps);
  g_free(timeline);
}

NqLessonState *nq_timeline_seek(const NqTimeline *timeline, guint64 step) {
  const guint32 goal = (guint32)MIN(step, timeline->last_step);
  NqLessonState *state =
      nq_lesson_state_copy(keyframe_at(timeline, goal / KEYFRAME_SPACING)->state);
  while (state->step < goal)
    nq_lesson_advance(state);
  return state;
}

NqLessonState *nq_timeline_find(const NqTimeline *timeline, NqStepTest *test, gconstpointer data) {
  guint index = 0;
  while (index + 1 < timeline->keyframes->len &&
         !test(keyframe_at(timeline, index + 1)->state, data))
    index++;
  NqLessonState *state = nq_lesson_state_copy(keyframe_at(timeline, index)->state);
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
  const guint first = from->step / KEYFRAME_SPACING;
  for (guint index = first; index < timeline->keyframes->len; index++) {
    const Keyframe *keyframe = keyframe_at(timeline, index);
    if (keyframe->least_depth >= from->depth)
      continue;
    g_autoptr(NqLessonState) later = nq_lesson_state_copy(index == first ? from : keyframe->state);
    for (guint32 step = later->step; step / KEYFRAME_SPACING == index; step++) {
      if (later->depth < from->depth)
        return step;
      nq_lesson_advance(later);
    }
  }
  return timeline->last_step;
}
