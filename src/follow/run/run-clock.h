/* The clock of a sandbox's time limit. */
#pragma once

#include "base/system.h"

/* Leaves out the time that a program waits for a processor, so that a busy neighbour cannot make it
 * run out of time. */
typedef struct {
  gint64 started_at, last_tick, asleep, earlier_processor_time;
} NqRunClock;

NqRunClock nq_run_clock_start(int pid);

/* Call it often, with the usage of the moment. Returns the seconds that count. */
double nq_run_clock_tick(NqRunClock *clock, const NqUsage *usage);
