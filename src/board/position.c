#include "board/position.h"

NqPosition *nq_position_new(int size) {
  NqPosition *position = g_new0(NqPosition, 1);
  position->size = size;
  position->queens = g_array_new(FALSE, FALSE, sizeof(NqSquare));
  position->blocked = g_array_new(FALSE, FALSE, sizeof(NqSquare));
  return position;
}

static void list_squares(GArray *list, const NqSquares *set, int size) {
  for (int row = 0; row < size; row++)
    NQ_FOR_EACH_BIT (column, set->rows[row])
      g_array_append_vals(list, &(NqSquare){row, column}, 1);
}

NqPosition *nq_position_new_from_board(const NqBoard *board) {
  NqPosition *position = nq_position_new(board->size);
  list_squares(position->queens, &board->queens, board->size);
  list_squares(position->blocked, &board->blocked, board->size);
  return position;
}

NqPosition *nq_position_new_from_solution(const NqSolution *solution) {
  NqPosition *position = nq_position_new(solution->size);
  nq_position_set_solution(position, solution);
  return position;
}

NqPosition *nq_position_copy(const NqPosition *position) {
  NqPosition *copy = nq_position_new(position->size);
  nq_position_assign(copy, position);
  return copy;
}

NqPosition *nq_position_share(const NqPosition *position) {
  NqPosition *twin = g_new(NqPosition, 1);
  *twin = (NqPosition){.size = position->size,
                       .queens = g_array_ref(position->queens),
                       .blocked = g_array_ref(position->blocked)};
  nq_position_set_regions(twin, position->regions);
  return twin;
}

void nq_position_free(NqPosition *position) {
  if (!position)
    return;
  g_array_unref(position->queens);
  g_array_unref(position->blocked);
  g_free(position->regions);
  g_free(position);
}

void nq_position_set_regions(NqPosition *position, const NqRegions *regions) {
  g_clear_pointer(&position->regions, g_free);
  if (regions && regions->size > 0)
    position->regions = g_memdup2(regions, sizeof *regions);
}

gboolean nq_position_has_same_regions(const NqPosition *a, const NqPosition *b) {
  if (!a->regions || !b->regions)
    return a->regions == b->regions;
  return memcmp(a->regions, b->regions, sizeof *a->regions) == 0;
}

static void reset(NqPosition *position, int size, guint queens) {
  position->size = size;
  g_array_set_size(position->queens, queens);
  g_array_set_size(position->blocked, 0);
  g_clear_pointer(&position->regions, g_free);
}

void nq_position_set_columns(NqPosition *position, int size, const gint32 *columns) {
  reset(position, size, size);
  guint count = 0;
  for (int row = 0; row < size; row++)
    if (columns[row] != NQ_NO_QUEEN)
      g_array_index(position->queens, NqSquare, count++) = (NqSquare){row, columns[row]};
  g_array_set_size(position->queens, count);
}

void nq_position_set_solution(NqPosition *position, const NqSolution *solution) {
  reset(position, solution->size, solution->size);
  for (int row = 0; row < solution->size; row++)
    g_array_index(position->queens, NqSquare, row) = (NqSquare){row, solution->columns[row]};
}

void nq_position_assign(NqPosition *position, const NqPosition *source) {
  reset(position, source->size, 0);
  g_array_append_vals(position->queens, source->queens->data, source->queens->len);
  g_array_append_vals(position->blocked, source->blocked->data, source->blocked->len);
  nq_position_set_regions(position, source->regions);
}

static int compare_squares(gconstpointer first, gconstpointer second) {
  const NqSquare *a = first;
  const NqSquare *b = second;
  return a->row != b->row ? a->row - b->row : a->column - b->column;
}

static gboolean is_strictly_ordered(const GArray *list) {
  const NqSquare *squares = (const NqSquare *)list->data;
  for (guint i = 1; i < list->len; i++)
    if (compare_squares(&squares[i - 1], &squares[i]) >= 0)
      return FALSE;
  return TRUE;
}

/* Also drops repeats. Most lists are in order already, and may be millions long. */
static void sort_squares(GArray *list) {
  if (is_strictly_ordered(list))
    return;
  g_array_sort(list, compare_squares);
  NqSquare *squares = (NqSquare *)list->data;
  guint kept = 1;
  for (guint i = 1; i < list->len; i++)
    if (!nq_square_equal(squares[i], squares[kept - 1]))
      squares[kept++] = squares[i];
  g_array_set_size(list, kept);
}

void nq_position_sort(NqPosition *position) {
  sort_squares(position->queens);
  sort_squares(position->blocked);
}

static gboolean same_squares(const GArray *a, const GArray *b) {
  return a->len == b->len && (a->len == 0 || !memcmp(a->data, b->data, a->len * sizeof(NqSquare)));
}

gboolean nq_position_equal(const NqPosition *a, const NqPosition *b) {
  return a->size == b->size && same_squares(a->queens, b->queens) &&
         same_squares(a->blocked, b->blocked) && nq_position_has_same_regions(a, b);
}

gboolean nq_position_has_shared_row(const NqPosition *position) {
  for (guint i = 1; i < position->queens->len; i++)
    if (nq_square_at(position->queens, i).row == nq_square_at(position->queens, i - 1).row)
      return TRUE;
  return FALSE;
}

gboolean nq_position_has_blocked_queen(const NqPosition *position, NqSquare *queen) {
  for (guint i = 0; position->blocked->len > 0 && i < position->queens->len; i++) {
    const NqSquare square = nq_square_at(position->queens, i);
    if (g_array_binary_search(position->blocked, &square, compare_squares, NULL)) {
      if (queen)
        *queen = square;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean nq_position_to_board(const NqPosition *position, NqBoard *board) {
  if (position->size > NQ_MAX_SIZE)
    return FALSE;
  *board = (NqBoard){.size = position->size};
  for (guint i = 0; i < position->queens->len; i++)
    nq_squares_set(&board->queens, nq_square_at(position->queens, i), TRUE);
  for (guint i = 0; i < position->blocked->len; i++)
    nq_squares_set(&board->blocked, nq_square_at(position->blocked, i), TRUE);
  return TRUE;
}
