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
  NqAnswer has_answer; /* as from nq_find_mistake() */
  gboolean completed;
  int solvable_step; /* as from nq_last_solvable() */
} NqHelp;

typedef struct {
  NqBackgroundTask *task;
  void (*answered)(gpointer owner, const NqHelp *help);
  gpointer owner;
} NqHelpRequest;

void nq_help_find_hint(NqHelpRequest request, const NqGame *game);
void nq_help_check(NqHelpRequest request, const NqGame *game);
void nq_help_complete(NqHelpRequest request, const NqGame *game);
void nq_help_find_solvable(NqHelpRequest request, const NqHistory *history);
void nq_help_make_puzzle(NqHelpRequest request, NqPuzzleCode code);
