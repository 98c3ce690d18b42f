/* Starts from a random solution, and takes clues away for as long as the level's reasoning still
 * fills the board. */
#include "puzzle.h"

#include "deduce.h"
#include "failure.h"
#include "find.h"
#include "search.h"

#include <glib/gi18n.h>

static const char LEVEL_LETTERS[] = "EMH";

NqLevel nq_puzzle_nearest_level(int size, NqLevel level) {
  /* With a queen given, these boards leave too little room for longer reasoning. The tests try
   * every position to confirm it. */
  const NqLevel hardest = size == 4 ? NQ_EASY : size == 5 ? NQ_MEDIUM : NQ_HARD;
  return MIN(level, hardest);
}

static gboolean within_reach(const NqBoard *board, NqLevel level) {
  NqLevel needed;
  return nq_deduce_all(board, level, &needed);
}

static void shuffle(int *values, int count, NqRandom *random) {
  for (int i = 0; i < count; i++) {
    const int other = nq_random_below(random, i + 1);
    values[i] = other == i ? i : values[other];
    values[other] = i;
  }
}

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
      nq_squares_set(&traded.blocked, square, !within_reach(&traded, level));
    }
  }
  *board = traded;
}

static gboolean has_one_solution(const NqBoard *board) {
  g_autoptr(GArray) solutions = nq_search_list(&(NqQuery){*board, FALSE}, (NqSearch){0}, 2);
  return solutions->len == 1;
}

NqGame nq_puzzle_make(NqPuzzleCode code, NqSolution *solution) {
  const NqLevel level = nq_puzzle_nearest_level(code.size, code.level);
  NqRandom random = {nq_mix((guint64)code.seed << 16 | (guint64)code.size << 8 | level)};
  for (;;) {
    g_autofree gint32 *columns = nq_find_random(code.size, &random);
    NqSolution answer = {.size = (guint8)code.size};
    for (int row = 0; row < code.size; row++)
      answer.columns[row] = (guint8)columns[row];
    NqBoard board = nq_board_from_solution(&answer);
    lift_spare_queens(&board, level, &random);
    if (level > NQ_EASY && nq_squares_count(&board.queens) > 1 && nq_random_below(&random, 2))
      trade_queen_for_blocks(&board, &answer, level, &random);

    NqLevel needed;
    if (nq_deduce_all(&board, NQ_HARD, &needed) && needed == level && has_one_solution(&board)) {
      if (solution)
        *solution = answer;
      return (NqGame){.board = board,
                      .locked = board.queens,
                      .is_puzzle = TRUE,
                      .level = level,
                      .seed = code.seed};
    }
  }
}

guint32 nq_puzzle_fresh_seed(void) {
  return (guint32)g_random_int_range(1, 100000);
}

NqLabel nq_puzzle_code_label(NqPuzzleCode code) {
  NqLabel label;
  g_snprintf(label.text, sizeof label.text, "%d%c-%u", code.size, LEVEL_LETTERS[code.level],
             code.seed);
  return label;
}

/* The whole text, and then its size, level and seed. NULL if it is not of that form. */
static GStrv split_code(const char *text) {
  g_autoptr(GRegex) form =
      g_regex_new("^\\s*([0-9]+)([EMH])-?([0-9]+)\\s*$", G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  return g_regex_match(form, text, 0, &match) ? g_match_info_fetch_all(match) : NULL;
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
  if (!g_ascii_string_to_unsigned(parts[1], 10, NQ_MIN_PUZZLE_SIZE, NQ_MAX_PUZZLE_SIZE, &size,
                                  NULL))
    return nq_fail(error, NQ_ERROR_LIMIT, _("Puzzles have sizes from %d to %d"), NQ_MIN_PUZZLE_SIZE,
                   NQ_MAX_PUZZLE_SIZE);
  if (!g_ascii_string_to_unsigned(parts[3], 10, 0, G_MAXUINT32, &seed, NULL))
    return nq_fail(error, NQ_ERROR_LIMIT, _("The number in a puzzle code is at most %s, not %s"),
                   nq_count_label(G_MAXUINT32).text, parts[3]);
  const char *letter = strchr(LEVEL_LETTERS, g_ascii_toupper(parts[2][0]));
  *code = (NqPuzzleCode){
      .size = (int)size, .level = (NqLevel)(letter - LEVEL_LETTERS), .seed = (guint32)seed};
  return TRUE;
}
