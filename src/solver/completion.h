/* Completes a board with pinned queens and blocked squares, up to size 1,000, or proves that it
 * cannot be done. data/manual/completing.md explains how. The result depends on the board and the
 * seed alone: not on the machine, the kernel or the threads. */
#pragma once

#include "base/watch.h"
#include "board/position.h"
#include "solver/kernel.h"

enum { NQ_MAX_COMPLETED_SIZE = NQ_MAX_GRID_SIZE };

/* NQ_UNKNOWN means that the work was stopped. */
typedef enum { NQ_UNKNOWN, NQ_NO, NQ_YES } NqAnswer;

typedef struct {
  const NqPosition *position;
  guint64 seed;
  const NqKernel *kernel; /* NULL for the best */
  int threads;            /* 0 for all */
  /* Optional: which solutions count, given the column of each row. Threads call it at once. */
  gboolean (*accepts)(const gint32 *columns, gconstpointer data);
  gconstpointer data;
} NqCompletion;

/* On NQ_YES, writes the column of each row. */
NqAnswer nq_completion_find(const NqCompletion *completion, gint32 *columns, NqWatch *watch);

/* Meets the solutions one by one, which pays only where they are few. FALSE when stopped. */
gboolean nq_completion_count(const NqCompletion *completion, guint64 *total, NqWatch *watch);
