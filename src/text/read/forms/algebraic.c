/* Squares by their names: b4 d3 a2 c1, or Qb4, all in a line or one in each. */
#include "board/notation.h"
#include "text/read/walk.h"

enum { MOST_SQUARES_BY_CHANCE = 2, MOST_OTHER_WORDS = 8 };

/* Fills `squares`, and returns how many other words there are. */
static guint read_squares(NqSpan text, gboolean has_prefix, NqValues *squares) {
  guint words = 0;
  squares->length = 0;
  for (const char *at = text.start; at < text.end && words <= MOST_OTHER_WORDS;) {
    const char *word = at;
    while (at < text.end && g_ascii_isalpha(*at))
      at++;
    at = nq_skip_digits(at, text.end);
    const gboolean is_sign = at == word;
    int column = 0;
    int rank = 0;
    if (has_prefix && !is_sign && g_ascii_toupper(*word++) != 'Q')
      word = at;
    if (!is_sign && nq_parse_algebraic(word, (gsize)(at - word), &column, &rank) && rank > 0) {
      nq_values_add(squares, rank);
      nq_values_add(squares, column + 1);
    } else {
      words += !is_sign;
      at += is_sign;
    }
  }
  return words;
}

/* Names such as “row1 row2” and “x86” parse as squares too, in one file or far off any board. */
static gboolean are_squares(const NqValues *squares, guint words) {
  const guint count = squares->length / NQ_PAIR;
  gboolean has_one_file = TRUE;
  gint32 farthest = 0;
  for (guint i = 1; i < squares->length; i += NQ_PAIR) {
    has_one_file &= squares->values[i] == squares->values[1];
    farthest = MAX(farthest, MAX(squares->values[i], squares->values[i - 1]));
  }
  if (count == 0 || farthest > MAX(count == 1 ? NQ_MAX_SIZE / 2 : NQ_MAX_SIZE, 2 * (gint64)count))
    return FALSE;
  return count == 1 ||
         (count > MOST_SQUARES_BY_CHANCE ? !has_one_file && count > words : words == 0);
}

gboolean nq_read_algebraic(NqWalk *walk, const NqTextLine *line) {
  NqSpan text = line->span;
  for (const char *colon = NULL; (colon = memchr(text.start, ':', nq_span_length(text)));)
    text.start = colon + 1;
  NqValues *squares = &walk->loose;
  guint words = read_squares(text, FALSE, squares);
  /* Qa8 could be the square qa8, but only on a board over 400 wide. */
  if (!are_squares(squares, words))
    words = read_squares(text, TRUE, squares);
  const gboolean is_lone = squares->length == NQ_PAIR;
  if (!are_squares(squares, words) || (is_lone && !g_ascii_isdigit(nq_span_trim(text).end[-1])))
    return FALSE;
  /* The words before the first square are its label. */
  const guint64 label = nq_survey((NqSpan){line->span.start, text.start}).label + words;
  NqSighting sighting = nq_sighting_on(line, NQ_FORM_ALGEBRAIC, label);
  sighting.values = squares->values;
  sighting.length = squares->length;
  if (is_lone)
    nq_gather(walk, sighting);
  else
    nq_walk_report(walk, sighting);
  return TRUE;
}
