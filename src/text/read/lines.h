/* Pieces of text, and its lines. */
#pragma once

#include "text/reader.h"

enum { NQ_PAIR = 2 }; /* numbers for one square */
#define NQ_OPENERS "[({"
#define NQ_CLOSERS "])}"

typedef struct {
  const char *start, *end;
} NqSpan;

static inline gsize nq_span_length(NqSpan span) {
  return (gsize)(span.end - span.start);
}

static inline NqSpan nq_span_trim(NqSpan span) {
  while (span.start < span.end && g_ascii_isspace(*span.start))
    span.start++;
  while (span.start < span.end && g_ascii_isspace(span.end[-1]))
    span.end--;
  return span;
}

static inline gboolean nq_span_starts_with(NqSpan span, const char *prefix) {
  return nq_span_length(span) >= strlen(prefix) && memcmp(span.start, prefix, strlen(prefix)) == 0;
}

static inline gboolean nq_span_equals(NqSpan span, const char *text) {
  return nq_span_length(span) == strlen(text) && nq_span_starts_with(span, text);
}

guint nq_span_count_breaks(NqSpan span);

static inline const char *nq_span_find(NqSpan span, const char *text) {
  return span.start < span.end ? g_strstr_len(span.start, span.end - span.start, text) : NULL;
}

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
  return nq_read_digits(at, end, &(gint32){0});
}

/* Three quarters or more. */
static inline gboolean nq_is_most(guint64 part, guint64 whole) {
  return 4 * part >= 3 * whole;
}

/* The smaller is more than half of the larger. */
static inline gboolean nq_are_near(gint64 a, gint64 b) {
  return 2 * MIN(a, b) > MAX(a, b);
}

/* Of a UTF-8 character, by its first byte: the alphabets and Chinese, but not ■, ♛ or ×. */
static inline gboolean nq_is_letter(const char *at) {
  const guchar first = (guchar)*at;
  if (first < 0x80)
    return g_ascii_isalpha(first);
  return first == 0xc3 ? at[1] != "×"[1] : first > 0xc3 && first != 0xe2 && first < 0xee;
}

static inline gboolean nq_is_one_of(char c, const char *set) {
  while (*set && *set != c)
    set++;
  return *set != '\0';
}

static inline const char *nq_skip_any(const char *at, const char *end, const char *set) {
  while (at < end && nq_is_one_of(*at, set))
    at++;
  return at;
}

static inline const char *nq_end_of_line(const char *at, const char *end) {
  const char *line_feed = memchr(at, '\n', (gsize)(end - at));
  return line_feed ? line_feed : end;
}

/* A set of line numbers, as bits. */
typedef GByteArray NqLineSet;
void nq_line_set_add(NqLineSet *set, guint first, guint last);

/* A text, without the lines that have been accounted for. */
typedef struct {
  NqSpan span;
  NqLineSet *taken;
  NqReadHints hints;
  NqWatch *watch;
} NqText;

/* A list of numbers that wraps is one line, from `number` to `last_number`. */
typedef struct {
  NqSpan span;
  guint number, last_number;
} NqTextLine;

/* `for (NqTextLine line = {0}; nq_next_line(text, &line);)`. It ends early when stopped. */
gboolean nq_next_line(const NqText *text, NqTextLine *line);

/* decode.c: to UTF-8 with \n, without colour codes, and with ASCII for its look-alikes. */
GBytes *nq_decode(GBytes *bytes, GError **error);
