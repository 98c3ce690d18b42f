#include "lessons/textbook/textbook.h"

#include <stdlib.h>

void nq_textbook_reject(NqBacktracking *search, int column, int attacker) {
  NqCall *call = &search->calls[search->common.depth];
  call->column = column;
  call->tried_at[column] = search->common.step;
  search->kind = NQ_STEP_REJECT;
  search->attacker = attacker;
}

static void test_next_column(NqBacktracking *search) {
  const int row = search->common.depth;
  const int column = search->calls[row].column + 1;
  if (column == search->common.size) {
    nq_backtracking_exhaust(search);
    return;
  }
  search->tests++;
  search->last_tried[row] = (gint8)column;
  for (int earlier = 0; earlier < row; earlier++) {
    const int columns_apart = abs(search->calls[earlier].column - column);
    if (columns_apart == 0 || columns_apart == row - earlier) {
      nq_textbook_reject(search, column, earlier);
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
