/* The one way to do long work: in a GTask thread, reporting back through the main loop.
 *
 * A job lives in a slot, a pointer that its owner holds and that is NULL while nothing runs.
 * Starting another job there cancels the first. A cancelled job never calls its owner again, so
 * nothing stale arrives, and an owner need only cancel its slots before it goes. */
#pragma once

#include "base/failure.h"
#include "base/watch.h"

typedef struct NqJob NqJob;

typedef struct {
  /* On the worker. `data` holds the input and takes the result. */
  gboolean (*work)(gpointer data, NqJob *job, GError **error);
  /* On the main thread, with the slot already empty. `error` is NULL on success. */
  void (*done)(gpointer owner, gpointer data, const GError *error);
  /* Optional, and only for task-manager.h, where `done` hears of no failure. */
  void (*failed)(gpointer owner);
  GDestroyNotify free_data;
  /* Optional: takes what the worker emits, in batches and before `done`. */
  void (*batch)(gpointer owner, gpointer data, const GArray *items);
  guint item_size;
} NqJobType;

void nq_job_start(NqJob **slot, const NqJobType *type, gpointer data, gpointer owner);
void nq_job_cancel(NqJob **slot);

/* Stopping the watch ends the work early, and `done` is still called. */
NqWatch *nq_job_watch(NqJob *job);

/* From the worker. It never waits, so each job must bound how much it emits. */
void nq_job_emit(NqJob *job, gconstpointer item);

/* Counts cancelled jobs too, until their threads have cleaned up. */
guint nq_jobs_running(void);

static inline gboolean nq_was_stopped(const GError *error) {
  return g_error_matches(error, NQ_ERROR, NQ_ERROR_STOPPED);
}
