#include "puzzles/coach.h"
#include "puzzles/records.h"
#include "shell.h"

static void assert_chain_is_drawn(const NqHint *hint) {
  const NqRefutation *chain = &hint->deduction.refutations[hint->refutation];
  g_auto(NqMarks) marks = {0};
  nq_hint_mark(hint, &marks);
  g_assert_cmpuint(nq_marks_count(&marks, NQ_MARK_IMAGINED), ==, chain->forced + 1);
  g_assert_cmpint(nq_marks_number_at(&marks, chain->square, hint->game.board.size), ==, 1);

  NqBoard imagined = hint->game.board;
  for (guint i = 0; i < nq_marks_count(&marks, NQ_MARK_IMAGINED); i++)
    nq_squares_set(&imagined.queens, nq_marks_at(&marks, NQ_MARK_IMAGINED, i), TRUE);
  const NqSquares safe = nq_board_safe(&imagined);
  g_assert_true(nq_board_is_peaceful(&imagined));
  for (int i = 0; i < imagined.size; i++)
    g_assert_false(nq_squares_has(&safe, nq_line_square(chain->starved, i)));
  g_assert_true(
      nq_marks_has(&marks, chain->starved.is_column ? NQ_MARK_STARVED_COLUMN : NQ_MARK_STARVED_ROW,
                   nq_line_square(chain->starved, 0)));
}

static void follow_hints(NqGame game) {
  NqHint hint;
  while (nq_hint_find(&game, &hint, NULL) && nq_hint_has_move(&hint)) {
    g_assert_true(hint.kind == NQ_HINT_DEDUCED || !game.is_puzzle);
    hint.stage = NQ_HINT_WHY;
    g_autofree char *why = nq_hint_describe(&hint, NQ_FROM_ZERO);
    assert_contains(why, "safe square");
    for (hint.refutation = 0; hint.refutation < nq_hint_chains(&hint); hint.refutation++)
      assert_chain_is_drawn(&hint);
    game = nq_hint_follow(&hint);
  }
  g_assert_true(nq_game_is_solved(&game, NULL));
}

static void test_hints_lead_to_a_solution(void) {
  for (int size = 4; size <= 16; size++) {
    follow_hints((NqGame){.board.size = size});
    for (NqLevel level = 0; level < NQ_LEVELS; level++)
      follow_hints(nq_puzzle_make((NqPuzzleCode){.size = size, .level = level, .seed = 5}, NULL));
  }
}

static void test_hints_first_take_mistakes_away(void) {
  for (NqPuzzleKind kind = 0; kind < NQ_PUZZLE_KINDS; kind++) {
    NqSolution answer;
    const NqGame puzzle = nq_puzzle_make(
        (NqPuzzleCode){.size = 8, .level = NQ_HARD, .seed = 3, .kind = kind}, &answer);
    const NqSquare wrong = {7, (answer.columns[7] + 1) % 8};
    const NqSquare right = {5, answer.columns[5]};
    NqGame game = puzzle;
    g_assert_true(nq_game_toggle_queen(&game, wrong) && nq_game_set_cross(&game, right, TRUE));
    NqHint hint;
    g_assert_true(nq_hint_find(&game, &hint, NULL));
    g_assert_true(hint.mistake.kind == NQ_WRONG_QUEEN &&
                  nq_square_equal(hint.mistake.square, wrong));
    game = nq_hint_follow(&hint);
    g_assert_true(nq_hint_find(&game, &hint, NULL));
    g_assert_true(hint.mistake.kind == NQ_WRONG_CROSS &&
                  nq_square_equal(hint.mistake.square, right));
    game = nq_hint_follow(&hint);
    g_assert_true(nq_game_equal(&game, &puzzle));
  }
}

static void finish_in(NqRecords *records, guint32 seed, guint32 seconds, gboolean helped) {
  NqClock *clock = nq_records_take_clock(records, (NqPuzzleCode){.size = 8, .seed = seed});
  clock->seconds = seconds;
  clock->hints = helped ? 1 : 0;
  nq_records_finish(records);
}

static void test_a_best_time_is_a_first_solve_without_help(void) {
  const NqPuzzleCode any = {.size = 8};
  NqRecords records = {0};
  finish_in(&records, 1, 100, FALSE);
  finish_in(&records, 2, 200, FALSE);
  finish_in(&records, 3, 50, TRUE);
  finish_in(&records, 1, 10, FALSE);
  g_assert_cmpuint(nq_records_best(&records, any), ==, 100);
  finish_in(&records, 4, 67, FALSE);
  g_assert_cmpstr(nq_clock_label(nq_records_best(&records, any)).text, ==, "1:07");
  g_assert_cmpuint(nq_records_best(&records, (NqPuzzleCode){.size = 8, .kind = NQ_REGIONS}), ==, 0);
  g_assert_cmpstr(nq_clock_label(3725).text, ==, "1:02:05");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/coach/hints-lead-to-a-solution", test_hints_lead_to_a_solution);
  g_test_add_func("/coach/hints-first-take-mistakes-away", test_hints_first_take_mistakes_away);
  g_test_add_func("/coach/a-best-time-is-a-first-solve-without-help",
                  test_a_best_time_is_a_first_solve_without_help);
  return g_test_run();
}
