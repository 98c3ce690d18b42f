/* Estimates how long work still takes, from its pace in this run alone. */
#pragma once

#include <glib.h>

/* Starts as all zeros. */
typedef struct {
  gint64 since;
  double from;
} NqPace;

/* "42%, about 3 minutes left", or only the share until the pace is known. */
char *nq_describe_progress(NqPace *pace, double fraction, gint64 now);

/* "3 minutes", or "40,000 years". */
char *nq_describe_duration(double seconds);
