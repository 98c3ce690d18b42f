/* Each reason that a hint gives against a queen, checked square by square. */
#include "oracle.h"
#include "puzzles/coach.h"
#include "puzzles/puzzle.h"
#include "shell.h"

static int house_at(const NqGame *game, NqHouseKind kind, NqSquare square) {
  if (kind == NQ_HOUSE_REGION)
    return game->regions.of[square.row][square.column];
  return kind == NQ_HOUSE_ROW ? square.row : square.column;
}

static gboolean clash(const NqGame *game, NqSquare a, NqSquare b) {
  return oracle_attack(a, b) ||
         (nq_game_has_regions(game) &&
          house_at(game, NQ_HOUSE_REGION, a) == house_at(game, NQ_HOUSE_REGION, b));
}

static gboolean is_free(const NqGame *game, NqSquare square) {
  const int size = game->board.size;
  for (int i = 0; i < size * size; i++) {
    const NqSquare other = {i / size, i % size};
    if (nq_squares_has(&game->board.queens, other) &&
        (nq_square_equal(square, other) || clash(game, square, other)))
      return FALSE;
  }
  return !nq_squares_has(&game->board.blocked, square);
}

/* The houses must still lack their queens. */
static NqSquares free_in(const NqGame *game, NqHouses houses) {
  const int size = game->board.size;
  NqSquares free = {0};
  for (int i = 0; i < size * size; i++) {
    const NqSquare square = {i / size, i % size};
    if (!nq_has_bit(houses.set, house_at(game, houses.kind, square)))
      continue;
    g_assert_false(nq_squares_has(&game->board.queens, square));
    nq_squares_set(&free, square, is_free(game, square));
  }
  return free;
}

static void check_chain(NqGame game, const NqMistakeReason *reason) {
  for (int i = 0; i < reason->forced_count; i++) {
    const NqSquares free = free_in(&game, reason->forced[i].house);
    g_assert_cmpint(nq_squares_count(&free), ==, 1);
    g_assert_true(nq_squares_has(&free, reason->forced[i].square));
    nq_squares_set(&game.board.queens, reason->forced[i].square, TRUE);
  }
  const NqSquares left = free_in(&game, reason->houses);
  g_assert_cmpmem(&left, sizeof left, &reason->left, sizeof left);
  g_assert_cmpint(nq_squares_count(&left) == 0, ==, reason->kind == NQ_REASON_DEAD_END);
  if (reason->kind != NQ_REASON_CROWDING)
    return;
  g_assert_cmpint(nq_count_bits(reason->others.set), <, nq_count_bits(reason->houses.set));
  for (int row = 0; row < game.board.size; row++)
    NQ_FOR_EACH_BIT (column, left.rows[row])
      g_assert_true(nq_has_bit(reason->others.set,
                               house_at(&game, reason->others.kind, (NqSquare){row, column})));
}

/* Tries every wrong square, beside the first `right` queens of the answer. */
static void check_wrong_queens(NqGame game, const NqSolution *answer, int right, int *kinds) {
  for (int row = 0; row < right; row++)
    nq_squares_set(&game.board.queens, (NqSquare){row, answer->columns[row]}, TRUE);
  for (int i = 0; i < answer->size * answer->size; i++) {
    const NqSquare wrong = {i / answer->size, i % answer->size};
    NqGame tried = game;
    if (wrong.column == answer->columns[wrong.row] || !nq_game_toggle_queen(&tried, wrong))
      continue;
    const NqMistakeReason reason = nq_find_mistake_reason(&tried, answer);
    g_assert_true(nq_square_equal(reason.queen, wrong));
    g_assert_cmpint(reason.kind == NQ_REASON_CLASH, ==, !is_free(&game, wrong));
    if (reason.kind == NQ_REASON_CLASH)
      g_assert_true(nq_squares_has(&game.board.queens, reason.rival) &&
                    clash(&game, wrong, reason.rival));
    else
      check_chain(tried, &reason);
    kinds[reason.kind]++;
  }
}

static void test_every_reason_holds(void) {
  int kinds[NQ_REASON_TRIAL + 1] = {0};
  NqPuzzleCode code = {.seed = 1};
  for (code.kind = 0; code.kind < NQ_PUZZLE_KINDS; code.kind++) {
    for (code.size = NQ_MIN_REGION_SIZE; code.size <= NQ_MAX_REGION_SIZE; code.size++) {
      for (code.level = 0; code.level < NQ_LEVELS; code.level++) {
        NqSolution answer;
        const NqGame game = nq_puzzle_make(code, &answer);
        for (int right = 0; right < code.size; right += 2)
          check_wrong_queens(game, &answer, right, kinds);
      }
    }
  }
  for (NqMistakeReasonKind kind = NQ_REASON_CLASH; kind <= NQ_REASON_TRIAL; kind++) {
    g_test_message("%d reasons of kind %u", kinds[kind], kind);
    g_assert_cmpint(kinds[kind], >, 0);
  }
}

static void test_a_far_diagonal_is_named(void) {
  NqSolution answer;
  NqGame game = nq_puzzle_make((NqPuzzleCode){.kind = NQ_REGIONS, .size = 9, .seed = 1}, &answer);
  const NqSquare right = {0, answer.columns[0]};
  const NqSquare wrong = {4, right.column + (right.column < 4 ? 4 : -4)};
  g_assert_true(nq_game_toggle_queen(&game, right) && nq_game_toggle_queen(&game, wrong));
  NqHint hint;
  g_assert_true(nq_hint_find(&game, &hint, NULL));
  g_autofree char *text = nq_hint_describe(&hint, NQ_FROM_ZERO);
  assert_contains(text, "The queen on row 4");
  assert_contains(text, "shares a diagonal with the queen on row 0");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mistake-reason/every-reason-holds", test_every_reason_holds);
  g_test_add_func("/mistake-reason/a-far-diagonal-is-named", test_a_far_diagonal_is_named);
  return g_test_run();
}
