#include "solver/heat.h"

#include "board/symmetry.h"
#include "solver/count/halves-join.h"
#include "solver/count/orbit-split.h"
#include "solver/count/shortcut.h"
#include "solver/count/split.h"
#include "solver/count/units.h"

typedef struct {
  const NqQuery *query;
  const NqKernel *kernel;
  int threads;
  NqWatch *watch;
  NqSplit *split;
  const NqOrbitSplit *orbit_split; /* instead, for a query with a turn */
  NqHalvesJoin *join;              /* or this */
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

static void tally_unit(gpointer data, int worker, guint64 number) {
  const Run *run = data;
  NqUnit unit;
  nq_split_get(run->split, number, &unit);
  NqHeat *heat = &run->heats[worker];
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
  g_autofree NqHeat *heats = g_new0(NqHeat, run->threads);
  run->heats = heats;
  units.data = run;
  units.threads = run->threads;
  units.watch = run->watch;
  if (!nq_units_run(&units))
    return FALSE;
  *heat = (NqHeat){0};
  for (int worker = 0; worker < units.threads; worker++)
    add_heat(heat, &heats[worker], run->query->board.size);
  return TRUE;
}

static gboolean run_heat(Run run, NqHeat *heat) {
  const NqBoard *board = &run.query->board;
  const gboolean symmetric = !run.query->distinct && nq_split_has_symmetry(board);
  g_autoptr(NqSplit) split = nq_split_new(board, symmetric);
  run.split = split;
  const NqUnits units = {.end = nq_split_end(split), .seek = seek_unit, .work = tally_unit};
  if (!tally_units(&run, units, heat))
    return FALSE;
  if (symmetric)
    average_over_images(heat, board->size);
  return TRUE;
}

static gboolean run_orbit_heat(Run run, NqHeat *heat) {
  g_auto(NqOrbitSplit) split = nq_orbit_split(run.query);
  run.orbit_split = &split;
  const NqUnits units = {
      .end = nq_orbit_split_end(&split), .seek = seek_orbit_unit, .work = tally_orbit_unit};
  return tally_units(&run, units, heat);
}

static void tally_join_unit(gpointer data, int worker, guint64 unit) {
  const Run *run = data;
  nq_halves_join_tally(run->join, worker, unit, &run->heats[worker], run->watch);
}

/* Only the columns of the west get their figures. */
static gboolean tally_west(Run run, const NqBoard *board, NqHeat *heat, NqWatch *watch) {
  const int size = board->size;
  const gboolean flips = nq_board_is_unchanged_by(board, NQ_FLIP_TOP_BOTTOM);
  g_autoptr(NqHalvesJoin) join =
      nq_halves_join_new(board, flips, nq_kernel_or_best(run.kernel), run.threads);
  run.join = join;
  run.watch = watch;
  const NqUnits units = {.end = nq_halves_join_end(join), .work = tally_join_unit};
  if (!tally_units(&run, units, heat) || nq_watch_stopped(watch))
    return FALSE;
  /* A solution that also stood for its flip put both shares on its own squares. */
  for (int row = 0; flips && row < size / 2; row++)
    for (int column = 0; column < size; column++)
      heat->uses[row][column] = heat->uses[size - 1 - row][column] =
          (heat->uses[row][column] + heat->uses[size - 1 - row][column]) / 2;
  return TRUE;
}

/* The east is the west of the mirror image. A middle column takes what each row has left. */
static gboolean run_join_heat(Run run, NqHeat *heat) {
  const NqBoard *board = &run.query->board;
  const int size = board->size;
  const NqBoard mirrored = nq_board_image(board, NQ_FLIP_LEFT_RIGHT);
  const gboolean is_own_mirror = nq_board_equal(&mirrored, board);
  NqWatch first_pass = nq_watch_step(run.watch, 0, is_own_mirror ? 1 : 0.5);
  NqWatch second_pass = nq_watch_step(run.watch, 0.5, 1);
  if (!tally_west(run, board, heat, &first_pass))
    return FALSE;
  NqHeat east = *heat;
  if (!is_own_mirror && !tally_west(run, &mirrored, &east, &second_pass))
    return FALSE;
  for (int row = 0; row < size; row++) {
    guint64 left = heat->solutions;
    for (int column = 0; column < size / 2; column++) {
      heat->uses[row][size - 1 - column] = east.uses[row][column];
      left -= heat->uses[row][column] + east.uses[row][column];
    }
    if (size % 2 == 1)
      heat->uses[row][size / 2] = left;
  }
  return TRUE;
}

gboolean nq_heat_on(const NqQuery *query, const NqKernel *kernel, int threads, NqHeat *heat,
                    NqWatch *watch) {
  const Run run = {
      .query = query, .kernel = kernel, .threads = nq_threads(threads), .watch = watch};
  if (nq_is_soon_refuted(&query->board, watch)) {
    *heat = (NqHeat){0};
    return TRUE;
  }
  if (query->turn != NQ_IDENTITY)
    return run_orbit_heat(run, heat);
  if (nq_halves_tally_pays(query))
    return run_join_heat(run, heat);
  return run_heat(run, heat);
}

gboolean nq_heat(const NqQuery *query, NqHeat *heat, NqWatch *watch) {
  return nq_heat_on(query, NULL, 0, heat, watch);
}
