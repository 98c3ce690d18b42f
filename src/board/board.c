#include "board/board.h"

#include <stdlib.h>

int nq_squares_count(const NqSquares *set) {
  int count = 0;
  for (int row = 0; row < NQ_MAX_SIZE; row++)
    count += nq_count_bits(set->rows[row]);
  return count;
}

NqSquare nq_squares_first(const NqSquares *set) {
  int row = 0;
  while (set->rows[row] == 0)
    row++;
  return (NqSquare){row, nq_lowest_bit(set->rows[row])};
}

void nq_squares_add_attacks(NqSquares *set, int size, NqSquare queen) {
  const guint32 all = nq_bits_below(size);
  const guint32 own_row = set->rows[queen.row] | (all & ~nq_bit(queen.column));
  for (int row = 0; row < size; row++)
    set->rows[row] |= nq_attacks_at_distance(queen.column, abs(row - queen.row)) & all;
  set->rows[queen.row] = own_row;
}

gboolean nq_board_equal(const NqBoard *a, const NqBoard *b) {
  return memcmp(a, b, sizeof *a) == 0;
}

gboolean nq_board_is_empty(const NqBoard *board) {
  return nq_board_equal(board, &(NqBoard){.size = board->size});
}

NqBoard nq_board_with_queen(const NqBoard *board, NqSquare square) {
  NqBoard result = *board;
  nq_squares_set(&result.queens, square, TRUE);
  return result;
}

NqSquares nq_board_attacked(const NqBoard *board) {
  NqSquares attacked = {0};
  for (int row = 0; row < board->size; row++)
    NQ_FOR_EACH_BIT (column, board->queens.rows[row])
      nq_squares_add_attacks(&attacked, board->size, (NqSquare){row, column});
  return attacked;
}

NqSquares nq_board_safe(const NqBoard *board) {
  NqSquares safe = nq_board_attacked(board);
  for (int row = 0; row < board->size; row++)
    safe.rows[row] = nq_bits_below(board->size) &
                     ~(safe.rows[row] | board->queens.rows[row] | board->blocked.rows[row]);
  return safe;
}

gboolean nq_board_is_peaceful(const NqBoard *board) {
  guint32 columns = 0;
  guint32 rightward = 0;
  guint32 leftward = 0;
  for (int row = 0; row < board->size; row++) {
    const guint32 queen = board->queens.rows[row];
    const gboolean row_is_shared = nq_without_lowest_bit(queen) != 0;
    const guint32 forbidden = columns | rightward | leftward | board->blocked.rows[row];
    if (row_is_shared || (queen & forbidden))
      return FALSE;
    columns |= queen;
    rightward = (rightward | queen) << 1;
    leftward = (leftward | queen) >> 1;
  }
  return TRUE;
}

gboolean nq_board_is_solved(const NqBoard *board, NqSolution *solution) {
  if (nq_squares_count(&board->queens) != board->size || !nq_board_is_peaceful(board))
    return FALSE;
  if (solution) {
    *solution = (NqSolution){.size = (guint8)board->size};
    for (int row = 0; row < board->size; row++)
      solution->columns[row] = (guint8)nq_lowest_bit(board->queens.rows[row]);
  }
  return TRUE;
}

gboolean nq_board_admits(const NqBoard *board, const NqSolution *solution) {
  if (board->size != solution->size)
    return FALSE;
  for (int row = 0; row < board->size; row++) {
    const guint32 queen = nq_bit(solution->columns[row]);
    if ((board->queens.rows[row] & ~queen) || (board->blocked.rows[row] & queen))
      return FALSE;
  }
  return TRUE;
}

NqBoard nq_board_from_solution(const NqSolution *solution) {
  NqBoard board = {.size = solution->size};
  for (int row = 0; row < board.size; row++)
    board.queens.rows[row] = nq_bit(solution->columns[row]);
  return board;
}

NqSolution nq_solution_from_columns(int size, const gint32 *columns) {
  NqSolution solution = {.size = (guint8)size};
  for (int row = 0; row < size; row++)
    solution.columns[row] = (guint8)columns[row];
  return solution;
}

int nq_solution_compare(const NqSolution *a, const NqSolution *b) {
  return memcmp(a, b, sizeof *a);
}
