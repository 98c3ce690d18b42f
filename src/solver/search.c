/* The upper rows are a bitmask backtracker that rules out dead branches before it descends. The
 * last rows go to a kernel, which returns all their solutions at once. */
#include "search.h"

#include "count/kernel-private.h"
#include "symmetry.h"

/* Up to this many open rows, the kernel counts a branch faster than nq_complete() refutes it. That
 * pays where most branches are dead, which is from a certain size on. */
enum {
  MOST_ROWS_COUNTED = 17,
  FEWEST_ROWS_COUNTED = 14,
  SMALLEST_SPARSE_SIZE = 20,
  DECISIVE_ROWS = 3
};

typedef struct {
  const NqQuery *query;
  const NqSearch *search;
  const NqKernel *kernel;
  NqFrontier *frontier;
  GArray *paths;
  guint32 symmetries; /* for distinct solutions: those that map the board onto itself */
} Walk;

gboolean nq_query_equal(const NqQuery *a, const NqQuery *b) {
  return a->distinct == b->distinct && nq_board_equal(&a->board, &b->board);
}

gboolean nq_query_holds(const NqQuery *query, const NqSolution *solution) {
  return nq_board_admits(&query->board, solution) &&
         (!query->distinct || nq_solution_leads_family(solution, &query->board));
}

/* Whether a board with its top `depth` rows filled has a completion that comes no later than its
 * images, as far as those rows show. The image under the lowest of `symmetries` is known to agree
 * above `row`; in that row it must come later, or agree again. Without this, the last distinct
 * solution would lie behind most of the tree. */
static NqAnswer can_lead_family(const NqBoard *board, int depth, guint32 symmetries, int row,
                                guint64 effort, NqWatch *watch) {
  const NqAnswer possible = nq_complete_within(board, effort, NULL, watch);
  if (possible != NQ_YES || !symmetries)
    return possible;
  const guint32 others = symmetries & (symmetries - 1);
  if (row == depth)
    return can_lead_family(board, depth, others, 0, effort, watch);

  const NqSymmetry back = nq_symmetry_inverse(nq_lowest_bit(symmetries));
  const int column = nq_lowest_bit(board->queens.rows[row]);
  NqBoard later = *board;
  for (int i = 0; i <= column; i++)
    nq_squares_set(&later.blocked, nq_square_image((NqSquare){row, i}, board->size, back), TRUE);
  const NqAnswer answer = can_lead_family(&later, depth, others, 0, effort, watch);
  if (answer != NQ_NO)
    return answer;
  const NqBoard tied =
      nq_board_with_queen(board, nq_square_image((NqSquare){row, column}, board->size, back));
  return can_lead_family(&tied, depth, symmetries, row + 1, effort, watch);
}

static int compare_paths(gconstpointer a, gconstpointer b) {
  return (*(const guint32 *)a > *(const guint32 *)b) - (*(const guint32 *)a < *(const guint32 *)b);
}

static gboolean visit_last_rows(Walk *walk, const NqBoard *board, gboolean at_start) {
  const NqSearch *search = walk->search;
  NqPlan plan;
  if (!nq_plan_init(&plan, board))
    return TRUE;
  g_array_set_size(walk->paths, 0);
  walk->kernel->list(&plan, walk->frontier, walk->paths);
  g_array_sort(walk->paths, compare_paths);

  const int direction = search->backward ? -1 : 1;
  for (guint i = 0; i < walk->paths->len; i++) {
    const guint index = search->backward ? walk->paths->len - 1 - i : i;
    const NqSolution solution = nq_plan_follow(&plan, g_array_index(walk->paths, guint32, index));
    if (at_start && nq_solution_compare(&solution, search->from) * direction < 0)
      continue;
    if (walk->query->distinct && !nq_solution_leads_family(&solution, &walk->query->board))
      continue;
    if (!search->visit(&solution, search->data))
      return FALSE;
  }
  return TRUE;
}

