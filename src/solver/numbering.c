#include "solver/numbering.h"

#include "board/symmetry.h"
#include "solver/estimate.h"
#include "solver/list/landmarks.h"
#include "solver/list/milestones.h"
#include "solver/list/subtrees.h"

#include <math.h>

/* Beyond this share of an average column, the first is quicker counted whole than climbed. */
static const double MOST_CLIMBED_SHARE = 0.15;

enum {
  SHORT_WALK = 2000, /* solutions that are quicker listed than counted */
  SHORTEST_LEAP = 3, /* subtrees that are quicker counted together */
};

struct NqNumbering {
  NqQuery query;
  const NqKernel *kernel;
  NqSubtrees subtrees;     /* serve the list of all solutions */
  NqMilestones milestones; /* serve the other lists */
};

NqNumbering *nq_numbering_new(const NqQuery *query, const NqKernel *kernel, int threads) {
  NqNumbering *numbering = g_atomic_rc_box_new0(NqNumbering);
  numbering->query = *query;
  numbering->kernel = kernel;
  nq_subtrees_init(&numbering->subtrees, &query->board, kernel, threads);
  nq_milestones_init(&numbering->milestones);
  return numbering;
}

NqNumbering *nq_numbering_ref(NqNumbering *numbering) {
  return g_atomic_rc_box_acquire(numbering);
}

static void clear_numbering(gpointer data) {
  NqNumbering *numbering = data;
  nq_subtrees_clear(&numbering->subtrees);
  nq_milestones_clear(&numbering->milestones);
}

void nq_numbering_unref(NqNumbering *numbering) {
  g_atomic_rc_box_release_full(numbering, clear_numbering);
}

const NqQuery *nq_numbering_query(const NqNumbering *numbering) {
  return &numbering->query;
}

static guint32 row_choices(const NqBoard *board, int row) {
  if (board->queens.rows[row])
    return board->queens.rows[row];
  return nq_board_safe(board).rows[row];
}

/* The query's board with the solution's queens in the rows above `row`. */
static NqBoard prefix_board(const NqNumbering *numbering, const NqSolution *solution, int row) {
  NqBoard board = numbering->query.board;
  for (int above = 0; above < row; above++)
    board.queens.rows[above] = nq_bit(solution->columns[above]);
  return board;
}

/* The solution sought is `number` from the start of the subtree of `board`. */
typedef struct {
  NqBoard board;
  int row; /* the one that branches next */
  guint64 number;
  guint64 total; /* of the subtree, once it has been counted */
} Target;

static guint64 from_other_end(guint64 number, guint64 total) {
  return total + 1 - number;
}

/* Narrows the target to the one of `choices` that holds it. With `backward`, its number is taken
 * from the end. NQ_NO leaves the number less the solutions of all the choices. */
static NqAnswer pick_subtree(NqNumbering *numbering, Target *target, guint32 choices,
                             gboolean backward, NqSubtreeProgress *progress) {
  while (choices) {
    const int column = backward ? nq_highest_bit(choices) : nq_lowest_bit(choices);
    choices &= ~nq_bit(column);
    const NqBoard child = nq_board_with_queen(&target->board, (NqSquare){target->row, column});
    guint64 count = 0;
    if (!nq_subtrees_count(&numbering->subtrees, &child, progress, &count))
      return NQ_UNKNOWN;
    if (target->number <= count) {
      *target = (Target){
          .board = child,
          .row = target->row + 1,
          .number = backward ? from_other_end(target->number, count) : target->number,
          .total = count,
      };
      return NQ_YES;
    }
    target->number -= count;
  }
  return NQ_NO;
}

/* Lists the solutions of `board` up to the one with that number. */
static NqAnswer walk_subtree(const NqNumbering *numbering, const NqBoard *board, guint64 number,
                             NqNumbered *reached, NqWatch *watch) {
  const NqQuery query = {.board = *board};
  const NqMilestoneWalk walk = {
      .query = &query, .kernel = numbering->kernel, .goal_number = number, .watch = watch};
  return nq_walk_to_goal(&walk, reached);
}

