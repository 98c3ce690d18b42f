/* Cuts a board into regions round the queens of a solution, so that patterns find just those. */
#pragma once

#include "base/random.h"
#include "board/history.h"

/* FALSE if this try gave no map that needs exactly the level. */
gboolean nq_region_map_try(const NqSolution *answer, NqLevel level, NqRandom *random,
                           NqRegions *regions);
