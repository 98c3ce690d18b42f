/* The table has one quadrant, with rows and columns counted outwards from the centre. Each corner
 * is a mirror image of it, so its radial diagonals, which point at the centre, fall in two corners
 * and rise in the other two. Those that run across do the opposite.
 *
 *             2 1 0   0 1 2
 *           +-------+-------+
 *         2 | \ . . | . . / |
 *         1 | . \ . | . / . |
 *         0 | . . \ | / . . |
 *           +-------+-------+
 *         0 | . . / | \ . . |
 *         1 | . / . | . \ . |
 *         2 | / . . | . . \ |
 *           +-------+-------+
 *
 * A diagonal of the big board is named by its slope and its offset: how many columns it lies to the
 * right of the long one. A word numbers them in rings of four, nearest the centre first:
 *
 *         offset     -1   +1   -2   +2   ...
 *         falling     0    2    4    6
 *         rising      1    3    5    7
 *
 * The long diagonals follow the last ring.
 */
#include "solver/count/corners.h"

#include "board/board.h"

#include <stdlib.h>

typedef enum { FALLING, RISING } Slope;

enum { DIAGONALS_PER_RING = 4 };

/* The diagonals after the rings. The last two are of odd sizes alone: the middle column's queen, at
 * the top or bottom edge, reaches one more diagonal of each quadrant beside her. */
enum { LONG_FALLING, LONG_RISING, WEST_FROM_TOP, WEST_FROM_BOTTOM };

/* The jobs of the spare bits, all for odd sizes. */
enum {
  SPARE_EAST_FROM_TOP,
  SPARE_EAST_FROM_BOTTOM,
  /* One for each distance from the centre. They keep the middle row's queen nearer to it than the
   * middle column's. */
  SPARE_FIRST_DISTANCE,
};

static guint64 spare(int index) {
  return (guint64)1 << nq_spare_bit(index);
}

static guint64 diagonal(int index) {
  return (guint64)1 << nq_diagonal_bit(index);
}

static int diagonals_in_rings(int size) {
  return DIAGONALS_PER_RING * (size / 2 - 1);
}

static guint64 ring_word(Slope slope, int offset) {
  int index = DIAGONALS_PER_RING * (abs(offset) - 1);
  if (offset > 0)
    index += DIAGONALS_PER_RING / 2;
  if (slope == RISING)
    index++;
  return diagonal(index);
}

/* The bit of the diagonal at `offset` from the long one, or 0 where only one part touches it. */
static guint64 diagonal_word(int size, Slope slope, int offset) {
  const int side = size / 2;
  if (offset != 0 && abs(offset) < side)
    return ring_word(slope, offset);

  const int after_rings = diagonals_in_rings(size);
  if (offset == 0)
    return diagonal(after_rings + (slope == FALLING ? LONG_FALLING : LONG_RISING));
  if (size % 2 == 0 || abs(offset) > side)
    return 0;
  if (offset < 0)
    return diagonal(after_rings + (slope == RISING ? WEST_FROM_TOP : WEST_FROM_BOTTOM));
  return spare(slope == FALLING ? SPARE_EAST_FROM_TOP : SPARE_EAST_FROM_BOTTOM);
}

static guint64 line_word(int size, Slope slope, NqSquare square) {
  if (slope == FALLING)
    return diagonal_word(size, FALLING, square.column - square.row);
  return diagonal_word(size, RISING, square.column + square.row - (size - 1));
}

static guint64 queen_word(int size, NqSquare square) {
  return line_word(size, FALLING, square) | line_word(size, RISING, square);
}

static gboolean is_north(NqCorner corner) {
  return corner == NQ_NORTH_WEST || corner == NQ_NORTH_EAST;
}

static gboolean is_west(NqCorner corner) {
  return corner == NQ_NORTH_WEST || corner == NQ_SOUTH_WEST;
}

/* Where a square of the table lies on the big board. */
static NqSquare square_in_corner(int size, NqCorner corner, NqSquare square) {
  const int side = size / 2;
  return (NqSquare){
      .row = is_north(corner) ? side - 1 - square.row : size - side + square.row,
      .column = is_west(corner) ? side - 1 - square.column : size - side + square.column,
  };
}

