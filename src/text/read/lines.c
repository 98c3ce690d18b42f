#include "text/read/lines.h"

enum { LINES_BETWEEN_CHECKS = 1024, LONGEST_QUOTE = 120, BITS = 8 };

guint nq_span_count_breaks(NqSpan span) {
  guint breaks = 0;
  for (const char *at = span.start; at < span.end; at++)
    breaks += *at == '\n';
  return breaks;
}

char *nq_span_quote(NqSpan span) {
  span = nq_span_trim(span);
  const char *end = span.start;
  for (int characters = 0; characters < LONGEST_QUOTE && end < span.end; characters++)
    end = g_utf8_next_char(end);
  g_autofree char *quote = g_strndup(span.start, (gsize)(end - span.start));
  return g_strconcat(g_strdelimit(quote, "\n\t", ' '), end < span.end ? "…" : "", NULL);
}

void nq_line_set_add(NqLineSet *set, guint first, guint last) {
  while (set->len <= last / BITS)
    g_byte_array_append(set, &(guint8){0}, 1);
  for (guint line = first; line <= last; line++)
    set->data[line / BITS] |= 1U << line % BITS;
}

static inline gboolean is_part_of_list(char c) {
  return (c >= ',' && c <= '9' && c != '/') || c == ' ' || c == '\n' || c == '\t';
}

/* Where a bracket is left open over nothing but numbers, and closes later: that closer. Or NULL. */
static const char *closer_of_wrapped_list(NqSpan line, const char *end) {
  const char *at = line.end;
  while (at > line.start && is_part_of_list(at[-1]))
    at--;
  if (at == line.start || !nq_is_one_of(at[-1], NQ_OPENERS))
    return NULL;
  gboolean has_digit = FALSE;
  for (; at < end && is_part_of_list(*at); at++)
    has_digit |= g_ascii_isdigit(*at);
  return at < end && nq_is_one_of(*at, NQ_CLOSERS) && has_digit ? at : NULL;
}

/* Without brackets, a list that has a label goes on after a comma, in a line that is indented. */
static gboolean goes_on_indented(NqSpan line, const char *end) {
  if (end - line.end < 3 || line.end[1] != ' ' || !nq_is_letter(line.start))
    return FALSE;
  const NqSpan above = nq_span_trim(line);
  const NqSpan below = nq_span_trim((NqSpan){line.end, nq_end_of_line(line.end + 1, end)});
  return above.end[-1] == ',' && g_ascii_isdigit(above.end[-2]) && below.start < below.end &&
         g_ascii_isdigit(*below.start);
}

static void join_wrapped_list(NqTextLine *line, const char *end) {
  const char *closer = closer_of_wrapped_list(line->span, end);
  if (closer) {
    line->last_number += nq_span_count_breaks((NqSpan){line->span.end, closer});
    line->span.end = nq_end_of_line(closer, end);
  }
  for (; goes_on_indented(line->span, end); line->last_number++)
    line->span.end = nq_end_of_line(line->span.end + 1, end);
}

gboolean nq_next_line(const NqText *text, NqTextLine *line) {
  const NqSpan all = text->span;
  if (line->number > 0 && line->span.end == all.end)
    return FALSE;
  const char *at = line->number > 0 ? line->span.end + 1 : all.start;
  for (guint number = line->last_number + 1; at < all.end; number++) {
    if (number % LINES_BETWEEN_CHECKS <= line->last_number - line->number) {
      if (nq_watch_stopped(text->watch))
        return FALSE;
      nq_watch_report(text->watch, (double)(at - all.start) / (double)nq_span_length(all));
    }
    const char *end = nq_end_of_line(at, all.end);
    if (number / BITS >= text->taken->len ||
        !(text->taken->data[number / BITS] >> number % BITS & 1)) {
      *line = (NqTextLine){.span = {at, end}, .number = number, .last_number = number};
      join_wrapped_list(line, all.end);
      return TRUE;
    }
    at = end < all.end ? end + 1 : end;
  }
  return FALSE;
}
