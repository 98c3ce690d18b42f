#include "oracle.h"
#include "puzzles/deduce.h"
#include "puzzles/puzzle.h"

/* Fills the open rows one by one, testing each square against every queen on the board. */
static int count_completions(const NqBoard *board, GArray *queens, int row) {
  if (row == board->size)
    return 1;
  if (board->queens.rows[row])
    return count_completions(board, queens, row + 1);
  int count = 0;
  for (NqSquare square = {row, 0}; square.column < board->size; square.column++) {
    gboolean safe = !nq_squares_has(&board->blocked, square);
    for (guint i = 0; safe && i < queens->len; i++)
      safe = !oracle_attack(square, g_array_index(queens, NqSquare, i));
    if (safe) {
      g_array_append_val(queens, square);
      count += count_completions(board, queens, row + 1);
      g_array_set_size(queens, queens->len - 1);
    }
  }
  return count;
}

enum {
  SIZES = NQ_MAX_PUZZLE_SIZE - NQ_MIN_PUZZLE_SIZE + 1,
  SAMPLES = 6 * SIZES * NQ_LEVELS, /* six of each size and level */
};

static NqPuzzleCode sample_code(guint32 seed) {
  return (NqPuzzleCode){
      .size = NQ_MIN_PUZZLE_SIZE + (int)seed % SIZES, .level = seed % NQ_LEVELS, .seed = seed};
}

static void test_a_puzzle_has_one_answer(void) {
  for (guint32 seed = 0; seed < SAMPLES; seed++) {
    const NqPuzzleCode code = sample_code(seed);
    const NqGame game = nq_puzzle_make(code, NULL);
    g_autoptr(GArray) given = g_array_new(FALSE, FALSE, sizeof(NqSquare));
    for (int row = 0; row < code.size; row++)
      NQ_FOR_EACH_BIT (column, game.locked.rows[row])
        g_array_append_vals(given, &(NqSquare){row, column}, 1);
    g_assert_cmpuint(given->len, >, 0);
    g_assert_cmpint(count_completions(&game.board, given, 0), ==, 1);
  }
}

static void test_deductions_of_its_level_reach_the_answer(void) {
  for (guint32 seed = 0; seed < SAMPLES; seed++) {
    const NqPuzzleCode code = sample_code(seed);
    NqSolution answer;
    NqBoard board = nq_puzzle_make(code, &answer).board;
    NqDeduction hint;
    NqLevel hardest = NQ_EASY;
    while (nq_deduce(&board, NQ_HARD, &hint)) {
      g_assert_cmpint(hint.move.column, ==, answer.columns[hint.move.row]);
      nq_squares_set(&board.queens, hint.move, TRUE);
      hardest = MAX(hardest, hint.level);
    }
    g_assert_true(nq_board_is_solved(&board, NULL));
    g_assert_cmpint(hardest, ==, nq_puzzle_nearest_level(code.size, code.level));
  }
}

/* Over every way to block the safe squares from `from` on. */
static NqLevel hardest_with_blocks(NqBoard board, int from) {
  const NqSquares safe = nq_board_safe(&board);
  for (int index = from; index < board.size * board.size; index++) {
    const NqSquare square = {index / board.size, index % board.size};
    if (nq_squares_has(&safe, square)) {
      const NqLevel open = hardest_with_blocks(board, index + 1);
      nq_squares_set(&board.blocked, square, TRUE);
      const NqLevel blocked = hardest_with_blocks(board, index + 1);
      return MAX(open, blocked);
    }
  }
  NqLevel needed;
  return nq_deduce_all(&board, NQ_HARD, &needed) ? needed : NQ_EASY;
}

/* One queen and any blocks stand for every puzzle, since blocks can force further queens. */
static void test_missing_levels_do_not_exist(void) {
  for (int size = 4; size <= 5; size++) {
    NqLevel hardest = NQ_EASY;
    for (int index = 0; index < size * size; index++) {
      const NqLevel level = hardest_with_blocks(
          nq_board_with_queen(&(NqBoard){.size = size}, (NqSquare){index / size, index % size}), 0);
      hardest = MAX(hardest, level);
    }
    g_assert_cmpint(hardest, ==, nq_puzzle_nearest_level(size, NQ_HARD));
  }
}

static void test_a_code_parses_in_either_case_among_spaces(void) {
  NqPuzzleCode code;
  g_assert_true(nq_puzzle_code_parse(" 12h-4711\n", &code, NULL));
  const NqLabel label = nq_puzzle_code_label(code);
  g_assert_cmpstr(label.text, ==, "12H-4711");
}

static void test_bad_codes_are_refused(void) {
  NqPuzzleCode code;
  const char *const bad[] = {"", "3E-1", "17E-1", "8X-1", "8H-", "8H-4294967296", "8H-1 x", "\xff"};
  for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
    g_assert_false(nq_puzzle_code_parse(bad[i], &code, NULL));
}

static void test_starved_lines_are_found(void) {
  guint32 rows = 0;
  guint32 columns = 0;
  nq_starved_lines(&(NqBoard){.size = 4, .queens.rows = {1, 4}}, &rows, &columns);
  g_assert_cmpuint(rows, ==, 4);
  g_assert_cmpuint(columns, ==, 8);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/puzzle/a-puzzle-has-one-answer", test_a_puzzle_has_one_answer);
  g_test_add_func("/puzzle/deductions-of-its-level-reach-the-answer",
                  test_deductions_of_its_level_reach_the_answer);
  g_test_add_func("/puzzle/missing-levels-do-not-exist", test_missing_levels_do_not_exist);
  g_test_add_func("/puzzle/a-code-parses-in-either-case-among-spaces",
                  test_a_code_parses_in_either_case_among_spaces);
  g_test_add_func("/puzzle/bad-codes-are-refused", test_bad_codes_are_refused);
  g_test_add_func("/puzzle/starved-lines-are-found", test_starved_lines_are_found);
  return g_test_run();
}
