#include "solver/completion/beam-search.h"

#include "solver/completion.h"
#include "solver/completion/beliefs.h"

/* A seed must give the same solution for ever, so none of these may change. */
enum {
  FEWEST_OPEN_ROWS = 57,     /* the exact search soon settles a smaller board */
  MOST_SQUARES_PER_ROW = 24, /* and the tabu search one that is more open */
  FIRST_WIDTH = 4,
  MOST_SQUARES_IN_A_BEAM = 1 << 20,
};

G_STATIC_ASSERT(NQ_MAX_COMPLETED_SIZE *MOST_SQUARES_PER_ROW <= NQ_MOST_BELIEVED_SQUARES);

struct NqBeamSearch {
  const NqRemainder *remainder;
  guint width;
  GPtrArray *boards; /* NqBeliefs; empty between beams */
  guint64 work;
};

gboolean nq_beam_search_suits(const NqRemainder *remainder) {
  return remainder->open_rows >= FEWEST_OPEN_ROWS &&
         remainder->count <= (guint)remainder->open_rows * MOST_SQUARES_PER_ROW;
}

NqBeamSearch *nq_beam_search_new(const NqRemainder *remainder) {
  NqBeamSearch *search = g_new(NqBeamSearch, 1);
  *search = (NqBeamSearch){.remainder = remainder,
                           .width = FIRST_WIDTH,
                           .boards = g_ptr_array_new_with_free_func(nq_beliefs_free)};
  return search;
}

void nq_beam_search_free(NqBeamSearch *search) {
  g_ptr_array_unref(search->boards);
  g_free(search);
}

guint64 nq_beam_search_work(const NqBeamSearch *search) {
  return search->work;
}

gboolean nq_beam_search_has_given_up(const NqBeamSearch *search) {
  return (guint64)search->width * search->remainder->count > MOST_SQUARES_IN_A_BEAM;
}

static int compare_most_solutions_first(gconstpointer a, gconstpointer b) {
  return nq_amount_compare(((const NqOption *)b)->solutions, ((const NqOption *)a)->solutions);
}

static void keep(NqBeamSearch *search, NqBeliefs *board, GPtrArray *boards) {
  if (!board)
    return;
  search->work += nq_beliefs_squares(board);
  g_ptr_array_add(boards, board);
}

/* The sort is stable, so ties fall the same way everywhere. */
static void keep_best_children(NqBeamSearch *search, GPtrArray *children) {
  g_autoptr(GArray) options = g_array_new(FALSE, FALSE, sizeof(NqOption));
  for (guint i = 0; i < search->boards->len; i++)
    nq_beliefs_list_options(search->boards->pdata[i], options);
  g_array_sort(options, compare_most_solutions_first);
  for (guint i = 0; i < options->len && children->len < search->width; i++)
    keep(search, nq_beliefs_after(&g_array_index(options, NqOption, i)), children);
}

static const NqBeliefs *first_solved(const GPtrArray *boards) {
  for (guint i = 0; i < boards->len; i++)
    if (nq_beliefs_squares(boards->pdata[i]) == 0)
      return boards->pdata[i];
  return NULL;
}

gboolean nq_beam_search_step(NqBeamSearch *search, gint32 *columns) {
  GPtrArray *next = g_ptr_array_new_with_free_func(nq_beliefs_free);
  if (search->boards->len == 0)
    keep(search, nq_beliefs_new(search->remainder), next);
  else
    keep_best_children(search, next);
  g_ptr_array_unref(search->boards);
  search->boards = next;

  const NqBeliefs *solved = first_solved(next);
  const gboolean is_solved = solved != NULL;
  if (is_solved) {
    nq_beliefs_write_queens(solved, columns);
    g_ptr_array_set_size(next, 0);
  }
  if (next->len == 0)
    search->width *= 2;
  return is_solved;
}
