/* Starts from a random solution, and takes clues away for as long as the level's reasoning still
 * fills the board. */
#include "puzzle.h"

#include "deduce.h"
#include "failure.h"
#include "find.h"
#include "search.h"

#include <glib/gi18n.h>

/* A code must give the same puzzle for ever, so neither field may change. */
static const struct {
  char letter;
  guint8 seed_byte;
} LEVELS[NQ_LEVELS] = {
    [NQ_EASY] = {.letter = 'E', .seed_byte = 0},
    [NQ_MEDIUM] = {.letter = 'M', .seed_byte = 1},
    [NQ_HARD] = {.letter = 'H', .seed_byte = 2},
};

enum { FRESH_SEEDS_END = 100000, DECIMAL = 10 };

/* With a queen given, these boards leave too little room for longer reasoning. The tests try
 * every position to confirm it. */
enum { SIZE_WITH_ONLY_EASY = 4, SIZE_WITHOUT_HARD = 5 };

NqLevel nq_puzzle_nearest_level(int size, NqLevel level) {
  if (size == SIZE_WITH_ONLY_EASY)
    return NQ_EASY;
  if (size == SIZE_WITHOUT_HARD && level == NQ_HARD)
    return NQ_MEDIUM;
  return level;
}

static gboolean within_reach(const NqBoard *board, NqLevel level) {
  NqLevel needed;
  return nq_deduce_all(board, level, &needed);
}

/* Fills `values` with 0 to count − 1, in a random order. */
static void shuffle(int *values, int count, NqRandom *random) {
  for (int i = 0; i < count; i++) {
    const int other = nq_random_below(random, i + 1);
    values[i] = other == i ? i : values[other];
    values[other] = i;
  }
}

/* At least one queen stays. */
static void lift_spare_queens(NqBoard *board, NqLevel level, NqRandom *random) {
  int rows[NQ_MAX_SIZE];
  shuffle(rows, board->size, random);
  for (int i = 0; i < board->size && nq_squares_count(&board->queens) > 1; i++) {
    NqBoard fewer = *board;
    fewer.queens.rows[rows[i]] = 0;
    if (within_reach(&fewer, level))
      *board = fewer;
  }
}

/* Trades one given queen for the few blocked squares that make up for her. */
static void trade_queen_for_blocks(NqBoard *board, const NqSolution *solution, NqLevel level,
                                   NqRandom *random) {
  const int size = board->size;
  int row = nq_random_below(random, size);
  while (!board->queens.rows[row])
    row = (row + 1) % size;
  NqBoard traded = *board;
  traded.queens.rows[row] = 0;
  const NqSquares safe = nq_board_safe(&traded);
  int order[NQ_MAX_PUZZLE_SIZE * NQ_MAX_PUZZLE_SIZE];
  shuffle(order, size * size, random);

  /* Block squares until the reasoning gets through, then open those that it can do without. */
  int used = 0;
  for (gboolean enough = FALSE; !enough && used < size * size; used++) {
    const NqSquare square = {order[used] / size, order[used] % size};
    if (nq_squares_has(&safe, square) && solution->columns[square.row] != square.column) {
      nq_squares_set(&traded.blocked, square, TRUE);
      enough = within_reach(&traded, level);
    }
  }
  for (int i = 0; i < used; i++) {
    const NqSquare square = {order[i] / size, order[i] % size};
    if (nq_squares_has(&traded.blocked, square)) {
      nq_squares_set(&traded.blocked, square, FALSE);
      if (!within_reach(&traded, level))
        nq_squares_set(&traded.blocked, square, TRUE);
    }
  }
  *board = traded;
}

static gboolean has_one_solution(const NqBoard *board) {
  g_autoptr(GArray) solutions = nq_search_list(&(NqQuery){.board = *board}, (NqSearch){0}, 2);
  return solutions->len == 1;
}

static gboolean needs_exactly(const NqBoard *board, NqLevel level) {
  NqLevel needed;
  if (!nq_deduce_all(board, NQ_HARD, &needed))
    return FALSE;
  return needed == level;
}

