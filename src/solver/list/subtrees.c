#include "solver/list/subtrees.h"

#include "board/symmetry.h"
#include "solver/count.h"
#include "solver/estimate.h"

/* A search counts past its goal, and then again within the subtree that holds it. */
static const double WORK_PER_SOLUTION_PASSED = 1.5;

/* The share of the expected work up to which the progress rises evenly. */
static const double EVEN_PROGRESS = 0.8;

void nq_subtrees_init(NqSubtrees *subtrees, const NqBoard *root, const NqKernel *kernel,
                      int threads) {
  *subtrees = (NqSubtrees){
      .root = *root,
      .kernel = kernel,
      .threads = threads,
      .counts =
          g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free),
  };
  g_mutex_init(&subtrees->lock);
}

void nq_subtrees_clear(NqSubtrees *subtrees) {
  g_mutex_clear(&subtrees->lock);
  g_hash_table_unref(subtrees->counts);
}

gboolean nq_subtrees_recall(NqSubtrees *subtrees, const NqBoard *board, guint64 *count) {
  g_autoptr(GBytes) key = g_bytes_new_static(board, sizeof *board);
  g_mutex_lock(&subtrees->lock);
  const guint64 *known = g_hash_table_lookup(subtrees->counts, key);
  *count = known ? *known : 0;
  g_mutex_unlock(&subtrees->lock);
  return known != NULL;
}

static void store(GHashTable *counts, const NqBoard *board, guint64 count) {
  g_hash_table_insert(counts, g_bytes_new(board, sizeof *board), g_memdup2(&count, sizeof count));
}

/* On the empty board, a subtree's mirror image is as large. */
void nq_subtrees_remember(NqSubtrees *subtrees, const NqBoard *board, guint64 count) {
  const NqBoard mirrored = nq_board_image(board, NQ_FLIP_LEFT_RIGHT);
  g_mutex_lock(&subtrees->lock);
  store(subtrees->counts, board, count);
  if (nq_board_is_empty(&subtrees->root))
    store(subtrees->counts, &mirrored, count);
  g_mutex_unlock(&subtrees->lock);
}

double nq_rough_total(const NqQuery *query) {
  double rough = nq_estimate_solutions(
      &(NqQuery){.board.size = query->board.size, .distinct = query->distinct});
  for (int pins = nq_squares_count(&query->board.queens); pins > 0; pins--)
    rough /= MAX(query->board.size - pins, 1);
  return MAX(rough, 1);
}

/* Rises evenly, then ever more slowly if the work turns out longer than expected: along the
 * hyperbola that goes on at the same slope and never reaches 1. */
static double fraction_done(const NqSubtreeProgress *progress) {
  const double share = progress->done / progress->expected;
  if (share < EVEN_PROGRESS)
    return share;
  const double rest = 1 - EVEN_PROGRESS;
  return 1 - rest * rest / (rest + share - EVEN_PROGRESS);
}

NqWatch nq_subtrees_step(NqSubtreeProgress *progress, const NqBoard *board) {
  const double before = fraction_done(progress);
  progress->done += nq_rough_total(&(NqQuery){.board = *board}) *
                    (nq_board_is_empty(board) ? NQ_WHOLE_COUNT_SHARE : 1);
  return nq_watch_step(progress->watch, before, fraction_done(progress));
}

gboolean nq_subtrees_count(NqSubtrees *subtrees, const NqBoard *board, NqSubtreeProgress *progress,
                           guint64 *count) {
  if (nq_subtrees_recall(subtrees, board, count))
    return TRUE;
  NqCount run = {.query.board = *board, .kernel = subtrees->kernel, .threads = subtrees->threads};
  NqWatch step = nq_subtrees_step(progress, board);
  if (!nq_count_run(&run, count, &step, NULL))
    return FALSE;
  nq_subtrees_remember(subtrees, board, *count);
  return TRUE;
}

NqSubtreeProgress nq_subtrees_progress(double solutions, NqWatch *watch) {
  return (NqSubtreeProgress){.watch = watch, .expected = WORK_PER_SOLUTION_PASSED * solutions};
}
