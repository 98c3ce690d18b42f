#include "state/saved-records.h"

#include "files/checksummed.h"

/* A clock is a list of these numbers, under its puzzle's code. Version 2 has the first three, and
 * for the hints only whether there was any help. */
enum { SECONDS, HINTS, FINISHED, REVEALED, CLOCK_FIELDS, CLOCK_FIELDS_OF_VERSION_2 = REVEALED };

/* A best time stands under the code of its kind, size and level, with the seed 0. */
static void write_best_times(const NqRecords *records, GKeyFile *keys) {
  NqPuzzleCode code = {0};
  for (code.kind = 0; code.kind < NQ_PUZZLE_KINDS; code.kind++)
    for (code.size = 0; code.size <= NQ_MAX_PUZZLE_SIZE; code.size++)
      for (code.level = 0; code.level < NQ_LEVELS; code.level++)
        if (nq_records_best(records, code) > 0)
          g_key_file_set_uint64(keys, "Best", nq_puzzle_code_label(code).text,
                                nq_records_best(records, code));
}

/* Each month has a list of its days, as in "2026-12=21;25;". */
static void write_days(const NqDays *days, GKeyFile *keys) {
  for (int year = NQ_FIRST_YEAR; year <= NQ_LAST_YEAR; year++) {
    for (int month = G_DATE_JANUARY; month <= G_DATE_DECEMBER; month++) {
      int list[NQ_BITS_PER_SET];
      gsize count = 0;
      NQ_FOR_EACH_BIT (day, days->months[year - NQ_FIRST_YEAR][month - G_DATE_JANUARY])
        list[count++] = day;
      if (count == 0)
        continue;
      g_autofree char *key = g_strdup_printf("%d-%02d", year, month);
      g_key_file_set_integer_list(keys, "Days", key, list, count);
    }
  }
}

void nq_records_write(const NqRecords *records, GKeyFile *keys) {
  for (int i = 0; i < NQ_CLOCKS_KEPT && records->clocks[i].code.size > 0; i++) {
    const NqClock *clock = &records->clocks[i];
    int fields[CLOCK_FIELDS] = {[SECONDS] = (int)MIN(clock->seconds, G_MAXINT),
                                [HINTS] = clock->hints,
                                [REVEALED] = clock->revealed,
                                [FINISHED] = clock->finished};
    g_key_file_set_integer_list(keys, "Clocks", nq_puzzle_code_label(clock->code).text, fields,
                                CLOCK_FIELDS);
  }
  write_best_times(records, keys);
  write_days(&records->solved_days, keys);
  if (records->paused)
    g_key_file_set_boolean(keys, "Play", "paused", TRUE);
}

static gboolean read_clock(GKeyFile *keys, const char *key, NqClock *clock) {
  gsize count = 0;
  g_autofree int *fields = g_key_file_get_integer_list(keys, "Clocks", key, &count, NULL);
  if (!fields || count < CLOCK_FIELDS_OF_VERSION_2 || count > CLOCK_FIELDS || fields[SECONDS] < 0 ||
      fields[HINTS] < NQ_UNCOUNTED_HINTS)
    return FALSE;
  *clock = (NqClock){.seconds = (guint32)fields[SECONDS],
                     .hints = fields[HINTS],
                     .finished = fields[FINISHED] != 0};
  if (count == CLOCK_FIELDS)
    clock->revealed = fields[REVEALED] != 0;
  else if (clock->hints != 0)
    clock->hints = NQ_UNCOUNTED_HINTS;
  return nq_puzzle_code_parse(key, &clock->code, NULL);
}

static gboolean read_month(GKeyFile *keys, const char *month, NqDays *days) {
  gsize count = 0;
  g_autofree int *list = g_key_file_get_integer_list(keys, "Days", month, &count, NULL);
  g_autofree char *first_day = g_strconcat(month, "-1", NULL);
  GDate date;
  if (!list || !nq_day_parse(first_day, &date, NULL))
    return FALSE;
  const int last_day = g_date_get_days_in_month(g_date_get_month(&date), g_date_get_year(&date));
  for (gsize i = 0; i < count; i++) {
    if (list[i] < 1 || list[i] > last_day)
      return FALSE;
    g_date_set_day(&date, (GDateDay)list[i]);
    nq_days_add_puzzle(days, nq_puzzle_of_the_day(&date));
  }
  return TRUE;
}

gboolean nq_records_read(GKeyFile *keys, NqRecords *records) {
  g_auto(GStrv) clocks = g_key_file_get_keys(keys, "Clocks", NULL, NULL);
  g_auto(GStrv) bests = g_key_file_get_keys(keys, "Best", NULL, NULL);
  g_auto(GStrv) months = g_key_file_get_keys(keys, "Days", NULL, NULL);
  *records = (NqRecords){.paused = g_key_file_get_boolean(keys, "Play", "paused", NULL)};
  for (char **month = months; month && *month; month++)
    if (!read_month(keys, *month, &records->solved_days))
      return FALSE;
  for (int i = 0; clocks && clocks[i]; i++)
    if (i == NQ_CLOCKS_KEPT || !read_clock(keys, clocks[i], &records->clocks[i]))
      return FALSE;
  for (char **key = bests; key && *key; key++) {
    NqPuzzleCode code;
    guint64 seconds = 0;
    if (!nq_puzzle_code_parse(*key, &code, NULL) ||
        !nq_key_number(keys, "Best", *key, 1, G_MAXUINT32, &seconds))
      return FALSE;
    records->best[code.kind][code.size][code.level] = (guint32)seconds;
  }
  return TRUE;
}
