#include "numbering.h"

#include "count.h"
#include "heat.h"
#include "published.h"
#include "symmetry.h"

enum {
  SHORT_WALK = 2000, /* solutions that are quicker listed than counted */
  MILESTONE_SPACING = 4096,
  MAX_MILESTONES = 1 << 18,
  SMALLEST_WORTH_EDGES = 13,
};

typedef struct {
  guint64 number;
  NqSolution solution;
} Milestone;

struct NqNumbering {
  NqQuery query;
  const NqKernel *kernel;
  int threads;
  GMutex lock;        /* over the two below */
  GHashTable *counts; /* NqSquares of queens, as GBytes → guint64 */
  GArray *milestones; /* of the distinct list, evenly spaced */
};

NqNumbering *nq_numbering_new(const NqQuery *query, const NqKernel *kernel, int threads) {
  NqNumbering *numbering = g_atomic_rc_box_new0(NqNumbering);
  numbering->query = *query;
  numbering->kernel = kernel;
  numbering->threads = threads;
  g_mutex_init(&numbering->lock);
  numbering->counts =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free);
  numbering->milestones = g_array_new(FALSE, FALSE, sizeof(Milestone));
  return numbering;
}

NqNumbering *nq_numbering_ref(NqNumbering *numbering) {
  return g_atomic_rc_box_acquire(numbering);
}

static void clear_numbering(gpointer data) {
  NqNumbering *numbering = data;
  g_mutex_clear(&numbering->lock);
  g_hash_table_unref(numbering->counts);
  g_array_unref(numbering->milestones);
}

void nq_numbering_unref(NqNumbering *numbering) {
  g_atomic_rc_box_release_full(numbering, clear_numbering);
}

const NqQuery *nq_numbering_query(const NqNumbering *numbering) {
  return &numbering->query;
}

static gboolean recall(NqNumbering *numbering, const NqBoard *board, guint64 *count) {
  g_autoptr(GBytes) key = g_bytes_new_static(&board->queens, sizeof board->queens);
  g_mutex_lock(&numbering->lock);
  const guint64 *known = g_hash_table_lookup(numbering->counts, key);
  *count = known ? *known : 0;
  g_mutex_unlock(&numbering->lock);
  return known != NULL;
}

static void remember(NqNumbering *numbering, const NqBoard *board, guint64 count) {
  const NqBoard mirrored = nq_board_image(board, NQ_FLIP_LEFT_RIGHT);
  g_mutex_lock(&numbering->lock);
  g_hash_table_insert(numbering->counts, g_bytes_new(&board->queens, sizeof board->queens),
                      g_memdup2(&count, sizeof count));
  if (nq_board_is_empty(&numbering->query.board))
    g_hash_table_insert(numbering->counts, g_bytes_new(&mirrored.queens, sizeof mirrored.queens),
                        g_memdup2(&count, sizeof count));
  g_mutex_unlock(&numbering->lock);
}

/* Only ever steers the effort and the progress bar; no result depends on it. */
static double rough_total(const NqQuery *query) {
  guint64 total = G_MAXUINT64;
  nq_published_total(query->board.size, query->distinct, &total);
  double rough = (double)total;
  for (int pins = nq_squares_count(&query->board.queens); pins > 0; pins--)
    rough /= MAX(query->board.size - pins, 1);
  return MAX(rough, 1);
}

/* Work is measured in solutions counted. */
typedef struct {
  NqWatch *watch;
  double done, expected;
} Progress;

/* Rises evenly, then ever more slowly if the work turns out longer than expected. */
static double fraction_done(const Progress *progress, double done) {
  const double share = done / progress->expected;
  return share < 0.8 ? share : 1 - 0.04 / (share - 0.6);
}

static gboolean count_board(NqNumbering *numbering, const NqBoard *board, Progress *progress,
                            guint64 *count) {
  if (recall(numbering, board, count))
    return TRUE;
  NqCount run = {.query.board = *board, .kernel = numbering->kernel, .threads = numbering->threads};
  const double before = progress->done;
  progress->done += rough_total(&run.query);
  NqWatch step = nq_watch_step(progress->watch, fraction_done(progress, before),
                               fraction_done(progress, progress->done));
  if (!nq_count_run(&run, count, &step, NULL))
    return FALSE;
  remember(numbering, board, *count);
  return TRUE;
}

