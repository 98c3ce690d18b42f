/* Counts the empty board, and at little more cost those of its solutions whose top queen stands in
 * the first few columns. That tells where a column begins in the list of all solutions. */
#pragma once

#include "base/watch.h"
#include "solver/kernel.h"

typedef struct {
  int size;
  int columns; /* from 1 to half the size */
  const NqKernel *kernel;
  int threads;
} NqOuterColumns;

gboolean nq_outer_columns_can_count(int size);

/* FALSE when stopped. */
gboolean nq_outer_columns_count(const NqOuterColumns *outer, guint64 *in_them, guint64 *total,
                                NqWatch *watch);
