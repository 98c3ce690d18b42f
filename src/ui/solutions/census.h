/* The totals and the heat map of a list: worked out unasked where that is quick, and on request
 * otherwise. Has no widgets. */
#pragma once

#include "../job.h"
#include "audit.h"
#include "search.h"

typedef struct {
  NqTotalSource source;
  guint64 count;
} NqTotal;

typedef struct {
  NqQuery query;
  NqTotal totals[2]; /* all, distinct */
  gboolean has_heat;
  NqHeat heat;
  NqJob *quick_job, *count_job, *heat_job;
  /* `error` is NULL unless a count failed. */
  void (*changed)(gpointer owner, const GError *error);
  gpointer owner;
} NqCensus;

void nq_census_open(NqCensus *census, const NqQuery *query);
void nq_census_clear(NqCensus *census);

/* Starts `count_job`, which keeps a checkpoint and so goes on where it was stopped. */
void nq_census_count(NqCensus *census);
gboolean nq_census_can_resume(const NqCensus *census);

/* Starts `heat_job`, unless the heat is known. */
void nq_census_find_heat(NqCensus *census);
