#include "solver/count/quadrant-layout.h"

#include <stdlib.h>

enum { MOST_DIAGONALS = 4 * NQ_HALVES_MAX_SIZE };

/* Falling ones first. */
static int falling_index(const NqQuadrantLayout *layout, int row, int column) {
  return layout->size - 1 + column - row;
}

static int rising_index(const NqQuadrantLayout *layout, int row, int column) {
  return 2 * layout->size + column + row;
}

typedef struct {
  int index;
  int squares[NQ_BANDS][NQ_SIDES]; /* the usable ones */
} Diagonal;

/* The more pairs of squares it has across the middle, the more pairs of halves it rules out. */
static int pairs_across(const Diagonal *diagonal) {
  const int(*squares)[NQ_SIDES] = diagonal->squares;
  return (squares[NQ_NORTH][NQ_WEST] + squares[NQ_SOUTH][NQ_WEST]) *
         (squares[NQ_NORTH][NQ_EAST] + squares[NQ_SOUTH][NQ_EAST]);
}

static gboolean joins_bands(const Diagonal *diagonal) {
  const int(*squares)[NQ_SIDES] = diagonal->squares;
  return (squares[NQ_NORTH][NQ_WEST] && squares[NQ_SOUTH][NQ_WEST]) ||
         (squares[NQ_NORTH][NQ_EAST] && squares[NQ_SOUTH][NQ_EAST]);
}

static int compare_busiest_first(const void *first, const void *second) {
  const Diagonal *a = first;
  const Diagonal *b = second;
  if (pairs_across(a) != pairs_across(b))
    return pairs_across(b) - pairs_across(a);
  return a->index - b->index;
}

/* A diagonal that only one quadrant can use needs no bit. */
static void number_diagonals(NqQuadrantLayout *layout) {
  Diagonal diagonals[MOST_DIAGONALS] = {0};
  for (int i = 0; i < MOST_DIAGONALS; i++)
    diagonals[i].index = i;
  for (int row = 0; row < layout->size; row++) {
    NQ_FOR_EACH_BIT (column, layout->usable.rows[row]) {
      const NqBand band = row < layout->first[NQ_SOUTH] ? NQ_NORTH : NQ_SOUTH;
      const NqSide side = column < layout->first[NQ_EAST] ? NQ_WEST : NQ_EAST;
      diagonals[falling_index(layout, row, column)].squares[band][side]++;
      diagonals[rising_index(layout, row, column)].squares[band][side]++;
    }
  }
  qsort(diagonals, MOST_DIAGONALS, sizeof *diagonals, compare_busiest_first);

  guint64 bits[MOST_DIAGONALS] = {0};
  int numbered = 0;
  for (const Diagonal *diagonal = diagonals; diagonal < diagonals + MOST_DIAGONALS; diagonal++) {
    layout->crossing += pairs_across(diagonal) > 0;
    if (pairs_across(diagonal) > 0 || joins_bands(diagonal))
      bits[diagonal->index] = (guint64)1 << nq_diagonal_bit(numbered++);
  }
  for (int row = 0; row < layout->size; row++)
    for (int column = 0; column < layout->size; column++)
      layout->words[row][column] =
          bits[falling_index(layout, row, column)] | bits[rising_index(layout, row, column)];
}

void nq_quadrant_layout_init(NqQuadrantLayout *layout, const NqBoard *board) {
  const int half = board->size / 2;
  *layout = (NqQuadrantLayout){.size = board->size,
                               .usable = nq_board_safe(board),
                               .first = {0, half},
                               .length = {half, board->size - half}};
  for (int row = 0; row < board->size; row++)
    layout->usable.rows[row] |= board->queens.rows[row];
  number_diagonals(layout);
  guint16 met[NQ_LONGEST_QUADRANT + 1] = {0};
  for (guint set = 0; set < G_N_ELEMENTS(layout->rank); set++)
    layout->rank[set] = met[nq_count_bits(set)]++;
}

