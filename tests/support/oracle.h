/* Slow, plain answers to compare the real ones with. They share no code with the solver. */
#pragma once

#include "board/board.h"

gboolean oracle_attack(NqSquare a, NqSquare b);

/* NqSolution, in the textbook's order. */
GArray *oracle_solutions(const NqBoard *board, gboolean distinct);

/* A board with a few random pins and blocks, which may clash. */
NqBoard oracle_random_board(GRand *random, int size);

/* From the OEIS, A000170 and A002562, for sizes up to 20. */
guint64 published_count(int size, gboolean distinct);

static inline const NqSolution *solution_at(const GArray *solutions, guint index) {
  return &g_array_index(solutions, NqSolution, index);
}
