#include "lessons/genetic/genetic.h"

#include "lessons/local-search/chance.h"

int nq_fitness(const NqGenes *genes, int size) {
  guint8 in_row[NQ_MAX_SIZE] = {0};
  guint8 in_rising[2 * NQ_MAX_SIZE] = {0};
  guint8 in_falling[2 * NQ_MAX_SIZE] = {0};
  int attacking_pairs = 0;
  for (int column = 0; column < size; column++) {
    const int row = genes->rows[column];
    attacking_pairs += in_row[row]++;
    attacking_pairs += in_rising[row + column]++;
    attacking_pairs += in_falling[row - column + NQ_MAX_SIZE]++;
  }
  return nq_full_fitness(size) - attacking_pairs;
}

void nq_genetic_start(NqLessonState *state) {
  NqGenetic *search = (NqGenetic *)state;
  const int given = state->start.given_boards;
  NqRandom seeded = {state->start.seed};
  search->count = MAX(given + given % 2, NQ_USUAL_POPULATION);
  for (int i = 0; i < search->count; i++)
    nq_fill_starting_board(state, i, &seeded, search->population[i].rows);
  search->random = nq_listing_random_start(&seeded);
  search->fittest = search->population[0];
  search->best_fitness = nq_fitness(&search->fittest, state->size);
  search->survivor = -1;
}

static void weigh(NqGenetic *search) {
  search->total_fitness = 0;
  search->fittest_index = 0;
  for (int i = 0; i < search->count; i++) {
    search->fitness[i] = nq_fitness(&search->population[i], search->common.size);
    search->total_fitness += search->fitness[i];
    if (search->fitness[i] > search->fitness[search->fittest_index])
      search->fittest_index = i;
  }
  search->fittest = search->population[search->fittest_index];
  search->best_fitness = search->fitness[search->fittest_index];
  search->kind = NQ_GENETIC_FITNESS;
}

/* A raffle, in which each board holds as many tickets as its fitness. */
static int draw_parent(NqGenetic *search) {
  int ticket = nq_listing_random(&search->random, MAX(search->total_fitness, 1));
  int board = 0;
  while (board < search->count - 1 && ticket >= search->fitness[board])
    ticket -= search->fitness[board++];
  return board;
}

static void select_parents(NqGenetic *search, int first_child) {
  search->first_child = first_child;
  search->parent_a = draw_parent(search);
  search->parent_b = draw_parent(search);
  search->kind = NQ_GENETIC_SELECT;
}

static void cross(NqGenetic *search) {
  const int size = search->common.size;
  const NqGenes *a = &search->population[search->parent_a];
  const NqGenes *b = &search->population[search->parent_b];
  NqGenes *children = &search->children[search->first_child];
  search->cut = 1 + nq_listing_random(&search->random, size - 1);
  for (int column = 0; column < size; column++) {
    children[0].rows[column] = (column < search->cut ? a : b)->rows[column];
    children[1].rows[column] = (column < search->cut ? b : a)->rows[column];
  }
  search->kind = NQ_GENETIC_CROSS;
}

/* Each queen goes to another row with the chance 1 / size. A finished child counts as a placement.
 */
static void mutate(NqGenetic *search, NqGeneticStep kind) {
  const int size = search->common.size;
  search->kind = kind;
  const int child = nq_genetic_child(search);
  guint8 *rows = search->children[child].rows;
  for (int column = 0; column < size; column++) {
    if (nq_listing_random(&search->random, size) > 0)
      continue;
    rows[column] =
        (guint8)((rows[column] + 1 + nq_listing_random(&search->random, size - 1)) % size);
    search->mutated[child] |= nq_bit(column);
  }
  search->common.event = NQ_EVENT_PLACEMENT;
}

static void renew(NqGenetic *search) {
  int least = G_MAXINT;
  int most = 0;
  int weakest = 0;
  for (int i = 0; i < search->count; i++) {
    const int fitness = nq_fitness(&search->children[i], search->common.size);
    if (fitness < least)
      weakest = i;
    least = MIN(least, fitness);
    most = MAX(most, fitness);
  }
  memcpy(search->population, search->children, sizeof search->population);
  memset(search->mutated, 0, sizeof search->mutated);
  search->survivor = most < search->best_fitness ? weakest : -1;
  if (search->survivor >= 0)
    search->population[weakest] = search->fittest;
  search->generation++;
  search->kind = NQ_GENETIC_POPULATION;
}

static void end_or_breed(NqGenetic *search) {
  if (search->best_fitness == nq_full_fitness(search->common.size)) {
    search->kind = NQ_GENETIC_SOLVED;
    search->common.event = NQ_EVENT_SOLUTION;
  } else if (search->generation == NQ_MOST_GENERATIONS) {
    search->kind = NQ_GENETIC_STUCK;
    search->common.event = NQ_EVENT_END;
  } else {
    select_parents(search, 0);
  }
}

void nq_genetic_advance(NqLessonState *state) {
  NqGenetic *search = (NqGenetic *)state;
  state->event = NQ_EVENT_ORDINARY;
  switch (search->kind) {
  case NQ_GENETIC_POPULATION:
    weigh(search);
    break;
  case NQ_GENETIC_FITNESS:
    end_or_breed(search);
    break;
  case NQ_GENETIC_SELECT:
    cross(search);
    break;
  case NQ_GENETIC_CROSS:
    mutate(search, NQ_GENETIC_MUTATE_FIRST);
    break;
  case NQ_GENETIC_MUTATE_FIRST:
    mutate(search, NQ_GENETIC_MUTATE_SECOND);
    break;
  case NQ_GENETIC_MUTATE_SECOND:
    if (search->first_child + 2 < search->count)
      select_parents(search, search->first_child + 2);
    else
      renew(search);
    break;
  default:
    search->kind = NQ_GENETIC_END;
    state->event = NQ_EVENT_END;
  }
}