/* Goes one row down, counting from the end of the choices that is nearer to the target. Its total
 * is that of those choices. */
static NqAnswer descend(NqNumbering *numbering, Target *target, guint32 choices,
                        NqSubtreeProgress *progress) {
  const gboolean backward = target->number > target->total / 2;
  if (backward)
    target->number = from_other_end(target->number, target->total);
  return pick_subtree(numbering, target, choices, backward, progress);
}

/* As pick_subtree(), where the choices hold about `rough_total` solutions. Those that seem to come
 * before the target are counted in one go, which is far quicker than one by one. */
static NqAnswer leap_to_subtree(NqNumbering *numbering, Target *target, guint32 choices,
                                gboolean backward, double rough_total,
                                NqSubtreeProgress *progress) {
  const double passed = round((double)target->number / rough_total * nq_count_bits(choices));
  if (passed < SHORTEST_LEAP)
    return pick_subtree(numbering, target, choices, backward, progress);
  guint32 rest = choices;
  for (int i = 0; i < passed && rest; i++)
    rest &= ~nq_bit(backward ? nq_highest_bit(rest) : nq_lowest_bit(rest));
  NqBoard leapt = target->board;
  leapt.blocked.rows[target->row] |= rest;
  guint64 count = 0;
  if (!nq_subtrees_count(&numbering->subtrees, &leapt, progress, &count))
    return NQ_UNKNOWN;
  if (target->number > count) {
    target->number -= count;
    return pick_subtree(numbering, target, rest, backward, progress);
  }
  target->number = from_other_end(target->number, count);
  return pick_subtree(numbering, target, choices & ~rest, !backward, progress);
}

/* Goes on from a landmark, or back, through the subtrees of the first two rows. Counting a whole
 * column first would take longer than all that is then left to do. */
static NqAnswer walk_from_landmark(NqNumbering *numbering, Target *target, int landmark,
                                   NqSubtreeProgress *progress) {
  const NqBoard *board = &numbering->query.board;
  guint64 before = 0;
  if (!nq_landmarks_count_before(&numbering->subtrees, landmark, progress, &before))
    return NQ_UNKNOWN;
  const gboolean backward = target->number <= before;
  target->number = backward ? from_other_end(target->number, before) : target->number - before;
  target->row = 1;
  NqAnswer answer = NQ_NO;
  for (int column = backward ? landmark - 1 : landmark;
       answer == NQ_NO && column >= 0 && column < board->size; column += backward ? -1 : 1) {
    target->board = nq_board_with_queen(board, (NqSquare){0, column});
    answer = leap_to_subtree(numbering, target, row_choices(&target->board, 1), backward,
                             nq_landmarks_guess_column(&numbering->subtrees, column), progress);
  }
  return answer;
}

/* Climbs from the first solution, past ever larger subtrees, to the one that holds the target. From
 * the top, the very first subtree of a large board could not be counted in a lifetime. */
static NqAnswer climb(NqNumbering *numbering, Target *target, NqSubtreeProgress *progress) {
  NqNumbered first;
  NqAnswer answer = walk_subtree(numbering, &numbering->query.board, 1, &first, progress->watch);
  if (answer != NQ_YES)
    return answer;
  const NqSolution *path = &first.solution;

  /* There is no need to climb where the first subtree ends before the target, or not long after. */
  const NqBoard first_subtree = prefix_board(numbering, path, 1);
  guint64 known = 0;
  const gboolean is_known = nq_subtrees_recall(&numbering->subtrees, &first_subtree, &known);
  const double average_column = nq_rough_total(&numbering->query) / path->size;
  if ((is_known && known < target->number) ||
      (double)target->number > MOST_CLIMBED_SHARE * average_column) {
    if (nq_board_is_empty(&target->board))
      return walk_from_landmark(numbering, target, 0, progress);
    return pick_subtree(numbering, target, row_choices(&target->board, 0), FALSE, progress);
  }

  target->number--; /* for the first solution itself */
  for (int row = path->size - 1; row >= 0; row--) {
    target->board = prefix_board(numbering, path, row);
    target->row = row;
    const guint32 later = row_choices(&target->board, row) & ~nq_bits_below(path->columns[row] + 1);
    answer = pick_subtree(numbering, target, later, FALSE, progress);
    if (answer != NQ_NO)
      return answer;
  }
  return NQ_NO;
}

