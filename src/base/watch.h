/* How long work is told to stop, and tells how far it is. Any thread may use a watch, and every
 * function here accepts NULL for work that nobody watches. */
#pragma once

#include <glib.h>
#include <stdatomic.h>

typedef struct NqWatch NqWatch;
struct NqWatch {
  atomic_bool stopped;
  atomic_int progress; /* in millionths */
  gint64 deadline;     /* monotonic time; 0 for none */
  NqWatch *parent;
  double from, to; /* this step's share of the parent's progress */
};

/* A watch for one step of the parent's work, which covers `from` to `to` of its progress. */
NqWatch nq_watch_step(NqWatch *parent, double from, double to);

/* A watch that stops with its parent, or after so many seconds. It passes no progress on. */
NqWatch nq_watch_for(NqWatch *parent, double seconds);

/* Safe in a signal handler. */
void nq_watch_stop(NqWatch *watch);
gboolean nq_watch_stopped(NqWatch *watch);

void nq_watch_report(NqWatch *watch, double fraction);
double nq_watch_progress(NqWatch *watch);
