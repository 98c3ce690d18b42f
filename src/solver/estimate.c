/* Knuth's estimate of a search tree: walk down it at random, and take each level to be as wide as
 * the product of the choices met on the way. */
#include "estimate.h"

#include "count.h"
#include "count/plan.h"
#include "count/split.h"
#include "count/units.h"
#include "published.h"
#include "random.h"
#include "symmetry.h"

#include <math.h>

enum { WALKS = 1000 };

/* Measured on one thread of a Zen 3 with AVX2. */
static const double NODES_COUNTED_A_SECOND = 8e8;
static const double NODES_LISTED_A_SECOND = 2e8;
static const double SECONDS_TO_JOIN_18 = 1.6;
static const double JOIN_GROWTH_A_SIZE = 7.8;

typedef struct {
  double nodes, solutions;
} TreeSize;

static void walk_at_random(const NqPlan *plan, NqRandom *random, TreeSize *sum) {
  NqTaken taken = {0};
  double width = 1;
  for (int row = 0; row < plan->rows; row++) {
    const guint32 choices = nq_plan_choices(plan, row, &taken);
    if (!choices)
      return;
    width *= nq_count_bits(choices);
    sum->nodes += width;
    const int column = nq_nth_bit(choices, nq_random_below(random, nq_count_bits(choices)));
    nq_plan_take(plan, row, column, &taken);
  }
  sum->solutions += width;
}

static TreeSize measure_tree(const NqBoard *board) {
  TreeSize sum = {0};
  NqRandom random = {0};
  NqPlan plan;
  if (!nq_plan_init(&plan, board))
    return sum;
  for (int walk = 0; walk < WALKS; walk++)
    walk_at_random(&plan, &random, &sum);
  return (TreeSize){.nodes = sum.nodes / WALKS, .solutions = sum.solutions / WALKS};
}

static gboolean is_joined(const NqQuery *query) {
  NqCount count = {.query = *query};
  return nq_count_settle_method(&count, NULL) && count.method == NQ_METHOD_QUADRANTS;
}

double nq_estimate_seconds(const NqQuery *query, NqTask task) {
  const NqBoard *board = &query->board;
  const int threads = nq_threads(0);
  if (task == NQ_TASK_COUNT && is_joined(query))
    return SECONDS_TO_JOIN_18 * pow(JOIN_GROWTH_A_SIZE, board->size - 18) / threads;

  const double nodes = measure_tree(board).nodes;
  const gboolean symmetric = nq_split_has_symmetry(board);
  /* Distinct solutions are told from the others one by one, unless symmetry sorts them out. */
  const gboolean listed =
      task == NQ_TASK_HEAT_MAP || (query->distinct && (task == NQ_TASK_NUMBERING || !symmetric));
  const gboolean by_symmetry = symmetric && !(listed && query->distinct);
  const double seconds = nodes / (listed ? NODES_LISTED_A_SECOND : NODES_COUNTED_A_SECOND);
  return seconds / (by_symmetry ? NQ_SYMMETRIES : 1) / threads;
}

double nq_estimate_solutions(const NqQuery *query) {
  const NqBoard *board = &query->board;
  guint64 published = 0;
  if (!nq_board_is_empty(board))
    return measure_tree(board).solutions;
  if (nq_published_total(board->size, query->distinct, &published))
    return (double)published;
  /* Simkin's formula, (0.143 N)^N, gives the growth from the last published total. */
  const int last = NQ_LARGEST_PUBLISHED_SIZE;
  nq_published_total(last, query->distinct, &published);
  return (double)published * pow(0.143 * board->size, board->size) / pow(0.143 * last, last);
}
