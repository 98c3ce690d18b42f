/* Runs a counting method's units on several threads, and keeps the state from which to resume. */
#include "solver/count.h"

#include "base/failure.h"
#include "solver/count/kernel-private.h"
#include "solver/count/method.h"
#include "solver/count/shortcut.h"
#include "solver/count/units.h"

#include <glib/gi18n.h>

static const double SECONDS_BETWEEN_SAVES = 2;

/* What one thread has counted in this round. */
typedef struct {
  guint64 sum;
  gboolean overflowed;
} Subtotal;

typedef struct {
  const NqMethodEntry *method;
  gpointer counter; /* the method's own */
  guint64 end;
  int part, parts;
  int threads;
  Subtotal *subtotals; /* one for each thread */
} Run;

gboolean nq_count_parse_part(const char *text, NqCount *count) {
  enum { DECIMAL = 10 };
  g_auto(GStrv) numbers = g_strsplit(text, "/", -1);
  guint64 part = 0;
  guint64 parts = 0;
  if (g_strv_length(numbers) != 2 ||
      !g_ascii_string_to_unsigned(numbers[1], DECIMAL, 1, NQ_MAX_PARTS, &parts, NULL) ||
      !g_ascii_string_to_unsigned(numbers[0], DECIMAL, 1, parts, &part, NULL))
    return FALSE;
  count->part = (int)part - 1; /* people count the parts from 1 */
  count->parts = (int)parts;
  return TRUE;
}

gboolean nq_count_settle_method(NqCount *count, GError **error) {
  const NqMethodEntry *entry = nq_method_choose(count, error);
  if (!entry)
    return FALSE;
  count->method = entry->method;
  count->split_version = entry->split_version;
  return TRUE;
}

static guint64 seek_own_number(const Run *run, guint64 number) {
  while (number < run->end && run->method->owner_of(run->counter, number, run->parts) != run->part)
    number++;
  return number;
}

/* Skips the numbers that are no unit and those of other parts by turns, until neither moves on. */
static guint64 seek_own_unit(gpointer data, guint64 number) {
  const Run *run = data;
  while (number < run->end) {
    guint64 unit = number;
    if (run->method->seek_unit)
      unit = run->method->seek_unit(run->counter, number);
    number = seek_own_number(run, unit);
    if (number == unit)
      break;
  }
  return MIN(number, run->end);
}

static void count_unit(gpointer data, int worker, guint64 unit) {
  const Run *run = data;
  Subtotal *subtotal = &run->subtotals[worker];
  const guint64 count = run->method->count_unit(run->counter, worker, unit);
  if (!g_uint64_checked_add(&subtotal->sum, subtotal->sum, count))
    subtotal->overflowed = TRUE;
}

/* Moves the threads' subtotals into `sum`. FALSE if it does not fit. */
static gboolean collect_subtotals(Run *run, guint64 *sum) {
  for (int worker = 0; worker < run->threads; worker++) {
    Subtotal *subtotal = &run->subtotals[worker];
    if (subtotal->overflowed)
      return FALSE;
    if (!g_uint64_checked_add(sum, *sum, subtotal->sum))
      return FALSE;
    subtotal->sum = 0;
  }
  return TRUE;
}

/* Works in rounds, since between them the state is exact without any thread having to wait on a
 * lock. A count that is not saved needs only one. */
static gboolean run_rounds(Run *run, NqCount *count, NqWatch *watch, GError **error) {
  if (count->state.next_unit > run->end)
    return nq_fail(error, NQ_ERROR_INVALID, _("The saved count lies past the end of the work"));
  for (;;) {
    NqWatch round = nq_watch_for(watch, SECONDS_BETWEEN_SAVES);
    round.to = 1; /* its progress is that of the whole count */
    NqUnits units = {
        .next = count->state.next_unit,
        .end = run->end,
        .seek = seek_own_unit,
        .work = count_unit,
        .data = run,
        .threads = run->threads,
        .watch = count->save ? &round : watch,
    };
    const gboolean done = nq_units_run(&units);

    guint64 sum = count->state.sum;
    if (!collect_subtotals(run, &sum))
      return nq_fail(error, NQ_ERROR_LIMIT,
                     _("The total does not fit in 64 bits: count in more parts and add them up"));
    count->state = (NqCountState){.next_unit = units.next, .sum = sum};
    if (count->save)
      count->save(count);
    if (done)
      return TRUE;
    if (nq_watch_stopped(watch))
      return nq_fail_stopped(error);
  }
}

static NqMethodSetup setup_of(const NqCount *count) {
  return (NqMethodSetup){
      .query = count->query,
      .kernel = nq_kernel_or_best(count->kernel),
      .threads = nq_threads(count->threads),
  };
}

static gboolean sum_units(NqCount *count, NqWatch *watch, GError **error) {
  const NqMethodEntry *method = nq_method_choose(count, NULL);
  const NqMethodSetup setup = setup_of(count);
  gpointer counter = method->set_up(&setup, watch);
  if (!counter)
    return nq_fail_stopped(error);
  g_autofree Subtotal *subtotals = g_new0(Subtotal, setup.threads);
  Run run = {
      .method = method,
      .counter = counter,
      .end = method->units_end(counter),
      .part = count->part,
      .parts = MAX(count->parts, 1),
      .threads = setup.threads,
      .subtotals = subtotals,
  };
  /* A shortcut leaves the state of a finished count, to be saved like any other. */
  guint64 total = 0;
  if (count->state.next_unit < run.end && nq_count_by_shortcut(count, &total, watch))
    count->state = (NqCountState){.next_unit = run.end, .sum = total};
  const gboolean done = run_rounds(&run, count, watch, error);
  method->tear_down(counter);
  return done;
}

gboolean nq_count_run(NqCount *count, guint64 *total, NqWatch *watch, GError **error) {
  if (!nq_count_settle_method(count, error) || !sum_units(count, watch, error))
    return FALSE;
  if (!nq_count_total(count, total, watch))
    return nq_fail_stopped(error);
  return TRUE;
}

gboolean nq_count_units_end(const NqCount *count, guint64 *end, NqWatch *watch) {
  const NqMethodEntry *method = nq_method_choose(count, NULL);
  const NqMethodSetup setup = setup_of(count);
  gpointer counter = method->set_up(&setup, watch);
  if (!counter)
    return FALSE;
  *end = method->units_end(counter);
  method->tear_down(counter);
  return TRUE;
}

gboolean nq_count_total(const NqCount *count, guint64 *total, NqWatch *watch) {
  const NqMethodEntry *method = nq_method_choose(count, NULL);
  if (method->finish)
    return method->finish(&count->query, count->state.sum, total, watch);
  *total = count->state.sum;
  return TRUE;
}

gboolean nq_count(const NqQuery *query, guint64 *total, NqWatch *watch) {
  return nq_count_run(&(NqCount){.query = *query}, total, watch, NULL);
}
