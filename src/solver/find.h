/* One solution of a board of any size, in linear time and memory. */
#pragma once

#include "base/random.h"

/* Each returns the column of every row, or NULL for the sizes 2 and 3, which have no solution. */
gint32 *nq_find_constructed(int size);
gint32 *nq_find_random(int size, NqRandom *random);
