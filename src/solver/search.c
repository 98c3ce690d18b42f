/* The upper rows are a bitmask backtracker that rules out dead branches before it descends. The
 * last rows go to a kernel, which returns all their solutions at once. */
#include "solver/search.h"

#include "base/arithmetic.h"
#include "solver/count/kernel-private.h"
#include "solver/list/orbits.h"
#include "solver/list/pruning.h"

typedef struct {
  const NqQuery *query;
  const NqSearch *search;
  GArray *paths;
  NqPruning pruning; /* its kernel and frontier list the last rows too */
} Descent;

gboolean nq_query_equal(const NqQuery *a, const NqQuery *b) {
  return a->distinct == b->distinct && a->turn == b->turn && nq_board_equal(&a->board, &b->board);
}

gboolean nq_query_holds(const NqQuery *query, const NqSolution *solution) {
  return nq_board_admits(&query->board, solution) &&
         nq_solution_is_unchanged_by(solution, query->turn) &&
         (!query->distinct || nq_solution_leads_family(solution, &query->board));
}

gboolean nq_query_is_unrestricted(const NqQuery *query) {
  return query->turn == NQ_IDENTITY && nq_board_is_empty(&query->board);
}

static gboolean comes_before_start(const NqSearch *search, const NqSolution *solution) {
  const int order = nq_solution_compare(solution, search->from);
  return search->backward ? order > 0 : order < 0;
}

static gboolean visit_last_rows(Descent *descent, const NqBoard *board, gboolean at_start) {
  const NqSearch *search = descent->search;
  NqPlan plan;
  if (!nq_plan_init(&plan, board))
    return TRUE;
  g_array_set_size(descent->paths, 0);
  descent->pruning.kernel->list(&plan, descent->pruning.frontier, descent->paths);
  g_array_sort(descent->paths, nq_compare_uints);

  for (guint i = 0; i < descent->paths->len; i++) {
    const guint index = search->backward ? descent->paths->len - 1 - i : i;
    const NqSolution solution =
        nq_plan_follow(&plan, g_array_index(descent->paths, guint32, index));
    if (at_start && comes_before_start(search, &solution))
      continue;
    if (descent->query->distinct && !nq_solution_leads_family(&solution, &descent->query->board))
      continue;
    if (!search->visit(&solution, search->data))
      return FALSE;
  }
  return TRUE;
}

/* `at_start` holds while the rows above are those of the solution to start from. */
static gboolean descend(Descent *descent, const NqBoard *board, const NqSquares *safe, int row,
                        int open_rows, gboolean at_start) {
  const NqSearch *search = descent->search;
  if (nq_watch_stopped(search->watch))
    return FALSE;
  if (open_rows <= NQ_LISTED_ROWS)
    return visit_last_rows(descent, board, at_start);
  if (nq_pruning_rules_out(&descent->pruning, board, row, open_rows))
    return TRUE;

  const guint32 pinned = board->queens.rows[row];
  const int open_rows_below = pinned ? open_rows : open_rows - 1;
  const int start = at_start && search->from ? search->from->columns[row] : 0;
  guint32 choices = pinned ? pinned : safe->rows[row];
  if (at_start)
    choices &= nq_columns_from(start, search->backward);
  while (choices) {
    const int column = search->backward ? nq_highest_bit(choices) : nq_lowest_bit(choices);
    choices &= ~nq_bit(column);
    const NqBoard next = nq_board_with_queen(board, (NqSquare){row, column});
    NqSquares next_safe = *safe;
    for (int below = row + 1; below < board->size; below++)
      next_safe.rows[below] &= ~nq_attacks_at_distance(column, below - row);
    if (!descend(descent, &next, &next_safe, row + 1, open_rows_below, at_start && column == start))
      return FALSE;
  }
  return TRUE;
}

gboolean nq_search(const NqQuery *query, const NqSearch *search) {
  const NqBoard *board = &query->board;
  if (!nq_board_is_peaceful(board))
    return TRUE;
  if (query->turn != NQ_IDENTITY)
    return nq_search_symmetric(query, search);
  g_autofree NqFrontier *frontier = g_new(NqFrontier, 1);
  g_autoptr(GArray) paths = g_array_new(FALSE, FALSE, sizeof(guint32));
  Descent descent = {
      .query = query,
      .search = search,
      .paths = paths,
      .pruning = {.kernel = nq_kernel_or_best(search->kernel),
                  .frontier = frontier,
                  .symmetries = nq_pruning_symmetries(query),
                  .backward = search->backward,
                  .watch = search->watch},
  };
  const int open_rows = board->size - nq_squares_count(&board->queens);
  const NqSquares safe = nq_board_safe(board);
  return descend(&descent, board, &safe, 0, open_rows, search->from != NULL);
}

typedef struct {
  GArray *solutions;
  guint limit;
} List;

static gboolean append(const NqSolution *solution, gpointer data) {
  const List *list = data;
  g_array_append_vals(list->solutions, solution, 1);
  return list->solutions->len < list->limit;
}

GArray *nq_search_list(const NqQuery *query, NqSearch search, guint limit) {
  List list = {.solutions = g_array_new(FALSE, FALSE, sizeof(NqSolution)), .limit = limit};
  search.visit = append;
  search.data = &list;
  nq_search(query, &search);
  return list.solutions;
}

typedef struct {
  const NqBoard *among;
  guint64 count;
} Leaders;

static gboolean count_if_leader(const NqSolution *solution, gpointer data) {
  Leaders *leaders = data;
  if (nq_solution_leads_family(solution, leaders->among))
    leaders->count++;
  return TRUE;
}

guint64 nq_count_family_leaders(const NqQuery *query, const NqBoard *among,
                                const NqKernel *kernel) {
  Leaders leaders = {.among = among};
  nq_search(query, &(NqSearch){.kernel = kernel, .visit = count_if_leader, .data = &leaders});
  return leaders.count;
}
