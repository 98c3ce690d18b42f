#include "models/learn/playback.h"

#include <math.h>

enum { FRAME_MILLISECONDS = 30 };

/* After a longer hold-up, the steps that were missed are not made up for. */
static const double LONGEST_FRAME_SECONDS = 0.2;

static void schedule_frame(NqPlayback *self);

static gboolean play_frame(gpointer data) {
  NqPlayback *self = data;
  const gint64 now = g_get_monotonic_time();
  const double seconds = (double)(now - self->stepped_at) / G_USEC_PER_SEC;
  const long due = lround(MIN(seconds, LONGEST_FRAME_SECONDS) * self->steps_per_second);
  self->stepped_at = now;
  self->timer = 0;
  schedule_frame(self);
  self->play(self->owner, MAX(due, 1));
  return G_SOURCE_REMOVE;
}

/* Below drawing in priority, so that a slow machine shows fewer steps and stays responsive. */
static void schedule_frame(NqPlayback *self) {
  const guint milliseconds = (guint)MAX(1000 / self->steps_per_second, FRAME_MILLISECONDS);
  nq_playback_stop(self);
  self->timer = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, milliseconds, play_frame, self, NULL);
}

void nq_playback_start(NqPlayback *playback) {
  playback->stepped_at = g_get_monotonic_time();
  schedule_frame(playback);
}

void nq_playback_stop(NqPlayback *playback) {
  g_clear_handle_id(&playback->timer, g_source_remove);
}

void nq_playback_set_speed(NqPlayback *playback, double steps_per_second) {
  if (steps_per_second == playback->steps_per_second)
    return;
  playback->steps_per_second = steps_per_second;
  if (nq_playback_is_running(playback))
    schedule_frame(playback);
}
