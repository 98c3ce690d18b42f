#include "puzzles/answer.h"

#include "solver/search.h"

static gboolean fits_regions(const NqSolution *solution, const NqRegions *regions) {
  const NqBoard board = nq_board_from_solution(solution);
  return nq_regions_touched(regions, &board.queens) == nq_bits_below(regions->size);
}

/* Such a board is small enough to list. */
GArray *nq_region_solutions(const NqBoard *board, const NqRegions *regions, NqWatch *watch) {
  g_autoptr(GArray) all =
      nq_search_list(&(NqQuery){.board = *board}, (NqSearch){.watch = watch}, G_MAXUINT);
  GArray *fitting = g_array_new(FALSE, FALSE, sizeof(NqSolution));
  for (guint i = 0; i < all->len; i++)
    if (fits_regions(&g_array_index(all, NqSolution, i), regions))
      g_array_append_val(fitting, g_array_index(all, NqSolution, i));
  return fitting;
}

NqAnswer nq_game_find_completion(const NqGame *game, NqSolution *solution, NqWatch *watch) {
  if (!nq_game_has_regions(game))
    return nq_small_completion_find(&game->board, solution, watch);
  g_autoptr(GArray) solutions = nq_region_solutions(&game->board, &game->regions, watch);
  if (solutions->len == 0)
    return nq_watch_stopped(watch) ? NQ_UNKNOWN : NQ_NO;
  if (solution)
    *solution = g_array_index(solutions, NqSolution, 0);
  return NQ_YES;
}

/* Returns how many there are. */
static int find_mistakes(const NqGame *game, const NqSolution *answer, NqMistake *first) {
  int mistakes = 0;
  *first = (NqMistake){.kind = NQ_NO_MISTAKE};
  for (int row = 0; row < answer->size; row++) {
    const guint32 wrong = game->board.queens.rows[row] & ~nq_bit(answer->columns[row]);
    if (wrong && mistakes == 0)
      *first = (NqMistake){.kind = NQ_WRONG_QUEEN, .square = {row, nq_lowest_bit(wrong)}};
    mistakes += nq_count_bits(wrong);
  }
  for (int row = 0; row < answer->size; row++) {
    const NqSquare square = {row, answer->columns[row]};
    if (nq_squares_has(&game->crosses, square) && mistakes++ == 0)
      *first = (NqMistake){.kind = NQ_WRONG_CROSS, .square = square};
  }
  return mistakes;
}

/* A classic puzzle has one. */
static GArray *answers_of(const NqGame *game, NqWatch *watch) {
  NqBoard given = game->board;
  given.queens = game->locked;
  if (nq_game_has_regions(game))
    return nq_region_solutions(&given, &game->regions, watch);
  return nq_search_list(&(NqQuery){.board = given}, (NqSearch){.watch = watch}, 1);
}

NqAnswer nq_find_mistake(const NqGame *game, NqMistake *mistake, NqWatch *watch) {
  g_autoptr(GArray) answers = answers_of(game, watch);
  int fewest = G_MAXINT;
  *mistake = (NqMistake){.kind = NQ_NO_MISTAKE};
  for (guint i = 0; i < answers->len; i++) {
    NqMistake first;
    const int mistakes = find_mistakes(game, &g_array_index(answers, NqSolution, i), &first);
    if (mistakes < fewest) {
      fewest = mistakes;
      *mistake = first;
      mistake->answer = g_array_index(answers, NqSolution, i);
    }
  }
  if (nq_watch_stopped(watch))
    return NQ_UNKNOWN;
  return answers->len > 0 ? NQ_YES : NQ_NO;
}

/* In a puzzle, a wrong cross stands in the way as a wrong queen does. */
static NqAnswer can_be_solved(const NqGame *game, NqWatch *watch) {
  NqGame strict = *game;
  for (int row = 0; row < game->board.size && nq_game_has_hidden_answer(game); row++)
    strict.board.blocked.rows[row] |= game->crosses.rows[row];
  return nq_game_find_completion(&strict, NULL, watch);
}

int nq_last_solvable(const NqHistory *history, NqWatch *watch) {
  const NqGame *current = nq_history_current(history);
  for (int index = (int)history->cursor - 1; index >= 0; index--) {
    const NqGame *game = nq_history_at(history, (guint)index);
    if (!nq_game_is_same_round(game, current))
      break;
    const NqAnswer answer = can_be_solved(game, watch);
    if (answer != NQ_NO)
      return answer == NQ_YES ? index : -1;
  }
  return -1;
}
