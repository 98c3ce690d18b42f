/* The eight turns and flips of the board, and the families that they make. */
#pragma once

#include "board/board.h"

/* Turns are clockwise. */
typedef enum {
  NQ_IDENTITY,
  NQ_QUARTER_TURN,
  NQ_HALF_TURN,
  NQ_THREE_QUARTER_TURN,
  NQ_FLIP_LEFT_RIGHT,
  NQ_FLIP_TOP_BOTTOM,
  NQ_FLIP_FALLING,
  NQ_FLIP_RISING,
  NQ_SYMMETRIES,
} NqSymmetry;

NqSymmetry nq_symmetry_inverse(NqSymmetry symmetry);
NqSquare nq_square_image(NqSquare square, int size, NqSymmetry symmetry);
NqBoard nq_board_image(const NqBoard *board, NqSymmetry symmetry);
NqSolution nq_solution_image(const NqSolution *solution, NqSymmetry symmetry);

gboolean nq_board_is_unchanged_by(const NqBoard *board, NqSymmetry symmetry);
gboolean nq_solution_is_unchanged_by(const NqSolution *solution, NqSymmetry symmetry);

/* "half", "quarter" or, for NQ_IDENTITY, "none": what a list's solutions must be unchanged by. */
const char *nq_turn_name(NqSymmetry turn);

/* FALSE unless one of those three has that name. */
gboolean nq_turn_from_name(const char *name, NqSymmetry *turn);

/* The smallest turn that leaves the solution as it is; NQ_IDENTITY where none does. */
NqSymmetry nq_solution_own_turn(const NqSolution *solution);

/* The first member of the solution's family that the board admits. It must admit the solution. */
NqSolution nq_family_first(const NqSolution *solution, const NqBoard *board);
gboolean nq_solution_leads_family(const NqSolution *solution, const NqBoard *board);
