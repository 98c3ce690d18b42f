#include "base/watch.h"

static const double PROGRESS_UNITS = 1e6;

NqWatch nq_watch_step(NqWatch *parent, double from, double to) {
  return (NqWatch){.parent = parent, .from = from, .to = to};
}

NqWatch nq_watch_for(NqWatch *parent, double seconds) {
  return (NqWatch){.parent = parent,
                   .deadline = g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC)};
}

void nq_watch_stop(NqWatch *watch) {
  if (watch)
    atomic_store(&watch->stopped, TRUE);
}

static gboolean is_overdue(const NqWatch *watch) {
  return watch->deadline != 0 && g_get_monotonic_time() > watch->deadline;
}

gboolean nq_watch_stopped(NqWatch *watch) {
  for (; watch; watch = watch->parent)
    if (atomic_load(&watch->stopped) || is_overdue(watch))
      return TRUE;
  return FALSE;
}

void nq_watch_report(NqWatch *watch, double fraction) {
  for (; watch; watch = watch->parent) {
    atomic_store_explicit(&watch->progress, (int)(CLAMP(fraction, 0, 1) * PROGRESS_UNITS),
                          memory_order_relaxed);
    const double share_of_parent = watch->to - watch->from;
    if (share_of_parent <= 0)
      break;
    fraction = watch->from + fraction * share_of_parent;
  }
}

double nq_watch_progress(NqWatch *watch) {
  return watch ? atomic_load(&watch->progress) / PROGRESS_UNITS : 0;
}
