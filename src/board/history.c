#include "board/history.h"

gboolean nq_game_equal(const NqGame *a, const NqGame *b) {
  return memcmp(a, b, sizeof *a) == 0;
}

NqPosition *nq_game_position(const NqGame *game) {
  NqPosition *position = nq_position_new_from_board(&game->board);
  nq_position_set_regions(position, &game->regions);
  return position;
}

gboolean nq_game_is_peaceful(const NqGame *game) {
  const NqSquares *queens = &game->board.queens;
  if (nq_game_has_regions(game) &&
      nq_count_bits(nq_regions_touched(&game->regions, queens)) < nq_squares_count(queens))
    return FALSE;
  return nq_board_is_peaceful(&game->board);
}

gboolean nq_game_is_solved(const NqGame *game, NqSolution *solution) {
  return nq_game_is_peaceful(game) && nq_board_is_solved(&game->board, solution);
}

NqSquares nq_game_closed_squares(const NqGame *game) {
  const NqBoard *board = &game->board;
  const NqSquares filled =
      nq_regions_squares(&game->regions, nq_regions_touched(&game->regions, &board->queens));
  NqSquares closed = nq_board_attacked(board);
  for (int row = 0; row < board->size; row++)
    closed.rows[row] = (closed.rows[row] | filled.rows[row]) & ~board->queens.rows[row] &
                       ~board->blocked.rows[row];
  return closed;
}

gboolean nq_game_is_same_round(const NqGame *a, const NqGame *b) {
  return a->board.size == b->board.size && a->is_puzzle == b->is_puzzle && a->level == b->level &&
         a->seed == b->seed && memcmp(&a->regions, &b->regions, sizeof a->regions) == 0;
}

gboolean nq_game_has_work(const NqGame *game) {
  return !nq_game_equal(game, &(NqGame){.board.size = game->board.size});
}

/* With only the given queens left, no help remains on the board. */
static void forget_lifted_help(NqGame *game) {
  const gboolean bookmark_has_more =
      game->bookmark.is_set &&
      memcmp(&game->bookmark.queens, &game->locked, sizeof game->locked) != 0;
  if (memcmp(&game->board.queens, &game->locked, sizeof game->locked) == 0 && !bookmark_has_more)
    game->assisted = FALSE;
}

gboolean nq_game_toggle_queen(NqGame *game, NqSquare square) {
  const gboolean lifting = nq_squares_has(&game->board.queens, square);
  if (lifting && nq_squares_has(&game->locked, square))
    return FALSE;
  if (!lifting && nq_squares_has(&game->board.blocked, square))
    return FALSE;
  nq_squares_set(&game->board.queens, square, !lifting);
  nq_squares_set(&game->crosses, square, FALSE);
  forget_lifted_help(game);
  return TRUE;
}

gboolean nq_game_move_queen(NqGame *game, NqSquare from, NqSquare to) {
  if (!nq_squares_has(&game->board.queens, from) || nq_squares_has(&game->board.queens, to))
    return FALSE;
  /* Placed before she is lifted, or moving the only queen would clear `assisted`. */
  NqGame moved = *game;
  if (!nq_game_toggle_queen(&moved, to))
    return FALSE;
  if (!nq_game_toggle_queen(&moved, from))
    return FALSE;
  *game = moved;
  return TRUE;
}

gboolean nq_game_set_cross(NqGame *game, NqSquare square, gboolean crossed) {
  if (nq_squares_has(&game->board.queens, square) || nq_squares_has(&game->board.blocked, square))
    return FALSE;
  nq_squares_set(&game->crosses, square, crossed);
  return TRUE;
}

void nq_game_set_bookmark(NqGame *game) {
  game->bookmark =
      (NqBookmark){.is_set = TRUE, .queens = game->board.queens, .crosses = game->crosses};
  forget_lifted_help(game);
}

void nq_game_remove_bookmark(NqGame *game) {
  game->bookmark = (NqBookmark){0};
  forget_lifted_help(game);
}

void nq_game_return_to_bookmark(NqGame *game) {
  game->board.queens = game->bookmark.queens;
  game->crosses = game->bookmark.crosses;
  forget_lifted_help(game);
}

void nq_game_clear(NqGame *game) {
  game->bookmark = (NqBookmark){0};
  game->board.queens = game->locked;
  game->crosses = (NqSquares){0};
  game->assisted = FALSE;
  if (!nq_game_has_hidden_answer(game))
    game->board.blocked = (NqSquares){0};
}

NqHistory *nq_history_new(const NqGame *start) {
  NqHistory *history = g_new0(NqHistory, 1);
  history->games = g_array_new(FALSE, FALSE, sizeof(NqGame));
  g_array_append_vals(history->games, start, 1);
  return history;
}

NqHistory *nq_history_copy(const NqHistory *history) {
  NqHistory *copy = g_memdup2(history, sizeof *history);
  copy->games = g_array_copy(history->games);
  return copy;
}

void nq_history_free(NqHistory *history) {
  if (!history)
    return;
  g_array_unref(history->games);
  g_free(history);
}

const NqGame *nq_history_at(const NqHistory *history, guint index) {
  return &g_array_index(history->games, NqGame, index);
}

const NqGame *nq_history_current(const NqHistory *history) {
  return nq_history_at(history, history->cursor);
}

void nq_history_add(NqHistory *history, const NqGame *game) {
  const NqGame added = *game; /* `game` may lie in the array, which moves as it grows */
  history->cursor++;
  g_array_set_size(history->games, history->cursor);
  history->unchanged = MIN(history->unchanged, history->cursor);
  g_array_append_val(history->games, added);
}

gboolean nq_history_push(NqHistory *history, const NqGame *game) {
  if (nq_game_equal(game, nq_history_current(history)))
    return FALSE;
  nq_history_add(history, game);
  return TRUE;
}

gboolean nq_history_undo(NqHistory *history) {
  if (history->cursor == 0)
    return FALSE;
  history->cursor--;
  return TRUE;
}

gboolean nq_history_redo(NqHistory *history) {
  if (history->cursor + 1 == history->games->len)
    return FALSE;
  history->cursor++;
  return TRUE;
}