/* Any square that lies on the entry's diagonal tells which diagonal of the big board it is. */
static guint64 entry_bit_word(int size, NqCorner corner, int bit) {
  const int side = size / 2;
  const gboolean radials_fall = corner == NQ_NORTH_WEST || corner == NQ_SOUTH_EAST;
  if (bit < nq_radial_bits(side)) {
    const NqSquare square = {.row = MAX(0, side - 1 - bit), .column = MAX(0, bit - (side - 1))};
    return line_word(size, radials_fall ? FALLING : RISING, square_in_corner(size, corner, square));
  }
  const NqSquare square = {.row = bit - nq_radial_bits(side), .column = 0};
  return line_word(size, radials_fall ? RISING : FALLING, square_in_corner(size, corner, square));
}

static void set_word_of_bit(NqCorners *corners, NqCorner corner, int bit, guint64 word) {
  guint64 *words_of_byte = corners->word_of[corner][bit / NQ_BITS_PER_BYTE];
  for (guint value = 0; value < NQ_BYTE_VALUES; value++)
    if (nq_has_bit(value, bit % NQ_BITS_PER_BYTE))
      words_of_byte[value] |= word;
}

void nq_corners_init(NqCorners *corners, const NqPlacements *placements, int size) {
  const int side = size / 2;
  const int last_diagonal = size % 2 == 1 ? WEST_FROM_BOTTOM : LONG_RISING;
  *corners = (NqCorners){
      .placements = placements,
      .size = size,
      .diagonals = diagonals_in_rings(size) + last_diagonal + 1,
      .diagonals_in_rings = diagonals_in_rings(size),
      .main_falling = diagonal_word(size, FALLING, 0),
      .main_rising = diagonal_word(size, RISING, 0),
  };
  for (NqCorner corner = 0; corner < NQ_CORNERS; corner++) {
    for (int bit = 0; bit < nq_radial_bits(side) + nq_across_bits(side); bit++)
      set_word_of_bit(corners, corner, bit, entry_bit_word(size, corner, bit));
    if (placements->corner_width == 0)
      continue;
    const guint64 one = (guint64)1
                        << (is_north(corner) ? NQ_NORTH_NEAR_CORNER_BIT : NQ_SOUTH_NEAR_CORNER_BIT);
    set_word_of_bit(corners, corner, NQ_ENTRY_NEAR_CORNER_BIT, one);
    set_word_of_bit(corners, corner, NQ_ENTRY_NEAR_CORNER_BIT + 1, 2 * one);
  }
}

static inline guint8 byte_of(guint32 entry, int index) {
  return (guint8)(entry >> index * NQ_BITS_PER_BYTE);
}

/* Appends those of the entries that avoid `avoid`, each with `extra` added. */
static void append_entries(const NqCorners *corners, NqCorner corner, const guint32 *entry,
                           const guint32 *last, guint64 avoid, guint64 extra, NqWordList *words) {
  const guint64(*word_of)[NQ_BYTE_VALUES] = corners->word_of[corner];
  extra |= (guint64)1 << (is_north(corner) ? NQ_NORTH_BIT : NQ_SOUTH_BIT);
  nq_word_list_reserve(words, words->length + (gsize)(last - entry));
  guint64 *end = words->at + words->length;
  for (; entry < last; entry++) {
    const guint64 word = word_of[0][byte_of(*entry, 0)] | word_of[1][byte_of(*entry, 1)] |
                         word_of[2][byte_of(*entry, 2)] | word_of[3][byte_of(*entry, 3)];
    /* Written either way and kept by moving on, since a branch here could not be predicted. */
    *end = word | extra;
    end += !(word & avoid);
  }
  words->length = (gsize)(end - words->at);
}

static void append_bucket(const NqCorners *corners, NqCorner corner, guint rows, int bucket,
                          guint64 avoid, guint64 extra, NqWordList *words) {
  const NqRowSet *set = &corners->placements->by_rows[rows];
  append_entries(corners, corner, set->entries + set->start[bucket],
                 set->entries + set->start[bucket + 1], avoid, extra, words);
}

static void begin(NqQuadrant *quadrant, int buckets) {
  quadrant->buckets = buckets;
  quadrant->words.length = 0;
  nq_word_list_reserve(&quadrant->words, 0);
  quadrant->start[0] = 0;
}

