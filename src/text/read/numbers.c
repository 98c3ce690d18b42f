#include "text/read/numbers.h"

#include <math.h>

enum { FEWEST_SEPARATORS = NQ_MIN_NONTRIVIAL_SIZE - 1, YEAR_DIGITS = 4 };

void nq_numbers_start(NqNumbers *numbers, NqSpan line, const NqSurvey *survey) {
  numbers->line = line;
  numbers->at = line.start;
  numbers->pipes_separate = survey->pipes >= FEWEST_SEPARATORS;
  numbers->points_separate = survey->points >= FEWEST_SEPARATORS;
  numbers->word = (NqSpan){line.start, line.start};
}

/* Reads on after the digits of 12.0 or 1.2E+01. `*whole` is FALSE for a fraction. */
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
    char text[G_ASCII_DTOSTR_BUF_SIZE] = {0};
    memcpy(text, digits.start, MIN((gsize)(at - digits.start), sizeof text - 1));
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
    if (!whole || (numbers->at < line.end && g_ascii_islower(*numbers->at)))
      return FALSE;
  }
  if (start > line.start && start[-1] == '-' &&
      (start - 1 == line.start || !nq_is_one_of(start[-2], "0123456789-")))
    *value = -*value;
  return TRUE;
}

/* A point does in 0.4.7.5, in NumPy's lists, and in Lisp's (0 . 1). */
static inline gboolean separates(const NqNumbers *numbers, const char *at) {
  if (*at != '.' || numbers->run.length == 0 || numbers->line.end - at < 2)
    return nq_is_one_of(*at, ",\t\n;\"'-") || (*at == '|' && numbers->pipes_separate) ||
           (*at == '>' && numbers->run.length > 0 && at[-1] == '-');
  if (at == numbers->span.end)
    return g_ascii_isdigit(at[1]) || numbers->points_separate;
  return at == numbers->span.end + 1 && numbers->line.end - at > 2 && at[1] == ' ' &&
         g_ascii_isdigit(at[2]);
}

static void add_value(NqNumbers *numbers, const char *start, gint32 value) {
  if (numbers->run.length == 0)
    numbers->span.start = start;
  numbers->span.end = numbers->at;
  nq_values_add(&numbers->run, value);
}

/* Moves past the word, unless it ends a run. Returns whether the run goes on. */
static gboolean read_word(NqNumbers *numbers) {
  NqSpan word = {numbers->at, numbers->at};
  while (word.end < numbers->line.end &&
         ((*word.end >= 'a' && *word.end <= 'z') || nq_is_letter(word.end)))
    word.end += *word.end & 0x80 ? g_utf8_skip[(guchar)*word.end] : 1;
  const gboolean is_value = nq_names_nothing(word);
  numbers->at = is_value || numbers->run.length == 0 ? word.end : word.start;
  if (is_value)
    add_value(numbers, word.start, NQ_NO_QUEEN);
  else if (numbers->run.length == 0)
    numbers->word = word;
  return is_value;
}

gboolean nq_numbers_next_run(NqNumbers *numbers) {
  numbers->run.length = 0;
  for (gboolean goes_on = TRUE;
       numbers->at < numbers->line.end && (goes_on || numbers->run.length == 0);) {
    const char *start = numbers->at;
    gint32 value = 0;
    if (*start >= '0' && *start <= '9') {
      goes_on = read_number(numbers, &value);
      if (goes_on)
        add_value(numbers, start, value);
    } else if (*start == ' ') {
      numbers->at++;
    } else if (nq_is_letter(start)) {
      goes_on = read_word(numbers);
    } else {
      goes_on = separates(numbers, start);
      numbers->at = g_utf8_next_char(start);
    }
  }
  return numbers->run.length > 0;
}

gboolean nq_counts_by(const gint32 *values, guint length, guint stride, int step) {
  for (guint i = stride; i < length; i += stride)
    if (values[i] != (gint64)values[i - stride] + step)
      return FALSE;
  return length > stride;
}
