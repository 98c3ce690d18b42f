/* The search that a trace shows: which variable is the board, and the tree of the boards that it
 * held. Nothing here goes by the names of things, but for telling rows from columns.
 *
 * A level of the search fills one row, or one column. A node is a board. A program accepts a board
 * by going deeper from it, and finds it by taking it for a solution, rightly or not: by printing
 * it, by returning a yes, or by adding to its tally. */
#pragma once

#include "base/watch.h"
#include "board/notation.h"
#include "follow/trace.h"

/* One more column than this fits an NqSquares, for a queen past the edge. */
enum { NQ_MAX_FOLLOWED_SIZE = NQ_MAX_SIZE - 1, NQ_ROOT = 0 };

typedef struct {
  NqSquare square;                           /* of its newest queen */
  int depth;                                 /* how many queens it has */
  guint32 parent, first_child, next_sibling; /* the last two are NQ_ROOT for none */
  guint32 entered;                           /* the first step at which it is the board */
  guint32 left;  /* the step that last went back from it; NQ_NEVER while it is on the path */
  guint32 found; /* the step that first took it for a solution; or NQ_NEVER */
  gboolean newest_clashes, has_clash; /* a queen off the board counts */
} NqFollowedNode;

typedef struct {
  guint32 step, node;
} NqNodeAtStep;

typedef struct NqBoardReading NqBoardReading;

typedef struct {
  const NqTrace *trace;
  int size;
  const NqTraceVariable *variable;
  NqBoardReading *reading;
  NqNotation notation; /* as the program numbers squares */

  GArray *nodes; /* NqFollowedNode, in the order in which they were first entered */
  GArray *moves; /* NqNodeAtStep: the board from that step on */
  GArray *finds; /* NqNodeAtStep: each time that it takes a board for a solution */
  int deepest;

  gboolean backtracks;          /* FALSE where whole boards follow each other, as permutations do */
  gboolean has_gaps;            /* some of its queens could not be read, so the tree lacks boards */
  gboolean by_column;           /* each level fills a column */
  gboolean lines_vary;          /* a level does not always fill the same row, or column */
  const char *function;         /* that places the queens */
  const NqTraceVariable *tally; /* counts or collects the solutions; or NULL */
  const NqTraceVariable *loop_variable; /* runs over a level's squares; or NULL */
  int loop_base;                        /* its value at the first of them */
} NqFollowedSearch;

/* NULL if no variable behaves like a board of this size. `chosen` is the only one to try, or NULL
 * for all. The trace must outlast the search. */
NqFollowedSearch *nq_find_search(const NqTrace *trace, int size, const NqTraceVariable *chosen,
                                 NqWatch *watch);
void nq_followed_search_free(NqFollowedSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqFollowedSearch, nq_followed_search_free)

/* The NqTraceVariable for which nq_find_search() finds one. */
GPtrArray *nq_find_board_variables(const NqTrace *trace, int size, NqWatch *watch);

static inline const NqFollowedNode *nq_followed_node(const NqFollowedSearch *search, guint32 node) {
  return &g_array_index(search->nodes, NqFollowedNode, node);
}

static inline NqNodeAtStep nq_node_at_step(const GArray *list, guint index) {
  return g_array_index(list, NqNodeAtStep, index);
}

static inline gboolean nq_node_is_solution(const NqFollowedSearch *search,
                                           const NqFollowedNode *node) {
  return node->depth == search->size && !node->has_clash;
}

/* Where a level's queen stands in its row, or in its column. */
static inline int nq_progress_in_line(const NqFollowedSearch *search, NqSquare square) {
  return search->by_column ? square.row : square.column;
}

/* Of a list of NqNodeAtStep, how many come at or before the step. */
guint nq_count_up_to(const GArray *list, guint32 step);

/* The node that is the board once the step is made. */
guint32 nq_followed_node_at(const NqFollowedSearch *search, guint32 step);

/* Its queens, in the order in which they were placed. Returns how many. */
int nq_followed_path(const NqFollowedSearch *search, guint32 node, NqSquare path[NQ_MAX_SIZE]);

NqSquares nq_followed_queens(const NqFollowedSearch *search, guint32 node);

/* The queens to draw: those that a grid really holds, and otherwise the node's. */
NqSquares nq_followed_queens_at(const NqFollowedSearch *search, guint32 step);

/* The square at this place in the row, or the column, that follows the node's queens. */
gboolean nq_followed_next_square(const NqFollowedSearch *search, guint32 node, int place,
                                 NqSquare *square);

/* The square that the loop has come to, if that can be told. */
gboolean nq_followed_tried_square(const NqFollowedSearch *search, guint32 step, NqSquare *square);

/* "row 1, column 0", as the program numbers them. */
char *nq_describe_square(const NqFollowedSearch *search, NqSquare square);