void nq_corners_fill(const NqCorners *corners, NqCorner corner, guint rows, guint64 avoid,
                     NqQuadrant *quadrant) {
  nq_corners_fill_some(corners, corner, rows, avoid, NULL, quadrant);
}

/* Of the bucket whose columns are its rows. */
static void append_one_of_each_two(const NqCorners *corners, NqCorner corner, guint rows,
                                   guint64 avoid, NqWordList *words) {
  const NqPlacements *placements = corners->placements;
  const NqRowSet *set = &placements->by_rows[rows];
  const int bucket = placements->rank[rows];
  for (guint32 i = set->start[bucket]; i < set->start[bucket + 1]; i++)
    if (nq_placement_stands_for_transpose(placements, rows, i))
      append_entries(corners, corner, &set->entries[i], &set->entries[i + 1], avoid, 0, words);
}

void nq_corners_fill_some(const NqCorners *corners, NqCorner corner, guint rows, guint64 avoid,
                          const NqBucketShare *shares, NqQuadrant *quadrant) {
  begin(quadrant, nq_sets_of_size(corners->placements, nq_count_bits(rows)));
  for (int bucket = 0; bucket < quadrant->buckets; bucket++) {
    if (!shares || shares[bucket] == NQ_WHOLE_BUCKET)
      append_bucket(corners, corner, rows, bucket, avoid, 0, &quadrant->words);
    else if (shares[bucket] == NQ_HALF_OF_BUCKET)
      append_one_of_each_two(corners, corner, rows, avoid, &quadrant->words);
    quadrant->start[bucket + 1] = (guint32)quadrant->words.length;
  }
}

/* The middle column's queen (C) takes one of the rows of an east quadrant, and the middle row's (R)
 * one of the other's columns. R is the nearer to the centre, so C is never next to it, nor R at the
 * edge.
 *
 *         . . . C . . .
 *         . . . | . . .
 *         . . . | . . .
 *         - - - + - R -
 *         . . . | . . .
 */
void nq_corners_fill_with_middle_column(const NqCorners *corners, NqCorner corner, guint rows,
                                        NqQuadrant *quadrant) {
  const int side = corners->size / 2;
  guint64 queen[NQ_MAX_SIDE];
  guint64 not_nearer = 0;
  for (int row = side - 1; row >= 0; row--) {
    const NqSquare square = {square_in_corner(corners->size, corner, (NqSquare){row, 0}).row, side};
    not_nearer |= spare(SPARE_FIRST_DISTANCE + row);
    queen[row] = not_nearer | queen_word(corners->size, square);
  }
  if (!rows) {
    begin(quadrant, 0);
    return;
  }
  begin(quadrant, nq_sets_of_size(corners->placements, nq_count_bits(rows) - 1));
  for (int bucket = 0; bucket < quadrant->buckets; bucket++) {
    NQ_FOR_EACH_BIT (row, rows & ~nq_bit(0))
      append_bucket(corners, corner, rows & ~nq_bit(row), bucket, queen[row], queen[row],
                    &quadrant->words);
    quadrant->start[bucket + 1] = (guint32)quadrant->words.length;
  }
}

void nq_corners_fill_with_middle_row(const NqCorners *corners, NqCorner corner, guint rows,
                                     NqQuadrant *quadrant) {
  const NqPlacements *placements = corners->placements;
  const int side = corners->size / 2;
  const int members = nq_count_bits(rows) + 1;
  guint64 queen[NQ_MAX_SIDE];
  for (int column = 0; column < side; column++)
    queen[column] = spare(SPARE_FIRST_DISTANCE + column) |
                    queen_word(corners->size, (NqSquare){side, side + 1 + column});
  begin(quadrant, nq_sets_of_size(placements, members));
  for (int bucket = 0; bucket < quadrant->buckets; bucket++) {
    const guint columns = nq_set_at(placements, members, bucket);
    NQ_FOR_EACH_BIT (column, columns & nq_bits_below(side - 1))
      append_bucket(corners, corner, rows, placements->rank[columns & ~nq_bit(column)],
                    queen[column], queen[column], &quadrant->words);
    quadrant->start[bucket + 1] = (guint32)quadrant->words.length;
  }
}
