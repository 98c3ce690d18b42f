/* How long a job takes, before it is begun. The figures steer what is offered and started unasked,
 * and are shown only as rough. No result depends on them. Each takes about a millisecond. */
#pragma once

#include "solver/search-size.h"

typedef enum {
  NQ_WORK_COUNT,
  NQ_WORK_HEAT_MAP,
  NQ_WORK_NUMBERING, /* between a solution and its number */
} NqWorkKind;

/* On all the processors that this program may use. Right within about a factor of five. */
double nq_estimate_seconds(const NqQuery *query, NqWorkKind kind);

/* Nobody would see the end of longer work, so it is not offered. */
static const double NQ_HOPELESS_SECONDS = 365 * 24 * 3600.0;

/* Whether the job is small enough to be started unasked. The answer is the same on any machine. */
gboolean nq_is_quick(const NqQuery *query, NqWorkKind kind);

/* The estimate may be wrong, so unasked work that has no Stop button gives up after this long. */
static const double NQ_UNASKED_SECONDS = 5;
