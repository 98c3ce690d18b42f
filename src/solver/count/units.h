/* Runs numbered units of work on several threads, which share them through atomics alone. */
#pragma once

#include "base/watch.h"

typedef struct {
  guint64 next, end;
  /* The first unit from `unit` on that needs doing, or `end`. NULL where all do. */
  guint64 (*seek)(gpointer data, guint64 unit);
  /* `worker` is below `threads`, and names the calling thread. */
  void (*work)(gpointer data, int worker, guint64 unit);
  gpointer data;
  int threads;
  NqWatch *watch;
} NqUnits;

/* Returns TRUE when all are done. A stop lets the units under way finish, so that either way
 * exactly those below `next` are done. */
gboolean nq_units_run(NqUnits *units);

/* The processors, where `threads` is 0. */
int nq_threads(int threads);

/* The member at `index` of a fixed, well-mixed order of 0 to count − 1. Working in that order
 * makes the share that is done a fair measure of the time. */
guint nq_scatter(guint index, guint count);
