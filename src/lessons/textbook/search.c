#include "textbook.h"

#include <stdlib.h>

static void test_next_column(NqBacktracking *search) {
  const int row = search->common.depth;
  NqCall *call = &search->calls[row];
  const int column = call->column + 1;
  if (column == search->common.size) {
    nq_backtracking_exhaust(search);
    return;
  }
  search->tests++;
  search->last_tried[row] = (gint8)column;
  for (int earlier = 0; earlier < row; earlier++) {
    const int columns_apart = abs(search->calls[earlier].column - column);
    if (columns_apart == 0 || columns_apart == row - earlier) {
      call->column = column;
      call->tried_at[column] = search->common.step;
      search->kind = NQ_STEP_REJECT;
      search->attacker = earlier;
      return;
    }
  }
  nq_backtracking_place(search, column);
}

void nq_textbook_advance(NqLessonState *state) {
  NqBacktracking *search = (NqBacktracking *)state;
  if (!nq_backtracking_call_or_return(search))
    test_next_column(search);
}
