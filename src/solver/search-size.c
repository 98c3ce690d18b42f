/* Knuth's estimate of a search tree: walk down it at random, and take each level to be as wide as
 * the product of the choices met on the way. */
#include "solver/search-size.h"

#include "base/random.h"
#include "board/published.h"
#include "solver/count/plan.h"
#include "solver/list/orbits.h"

#include <math.h>

enum { WALKS = 1000 };

/* Simkin: the board of size N has about (0.143 N)^N solutions. */
static const double SIMKIN_CONSTANT = 0.143;

typedef struct {
  double nodes, solutions;
} TreeSize;

static void walk_at_random(const NqPlan *plan, NqRandom *random, TreeSize *sum) {
  NqTakenLines taken = {0};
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

static void walk_orbits_at_random(const NqOrbits *orbits, NqRandom *random, TreeSize *sum) {
  NqOrbitLines taken = {0};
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

static TreeSize measure_tree(const NqQuery *query) {
  TreeSize sum = {0};
  NqRandom random = {0};
  NqPlan plan;
  if (query->turn != NQ_IDENTITY) {
    g_autofree NqOrbits *orbits = nq_orbits_new(&query->board, query->turn);
    for (int walk = 0; walk < WALKS; walk++)
      walk_orbits_at_random(orbits, &random, &sum);
  } else if (nq_plan_init(&plan, &query->board)) {
    for (int walk = 0; walk < WALKS; walk++)
      walk_at_random(&plan, &random, &sum);
  }
  return (TreeSize){.nodes = sum.nodes / WALKS, .solutions = sum.solutions / WALKS};
}

double nq_estimate_nodes(const NqQuery *query) {
  return measure_tree(query).nodes;
}

static double simkin_solutions(int size) {
  return pow(SIMKIN_CONSTANT * size, size);
}

double nq_estimate_solutions(const NqQuery *query) {
  const NqBoard *board = &query->board;
  guint64 published = 0;
  if (!nq_query_is_unrestricted(query))
    return measure_tree(query).solutions;
  if (nq_published_total(board->size, query->distinct, &published))
    return (double)published;
  /* The formula gives the growth from the last published total. */
  const int last = NQ_LARGEST_PUBLISHED_SIZE;
  nq_published_total(last, query->distinct, &published);
  return (double)published * simkin_solutions(board->size) / simkin_solutions(last);
}
