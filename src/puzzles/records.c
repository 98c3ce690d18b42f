#include "puzzles/records.h"

#include <glib/gi18n.h>

static int place_of(const NqRecords *records, NqPuzzleCode code) {
  int place = 0;
  while (place < NQ_CLOCKS_KEPT && !nq_puzzle_code_equal(records->clocks[place].code, code))
    place++;
  return place;
}

const NqClock *nq_records_find_clock(const NqRecords *records, NqPuzzleCode code) {
  const int place = place_of(records, code);
  return place < NQ_CLOCKS_KEPT ? &records->clocks[place] : NULL;
}

NqClock *nq_records_take_clock(NqRecords *records, NqPuzzleCode code) {
  const int place = place_of(records, code);
  const NqClock clock = place < NQ_CLOCKS_KEPT ? records->clocks[place] : (NqClock){.code = code};
  for (int i = MIN(place, NQ_CLOCKS_KEPT - 1); i > 0; i--)
    records->clocks[i] = records->clocks[i - 1];
  records->clocks[0] = clock;
  return &records->clocks[0];
}

guint32 nq_records_best(const NqRecords *records, NqPuzzleCode code) {
  return records->best[code.kind][code.size][code.level];
}

void nq_records_finish(NqRecords *records) {
  NqClock *clock = &records->clocks[0];
  guint32 *best = &records->best[clock->code.kind][clock->code.size][clock->code.level];
  if (clock->finished)
    return;
  clock->finished = TRUE;
  clock->seconds = MAX(clock->seconds, 1);
  if (!nq_clock_was_helped(clock) && (*best == 0 || clock->seconds < *best))
    *best = clock->seconds;
}

gboolean nq_clock_has_result(const NqClock *clock) {
  return clock->finished && !clock->revealed;
}

char *nq_clock_describe_result(const NqClock *clock) {
  const NqLabel code = nq_puzzle_code_label(clock->code);
  if (clock->hints == NQ_UNCOUNTED_HINTS)
    return g_strconcat(NQ_RESULT_START, code.text, NQ_RESULT_SEPARATOR, _("not timed"), NULL);
  g_autofree char *hints =
      clock->hints == 0
          ? g_strdup(_("no hints"))
          : g_strdup_printf(ngettext("%d hint", "%d hints", clock->hints), clock->hints);
  return g_strconcat(NQ_RESULT_START, code.text, NQ_RESULT_SEPARATOR,
                     nq_clock_label(clock->seconds).text, NQ_RESULT_SEPARATOR, hints, NULL);
}

NqLabel nq_clock_label(guint32 seconds) {
  enum { MINUTE = 60, HOUR = 3600 };
  NqLabel label;
  if (seconds < HOUR)
    g_snprintf(label.text, sizeof label.text, "%u:%02u", seconds / MINUTE, seconds % MINUTE);
  else
    g_snprintf(label.text, sizeof label.text, "%u:%02u:%02u", seconds / HOUR,
               seconds % HOUR / MINUTE, seconds % MINUTE);
  return label;
}