static NqAnswer find_from_landmark(NqNumbering *numbering, guint64 number, int landmark,
                                   NqNumbered *found, NqSubtreeProgress *progress) {
  const NqBoard *board = &numbering->query.board;
  if (number <= SHORT_WALK)
    return walk_subtree(numbering, board, number, found, progress->watch);
  Target target = {.board = *board, .number = number};
  NqAnswer answer = landmark > 0 ? walk_from_landmark(numbering, &target, landmark, progress)
                                 : climb(numbering, &target, progress);
  while (answer == NQ_YES && target.total > SHORT_WALK)
    answer = descend(numbering, &target, row_choices(&target.board, target.row), progress);
  if (answer != NQ_YES)
    return answer;
  return walk_subtree(numbering, &target.board, target.number, found, progress->watch);
}

/* The end of the empty board's list mirrors its start, which can be climbed. */
static NqAnswer find_from_the_end(NqNumbering *numbering, guint64 number, NqNumbered *found,
                                  NqSubtreeProgress *progress) {
  guint64 total = 0;
  if (!nq_subtrees_count(&numbering->subtrees, &numbering->query.board, progress, &total))
    return NQ_UNKNOWN;
  if (number > total)
    return NQ_NO;
  const NqAnswer answer =
      find_from_landmark(numbering, from_other_end(number, total), 0, found, progress);
  if (answer == NQ_YES)
    found->solution = nq_solution_image(&found->solution, NQ_FLIP_LEFT_RIGHT);
  return answer;
}

static NqAnswer find_by_counting(NqNumbering *numbering, guint64 number, NqNumbered *found,
                                 NqWatch *watch) {
  const NqRoute route = nq_landmarks_choose(&numbering->subtrees, (double)number);
  NqSubtreeProgress progress = nq_subtrees_progress(route.solutions, watch);
  if (route.landmark == numbering->query.board.size)
    return find_from_the_end(numbering, number, found, &progress);
  return find_from_landmark(numbering, number, route.landmark, found, &progress);
}

static NqAnswer find_by_listing(NqNumbering *numbering, guint64 number, NqNumbered *found,
                                NqWatch *watch) {
  const NqMilestoneWalk walk = {
      .query = &numbering->query,
      .kernel = numbering->kernel,
      .milestones = &numbering->milestones,
      .goal_number = number,
      .expected_length = (double)number,
      .watch = watch,
  };
  return nq_walk_to_goal(&walk, found);
}

static gboolean has_subtrees(const NqQuery *query) {
  return !query->distinct && query->turn == NQ_IDENTITY;
}

NqAnswer nq_numbering_solution(NqNumbering *numbering, guint64 number, NqSolution *solution,
                               NqWatch *watch) {
  NqNumbered found = {0};
  NqAnswer answer;
  if (!has_subtrees(&numbering->query) || number <= SHORT_WALK)
    answer = find_by_listing(numbering, number, &found, watch);
  else
    answer = find_by_counting(numbering, number, &found, watch);
  if (answer == NQ_YES)
    *solution = found.solution;
  return answer;
}

static guint64 number_by_listing(NqNumbering *numbering, const NqSolution *solution,
                                 NqWatch *watch) {
  const NqQuery *query = &numbering->query;
  const double length =
      query->turn == NQ_IDENTITY ? nq_rough_total(query) : nq_estimate_solutions(query);
  const NqMilestoneWalk walk = {
      .query = query,
      .kernel = numbering->kernel,
      .milestones = &numbering->milestones,
      .goal_solution = solution,
      .expected_length = MAX(length, 1),
      .watch = watch,
  };
  NqNumbered reached;
  if (nq_walk_to_goal(&walk, &reached) != NQ_YES)
    return 0;
  return reached.number;
}

