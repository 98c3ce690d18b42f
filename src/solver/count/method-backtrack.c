/* Counts any board: split.c cuts it into smaller ones, and a kernel searches each. */
#include "solver/count/method.h"

#include "board/symmetry.h"
#include "solver/count/kernel-private.h"
#include "solver/count/split.h"

typedef struct {
  NqMethodSetup setup;
  NqSplit *split;
  NqFrontier **frontiers; /* one for each worker, made when it is first needed */
} Counter;

static gpointer set_up(const NqMethodSetup *setup, NqWatch *watch) {
  Counter *counter = g_new(Counter, 1);
  *counter = (Counter){
      .setup = *setup,
      .split = nq_split_new(&setup->query.board, TRUE),
      .frontiers = g_new0(NqFrontier *, setup->threads),
  };
  return counter;
}

static void tear_down(gpointer data) {
  Counter *counter = data;
  for (int worker = 0; worker < counter->setup.threads; worker++)
    g_free(counter->frontiers[worker]);
  g_free(counter->frontiers);
  nq_split_free(counter->split);
  g_free(counter);
}

static guint64 units_end(gconstpointer data) {
  const Counter *counter = data;
  return nq_split_end(counter->split);
}

static guint64 seek_unit(gconstpointer data, guint64 number) {
  const Counter *counter = data;
  return nq_split_seek(counter->split, number);
}

static guint64 count_solutions(Counter *counter, int worker, const NqBoard *board) {
  NqPlan plan;
  if (!nq_plan_init(&plan, board))
    return 0;
  if (!counter->frontiers[worker])
    counter->frontiers[worker] = g_new(NqFrontier, 1);
  return counter->setup.kernel->count(&plan, counter->frontiers[worker]);
}

static guint64 count_unit(gpointer data, int worker, guint64 number) {
  Counter *counter = data;
  NqUnit unit;
  nq_split_get(counter->split, number, &unit);
  if (!counter->setup.query.distinct)
    return count_solutions(counter, worker, &unit.board) * (guint64)unit.weight;
  /* Where all eight images of a start differ, no two of its solutions are of one family. */
  if (unit.weight == NQ_SYMMETRIES)
    return count_solutions(counter, worker, &unit.board);
  return nq_count_family_leaders(&(NqQuery){.board = unit.board}, &unit.start,
                                 counter->setup.kernel);
}

const NqMethodEntry NQ_BACKTRACK_SPLIT_1 = {
    .method = NQ_METHOD_BACKTRACK,
    .name = "backtrack",
    .split_version = 1,
    .set_up = set_up,
    .tear_down = tear_down,
    .units_end = units_end,
    .seek_unit = seek_unit,
    .owner_of = nq_owner_by_hash,
    .count_unit = count_unit,
};
