#include "puzzles/collection.h"

#include "board/symmetry.h"
#include "solver/search.h"

GArray *nq_collection_families(int size) {
  const NqQuery query = {.board.size = size, .distinct = TRUE};
  return nq_search_list(&query, (NqSearch){0}, G_MAXUINT);
}

gboolean nq_collection_add(NqCollection *collection, const NqSolution *solution) {
  if (solution->size < NQ_MIN_COLLECTED_SIZE || solution->size > NQ_MAX_COLLECTED_SIZE)
    return FALSE;
  const NqSolution first = nq_family_first(solution, &(NqBoard){.size = solution->size});
  g_autoptr(GArray) families = nq_collection_families(solution->size);
  guint32 *found = &collection->found[solution->size];
  const guint32 before = *found;
  for (guint i = 0; i < families->len; i++)
    if (nq_solution_compare(&g_array_index(families, NqSolution, i), &first) == 0)
      *found |= nq_bit((int)i);
  return *found != before;
}
