/* Lists solutions in the textbook's order, from any point and in either direction. */
#pragma once

#include "board/symmetry.h"
#include "solver/kernel.h"
#include "solver/small-completion.h"

/* A list of solutions: those that the board admits, or the first of each family among them. */
typedef struct {
  NqBoard board;
  gboolean distinct;
  NqSymmetry turn; /* only those that it leaves unchanged: the identity, a half or a quarter turn */
} NqQuery;

/* Returns FALSE to end the search. */
typedef gboolean (*NqVisit)(const NqSolution *solution, gpointer data);

typedef struct {
  const NqSolution *from; /* start here, or at the next solution; NULL for the very start */
  gboolean backward;
  const NqKernel *kernel; /* NULL for the best */
  NqVisit visit;
  gpointer data;
  NqWatch *watch;
} NqSearch;

gboolean nq_query_equal(const NqQuery *a, const NqQuery *b);
gboolean nq_query_holds(const NqQuery *query, const NqSolution *solution);

/* Whether the list is that of the whole empty board, whose length may have been published. */
gboolean nq_query_is_unrestricted(const NqQuery *query);

/* Returns TRUE if it reached the end of the list, and FALSE if the visitor or the watch ended it.
 */
gboolean nq_search(const NqQuery *query, const NqSearch *search);

/* Up to `limit` solutions, at least one, as NqSolution. The search's visitor is not used. */
GArray *nq_search_list(const NqQuery *query, NqSearch search, guint limit);

/* The solutions of the query that come first in their family, of those that `among` admits. */
guint64 nq_count_family_leaders(const NqQuery *query, const NqBoard *among, const NqKernel *kernel);
