#include "text/time-left.h"

#include "board/notation.h"

#include <glib/gi18n.h>
#include <math.h>

static const double SECONDS_TO_LEARN_PACE = 1;
static const double MINUTE = 60;
static const double HOUR = 3600;
static const double DAY = 86400;
static const double YEAR = 365 * 86400.0;

/* Seconds and minutes are used for as long as they fit in two figures. */
static const double THREE_FIGURES = 100;
static const double LARGEST_AMOUNT = 1e18; /* fits in 64 bits */
static const double ONE_PERCENT = 0.01;

static guint64 to_two_figures(double amount) {
  const double step = pow(10, MAX(floor(log10(MAX(amount, 1))) - 1, 0));
  return (guint64)CLAMP(round(amount / step) * step, 1, LARGEST_AMOUNT);
}

char *nq_describe_duration(double seconds) {
  const char *format = NULL;
  guint64 amount = 0;
  if (seconds < THREE_FIGURES) {
    amount = to_two_figures(seconds);
    format = ngettext("%s second", "%s seconds", nq_plural(amount));
  } else if (seconds < THREE_FIGURES * MINUTE) {
    amount = to_two_figures(seconds / MINUTE);
    format = ngettext("%s minute", "%s minutes", nq_plural(amount));
  } else if (seconds < 2 * DAY) {
    amount = to_two_figures(seconds / HOUR);
    format = ngettext("%s hour", "%s hours", nq_plural(amount));
  } else if (seconds < YEAR) {
    amount = to_two_figures(seconds / DAY);
    format = ngettext("%s day", "%s days", nq_plural(amount));
  } else {
    amount = to_two_figures(seconds / YEAR);
    format = ngettext("%s year", "%s years", nq_plural(amount));
  }
  return g_strdup_printf(format, nq_count_label(amount).text);
}

/* Decimals show that very long work does move. Rounding down keeps 100% for the end. */
static char *describe_share(double fraction) {
  const double percent = 100 * fraction;
  if (fraction > 0 && fraction < ONE_PERCENT)
    return g_strdup_printf("%.3f%%", percent);
  return g_strdup_printf("%.0f%%", floor(percent));
}

char *nq_describe_progress(NqPace *pace, double fraction, gint64 now) {
  /* A resumed count leaps to where it was; the clock starts after that. */
  if (!pace->since && fraction > 0)
    *pace = (NqPace){.since = now, .from = fraction};
  g_autofree char *share = describe_share(fraction);
  const double elapsed = (double)(now - pace->since) / G_USEC_PER_SEC;
  if (!pace->since || elapsed < SECONDS_TO_LEARN_PACE || fraction <= pace->from)
    return g_steal_pointer(&share);
  g_autofree char *left = nq_describe_duration(elapsed * (1 - fraction) / (fraction - pace->from));
  /* Translators: a share and a length of time, as in "42%, about 3 minutes left". */
  return g_strdup_printf(_("%s, about %s left"), share, left);
}
