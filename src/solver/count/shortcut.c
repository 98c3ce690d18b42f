#include "solver/count/shortcut.h"

#include "solver/estimate.h"

static const double SECONDS_TO_SPOT_A_DEAD_END = 0.05;

/* Of the time that the method is expected to take. */
static const double SHARE_OF_THE_COUNT = 0.03;
static const double SHORTEST_TRY_SECONDS = 0.002, LONGEST_TRY_SECONDS = 2;

/* The search meets them one by one. */
static const double MOST_SOLUTIONS_MET = 1e6;

/* A thin tree hides its size from the estimate, so a large board always gets a try. */
enum { MANY_OPEN_ROWS = 20 };
static const double SECONDS_FOR_MANY_ROWS = 0.25;

gboolean nq_is_soon_refuted(const NqBoard *board, NqWatch *watch) {
  if (nq_board_is_empty(board))
    return FALSE;
  NqWatch brief = nq_watch_for(watch, SECONDS_TO_SPOT_A_DEAD_END);
  return nq_small_completion_find_on(board, NULL, 1, NULL, &brief) == NQ_NO;
}

static gboolean is_in_list(const gint32 *columns, gconstpointer data) {
  const NqQuery *query = data;
  const NqSolution solution = nq_solution_from_columns(query->board.size, columns);
  return nq_query_holds(query, &solution);
}

static double seconds_to_try(const NqQuery *query) {
  const int open_rows = query->board.size - nq_squares_count(&query->board.queens);
  const gboolean is_large = open_rows >= MANY_OPEN_ROWS && query->turn == NQ_IDENTITY;
  const double share = nq_estimate_seconds(query, NQ_WORK_COUNT) * SHARE_OF_THE_COUNT;
  return CLAMP(share, is_large ? SECONDS_FOR_MANY_ROWS : 0, LONGEST_TRY_SECONDS);
}

gboolean nq_count_by_shortcut(const NqCount *count, guint64 *total, NqWatch *watch) {
  const NqQuery *query = &count->query;
  *total = 0;
  if (nq_is_soon_refuted(&query->board, watch))
    return TRUE;
  if (count->parts > 1) /* its sum must be that of its own units */
    return FALSE;
  if (nq_squares_count(&query->board.blocked) == 0) /* pins alone leave a board that kernels suit */
    return FALSE;
  if (nq_estimate_solutions(query) > MOST_SOLUTIONS_MET)
    return FALSE;
  const double seconds = seconds_to_try(query);
  if (seconds < SHORTEST_TRY_SECONDS)
    return FALSE;

  g_autoptr(NqPosition) position = nq_position_new_from_board(&query->board);
  const NqCompletion completion = {.position = position,
                                   .kernel = count->kernel,
                                   .threads = count->threads,
                                   .accepts = is_in_list,
                                   .data = query};
  NqWatch brief = nq_watch_for(watch, seconds);
  return nq_completion_count(&completion, total, &brief);
}
