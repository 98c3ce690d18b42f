#include "solver/list/orbits.h"

#include "solver/list/pruning.h"

/* With fewer open rows, the search ends too soon to be worth asking the watch, or the solver. */
enum { ROWS_WORTH_A_CHECK = 14, ROWS_WORTH_PRUNING = 24 };

/* Without the symmetry, the solver can take far longer than this search would. */
static const double SECONDS_TO_PRUNE = 0.005;

enum { QUEENS_PER_QUARTER_TURN = 4 };

static gboolean add_queen(NqOrbitLines *lines, NqSquare queen, int size) {
  const NqOrbitLines own = {.rows = nq_bit(queen.row),
                            .columns = nq_bit(queen.column),
                            .falling = (guint64)1 << (size - 1 - queen.row + queen.column),
                            .rising = (guint64)1 << (queen.row + queen.column)};
  if ((lines->rows & own.rows) || (lines->columns & own.columns) ||
      (lines->falling & own.falling) || (lines->rising & own.rising))
    return FALSE;
  lines->rows |= own.rows;
  lines->columns |= own.columns;
  lines->falling |= own.falling;
  lines->rising |= own.rising;
  return TRUE;
}

static gboolean trace_orbit(NqOrbits *orbits, const NqSquares *usable, NqSquare first) {
  NqSquare queen = first;
  do {
    if (!nq_squares_has(usable, queen) ||
        !add_queen(&orbits->lines[first.row][first.column], queen, orbits->size))
      return FALSE;
    queen = nq_square_image(queen, orbits->size, orbits->turn);
  } while (!nq_square_equal(queen, first));
  return TRUE;
}

NqOrbits *nq_orbits_new(const NqBoard *board, NqSymmetry turn) {
  NqOrbits *orbits = g_new0(NqOrbits, 1);
  orbits->size = board->size;
  orbits->turn = turn;
  /* A quarter turn groups the queens in fours, but for one in the centre. */
  const gboolean has_leftovers =
      turn == NQ_QUARTER_TURN && board->size % QUEENS_PER_QUARTER_TURN > 1;
  if (has_leftovers || !nq_board_is_peaceful(board))
    return orbits;

  NqSquares usable = nq_board_safe(board);
  for (int row = 0; row < board->size; row++)
    usable.rows[row] |= board->queens.rows[row];
  for (int row = 0; row < board->size; row++)
    NQ_FOR_EACH_BIT (column, usable.rows[row])
      if (trace_orbit(orbits, &usable, (NqSquare){row, column}))
        orbits->allowed.rows[row] |= nq_bit(column);
  return orbits;
}

static int open_rows(const NqOrbits *orbits, const NqOrbitLines *taken) {
  return orbits->size - nq_count_bits(taken->rows);
}

guint64 nq_orbits_count(const NqOrbits *orbits, const NqOrbitLines *taken, NqWatch *watch) {
  const int row = nq_orbits_next_row(orbits, taken);
  if (row < 0)
    return 1;
  if (watch && open_rows(orbits, taken) >= ROWS_WORTH_A_CHECK && nq_watch_stopped(watch))
    return 0;
  guint64 count = 0;
  NQ_FOR_EACH_BIT (column, nq_orbits_choices(orbits, taken, row)) {
    const NqOrbitLines next = nq_orbits_take(orbits, taken, (NqSquare){row, column});
    count += nq_orbits_count(orbits, &next, watch);
  }
  return count;
}

typedef struct {
  const NqQuery *query;
  const NqSearch *search;
  const NqOrbits *orbits;
  gboolean prunes;
  NqSolution solution;
} Descent;

/* Asks whether the board could be completed at all, were the rest free not to be symmetric. */
static gboolean is_dead_end(const Descent *descent, const NqOrbitLines *taken) {
  NqBoard board = {.size = descent->orbits->size};
  for (int row = 0; row < board.size; row++) {
    board.blocked.rows[row] = nq_bits_below(board.size) & ~descent->orbits->allowed.rows[row];
    if (nq_has_bit(taken->rows, row))
      board.queens.rows[row] = nq_bit(descent->solution.columns[row]);
  }
  NqWatch brief = nq_watch_for(descent->search->watch, SECONDS_TO_PRUNE);
  return nq_small_completion_find_on(&board, descent->search->kernel, 1, NULL, &brief) == NQ_NO;
}

