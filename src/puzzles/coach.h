/* Advice on a game in Play. */
#pragma once

#include "complete.h"
#include "deduce.h"
#include "scene.h"

typedef enum {
  NQ_HINT_SOLVED,
  NQ_HINT_CONFLICT,
  NQ_HINT_DEAD_END,
  NQ_HINT_DEDUCED,
  NQ_HINT_CHOICE, /* reasoning settles nothing, so the solver picks a square */
} NqHintKind;

typedef enum { NQ_HINT_WHERE, NQ_HINT_WHY, NQ_HINT_MOVE } NqHintStage;

typedef struct {
  NqHintKind kind;
  NqBoard board;
  NqDeduction deduction; /* a choice uses its line and move */
} NqHint;

/* FALSE when stopped. */
gboolean nq_hint_find(const NqBoard *board, NqHint *hint, NqWatch *watch);
gboolean nq_hint_has_move(const NqHint *hint);
char *nq_hint_describe(const NqHint *hint, NqHintStage stage, NqNotation notation);
void nq_hint_mark(const NqHint *hint, NqHintStage stage, NqMarks *marks);

/* "Row 5 has no safe square left." NULL if no line is like that. */
char *nq_describe_starved_line(const NqBoard *board, NqNotation notation);

/* The index of the latest game before the current one that can be completed; −1 if there is none
 * of this size and puzzle, or the watch stops the search. */
int nq_last_solvable(const NqHistory *history, NqWatch *watch);

const char *nq_level_title(NqLevel level);

/* Says that a size lacks the level, and which is given instead. NULL where it has it. */
char *nq_describe_missing_level(int size, NqLevel level);
