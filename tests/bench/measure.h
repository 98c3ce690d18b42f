/* Times shell commands. */
#pragma once

#include "shell.h"

typedef struct {
  double wall, cpu, megabytes;
} Cost;

/* PART in the environment may name one of the `parts`, to run that alone. */
static inline gboolean is_wanted(const char *part, const char *const *parts) {
  const char *wanted = g_getenv("PART");
  if (wanted && !g_strv_contains(parts, wanted))
    g_error("This benchmark has no part “%s”", wanted);
  return !wanted || g_str_equal(wanted, part);
}

/* What the command printed is in `*output`, unless that is NULL, until the next command. */
static inline Cost measure(const char *command, const char **output) {
  const gint64 start = g_get_monotonic_time();
  const Result *result =
      shell("/usr/bin/time -f '\n%%M' bash -c 'TIMEFORMAT=\"%%3U %%3S\"; time %s'", command);
  Cost cost = {(double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC};
  if (result->status != 0)
    g_error("`%s` failed: %s", command, result->err);
  g_auto(GStrv) words = g_strsplit_set(g_strchomp(result->err), " \n", -1);
  const guint count = g_strv_length(words);
  cost.cpu = g_ascii_strtod(words[count - 4], NULL) + g_ascii_strtod(words[count - 3], NULL);
  cost.megabytes = g_ascii_strtod(words[count - 1], NULL) / 1000;
  if (output)
    *output = result->out;
  return cost;
}