static void write_orbit(Descent *descent, NqSquare first) {
  NqSquare queen = first;
  do {
    descent->solution.columns[queen.row] = (guint8)queen.column;
    queen = nq_square_image(queen, descent->orbits->size, descent->orbits->turn);
  } while (!nq_square_equal(queen, first));
}

static gboolean visit(const Descent *descent) {
  const NqQuery *query = descent->query;
  if (query->distinct && !nq_solution_leads_family(&descent->solution, &query->board))
    return TRUE;
  return descent->search->visit(&descent->solution, descent->search->data);
}

/* Fills the rows from the top, which keeps the textbook's order. `at_start` holds while the rows
 * above are those of the solution to start from. */
static gboolean descend(Descent *descent, const NqOrbitLines *taken, int row, gboolean at_start) {
  const NqOrbits *orbits = descent->orbits;
  const NqSearch *search = descent->search;
  if (row == orbits->size || (!at_start && open_rows(orbits, taken) == 0))
    return visit(descent);
  if (open_rows(orbits, taken) >= ROWS_WORTH_A_CHECK && nq_watch_stopped(search->watch))
    return FALSE;
  const gboolean is_filled = nq_has_bit(taken->rows, row);
  if (!is_filled && descent->prunes && open_rows(orbits, taken) >= ROWS_WORTH_PRUNING &&
      is_dead_end(descent, taken))
    return TRUE;

  const int start = at_start ? search->from->columns[row] : 0;
  guint32 choices =
      is_filled ? nq_bit(descent->solution.columns[row]) : nq_orbits_choices(orbits, taken, row);
  if (at_start)
    choices &= nq_columns_from(start, search->backward);
  while (choices) {
    const int column = search->backward ? nq_highest_bit(choices) : nq_lowest_bit(choices);
    choices &= ~nq_bit(column);
    const NqOrbitLines next = nq_orbits_take(orbits, taken, (NqSquare){row, column});
    write_orbit(descent, (NqSquare){row, column});
    if (!descend(descent, &next, row + 1, at_start && column == start))
      return FALSE;
  }
  return TRUE;
}

/* Visits the query's solutions that `board` admits too. */
static gboolean search_within(const NqQuery *query, const NqBoard *board, const NqSearch *search) {
  g_autofree NqOrbits *orbits = nq_orbits_new(board, query->turn);
  /* A quarter turn leaves so few choices that asking the solver never pays. */
  const gboolean prunes = query->turn == NQ_HALF_TURN && !nq_board_is_empty(board);
  Descent descent = {.query = query,
                     .search = search,
                     .orbits = orbits,
                     .prunes = prunes,
                     .solution.size = (guint8)orbits->size};
  return descend(&descent, &(NqOrbitLines){0}, 0, search->from != NULL);
}

/* No image of a family's first member starts further left than it does. Without this, the last
 * distinct solution would lie behind most of the tree. */
static NqBoard board_of_leaders(const NqQuery *query, guint32 symmetries, int first_column) {
  NqBoard board = nq_board_with_queen(&query->board, (NqSquare){0, first_column});
  NQ_FOR_EACH_BIT (symmetry, symmetries)
    for (int column = 0; column < first_column; column++)
      nq_squares_set(&board.blocked, nq_square_image((NqSquare){0, column}, board.size, symmetry),
                     TRUE);
  return board;
}

gboolean nq_search_symmetric(const NqQuery *query, const NqSearch *search) {
  const guint32 symmetries = nq_pruning_symmetries(query);
  if (!symmetries)
    return search_within(query, &query->board, search);
  const int size = query->board.size;
  for (int i = 0; i < size; i++) {
    const NqBoard board = board_of_leaders(query, symmetries, search->backward ? size - 1 - i : i);
    if (!search_within(query, &board, search))
      return FALSE;
  }
  return TRUE;
}
