/* Region puzzles, against a naive oracle and a naive player, who share no code with them. */
#include "base/random.h"
#include "oracle.h"
#include "puzzles/coach.h"
#include "puzzles/puzzle.h"

enum { SEEDS = 3, MOST_SQUARES = NQ_MAX_REGION_SIZE * NQ_MAX_REGION_SIZE };
enum { REGION, ROW, COLUMN, KINDS };

static NqSquare square_at(const NqRegions *regions, int index) {
  return (NqSquare){index / regions->size, index % regions->size};
}

static int house_of(const NqRegions *regions, int kind, int index) {
  const NqSquare square = square_at(regions, index);
  if (kind == REGION)
    return regions->of[square.row][square.column];
  return kind == ROW ? square.row : square.column;
}

static int count_answers(const NqRegions *regions, NqSolution *partial, int row, guint32 filled) {
  if (row == regions->size)
    return 1;
  int answers = 0;
  for (int column = 0; column < regions->size; column++) {
    gboolean fits = !nq_has_bit(filled, regions->of[row][column]);
    for (int above = 0; above < row && fits; above++)
      fits = !oracle_attack((NqSquare){row, column}, (NqSquare){above, partial->columns[above]});
    partial->columns[row] = (guint8)column;
    if (fits)
      answers +=
          count_answers(regions, partial, row + 1, filled | nq_bit(regions->of[row][column]));
  }
  return answers;
}

static int count_pieces(const NqRegions *regions) {
  const int size = regions->size;
  int piece[MOST_SQUARES] = {0};
  for (int i = 0; i < size * size; i++)
    piece[i] = i;
  for (int round = 0; round < size * size; round++) {
    for (int a = 0; a < size * size; a++) {
      const int beside[] = {a % size + 1 < size ? a + 1 : a, a + size < size * size ? a + size : a};
      for (gsize i = 0; i < G_N_ELEMENTS(beside); i++)
        if (house_of(regions, REGION, a) == house_of(regions, REGION, beside[i]))
          piece[a] = piece[beside[i]] = MIN(piece[a], piece[beside[i]]);
    }
  }
  int pieces = 0;
  for (int i = 0; i < size * size; i++)
    pieces += piece[i] == i;
  return pieces;
}

/* A square stays free while a queen may stand on it, and so when one does. */
typedef struct {
  const NqRegions *regions;
  int squares;
  gboolean free[MOST_SQUARES];
} Player;

static int count_free(const Player *player) {
  int count = 0;
  for (int i = 0; i < player->squares; i++)
    count += player->free[i];
  return count;
}

/* Strikes out each square that attacks all that is left of a house, if that is at most `most`. */
static void strike_attackers(Player *player, int kind, int house, int most) {
  const NqRegions *regions = player->regions;
  int left[MOST_SQUARES];
  int count = 0;
  for (int i = 0; i < player->squares; i++)
    if (player->free[i] && house_of(regions, kind, i) == house)
      left[count++] = i;
  for (int i = 0; i < player->squares && count <= most; i++) {
    gboolean attacks_all = TRUE;
    for (int j = 0; j < count; j++) {
      const gboolean shares_region =
          count == 1 && house_of(regions, REGION, i) == house_of(regions, REGION, left[j]);
      attacks_all &= i != left[j] && (shares_region || oracle_attack(square_at(regions, i),
                                                                     square_at(regions, left[j])));
    }
    player->free[i] &= !attacks_all;
  }
}

static void strike_around_confined(Player *player, int kind, guint32 houses, int within) {
  guint32 covered = 0;
  for (int i = 0; i < player->squares; i++)
    if (player->free[i] && nq_has_bit(houses, house_of(player->regions, kind, i)))
      covered |= nq_bit(house_of(player->regions, within, i));
  for (int i = 0; i < player->squares && nq_count_bits(covered) == nq_count_bits(houses); i++)
    if (nq_has_bit(covered, house_of(player->regions, within, i)) &&
        !nq_has_bit(houses, house_of(player->regions, kind, i)))
      player->free[i] = FALSE;
}

static gboolean yields_to(const NqRegions *regions, NqLevel level) {
  Player player = {.regions = regions, .squares = regions->size * regions->size};
  for (int i = 0; i < player.squares; i++)
    player.free[i] = TRUE;
  for (int before = G_MAXINT; count_free(&player) < before;) {
    before = count_free(&player);
    for (int house = 0; house < KINDS * regions->size; house++)
      strike_attackers(&player, house / regions->size, house % regions->size,
                       level == NQ_EASY ? 1 : MOST_SQUARES);
    for (guint32 houses = 1; houses <= nq_bits_below(regions->size); houses++) {
      const int count = nq_count_bits(houses);
      for (int line = ROW; line <= COLUMN && count <= (level == NQ_HARD ? 3 : 1); line++) {
        strike_around_confined(&player, REGION, houses, line);
        if (count > 1)
          strike_around_confined(&player, line, houses, REGION);
      }
    }
  }
  return count_free(&player) == regions->size;
}

static void for_each_puzzle(void (*check)(const NqGame *game, const NqSolution *answer)) {
  NqPuzzleCode code = {.kind = NQ_REGIONS};
  for (code.size = NQ_MIN_REGION_SIZE; code.size <= NQ_MAX_REGION_SIZE; code.size++) {
    for (code.level = 0; code.level < NQ_LEVELS; code.level++) {
      for (code.seed = 1; code.seed <= SEEDS; code.seed++) {
        NqSolution answer;
        const NqGame game = nq_puzzle_make(code, &answer);
        g_assert_true(nq_game_is_puzzle(&game, code));
        check(&game, &answer);
      }
    }
  }
}

