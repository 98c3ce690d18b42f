/* Walks the text line by line, and lets each kind of scanner try its luck. */
#include "failure.h"
#include "notation.h"
#include "stages.h"

#include <glib/gi18n.h>

enum { MAX_NESTING = 64, LINES_BETWEEN_CHECKS = 4096, MAX_NOTES = 20 };

NqItem *nq_add_item(NqFindings *findings, NqItemKind kind, guint start, guint length) {
  const NqItem item = {.line = findings->line,
                       .start = start,
                       .length = length,
                       .kind = (guint8)kind,
                       .gap = (guint8)findings->gap};
  findings->gap = NQ_GAP_NONE;
  g_array_append_val(findings->items, item);
  return nq_item_at(findings, findings->items->len - 1);
}

const char *nq_add_flaw(NqFindings *findings, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *flaw = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return g_string_chunk_insert_const(findings->flaws, flaw);
}

void nq_add_note(NqFindings *findings, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  if (findings->notes->len < MAX_NOTES)
    g_ptr_array_add(findings->notes, g_strdup_vprintf(format, arguments));
  else if (findings->notes->len == MAX_NOTES)
    g_ptr_array_add(findings->notes, g_strdup(_("More lines like these were left out.")));
  va_end(arguments);
}

NqSpan nq_span_trim(NqSpan span) {
  while (span.start < span.end && g_ascii_isspace(*span.start))
    span.start++;
  while (span.start < span.end && g_ascii_isspace(span.end[-1]))
    span.end--;
  return span;
}

const char *nq_read_digits(const char *at, const char *end, gint32 *value) {
  gint64 number = 0;
  for (; at < end && g_ascii_isdigit(*at); at++)
    number = MIN(number * 10 + (*at - '0'), G_MAXINT32);
  *value = (gint32)number;
  return at;
}

/* Where a bracket is left open over nothing but numbers, the list goes on past the line's end. */
static gboolean list_continues(const char *opener, const char *end) {
  const char *at = opener + 1;
  while (at < end && (g_ascii_isdigit(*at) || g_ascii_isspace(*at) || nq_is_one_of(*at, ",-.")))
    at++;
  return at < end && nq_is_closer(*at);
}

typedef struct {
  NqSpan span;
  guint breaks; /* line ends inside it */
  gboolean has_digit, has_letter, has_slash;
  int depth, deepest; /* carried from line to line */
} Line;

static void take_line(const char *at, const char *end, Line *line) {
  *line = (Line){.span.start = at, .depth = line->has_letter ? 0 : line->depth};
  const char *opener = NULL;
  gboolean continues = FALSE;
  for (; at < end; at++) {
    if (*at == '\n') {
      continues = continues || (opener && list_continues(opener, end));
      if (!continues)
        break;
      line->breaks++;
    } else if (nq_is_opener(*at)) {
      opener = at;
      line->depth++;
      line->deepest = MAX(line->deepest, line->depth);
    } else if (nq_is_closer(*at)) {
      opener = NULL;
      continues = FALSE;
      if (line->depth > 0)
        line->depth--;
    }
    line->has_digit |= g_ascii_isdigit(*at);
    line->has_letter |= g_ascii_isalpha(*at);
    line->has_slash |= *at == '/';
  }
  line->span.end = at;
}

/* As in "0 0 Q 0", where the zeros are squares and not a list. */
static gboolean row_has_digit_squares(const NqFindings *findings, const NqItem *row) {
  guint digits = 0;
  for (guint i = 0; i < row->length; i++)
    digits +=
        g_ascii_isdigit(*(char *)findings->symbols->pdata[findings->cells->data[row->start + i]]);
  return row->length >= NQ_TELLING_SIZE && 2 * digits > row->length;
}

static gboolean scan_line(const Line *line, NqFindings *findings) {
  const gboolean may_be_fen = line->has_digit && (line->has_slash || line->has_letter);
  if (may_be_fen) {
    if (nq_scan_fen(line->span, findings))
      return TRUE;
  }
  const gboolean may_be_algebraic = line->has_digit && line->has_letter;
  if (may_be_algebraic) {
    if (nq_scan_algebraic(line->span, findings))
      return TRUE;
  }
  const guint before = findings->items->len;
  const NqGap gap = findings->gap;
  const gboolean rows = nq_scan_rows(line->span, findings);
  if (!line->has_digit || (rows && row_has_digit_squares(findings, nq_item_at(findings, before))))
    return rows;

  /* Beside a list, a word that passed for a row is a label; beside a row, a number is. */
  const guint after_rows = findings->items->len;
  const gboolean numbers = nq_scan_numbers(line->span, findings);
  if (rows && numbers) {
    const NqItem *last = nq_item_at(findings, findings->items->len - 1);
    if (last->length >= NQ_TELLING_SIZE || nq_item_at(findings, before)->length < NQ_TELLING_SIZE) {
      g_array_remove_range(findings->items, before, after_rows - before);
      nq_item_at(findings, before)->gap = (guint8)gap;
    } else {
      g_array_set_size(findings->items, after_rows);
    }
  }
  return rows || numbers;
}

/* Adds the line's items, or else notes what kind of gap it leaves. */
static void scan_or_skip(const Line *line, NqFindings *findings) {
  if (nq_span_length(nq_span_trim(line->span)) == 0) {
    nq_note_blank_gap(findings);
    return;
  }
  if (nq_is_ruling(line->span))
    return;
  if (scan_line(line, findings))
    return;
  if (line->has_digit || line->has_letter)
    findings->gap = NQ_GAP_TEXT;
  else
    nq_note_blank_gap(findings);
}

static guint count_breaks(const char *at, const char *end) {
  guint breaks = 0;
  for (; at < end; at++)
    breaks += *at == '\n';
  return breaks;
}

gboolean nq_scan(NqSpan text, NqFindings *findings, NqWatch *watch, GError **error) {
  Line line = {0};
  const char *at = text.start;
  findings->line = 1;
  for (guint round = 0; at < text.end; round++) {
    if (round % LINES_BETWEEN_CHECKS == 0) {
      if (nq_watch_stopped(watch))
        return nq_fail_stopped(error);
      nq_watch_report(watch, (double)(at - text.start) / (double)nq_span_length(text));
    }
    const char *after = NULL;
    if (!nq_scan_json((NqSpan){at, text.end}, findings, &after, error))
      return FALSE;
    if (after) {
      findings->line += count_breaks(at, after);
      findings->last_joined_line = findings->line;
      at = after;
      continue;
    }
    take_line(at, text.end, &line);
    if (line.deepest > MAX_NESTING)
      return nq_fail(error, NQ_ERROR_LIMIT, _("Line %u: brackets are nested more than %d deep"),
                     findings->line, MAX_NESTING);
    scan_or_skip(&line, findings);
    if (line.breaks > 0)
      findings->last_joined_line = findings->line + line.breaks;
    findings->line += line.breaks + 1;
    at = line.span.end < text.end ? line.span.end + 1 : text.end;
  }
  return TRUE;
}
