#include "follow/run/run-clock.h"

/* A program can hide the time of its children, so at least one part in so many always counts. */
enum { MOST_SLOWDOWN = 6 };

NqRunClock nq_run_clock_start(int pid) {
  const gint64 now = g_get_monotonic_time();
  return (NqRunClock){.started_at = now,
                      .last_tick = now,
                      .earlier_processor_time = nq_usage_of(pid).processor_time};
}

double nq_run_clock_tick(NqRunClock *clock, const NqUsage *usage) {
  const gint64 now = g_get_monotonic_time();
  if (!usage->is_busy)
    clock->asleep += now - clock->last_tick;
  clock->last_tick = now;
  const gint64 passed = now - clock->started_at;
  const gint64 own = usage->processor_time - clock->earlier_processor_time + clock->asleep;
  return (double)CLAMP(own, passed / MOST_SLOWDOWN, passed) / G_USEC_PER_SEC;
}