/* Gets ready to count about `number` solutions. With the eight symmetries, the whole top row of the
 * empty board costs as much as a tenth of it does column by column, so it is worth having early. */
static gboolean begin_counting(NqNumbering *numbering, double number, NqWatch *watch,
                               Progress *progress) {
  const NqBoard *board = &numbering->query.board;
  const NqBoard middle = nq_board_with_queen(board, (NqSquare){0, board->size / 2});
  const double tenth = rough_total(&numbering->query) / 10;
  guint64 uses[NQ_MAX_SIZE];
  *progress = (Progress){watch, 0, 1.5 * number};
  if (number < tenth || board->size < SMALLEST_WORTH_EDGES || !nq_board_is_empty(board))
    return TRUE;
  progress->expected = tenth / 2;
  if (recall(numbering, &middle, uses))
    return TRUE;
  *progress = (Progress){watch, tenth, 1.5 * tenth};
  NqWatch step = nq_watch_step(watch, 0, fraction_done(progress, tenth));
  if (!nq_heat_top_row(board->size, numbering->kernel, numbering->threads, uses, &step))
    return FALSE;
  for (int column = 0; column < board->size; column++) {
    const NqBoard child = nq_board_with_queen(board, (NqSquare){0, column});
    remember(numbering, &child, uses[column]);
  }
  return TRUE;
}

/* Listing, until a number or a solution is reached. */
typedef struct {
  NqNumbering *keeper; /* of milestones, or NULL */
  Milestone at;
  guint64 goal_number;
  const NqSolution *goal_solution;
  double expected;
  NqWatch *watch;
  gboolean arrived;
} Walk;

static gboolean take_step(const NqSolution *solution, gpointer data) {
  Walk *walk = data;
  walk->at = (Milestone){walk->at.number + 1, *solution};
  if (walk->keeper && walk->at.number % MILESTONE_SPACING == 0) {
    GArray *milestones = walk->keeper->milestones;
    g_mutex_lock(&walk->keeper->lock);
    if (walk->at.number / MILESTONE_SPACING == milestones->len + 1 &&
        milestones->len < MAX_MILESTONES)
      g_array_append_val(milestones, walk->at);
    g_mutex_unlock(&walk->keeper->lock);
    nq_watch_report(walk->watch, (double)walk->at.number / walk->expected);
  }
  walk->arrived = walk->goal_solution ? nq_solution_compare(solution, walk->goal_solution) >= 0
                                      : walk->at.number == walk->goal_number;
  return !walk->arrived;
}

static NqAnswer walk_list(const NqNumbering *numbering, const NqQuery *query, Walk *walk) {
  const NqSolution from = walk->at.solution;
  const gboolean resuming = walk->at.number > 0;
  walk->at.number -= resuming;
  if (nq_search(query, &(NqSearch){resuming ? &from : NULL, FALSE, numbering->kernel, take_step,
                                   walk, walk->watch}))
    return NQ_NO;
  return walk->arrived ? NQ_YES : NQ_UNKNOWN;
}

static NqAnswer walk_from_milestone(NqNumbering *numbering, Walk *walk) {
  g_mutex_lock(&numbering->lock);
  for (guint i = 0; i < numbering->milestones->len; i++) {
    const Milestone *milestone = &g_array_index(numbering->milestones, Milestone, i);
    if (walk->goal_solution ? nq_solution_compare(&milestone->solution, walk->goal_solution) > 0
                            : milestone->number > walk->goal_number)
      break;
    walk->at = *milestone;
  }
  g_mutex_unlock(&numbering->lock);
  walk->keeper = numbering;
  return walk_list(numbering, &numbering->query, walk);
}

static guint32 row_choices(const NqBoard *board, int row) {
  return board->queens.rows[row] ? board->queens.rows[row] : nq_board_safe(board).rows[row];
}

/* The query's board with the solution's queens in the rows above `row`. */
static NqBoard prefix_board(const NqNumbering *numbering, const NqSolution *solution, int row) {
  NqBoard board = numbering->query.board;
  for (int above = 0; above < row; above++)
    board.queens.rows[above] = nq_bit(solution->columns[above]);
  return board;
}

/* The solution sought is `number` from the start of the subtree of `board`, which has `total`. */
typedef struct {
  NqBoard board;
  guint64 number, total;
} Target;

