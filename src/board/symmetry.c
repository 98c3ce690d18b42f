#include "symmetry.h"

NqSymmetry nq_symmetry_inverse(NqSymmetry symmetry) {
  if (symmetry == NQ_QUARTER_TURN)
    return NQ_THREE_QUARTER_TURN;
  return symmetry == NQ_THREE_QUARTER_TURN ? NQ_QUARTER_TURN : symmetry;
}

NqSquare nq_square_image(NqSquare square, int size, NqSymmetry symmetry) {
  const int far_row = size - 1 - square.row;
  const int far_column = size - 1 - square.column;
  switch (symmetry) {
  case NQ_QUARTER_TURN:
    return (NqSquare){square.column, far_row};
  case NQ_HALF_TURN:
    return (NqSquare){far_row, far_column};
  case NQ_THREE_QUARTER_TURN:
    return (NqSquare){far_column, square.row};
  case NQ_FLIP_LEFT_RIGHT:
    return (NqSquare){square.row, far_column};
  case NQ_FLIP_TOP_BOTTOM:
    return (NqSquare){far_row, square.column};
  case NQ_FLIP_FALLING:
    return (NqSquare){square.column, square.row};
  case NQ_FLIP_RISING:
    return (NqSquare){far_column, far_row};
  default:
    return square;
  }
}

static NqSquares squares_image(const NqSquares *set, int size, NqSymmetry symmetry) {
  NqSquares image = {0};
  for (int row = 0; row < size; row++)
    NQ_FOR_EACH_BIT (column, set->rows[row])
      nq_squares_set(&image, nq_square_image((NqSquare){row, column}, size, symmetry), TRUE);
  return image;
}

NqBoard nq_board_image(const NqBoard *board, NqSymmetry symmetry) {
  return (NqBoard){board->size, squares_image(&board->queens, board->size, symmetry),
                   squares_image(&board->blocked, board->size, symmetry)};
}

NqSolution nq_solution_image(const NqSolution *solution, NqSymmetry symmetry) {
  NqSolution image = {.size = solution->size};
  for (int row = 0; row < solution->size; row++) {
    const NqSquare square =
        nq_square_image((NqSquare){row, solution->columns[row]}, solution->size, symmetry);
    image.columns[square.row] = (guint8)square.column;
  }
  return image;
}

NqSymmetry nq_solution_own_turn(const NqSolution *solution) {
  for (NqSymmetry turn = NQ_QUARTER_TURN; turn <= NQ_HALF_TURN; turn++) {
    const NqSolution image = nq_solution_image(solution, turn);
    if (nq_solution_compare(&image, solution) == 0)
      return turn;
  }
  return NQ_IDENTITY;
}

NqSolution nq_family_first(const NqSolution *solution, const NqBoard *board) {
  NqSolution first = *solution;
  for (NqSymmetry symmetry = NQ_QUARTER_TURN; symmetry < NQ_SYMMETRIES; symmetry++) {
    const NqSolution image = nq_solution_image(solution, symmetry);
    if (nq_solution_compare(&image, &first) < 0 && nq_board_admits(board, &image))
      first = image;
  }
  return first;
}

gboolean nq_solution_leads_family(const NqSolution *solution, const NqBoard *board) {
  for (NqSymmetry symmetry = NQ_QUARTER_TURN; symmetry < NQ_SYMMETRIES; symmetry++) {
    const NqSolution image = nq_solution_image(solution, symmetry);
    if (nq_solution_compare(&image, solution) < 0 && nq_board_admits(board, &image))
      return FALSE;
  }
  return TRUE;
}
