#include "solver/completion/remainder.h"

/* More squares than these are slow to work on out of order, and leave so many solutions that the
 * tabu search finds one first. */
enum { MOST_SQUARES_SHUFFLED = 1 << 15 };

/* A counting sort, which keeps the order of the squares within each line. */
static void list_by_line(NqRemainder *remainder) {
  const int size = remainder->size;
  const int lines = nq_line_count(size);
  guint *starts = g_new0(guint, lines + 1);
  guint *members = g_new(guint, (gsize)remainder->count * NQ_LINE_KINDS + 1);
  for (guint i = 0; i < remainder->count; i++)
    for (NqLineKind kind = 0; kind < NQ_LINE_KINDS; kind++)
      starts[nq_line_through(remainder->squares[i], kind, size)]++;
  for (int line = 1; line <= lines; line++)
    starts[line] += starts[line - 1];
  for (guint i = remainder->count; i-- > 0;)
    for (NqLineKind kind = 0; kind < NQ_LINE_KINDS; kind++)
      members[--starts[nq_line_through(remainder->squares[i], kind, size)]] = i;
  remainder->starts = starts;
  remainder->members = members;
}

static gboolean every_open_line_has_a_square(const NqRemainder *remainder) {
  int lines = 0;
  for (int line = 0; line < 2 * remainder->size; line++)
    if (nq_line_length(remainder, line) > 0)
      lines++;
  return lines == 2 * remainder->open_rows;
}

NqRemainder *nq_remainder_of_squares(int size, int open_rows, NqSquare *squares, guint count) {
  g_autoptr(NqRemainder) remainder = g_new(NqRemainder, 1);
  *remainder =
      (NqRemainder){.size = size, .open_rows = open_rows, .count = count, .squares = squares};
  list_by_line(remainder);
  if (!every_open_line_has_a_square(remainder))
    return NULL;
  return g_steal_pointer(&remainder);
}

static gboolean is_attacked(const guint8 *taken, NqSquare square, int size) {
  guint8 attacks = 0;
  for (NqLineKind kind = 0; kind < NQ_LINE_KINDS; kind++)
    attacks |= taken[nq_line_through(square, kind, size)];
  return attacks;
}

/* For each line, whether it holds one of the queens. NULL if one holds two. */
static guint8 *lines_taken_by(const GArray *queens, int size) {
  g_autofree guint8 *taken = g_new0(guint8, nq_line_count(size));
  for (guint i = 0; i < queens->len; i++) {
    const NqSquare queen = nq_square_at(queens, i);
    if (is_attacked(taken, queen, size))
      return NULL;
    for (NqLineKind kind = 0; kind < NQ_LINE_KINDS; kind++)
      taken[nq_line_through(queen, kind, size)] = TRUE;
  }
  return g_steal_pointer(&taken);
}

static void shuffle(NqSquare *squares, guint count, NqRandom *random) {
  for (guint i = 1; i < count; i++) {
    const int other = nq_random_below(random, (int)i + 1);
    const NqSquare square = squares[i];
    squares[i] = squares[other];
    squares[other] = square;
  }
}

NqRemainder *nq_remainder_new(const NqPosition *position, NqRandom *random) {
  const int size = position->size;
  g_autofree guint8 *taken = lines_taken_by(position->queens, size);
  if (!taken || nq_position_has_blocked_queen(position, NULL))
    return NULL;
  const int open_rows = size - (int)position->queens->len;
  NqSquare *squares = g_new0(NqSquare, (gsize)open_rows * (gsize)open_rows + 1);
  guint count = 0;
  guint next_block = 0; /* the blocks are in reading order too */
  for (int row = 0; row < size; row++) {
    for (int column = 0; column < size; column++) {
      const NqSquare square = {row, column};
      if (next_block < position->blocked->len &&
          nq_square_equal(square, nq_square_at(position->blocked, next_block)))
        next_block++;
      else if (!is_attacked(taken, square, size))
        squares[count++] = square;
    }
  }
  if (count <= MOST_SQUARES_SHUFFLED)
    shuffle(squares, count, random);
  return nq_remainder_of_squares(size, open_rows, squares, count);
}

NqRemainder *nq_remainder_after(const NqRemainder *remainder, const GArray *queens) {
  g_autofree guint8 *taken = lines_taken_by(queens, remainder->size);
  if (!taken)
    return NULL;
  NqSquare *squares = g_new(NqSquare, remainder->count + 1);
  guint count = 0;
  for (guint i = 0; i < remainder->count; i++)
    if (!is_attacked(taken, remainder->squares[i], remainder->size))
      squares[count++] = remainder->squares[i];
  return nq_remainder_of_squares(remainder->size, remainder->open_rows - (int)queens->len, squares,
                                 count);
}

void nq_remainder_free(NqRemainder *remainder) {
  g_free(remainder->squares);
  g_free(remainder->starts);
  g_free(remainder->members);
  g_free(remainder);
}
