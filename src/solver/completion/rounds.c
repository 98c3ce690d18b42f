#include "solver/completion/rounds.h"

#include "solver/completion/beam-search.h"
#include "solver/completion/tabu-search.h"
#include "solver/count/units.h"

#include <string.h>

/* A seed must give the same solution for ever, so none of these may change. */
enum {
  /* A round has fewer branches on a large, open board, where each leaves very many. */
  MOST_BRANCHES_PER_ROUND = 256,
  FEWEST_BRANCHES_PER_ROUND = 2,
  SQUARES_PER_ROUND = 1 << 20,

  /* The tabu search's work is in looks, one for each square that it weighs. It gets a small share
   * beside the lanes, which soon settle a board, and a large one on an open board, which they may
   * never do. */
  FIRST_LOOKS_PER_FREE_SQUARE = 24,
  LOOKS_PER_LANE_NODE = 8,
  LOOKS_PER_SQUARE_NARROWED = 32,
  LOOKS_BETWEEN_CHECKS = 1 << 20,

  /* The beam search waits for about a tenth of a second of the others' work, so that a board which
   * they soon solve keeps the solution that earlier releases gave. Then it gets a flying start, and
   * about a quarter of the time. */
  LOOKS_BEFORE_THE_BEAM = 1 << 19,
  FIRST_BEAM_WORK = 1 << 19,
  BEAM_WORK_PER_LOOK = 2,
  FEWEST_PIECES_PER_SLICE = 4,
};

/* Piece 0 of a round is the tabu search, and the others are the top branches of the stack. While
 * there is a beam search, a round runs in slices, and that search has a turn beside each. */
typedef struct {
  NqProblem problem;
  NqTabuSearch *tabu; /* or NULL */
  guint64 looks;
  NqBeamSearch *beam; /* or NULL */
  NqBranchResult beam_result;
  guint64 pieces_so_far, looks_so_far; /* that all slices have run, and have earned */
  guint slice_start;
  GPtrArray *stack; /* NqBranch */
  GArray *results;  /* NqBranchResult, one for each piece */
  atomic_bool solved;
  guint64 solutions;
  double settled_share;
  NqWatch *watch;
} Search;

static NqBranch *branch_of_piece(const Search *search, guint piece) {
  return search->stack->pdata[search->stack->len - piece];
}

static NqBranchResult run_tabu_search(Search *search) {
  NqBranchResult result = {0};
  const NqProblem *problem = &search->problem;
  g_autofree gint32 *columns = nq_problem_copy_pinned(problem);
  for (guint64 left = search->looks; left > 0 && !nq_watch_stopped(search->watch);) {
    const guint64 looks = MIN(left, LOOKS_BETWEEN_CHECKS);
    left -= looks;
    if (nq_tabu_search_run(search->tabu, looks, columns)) {
      nq_branch_result_add_solution(&result, problem, columns);
      break;
    }
  }
  return result;
}

static gboolean has_beam(const Search *search) {
  return search->beam && !nq_beam_search_has_given_up(search->beam);
}

static void run_beam_search(Search *search) {
  if (!has_beam(search) || search->looks_so_far < LOOKS_BEFORE_THE_BEAM)
    return;
  const NqProblem *problem = &search->problem;
  const guint64 allowed = FIRST_BEAM_WORK + search->looks_so_far * BEAM_WORK_PER_LOOK;
  g_autofree gint32 *columns = nq_problem_copy_pinned(problem);
  while (has_beam(search) && nq_beam_search_work(search->beam) < allowed &&
         !nq_watch_stopped(search->watch)) {
    if (nq_beam_search_step(search->beam, columns) &&
        !nq_branch_result_add_solution(&search->beam_result, problem, columns)) {
      atomic_store(&search->solved, TRUE);
      return;
    }
  }
}

static NqBranchResult *result_of(const Search *search, guint piece) {
  return &g_array_index(search->results, NqBranchResult, piece);
}

static void work_on_piece(Search *search, guint piece) {
  NqBranchResult *result = result_of(search, piece);
  if (piece > 0)
    *result = nq_branch_work(branch_of_piece(search, piece), &search->problem);
  else if (search->tabu)
    *result = run_tabu_search(search);
  if (result->columns)
    atomic_store(&search->solved, TRUE);
}

/* Unit 0 of a slice is the beam search, and the others are its pieces. */
static void work_on_unit(gpointer data, int worker, guint64 unit) {
  Search *search = data;
  if (unit == 0)
    run_beam_search(search);
  else
    work_on_piece(search, search->slice_start + (guint)unit - 1);
}

/* Units are begun in order, so none that comes before a solution is skipped. */
static guint64 skip_once_solved(gpointer data, guint64 unit) {
  Search *search = data;
  return atomic_load(&search->solved) ? search->results->len + 1 : unit;
}

