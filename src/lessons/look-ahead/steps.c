#include "lessons/look-ahead/look-ahead.h"

guint32 nq_open_rows(const NqBacktracking *search, int queens) {
  guint32 rows = nq_bits_below(search->common.size);
  for (int depth = 0; depth < queens; depth++)
    rows &= ~nq_bit(search->calls[depth].row);
  return rows;
}

NqSquares nq_look_ahead_struck_out(const NqBacktracking *search) {
  const int depth = search->common.depth;
  NqSquares struck = {0};
  NQ_FOR_EACH_BIT (row, nq_open_rows(search, depth + 1))
    struck.rows[row] = nq_backtracking_safe_columns(search, depth, row) &
                       ~nq_backtracking_safe_columns(search, depth + 1, row);
  return struck;
}

int nq_look_ahead_squares_left(const NqBacktracking *search) {
  const int depth = search->common.depth;
  return nq_count_bits(nq_backtracking_safe_columns(search, depth, search->calls[depth].row));
}

static void look_ahead(NqBacktracking *search) {
  const int queens = search->common.depth + 1;
  NqCall *call = &search->calls[search->common.depth];
  NQ_FOR_EACH_BIT (row, nq_open_rows(search, queens))
    if (!nq_backtracking_safe_columns(search, queens, row))
      search->emptied_rows |= nq_bit(row);
  if (search->emptied_rows)
    call->dead_ends |= nq_bit(call->column);
}

void nq_look_ahead_advance(NqLessonState *state) {
  NqBacktracking *search = (NqBacktracking *)state;
  if (!nq_backtracking_call_or_return(search))
    nq_backtracking_take_next_safe_column(search);
  if (search->kind == NQ_STEP_PLACE)
    look_ahead(search);
}
