/* The different solutions among a list's boards. It holds only their indices, where a GHashTable
 * would need a copy of each as its key. */
#pragma once

#include "board/board-list.h"

typedef struct NqSolutionSet NqSolutionSet;

/* Empty at first. The list must outlive it. */
NqSolutionSet *nq_solution_set_new(const NqBoardList *boards);
void nq_solution_set_free(NqSolutionSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqSolutionSet, nq_solution_set_free)

/* Adds the list's board at `index`, which is `solution`, unless an equal one is in the set. Returns
 * the index of the one that is in the set afterwards. */
guint nq_solution_set_add(NqSolutionSet *set, const NqPosition *solution, guint index);

gboolean nq_solution_set_has(NqSolutionSet *set, const NqPosition *solution);
