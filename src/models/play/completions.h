/* What can still come of a position, worked out off the main thread in order of urgency. All that
 * is known is about `board`, and never about an earlier one. */
#pragma once

#include "models/job.h"
#include "solver/small-completion.h"

typedef struct {
  NqAnswer completable;
  gboolean counted, has_heat;
  guint64 count;
  guint64 number; /* of a solved board among the solutions; 0 while not known */
  NqHeat heat;
} NqCompletionFacts;

typedef struct {
  NqBoard board;
  gboolean wants_heat;
  NqCompletionFacts known;
  NqJob *job;
  void (*changed)(gpointer owner);
  gpointer owner;
} NqCompletions;

void nq_completions_ask(NqCompletions *completions, const NqBoard *board, gboolean wants_heat);
void nq_completions_clear(NqCompletions *completions);
