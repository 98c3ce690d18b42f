/* Roughly how large a search is. Each figure takes about a millisecond, and is the same on every
 * machine. */
#pragma once

#include "solver/search.h"

double nq_estimate_nodes(const NqQuery *query);

/* The length of the list. */
double nq_estimate_solutions(const NqQuery *query);
