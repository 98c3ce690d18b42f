/* A program that has run away prints a few kinds of line millions of times. Where the start of a
 * long text shows that they are no boards, the rest of them need not be read. Its end always is,
 * for a running total. */
#include "base/random.h"
#include "text/read/census.h"

enum { END_BYTES = 1 << 16, SLOTS = 1024, FEWEST_REPEATS = 32, HASH_MULTIPLIER = 31 };

/* A hash of the line in which all numbers are alike; 0 for a blank one. */
static inline guint64 pattern_of(NqSpan line) {
  guint64 hash = 0;
  gboolean is_in_number = FALSE;
  for (const char *at = line.start; at < line.end; at++) {
    const gboolean is_digit = *at >= '0' && *at <= '9';
    hash =
        is_digit && is_in_number ? hash : hash * HASH_MULTIPLIER + (is_digit ? '0' : (guchar)*at);
    is_in_number = is_digit;
  }
  return nq_mix(hash);
}

void nq_thin_out(const NqText *text) {
  NqText head = *text;
  head.span.end =
      nq_end_of_line(head.span.start + MIN(END_BYTES, nq_span_length(head.span)), head.span.end);
  if (nq_span_length(text->span) < (gsize)4 * END_BYTES ||
      nq_span_length(head.span) > (gsize)2 * END_BYTES)
    return;
  g_auto(NqCensus) census = {0};
  if (!nq_census_take(&census, &head, NULL) || nq_may_hold_boards(&census))
    return;
  guint64 patterns[SLOTS] = {0};
  guint repeats[SLOTS] = {0};
  gboolean has_repeats = FALSE;
  for (NqTextLine line = {0};
       nq_next_line(text, &line) && line.span.end < text->span.end - END_BYTES;) {
    const guint64 pattern = pattern_of(line.span);
    const guint slot = pattern % SLOTS;
    if (line.span.start < head.span.end) {
      patterns[slot] = repeats[slot] == 0 ? pattern : patterns[slot];
      has_repeats |= pattern != 0 && pattern == patterns[slot] && ++repeats[slot] >= FEWEST_REPEATS;
    } else if (!has_repeats) {
      return;
    } else if (pattern == patterns[slot] && repeats[slot] >= FEWEST_REPEATS) {
      nq_line_set_add(text->taken, line.number, line.last_number);
    }
  }
}