/* The effort of asking grows as the branch does, so that it stays a small share of searching it. */
static gboolean is_dead(const Walk *walk, const NqBoard *board, int depth, int open_rows) {
  const int extra_rows = MAX(open_rows - MOST_ROWS_COUNTED, 0);
  const gboolean sparse = board->size >= SMALLEST_SPARSE_SIZE;
  /* Near the end of a distinct list few solutions lead their family, and only asking finds them. */
  const gboolean decisive = walk->symmetries && (walk->search->backward || depth <= DECISIVE_ROWS);
  NqPlan plan;
  if (sparse && extra_rows == 0 && !decisive) {
    if (!nq_plan_init(&plan, board))
      return TRUE;
    plan.one_is_enough = TRUE;
    return walk->kernel->count(&plan, walk->frontier) == 0;
  }
  const guint64 effort = decisive ? G_MAXUINT64 : (guint64)(sparse ? 12 : 500) << (2 * extra_rows);
  return can_lead_family(board, depth, walk->symmetries, 0, effort, walk->search->watch) == NQ_NO;
}

/* `at_start` holds while the rows above are those of the solution to start from. */
static gboolean descend(Walk *walk, const NqBoard *board, const NqSquares *safe, int row,
                        int open_rows, gboolean at_start) {
  const NqSearch *search = walk->search;
  if (nq_watch_stopped(search->watch))
    return FALSE;
  if (open_rows <= NQ_LISTED_ROWS)
    return visit_last_rows(walk, board, at_start);
  if (open_rows >= FEWEST_ROWS_COUNTED && is_dead(walk, board, row, open_rows))
    return TRUE;

  const guint32 pinned = board->queens.rows[row];
  const int start = at_start && search->from ? search->from->columns[row] : 0;
  guint32 choices = pinned ? pinned : safe->rows[row];
  if (at_start)
    choices &= search->backward ? nq_bits_below(start + 1) : ~nq_bits_below(start);
  while (choices) {
    const int column = search->backward ? nq_highest_bit(choices) : nq_lowest_bit(choices);
    choices &= ~nq_bit(column);
    const NqBoard next = nq_board_with_queen(board, (NqSquare){row, column});
    NqSquares next_safe = *safe;
    for (int below = row + 1; below < board->size; below++)
      next_safe.rows[below] &= ~nq_attacks_at_distance(column, below - row);
    if (!descend(walk, &next, &next_safe, row + 1, open_rows - !pinned,
                 at_start && column == start))
      return FALSE;
  }
  return TRUE;
}

gboolean nq_search(const NqQuery *query, const NqSearch *search) {
  const NqBoard *board = &query->board;
  if (!nq_board_is_peaceful(board))
    return TRUE;
  g_autofree NqFrontier *frontier = g_new(NqFrontier, 1);
  g_autoptr(GArray) paths = g_array_new(FALSE, FALSE, sizeof(guint32));
  Walk walk = {query,    search, search->kernel ? search->kernel : nq_kernel_best(),
               frontier, paths,  0};
  for (NqSymmetry symmetry = NQ_QUARTER_TURN; query->distinct && symmetry < NQ_SYMMETRIES;
       symmetry++) {
    const NqBoard image = nq_board_image(board, symmetry);
    walk.symmetries |= nq_board_equal(&image, board) ? nq_bit(symmetry) : 0;
  }
  const NqSquares safe = nq_board_safe(board);
  return descend(&walk, board, &safe, 0, board->size - nq_squares_count(&board->queens),
                 search->from != NULL);
}

typedef struct {
  GArray *solutions;
  guint limit;
} List;

static gboolean append(const NqSolution *solution, gpointer data) {
  const List *list = data;
  return g_array_append_vals(list->solutions, solution, 1)->len < list->limit;
}

GArray *nq_search_list(const NqQuery *query, NqSearch search, guint limit) {
  List list = {g_array_new(FALSE, FALSE, sizeof(NqSolution)), limit};
  search.visit = append;
  search.data = &list;
  nq_search(query, &search);
  return list.solutions;
}