static guint32 columns_of(const NqQuadrantLayout *layout, NqSide side) {
  return nq_bits_below(layout->length[side]) << layout->first[side];
}

guint nq_quadrant_layout_rows_with_room(const NqQuadrantLayout *layout, NqBand band, NqSide side) {
  guint rows = 0;
  for (int row = 0; row < layout->length[band]; row++)
    if (layout->usable.rows[layout->first[band] + row] & columns_of(layout, side))
      rows |= nq_bit(row);
  return rows;
}

/* A placement on the first few rows. */
typedef struct {
  guint64 word, queens;
  guint32 columns;
  guint32 rightward, leftward; /* the columns that its diagonals attack in the latest row */
} Partial;

typedef struct {
  const NqQuadrantLayout *layout;
  guint32 columns; /* of the side */
  GArray *found;   /* Partial, of which the first `count` are in use */
  guint count;
} Listing;

static void place_rows(Listing *listing, guint32 rows, int latest_row, int shift,
                       const Partial *partial) {
  if (!rows) {
    if (listing->count == listing->found->len)
      g_array_set_size(listing->found, 2 * listing->count + 1);
    g_array_index(listing->found, Partial, listing->count++) = *partial;
    return;
  }
  const int row = nq_lowest_bit(rows);
  const guint32 rightward = partial->rightward << (row - latest_row);
  const guint32 leftward = partial->leftward >> (row - latest_row);
  const guint32 taken = partial->columns | rightward | leftward;
  NQ_FOR_EACH_BIT (column, listing->layout->usable.rows[row] & listing->columns & ~taken) {
    const Partial next = {.word = partial->word | listing->layout->words[row][column],
                          .queens = partial->queens | (guint64)column << shift,
                          .columns = partial->columns | nq_bit(column),
                          .rightward = rightward | nq_bit(column),
                          .leftward = leftward | nq_bit(column)};
    place_rows(listing, nq_without_lowest_bit(rows), row, shift + NQ_BITS_PER_PACKED_COLUMN, &next);
  }
}

GArray *nq_listed_quadrant_scratch_new(void) {
  return g_array_new(FALSE, FALSE, sizeof(Partial));
}

int nq_sets_of(int members, int among) {
  int sets = 1;
  for (int i = 0; i < members; i++)
    sets = sets * (among - i) / (i + 1);
  return sets;
}

/* A counting sort by the set of columns. */
void nq_listed_quadrant_fill(const NqQuadrantLayout *layout, NqBand band, NqSide side, guint rows,
                             GArray *scratch, NqListedQuadrant *quadrant) {
  NqQuadrant *placements = &quadrant->placements;
  Listing listing = {.layout = layout, .columns = columns_of(layout, side), .found = scratch};
  const Partial start = {.word = (guint64)1 << (band == NQ_NORTH ? NQ_NORTH_BIT : NQ_SOUTH_BIT)};
  place_rows(&listing, rows << layout->first[band], 0, 0, &start);

  const Partial *found = (const Partial *)scratch->data;
  const gsize count = listing.count;
  placements->buckets = nq_sets_of(nq_count_bits(rows), layout->length[side]);
  memset(placements->start, 0, sizeof placements->start);
  for (gsize i = 0; i < count; i++)
    placements->start[layout->rank[found[i].columns >> layout->first[side]]]++;
  for (int bucket = 0; bucket < placements->buckets; bucket++)
    placements->start[bucket + 1] += placements->start[bucket];

  nq_word_list_reserve(&placements->words, count);
  nq_word_list_reserve(&quadrant->queens, count);
  placements->words.length = quadrant->queens.length = count;
  for (gsize i = 0; i < count; i++) {
    const guint32 place =
        --placements->start[layout->rank[found[i].columns >> layout->first[side]]];
    placements->words.at[place] = found[i].word;
    quadrant->queens.at[place] = found[i].queens;
  }
}

void nq_listed_quadrant_clear(NqListedQuadrant *quadrant) {
  g_free(quadrant->placements.words.at);
  g_free(quadrant->queens.at);
}
