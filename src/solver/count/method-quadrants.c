/* Counts the empty board by joining its quadrants: split 1 in quadrants-join.c, and split 2, which
 * is quicker, in the folder eightfold. */
#include "solver/count/method.h"

#include "base/failure.h"
#include "solver/count/eightfold/join.h"
#include "solver/count/quadrants-join.h"
#include "solver/list/orbits.h"

#include <glib/gi18n.h>
#include <math.h>

enum { SMALLEST_WORTH_TABLES = 12 };

/* Measured for split 1, the slower, on one thread of a Zen 3 with AVX2. */
enum { MEASURED_SIZE = 18 };
static const double MEASURED_SECONDS = 1.6;
static const double GROWTH_PER_SIZE = 7.8;

static gboolean can_count(const NqCount *count, GError **error) {
  const NqBoard *board = &count->query.board;
  if (!nq_board_is_empty(board))
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("The quadrants method counts only the empty board: use halves or backtrack"));
  if (board->size > NQ_QUADRANTS_MAX_SIZE)
    return nq_fail(error, NQ_ERROR_LIMIT,
                   _("Above size %d the quadrant tables would pass 2 GB: use backtrack"),
                   NQ_QUADRANTS_MAX_SIZE);
  /* The units hold fractions of families, which only the whole makes up. */
  if (count->query.distinct && count->parts > 1)
    return nq_fail(
        error, NQ_ERROR_INVALID,
        _("The quadrants method cannot count distinct solutions in parts: use backtrack"));
  return TRUE;
}

static gboolean is_worthwhile(const NqCount *count) {
  return count->query.board.size >= SMALLEST_WORTH_TABLES;
}

static double estimate_seconds(const NqQuery *query) {
  return MEASURED_SECONDS * pow(GROWTH_PER_SIZE, query->board.size - MEASURED_SIZE);
}

static gpointer set_up(const NqMethodSetup *setup, NqWatch *watch) {
  return nq_quadrants_join_new(setup->query.board.size, setup->kernel, setup->threads, watch);
}

static void tear_down(gpointer quadrants) {
  nq_quadrants_join_free(quadrants);
}

static guint64 units_end(gconstpointer quadrants) {
  return nq_quadrants_join_end(quadrants);
}

/* The units are few and uneven, so they are dealt out largest first, to and fro. With three parts,
 * they go to 0 1 2 2 1 0, 0 1 2 2 1 0, and so on. */
static int owner_of(gconstpointer quadrants, guint64 unit, int parts) {
  const int round_trip = 2 * parts;
  const int turn = (int)(nq_quadrants_join_rank(quadrants, unit) % (guint)round_trip);
  return turn < parts ? turn : round_trip - 1 - turn;
}

static guint64 count_unit(gpointer quadrants, int worker, guint64 unit) {
  return nq_quadrants_join_count(quadrants, worker, unit);
}

static guint64 count_unchanged_by(const NqBoard *board, NqSymmetry turn, NqWatch *watch) {
  g_autofree NqOrbits *orbits = nq_orbits_new(board, turn);
  return nq_orbits_count(orbits, &(NqOrbitLines){0}, watch);
}

/* By Burnside's lemma, the families are as many as the solutions that a symmetry leaves unchanged,
 * on average. No flip leaves any, and both quarter turns leave the same ones. */
static gboolean finish(const NqQuery *query, guint64 sum, guint64 *total, NqWatch *watch) {
  if (!query->distinct) {
    *total = sum;
    return TRUE;
  }
  const guint64 by_half_turn = count_unchanged_by(&query->board, NQ_HALF_TURN, watch);
  const guint64 by_quarter_turn = count_unchanged_by(&query->board, NQ_QUARTER_TURN, watch);
  *total = (sum + by_half_turn + 2 * by_quarter_turn) / NQ_SYMMETRIES;
  return !nq_watch_stopped(watch);
}

const NqMethodEntry NQ_QUADRANTS_SPLIT_1 = {
    .method = NQ_METHOD_QUADRANTS,
    .name = "quadrants",
    .split_version = 1,
    .smallest_size = NQ_QUADRANTS_MIN_SIZE,
    .is_worthwhile = is_worthwhile,
    .can_count = can_count,
    .estimate_seconds = estimate_seconds,
    .set_up = set_up,
    .tear_down = tear_down,
    .units_end = units_end,
    .owner_of = owner_of,
    .count_unit = count_unit,
    .finish = finish,
};

static gpointer set_up_eightfold(const NqMethodSetup *setup, NqWatch *watch) {
  return nq_eightfold_join_new(setup->query.board.size, 0, setup->kernel, setup->threads, watch);
}

static void tear_down_eightfold(gpointer join) {
  nq_eightfold_join_free(join);
}

static guint64 eightfold_units_end(gconstpointer join) {
  return nq_eightfold_join_end(join);
}

static guint64 count_eightfold_unit(gpointer join, int worker, guint64 unit) {
  return nq_eightfold_join_count(join, worker, unit).solutions;
}

const NqMethodEntry NQ_QUADRANTS_SPLIT_2 = {
    .method = NQ_METHOD_QUADRANTS,
    .name = "quadrants",
    .split_version = 2,
    .smallest_size = NQ_QUADRANTS_MIN_SIZE,
    .is_worthwhile = is_worthwhile,
    .can_count = can_count,
    .estimate_seconds = estimate_seconds,
    .set_up = set_up_eightfold,
    .tear_down = tear_down_eightfold,
    .units_end = eightfold_units_end,
    .owner_of = nq_owner_by_hash,
    .count_unit = count_eightfold_unit,
    .finish = finish,
};
