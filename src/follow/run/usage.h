/* What a sandbox has used so far, as /proc shows it, and the clock of its time limit. */
#pragma once

#include <glib.h>

/* Of a process and all below it. */
typedef struct {
  guint64 resident_bytes;
  guint threads;
  gint64 processor_time; /* in microseconds, with that of the children that have ended */
  gboolean is_busy;      /* some thread runs, or waits for a processor */
} NqUsage;

NqUsage nq_usage_of(int pid);

/* Leaves out the time that a program waits for a processor, so that a busy neighbour cannot make it
 * run out of time. */
typedef struct {
  gint64 started_at, last_tick, asleep, earlier_processor_time;
} NqRunClock;

NqRunClock nq_run_clock_start(int pid);

/* Call it often, with the usage of the moment. Returns the seconds that count. */
double nq_run_clock_tick(NqRunClock *clock, const NqUsage *usage);
