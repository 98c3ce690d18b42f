/* The totals and the heat map of a list: worked out unasked where that is quick, and on request
 * otherwise. */
#pragma once

#include "check/audit.h"
#include "models/background-task.h"
#include "solver/search.h"

typedef struct {
  NqTotalSource source;
  guint64 count;
} NqTotal;

typedef struct {
  NqTotal all, distinct;
} NqTotalPair;

typedef struct {
  /* `error` is NULL unless a count failed. */
  void (*changed)(gpointer owner, const GError *error);
  gpointer owner;
} NqTotalsListener;

typedef struct {
  NqQuery query;
  NqTotalPair known;
  gboolean has_heat;
  NqHeat heat;
  NqJob *unasked_job;
  NqBackgroundTask *count_task, *heat_task;
  NqTotalsListener listener;
} NqTotals;

void nq_totals_init(NqTotals *totals, NqTotalsListener listener);
void nq_totals_clear(NqTotals *totals);
void nq_totals_open(NqTotals *totals, const NqQuery *query);

/* Ends all work. */
void nq_totals_close(NqTotals *totals);

NqTotal nq_totals_of_list(const NqTotals *totals);
gboolean nq_totals_is_counting(const NqTotals *totals);

/* The count keeps a checkpoint, and so goes on where it was stopped. */
void nq_totals_count(NqTotals *totals);
gboolean nq_totals_can_resume(const NqTotals *totals);

/* Unless the heat is known. */
void nq_totals_find_heat(NqTotals *totals);
