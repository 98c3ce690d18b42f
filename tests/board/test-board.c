#include "board/board-list.h"
#include "board/conflicts.h"
#include "board/history.h"
#include "board/notation.h"
#include "board/symmetry.h"
#include "oracle.h"

static NqBoard scattered_queens(GRand *random) {
  NqBoard board = {.size = g_rand_int_range(random, 1, NQ_MAX_SIZE + 1)};
  for (int queens = g_rand_int_range(random, 0, 12); queens > 0; queens--) {
    const int row = g_rand_int_range(random, 0, board.size);
    board.queens.rows[row] |= nq_bit(g_rand_int_range(random, 0, board.size));
  }
  return board;
}

/* A random board, and what comparing every two of its queens finds. */
typedef struct {
  NqBoard board;
  NqPosition *position;
  guint64 pairs;
  NqSquares attacked_queens;
} Sample;

static void check_samples(void (*check)(const Sample *sample)) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int round = 0; round < 2000; round++) {
    const NqBoard board = scattered_queens(random);
    g_autoptr(NqPosition) position = nq_position_new_from_board(&board);
    Sample sample = {.board = board, .position = position};
    for (guint i = 0; i < position->queens->len; i++) {
      for (guint j = 0; j < i; j++) {
        const NqSquare a = nq_square_at(position->queens, i);
        const NqSquare b = nq_square_at(position->queens, j);
        if (oracle_attack(a, b)) {
          sample.pairs++;
          nq_squares_set(&sample.attacked_queens, a, TRUE);
          nq_squares_set(&sample.attacked_queens, b, TRUE);
        }
      }
    }
    check(&sample);
  }
}

static void check_count(const Sample *sample) {
  g_assert_cmpuint(nq_conflicts_count(sample->position), ==, sample->pairs);
}

static void test_every_attacking_pair_is_counted(void) {
  check_samples(check_count);
}

static void check_peace(const Sample *sample) {
  g_assert_cmpint(nq_board_is_peaceful(&sample->board), ==, sample->pairs == 0);
}

static void test_peaceful_means_no_attacking_pair(void) {
  check_samples(check_peace);
}

static void check_scan(const Sample *sample) {
  NqConflict first;
  g_assert_cmpint(nq_conflicts_scan(sample->position, &first) != 0, ==, sample->pairs > 0);
  g_assert_true(sample->pairs == 0 || oracle_attack(first.first, first.second));
}

static void test_a_scan_finds_a_real_conflict(void) {
  check_samples(check_scan);
}

static void check_list(const Sample *sample) {
  g_autoptr(GArray) conflicts = nq_conflicts_list(sample->position);
  NqSquares listed = {0};
  for (guint i = 0; i < conflicts->len; i++) {
    const NqConflict conflict = g_array_index(conflicts, NqConflict, i);
    g_assert_true(oracle_attack(conflict.first, conflict.second));
    nq_squares_set(&listed, conflict.first, TRUE);
    nq_squares_set(&listed, conflict.second, TRUE);
  }
  g_assert_cmpmem(&listed, sizeof listed, &sample->attacked_queens, sizeof sample->attacked_queens);
}

static void test_every_attacked_queen_is_listed(void) {
  check_samples(check_list);
}

