#include "find.h"

/* Counting from 1: the even columns and then the odd ones, mended where size mod 6 is 2 or 3. */
gint32 *nq_find_constructed(int size) {
  if (size == 2 || size == 3)
    return NULL;
  gint32 *columns = g_new0(gint32, size);
  const int evens = size / 2;
  const int odds = size - evens;
  const int remainder = size % 6;
  for (int i = 0; i < evens; i++)
    columns[i] = 2 * ((i + (remainder == 3)) % evens) + 1;
  for (int i = 0; i < odds; i++)
    columns[evens + i] = 2 * ((i + (remainder == 3 ? 2 : 0)) % odds);
  if (remainder == 2) {
    columns[evens] = 2;
    columns[evens + 1] = 0;
    for (int row = evens + 2; row < size; row++)
      columns[row] = row + 1 < size ? columns[row + 1] : 4;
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

enum { TRIES_PER_ROW = 128, SWAPS_PER_ROW = 7000 };

static int queens_through(const Search *search, int row, int column) {
  return search->falling[search->size + column - row] + search->rising[column + row];
}

static void tally(Search *search, int row, int change) {
  search->falling[search->size + search->columns[row] - row] += change;
  search->rising[search->columns[row] + row] += change;
}

static gboolean clashes(const Search *search, int row) {
  return queens_through(search, row, search->columns[row]) > 2;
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
  for (int tries = MIN(SWAPS_PER_ROW, 8 * search->size); clashes(search, row); tries--) {
    if (tries == 0)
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

gint32 *nq_find_random(int size, NqRandom *random) {
  if (size == 2 || size == 3)
    return NULL;
  const gsize diagonals = (gsize)size * 2;
  g_autofree guint8 *tallies = g_malloc(2 * diagonals);
  Search search = {size, g_new0(gint32, size), tallies, tallies + diagonals, random};
  for (int row = 0; row < size; row++)
    search.columns[row] = row;
  for (;;) {
    memset(tallies, 0, 2 * diagonals);
    int row = fill_rows(&search);
    while (row < size && mend_row(&search, row))
      row++;
    if (row == size)
      return search.columns;
  }
}
