#include "board-list.h"
#include "conflicts.h"
#include "history.h"
#include "notation.h"
#include "oracle.h"
#include "symmetry.h"

static NqBoard scattered_queens(GRand *random) {
  NqBoard board = {.size = g_rand_int_range(random, 1, NQ_MAX_SIZE + 1)};
  for (int queens = g_rand_int_range(random, 0, 12); queens > 0; queens--) {
    const int row = g_rand_int_range(random, 0, board.size);
    board.queens.rows[row] |= nq_bit(g_rand_int_range(random, 0, board.size));
  }
  return board;
}

static void test_conflicts_match_pair_check(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int round = 0; round < 2000; round++) {
    const NqBoard board = scattered_queens(random);
    g_autoptr(NqPosition) position = nq_position_new_from_board(&board);
    guint64 pairs = 0;
    NqSquares attacked_queens = {0};
    for (guint i = 0; i < position->queens->len; i++) {
      for (guint j = 0; j < position->queens->len; j++) {
        if (i != j &&
            oracle_attack(nq_square_at(position->queens, i), nq_square_at(position->queens, j))) {
          pairs += i < j;
          nq_squares_set(&attacked_queens, nq_square_at(position->queens, i), TRUE);
        }
      }
    }
    g_assert_cmpuint(nq_conflicts_count(position), ==, pairs);
    g_assert_cmpint(nq_board_is_peaceful(&board), ==, pairs == 0);
    NqConflict first;
    g_assert_cmpint(nq_conflicts_scan(position, &first) != 0, ==, pairs > 0);
    g_assert_true(pairs == 0 || oracle_attack(first.first, first.second));

    g_autoptr(GArray) conflicts = nq_conflicts_list(position);
    NqSquares listed = {0};
    for (guint i = 0; i < conflicts->len; i++) {
      const NqConflict conflict = g_array_index(conflicts, NqConflict, i);
      g_assert_true(oracle_attack(conflict.first, conflict.second));
      nq_squares_set(&listed, conflict.first, TRUE);
      nq_squares_set(&listed, conflict.second, TRUE);
    }
    g_assert_cmpmem(&listed, sizeof listed, &attacked_queens, sizeof attacked_queens);
  }
}

static void test_attacked_squares(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  for (int round = 0; round < 200; round++) {
    const NqBoard board = scattered_queens(random);
    g_autoptr(NqPosition) position = nq_position_new_from_board(&board);
    const NqSquares attacked = nq_board_attacked(&board);
    for (int index = 0; index < board.size * board.size; index++) {
      const NqSquare square = {index / board.size, index % board.size};
      gboolean expected = FALSE;
      for (guint i = 0; i < position->queens->len; i++) {
        const NqSquare queen = nq_square_at(position->queens, i);
        expected |= !nq_square_equal(queen, square) && oracle_attack(queen, square);
      }
      g_assert_cmpint(nq_squares_has(&attacked, square), ==, expected);
    }
  }
}

static void test_symmetries(void) {
  const NqSquare turned = nq_square_image((NqSquare){0, 1}, 8, NQ_QUARTER_TURN);
  g_assert_true(nq_square_equal(turned, (NqSquare){1, 7}));
  for (NqSymmetry symmetry = 0; symmetry < NQ_SYMMETRIES; symmetry++) {
    const NqSquare image = nq_square_image((NqSquare){1, 2}, 8, symmetry);
    g_assert_true(nq_square_equal(nq_square_image(image, 8, nq_symmetry_inverse(symmetry)),
                                  (NqSquare){1, 2}));
  }
  g_assert_cmpint(nq_solution_own_turn(&(NqSolution){4, {1, 3, 0, 2}}), ==, NQ_QUARTER_TURN);
  g_assert_cmpint(nq_solution_own_turn(&(NqSolution){6, {1, 3, 5, 0, 2, 4}}), ==, NQ_HALF_TURN);
  g_assert_cmpint(nq_solution_own_turn(&(NqSolution){5, {0, 2, 4, 1, 3}}), ==, NQ_IDENTITY);
}

static void test_notation(void) {
  g_autofree char *label =
      nq_solution_label(&(NqSolution){8, {0, 4, 7, 5, 2, 6, 1, 3}}, NQ_ALGEBRAIC);
  g_assert_cmpstr(label, ==, "a8 e7 h6 f5 c4 g3 b2 d1");
  const NqLabel beyond_z = nq_square_label((NqSquare){0, 27}, 32);
  g_assert_cmpstr(beyond_z.text, ==, "ab32");
  const NqLabel count = nq_count_label(G_MAXUINT64);
  g_assert_cmpstr(count.text, ==, "18,446,744,073,709,551,615");
  int column = 0;
  int rank = 0;
  g_assert_true(nq_parse_algebraic("AB32", 4, &column, &rank));
  g_assert_cmpint(column, ==, 27);
  g_assert_cmpint(rank, ==, 32);
  g_assert_false(nq_parse_algebraic("4b", 2, &column, &rank));
}

static void test_history(void) {
  NqGame game = {.board = {.size = 4, .queens.rows = {2}}, .locked.rows = {2}, .is_puzzle = TRUE};
  g_autoptr(NqHistory) history = nq_history_new(&game);
  g_assert_false(nq_game_toggle_queen(&game, (NqSquare){0, 1}));
  g_assert_false(nq_game_move_queen(&game, (NqSquare){0, 1}, (NqSquare){2, 2}));
  g_assert_false(nq_history_push(history, &game));
  g_assert_true(nq_game_toggle_queen(&game, (NqSquare){1, 3}));
  g_assert_true(nq_history_push(history, &game));
  nq_game_clear(&game);
  g_assert_true(nq_game_equal(&game, nq_history_at(history, 0)));
  g_assert_true(nq_history_undo(history));
  g_assert_false(nq_history_undo(history));
  g_assert_true(nq_history_redo(history));
  g_assert_cmpint(nq_squares_count(&nq_history_current(history)->board.queens), ==, 2);
}

static void test_list_keeps_any_position(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  g_autoptr(NqBoardList) list = nq_board_list_new(2);
  g_autoptr(NqPosition) stored = nq_position_new(0);
  for (guint i = 0; i < 200; i++) {
    const NqBoard board = oracle_random_board(random, 2);
    g_autoptr(NqPosition) position = nq_position_new_from_board(&board);
    nq_board_list_add(list, position, i + 1, NULL);
    nq_board_list_get(list, i, stored);
    g_assert_true(nq_position_equal(stored, position));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/board/conflicts", test_conflicts_match_pair_check);
  g_test_add_func("/board/attacked", test_attacked_squares);
  g_test_add_func("/board/symmetries", test_symmetries);
  g_test_add_func("/board/notation", test_notation);
  g_test_add_func("/board/history", test_history);
  g_test_add_func("/board/list", test_list_keeps_any_position);
  return g_test_run();
}