static void test_attacked_squares_match_the_oracle(void) {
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

static void test_turns_are_clockwise(void) {
  const NqSquare turned = nq_square_image((NqSquare){0, 1}, 8, NQ_QUARTER_TURN);
  g_assert_true(nq_square_equal(turned, (NqSquare){1, 7}));
}

static void test_the_inverse_undoes_a_symmetry(void) {
  for (NqSymmetry symmetry = 0; symmetry < NQ_SYMMETRIES; symmetry++) {
    const NqSquare image = nq_square_image((NqSquare){1, 2}, 8, symmetry);
    g_assert_true(nq_square_equal(nq_square_image(image, 8, nq_symmetry_inverse(symmetry)),
                                  (NqSquare){1, 2}));
  }
}

static void test_a_solution_knows_its_own_turn(void) {
  g_assert_cmpint(nq_solution_own_turn(&(NqSolution){.size = 4, .columns = {1, 3, 0, 2}}), ==,
                  NQ_QUARTER_TURN);
  g_assert_cmpint(nq_solution_own_turn(&(NqSolution){.size = 6, .columns = {1, 3, 5, 0, 2, 4}}), ==,
                  NQ_HALF_TURN);
  g_assert_cmpint(nq_solution_own_turn(&(NqSolution){.size = 5, .columns = {0, 2, 4, 1, 3}}), ==,
                  NQ_IDENTITY);
}

static void test_a_solution_is_spelled_algebraically(void) {
  g_autofree char *label = nq_solution_label(
      &(NqSolution){.size = 8, .columns = {0, 4, 7, 5, 2, 6, 1, 3}}, NQ_ALGEBRAIC);
  g_assert_cmpstr(label, ==, "a8 e7 h6 f5 c4 g3 b2 d1");
}

static void test_columns_past_z_take_two_letters(void) {
  const NqLabel beyond_z = nq_square_label((NqSquare){0, 27}, 32);
  g_assert_cmpstr(beyond_z.text, ==, "ab32");
}

static void test_counts_are_grouped_in_threes(void) {
  const NqLabel count = nq_count_label(G_MAXUINT64);
  g_assert_cmpstr(count.text, ==, "18,446,744,073,709,551,615");
}

static void test_squares_parse_in_either_case(void) {
  int column = 0;
  int rank = 0;
  g_assert_true(nq_parse_algebraic("AB32", 4, &column, &rank));
  g_assert_cmpint(column, ==, 27);
  g_assert_cmpint(rank, ==, 32);
}

static void test_a_square_must_begin_with_a_letter(void) {
  int column = 0;
  int rank = 0;
  g_assert_false(nq_parse_algebraic("4b", 2, &column, &rank));
}

static const NqGame PUZZLE = {
    .board = {.size = 4, .queens.rows = {2}}, .locked.rows = {2}, .is_puzzle = TRUE};

static void test_a_given_queen_stays(void) {
  NqGame game = PUZZLE;
  g_assert_false(nq_game_toggle_queen(&game, (NqSquare){0, 1}));
  g_assert_false(nq_game_move_queen(&game, (NqSquare){0, 1}, (NqSquare){2, 2}));
  g_assert_true(nq_game_equal(&game, &PUZZLE));
}

static void test_an_unchanged_game_is_not_pushed(void) {
  g_autoptr(NqHistory) history = nq_history_new(&PUZZLE);
  g_assert_false(nq_history_push(history, &PUZZLE));
}

static NqHistory *history_with_one_move(void) {
  NqGame game = PUZZLE;
  NqHistory *history = nq_history_new(&game);
  g_assert_true(nq_game_toggle_queen(&game, (NqSquare){1, 3}));
  g_assert_true(nq_history_push(history, &game));
  return history;
}

static void test_clearing_keeps_what_the_puzzle_gave(void) {
  g_autoptr(NqHistory) history = history_with_one_move();
  NqGame game = *nq_history_current(history);
  nq_game_clear(&game);
  g_assert_true(nq_game_equal(&game, nq_history_at(history, 0)));
}

static void test_undo_stops_at_the_start_and_redo_returns(void) {
  g_autoptr(NqHistory) history = history_with_one_move();
  g_assert_true(nq_history_undo(history));
  g_assert_false(nq_history_undo(history));
  g_assert_true(nq_history_redo(history));
  g_assert_cmpint(nq_squares_count(&nq_history_current(history)->board.queens), ==, 2);
}

static void test_list_keeps_any_position(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  g_autoptr(NqBoardList) list = nq_board_list_new();
  g_autoptr(NqPosition) stored = nq_position_new(0);
  for (guint i = 0; i < 200; i++) {
    const NqBoard board = oracle_random_board(random, 1 + (int)i % NQ_MAX_SIZE);
    g_autoptr(NqPosition) position = nq_position_new_from_board(&board);
    const guint line = g_rand_int(random);
    const NqFlaw flaw = {.kind = NQ_FLAW_OFF_BOARD, .found = (gint32)g_rand_int(random)};
    nq_board_list_add(list, position, line, flaw);
    const NqBoardInfo info = nq_board_list_get(list, i, stored);
    g_assert_cmpuint(info.line, ==, line);
    g_assert_cmpint(info.flaw.found, ==, flaw.found);
    g_assert_true(nq_position_equal(stored, position));
  }
}

static void test_short_counts_are_rounded(void) {
  static const struct {
    guint64 count;
    const char *text;
  } cases[] = {{9999, "9999"},   {10049, "10.0k"},  {10050, "10.1k"},      {99949, "99.9k"},
               {99950, "100k"},  {100499, "100k"},  {100500, "101k"},      {999499, "999k"},
               {999500, "1.0M"}, {1960000, "2.0M"}, {G_MAXUINT64, "18.4E"}};
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    g_assert_cmpstr(nq_short_count_label(cases[i].count).text, ==, cases[i].text);
}

static void test_a_typed_square_follows_the_notation(void) {
  static const struct {
    const char *text;
    NqNotation notation;
    NqSquare square; /* off the board for an error */
  } cases[] = {{" 12 30 ", NQ_FROM_ZERO, {12, 30}}, {"１２，３０", NQ_FROM_ONE, {11, 29}},
               {"AB7", NQ_FROM_ZERO, {93, 27}},     {"12 30", NQ_ALGEBRAIC, {-1, -1}},
               {"0 5", NQ_FROM_ONE, {-1, -1}},      {"12", NQ_FROM_ZERO, {-1, -1}},
               {"", NQ_FROM_ZERO, {-1, -1}}};
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    NqSquare square;
    const gboolean parsed = nq_square_parse(cases[i].text, 100, cases[i].notation, &square, NULL);
    g_assert_cmpint(parsed, ==, cases[i].square.row >= 0);
    g_assert_true(!parsed || nq_square_equal(square, cases[i].square));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/board/every-attacking-pair-is-counted", test_every_attacking_pair_is_counted);
  g_test_add_func("/board/peaceful-means-no-attacking-pair", test_peaceful_means_no_attacking_pair);
  g_test_add_func("/board/a-scan-finds-a-real-conflict", test_a_scan_finds_a_real_conflict);
  g_test_add_func("/board/every-attacked-queen-is-listed", test_every_attacked_queen_is_listed);
  g_test_add_func("/board/attacked-squares-match-the-oracle",
                  test_attacked_squares_match_the_oracle);
  g_test_add_func("/board/turns-are-clockwise", test_turns_are_clockwise);
  g_test_add_func("/board/the-inverse-undoes-a-symmetry", test_the_inverse_undoes_a_symmetry);
  g_test_add_func("/board/a-solution-knows-its-own-turn", test_a_solution_knows_its_own_turn);
  g_test_add_func("/board/a-solution-is-spelled-algebraically",
                  test_a_solution_is_spelled_algebraically);
  g_test_add_func("/board/columns-past-z-take-two-letters", test_columns_past_z_take_two_letters);
  g_test_add_func("/board/counts-are-grouped-in-threes", test_counts_are_grouped_in_threes);
  g_test_add_func("/board/squares-parse-in-either-case", test_squares_parse_in_either_case);
  g_test_add_func("/board/a-square-must-begin-with-a-letter",
                  test_a_square_must_begin_with_a_letter);
  g_test_add_func("/board/a-given-queen-stays", test_a_given_queen_stays);
  g_test_add_func("/board/an-unchanged-game-is-not-pushed", test_an_unchanged_game_is_not_pushed);
  g_test_add_func("/board/clearing-keeps-what-the-puzzle-gave",
                  test_clearing_keeps_what_the_puzzle_gave);
  g_test_add_func("/board/undo-stops-at-the-start-and-redo-returns",
                  test_undo_stops_at_the_start_and_redo_returns);
  g_test_add_func("/board/list-keeps-any-position", test_list_keeps_any_position);
  g_test_add_func("/board/short-counts-are-rounded", test_short_counts_are_rounded);
  g_test_add_func("/board/a-typed-square-follows-the-notation",
                  test_a_typed_square_follows_the_notation);
  return g_test_run();
}
