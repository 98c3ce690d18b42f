/* A game in Play, and its unlimited undo: a list of games and a cursor. */
#pragma once

#include "board/position.h"

/* Levels are compared: a greater one is harder. */
typedef enum { NQ_EASY, NQ_MEDIUM, NQ_HARD, NQ_LEVELS } NqLevel;

/* A position to come back to, after trying a guess. All zeros is none. */
typedef struct {
  gboolean is_set;
  NqSquares queens, crosses;
} NqBookmark;

typedef struct {
  NqBoard board;
  NqSquares locked;  /* the queens that a puzzle gives */
  NqSquares crosses; /* the player's notes, which the solver ignores */
  NqBookmark bookmark;
  NqRegions regions;
  gboolean is_puzzle; /* it has a code, of which the level and the seed are part */
  NqLevel level;
  guint32 seed;
  gboolean assisted; /* the program placed a queen, so a solution is not the player's own find */
} NqGame;

typedef struct {
  GArray *games; /* NqGame, never empty */
  guint cursor;
  guint unchanged; /* so many games at the start are as they were when last saved */
} NqHistory;

gboolean nq_game_equal(const NqGame *a, const NqGame *b);

static inline gboolean nq_game_has_regions(const NqGame *game) {
  return game->regions.size > 0;
}

/* Whether there is an answer to find, which nothing may give away. */
static inline gboolean nq_game_has_hidden_answer(const NqGame *game) {
  return game->is_puzzle || nq_game_has_regions(game);
}

NqPosition *nq_game_position(const NqGame *game);

/* As for its board, and no two queens share a region. */
gboolean nq_game_is_peaceful(const NqGame *game);
gboolean nq_game_is_solved(const NqGame *game, NqSolution *solution);

/* The empty squares that a queen attacks, or whose region has its queen. */
NqSquares nq_game_closed_squares(const NqGame *game);

/* Whether both are positions of one puzzle, or of free play on one size. */
gboolean nq_game_is_same_round(const NqGame *a, const NqGame *b);

/* Whether leaving it would leave anything behind: a puzzle, a queen or a mark. */
gboolean nq_game_has_work(const NqGame *game);

/* The moves. Each returns FALSE, and changes nothing, where it meets a locked queen or a blocked
 * square. */
gboolean nq_game_toggle_queen(NqGame *game, NqSquare square);
gboolean nq_game_move_queen(NqGame *game, NqSquare from, NqSquare to);
gboolean nq_game_set_cross(NqGame *game, NqSquare square, gboolean crossed);

void nq_game_set_bookmark(NqGame *game);
void nq_game_remove_bookmark(NqGame *game);

/* There must be one. It stays, for the next guess. */
void nq_game_return_to_bookmark(NqGame *game);

/* Lifts all that the player put down, the bookmark too. A puzzle keeps what it gave. */
void nq_game_clear(NqGame *game);

NqHistory *nq_history_new(const NqGame *start);
NqHistory *nq_history_copy(const NqHistory *history);
void nq_history_free(NqHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqHistory, nq_history_free)

const NqGame *nq_history_at(const NqHistory *history, guint index);
const NqGame *nq_history_current(const NqHistory *history);

/* Makes `game` current and drops what could be redone. FALSE if it is the current game already. */
gboolean nq_history_push(NqHistory *history, const NqGame *game);

/* The same, even if it is. */
void nq_history_add(NqHistory *history, const NqGame *game);

gboolean nq_history_undo(NqHistory *history);
gboolean nq_history_redo(NqHistory *history);
