#include "solver/list/landmarks.h"

#include "solver/count/outer-columns.h"

#include <math.h>

/* The columns at the edge hold fewer solutions than the others, and take as long to count. So
 * counting from the start costs this share of the total more than the number suggests. */
static const double THIN_EDGE_SHARE = 0.07;

/* But the first few solutions are reached by small subtrees, at about this cost for each. */
static const double COST_NEAR_THE_START = 10;

enum { SMALLEST_WITH_LANDMARKS = 4 };

/* A curve that fits the top row's heat at sizes 15 to 18, where the middle has thrice the edge's.
 */
static double rough_weight(int column, int size) {
  const double middle_surplus = 2;
  const double sharpness = 1.5;
  return 1 + middle_surplus * pow(sin(G_PI * (column + 0.5) / size), sharpness);
}

static double rough_count_before(const NqSubtrees *subtrees, int landmark) {
  const int size = subtrees->root.size;
  double before = 0;
  double all = 0;
  for (int column = 0; column < size; column++) {
    before += column < landmark ? rough_weight(column, size) : 0;
    all += rough_weight(column, size);
  }
  return nq_rough_total(&(NqQuery){.board = subtrees->root}) * before / all;
}

double nq_landmarks_guess_column(const NqSubtrees *subtrees, int column) {
  return rough_count_before(subtrees, column + 1) - rough_count_before(subtrees, column);
}

double nq_landmarks_guess_number(const NqSubtrees *subtrees, const NqSolution *solution) {
  const int column = solution->columns[0];
  const NqBoard board = nq_board_with_queen(&subtrees->root, (NqSquare){0, column});
  const guint32 choices = nq_board_safe(&board).rows[1];
  const int passed = nq_count_bits(choices & nq_bits_below(solution->columns[1]));
  return rough_count_before(subtrees, column) +
         nq_landmarks_guess_column(subtrees, column) * passed / MAX(nq_count_bits(choices), 1);
}

/* The list is its own mirror image, so one count gives a landmark from either end. */
static int columns_to_an_end(int landmark, int size) {
  return MIN(landmark, size - landmark);
}

/* The board whose top queen must stand in so many first columns. */
static NqBoard with_first_columns(const NqBoard *empty, int columns) {
  NqBoard board = *empty;
  board.blocked.rows[0] = nq_bits_below(board.size) & ~nq_bits_below(columns);
  return board;
}

static gboolean is_known(NqSubtrees *subtrees, int columns) {
  const NqBoard *empty = &subtrees->root;
  const gboolean total_tells =
      columns == 0 || 2 * columns == empty->size || !nq_outer_columns_can_count(empty->size);
  const NqBoard needed = total_tells ? *empty : with_first_columns(empty, columns);
  guint64 count = 0;
  return nq_subtrees_recall(subtrees, &needed, &count);
}

NqRoute nq_landmarks_choose(NqSubtrees *subtrees, double number) {
  NqRoute best = {.solutions = number};
  const int size = subtrees->root.size;
  if (!nq_board_is_empty(&subtrees->root) || size < SMALLEST_WITH_LANDMARKS)
    return best;
  const double total = rough_count_before(subtrees, size);
  double least = MIN(number + THIN_EDGE_SHARE * total, number * COST_NEAR_THE_START);
  for (int landmark = 1; landmark <= size; landmark++) {
    const int columns = columns_to_an_end(landmark, size);
    if (!nq_outer_columns_can_count(size) && columns != 0 && columns != size / 2)
      continue;
    const double to_landmark = is_known(subtrees, columns) ? 0 : NQ_WHOLE_COUNT_SHARE * total;
    const double solutions = to_landmark + fabs(number - rough_count_before(subtrees, landmark));
    if (solutions < least) {
      best = (NqRoute){.landmark = landmark, .solutions = solutions};
      least = solutions;
    }
  }
  return best;
}

/* Half of all, less the middle column of an odd size. */
static gboolean count_left_half(NqSubtrees *subtrees, NqSubtreeProgress *progress, guint64 *count) {
  const NqBoard *empty = &subtrees->root;
  const NqBoard middle = nq_board_with_queen(empty, (NqSquare){0, empty->size / 2});
  guint64 total = 0;
  guint64 in_middle = 0;
  if (!nq_subtrees_count(subtrees, empty, progress, &total))
    return FALSE;
  if (empty->size % 2 == 1 && !nq_subtrees_count(subtrees, &middle, progress, &in_middle))
    return FALSE;
  *count = (total - in_middle) / 2;
  return TRUE;
}

static gboolean count_first_columns(NqSubtrees *subtrees, int columns, NqSubtreeProgress *progress,
                                    guint64 *count) {
  const NqBoard *empty = &subtrees->root;
  const NqBoard board = with_first_columns(empty, columns);
  if (columns == 0) {
    *count = 0;
    return TRUE;
  }
  if (2 * columns == empty->size || !nq_outer_columns_can_count(empty->size))
    return count_left_half(subtrees, progress, count);
  if (nq_subtrees_recall(subtrees, &board, count))
    return TRUE;
  const NqOuterColumns outer = {.size = empty->size,
                                .columns = columns,
                                .kernel = subtrees->kernel,
                                .threads = subtrees->threads};
  NqWatch step = nq_subtrees_step(progress, empty);
  guint64 total = 0;
  if (!nq_outer_columns_count(&outer, count, &total, &step))
    return FALSE;
  nq_subtrees_remember(subtrees, empty, total);
  nq_subtrees_remember(subtrees, &board, *count);
  return TRUE;
}

gboolean nq_landmarks_count_before(NqSubtrees *subtrees, int landmark, NqSubtreeProgress *progress,
                                   guint64 *count) {
  const int columns = columns_to_an_end(landmark, subtrees->root.size);
  if (!count_first_columns(subtrees, columns, progress, count))
    return FALSE;
  if (columns == landmark)
    return TRUE;
  guint64 total = 0;
  if (!nq_subtrees_count(subtrees, &subtrees->root, progress, &total))
    return FALSE;
  *count = total - *count;
  return TRUE;
}
