#include "count.h"

#include "count/quadrants.h"
#include "count/split.h"
#include "count/turned.h"
#include "count/units.h"
#include "failure.h"
#include "random.h"

#include <glib/gi18n.h>

enum { SMALLEST_WORTH_TABLES = 12 };
static const double SECONDS_BETWEEN_SAVES = 2;
static const double SECONDS_TO_SPOT_A_DEAD_END = 0.05;

typedef struct {
  NqFrontier *frontier;
  guint64 sum;
  gboolean overflowed;
} Worker;

typedef struct {
  const NqCount *count;
  const NqKernel *kernel;
  NqSplit *split; /* one of these two */
  NqQuadrants *quadrants;
  guint64 end;
  Worker *workers;
} Run;

const char *nq_method_name(NqMethod method) {
  static const char *const names[] = {"auto", "backtrack", "quadrants"};
  return names[method];
}

gboolean nq_count_settle_method(NqCount *count, GError **error) {
  const NqBoard *board = &count->query.board;
  /* The join's units hold fractions of families, which only the whole makes up. */
  const gboolean shared_families = count->query.distinct && count->parts > 1;
  if (count->method == NQ_METHOD_AUTO) {
    const gboolean joinable = nq_board_is_empty(board) && !shared_families &&
                              board->size >= SMALLEST_WORTH_TABLES &&
                              board->size <= NQ_QUADRANTS_MAX_SIZE;
    count->method = joinable ? NQ_METHOD_QUADRANTS : NQ_METHOD_BACKTRACK;
  }
  if (count->method == NQ_METHOD_BACKTRACK)
    return TRUE;
  if (!nq_board_is_empty(board))
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("The quadrants method counts only the empty board: use backtrack"));
  if (board->size > NQ_QUADRANTS_MAX_SIZE)
    return nq_fail(error, NQ_ERROR_LIMIT,
                   _("Above size %d the quadrant tables would pass 2 GB: use backtrack"),
                   NQ_QUADRANTS_MAX_SIZE);
  if (shared_families)
    return nq_fail(
        error, NQ_ERROR_INVALID,
        _("The quadrants method cannot count distinct solutions in parts: use backtrack"));
  if (board->size < NQ_QUADRANTS_MIN_SIZE)
    count->method = NQ_METHOD_BACKTRACK;
  return TRUE;
}

/* The join's units are few and uneven, and are dealt out largest first, to and fro. The
 * backtracker's are many, and go by a hash, which has no rhythm for their patterns to fall in with.
 */
static guint64 owner_of(const Run *run, guint64 unit) {
  const guint64 parts = (guint64)MAX(run->count->parts, 1);
  if (run->split)
    return nq_mix(unit + 1) % parts;
  const guint64 turn = nq_quadrants_rank(run->quadrants, unit) % (2 * parts);
  return turn < parts ? turn : 2 * parts - 1 - turn;
}

static guint64 seek_own_unit(gpointer data, guint64 unit) {
  const Run *run = data;
  while (unit < run->end) {
    const guint64 existing = run->split ? nq_split_seek(run->split, unit) : unit;
    for (unit = existing; unit < run->end && owner_of(run, unit) != (guint64)run->count->part;)
      unit++;
    if (unit == existing)
      break;
  }
  return MIN(unit, run->end);
}

typedef struct {
  const NqBoard *among;
  guint64 count;
} Leaders;

static gboolean count_leader(const NqSolution *solution, gpointer data) {
  Leaders *leaders = data;
  leaders->count += nq_solution_leads_family(solution, leaders->among);
  return TRUE;
}

static guint64 count_by_backtracking(const Run *run, Worker *worker, guint64 number) {
  NqUnit unit;
  nq_split_get(run->split, number, &unit);
  const gboolean distinct = run->count->query.distinct;
  /* Where all eight images of a start differ, no two of its solutions are of one family. */
  if (distinct && unit.weight < NQ_SYMMETRIES) {
    Leaders leaders = {&unit.start, 0};
    nq_search(&(NqQuery){unit.board, FALSE},
              &(NqSearch){.kernel = run->kernel, .visit = count_leader, .data = &leaders});
    return leaders.count;
  }
  NqPlan plan;
  if (!nq_plan_init(&plan, &unit.board))
    return 0;
  if (!worker->frontier)
    worker->frontier = g_new(NqFrontier, 1);
  return run->kernel->count(&plan, worker->frontier) * (distinct ? 1 : (guint64)unit.weight);
}

