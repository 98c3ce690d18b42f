#include "solver/list/pruning.h"

#include "board/symmetry.h"

enum {
  FEWEST_ROWS_PRUNED = 14, /* a smaller branch is quicker searched than asked about */
  /* Up to this many open rows, the kernel counts a branch faster than nq_small_completion_find()
     refutes it. */
  MOST_ROWS_COUNTED = 17,
  SMALLEST_SPARSE_SIZE = 20, /* from here on most branches are dead, so that counting them pays */
  DECISIVE_ROWS = 3,         /* of a distinct list, in which no effort is spared */
};

/* The positions to try on a branch of a smaller board, which is seldom dead. */
enum { DENSE_EFFORT = 500 };
static const guint64 NO_EFFORT_SPARED = G_MAXUINT64;

guint32 nq_pruning_symmetries(const NqQuery *query) {
  if (!query->distinct)
    return 0;
  guint32 symmetries = 0;
  for (NqSymmetry symmetry = NQ_IDENTITY + 1; symmetry < NQ_SYMMETRIES; symmetry++)
    if (nq_board_is_unchanged_by(&query->board, symmetry))
      symmetries |= nq_bit(symmetry);
  return symmetries;
}

static NqAnswer can_complete(const NqPruning *pruning, const NqBoard *board, guint64 effort) {
  if (effort == NO_EFFORT_SPARED)
    return nq_small_completion_find_on(board, pruning->kernel, 1, NULL, pruning->watch);
  return nq_small_completion_find_within(board, effort, NULL, pruning->watch);
}

/* Whether a board with its top `depth` rows filled has a completion that comes no later than its
 * images, as far as those rows show. The image under the lowest of `symmetries` is known to agree
 * above `row`; in that row it must come later, or agree again. Without this, the last distinct
 * solution would lie behind most of the tree. */
static NqAnswer can_lead_family(const NqPruning *pruning, const NqBoard *board, int depth,
                                guint32 symmetries, int row, guint64 effort) {
  const NqAnswer possible = can_complete(pruning, board, effort);
  if (possible != NQ_YES || !symmetries)
    return possible;
  const guint32 others = nq_without_lowest_bit(symmetries);
  if (row == depth)
    return can_lead_family(pruning, board, depth, others, 0, effort);

  const NqSymmetry back = nq_symmetry_inverse(nq_lowest_bit(symmetries));
  const int column = nq_lowest_bit(board->queens.rows[row]);
  NqBoard later = *board;
  for (int i = 0; i <= column; i++)
    nq_squares_set(&later.blocked, nq_square_image((NqSquare){row, i}, board->size, back), TRUE);
  const NqAnswer answer = can_lead_family(pruning, &later, depth, others, 0, effort);
  if (answer != NQ_NO)
    return answer;
  const NqBoard tied =
      nq_board_with_queen(board, nq_square_image((NqSquare){row, column}, board->size, back));
  return can_lead_family(pruning, &tied, depth, symmetries, row + 1, effort);
}

static gboolean kernel_finds_none(const NqPruning *pruning, const NqBoard *board) {
  NqPlan plan;
  if (!nq_plan_init(&plan, board))
    return TRUE;
  plan.one_is_enough = TRUE;
  return pruning->kernel->count(&plan, pruning->frontier) == 0;
}

gboolean nq_pruning_rules_out(const NqPruning *pruning, const NqBoard *board, int depth,
                              int open_rows) {
  if (open_rows < FEWEST_ROWS_PRUNED)
    return FALSE;
  const gboolean sparse = board->size >= SMALLEST_SPARSE_SIZE;
  /* Near the end of a distinct list few solutions lead their family, and only asking finds them. */
  const gboolean decisive = pruning->symmetries && (pruning->backward || depth <= DECISIVE_ROWS);
  if (sparse && !decisive && open_rows <= MOST_ROWS_COUNTED)
    return kernel_finds_none(pruning, board);
  const gboolean is_large = open_rows > MOST_ROWS_COUNTED;
  const guint64 effort = decisive || is_large ? NO_EFFORT_SPARED : DENSE_EFFORT;
  return can_lead_family(pruning, board, depth, pruning->symmetries, 0, effort) == NQ_NO;
}
