/* The solver's services to a player. One runs at a time, and any move cancels it. */
#pragma once

#include "../job.h"
#include "coach.h"
#include "puzzle.h"

typedef enum { NQ_HELP_HINT, NQ_HELP_COMPLETE, NQ_HELP_GO_BACK, NQ_HELP_PUZZLE } NqHelpKind;

typedef struct {
  NqHelpKind kind;
  NqHistory *history; /* asked about; owned */
  NqPuzzleCode code;
  NqHint hint;     /* the answers: for HINT, */
  NqGame game;     /* for COMPLETE and PUZZLE, */
  int index;       /* and for GO_BACK */
  gboolean solved; /* whether COMPLETE could */
} NqHelp;

typedef void (*NqHelped)(gpointer owner, const NqHelp *help);

/* `code` is for puzzles only. `helped` is not called if the work is stopped. */
void nq_help_start(NqJob **slot, NqHelpKind kind, const NqHistory *history, NqPuzzleCode code,
                   NqHelped helped, gpointer owner);
