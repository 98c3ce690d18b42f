/* What a lesson draws under its board: rows of flags or bits, the course of a local search, or a
 * population.
 *
 *   rising[row + col]                 Attacking pairs            Temperature
 *   [0][1][#][3][#][5][6]             |`-._.-.__
 *                                     +---------`-._____
 */
#pragma once

#include "board/notation.h"

enum { NQ_MAX_STRIPS = 4, NQ_MAX_CAPTION_BYTES = 96, NQ_MAX_SAMPLES = 256, NQ_NO_CELL = -1 };

typedef struct {
  char caption[NQ_MAX_CAPTION_BYTES];
  int cells;
  guint64 set;            /* bit 0 is the cell on the left */
  int framed;             /* the cell that is read or written now; or NQ_NO_CELL */
  gboolean shows_indices; /* or else 0 and 1 */
} NqStrip;

/* Sample i is of turn i × `spacing`, but the last is of the present turn. */
typedef struct {
  guint count;
  guint32 spacing, turn;
  guint16 pairs[NQ_MAX_SAMPLES];
  float temperatures[NQ_MAX_SAMPLES]; /* none above the first; all 0 for a search without one */
} NqCurves;

enum { NQ_MAX_POPULATION = 8, NQ_LARGEST_SIZE_IN_DIGITS = 9 };

/* One board of a genetic algorithm. */
typedef struct {
  guint8 rows[NQ_MAX_SIZE]; /* of each column's queen */
  gboolean has_fitness;
  int fitness, percent; /* the second is a parent's chance of being chosen */
  gboolean is_a, is_b;  /* it is that parent, or a child that starts as that parent does */
  int cut;              /* the column where a child goes on as the other; or 0 */
  guint32 mutated;      /* columns */
  gboolean is_in_focus; /* the large board shows it too */
} NqIndividual;

typedef struct {
  int size, count, child_count;
  NqIndividual parents[NQ_MAX_POPULATION], children[NQ_MAX_POPULATION];
} NqPopulation;

/* "24748552": the rows from 1, up to NQ_LARGEST_SIZE_IN_DIGITS. */
static inline NqLabel nq_digits_label(const guint8 *rows, int size) {
  NqLabel label = {0};
  for (int column = 0; column < size; column++)
    label.text[column] = (char)('1' + rows[column]);
  return label;
}

/* It has one of the three. Diagrams are compared byte for byte. */
typedef struct {
  guint strip_count;
  NqStrip strips[NQ_MAX_STRIPS];
  NqCurves curves;
  NqPopulation population;
} NqDiagram;
