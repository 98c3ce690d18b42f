/* The genetic algorithm of Russell and Norvig. A board is a string of digits, one for each column:
 * the row of its queen, from the top and from 1. Parents are chosen in proportion to their fitness,
 * crossed at one point, and their children mutate.
 *
 * So few boards would soon lose their best, so that one lives on where no child is as fit. */
#pragma once

#include "lessons/lesson.h"

/* As in the listings. */
enum { NQ_USUAL_POPULATION = 4, NQ_MOST_GENERATIONS = 1000 };

typedef enum {
  NQ_GENETIC_POPULATION, /* a generation begins */
  NQ_GENETIC_FITNESS,
  NQ_GENETIC_SELECT, /* these four, for each two children */
  NQ_GENETIC_CROSS,
  NQ_GENETIC_MUTATE_FIRST,
  NQ_GENETIC_MUTATE_SECOND,
  NQ_GENETIC_SOLVED,
  NQ_GENETIC_STUCK, /* and so it ends */
  NQ_GENETIC_END,   /* after NQ_GENETIC_SOLVED */
} NqGeneticStep;

typedef struct {
  guint8 rows[NQ_MAX_SIZE]; /* from 0 */
} NqGenes;

typedef struct {
  NqLessonState common;
  NqGeneticStep kind;
  guint32 random; /* the state of the listing's own generator */
  int generation;
  int count; /* of the boards in a generation; even */
  NqGenes population[NQ_MAX_POPULATION], children[NQ_MAX_POPULATION];
  int fitness[NQ_MAX_POPULATION];
  int total_fitness;

  NqGenes fittest; /* as last weighed */
  int fittest_index, best_fitness;
  int survivor; /* the place that it has taken among its children; or −1 */

  int first_child; /* of the two that are being made */
  int parent_a, parent_b;
  int cut;                            /* how many digits come from one parent, before the other's */
  guint32 mutated[NQ_MAX_POPULATION]; /* the columns of each child that have changed */
} NqGenetic;

static inline const NqGenetic *nq_genetic(const NqLessonState *state) {
  return (const NqGenetic *)state;
}

/* The fitness of a solution: all its pairs of queens. */
static inline int nq_full_fitness(int size) {
  return size * (size - 1) / 2;
}

/* The child that the step is about, from the crossover on. */
static inline int nq_genetic_child(const NqGenetic *search) {
  return search->kind == NQ_GENETIC_MUTATE_SECOND ? search->first_child + 1 : search->first_child;
}

/* steps.c */

/* How many pairs of its queens do not attack each other. */
int nq_fitness(const NqGenes *genes, int size);

void nq_genetic_start(NqLessonState *state);
void nq_genetic_advance(NqLessonState *state);

/* sentences.c */

/* A board's chance of being chosen, in percent. */
int nq_genetic_percent(const NqGenetic *search, int board);

char *nq_genetic_sentence(const NqLessonState *state, const NqLessonVariant *variant);
