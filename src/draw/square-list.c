#include "draw/square-list.h"

#include "board/position.h"

static gboolean comes_before(NqSquare a, NqSquare b) {
  return a.row < b.row || (a.row == b.row && a.column < b.column);
}

guint nq_square_list_index(const GArray *list, NqSquare square) {
  guint low = 0;
  guint high = list->len;
  while (low < high) {
    const guint middle = low + (high - low) / 2;
    if (comes_before(nq_square_at(list, middle), square))
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

gboolean nq_square_list_has(const GArray *list, NqSquare square) {
  const guint index = nq_square_list_index(list, square);
  return index < list->len && nq_square_equal(nq_square_at(list, index), square);
}

void nq_square_list_add(GArray *list, NqSquare square) {
  if (!nq_square_list_has(list, square))
    g_array_insert_val(list, nq_square_list_index(list, square), square);
}

void nq_square_list_remove(GArray *list, NqSquare square) {
  if (nq_square_list_has(list, square))
    g_array_remove_index(list, nq_square_list_index(list, square));
}
