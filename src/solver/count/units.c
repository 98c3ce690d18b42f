#include "solver/count/units.h"

#include "base/processors.h"

typedef struct {
  const NqUnits *units;
  _Atomic guint64 next;
  atomic_int workers;
} Shared;

static gpointer work_through(gpointer data) {
  Shared *shared = data;
  const NqUnits *units = shared->units;
  const int worker = atomic_fetch_add(&shared->workers, 1);
  while (!nq_watch_stopped(units->watch)) {
    guint64 from = atomic_load(&shared->next);
    const guint64 unit = units->seek ? units->seek(units->data, from) : from;
    /* Another thread may have claimed it meanwhile. */
    if (!atomic_compare_exchange_strong(&shared->next, &from, MIN(unit + 1, units->end)))
      continue;
    if (unit >= units->end)
      break;
    units->work(units->data, worker, unit);
    nq_watch_report(units->watch, (double)unit / (double)units->end);
  }
  return NULL;
}

gboolean nq_units_run(NqUnits *units) {
  Shared shared = {.units = units, .next = units->next};
  g_autoptr(GPtrArray) helpers = g_ptr_array_new();
  const guint64 workers = MIN((guint64)units->threads, units->end - units->next);
  for (guint64 i = 1; i < workers; i++) {
    /* Where the system gives no more threads, fewer do the work. */
    GThread *thread = g_thread_try_new("counter", work_through, &shared, NULL);
    if (thread)
      g_ptr_array_add(helpers, thread);
  }
  work_through(&shared);
  for (guint i = 0; i < helpers->len; i++)
    g_thread_join(helpers->pdata[i]);
  units->next = atomic_load(&shared.next);
  return units->next >= units->end;
}

int nq_threads(int threads) {
  return threads > 0 ? threads : nq_processors();
}

guint nq_scatter(guint index, guint count) {
  const guint64 prime = 2654435761; /* above any count, so it shares no factor with one */
  return (guint)(index * prime % count);
}
