#include "subtrees.h"

#include "count.h"
#include "heat.h"
#include "published.h"
#include "symmetry.h"

enum {
  SMALLEST_WORTH_TOP_ROW = 13,
  /* With the eight symmetries, the whole top row of the empty board costs as much as a tenth of it
   * does column by column. */
  TOP_ROW_SAVING = 10,
};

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
  g_autoptr(GBytes) key = g_bytes_new_static(&board->queens, sizeof board->queens);
  g_mutex_lock(&subtrees->lock);
  const guint64 *known = g_hash_table_lookup(subtrees->counts, key);
  *count = known ? *known : 0;
  g_mutex_unlock(&subtrees->lock);
  return known != NULL;
}

static void store(GHashTable *counts, const NqSquares *queens, guint64 count) {
  g_hash_table_insert(counts, g_bytes_new(queens, sizeof *queens), g_memdup2(&count, sizeof count));
}

/* On the empty board, a subtree's mirror image is as large. */
static void remember(NqSubtrees *subtrees, const NqBoard *board, guint64 count) {
  const NqBoard mirrored = nq_board_image(board, NQ_FLIP_LEFT_RIGHT);
  g_mutex_lock(&subtrees->lock);
  store(subtrees->counts, &board->queens, count);
  if (nq_board_is_empty(&subtrees->root))
    store(subtrees->counts, &mirrored.queens, count);
  g_mutex_unlock(&subtrees->lock);
}

double nq_rough_total(const NqQuery *query) {
  guint64 total = G_MAXUINT64;
  nq_published_total(query->board.size, query->distinct, &total);
  double rough = (double)total;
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

gboolean nq_subtrees_count(NqSubtrees *subtrees, const NqBoard *board, NqSubtreeProgress *progress,
                           guint64 *count) {
  if (nq_subtrees_recall(subtrees, board, count))
    return TRUE;
  NqCount run = {.query.board = *board, .kernel = subtrees->kernel, .threads = subtrees->threads};
  const double before = fraction_done(progress);
  progress->done += nq_rough_total(&run.query);
  NqWatch step = nq_watch_step(progress->watch, before, fraction_done(progress));
  if (!nq_count_run(&run, count, &step, NULL))
    return FALSE;
  remember(subtrees, board, *count);
  return TRUE;
}

static gboolean knows_top_row(NqSubtrees *subtrees) {
  const NqBoard *root = &subtrees->root;
  const NqBoard middle = nq_board_with_queen(root, (NqSquare){0, root->size / 2});
  guint64 count = 0;
  return nq_subtrees_recall(subtrees, &middle, &count);
}

static gboolean count_top_row(NqSubtrees *subtrees, NqWatch *watch) {
  const NqBoard *root = &subtrees->root;
  guint64 uses[NQ_MAX_SIZE];
  if (!nq_heat_top_row(root->size, subtrees->kernel, subtrees->threads, uses, watch))
    return FALSE;
  for (int column = 0; column < root->size; column++) {
    const NqBoard child = nq_board_with_queen(root, (NqSquare){0, column});
    remember(subtrees, &child, uses[column]);
  }
  return TRUE;
}

gboolean nq_subtrees_begin(NqSubtrees *subtrees, double solutions, NqWatch *watch,
                           NqSubtreeProgress *progress) {
  const NqBoard *root = &subtrees->root;
  const double top_row_work = nq_rough_total(&(NqQuery){.board = *root}) / TOP_ROW_SAVING;
  *progress = (NqSubtreeProgress){.watch = watch};

  const gboolean top_row_pays =
      solutions >= top_row_work && root->size >= SMALLEST_WORTH_TOP_ROW && nq_board_is_empty(root);
  if (!top_row_pays) {
    progress->expected = WORK_PER_SOLUTION_PASSED * solutions;
    return TRUE;
  }
  /* What remains after the top row lies within one of its columns. */
  const double remaining_work = top_row_work / 2;
  if (knows_top_row(subtrees)) {
    progress->expected = remaining_work;
    return TRUE;
  }
  progress->done = top_row_work;
  progress->expected = top_row_work + remaining_work;
  NqWatch step = nq_watch_step(watch, 0, fraction_done(progress));
  return count_top_row(subtrees, &step);
}
