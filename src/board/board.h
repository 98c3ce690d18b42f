/* Boards of up to 32 × 32 as plain values: what the solver and the window work on. */
#pragma once

#include "base/bits.h"

enum { NQ_MAX_SIZE = 32 };

/* The smallest board but 1 × 1 that has solutions. In a text, anything shorter could as well be a
 * word, a date or a label, and needs more evidence. */
enum { NQ_MIN_NONTRIVIAL_SIZE = 4 };

/* Row 0 is the top row and column 0 the left one. */
typedef struct {
  int row, column;
} NqSquare;

/* A set of squares: bit c of rows[r] is row r, column c. */
typedef struct {
  guint32 rows[NQ_MAX_SIZE];
} NqSquares;

/* Any arrangement is allowed. To the solver, the queens are pinned. */
typedef struct {
  int size;
  NqSquares queens, blocked;
} NqBoard;

/* The column of each row's queen. Entries past the size are 0. */
typedef struct {
  guint8 size;
  guint8 columns[NQ_MAX_SIZE];
} NqSolution;

/* How many solutions use each square. */
typedef struct {
  guint64 solutions;
  guint64 uses[NQ_MAX_SIZE][NQ_MAX_SIZE];
} NqHeat;

static inline gboolean nq_square_equal(NqSquare a, NqSquare b) {
  return a.row == b.row && a.column == b.column;
}

static inline gboolean nq_square_on_board(NqSquare square, int size) {
  return square.row >= 0 && square.row < size && square.column >= 0 && square.column < size;
}

/* Whether a queen on one attacks the other. She does not attack her own square. */
static inline gboolean nq_square_attacks(NqSquare a, NqSquare b) {
  const int rows = ABS(a.row - b.row);
  const int columns = ABS(a.column - b.column);
  return !nq_square_equal(a, b) && (rows == 0 || columns == 0 || rows == columns);
}

static inline gboolean nq_squares_has(const NqSquares *set, NqSquare square) {
  return nq_has_bit(set->rows[square.row], square.column);
}

static inline void nq_squares_set(NqSquares *set, NqSquare square, gboolean member) {
  set->rows[square.row] &= ~nq_bit(square.column);
  set->rows[square.row] |= member ? nq_bit(square.column) : 0;
}

/* The columns that a queen in `column` attacks, `distance` rows away. */
static inline guint32 nq_attacks_at_distance(int column, int distance) {
  const guint32 bit = nq_bit(column);
  return bit | bit << distance | bit >> distance;
}

int nq_squares_count(const NqSquares *set);

/* In reading order. The set must not be empty. */
NqSquare nq_squares_first(const NqSquares *set);

/* Adds the squares that a queen attacks, which leaves out her own. */
void nq_squares_add_attacks(NqSquares *set, int size, NqSquare queen);

gboolean nq_board_equal(const NqBoard *a, const NqBoard *b);
gboolean nq_board_is_empty(const NqBoard *board);
NqBoard nq_board_with_queen(const NqBoard *board, NqSquare square);
NqSquares nq_board_attacked(const NqBoard *board);

/* The squares where one more queen could stand. */
NqSquares nq_board_safe(const NqBoard *board);

/* No queen attacks another or stands on a blocked square. */
gboolean nq_board_is_peaceful(const NqBoard *board);

/* Whether the board is a solution. If so, and `solution` is not NULL, it is written there. */
gboolean nq_board_is_solved(const NqBoard *board, NqSolution *solution);

/* The solution uses every queen of the board, and no blocked square. */
gboolean nq_board_admits(const NqBoard *board, const NqSolution *solution);

NqBoard nq_board_from_solution(const NqSolution *solution);
NqSolution nq_solution_from_columns(int size, const gint32 *columns);

/* The textbook's order. */
int nq_solution_compare(const NqSolution *a, const NqSolution *b);
