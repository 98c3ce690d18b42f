#include "text/read/numbers.h"

#include <math.h>

enum {
  FEWEST_SEPARATORS = NQ_MIN_NONTRIVIAL_SIZE - 1,
  YEAR_DIGITS = 4,
  HASH_MULTIPLIER = 31,
  FIRST_CAPACITY = 64,
};

gboolean nq_numbers_start(NqNumbers *numbers, NqSpan line) {
  gboolean has_digit = FALSE;
  guint words = 0;
  guint words_hash = 0;
  guint pipes = 0;
  guint points = 0;
  for (const char *at = line.start; at < line.end; at++) {
    /* Digits, spaces and commas all come before the letters. */
    if ((guchar)*at < 'A') {
      has_digit |= *at >= '0' && *at <= '9';
      points += *at == '.';
    } else if (nq_is_letter(*at)) {
      words += at == line.start || !nq_is_letter(at[-1]);
      words_hash = words_hash * HASH_MULTIPLIER + (guchar)*at;
    } else {
      pipes += *at == '|';
    }
  }
  numbers->line = line;
  numbers->at = has_digit ? line.start : line.end;
  numbers->words = words;
  numbers->words_hash = words_hash;
  numbers->pipes_separate = pipes >= FEWEST_SEPARATORS;
  numbers->points_separate = points >= FEWEST_SEPARATORS;
  numbers->length = 0;
  return has_digit;
}

void nq_numbers_clear(NqNumbers *numbers) {
  g_clear_pointer(&numbers->values, g_free);
}

/* Reads on after the digits of 12.0 or 1.2E+01. `*whole` is FALSE for a fraction, as in a timing.
 */
static const char *read_decimals(NqSpan digits, const char *end, gint32 *value, gboolean *whole) {
  const char *at = digits.end;
  if (at + 1 < end && *at == '.' && g_ascii_isdigit(at[1]))
    at = nq_skip_digits(at + 1, end);
  if (at + 1 < end && *at == '.' && g_ascii_isdigit(at[1]))
    return digits.end; /* 0.4.7.5 */
  if (at + 2 < end && g_ascii_toupper(*at) == 'E' && nq_is_one_of(at[1], "+-") &&
      g_ascii_isdigit(at[2]))
    at = nq_skip_digits(at + 2, end);
  if (at > digits.end) {
    g_autofree char *text = g_strndup(digits.start, (gsize)(at - digits.start));
    const double number = g_ascii_strtod(text, NULL);
    *whole = number == floor(number) && number < G_MAXINT32;
    *value = *whole ? (gint32)number : 0;
  }
  return at;
}

/* Where a date, or a running number with only a point after it, ends; NULL for any other number. */
static const char *skip_label(NqSpan line, NqSpan digits) {
  const char *end = digits.end;
  const gsize rest = (gsize)(line.end - end);
  const gsize month_and_day = strlen("-03-01");
  if (nq_span_length(digits) == YEAR_DIGITS && rest >= month_and_day && end[0] == '-' &&
      end[strlen("-03")] == '-')
    return end + month_and_day;
  const gsize shortest_board = strlen(".1 3 0 2");
  if (digits.start == line.start && rest >= shortest_board && *end == '.' &&
      !memchr(end + 1, '.', rest - 1) && g_ascii_isdigit(end[1]) && nq_is_one_of(end[2], " ,"))
    return end + 1;
  return NULL;
}

static inline void append(NqNumbers *numbers, gint32 value) {
  if (numbers->length == numbers->capacity) {
    numbers->capacity = MAX(2 * numbers->capacity, FIRST_CAPACITY);
    numbers->values = g_renew(gint32, numbers->values, numbers->capacity);
  }
  numbers->values[numbers->length++] = value;
}

/* Moves past the number. FALSE where it is no column: a date, a fraction, or one with a unit. */
static inline gboolean read_number(NqNumbers *numbers, gint32 *value) {
  const NqSpan line = numbers->line;
  const char *start = numbers->at;
  const NqSpan digits = {start, nq_read_digits(start, line.end, value)};
  numbers->at = digits.end;
  if (digits.end < line.end && *digits.end != ' ' && *digits.end != ',') {
    const char *after_label = skip_label(line, digits);
    gboolean whole = !after_label;
    numbers->at = after_label ? after_label : read_decimals(digits, line.end, value, &whole);
    if (!whole || (numbers->at < line.end && g_ascii_isalpha(*numbers->at)))
      return FALSE;
  }
  if (start > line.start && start[-1] == '-' &&
      (start - 1 == line.start || !nq_is_one_of(start[-2], "0123456789-")))
    *value = -*value;
  return TRUE;
}

/* As in Lisp's (0 . 1). */
static gboolean is_dot_of_a_pair(NqSpan line, const char *at) {
  return at - line.start >= 2 && line.end - at > 2 && at[-1] == ' ' && at[1] == ' ' &&
         g_ascii_isdigit(at[-2]) && g_ascii_isdigit(at[2]);
}

static inline gboolean separates(const NqNumbers *numbers, const char *at) {
  if (*at == ' ' || *at == ',')
    return TRUE;
  const gboolean inside = at > numbers->line.start && at + 1 < numbers->line.end;
  switch (*at) {
  case '\t':
  case '\n':
  case ';':
  case '"':
  case '\'':
  case '-':
    return TRUE;
  case '|':
    return numbers->pipes_separate;
  case '>':
    return inside && at[-1] == '-';
  case '.':
    if (is_dot_of_a_pair(numbers->line, at))
      return TRUE;
    return inside && g_ascii_isdigit(at[-1]) &&
           (g_ascii_isdigit(at[1]) || numbers->points_separate);
  default:
    return FALSE;
  }
}

/* Returns the length of the run, which it adds to the values. */
static guint append_run(NqNumbers *numbers) {
  const guint before = numbers->length;
  while (numbers->at < numbers->line.end) {
    const char *start = numbers->at;
    gint32 value = 0;
    gboolean goes_on = FALSE;
    if (!g_ascii_isdigit(*start)) {
      goes_on = separates(numbers, start);
      numbers->at++;
    } else if (read_number(numbers, &value)) {
      if (numbers->length == 0)
        numbers->span.start = start;
      numbers->span.end = numbers->at;
      append(numbers, value);
      goes_on = TRUE;
    }
    if (!goes_on && numbers->length > before)
      break;
  }
  return numbers->length - before;
}

gboolean nq_numbers_next_run(NqNumbers *numbers) {
  numbers->length = 0;
  return append_run(numbers) > 0;
}

guint nq_numbers_take_all(NqNumbers *numbers, guint most) {
  guint longest = 0;
  numbers->length = 0;
  while (numbers->at < numbers->line.end && numbers->length <= most) {
    const guint length = append_run(numbers);
    longest = MAX(longest, length);
  }
  return longest;
}

gboolean nq_looks_like_columns(const gint32 *values, guint length, guint size) {
  guint fitting = 0;
  for (guint i = 0; i < length; i++)
    fitting += values[i] >= NQ_NO_QUEEN && values[i] <= (gint64)size;
  return nq_is_most(fitting, length);
}

gboolean nq_counts_up(const gint32 *values, guint length) {
  for (guint i = 1; i < length; i++)
    if ((gint64)values[i] != (gint64)values[0] + i)
      return FALSE;
  return length > 1;
}