/* Narrows the target to the one of `choices` that holds it. NQ_NO leaves `number` less all theirs.
 */
static NqAnswer pick_subtree(NqNumbering *numbering, Target *target, int row, guint32 choices,
                             gboolean backward, Progress *progress) {
  while (choices) {
    const int column = backward ? nq_highest_bit(choices) : nq_lowest_bit(choices);
    choices &= ~nq_bit(column);
    const NqBoard child = nq_board_with_queen(&target->board, (NqSquare){row, column});
    guint64 count = 0;
    if (!count_board(numbering, &child, progress, &count))
      return NQ_UNKNOWN;
    if (target->number <= count) {
      *target = (Target){child, backward ? count + 1 - target->number : target->number, count};
      return NQ_YES;
    }
    target->number -= count;
  }
  return NQ_NO;
}

/* Climbs from the first solution, past ever larger subtrees, to the one that holds the target. From
 * the top, the very first subtree of a large board could not be counted in a lifetime. */
static NqAnswer climb(NqNumbering *numbering, Target *target, int *row, Progress *progress) {
  Walk first = {.goal_number = 1, .watch = progress->watch};
  NqAnswer answer = walk_list(numbering, &numbering->query, &first);
  if (answer != NQ_YES)
    return answer;
  const NqSolution *path = &first.at.solution;
  const NqBoard first_subtree = prefix_board(numbering, path, 1);
  guint64 known = 0;
  if (recall(numbering, &first_subtree, &known) && known < target->number) {
    *row = 0;
    return pick_subtree(numbering, target, 0, row_choices(&target->board, 0), FALSE, progress);
  }
  target->number--;
  for (*row = path->size - 1; *row >= 0; --*row) {
    target->board = prefix_board(numbering, path, *row);
    const guint32 later =
        row_choices(&target->board, *row) & ~nq_bits_below(path->columns[*row] + 1);
    answer = pick_subtree(numbering, target, *row, later, FALSE, progress);
    if (answer != NQ_NO)
      break;
  }
  return answer;
}

NqAnswer nq_numbering_solution(NqNumbering *numbering, guint64 number, NqSolution *solution,
                               NqWatch *watch) {
  Walk walk = {.goal_number = number, .expected = (double)number, .watch = watch};
  NqAnswer answer = NQ_YES;
  if (numbering->query.distinct || number <= SHORT_WALK) {
    answer = walk_from_milestone(numbering, &walk);
  } else {
    Target target = {numbering->query.board, number, 0};
    Progress progress;
    int row = 0;
    if (!begin_counting(numbering, (double)number, watch, &progress))
      return NQ_UNKNOWN;
    answer = climb(numbering, &target, &row, &progress);
    while (answer == NQ_YES && target.total > SHORT_WALK) {
      const gboolean backward = target.number > target.total / 2;
      target.number = backward ? target.total + 1 - target.number : target.number;
      row++;
      answer = pick_subtree(numbering, &target, row, row_choices(&target.board, row), backward,
                            &progress);
    }
    walk.goal_number = target.number;
    if (answer == NQ_YES)
      answer = walk_list(numbering, &(NqQuery){target.board, FALSE}, &walk);
  }
  if (answer == NQ_YES)
    *solution = walk.at.solution;
  return answer;
}

guint64 nq_numbering_number(NqNumbering *numbering, const NqSolution *solution, NqWatch *watch) {
  const double rough = rough_total(&numbering->query);
  if (numbering->query.distinct) {
    Walk walk = {.goal_solution = solution, .expected = rough, .watch = watch};
    return walk_from_milestone(numbering, &walk) == NQ_YES ? walk.at.number : 0;
  }
  Progress progress;
  if (!begin_counting(numbering, rough * (solution->columns[0] + 0.5) / solution->size, watch,
                      &progress))
    return 0;
  /* No subtree is as large as this target, so it is left less all that come earlier. */
  Target target = {.number = G_MAXUINT64};
  for (int row = 0; row < solution->size; row++) {
    target.board = prefix_board(numbering, solution, row);
    const guint32 earlier = row_choices(&target.board, row) & nq_bits_below(solution->columns[row]);
    if (pick_subtree(numbering, &target, row, earlier, FALSE, &progress) != NQ_NO)
      return 0;
  }
  return G_MAXUINT64 - target.number + 1;
}
