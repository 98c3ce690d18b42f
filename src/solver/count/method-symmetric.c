/* Counts the solutions that a turn leaves unchanged, an orbit of queens at a time. */
#include "solver/count/method.h"

#include "base/failure.h"
#include "solver/count/orbit-split.h"

#include <glib/gi18n.h>

typedef struct {
  NqQuery query;
  NqOrbitSplit split;
} Counter;

static gboolean can_count(const NqCount *count, GError **error) {
  if (count->query.turn == NQ_IDENTITY)
    return nq_fail(error, NQ_ERROR_INVALID, _("The symmetric method counts only with --symmetry"));
  return TRUE;
}

static gpointer set_up(const NqMethodSetup *setup, NqWatch *watch) {
  Counter *counter = g_new(Counter, 1);
  *counter = (Counter){.query = setup->query, .split = nq_orbit_split(&setup->query)};
  return counter;
}

static void tear_down(gpointer data) {
  Counter *counter = data;
  nq_orbit_split_clear(&counter->split);
  g_free(counter);
}

static guint64 units_end(gconstpointer data) {
  const Counter *counter = data;
  return nq_orbit_split_end(&counter->split);
}

static guint64 seek_unit(gconstpointer data, guint64 number) {
  const Counter *counter = data;
  return nq_orbit_split_seek(&counter->split, number);
}

static guint64 count_unit(gpointer data, int worker, guint64 number) {
  const Counter *counter = data;
  const NqOrbitUnit unit = nq_orbit_split_get(&counter->split, number);
  if (!counter->query.distinct)
    return nq_orbits_count(counter->split.orbits, &unit.taken, NULL);
  const NqQuery within = {.board = unit.board, .turn = counter->query.turn};
  return nq_count_family_leaders(&within, &counter->query.board, NULL);
}

const NqMethodEntry NQ_SYMMETRIC_SPLIT_1 = {
    .method = NQ_METHOD_SYMMETRIC,
    .name = "symmetric",
    .split_version = 1,
    .can_count = can_count,
    .set_up = set_up,
    .tear_down = tear_down,
    .units_end = units_end,
    .seek_unit = seek_unit,
    .owner_of = nq_owner_by_hash,
    .count_unit = count_unit,
};
