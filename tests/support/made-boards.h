/* Seeded boards that are hard to complete, or large. */
#pragma once

#include "base/random.h"
#include "board/position.h"

/* With about so many free squares in a line, a board of size 48 to 56 is as likely to have a
 * solution as not, and hardest. */
static const double HARDEST_FREE_SQUARES = 7.2;

/* Blocks squares at random, but for those of `planted`, which is the column of each row or NULL. */
static inline NqPosition *sparse_board(int size, double free_in_a_line, const gint32 *planted,
                                       guint64 seed) {
  enum { FINENESS = 1000 };
  NqRandom random = {.state = seed};
  NqPosition *board = nq_position_new(size);
  for (int row = 0; row < size; row++) {
    for (int column = 0; column < size; column++) {
      const gboolean is_free =
          nq_random_below(&random, size * FINENESS) < free_in_a_line * FINENESS;
      if (!is_free && !(planted && planted[row] == column))
        g_array_append_vals(board->blocked, &(NqSquare){row, column}, 1);
    }
  }
  return board;
}

/* Pins so many of the solution's queens, chosen at random. */
static inline NqPosition *board_with_kept_queens(int size, const gint32 *solution, int kept,
                                                 guint64 seed) {
  NqRandom random = {.state = seed};
  NqPosition *board = nq_position_new(size);
  for (int row = 0; row < size; row++)
    if (nq_random_below(&random, size - row) < kept - (int)board->queens->len)
      g_array_append_vals(board->queens, &(NqSquare){row, solution[row]}, 1);
  return board;
}
