/* Counts solutions on all cores, in a way that can pause, resume and be shared out. */
#pragma once

#include "solver/search.h"

enum { NQ_MAX_PARTS = 100000, NQ_MAX_THREADS = 1024 };

typedef enum {
  NQ_METHOD_AUTO,
  NQ_METHOD_BACKTRACK,
  NQ_METHOD_QUADRANTS,
  NQ_METHOD_SYMMETRIC,
  NQ_METHOD_HALVES
} NqMethod;

/* The units below `next_unit` are done, and add up to `sum`. */
typedef struct {
  guint64 next_unit, sum;
} NqCountState;

typedef struct NqCount NqCount;
struct NqCount {
  NqQuery query;
  NqMethod method;
  const NqKernel *kernel; /* NULL for the best */
  int threads;            /* 0 for all */
  int part, parts;        /* the part from 0; no parts for the whole */
  NqCountState state;     /* where to start, and afterwards where it ended */
  /* Optional. Called every two seconds and at the end, with `state` up to date. */
  void (*save)(const NqCount *count);
  gpointer save_data;
  /* Which of the method's ways to cut a board into units; `state` means something only with it.
   * Leave it 0 unless resuming, and then name the method too. */
  int split_version;
};

const char *nq_method_name(NqMethod method);

/* FALSE unless a method has that name. "auto" is none. */
gboolean nq_method_from_name(const char *name, NqMethod *method);
gboolean nq_method_has_split(NqMethod method, int split_version);

/* Sets the part from "I/M". FALSE unless I is from 1 to M, and M up to NQ_MAX_PARTS. */
gboolean nq_count_parse_part(const char *text, NqCount *count);

/* Fills in the method and the split that will run, and fails if a named method cannot. */
gboolean nq_count_settle_method(NqCount *count, GError **error);

/* Fails with NQ_ERROR_STOPPED when the watch stops it; calling again goes on from there. A total
 * above 64 bits is an error too. */
gboolean nq_count_run(NqCount *count, guint64 *total, NqWatch *watch, GError **error);

/* The `next_unit` of a finished count. The method must be settled. FALSE when stopped. */
gboolean nq_count_units_end(const NqCount *count, guint64 *end, NqWatch *watch);

/* What nq_count_run gives for a count whose state is finished. FALSE when stopped. */
gboolean nq_count_total(const NqCount *count, guint64 *total, NqWatch *watch);

/* With the defaults. FALSE when stopped. */
gboolean nq_count(const NqQuery *query, guint64 *total, NqWatch *watch);
