/* Goes from a number to its solution and back, by counting subtrees instead of listing them. The
 * counts are kept, even those of work that was stopped. Distinct and symmetric solutions are
 * listed, from the nearest one whose number is known. Threads may share a numbering. */
#pragma once

#include "solver/search.h"

typedef struct NqNumbering NqNumbering;

/* `kernel` and `threads` as in NqCount. */
NqNumbering *nq_numbering_new(const NqQuery *query, const NqKernel *kernel, int threads);
NqNumbering *nq_numbering_ref(NqNumbering *numbering);
void nq_numbering_unref(NqNumbering *numbering);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqNumbering, nq_numbering_unref)

const NqQuery *nq_numbering_query(const NqNumbering *numbering);

/* Numbers start at 1. NQ_NO means that the list is shorter. */
NqAnswer nq_numbering_solution(NqNumbering *numbering, guint64 number, NqSolution *solution,
                               NqWatch *watch);

/* The solution must be in the list. Returns 0 when stopped. */
guint64 nq_numbering_number(NqNumbering *numbering, const NqSolution *solution, NqWatch *watch);