/* The lowest byte is the level's, the next the size, and the rest the seed. */
static NqRandom random_for(guint32 seed, int size, NqLevel level) {
  enum { SIZE_SHIFT = 8, SEED_SHIFT = 16 };
  const guint64 packed =
      (guint64)seed << SEED_SHIFT | (guint64)size << SIZE_SHIFT | LEVELS[level].seed_byte;
  return (NqRandom){.state = nq_mix(packed)};
}

static NqSolution random_solution(int size, NqRandom *random) {
  g_autofree gint32 *columns = nq_find_random(size, random);
  NqSolution solution = {.size = (guint8)size};
  for (int row = 0; row < size; row++)
    solution.columns[row] = (guint8)columns[row];
  return solution;
}

/* The result may turn out easier than the level. */
static NqBoard choose_clues(const NqSolution *answer, NqLevel level, NqRandom *random) {
  NqBoard board = nq_board_from_solution(answer);
  lift_spare_queens(&board, level, random);
  if (level == NQ_EASY || nq_squares_count(&board.queens) <= 1)
    return board;
  const gboolean with_blocks = nq_random_below(random, 2) == 1;
  if (with_blocks)
    trade_queen_for_blocks(&board, answer, level, random);
  return board;
}

NqGame nq_puzzle_make(NqPuzzleCode code, NqSolution *solution) {
  const NqLevel level = nq_puzzle_nearest_level(code.size, code.level);
  NqRandom random = random_for(code.seed, code.size, level);
  NqSolution answer;
  NqBoard board;
  do {
    answer = random_solution(code.size, &random);
    board = choose_clues(&answer, level, &random);
  } while (!needs_exactly(&board, level) || !has_one_solution(&board));
  if (solution)
    *solution = answer;
  return (NqGame){
      .board = board,
      .locked = board.queens,
      .is_puzzle = TRUE,
      .level = level,
      .seed = code.seed,
  };
}

guint32 nq_puzzle_fresh_seed(void) {
  return (guint32)g_random_int_range(1, FRESH_SEEDS_END);
}

NqLabel nq_puzzle_code_label(NqPuzzleCode code) {
  NqLabel label;
  g_snprintf(label.text, sizeof label.text, "%d%c-%u", code.size, LEVELS[code.level].letter,
             code.seed);
  return label;
}

enum { SIZE_PART = 1, LEVEL_PART = 2, SEED_PART = 3 };

/* The whole text, and then those parts. NULL if it is not of that form. */
static GStrv split_code(const char *text) {
  g_autoptr(GRegex) form =
      g_regex_new("^\\s*([0-9]+)([EMH])-?([0-9]+)\\s*$", G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match(form, text, 0, &match))
    return NULL;
  return g_match_info_fetch_all(match);
}

static NqLevel level_of_letter(char letter) {
  for (NqLevel level = 0; level < NQ_LEVELS; level++)
    if (LEVELS[level].letter == g_ascii_toupper(letter))
      return level;
  g_assert_not_reached();
}

gboolean nq_is_like_puzzle_code(const char *text) {
  g_auto(GStrv) parts = split_code(text);
  return parts != NULL;
}

gboolean nq_puzzle_code_parse(const char *text, NqPuzzleCode *code, GError **error) {
  g_auto(GStrv) parts = split_code(text);
  guint64 size = 0;
  guint64 seed = 0;
  if (!parts)
    return nq_fail(error, NQ_ERROR_INVALID, _("“%s” is not a puzzle code, such as 8H-4711"), text);
  if (!g_ascii_string_to_unsigned(parts[SIZE_PART], DECIMAL, NQ_MIN_PUZZLE_SIZE, NQ_MAX_PUZZLE_SIZE,
                                  &size, NULL))
    return nq_fail(error, NQ_ERROR_LIMIT, _("Puzzles have sizes from %d to %d"), NQ_MIN_PUZZLE_SIZE,
                   NQ_MAX_PUZZLE_SIZE);
  if (!g_ascii_string_to_unsigned(parts[SEED_PART], DECIMAL, 0, G_MAXUINT32, &seed, NULL))
    return nq_fail(error, NQ_ERROR_LIMIT, _("The number in a puzzle code is at most %s, not %s"),
                   nq_count_label(G_MAXUINT32).text, parts[SEED_PART]);
  *code = (NqPuzzleCode){
      .size = (int)size, .level = level_of_letter(parts[LEVEL_PART][0]), .seed = (guint32)seed};
  return TRUE;
}
