#include "solver/find.h"

static gboolean has_no_solution(int size) {
  return size == 2 || size == 3;
}

/* Moves the first of `count` columns to the end. */
static void rotate(gint32 *columns, int count) {
  const gint32 first = columns[0];
  memmove(columns, columns + 1, (gsize)(count - 1) * sizeof *columns);
  columns[count - 1] = first;
}

/* Counting from 1: the even columns and then the odd ones. Two remainders of the size need mending:
 *
 *      size mod 6     even columns     odd columns
 *      2              2 4 6 ...        3 1 7 9 ... 5
 *      3              4 6 ... 2        5 7 ... 1 3
 *      any other      2 4 6 ...        1 3 5 7 ...
 */
gint32 *nq_find_constructed(int size) {
  if (has_no_solution(size))
    return NULL;
  const int even_count = size / 2;
  const int odd_count = size - even_count;
  gint32 *columns = g_new0(gint32, size);
  gint32 *evens = columns;
  gint32 *odds = columns + even_count;
  for (int i = 0; i < even_count; i++)
    evens[i] = 2 * i + 1;
  for (int i = 0; i < odd_count; i++)
    odds[i] = 2 * i;

  if (size % 6 == 2) {
    rotate(odds, 2);                 /* swaps 1 and 3 */
    rotate(odds + 2, odd_count - 2); /* moves 5 to the end */
  } else if (size % 6 == 3) {
    rotate(evens, even_count);
    rotate(odds, odd_count);
    rotate(odds, odd_count);
  }
  return columns;
}

/* The local search of Sosič and Gu: fill most rows at random without a clash, then swap the columns
 * of the few that are left with other rows'. The columns are a permutation throughout. */
typedef struct {
  int size;
  gint32 *columns;
  guint8 *falling, *rising; /* queens on each diagonal */
  NqRandom *random;
} Search;

/* A seed must give the same solution for ever, so none of these may change. */
enum {
  TRIES_PER_ROW = 128,  /* to find a safe square while filling */
  SWAPS_PER_ROW = 7000, /* to mend a row, before starting afresh */
  SWAPS_PER_SIZE = 8,   /* a small board has few swaps to try, and starts afresh sooner */
};

enum { DIAGONALS_OF_A_QUEEN = 2 };

static int queens_through(const Search *search, int row, int column) {
  return search->falling[search->size + column - row] + search->rising[column + row];
}

static void tally(Search *search, int row, int change) {
  search->falling[search->size + search->columns[row] - row] += change;
  search->rising[search->columns[row] + row] += change;
}

static gboolean clashes(const Search *search, int row) {
  return queens_through(search, row, search->columns[row]) > DIAGONALS_OF_A_QUEEN;
}

static void swap_columns(Search *search, int a, int b) {
  const gint32 column = search->columns[a];
  search->columns[a] = search->columns[b];
  search->columns[b] = column;
}

static void swap_queens(Search *search, int a, int b) {
  tally(search, a, -1);
  tally(search, b, -1);
  swap_columns(search, a, b);
  tally(search, a, 1);
  tally(search, b, 1);
}

/* Returns the first row that had to take an attacked square. */
static int fill_rows(Search *search) {
  int first_clash = search->size;
  for (int row = 0; row < search->size; row++) {
    int other = row;
    gboolean attacked = TRUE;
    for (int tries = 0; attacked && tries < TRIES_PER_ROW; tries++) {
      other = row + nq_random_below(search->random, search->size - row);
      attacked = queens_through(search, row, search->columns[other]) > 0;
    }
    swap_columns(search, row, other);
    tally(search, row, 1);
    if (attacked)
      first_clash = MIN(first_clash, row);
  }
  return first_clash;
}

static gboolean mend_row(Search *search, int row) {
  const int most_tries = MIN(SWAPS_PER_ROW, SWAPS_PER_SIZE * search->size);
  for (int tries = 0; clashes(search, row); tries++) {
    if (tries == most_tries)
      return FALSE;
    const int other = nq_random_below(search->random, search->size);
    if (other == row)
      continue;
    swap_queens(search, row, other);
    if (clashes(search, row) || clashes(search, other))
      swap_queens(search, row, other);
  }
  return TRUE;
}

static gboolean mend_rows_from(Search *search, int first) {
  for (int row = first; row < search->size; row++)
    if (!mend_row(search, row))
      return FALSE;
  return TRUE;
}

gint32 *nq_find_random(int size, NqRandom *random) {
  if (has_no_solution(size))
    return NULL;
  const gsize diagonals = (gsize)size * 2;
  g_autofree guint8 *falling = g_malloc(diagonals);
  g_autofree guint8 *rising = g_malloc(diagonals);
  Search search = {
      .size = size,
      .columns = g_new0(gint32, size),
      .falling = falling,
      .rising = rising,
      .random = random,
  };
  for (int row = 0; row < size; row++)
    search.columns[row] = row;
  for (;;) {
    memset(falling, 0, diagonals);
    memset(rising, 0, diagonals);
    const int first_clash = fill_rows(&search);
    if (mend_rows_from(&search, first_clash))
      return search.columns;
  }
}
