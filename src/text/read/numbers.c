/* Finds the runs of numbers in a line. Separators hold a run together; words, brackets and the
 * punctuation of labels end it. */
#include "stages.h"

#include <math.h>

enum { SHORTEST_LIST = 3, MAX_DIGIT_STRING = 10 };

typedef struct {
  NqFindings *findings;
  NqSpan line;
  gboolean pipes_separate; /* one or two are a frame, or set a label off */
  guint first_item, first_value;
  guint run_start;
  guint words;
  guint pairs_start, pairs; /* the bracketed pairs just before this run */
  NqSpan last_number;
} Scanner;

/* Reads 12, 12.0 or 1.2E+01. `*whole` is FALSE for a fraction, as in a timing. */
static const char *read_number(const char *at, const char *end, gint32 *value, gboolean *whole) {
  const char *start = at;
  gint32 ignored = 0;
  at = nq_read_digits(at, end, value);
  *whole = TRUE;
  const char *integer_end = at;
  if (at + 1 < end && *at == '.' && g_ascii_isdigit(at[1]))
    at = nq_read_digits(at + 1, end, &ignored);
  if (at + 1 < end && *at == '.' && g_ascii_isdigit(at[1]))
    return integer_end; /* 0.4.7.5 */
  if (at + 2 < end && g_ascii_toupper(*at) == 'E' && nq_is_one_of(at[1], "+-") &&
      g_ascii_isdigit(at[2]))
    at = nq_read_digits(at + 2, end, &ignored);
  if (at > integer_end) {
    g_autofree char *text = g_strndup(start, (gsize)(at - start));
    const double number = g_ascii_strtod(text, NULL);
    *whole = number == floor(number) && number < G_MAXINT32;
    *value = *whole ? (gint32)number : 0;
  }
  return at;
}

static void end_pairs(Scanner *scanner) {
  if (scanner->pairs > 0)
    nq_add_item(scanner->findings, NQ_ITEM_PAIRS, scanner->pairs_start, 2 * scanner->pairs);
  scanner->pairs = 0;
}

static void end_run(Scanner *scanner, gboolean at_closer) {
  const guint start = scanner->run_start;
  const guint length = scanner->findings->values->len - start;
  scanner->run_start += length;
  if (length == 2 && at_closer) {
    scanner->pairs_start = scanner->pairs++ ? scanner->pairs_start : start;
  } else if (length > 0 || at_closer) {
    end_pairs(scanner);
    if (length >= SHORTEST_LIST) {
      nq_add_item(scanner->findings, NQ_ITEM_LIST, start, length);
    }
  }
}

static const char *take_number(Scanner *scanner, const char *at) {
  const NqSpan line = scanner->line;
  const gboolean negative = at > line.start && at[-1] == '-' &&
                            (at - 1 == line.start || !nq_is_one_of(at[-2], "0123456789-"));
  gint32 value = 0;
  gboolean whole = TRUE;
  const char *end = read_number(at, line.end, &value, &whole);
  if (!whole || (end < line.end && g_ascii_isalpha(*end))) {
    end_run(scanner, FALSE);
    scanner->words++;
    return end;
  }
  nq_add_value(scanner->findings, negative ? -value : value);
  scanner->last_number = (NqSpan){at, end};
  return end;
}

static gboolean separates(const Scanner *scanner, const char *at) {
  if (*at == ' ' || *at == ',')
    return TRUE;
  const gboolean inside = at > scanner->line.start && at + 1 < scanner->line.end;
  return nq_is_one_of(*at, "\t\n;\"'-") || (*at == '|' && scanner->pipes_separate) ||
         (inside && *at == '>' && at[-1] == '-') ||
         (inside && *at == '.' && g_ascii_isdigit(at[-1]) && g_ascii_isdigit(at[1]));
}

static void find_runs(Scanner *scanner) {
  const char *end = scanner->line.end;
  for (const char *at = scanner->line.start; at < end;) {
    if (g_ascii_isdigit(*at)) {
      at = take_number(scanner, at);
    } else if (separates(scanner, at)) {
      at++;
    } else if (g_ascii_isalpha(*at) || *at & 0x80) {
      end_run(scanner, FALSE);
      scanner->words++;
      while (at < end && (g_ascii_isalpha(*at) || *at & 0x80))
        at++;
    } else {
      end_run(scanner, nq_is_closer(*at++));
    }
  }
  end_run(scanner, FALSE);
  end_pairs(scanner);
}

/* As in {0: 0, 1: 4, …} or q[1]=1 q[2]=5 …. */
static gboolean every_other_counts_up(const gint32 *values, guint count) {
  for (guint i = 2; i < count; i += 2)
    if (values[i] - 1 != values[i - 2])
      return FALSE;
  return count >= 8 && count % 2 == 0;
}

static gboolean add_digit_string(const Scanner *scanner) {
  NqFindings *findings = scanner->findings;
  const NqSpan word = scanner->last_number;
  const guint length = (guint)nq_span_length(word);
  const guint start = findings->values->len;
  gboolean binary = TRUE;
  for (guint i = 0; i < length; i++) {
    if (!g_ascii_isdigit(word.start[i]))
      return FALSE;
    binary &= word.start[i] <= '1';
  }
  if (length < 4 || length > (binary ? NQ_MAX_GRID_SIZE : MAX_DIGIT_STRING))
    return FALSE;
  for (guint i = 0; i < length; i++)
    nq_add_value(findings, word.start[i] - '0');
  nq_add_item(findings, NQ_ITEM_DIGITS, start, length);
  return TRUE;
}

/* For a line with no proper run: its numbers may still mean something together. */
static void take_loose_numbers(const Scanner *scanner) {
  NqFindings *findings = scanner->findings;
  const guint start = scanner->first_value;
  const guint count = findings->values->len - start;
  if (count == 0)
    return;
  if (count <= 2 && add_digit_string(scanner))
    return;
  if (count == 2 || every_other_counts_up(&g_array_index(findings->values, gint32, start), count))
    nq_add_item(findings, NQ_ITEM_PAIRS, start, count);
  else if (count == 1 && scanner->words == 0)
    nq_add_item(findings, NQ_ITEM_SINGLE, start, 1);
  else if (count >= 4 && scanner->words == 0)
    nq_add_item(findings, NQ_ITEM_LIST, start, count);
  else if (count >= SHORTEST_LIST && scanner->words <= 2)
    nq_add_item(findings, NQ_ITEM_STRAY, start, count);
}

static gboolean has_three_pipes(NqSpan line) {
  for (int pipes = 0; pipes < 3; pipes++) {
    const char *pipe = memchr(line.start, '|', nq_span_length(line));
    if (!pipe)
      return FALSE;
    line.start = pipe + 1;
  }
  return TRUE;
}

gboolean nq_scan_numbers(NqSpan line, NqFindings *findings) {
  Scanner scanner = {findings,
                     line,
                     has_three_pipes(line),
                     findings->items->len,
                     findings->values->len,
                     findings->values->len};
  find_runs(&scanner);
  if (findings->items->len == scanner.first_item)
    take_loose_numbers(&scanner);
  for (guint i = scanner.first_item; i < findings->items->len; i++)
    nq_item_at(findings, i)->among_words = scanner.words > 0;
  if (findings->items->len > scanner.first_item)
    return TRUE;
  g_array_set_size(findings->values, scanner.first_value);
  return FALSE;
}
