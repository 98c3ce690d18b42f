/* Counts subtrees of a list of all solutions: its board with the queens of some top rows. Each is
 * counted once and then remembered. Threads may share the counts. */
#pragma once

#include "solver/search.h"

typedef struct {
  NqBoard root;
  const NqKernel *kernel;
  int threads;
  GMutex lock;
  GHashTable *counts; /* NqBoard, as GBytes → guint64 */
} NqSubtrees;

/* Of one run of counts. Work is measured in solutions counted. */
typedef struct {
  NqWatch *watch;
  double done, expected;
} NqSubtreeProgress;

void nq_subtrees_init(NqSubtrees *subtrees, const NqBoard *root, const NqKernel *kernel,
                      int threads);
void nq_subtrees_clear(NqSubtrees *subtrees);

/* FALSE unless the subtree has been counted. */
gboolean nq_subtrees_recall(NqSubtrees *subtrees, const NqBoard *board, guint64 *count);
void nq_subtrees_remember(NqSubtrees *subtrees, const NqBoard *board, guint64 count);

/* The whole empty board, with its symmetries, takes as long as this share of it column by column.
 */
static const double NQ_WHOLE_COUNT_SHARE = 0.1;

/* For a run that is to count about so many solutions. */
NqSubtreeProgress nq_subtrees_progress(double solutions, NqWatch *watch);

/* The watch for counting that board next. */
NqWatch nq_subtrees_step(NqSubtreeProgress *progress, const NqBoard *board);

/* FALSE when stopped. */
gboolean nq_subtrees_count(NqSubtrees *subtrees, const NqBoard *board, NqSubtreeProgress *progress,
                           guint64 *count);

/* The length of a list, at no cost. It steers effort and progress; no result depends on it. */
double nq_rough_total(const NqQuery *query);
