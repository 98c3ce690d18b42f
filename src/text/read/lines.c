#include "text/read/lines.h"

enum { LINES_BETWEEN_CHECKS = 1024, LONGEST_QUOTE = 120, BITS = 8 };

NqSpan nq_span_trim(NqSpan span) {
  while (span.start < span.end && g_ascii_isspace(*span.start))
    span.start++;
  while (span.start < span.end && g_ascii_isspace(span.end[-1]))
    span.end--;
  return span;
}

gboolean nq_span_starts_with(NqSpan span, const char *prefix) {
  const gsize length = strlen(prefix);
  return nq_span_length(span) >= length && memcmp(span.start, prefix, length) == 0;
}

gboolean nq_span_equals(NqSpan span, const char *text) {
  return nq_span_length(span) == strlen(text) && nq_span_starts_with(span, text);
}

guint nq_span_count_breaks(NqSpan span) {
  guint breaks = 0;
  for (const char *at = span.start; at < span.end; at++)
    breaks += *at == '\n';
  return breaks;
}

const char *nq_span_find(NqSpan span, const char *text) {
  while ((span.start = memchr(span.start, *text, nq_span_length(span)))) {
    if (nq_span_starts_with(span, text))
      return span.start;
    span.start++;
  }
  return NULL;
}

char *nq_span_quote(NqSpan span) {
  span = nq_span_trim(span);
  const char *end = span.start;
  for (int characters = 0; characters < LONGEST_QUOTE && end < span.end; characters++)
    end = g_utf8_next_char(end);
  g_autofree char *quote = g_strndup(span.start, (gsize)(end - span.start));
  return g_strconcat(g_strdelimit(quote, "\n\t", ' '), end < span.end ? "…" : "", NULL);
}

static void make_room(NqLineSet *set, guint bytes) {
  const guint before = set->len;
  if (bytes <= before)
    return;
  g_byte_array_set_size(set, bytes);
  for (guint i = before; i < bytes; i++)
    set->data[i] = 0;
}

void nq_line_set_add(NqLineSet *set, guint first, guint last) {
  make_room(set, last / BITS + 1);
  for (guint line = first; line <= last; line++)
    set->data[line / BITS] |= 1U << line % BITS;
}

void nq_line_set_add_all(NqLineSet *set, const NqLineSet *other) {
  make_room(set, other->len);
  for (guint i = 0; i < other->len; i++)
    set->data[i] |= other->data[i];
}

gboolean nq_line_set_has(const NqLineSet *set, guint line) {
  return line / BITS < set->len && (set->data[line / BITS] >> line % BITS & 1) != 0;
}

static inline gboolean is_part_of_list(char c) {
  return g_ascii_isdigit(c) || g_ascii_isspace(c) || c == ',' || c == '-' || c == '.';
}

static const char *end_of_line(const char *at, const char *end) {
  const char *line_feed = memchr(at, '\n', (gsize)(end - at));
  return line_feed ? line_feed : end;
}

/* Where a bracket is left open over nothing but numbers, and closes later: that closer. Or NULL. */
static const char *closer_of_wrapped_list(NqSpan line, const char *end) {
  const gsize length = nq_span_length(line);
  if (!memchr(line.start, '[', length) && !memchr(line.start, '(', length) &&
      !memchr(line.start, '{', length))
    return NULL;
  const char *at = line.end;
  while (at > line.start && is_part_of_list(at[-1]))
    at--;
  if (at == line.start || !nq_is_opener(at[-1]))
    return NULL;
  gboolean has_digit = FALSE;
  for (; at < end && is_part_of_list(*at); at++)
    has_digit |= g_ascii_isdigit(*at);
  return at < end && nq_is_closer(*at) && has_digit ? at : NULL;
}

static void join_wrapped_list(NqTextLine *line, const char *end) {
  const char *closer = closer_of_wrapped_list(line->span, end);
  if (!closer)
    return;
  line->last_number += nq_span_count_breaks((NqSpan){line->span.end, closer});
  line->span.end = end_of_line(closer, end);
}

gboolean nq_next_line(const NqReaderInput *input, NqTextLine *line) {
  const NqSpan text = input->text;
  if (line->number > 0 && line->span.end == text.end)
    return FALSE;
  const char *at = line->number > 0 ? line->span.end + 1 : text.start;
  guint number = line->number > 0 ? line->last_number + 1 : input->first_line;
  for (gboolean follows_taken = FALSE; at < text.end; follows_taken = TRUE) {
    if (number % LINES_BETWEEN_CHECKS == 0) {
      if (nq_watch_stopped(input->watch))
        return FALSE;
      nq_watch_report(input->watch, (double)(at - text.start) / (double)nq_span_length(text));
    }
    const char *end = end_of_line(at, text.end);
    if (!nq_line_set_has(input->taken, number)) {
      *line = (NqTextLine){.span = {at, end},
                           .number = number,
                           .last_number = number,
                           .follows_taken = follows_taken};
      join_wrapped_list(line, text.end);
      return TRUE;
    }
    at = end < text.end ? end + 1 : end;
    number++;
  }
  return FALSE;
}