/* Adds to `sum` the solutions with a queen on one of those columns of the row. */
static gboolean add_subtrees(NqNumbering *numbering, const NqBoard *board, int row, guint32 columns,
                             guint64 *sum, NqSubtreeProgress *progress) {
  NQ_FOR_EACH_BIT (column, columns) {
    const NqBoard child = nq_board_with_queen(board, (NqSquare){row, column});
    guint64 count = 0;
    if (!nq_subtrees_count(&numbering->subtrees, &child, progress, &count) ||
        !g_uint64_checked_add(sum, *sum, count))
      return FALSE;
  }
  return TRUE;
}

/* Adds to `sum` the subtrees that branch off to the left of the solution, from that row down. */
static gboolean add_left_subtrees(NqNumbering *numbering, const NqSolution *solution, int first_row,
                                  guint64 *sum, NqSubtreeProgress *progress) {
  for (int row = first_row; row < solution->size; row++) {
    const NqBoard board = prefix_board(numbering, solution, row);
    const guint32 columns = row_choices(&board, row) & nq_bits_below(solution->columns[row]);
    if (!add_subtrees(numbering, &board, row, columns, sum, progress))
      return FALSE;
  }
  return TRUE;
}

/* Moves `earlier` from a landmark before the solution up to it. */
static gboolean count_on(NqNumbering *numbering, const NqSolution *solution, int landmark,
                         guint64 *earlier, NqSubtreeProgress *progress) {
  const NqBoard *board = &numbering->query.board;
  const guint32 between =
      row_choices(board, 0) & nq_bits_below(solution->columns[0]) & ~nq_bits_below(landmark);
  return add_subtrees(numbering, board, 0, between, earlier, progress) &&
         add_left_subtrees(numbering, solution, 1, earlier, progress);
}

/* The same from a landmark after it: back to where its first two queens begin, and on from there.
 */
static gboolean count_back(NqNumbering *numbering, const NqSolution *solution, int landmark,
                           guint64 *earlier, NqSubtreeProgress *progress) {
  const guint32 between = nq_bits_below(landmark) & ~nq_bits_below(solution->columns[0] + 1);
  const NqBoard column = prefix_board(numbering, solution, 1);
  const guint32 rest_of_column = row_choices(&column, 1) & ~nq_bits_below(solution->columns[1]);
  guint64 passed = 0;
  if (!add_subtrees(numbering, &numbering->query.board, 0, between, &passed, progress) ||
      !add_subtrees(numbering, &column, 1, rest_of_column, &passed, progress))
    return FALSE;
  *earlier -= passed;
  return add_left_subtrees(numbering, solution, 2, earlier, progress);
}

static guint64 number_by_counting(NqNumbering *numbering, const NqSolution *solution,
                                  NqWatch *watch) {
  NqSubtrees *subtrees = &numbering->subtrees;
  const NqRoute route =
      nq_landmarks_choose(subtrees, nq_landmarks_guess_number(subtrees, solution));
  NqSubtreeProgress progress = nq_subtrees_progress(MAX(route.solutions, 1), watch);
  guint64 earlier = 0;
  if (!nq_landmarks_count_before(subtrees, route.landmark, &progress, &earlier))
    return 0;
  if (route.landmark == solution->size) {
    const NqSolution mirrored = nq_solution_image(solution, NQ_FLIP_LEFT_RIGHT);
    guint64 later = 0;
    return count_on(numbering, &mirrored, 0, &later, &progress) ? earlier - later : 0;
  }
  const gboolean counted =
      route.landmark <= solution->columns[0]
          ? count_on(numbering, solution, route.landmark, &earlier, &progress)
          : count_back(numbering, solution, route.landmark, &earlier, &progress);
  return counted ? earlier + 1 : 0;
}

guint64 nq_numbering_number(NqNumbering *numbering, const NqSolution *solution, NqWatch *watch) {
  if (!has_subtrees(&numbering->query))
    return number_by_listing(numbering, solution, watch);
  return number_by_counting(numbering, solution, watch);
}
