/* Chooses the given queens and blocked squares of a classic puzzle. */
#pragma once

#include "base/random.h"
#include "board/history.h"

/* FALSE if this try gave no puzzle that needs exactly the level. */
gboolean nq_clues_try(const NqSolution *answer, NqLevel level, NqRandom *random, NqBoard *board);
