#include "board/symmetry.h"

NqSymmetry nq_symmetry_inverse(NqSymmetry symmetry) {
  switch (symmetry) {
  case NQ_QUARTER_TURN:
    return NQ_THREE_QUARTER_TURN;
  case NQ_THREE_QUARTER_TURN:
    return NQ_QUARTER_TURN;
  default:
    return symmetry;
  }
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
  return (NqBoard){
      .size = board->size,
      .queens = squares_image(&board->queens, board->size, symmetry),
      .blocked = squares_image(&board->blocked, board->size, symmetry),
  };
}

gboolean nq_board_is_unchanged_by(const NqBoard *board, NqSymmetry symmetry) {
  const NqBoard image = nq_board_image(board, symmetry);
  return nq_board_equal(&image, board);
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

gboolean nq_solution_is_unchanged_by(const NqSolution *solution, NqSymmetry symmetry) {
  const NqSolution image = nq_solution_image(solution, symmetry);
  return nq_solution_compare(&image, solution) == 0;
}

static const char *const TURN_NAMES[] = {
    [NQ_IDENTITY] = "none", [NQ_QUARTER_TURN] = "quarter", [NQ_HALF_TURN] = "half"};

const char *nq_turn_name(NqSymmetry turn) {
  return TURN_NAMES[turn];
}

gboolean nq_turn_from_name(const char *name, NqSymmetry *turn) {
  for (NqSymmetry named = 0; named < G_N_ELEMENTS(TURN_NAMES); named++) {
    if (g_strcmp0(name, TURN_NAMES[named]) == 0) {
      *turn = named;
      return TRUE;
    }
  }
  return FALSE;
}

NqSymmetry nq_solution_own_turn(const NqSolution *solution) {
  if (nq_solution_is_unchanged_by(solution, NQ_QUARTER_TURN))
    return NQ_QUARTER_TURN;
  if (nq_solution_is_unchanged_by(solution, NQ_HALF_TURN))
    return NQ_HALF_TURN;
  return NQ_IDENTITY;
}

NqSolution nq_family_first(const NqSolution *solution, const NqBoard *board) {
  NqSolution first = *solution;
  for (NqSymmetry symmetry = NQ_IDENTITY + 1; symmetry < NQ_SYMMETRIES; symmetry++) {
    const NqSolution image = nq_solution_image(solution, symmetry);
    if (nq_solution_compare(&image, &first) < 0 && nq_board_admits(board, &image))
      first = image;
  }
  return first;
}

gboolean nq_solution_leads_family(const NqSolution *solution, const NqBoard *board) {
  for (NqSymmetry symmetry = NQ_IDENTITY + 1; symmetry < NQ_SYMMETRIES; symmetry++) {
    const NqSolution image = nq_solution_image(solution, symmetry);
    if (nq_solution_compare(&image, solution) < 0 && nq_board_admits(board, &image))
      return FALSE;
  }
  return TRUE;
}
