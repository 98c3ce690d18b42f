/* Pieces of text, and the walk through the lines that no form has taken yet. */
#pragma once

#include "text/reader.h"

enum { NQ_PAIR = 2 }; /* numbers for one square */

typedef struct {
  const char *start, *end;
} NqSpan;

static inline gsize nq_span_length(NqSpan span) {
  return (gsize)(span.end - span.start);
}

NqSpan nq_span_trim(NqSpan span);
gboolean nq_span_starts_with(NqSpan span, const char *prefix);
gboolean nq_span_equals(NqSpan span, const char *text);
guint nq_span_count_breaks(NqSpan span);

/* NULL if it is not there. */
const char *nq_span_find(NqSpan span, const char *text);

/* For a message: trimmed, and cut short if it is long. */
char *nq_span_quote(NqSpan span);

/* Reads digits, stopping the value at G_MAXINT32, and returns where they end. */
static inline const char *nq_read_digits(const char *at, const char *end, gint32 *value) {
  gint64 number = 0;
  for (; at < end && g_ascii_isdigit(*at); at++)
    number = MIN(number * 10 + (*at - '0'), G_MAXINT32);
  *value = (gint32)number;
  return at;
}

static inline const char *nq_skip_digits(const char *at, const char *end) {
  while (at < end && g_ascii_isdigit(*at))
    at++;
  return at;
}

/* Three quarters or more. */
static inline gboolean nq_is_most(guint64 part, guint64 whole) {
  return 4 * part >= 3 * whole;
}

/* Every byte of a character beyond ASCII counts as one. */
static inline gboolean nq_is_letter(char c) {
  return (c & 0x80) != 0 || g_ascii_isalpha(c);
}

static inline gboolean nq_is_one_of(char c, const char *set) {
  return c != '\0' && strchr(set, c);
}

static inline gboolean nq_is_opener(char c) {
  return c == '[' || c == '(' || c == '{';
}

static inline gboolean nq_is_closer(char c) {
  return c == ']' || c == ')' || c == '}';
}

/* A set of line numbers, as bits. */
typedef GByteArray NqLineSet;
void nq_line_set_add(NqLineSet *set, guint first, guint last);
void nq_line_set_add_all(NqLineSet *set, const NqLineSet *other);
gboolean nq_line_set_has(const NqLineSet *set, guint line);

/* What a recogniser is given: the whole text, or a stretch of it for a trial. */
typedef struct {
  NqSpan text;
  guint first_line;
  const NqLineSet *taken; /* by the forms that won before */
  int size_so_far;        /* of most of their boards; 0 for none */
  NqReadHints hints;
  NqWatch *watch;
} NqReaderInput;

/* A list of numbers that wraps inside its brackets is one line, from `number` to `last_number`. */
typedef struct {
  NqSpan span;
  guint number, last_number;
  gboolean follows_taken;
} NqTextLine;

/* `for (NqTextLine line = {0}; nq_next_line(input, &line);)`. It ends early when stopped. */
gboolean nq_next_line(const NqReaderInput *input, NqTextLine *line);

static inline gboolean nq_line_is_blank(const NqTextLine *line) {
  return nq_span_length(nq_span_trim(line->span)) == 0;
}

/* decode.c: to UTF-8 with \n, without colour codes, and with ASCII for its look-alikes. */
GBytes *nq_decode(GBytes *bytes, GError **error);
