#include "heat.h"

#include "count/kernel-private.h"
#include "count/split.h"
#include "count/units.h"
#include "symmetry.h"

typedef struct {
  const NqQuery *query;
  const NqKernel *kernel;
  gboolean edges_only;
  NqSplit *split;
  NqHeat *heats; /* one for each worker */
} Run;

typedef struct {
  const NqQuery *query;
  NqHeat *heat;
  guint64 weight;
} Tally;

static gboolean tally_solution(const NqSolution *solution, gpointer data) {
  const Tally *tally = data;
  if (tally->query->distinct && !nq_solution_leads_family(solution, &tally->query->board))
    return TRUE;
  tally->heat->solutions += tally->weight;
  for (int row = 0; row < solution->size; row++)
    tally->heat->uses[row][solution->columns[row]] += tally->weight;
  return TRUE;
}

static void tally_edges(const Run *run, const NqUnit *unit, NqHeat *heat) {
  NqPlan plan;
  if (!nq_plan_init(&plan, &unit->board))
    return;
  g_autofree NqFrontier *frontier = g_new(NqFrontier, 1);
  const guint64 count = run->kernel->count(&plan, frontier) * (guint64)unit->weight;
  for (int row = 0; row < unit->start.size; row++)
    NQ_FOR_EACH_BIT (column, unit->start.queens.rows[row])
      heat->uses[row][column] += count;
}

static void tally_unit(gpointer data, int worker, guint64 number) {
  const Run *run = data;
  NqUnit unit;
  nq_split_get(run->split, number, &unit);
  Tally tally = {run->query, &run->heats[worker], (guint64)unit.weight};
  if (run->edges_only)
    tally_edges(run, &unit, tally.heat);
  else
    nq_search(&(NqQuery){unit.board, FALSE}, &(NqSearch){.visit = tally_solution, .data = &tally});
}

static guint64 seek_unit(gpointer data, guint64 unit) {
  return nq_split_seek(((const Run *)data)->split, unit);
}

/* With symmetry, each start stood for its images; this spreads its share over them. */
static void add_up(const NqHeat *parts, int count, int size, int images, NqHeat *heat) {
  *heat = (NqHeat){0};
  for (int i = 0; i < count; i++)
    heat->solutions += parts[i].solutions;
  for (int square = 0; square < size * size; square++) {
    guint64 *uses = &heat->uses[square / size][square % size];
    for (int symmetry = 0; symmetry < images; symmetry++) {
      const NqSquare image =
          nq_square_image((NqSquare){square / size, square % size}, size, symmetry);
      for (int i = 0; i < count; i++)
        *uses += parts[i].uses[image.row][image.column];
    }
    *uses /= (guint64)images;
  }
}

static gboolean run_heat(Run *run, int threads, NqHeat *heat, NqWatch *watch) {
  const NqBoard *board = &run->query->board;
  const gboolean symmetric = !run->query->distinct && nq_split_has_symmetry(board);
  g_autoptr(NqSplit) split = nq_split_new(board, symmetric);
  g_autofree NqHeat *heats = g_new0(NqHeat, threads);
  run->split = split;
  run->heats = heats;
  if (!nq_units_run(&(NqUnits){0, nq_split_end(split), seek_unit, tally_unit, run, threads, watch}))
    return FALSE;
  add_up(heats, threads, board->size, symmetric ? NQ_SYMMETRIES : 1, heat);
  return TRUE;
}

gboolean nq_heat(const NqQuery *query, NqHeat *heat, NqWatch *watch) {
  return run_heat(&(Run){.query = query}, nq_threads(0), heat, watch);
}

gboolean nq_heat_top_row(int size, const NqKernel *kernel, int threads, guint64 uses[NQ_MAX_SIZE],
                         NqWatch *watch) {
  const NqQuery query = {.board.size = size};
  Run run = {.query = &query, .kernel = kernel ? kernel : nq_kernel_best(), .edges_only = TRUE};
  NqHeat heat;
  if (!run_heat(&run, nq_threads(threads), &heat, watch))
    return FALSE;
  memcpy(uses, heat.uses[0], sizeof heat.uses[0]);
  return TRUE;
}
