#include "models/learn/timeline-maker.h"

static const double AT_ONCE_SECONDS = 0.004;

typedef struct {
  NqFollowing *following; /* keeps its lesson alive; or NULL */
  NqLessonState *first_step;
  NqTimeline *timeline;
} Work;

static gboolean make_work(gpointer data, NqJob *job, GError **error) {
  Work *work = data;
  work->timeline = nq_timeline_new(work->first_step, nq_job_watch(job));
  return TRUE;
}

static void make_done(gpointer owner, gpointer data, const GError *error) {
  NqTimelineMaker *maker = owner;
  maker->timeline = g_steal_pointer(&((Work *)data)->timeline);
  maker->ready(maker->owner);
}

static void work_free(gpointer data) {
  Work *work = data;
  g_clear_pointer(&work->timeline, nq_timeline_free);
  nq_lesson_state_free(work->first_step);
  g_clear_pointer(&work->following, nq_following_unref);
  g_free(work);
}

void nq_timeline_maker_start(NqTimelineMaker *maker, const NqLessonState *state,
                             NqFollowing *following) {
  static const NqJobType type = {.work = make_work, .done = make_done, .free_data = work_free};
  NqWatch brief = nq_watch_for(NULL, AT_ONCE_SECONDS);
  nq_timeline_maker_clear(maker);
  maker->timeline = nq_timeline_new(state, &brief);
  if (maker->timeline)
    return;
  const Work work = {.following = following ? nq_following_ref(following) : NULL,
                     .first_step = nq_lesson_state_copy(state)};
  nq_job_start(&maker->job, &type, g_memdup2(&work, sizeof work), maker);
}

void nq_timeline_maker_clear(NqTimelineMaker *maker) {
  nq_job_cancel(&maker->job);
  g_clear_pointer(&maker->timeline, nq_timeline_free);
}
