/* Counts a board with pins or blocks by the join in halves-join.c. */
#include "solver/count/method.h"

#include "base/failure.h"
#include "solver/count/halves-join.h"

#include <glib/gi18n.h>

static gboolean can_count(const NqCount *count, GError **error) {
  if (count->query.board.size > NQ_HALVES_MAX_SIZE)
    return nq_fail(error, NQ_ERROR_LIMIT,
                   _("The halves method counts sizes up to %d: use backtrack"), NQ_HALVES_MAX_SIZE);
  if (count->query.distinct)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("The halves method cannot count distinct solutions: use backtrack"));
  return TRUE;
}

static gboolean is_worthwhile(const NqCount *count) {
  /* Parts were released as those of backtracking. */
  return count->parts <= 1 && nq_halves_count_pays(&count->query);
}

static gpointer set_up(const NqMethodSetup *setup, NqWatch *watch) {
  return nq_halves_join_new(&setup->query.board, FALSE, setup->kernel, setup->threads);
}

static void tear_down(gpointer join) {
  nq_halves_join_free(join);
}

static guint64 units_end(gconstpointer join) {
  return nq_halves_join_end(join);
}

static guint64 count_unit(gpointer join, int worker, guint64 unit) {
  return nq_halves_join_count(join, worker, unit);
}

const NqMethodEntry NQ_HALVES_SPLIT_1 = {
    .method = NQ_METHOD_HALVES,
    .name = "halves",
    .split_version = 1,
    .smallest_size = NQ_HALVES_MIN_SIZE,
    .can_count = can_count,
    .is_worthwhile = is_worthwhile,
    .set_up = set_up,
    .tear_down = tear_down,
    .units_end = units_end,
    .owner_of = nq_owner_by_hash,
    .count_unit = count_unit,
};
