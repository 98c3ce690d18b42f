#include "turned.h"

typedef struct {
  guint32 rows, columns;
  guint64 falling, rising;
} Taken;

/* With fewer open rows, the search ends too soon to be worth asking the watch. */
enum { ROWS_WORTH_A_CHECK = 14 };

static guint32 safe_columns(int size, const Taken *taken, int row) {
  return nq_bits_below(size) & ~(taken->columns | (guint32)(taken->falling >> (size - 1 - row)) |
                                 (guint32)(taken->rising >> row));
}

/* Places a queen and all the queens that the turn takes her to. */
static gboolean take_orbit(int size, NqSymmetry turn, NqSquare first, Taken *taken) {
  NqSquare queen = first;
  do {
    if (nq_has_bit(taken->rows, queen.row) ||
        !nq_has_bit(safe_columns(size, taken, queen.row), queen.column))
      return FALSE;
    taken->rows |= nq_bit(queen.row);
    taken->columns |= nq_bit(queen.column);
    taken->falling |= (guint64)1 << (size - 1 - queen.row + queen.column);
    taken->rising |= (guint64)1 << (queen.row + queen.column);
    queen = nq_square_image(queen, size, turn);
  } while (!nq_square_equal(queen, first));
  return TRUE;
}

/* From the middle row outwards, where the diagonals are busiest. */
static guint64 count_from(int size, NqSymmetry turn, const Taken *taken, NqWatch *watch) {
  const guint32 open = nq_bits_below((size + 1) / 2) & ~taken->rows;
  if (!open)
    return 1;
  if (size - nq_count_bits(taken->rows) >= ROWS_WORTH_A_CHECK && nq_watch_stopped(watch))
    return 0;
  const int row = nq_highest_bit(open);
  guint64 count = 0;
  NQ_FOR_EACH_BIT (column, safe_columns(size, taken, row)) {
    Taken next = *taken;
    if (take_orbit(size, turn, (NqSquare){row, column}, &next))
      count += count_from(size, turn, &next, watch);
  }
  return count;
}

guint64 nq_count_unchanged_by(int size, NqSymmetry turn, NqWatch *watch) {
  return count_from(size, turn, &(Taken){0}, watch);
}
