#include "records.h"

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
  if (!clock->helped && (*best == 0 || clock->seconds < *best))
    *best = clock->seconds;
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
