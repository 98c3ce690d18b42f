#include "solver/small-completion.h"

#include <stdlib.h>

enum {
  NODES_BETWEEN_CHECKS = 4096,
  QUICK_NODES = 300, /* about as long as it takes to set the general search up */
  COLUMN_TIERS = 4,  /* columns with this many safe squares or more are not told apart */
};

typedef struct {
  NqSolution solution;
  NqWatch *watch;
  guint64 nodes, effort;
} Search;

/* The rows that still need a queen, each with its safe squares. */
typedef struct {
  int count;
  guint32 columns; /* those that still need a queen */
  guint8 row[NQ_MAX_SIZE];
  guint32 safe[NQ_MAX_SIZE];
} Open;

static NqAnswer fill(Search *search, const Open *open);

static NqAnswer try_square(Search *search, const Open *open, int index, int column) {
  Open next;
  next.count = 0;
  next.columns = open->columns & ~nq_bit(column);
  for (int i = 0; i < open->count; i++) {
    if (i == index)
      continue;
    const int distance = abs(open->row[i] - open->row[index]);
    next.row[next.count] = open->row[i];
    next.safe[next.count] = open->safe[i] & ~nq_attacks_at_distance(column, distance);
    if (!next.safe[next.count])
      return NQ_NO;
    next.count++;
  }
  search->solution.columns[open->row[index]] = (guint8)column;
  return fill(search, &next);
}

static NqAnswer try_column(Search *search, const Open *open, int column) {
  NqAnswer answer = NQ_NO;
  for (int i = 0; answer == NQ_NO && i < open->count; i++)
    if (nq_has_bit(open->safe[i], column))
      answer = try_square(search, open, i, column);
  return answer;
}

static NqAnswer try_row(Search *search, const Open *open, int index) {
  NqAnswer answer = NQ_NO;
  for (guint32 rest = open->safe[index]; answer == NQ_NO && rest;
       rest = nq_without_lowest_bit(rest))
    answer = try_square(search, open, index, nq_lowest_bit(rest));
  return answer;
}

static gboolean must_give_up(const Search *search) {
  if (search->nodes > search->effort)
    return TRUE;
  return search->nodes % NODES_BETWEEN_CHECKS == 0 && nq_watch_stopped(search->watch);
}

/* Branches on the row or column with the fewest safe squares. */
static NqAnswer fill(Search *search, const Open *open) {
  if (open->count == 0)
    return NQ_YES;
  search->nodes++;
  if (must_give_up(search))
    return NQ_UNKNOWN;

  guint32 more_than[COLUMN_TIERS] = {0}; /* the columns with more than so many safe squares */
  int tightest = 0;
  int fewest = G_MAXINT;
  for (int i = 0; i < open->count; i++) {
    for (int tier = COLUMN_TIERS - 1; tier > 0; tier--)
      more_than[tier] |= more_than[tier - 1] & open->safe[i];
    more_than[0] |= open->safe[i];
    const int choices = nq_count_bits(open->safe[i]);
    tightest = choices < fewest ? i : tightest;
    fewest = MIN(fewest, choices);
  }
  for (int tier = 0; tier < MIN(fewest, COLUMN_TIERS); tier++) {
    const guint32 tighter_columns = open->columns & ~more_than[tier];
    if (tighter_columns)
      return try_column(search, open, nq_lowest_bit(tighter_columns));
  }
  return try_row(search, open, tightest);
}

NqAnswer nq_small_completion_find_within(const NqBoard *board, guint64 effort, NqSolution *solution,
                                         NqWatch *watch) {
  if (!nq_board_is_peaceful(board))
    return NQ_NO;
  const NqSquares safe = nq_board_safe(board);
  Search search = {.solution.size = (guint8)board->size, .watch = watch, .effort = effort};
  Open open = {.columns = nq_bits_below(board->size)};
  for (int row = 0; row < board->size; row++) {
    const guint32 queen = board->queens.rows[row];
    open.columns &= ~queen;
    if (queen) {
      search.solution.columns[row] = (guint8)nq_lowest_bit(queen);
    } else {
      open.row[open.count] = (guint8)row;
      open.safe[open.count] = safe.rows[row];
      open.count++;
    }
  }
  const NqAnswer answer = fill(&search, &open);
  if (answer == NQ_YES && solution)
    *solution = search.solution;
  return answer;
}

NqAnswer nq_small_completion_find_on(const NqBoard *board, const NqKernel *kernel, int threads,
                                     NqSolution *solution, NqWatch *watch) {
  const NqAnswer quick_answer =
      nq_small_completion_find_within(board, QUICK_NODES, solution, watch);
  if (quick_answer != NQ_UNKNOWN)
    return quick_answer;
  g_autoptr(NqPosition) position = nq_position_new_from_board(board);
  const NqCompletion completion = {.position = position, .kernel = kernel, .threads = threads};
  gint32 columns[NQ_MAX_SIZE];
  NqWatch without_progress = {.parent = watch};
  const NqAnswer answer = nq_completion_find(&completion, columns, &without_progress);
  if (answer == NQ_YES && solution)
    *solution = nq_solution_from_columns(board->size, columns);
  return answer;
}

NqAnswer nq_small_completion_find(const NqBoard *board, NqSolution *solution, NqWatch *watch) {
  return nq_small_completion_find_on(board, NULL, 0, solution, watch);
}
