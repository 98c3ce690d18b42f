#include "solver/numbering.h"

#include "solver/estimate.h"
#include "solver/list/milestones.h"
#include "solver/list/subtrees.h"

/* The columns at the edge hold fewer solutions than the others, and take as long to count. So
 * counting from the start costs this share of the total more than the number suggests. */
static const double THIN_EDGE_SHARE = 0.06;

/* Beyond this share of an average column, the first is quicker counted whole than climbed. */
static const double MOST_CLIMBED_SHARE = 0.15;

enum { SHORT_WALK = 2000 /* solutions that are quicker listed than counted */ };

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
      (double)target->number > MOST_CLIMBED_SHARE * average_column)
    return pick_subtree(numbering, target, row_choices(&target->board, 0), FALSE, progress);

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

/* Goes one row down, counting from the end of the choices that is nearer to the target. Its total
 * is that of those choices. */
static NqAnswer descend(NqNumbering *numbering, Target *target, guint32 choices,
                        NqSubtreeProgress *progress) {
  const gboolean backward = target->number > target->total / 2;
  if (backward)
    target->number = from_other_end(target->number, target->total);
  return pick_subtree(numbering, target, choices, backward, progress);
}

/* The empty board's list falls into two halves that mirror each other, with the middle column of an
 * odd size between them. So one whole count gives two more places to count from. */
typedef struct {
  guint64 total, half;
} Middle;

static gboolean find_middle(NqNumbering *numbering, Middle *middle, NqSubtreeProgress *progress) {
  const NqBoard *board = &numbering->query.board;
  const NqBoard middle_column = nq_board_with_queen(board, (NqSquare){0, board->size / 2});
  guint64 in_middle = 0;
  if (!nq_subtrees_count(&numbering->subtrees, board, progress, &middle->total))
    return FALSE;
  if (board->size % 2 == 1 &&
      !nq_subtrees_count(&numbering->subtrees, &middle_column, progress, &in_middle))
    return FALSE;
  middle->half = (middle->total - in_middle) / 2;
  return TRUE;
}

/* Roughly how many solutions are counted on the way to that number. */
typedef struct {
  gboolean from_middle;
  double solutions;
} Route;

static Route choose_route(const NqNumbering *numbering, double number) {
  const double total = nq_rough_total(&numbering->query);
  const double from_middle =
      NQ_WHOLE_COUNT_SHARE * total + MIN(ABS(number - total / 2), ABS(total - number));
  if (nq_board_is_empty(&numbering->query.board) && from_middle < number + THIN_EDGE_SHARE * total)
    return (Route){.from_middle = TRUE, .solutions = from_middle};
  return (Route){.solutions = number};
}

static NqAnswer descend_from_middle(NqNumbering *numbering, Target *target,
                                    NqSubtreeProgress *progress) {
  const int size = target->board.size;
  const guint32 left = nq_bits_below(size / 2);
  const guint32 right = left << (size + 1) / 2;
  Middle middle;
  if (!find_middle(numbering, &middle, progress))
    return NQ_UNKNOWN;
  if (target->number > middle.total)
    return NQ_NO;
  target->total = middle.half;
  if (target->number <= middle.half)
    return descend(numbering, target, left, progress);
  if (target->number <= middle.total - middle.half) {
    target->number -= middle.half;
    return pick_subtree(numbering, target, nq_bit(size / 2), FALSE, progress);
  }
  target->number -= middle.total - middle.half;
  return descend(numbering, target, right, progress);
}

static NqAnswer find_by_counting(NqNumbering *numbering, guint64 number, NqNumbered *found,
                                 NqWatch *watch) {
  const Route route = choose_route(numbering, (double)number);
  NqSubtreeProgress progress = nq_subtrees_progress(route.solutions, watch);
  Target target = {.board = numbering->query.board, .number = number};
  NqAnswer answer = route.from_middle ? descend_from_middle(numbering, &target, &progress)
                                      : climb(numbering, &target, &progress);
  while (answer == NQ_YES && target.total > SHORT_WALK)
    answer = descend(numbering, &target, row_choices(&target.board, target.row), &progress);
  if (answer != NQ_YES)
    return answer;
  return walk_subtree(numbering, &target.board, target.number, found, watch);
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

/* The solutions to the left of a column of the top row, from the middle or the right end. */
static gboolean count_left_from_middle(NqNumbering *numbering, int column, guint64 *sum,
                                       NqSubtreeProgress *progress) {
  const NqBoard *board = &numbering->query.board;
  const int middle_column = board->size / 2;
  Middle middle;
  if (!find_middle(numbering, &middle, progress))
    return FALSE;
  const gboolean from_end = board->size - column < column - middle_column;
  const int known_column = from_end ? board->size : middle_column;
  const guint64 known = from_end ? middle.total : middle.half;
  guint64 between = 0;
  if (!add_subtrees(numbering, board, 0, nq_bits_below(column) ^ nq_bits_below(known_column),
                    &between, progress))
    return FALSE;
  *sum = column < known_column ? known - between : known + between;
  return TRUE;
}

/* Adds up the subtrees that branch off to the left of the solution. */
static guint64 number_by_counting(NqNumbering *numbering, const NqSolution *solution,
                                  NqWatch *watch) {
  const double middle_of_column = solution->columns[0] + 0.5;
  const Route route = choose_route(numbering, nq_rough_total(&numbering->query) * middle_of_column /
                                                  solution->size);
  NqSubtreeProgress progress = nq_subtrees_progress(route.solutions, watch);
  guint64 earlier = 0;
  if (route.from_middle &&
      !count_left_from_middle(numbering, solution->columns[0], &earlier, &progress))
    return 0;
  for (int row = route.from_middle ? 1 : 0; row < solution->size; row++) {
    const NqBoard board = prefix_board(numbering, solution, row);
    const guint32 columns = row_choices(&board, row) & nq_bits_below(solution->columns[row]);
    if (!add_subtrees(numbering, &board, row, columns, &earlier, &progress))
      return 0;
  }
  return earlier + 1;
}

guint64 nq_numbering_number(NqNumbering *numbering, const NqSolution *solution, NqWatch *watch) {
  if (!has_subtrees(&numbering->query))
    return number_by_listing(numbering, solution, watch);
  return number_by_counting(numbering, solution, watch);
}
