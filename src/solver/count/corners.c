#include "corners.h"

#include "board.h"

#include <stdlib.h>

typedef enum { FALLING, RISING } Slope;

/* Spare bits 0 and 1 hold diagonals that the join need not compare; these keep the middle row's
 * queen nearer to the centre than the middle column's. */
enum { FIRST_DISTANCE_BIT = 2 };

static guint64 spare(int index) {
  return (guint64)1 << nq_spare_bit(index);
}

/* The bit of the diagonal at `offset` from the long one, or 0 where only one part touches it. The
 * ones nearest the centre come first, being the most used. */
static guint64 diagonal_word(int size, Slope slope, int offset) {
  const int side = size / 2;
  const int odd = size % 2;
  if (offset == 0)
    return odd ? (guint64)1 << nq_diagonal_bit(4 * (side - 1) + (int)slope) : spare(slope);
  if (abs(offset) < side)
    return (guint64)1 << nq_diagonal_bit(4 * (abs(offset) - 1) + 2 * (offset > 0) + (int)slope);
  /* The middle column's queen, at the top edge, reaches one diagonal of each north quadrant. */
  if (odd && slope == RISING && offset == -side)
    return (guint64)1 << nq_diagonal_bit(4 * (side - 1) + 2);
  return odd && slope == FALLING && offset == side ? spare(0) : 0;
}

static guint64 line_word(int size, Slope slope, NqSquare square) {
  return diagonal_word(size, slope,
                       slope == FALLING ? square.column - square.row
                                        : square.column + square.row - (size - 1));
}

static guint64 queen_word(int size, NqSquare square) {
  return line_word(size, FALLING, square) | line_word(size, RISING, square);
}

static guint64 entry_bit_word(int size, NqCorner corner, int bit) {
  const int side = size / 2;
  const gboolean north = corner == NQ_NORTH_WEST || corner == NQ_NORTH_EAST;
  const gboolean west = corner == NQ_NORTH_WEST || corner == NQ_SOUTH_WEST;
  const gboolean radial = bit < 2 * side - 1;
  /* Any square of the quadrant that lies on this diagonal. */
  const int row = radial ? MAX(0, side - 1 - bit) : bit - (2 * side - 1);
  const int column = radial ? MAX(0, bit - (side - 1)) : 0;
  const NqSquare square = {north ? side - 1 - row : size - side + row,
                           west ? side - 1 - column : size - side + column};
  return line_word(size, radial == (north == west) ? FALLING : RISING, square);
}

void nq_corners_init(NqCorners *corners, const NqPlacements *placements, int size) {
  const int side = size / 2;
  *corners = (NqCorners){
      .placements = placements,
      .size = size,
      .diagonals = 4 * (side - 1) + 3 * (size % 2),
      .main_falling = diagonal_word(size, FALLING, 0),
      .main_rising = diagonal_word(size, RISING, 0),
  };
  for (NqCorner corner = 0; corner < NQ_CORNERS; corner++) {
    for (int bit = 0; bit < 3 * side - 2; bit++) {
      const guint64 word = entry_bit_word(size, corner, bit);
      for (guint value = 0; value < 256; value++)
        corners->word_of[corner][bit / 8][value] |= nq_has_bit(value, bit % 8) ? word : 0;
    }
  }
}

/* Appends a bucket's placements that avoid `avoid`, each with `extra` added. */
static void append_bucket(const NqCorners *corners, NqCorner corner, guint rows, int bucket,
                          guint64 avoid, guint64 extra, NqWords *words) {
  const NqRowSet *set = &corners->placements->by_rows[rows];
  const guint64(*word_of)[256] = corners->word_of[corner];
  const guint32 *entry = set->entries + set->start[bucket];
  const guint32 *last = set->entries + set->start[bucket + 1];
  if (corner == NQ_NORTH_WEST || corner == NQ_NORTH_EAST)
    extra |= (guint64)1 << NQ_NORTH_BIT;
  nq_words_reserve(words, words->length + (gsize)(last - entry));
  guint64 *end = words->at + words->length;
  for (; entry < last; entry++) {
    const guint64 word = word_of[0][*entry & 255] | word_of[1][*entry >> 8 & 255] |
                         word_of[2][*entry >> 16 & 255] | word_of[3][*entry >> 24];
    *end = word | extra;
    end += !(word & avoid);
  }
  words->length = (gsize)(end - words->at);
}

static void begin(NqQuadrant *quadrant, int buckets) {
  quadrant->buckets = buckets;
  quadrant->words.length = 0;
  nq_words_reserve(&quadrant->words, 0);
  quadrant->start[0] = 0;
}

void nq_corners_fill(const NqCorners *corners, NqCorner corner, guint rows, guint64 avoid,
                     NqQuadrant *quadrant) {
  begin(quadrant, nq_sets_of_size(corners->placements, nq_count_bits(rows)));
  for (int bucket = 0; bucket < quadrant->buckets; bucket++) {
    append_bucket(corners, corner, rows, bucket, avoid, 0, &quadrant->words);
    quadrant->start[bucket + 1] = (guint32)quadrant->words.length;
  }
}

void nq_corners_fill_north_with_middle(const NqCorners *corners, guint rows, NqQuadrant *quadrant) {
  const int side = corners->size / 2;
  guint64 queen[NQ_MAX_SIDE];
  guint64 not_nearer = 0;
  for (int row = side - 1; row >= 0; row--) {
    not_nearer |= spare(FIRST_DISTANCE_BIT + row);
    queen[row] = not_nearer | queen_word(corners->size, (NqSquare){side - 1 - row, side});
  }
  begin(quadrant, rows ? nq_sets_of_size(corners->placements, nq_count_bits(rows) - 1) : 0);
  for (int bucket = 0; bucket < quadrant->buckets; bucket++) {
    NQ_FOR_EACH_BIT (row, rows & ~1U)
      append_bucket(corners, NQ_NORTH_EAST, rows & ~nq_bit(row), bucket, queen[row], queen[row],
                    &quadrant->words);
    quadrant->start[bucket + 1] = (guint32)quadrant->words.length;
  }
}

void nq_corners_fill_south_with_middle(const NqCorners *corners, guint rows, NqQuadrant *quadrant) {
  const NqPlacements *placements = corners->placements;
  const int side = corners->size / 2;
  const int members = nq_count_bits(rows) + 1;
  guint64 queen[NQ_MAX_SIDE];
  for (int column = 0; column < side; column++)
    queen[column] = spare(FIRST_DISTANCE_BIT + column) |
                    queen_word(corners->size, (NqSquare){side, side + 1 + column});
  begin(quadrant, nq_sets_of_size(placements, members));
  for (int bucket = 0; bucket < quadrant->buckets; bucket++) {
    const guint columns = nq_set_at(placements, members, bucket);
    NQ_FOR_EACH_BIT (column, columns & nq_bits_below(side - 1))
      append_bucket(corners, NQ_SOUTH_EAST, rows, placements->rank[columns & ~nq_bit(column)],
                    queen[column], queen[column], &quadrant->words);
    quadrant->start[bucket + 1] = (guint32)quadrant->words.length;
  }
}
