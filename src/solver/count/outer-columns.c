#include "solver/count/outer-columns.h"

#include "board/symmetry.h"
#include "solver/count/eightfold/join.h"
#include "solver/count/quadrants-join.h"
#include "solver/count/units.h"

typedef struct {
  NqEightfoldJoin *join;
  NqTotals *totals; /* one for each worker */
} Run;

gboolean nq_outer_columns_can_count(int size) {
  return size >= NQ_QUADRANTS_MIN_SIZE && size / 2 <= NQ_MAX_SIDE_WITH_CORNERS;
}

static void count_unit(gpointer data, int worker, guint64 unit) {
  const Run *run = data;
  nq_totals_add(&run->totals[worker], nq_eightfold_join_count(run->join, worker, unit), 1);
}

/* The join meets one image of each solution, whose top queen says little. But how many of its four
 * edge queens stand near a corner is the same in every image. Each edge has two ends, and symmetry
 * gives all eight ends as many queens as the left end of the top row. */
gboolean nq_outer_columns_count(const NqOuterColumns *outer, guint64 *in_them, guint64 *total,
                                NqWatch *watch) {
  const int threads = nq_threads(outer->threads);
  g_autoptr(NqEightfoldJoin) join = nq_eightfold_join_new(
      outer->size, outer->columns, nq_kernel_or_best(outer->kernel), threads, watch);
  if (!join)
    return FALSE;
  g_autofree NqTotals *totals = g_new0(NqTotals, threads);
  Run run = {.join = join, .totals = totals};
  NqUnits units = {.end = nq_eightfold_join_end(join),
                   .work = count_unit,
                   .data = &run,
                   .threads = threads,
                   .watch = watch};
  if (!nq_units_run(&units))
    return FALSE;
  for (int worker = 1; worker < threads; worker++)
    nq_totals_add(&totals[0], totals[worker], 1);
  *in_them = totals[0].near_corners / NQ_SYMMETRIES;
  *total = totals[0].solutions;
  return TRUE;
}
