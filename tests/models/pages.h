/* What the tests of the page models share. */
#pragma once

#include "main-loop.h"
#include "models/page-model.h"
#include "oracle.h"

static inline NqSquare at(int row, int column) {
  return (NqSquare){.row = row, .column = column};
}

static inline GArray *all_solutions(int size) {
  return oracle_solutions(&(NqBoard){.size = size}, FALSE);
}

static inline int queens(NqPageModel *page) {
  return (int)nq_page_model_scene(page)->position->queens->len;
}

static inline const NqMarks *marks(NqPageModel *page) {
  return &nq_page_model_scene(page)->marks;
}

static inline gboolean has_queen(NqPageModel *page, NqSquare square) {
  const NqBoard board = nq_page_model_board(page);
  return nq_squares_has(&board.queens, square);
}

static inline gboolean shows(NqPageModel *page, const NqSolution *solution) {
  for (int row = 0; row < solution->size; row++)
    if (!has_queen(page, at(row, solution->columns[row])))
      return FALSE;
  return nq_page_model_size(page) == solution->size && queens(page) == solution->size;
}

static inline void place_queens(NqPageModel *page, const NqSolution *solution) {
  for (int row = 0; row < solution->size; row++)
    nq_page_model_toggle_queen(page, at(row, solution->columns[row]));
}
