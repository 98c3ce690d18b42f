/* Hints for a game in Play. Each comes in stages: where to look, why, and what was then done. */
#pragma once

#include "draw/scene.h"
#include "puzzles/answer.h"
#include "puzzles/deduce.h"
#include "puzzles/mistake-reason.h"
#include "puzzles/patterns.h"

typedef enum {
  NQ_HINT_SOLVED,
  NQ_HINT_CONFLICT,
  NQ_HINT_DEAD_END,
  NQ_HINT_MISTAKE, /* in a puzzle; it starts at NQ_HINT_WHY */
  NQ_HINT_DEDUCED,
  NQ_HINT_PATTERN, /* on a board with regions */
  NQ_HINT_CHOICE,  /* reasoning settles nothing, so the solver picks a square */
} NqHintKind;

typedef enum { NQ_HINT_WHERE, NQ_HINT_WHY, NQ_HINT_MOVE } NqHintStage;

typedef struct {
  NqHintKind kind;
  NqHintStage stage;
  NqGame game; /* that it is about */
  NqMistake mistake;
  NqMistakeReason reason; /* for a wrong queen */
  NqDeduction deduction;  /* a choice uses its line and move */
  int refutation;         /* of the deduction's, the one on show */
  NqPattern pattern;
} NqHint;

/* FALSE when stopped. */
gboolean nq_hint_find(const NqGame *game, NqHint *hint, NqWatch *watch);
gboolean nq_hint_has_move(const NqHint *hint);

/* The game once the hint has been followed. */
NqGame nq_hint_follow(const NqHint *hint);

/* How many chains the hint has to show at this stage, one at a time. */
int nq_hint_chains(const NqHint *hint);

char *nq_hint_describe(const NqHint *hint, NqNotation notation);
void nq_hint_mark(const NqHint *hint, NqMarks *marks);

/* What going on to the next stage will do, for a button. */
const char *nq_hint_next_title(const NqHint *hint);

/* "Row 5 has no safe square left." NULL if no line is like that. */
char *nq_describe_starved_line(const NqBoard *board, NqNotation notation);
