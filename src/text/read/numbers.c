/* Finds the runs of numbers in a line. Separators hold a run together; words, brackets and the
 * punctuation of labels end it. */
#include "stages.h"

#include <math.h>

enum {
  SHORTEST_LIST = 3,
  MAX_DIGIT_STRING = 10,
  FEWEST_SEPARATORS = 3, /* between the numbers of the smallest telling board */
  MOST_LABELS = 2,       /* words or numbers that may stand beside a board */
  ONE_QUEEN_NUMBERS = 3, /* as in "Queen 1: row 1, column 2", which has as many words */
  YEAR_DIGITS = 4,
  HASH_MULTIPLIER = 31,
};

typedef struct {
  NqFindings *findings;
  NqSpan line;
  gboolean pipes_separate; /* one or two are a frame, or set a label off */
  guint first_item, first_value;
  guint run_start;
  guint words, wording;
  gboolean points_separate; /* as in NumPy's [0. 1. 0. 0.] */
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

/* As in {0: 0, 1: 4, …} or q[1]=1 q[2]=5 …. */
static gboolean every_other_counts_up(const gint32 *values, guint count) {
  for (guint i = 0; i < count; i++)
    if (values[i] > (gint64)count / 2 ||
        (i >= 2 && i % 2 == 0 && (gint64)values[i] - 1 != values[i - 2]))
      return FALSE;
  return count >= NQ_TELLING_PAIRS_LENGTH && count % 2 == 0;
}

static void end_pairs(Scanner *scanner) {
  if (scanner->pairs > 0)
    nq_add_item(scanner->findings, NQ_ITEM_PAIRS, scanner->pairs_start, NQ_PAIR * scanner->pairs);
  scanner->pairs = 0;
}

static void end_run(Scanner *scanner, gboolean at_closer) {
  const guint start = scanner->run_start;
  const guint length = scanner->findings->values->len - start;
  scanner->run_start += length;
  if (length == NQ_PAIR && at_closer) {
    if (scanner->pairs == 0)
      scanner->pairs_start = start;
    scanner->pairs++;
  } else if (length > 0 || at_closer) {
    end_pairs(scanner);
    if (length >= SHORTEST_LIST) {
      const gboolean pairs =
          every_other_counts_up(&g_array_index(scanner->findings->values, gint32, start), length);
      nq_add_item(scanner->findings, pairs ? NQ_ITEM_PAIRS : NQ_ITEM_LIST, start, length);
    }
  }
}

/* Where a date, or a running number with only a point after it, ends; NULL for any other number. */
static const char *skip_label(NqSpan line, const char *at) {
  gint32 ignored = 0;
  const char *end = nq_read_digits(at, line.end, &ignored);
  const gsize rest = (gsize)(line.end - end);
  const gsize month_and_day = strlen("-03-01");
  if (end - at == YEAR_DIGITS && rest >= month_and_day && end[0] == '-' &&
      end[strlen("-03")] == '-')
    return end + month_and_day;
  const gsize shortest_board = strlen(".1 3 0 2");
  if (at == line.start && rest >= shortest_board && *end == '.' &&
      !memchr(end + 1, '.', rest - 1) && g_ascii_isdigit(end[1]) && nq_is_one_of(end[2], " ,"))
    return end + 1;
  return NULL;
}

static const char *take_number(Scanner *scanner, const char *at) {
  const NqSpan line = scanner->line;
  const char *after_label = skip_label(line, at);
  if (after_label) {
    end_run(scanner, FALSE);
    return after_label;
  }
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
         (inside && *at == '.' && g_ascii_isdigit(at[-1]) &&
          (g_ascii_isdigit(at[1]) || scanner->points_separate));
}

static void find_runs(Scanner *scanner) {
  const char *end = scanner->line.end;
  const char *at = scanner->line.start;
  while (at < end) {
    if (g_ascii_isdigit(*at)) {
      at = take_number(scanner, at);
    } else if (separates(scanner, at)) {
      at++;
    } else if (g_ascii_isalpha(*at) || nq_is_multibyte(*at)) {
      end_run(scanner, FALSE);
      scanner->words++;
      while (at < end && (g_ascii_isalpha(*at) || nq_is_multibyte(*at))) {
        scanner->wording = scanner->wording * HASH_MULTIPLIER + (guchar)*at;
        at++;
      }
    } else {
      end_run(scanner, nq_is_closer(*at));
      at++;
    }
  }
  end_run(scanner, FALSE);
  end_pairs(scanner);
}

static gboolean add_digit_string(NqFindings *findings, NqSpan word) {
  const guint length = (guint)nq_span_length(word);
  const guint start = findings->values->len;
  gboolean binary = TRUE;
  for (guint i = 0; i < length; i++) {
    if (!g_ascii_isdigit(word.start[i]))
      return FALSE;
    binary &= word.start[i] <= '1';
  }
  if (length < NQ_TELLING_SIZE || length > (binary ? NQ_MAX_GRID_SIZE : MAX_DIGIT_STRING))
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
  if (count < SHORTEST_LIST) {
    if (add_digit_string(findings, scanner->last_number))
      return;
  }
  /* An odd one out in front is a running number, as in "Queen 1: row 1, column 2". */
  const gint32 *values = &g_array_index(findings->values, gint32, start);
  const guint lead = count % 2;
  const gboolean one_queen = count == ONE_QUEEN_NUMBERS && scanner->words >= ONE_QUEEN_NUMBERS &&
                             (values[0] == values[1] || values[0] == (gint64)values[1] + 1);
  if (count == NQ_PAIR || one_queen || every_other_counts_up(values + lead, count - lead))
    nq_add_item(findings, NQ_ITEM_PAIRS, start + lead, count - lead);
  else if (count == 1 && scanner->words == 0)
    nq_add_item(findings, NQ_ITEM_SINGLE, start, 1);
  else if (count >= NQ_TELLING_SIZE && scanner->words == 0)
    nq_add_item(findings, NQ_ITEM_LIST, start, count);
  else if (count >= SHORTEST_LIST && scanner->words <= MOST_LABELS)
    nq_add_item(findings, NQ_ITEM_STRAY, start, count);
}

static gboolean has_separators(NqSpan line, char mark) {
  for (int marks = 0; marks < FEWEST_SEPARATORS; marks++) {
    const char *found = memchr(line.start, mark, nq_span_length(line));
    if (!found)
      return FALSE;
    line.start = found + 1;
  }
  return TRUE;
}

/* The digits that stand at `at`, which may be none. */
static NqSpan digits_at(const char *at, const char *end) {
  NqSpan word = {at, at};
  while (word.end < end && g_ascii_isdigit(*word.end))
    word.end++;
  return word;
}

/* Its digits fit its length, and at least half of them differ. */
static gboolean could_be_board(NqSpan word) {
  const gsize length = nq_span_length(word);
  if (length > MAX_DIGIT_STRING)
    return FALSE;
  guint32 digits = 0;
  for (const char *at = word.start; at < word.end; at++)
    digits |= nq_bit(*at - '0');
  return digits >> length <= 1 && 2 * (gsize)nq_count_bits(digits) >= length;
}

/* Whether the long numbers of a line could all be boards, and few others stand beside them. */
static gboolean holds_digit_strings(NqSpan line) {
  int strings = 0;
  int others = 0;
  const char *at = line.start;
  while (at < line.end) {
    const NqSpan word = digits_at(at, line.end);
    if (nq_span_length(word) >= NQ_TELLING_SIZE) {
      const gboolean is_fraction = at > line.start && at[-1] == '.';
      if (is_fraction || !could_be_board(word))
        return FALSE;
      strings++;
    } else if (nq_span_length(word) > 0) {
      others++;
    }
    if (others > strings + MOST_LABELS)
      return FALSE;
    at = word.end > at ? word.end : at + 1;
  }
  /* One string with fewer labels is found among the loose numbers, and one with a dash is a date.
   */
  if (strings == 1)
    return others >= MOST_LABELS && !memchr(line.start, '-', nq_span_length(line));
  return strings > 1;
}

static void add_digit_strings(NqSpan line, NqFindings *findings) {
  const char *at = line.start;
  while (at < line.end) {
    const NqSpan word = digits_at(at, line.end);
    add_digit_string(findings, word);
    at = word.end > at ? word.end : at + 1;
  }
}

gboolean nq_scan_numbers(NqSpan line, NqFindings *findings) {
  Scanner scanner = {.findings = findings,
                     .line = line,
                     .pipes_separate = has_separators(line, '|'),
                     .first_item = findings->items->len,
                     .first_value = findings->values->len,
                     .run_start = findings->values->len,
                     .points_separate = has_separators(line, '.')};
  if (holds_digit_strings(line)) {
    add_digit_strings(line, findings);
    scanner.words = !g_ascii_isdigit(*nq_span_trim(line).start);
  } else {
    find_runs(&scanner);
  }
  if (findings->items->len == scanner.first_item)
    take_loose_numbers(&scanner);
  for (guint i = scanner.first_item; i < findings->items->len; i++) {
    nq_item_at(findings, i)->among_words = scanner.words > 0;
    nq_item_at(findings, i)->wording = (guint16)scanner.wording;
  }
  if (findings->items->len > scanner.first_item)
    return TRUE;
  g_array_set_size(findings->values, scanner.first_value);
  return FALSE;
}
