#include "heat.h"

#include "count/kernel-private.h"
#include "count/orbit-split.h"
#include "count/shortcut.h"
#include "count/split.h"
#include "count/units.h"
#include "symmetry.h"

typedef struct {
  const NqQuery *query;
  const NqKernel *kernel;
  gboolean edges_only; /* counts each unit without listing it, which tells only of its start */
  NqSplit *split;
  const NqOrbitSplit *orbit_split; /* instead, for a query with a turn */
  NqHeat *heats;                   /* one for each worker */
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
  NqHeat *heat = &run->heats[worker];
  if (run->edges_only) {
    tally_edges(run, &unit, heat);
    return;
  }
  Tally tally = {.query = run->query, .heat = heat, .weight = (guint64)unit.weight};
  nq_search(&(NqQuery){.board = unit.board},
            &(NqSearch){.kernel = run->kernel, .visit = tally_solution, .data = &tally});
}

static guint64 seek_unit(gpointer data, guint64 unit) {
  const Run *run = data;
  return nq_split_seek(run->split, unit);
}

static void tally_orbit_unit(gpointer data, int worker, guint64 number) {
  const Run *run = data;
  const NqQuery within = {.board = nq_orbit_split_get(run->orbit_split, number).board,
                          .turn = run->query->turn};
  Tally tally = {.query = run->query, .heat = &run->heats[worker], .weight = 1};
  nq_search(&within, &(NqSearch){.visit = tally_solution, .data = &tally});
}

static guint64 seek_orbit_unit(gpointer data, guint64 unit) {
  const Run *run = data;
  return nq_orbit_split_seek(run->orbit_split, unit);
}

static void add_heat(NqHeat *sum, const NqHeat *part, int size) {
  sum->solutions += part->solutions;
  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++)
      sum->uses[row][column] += part->uses[row][column];
}

/* With symmetry, each start stood for its images; this spreads its share over them. */
static void average_over_images(NqHeat *heat, int size) {
  const NqHeat lopsided = *heat;
  for (int row = 0; row < size; row++) {
    for (int column = 0; column < size; column++) {
      guint64 uses = 0;
      for (NqSymmetry symmetry = 0; symmetry < NQ_SYMMETRIES; symmetry++) {
        const NqSquare image = nq_square_image((NqSquare){row, column}, size, symmetry);
        uses += lopsided.uses[image.row][image.column];
      }
      heat->uses[row][column] = uses / NQ_SYMMETRIES;
    }
  }
}

static gboolean tally_units(Run *run, NqUnits units, NqHeat *heat) {
  g_autofree NqHeat *heats = g_new0(NqHeat, units.threads);
  run->heats = heats;
  units.data = run;
  if (!nq_units_run(&units))
    return FALSE;
  *heat = (NqHeat){0};
  for (int worker = 0; worker < units.threads; worker++)
    add_heat(heat, &heats[worker], run->query->board.size);
  return TRUE;
}

static gboolean run_heat(Run run, int threads, NqHeat *heat, NqWatch *watch) {
  const NqBoard *board = &run.query->board;
  const gboolean symmetric = !run.query->distinct && nq_split_has_symmetry(board);
  g_autoptr(NqSplit) split = nq_split_new(board, symmetric);
  run.split = split;
  const NqUnits units = {.end = nq_split_end(split),
                         .seek = seek_unit,
                         .work = tally_unit,
                         .threads = threads,
                         .watch = watch};
  if (!tally_units(&run, units, heat))
    return FALSE;
  if (symmetric)
    average_over_images(heat, board->size);
  return TRUE;
}

static gboolean run_orbit_heat(Run run, int threads, NqHeat *heat, NqWatch *watch) {
  g_auto(NqOrbitSplit) split = nq_orbit_split(run.query);
  run.orbit_split = &split;
  const NqUnits units = {.end = nq_orbit_split_end(&split),
                         .seek = seek_orbit_unit,
                         .work = tally_orbit_unit,
                         .threads = threads,
                         .watch = watch};
  return tally_units(&run, units, heat);
}

gboolean nq_heat_on(const NqQuery *query, const NqKernel *kernel, int threads, NqHeat *heat,
                    NqWatch *watch) {
  const Run run = {.query = query, .kernel = kernel};
  if (nq_is_soon_refuted(&query->board, watch)) {
    *heat = (NqHeat){0};
    return TRUE;
  }
  if (query->turn != NQ_IDENTITY)
    return run_orbit_heat(run, nq_threads(threads), heat, watch);
  return run_heat(run, nq_threads(threads), heat, watch);
}

gboolean nq_heat(const NqQuery *query, NqHeat *heat, NqWatch *watch) {
  return nq_heat_on(query, NULL, 0, heat, watch);
}

gboolean nq_heat_top_row(int size, const NqKernel *kernel, int threads, guint64 uses[NQ_MAX_SIZE],
                         NqWatch *watch) {
  const NqQuery query = {.board.size = size};
  const Run run = {.query = &query, .kernel = nq_kernel_or_best(kernel), .edges_only = TRUE};
  NqHeat heat;
  if (!run_heat(run, nq_threads(threads), &heat, watch))
    return FALSE;
  memcpy(uses, heat.uses[0], sizeof heat.uses[0]);
  return TRUE;
}
