/* Searches for the solutions that a half or a quarter turn leaves unchanged. A queen is placed with
 * her orbit: all the queens that the turn takes her to. That leaves a half or a quarter as many
 * choices to make. */
#pragma once

#include "solver/search.h"

/* The lines that hold a queen. */
typedef struct {
  guint32 rows, columns;
  guint64 falling, rising;
} NqOrbitLines;

typedef struct {
  int size;
  NqSymmetry turn;
  NqSquares allowed; /* the squares whose whole orbit can stand on the board */
  NqOrbitLines lines[NQ_MAX_SIZE][NQ_MAX_SIZE]; /* of each such square's orbit */
} NqOrbits;

NqOrbits *nq_orbits_new(const NqBoard *board, NqSymmetry turn);

/* What is taken looks the same after the turn. So where one queen of an orbit is safe, all are. */
static inline guint32 nq_orbits_choices(const NqOrbits *orbits, const NqOrbitLines *taken,
                                        int row) {
  const guint64 diagonals = taken->falling >> (orbits->size - 1 - row) | taken->rising >> row;
  return orbits->allowed.rows[row] & ~(taken->columns | (guint32)diagonals);
}

static inline NqOrbitLines nq_orbits_take(const NqOrbits *orbits, const NqOrbitLines *taken,
                                          NqSquare queen) {
  const NqOrbitLines *orbit = &orbits->lines[queen.row][queen.column];
  return (NqOrbitLines){.rows = taken->rows | orbit->rows,
                        .columns = taken->columns | orbit->columns,
                        .falling = taken->falling | orbit->falling,
                        .rising = taken->rising | orbit->rising};
}

/* The open row that a count fills next, or -1: from the middle outwards, where the diagonals are
 * busiest. A row of the lower half is filled with its image in the upper. */
static inline int nq_orbits_next_row(const NqOrbits *orbits, const NqOrbitLines *taken) {
  const guint32 open = nq_bits_below((orbits->size + 1) / 2) & ~taken->rows;
  return open ? nq_highest_bit(open) : -1;
}

/* The ways to fill the rest. The result means nothing once the watch has stopped. */
guint64 nq_orbits_count(const NqOrbits *orbits, const NqOrbitLines *taken, NqWatch *watch);

/* nq_search() for a query with a turn. */
gboolean nq_search_symmetric(const NqQuery *query, const NqSearch *search);
