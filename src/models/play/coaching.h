/* The solver's services to a player. Each runs as the task's job, and its answer is not given if
 * the work is stopped. */
#pragma once

#include "models/background-task.h"
#include "puzzles/coach.h"
#include "puzzles/puzzle.h"

typedef struct {
  NqGame game;        /* asked about; and then the completed game, or the new puzzle */
  NqHistory *history; /* asked about, to go back */
  NqPuzzleCode code;  /* asked for */
  NqHint hint;
  NqMistake mistake;
  NqAnswer solvable; /* as from nq_find_mistake() */
  gboolean completed;
  int solvable_step; /* as from nq_last_solvable() */
} NqCoaching;

typedef struct {
  NqBackgroundTask *task;
  void (*answered)(gpointer owner, const NqCoaching *coaching);
  gpointer owner;
} NqCoachingRequest;

void nq_coaching_find_hint(NqCoachingRequest request, const NqGame *game);
void nq_coaching_check(NqCoachingRequest request, const NqGame *game);
void nq_coaching_complete(NqCoachingRequest request, const NqGame *game);
void nq_coaching_find_solvable(NqCoachingRequest request, const NqHistory *history);
void nq_coaching_make_puzzle(NqCoachingRequest request, NqPuzzleCode code);