static guint64 looks_earned(const NqBranchResult *result) {
  return result->nodes * LOOKS_PER_LANE_NODE + result->squares * LOOKS_PER_SQUARE_NARROWED;
}

/* Replaces the round's branches with those that they left, so that the first is on top. */
static void take_results(Search *search) {
  const guint branches = search->results->len - 1;
  for (guint piece = 1; piece <= branches; piece++)
    search->settled_share += nq_branch_share(branch_of_piece(search, piece));
  g_ptr_array_set_size(search->stack, (int)(search->stack->len - branches));
  search->looks = 0;
  for (guint piece = branches; piece >= 1; piece--) {
    const NqBranchResult *result = result_of(search, piece);
    search->solutions += result->solutions;
    search->looks += looks_earned(result);
    while (result->branches->len > 0) {
      NqBranch *left = g_ptr_array_steal_index(result->branches, result->branches->len - 1);
      search->settled_share -= nq_branch_share(left);
      g_ptr_array_add(search->stack, left);
    }
  }
  nq_watch_report(search->watch, search->settled_share);
}

/* FALSE when stopped. */
static gboolean run_slice(Search *search, guint pieces) {
  NqWatch without_progress = {.parent = search->watch};
  NqUnits units = {.end = 1 + pieces,
                   .seek = skip_once_solved,
                   .work = work_on_unit,
                   .data = search,
                   .threads = nq_threads(search->problem.completion->threads),
                   .watch = &without_progress};
  /* Most boards are settled by their first branch, sooner than a thread would start. */
  if (search->stack->len == 1)
    units.threads = 1;
  /* A search that was cut short might have come first, so a stop spoils the whole slice. */
  if (!nq_units_run(&units) || nq_watch_stopped(search->watch))
    return FALSE;
  for (guint i = 0; i < pieces; i++)
    search->looks_so_far += looks_earned(result_of(search, search->slice_start++));
  search->pieces_so_far += pieces;
  return TRUE;
}

/* FALSE when stopped. */
static gboolean run_round(Search *search) {
  const guint width = CLAMP(SQUARES_PER_ROUND / (search->problem.root->count + 1),
                            FEWEST_BRANCHES_PER_ROUND, MOST_BRANCHES_PER_ROUND);
  g_array_set_size(search->results, 0);
  g_array_set_size(search->results, 1 + MIN(search->stack->len, width));
  search->slice_start = 0;
  while (search->slice_start < search->results->len && !atomic_load(&search->solved)) {
    guint64 pieces = search->results->len - search->slice_start;
    /* Short slices let the beam search start soon, and long ones keep many threads busy. */
    if (has_beam(search))
      pieces = MIN(pieces, MAX(search->pieces_so_far / 2, FEWEST_PIECES_PER_SLICE));
    if (!run_slice(search, (guint)pieces))
      return FALSE;
  }
  return TRUE;
}

static const gint32 *first_solution(const Search *search) {
  const gint32 *found = search->beam_result.columns;
  for (guint piece = 0; piece < search->results->len && !found; piece++)
    found = result_of(search, piece)->columns;
  return found;
}

static NqAnswer run_rounds(Search *search, gint32 *columns) {
  while (search->stack->len > 0) {
    if (!run_round(search))
      return NQ_UNKNOWN;
    const gint32 *found = first_solution(search);
    if (found && columns) {
      memcpy(columns, found, (gsize)search->problem.root->size * sizeof *columns);
      return NQ_YES;
    }
    take_results(search);
  }
  return NQ_NO;
}

NqAnswer nq_rounds_run(const NqProblem *problem, NqRandom random, gint32 *columns, guint64 *total,
                       NqWatch *watch) {
  const NqRemainder *root = problem->root;
  g_autoptr(NqTabuSearch) tabu = NULL;
  if (!problem->wants_all && root->open_rows > 0)
    tabu = nq_tabu_search_new(root, random);
  g_autoptr(NqBeamSearch) beam = NULL;
  if (!problem->wants_all && nq_beam_search_suits(root))
    beam = nq_beam_search_new(root);
  g_autoptr(GPtrArray) stack = g_ptr_array_new_with_free_func(nq_branch_unref);
  g_ptr_array_add(stack, nq_branch_new_root());
  g_autoptr(GArray) results = g_array_new(FALSE, TRUE, sizeof(NqBranchResult));
  g_array_set_clear_func(results, nq_branch_result_clear);
  Search search = {
      .problem = *problem,
      .tabu = tabu,
      .looks = (guint64)root->count * FIRST_LOOKS_PER_FREE_SQUARE,
      .beam = beam,
      .stack = stack,
      .results = results,
      .watch = watch,
  };
  const NqAnswer answer = run_rounds(&search, columns);
  nq_branch_result_clear(&search.beam_result);
  *total = search.solutions;
  return answer;
}
