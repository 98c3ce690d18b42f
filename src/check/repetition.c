#include "check/repetition.h"

enum { MOST_PIECES = 1 << 16, LONGEST_LINE = 1 << 16, NUMBERS_OF_A_BOARD = 4 };
static const guint64 HASH_MULTIPLIER = 0x100000001b3; /* FNV's prime */

/* A line, or a single byte. */
typedef struct {
  guint64 hash, first_number;
  gboolean is_like_a_board;
  const char *end;
} Piece;

static gboolean has_lines(const char *text, gsize length) {
  const gsize tail = MIN(length, LONGEST_LINE);
  return memchr(text + length - tail, '\n', tail) != NULL;
}

static Piece read_line(const char *at, const char *end) {
  Piece piece = {.end = end};
  int numbers = 0;
  for (gboolean in_number = FALSE; at < end; at++) {
    numbers += g_ascii_isdigit(*at) && !in_number;
    in_number = g_ascii_isdigit(*at);
    guint64 *hash = in_number && numbers == 1 ? &piece.first_number : &piece.hash;
    *hash = (*hash + (guchar)*at) * HASH_MULTIPLIER;
    piece.is_like_a_board |= *at == 'Q' || numbers >= NUMBERS_OF_A_BOARD;
  }
  /* A number that is all of its line is no running number. */
  if (numbers == 1 && piece.hash == '\n' * HASH_MULTIPLIER)
    piece.hash = piece.first_number;
  return piece;
}

static Piece read_byte(const char *at) {
  return (Piece){.hash = (guchar)*at, .end = at + 1};
}

/* The last first. A line that has not ended is left out. */
static GArray *pieces_from_the_end(const char *text, gsize length) {
  GArray *pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
  const gboolean by_line = has_lines(text, length);
  const char *end = text + length;
  while (by_line && end[-1] != '\n')
    end--;
  while (end > text && pieces->len < MOST_PIECES) {
    const char *start = end - 1;
    while (by_line && start > text && start[-1] != '\n')
      start--;
    const Piece piece = by_line ? read_line(start, end) : read_byte(start);
    g_array_append_val(pieces, piece);
    end = start;
  }
  return pieces;
}

/* By the failure function of Knuth, Morris and Pratt: a prefix less its border is its period. */
static NqRepetition longest_periodic_prefix(const Piece *pieces, guint count) {
  g_autofree guint *border = g_new0(guint, count + 1);
  NqRepetition found = {0};
  for (guint length = 2; length <= count; length++) {
    guint matched = border[length - 1];
    while (matched > 0 && pieces[matched].hash != pieces[length - 1].hash)
      matched = border[matched];
    border[length] = matched + (pieces[matched].hash == pieces[length - 1].hash);
    const guint period = length - border[length];
    if (length / period >= 2)
      found =
          (NqRepetition){.period = period, .repeats = length / period, .is_all = length == count};
  }
  return found;
}

NqRepetition nq_find_repetition(const char *text, gsize length) {
  if (length == 0)
    return (NqRepetition){0};
  g_autoptr(GArray) array = pieces_from_the_end(text, length);
  const Piece *pieces = (const Piece *)array->data;
  NqRepetition found = longest_periodic_prefix(pieces, array->len);
  found.is_exact = TRUE;
  for (guint i = 0; i < found.period * found.repeats; i++) {
    found.has_board |= pieces[i].is_like_a_board;
    found.is_exact &= pieces[i].first_number == pieces[i % found.period].first_number;
  }
  return found;
}

gsize nq_length_to_second_round(const char *text, gsize length, guint period) {
  /* Within a board, a few lines may recur by chance. */
  enum { PIECES_TO_BE_SURE = 64 };
  g_autoptr(GArray) array = g_array_new(FALSE, FALSE, sizeof(Piece));
  const gboolean by_line = has_lines(text, length);
  const char *at = text;
  guint matched = 0;
  while (at < text + length && matched < period + PIECES_TO_BE_SURE &&
         array->len < 4 * MOST_PIECES) {
    const char *line_feed = by_line ? memchr(at, '\n', (gsize)(text + length - at)) : at;
    if (!line_feed)
      break;
    const Piece piece = by_line ? read_line(at, line_feed + 1) : read_byte(at);
    const gboolean recurs =
        array->len >= period && g_array_index(array, Piece, array->len - period).hash == piece.hash;
    matched = recurs ? matched + 1 : 0;
    g_array_append_val(array, piece);
    at = piece.end;
  }
  if (matched < period)
    return length;
  return (gsize)(g_array_index(array, Piece, array->len - 1 - (matched - period)).end - text);
}
