#include "coach.h"
#include "puzzle.h"
#include "shell.h"

static void test_hints_lead_to_a_solution(void) {
  for (int size = 4; size <= 16; size++) {
    NqBoard board = size % 2 ? (NqBoard){.size = size}
                             : nq_puzzle_make((NqPuzzleCode){size, NQ_HARD, 5}, NULL).board;
    NqHint hint;
    while (nq_hint_find(&board, &hint, NULL) && nq_hint_has_move(&hint)) {
      g_autofree char *why = nq_hint_describe(&hint, NQ_HINT_WHY, NQ_FROM_ZERO);
      assert_contains(why, "safe square");
      nq_squares_set(&board.queens, hint.deduction.move, TRUE);
    }
    g_assert_true(nq_board_is_solved(&board, NULL));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/coach/hints-lead-to-a-solution", test_hints_lead_to_a_solution);
  return g_test_run();
}