static void count_unit(gpointer data, int index, guint64 unit) {
  const Run *run = data;
  Worker *worker = &run->workers[index];
  const guint64 count = run->split ? count_by_backtracking(run, worker, unit)
                                   : nq_quadrants_count(run->quadrants, index, unit);
  worker->overflowed |= !g_uint64_checked_add(&worker->sum, worker->sum, count);
}

/* Works in rounds, since between them the state is exact without any thread having to wait on a
 * lock. */
static gboolean run_rounds(Run *run, NqCount *count, int threads, NqWatch *watch, GError **error) {
  if (count->state.next_unit > run->end)
    return nq_fail(error, NQ_ERROR_INVALID, _("The saved count lies past the end of the work"));
  NqUnits units = {count->state.next_unit, run->end, seek_own_unit, count_unit, run, threads, NULL};
  for (gboolean done = FALSE; !done;) {
    NqWatch round = nq_watch_for(watch, SECONDS_BETWEEN_SAVES);
    round.to = 1;
    units.watch = count->save ? &round : watch;
    done = nq_units_run(&units);
    NqCountState state = {units.next, count->state.sum};
    for (int i = 0; i < threads; i++) {
      if (run->workers[i].overflowed ||
          !g_uint64_checked_add(&state.sum, state.sum, run->workers[i].sum))
        return nq_fail(error, NQ_ERROR_LIMIT,
                       _("The total does not fit in 64 bits: count in more parts and add them up"));
      run->workers[i].sum = 0;
    }
    count->state = state;
    if (count->save)
      count->save(count);
    if (!done && nq_watch_stopped(watch))
      return nq_fail_stopped(error);
  }
  return TRUE;
}

static gboolean sum_units(NqCount *count, NqWatch *watch, GError **error) {
  const NqBoard *board = &count->query.board;
  const int threads = nq_threads(count->threads);
  const NqKernel *kernel = count->kernel ? count->kernel : nq_kernel_best();
  const gboolean joining = count->method == NQ_METHOD_QUADRANTS;
  g_autoptr(NqQuadrants) quadrants =
      joining ? nq_quadrants_new(board->size, kernel, threads, watch) : NULL;
  if (joining && !quadrants)
    return nq_fail_stopped(error);
  g_autoptr(NqSplit) split = joining ? NULL : nq_split_new(board, TRUE);
  g_autofree Worker *workers = g_new0(Worker, threads);
  Run run = {
      count,  kernel, split, quadrants, joining ? nq_quadrants_end(quadrants) : nq_split_end(split),
      workers};
  const gboolean done = run_rounds(&run, count, threads, watch, error);
  for (int i = 0; i < threads; i++)
    g_free(workers[i].frontier);
  return done;
}

gboolean nq_count_run(NqCount *count, guint64 *total, NqWatch *watch, GError **error) {
  if (!nq_count_settle_method(count, error))
    return FALSE;
  const NqBoard *board = &count->query.board;
  NqWatch glance = nq_watch_for(watch, SECONDS_TO_SPOT_A_DEAD_END);
  if (!nq_board_is_empty(board) && nq_complete(board, NULL, &glance) == NQ_NO) {
    *total = 0;
    return TRUE;
  }
  if (!sum_units(count, watch, error))
    return FALSE;
  *total = count->state.sum;
  if (count->query.distinct && count->method == NQ_METHOD_QUADRANTS) {
    /* Burnside's lemma. No flip leaves a solution unchanged. */
    *total = (*total + nq_count_unchanged_by(board->size, NQ_HALF_TURN, watch) +
              2 * nq_count_unchanged_by(board->size, NQ_QUARTER_TURN, watch)) /
             NQ_SYMMETRIES;
    if (nq_watch_stopped(watch))
      return nq_fail_stopped(error);
  }
  return TRUE;
}

gboolean nq_count(const NqQuery *query, guint64 *total, NqWatch *watch) {
  return nq_count_run(&(NqCount){.query = *query}, total, watch, NULL);
}
