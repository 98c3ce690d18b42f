/* Knuth's estimate of a search tree: walk down it at random, and take each level to be as wide as
 * the product of the choices met on the way. */
#include "solver/estimate.h"

#include "base/random.h"
#include "board/published.h"
#include "board/symmetry.h"
#include "solver/count/halves-join.h"
#include "solver/count/method.h"
#include "solver/count/plan.h"
#include "solver/count/split.h"
#include "solver/count/units.h"
#include "solver/list/orbits.h"

#include <math.h>

enum { WALKS = 1000 };

/* Measured on one thread of a Zen 3 with AVX2. */
static const double NODES_COUNTED_A_SECOND = 8e8;
static const double NODES_LISTED_A_SECOND = 2e8;
static const double ORBITS_COUNTED_A_SECOND = 1e8;
static const double ORBITS_LISTED_A_SECOND = 2e7;

static const double GAIN_OF_THE_JOIN = 3, GAIN_OF_THE_TALLY = 6;

static const double QUICK_SECONDS_ON_ONE_THREAD = 10;

/* Simkin: the board of size N has about (0.143 N)^N solutions. */
static const double SIMKIN_CONSTANT = 0.143;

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

static void walk_orbits_at_random(const NqOrbits *orbits, NqRandom *random, TreeSize *sum) {
  NqLines taken = {0};
  double width = 1;
  for (int row = nq_orbits_next_row(orbits, &taken); row >= 0;
       row = nq_orbits_next_row(orbits, &taken)) {
    const guint32 choices = nq_orbits_choices(orbits, &taken, row);
    if (!choices)
      return;
    width *= nq_count_bits(choices);
    sum->nodes += width;
    const int column = nq_nth_bit(choices, nq_random_below(random, nq_count_bits(choices)));
    taken = nq_orbits_take(orbits, &taken, (NqSquare){row, column});
  }
  sum->solutions += width;
}

static TreeSize measure_symmetric_tree(const NqQuery *query) {
  TreeSize sum = {0};
  NqRandom random = {0};
  g_autofree NqOrbits *orbits = nq_orbits_new(&query->board, query->turn);
  for (int walk = 0; walk < WALKS; walk++)
    walk_orbits_at_random(orbits, &random, &sum);
  return (TreeSize){.nodes = sum.nodes / WALKS, .solutions = sum.solutions / WALKS};
}

static double seconds_to_search(const NqQuery *query, NqWorkKind kind) {
  const gboolean symmetric = nq_split_has_symmetry(&query->board);
  /* Distinct solutions are told from the others one by one, unless symmetry sorts them out. */
  const gboolean listed =
      kind == NQ_WORK_HEAT_MAP || (query->distinct && (kind == NQ_WORK_NUMBERING || !symmetric));
  const gboolean by_symmetry = symmetric && !(listed && query->distinct);
  const double nodes_a_second = listed ? NODES_LISTED_A_SECOND : NODES_COUNTED_A_SECOND;
  const double seconds = measure_tree(&query->board).nodes / nodes_a_second;
  return by_symmetry ? seconds / NQ_SYMMETRIES : seconds;
}

static double seconds_on_one_thread(const NqQuery *query, NqWorkKind kind) {
  if (query->turn != NQ_IDENTITY) {
    const gboolean listed = kind != NQ_WORK_COUNT || query->distinct;
    return measure_symmetric_tree(query).nodes /
           (listed ? ORBITS_LISTED_A_SECOND : ORBITS_COUNTED_A_SECOND);
  }
  if (kind == NQ_WORK_COUNT) {
    const NqMethodEntry *method = nq_method_choose(&(NqCount){.query = *query}, NULL);
    if (method->estimate_seconds)
      return method->estimate_seconds(query);
  }
  if (kind == NQ_WORK_NUMBERING || !nq_halves_join_pays(query, kind))
    return seconds_to_search(query, kind);
  return seconds_to_search(query, kind) /
         (kind == NQ_WORK_COUNT ? GAIN_OF_THE_JOIN : GAIN_OF_THE_TALLY);
}

double nq_estimate_seconds(const NqQuery *query, NqWorkKind kind) {
  return seconds_on_one_thread(query, kind) / nq_threads(0);
}

gboolean nq_is_quick(const NqQuery *query, NqWorkKind kind) {
  return seconds_on_one_thread(query, kind) <= QUICK_SECONDS_ON_ONE_THREAD;
}

static double simkin_solutions(int size) {
  return pow(SIMKIN_CONSTANT * size, size);
}

double nq_estimate_solutions(const NqQuery *query) {
  const NqBoard *board = &query->board;
  guint64 published = 0;
  if (query->turn != NQ_IDENTITY)
    return measure_symmetric_tree(query).solutions;
  if (!nq_board_is_empty(board))
    return measure_tree(board).solutions;
  if (nq_published_total(board->size, query->distinct, &published))
    return (double)published;
  /* The formula gives the growth from the last published total. */
  const int last = NQ_LARGEST_PUBLISHED_SIZE;
  nq_published_total(last, query->distinct, &published);
  return (double)published * simkin_solutions(board->size) / simkin_solutions(last);
}
