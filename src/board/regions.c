#include "board/regions.h"

NqSquares nq_regions_squares(const NqRegions *regions, guint32 set) {
  NqSquares squares = {0};
  for (int row = 0; row < regions->size; row++)
    for (int column = 0; column < regions->size; column++)
      if (nq_has_bit(set, regions->of[row][column]))
        squares.rows[row] |= nq_bit(column);
  return squares;
}

guint32 nq_regions_touched(const NqRegions *regions, const NqSquares *squares) {
  guint32 set = 0;
  for (int row = 0; row < regions->size; row++)
    NQ_FOR_EACH_BIT (column, squares->rows[row])
      set |= nq_bit(regions->of[row][column]);
  return set;
}

gboolean nq_regions_are_complete(const NqRegions *regions) {
  guint32 seen = 0;
  for (int row = 0; row < regions->size; row++) {
    for (int column = 0; column < regions->size; column++) {
      if (regions->of[row][column] >= regions->size)
        return FALSE;
      seen |= nq_bit(regions->of[row][column]);
    }
  }
  return seen == nq_bits_below(regions->size);
}
