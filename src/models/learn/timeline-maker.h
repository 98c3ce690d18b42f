/* Makes the timeline of a run: at once if that is quick, and else off the main thread. */
#pragma once

#include "follow/following.h"
#include "lessons/timeline.h"
#include "models/job.h"

typedef struct {
  /* Only for a timeline that was not made at once. */
  void (*ready)(gpointer owner);
  gpointer owner;
  NqTimeline *timeline; /* NULL until it is made */
  NqJob *job;
} NqTimelineMaker;

/* In place of the last. `following` is what has the state's lesson; or NULL. */
void nq_timeline_maker_start(NqTimelineMaker *maker, const NqLessonState *state,
                             NqFollowing *following);
void nq_timeline_maker_clear(NqTimelineMaker *maker);
