/* What can still come of a position, worked out off the main thread in order of urgency. All that
 * is known is about `board`, and never about an earlier one. Has no widgets. */
#pragma once

#include "../job.h"
#include "complete.h"

typedef struct {
  NqAnswer completable;
  gboolean counted, has_heat;
  guint64 count;
  guint64 number; /* of a solved board among the solutions; 0 while not known */
  NqHeat heat;
} NqProspects;

typedef struct {
  NqBoard board;
  gboolean wants_heat;
  NqProspects known;
  NqJob *job;
  void (*changed)(gpointer owner);
  gpointer owner;
} NqOutlook;

void nq_outlook_ask(NqOutlook *outlook, const NqBoard *board, gboolean wants_heat);
void nq_outlook_clear(NqOutlook *outlook);

/* A sentence about a peaceful board that is not solved. */
char *nq_outlook_describe(const NqOutlook *outlook);
