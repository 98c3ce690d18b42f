/* The clock of a search that runs: at each frame it says how many steps are due. */
#pragma once

#include <glib.h>

typedef struct {
  /* Makes so many steps. It may stop the playback. */
  void (*play)(gpointer owner, long steps);
  gpointer owner;
  double steps_per_second;
  guint timer;
  gint64 stepped_at;
} NqPlayback;

void nq_playback_start(NqPlayback *playback);
void nq_playback_stop(NqPlayback *playback);
void nq_playback_set_speed(NqPlayback *playback, double steps_per_second);

static inline gboolean nq_playback_is_running(const NqPlayback *playback) {
  return playback->timer != 0;
}