static void check_hints(const NqGame *puzzle) {
  NqGame game = *puzzle;
  NqHint hint;
  NqLevel hardest = NQ_EASY;
  while (nq_hint_find(&game, &hint, NULL) && nq_hint_has_move(&hint)) {
    g_assert_cmpint(hint.kind, ==, NQ_HINT_PATTERN);
    hardest = MAX(hardest, hint.pattern.level);
    hint.stage = NQ_HINT_WHY;
    g_auto(NqMarks) marks = {0};
    nq_hint_mark(&hint, &marks);
    g_assert_cmpuint(nq_marks_count(&marks, NQ_MARK_LIT), >, 0);
    g_assert_cmpint(nq_marks_count(&marks, NQ_MARK_RULED_OUT) == 0, ==,
                    hint.pattern.kind == NQ_LAST_SQUARE);
    g_autofree char *why = nq_hint_describe(&hint, NQ_FROM_ZERO);
    g_assert_nonnull(strstr(why, " lit "));
    game = nq_hint_follow(&hint);
  }
  g_assert_true(nq_game_is_solved(&game, NULL));
  g_assert_cmpint(hardest, ==, puzzle->level);
}

/* A player's own right moves need not be those that the hints would have made. */
static void check_hints_after_own_moves(const NqGame *puzzle, const NqSolution *answer) {
  g_autoptr(GRand) random = g_rand_new_with_seed(puzzle->seed);
  for (int round = 0; round < 8; round++) {
    NqGame game = *puzzle;
    for (int move = 0; move < round; move++) {
      const NqSquare square = {g_rand_int_range(random, 0, answer->size),
                               g_rand_int_range(random, 0, answer->size)};
      if (move % 4 == 0)
        nq_squares_set(&game.board.queens, (NqSquare){square.row, answer->columns[square.row]},
                       TRUE);
      else if (square.column != answer->columns[square.row])
        nq_game_set_cross(&game, square, TRUE);
    }
    NqHint hint = {.kind = NQ_HINT_PATTERN, .game = game};
    while (nq_pattern_find(&hint.game, &hint.pattern))
      hint.game = nq_hint_follow(&hint);
    g_assert_true(nq_game_is_solved(&hint.game, NULL));
  }
}

static void check_puzzle(const NqGame *game, const NqSolution *answer) {
  const NqRegions *regions = &game->regions;
  g_assert_true(nq_board_is_empty(&game->board) && nq_regions_are_complete(regions));
  g_assert_cmpint(count_pieces(regions), ==, regions->size);
  g_assert_cmpint(count_answers(regions, &(NqSolution){0}, 0, 0), ==, 1);
  NqGame solved = *game;
  solved.board = nq_board_from_solution(answer);
  g_assert_true(nq_game_is_solved(&solved, NULL));
  g_assert_true(yields_to(regions, game->level));
  g_assert_true(game->level == NQ_EASY || !yields_to(regions, game->level - 1));
  check_hints(game);
  check_hints_after_own_moves(game, answer);
}

static void test_each_has_one_answer_needs_its_level_and_yields_to_hints(void) {
  for_each_puzzle(check_puzzle);
}

static guint32 digest_of(const char *text) {
  NqPuzzleCode code;
  g_assert_true(nq_puzzle_code_parse(text, &code, NULL));
  g_assert_cmpstr(nq_puzzle_code_label(code).text, ==, text);
  const NqGame game = nq_puzzle_make(code, NULL);
  guint64 digest = 0;
  for (int i = 0; i < code.size * code.size; i++)
    digest = nq_mix(digest + (guint64)house_of(&game.regions, REGION, i) + 1);
  return (guint32)digest;
}

/* Codes are shared between people, so these must never change. */
static void test_a_code_gives_what_it_always_gave(void) {
  g_assert_cmpuint(digest_of("7RE-1"), ==, 2234631795);
  g_assert_cmpuint(digest_of("9RM-20261225"), ==, 3576096332);
  g_assert_cmpuint(digest_of("12RH-4294967295"), ==, 2161079071);
}

static void test_two_queens_in_a_region_are_no_solution(void) {
  NqSolution answer;
  NqGame game = nq_puzzle_make((NqPuzzleCode){.size = 8, .kind = NQ_REGIONS}, &answer);
  g_autoptr(GArray) all = oracle_solutions(&game.board, FALSE);
  for (guint i = 0; i < all->len; i++) {
    game.board = nq_board_from_solution(solution_at(all, i));
    g_assert_cmpint(nq_game_is_solved(&game, NULL), ==,
                    nq_solution_compare(solution_at(all, i), &answer) == 0);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/regions/each-has-one-answer-needs-its-level-and-yields-to-hints",
                  test_each_has_one_answer_needs_its_level_and_yields_to_hints);
  g_test_add_func("/regions/a-code-gives-what-it-always-gave",
                  test_a_code_gives_what_it_always_gave);
  g_test_add_func("/regions/two-queens-in-a-region-are-no-solution",
                  test_two_queens_in_a_region_are_no_solution);
  return g_test_run();
}
