#include "saved-records.h"

#include "sealed.h"

/* A clock is a list of these numbers, under its puzzle's code. */
enum { SECONDS, HELPED, FINISHED, CLOCK_FIELDS };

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

void nq_records_write(const NqRecords *records, GKeyFile *keys) {
  for (int i = 0; i < NQ_CLOCKS_KEPT && records->clocks[i].code.size > 0; i++) {
    const NqClock *clock = &records->clocks[i];
    int fields[CLOCK_FIELDS] = {[SECONDS] = (int)MIN(clock->seconds, G_MAXINT),
                                [HELPED] = clock->helped,
                                [FINISHED] = clock->finished};
    g_key_file_set_integer_list(keys, "Clocks", nq_puzzle_code_label(clock->code).text, fields,
                                CLOCK_FIELDS);
  }
  write_best_times(records, keys);
}

static gboolean read_clock(GKeyFile *keys, const char *key, NqClock *clock) {
  gsize count = 0;
  g_autofree int *fields = g_key_file_get_integer_list(keys, "Clocks", key, &count, NULL);
  if (!fields || count != CLOCK_FIELDS || fields[SECONDS] < 0)
    return FALSE;
  *clock = (NqClock){.seconds = (guint32)fields[SECONDS],
                     .helped = fields[HELPED] != 0,
                     .finished = fields[FINISHED] != 0};
  return nq_puzzle_code_parse(key, &clock->code, NULL);
}

gboolean nq_records_read(GKeyFile *keys, NqRecords *records) {
  g_auto(GStrv) clocks = g_key_file_get_keys(keys, "Clocks", NULL, NULL);
  g_auto(GStrv) bests = g_key_file_get_keys(keys, "Best", NULL, NULL);
  *records = (NqRecords){0};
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
