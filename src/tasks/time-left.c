#include "time-left.h"

#include <glib/gi18n.h>
#include <math.h>

static const double SECONDS_TO_LEARN_PACE = 1;
static const double MINUTE = 60;
static const double HOUR = 3600;
static const double DAY = 86400;

char *nq_describe_progress(NqPace *pace, double fraction, gint64 now) {
  /* A resumed count leaps to where it was; the clock starts after that. */
  if (!pace->since && fraction > 0)
    *pace = (NqPace){now, fraction};
  g_autofree char *share =
      g_strdup_printf(fraction < 0.01 && fraction > 0 ? "%.3f%%" : "%.0f%%",
                      fraction < 0.01 ? 100 * fraction : floor(100 * fraction));
  const double elapsed = (double)(now - pace->since) / G_USEC_PER_SEC;
  if (!pace->since || elapsed < SECONDS_TO_LEARN_PACE || fraction <= pace->from)
    return g_steal_pointer(&share);
  const double left = elapsed * (1 - fraction) / (fraction - pace->from);
  const double unit = left < 100 ? 1 : left < 100 * MINUTE ? MINUTE : left < 2 * DAY ? HOUR : DAY;
  const gulong amount = (gulong)MAX(1, round(left / unit));
  return g_strdup_printf(
      unit == 1        ? ngettext("%s, about %lu second left", "%s, about %lu seconds left", amount)
      : unit == MINUTE ? ngettext("%s, about %lu minute left", "%s, about %lu minutes left", amount)
      : unit == HOUR   ? ngettext("%s, about %lu hour left", "%s, about %lu hours left", amount)
                       : ngettext("%s, about %lu day left", "%s, about %lu days left", amount),
      share, amount);
}
