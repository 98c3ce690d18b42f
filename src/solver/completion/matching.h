/* Proofs by counting lines, which a search would need an age for. In a solution every open row has
 * a column of its own, and every open row and column has a diagonal of its own in each direction.
 * Where a blocked quarter of the board leaves 20 rows only 19 diagonals, there is no solution. */
#pragma once

#include "solver/completion/remainder.h"

/* The remainder without the squares that no pairing of rows with columns can use. NULL if some
 * lines cannot be paired. */
NqRemainder *nq_remainder_narrow_by_matching(const NqRemainder *remainder);
