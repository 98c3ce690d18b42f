/* The answer of a game, and how far the player is from it. */
#pragma once

#include "board/history.h"
#include "solver/small-completion.h"

/* All the NqSolution of a board with regions. */
GArray *nq_region_solutions(const NqBoard *board, const NqRegions *regions, NqWatch *watch);

/* As nq_small_completion_find(), with the regions. */
NqAnswer nq_game_find_completion(const NqGame *game, NqSolution *solution, NqWatch *watch);

typedef enum { NQ_NO_MISTAKE, NQ_WRONG_QUEEN, NQ_WRONG_CROSS } NqMistakeKind;

typedef struct {
  NqMistakeKind kind;
  NqSquare square;
  NqSolution answer; /* that it is a mistake against */
} NqMistake;

/* The first of the player's queens that is not in the answer, or else the first cross that is. Of
 * several answers, the one with the fewest mistakes counts. NQ_NO if there is no answer. */
NqAnswer nq_find_mistake(const NqGame *game, NqMistake *mistake, NqWatch *watch);

/* The index of the latest game before the current one that can still be solved; −1 if there is none
 * of this size and puzzle, or the watch stops the search. */
int nq_last_solvable(const NqHistory *history, NqWatch *watch);
