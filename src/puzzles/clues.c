/* Takes clues away for as long as the level's reasoning still fills the board. A code must give the
 * same puzzle for ever, so none of this may change. */
#include "puzzles/clues.h"

#include "puzzles/deduce.h"
#include "puzzles/puzzle.h"
#include "solver/search.h"

static gboolean within_reach(const NqBoard *board, NqLevel level) {
  NqLevel needed;
  return nq_deduce_all(board, level, &needed);
}

/* Fills `values` with 0 to count − 1, in a random order. */
static void shuffle(int *values, int count, NqRandom *random) {
  for (int i = 0; i < count; i++) {
    const int other = nq_random_below(random, i + 1);
    values[i] = other == i ? i : values[other];
    values[other] = i;
  }
}

/* At least one queen stays. */
static void lift_spare_queens(NqBoard *board, NqLevel level, NqRandom *random) {
  int rows[NQ_MAX_SIZE];
  shuffle(rows, board->size, random);
  for (int i = 0; i < board->size && nq_squares_count(&board->queens) > 1; i++) {
    NqBoard fewer = *board;
    fewer.queens.rows[rows[i]] = 0;
    if (within_reach(&fewer, level))
      *board = fewer;
  }
}

/* Trades one given queen for the few blocked squares that make up for her. */
static void trade_queen_for_blocks(NqBoard *board, const NqSolution *solution, NqLevel level,
                                   NqRandom *random) {
  const int size = board->size;
  int row = nq_random_below(random, size);
  while (!board->queens.rows[row])
    row = (row + 1) % size;
  NqBoard traded = *board;
  traded.queens.rows[row] = 0;
  const NqSquares safe = nq_board_safe(&traded);
  int order[NQ_MAX_PUZZLE_SIZE * NQ_MAX_PUZZLE_SIZE];
  shuffle(order, size * size, random);

  /* Block squares until the reasoning gets through, then open those that it can do without. */
  int used = 0;
  for (gboolean enough = FALSE; !enough && used < size * size; used++) {
    const NqSquare square = {order[used] / size, order[used] % size};
    if (nq_squares_has(&safe, square) && solution->columns[square.row] != square.column) {
      nq_squares_set(&traded.blocked, square, TRUE);
      enough = within_reach(&traded, level);
    }
  }
  for (int i = 0; i < used; i++) {
    const NqSquare square = {order[i] / size, order[i] % size};
    if (nq_squares_has(&traded.blocked, square)) {
      nq_squares_set(&traded.blocked, square, FALSE);
      if (!within_reach(&traded, level))
        nq_squares_set(&traded.blocked, square, TRUE);
    }
  }
  *board = traded;
}

static gboolean has_one_solution(const NqBoard *board) {
  g_autoptr(GArray) solutions = nq_search_list(&(NqQuery){.board = *board}, (NqSearch){0}, 2);
  return solutions->len == 1;
}

static gboolean needs_exactly(const NqBoard *board, NqLevel level) {
  NqLevel needed;
  if (!nq_deduce_all(board, NQ_HARD, &needed))
    return FALSE;
  return needed == level;
}

/* The result may turn out easier than the level. */
static NqBoard choose_clues(const NqSolution *answer, NqLevel level, NqRandom *random) {
  NqBoard board = nq_board_from_solution(answer);
  lift_spare_queens(&board, level, random);
  if (level == NQ_EASY || nq_squares_count(&board.queens) <= 1)
    return board;
  const gboolean with_blocks = nq_random_below(random, 2) == 1;
  if (with_blocks)
    trade_queen_for_blocks(&board, answer, level, random);
  return board;
}

gboolean nq_clues_try(const NqSolution *answer, NqLevel level, NqRandom *random, NqBoard *board) {
  *board = choose_clues(answer, level, random);
  return needs_exactly(board, level) && has_one_solution(board);
}
