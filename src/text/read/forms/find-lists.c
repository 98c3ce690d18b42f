/* The places where a list of columns may stand in a text. */
#include "text/read/forms/sequences.h"

enum { SHORTEST_LIST = 3, LONGEST_DIGIT_STRING = 10, MOST_LABELS = 2 };

typedef struct {
  const NqReaderInput *input;
  NqTextLine line;
  NqNumbers numbers;
  NqCollector collector;
} Walk;

static void visit_values(const Walk *walk, const gint32 *values, guint length) {
  const NqSequence sequence = {.values = values,
                               .length = length,
                               .lines = nq_line_range_of(&walk->line),
                               .words_hash = walk->numbers.words_hash};
  walk->collector.visit(&sequence, walk->collector.data);
}

static void find_runs(Walk *walk) {
  while (nq_numbers_next_run(&walk->numbers))
    if (walk->numbers.length >= SHORTEST_LIST)
      visit_values(walk, walk->numbers.values, walk->numbers.length);
}

static void find_numbers_apart(Walk *walk) {
  NqNumbers *numbers = &walk->numbers;
  if (numbers->words == 0 && nq_numbers_take_all(numbers, NQ_MAX_POSITION_SIZE) == 1 &&
      numbers->length >= NQ_MIN_NONTRIVIAL_SIZE)
    visit_values(walk, numbers->values, numbers->length);
}

/* The size of the boards in a run that is several of them; 0 if it is not. */
static guint size_run_together(const NqNumbers *run) {
  gint32 lowest = G_MAXINT32;
  gint32 highest = 0;
  for (guint i = 0; i < run->length; i++) {
    lowest = MIN(lowest, run->values[i]);
    highest = MAX(highest, run->values[i]);
  }
  if (lowest < 0 || lowest > 1)
    return 0;
  const guint size = (guint)(highest - lowest) + 1;
  /* One wrong board could keep to half its columns, but would hardly use them all in its top half.
   */
  if (size < NQ_MIN_NONTRIVIAL_SIZE || run->length / size < 2 || run->length % size != 0 ||
      !nq_is_permutation(run->values, size))
    return 0;
  return size;
}

static void find_boards_run_together(Walk *walk) {
  while (nq_numbers_next_run(&walk->numbers)) {
    const guint size = size_run_together(&walk->numbers);
    for (guint start = 0; size > 0 && start < walk->numbers.length; start += size)
      visit_values(walk, walk->numbers.values + start, size);
  }
}

/* The next digits from `at` on; empty at the end of the line. */
static NqSpan next_digits(const char *at, const char *end) {
  while (at < end && !g_ascii_isdigit(*at))
    at++;
  return (NqSpan){at, nq_skip_digits(at, end)};
}

/* Not the decimals of a timing, nor part of a date or a name. */
static gboolean stands_alone(NqSpan digits, NqSpan line) {
  const char *joiners = ".-/_";
  const gboolean joined_before = digits.start - line.start >= 2 &&
                                 nq_is_one_of(digits.start[-1], joiners) &&
                                 g_ascii_isalnum(digits.start[-2]);
  const gboolean joined_after = line.end - digits.end >= 2 && nq_is_one_of(*digits.end, joiners) &&
                                g_ascii_isalnum(digits.end[1]);
  return !joined_before && !joined_after &&
         (digits.end == line.end || !g_ascii_isalpha(*digits.end));
}

/* After words, a number with more words behind it is a timing or a total. */
static void find_digit_strings(Walk *walk) {
  const NqSpan line = walk->line.span;
  const char *after_words = line.end;
  while (after_words > line.start && !nq_is_letter(after_words[-1]))
    after_words--;
  int others = 0;
  for (NqSpan digits = next_digits(after_words, line.end);
       digits.start < line.end && others <= MOST_LABELS;
       digits = next_digits(digits.end, line.end)) {
    const guint length = (guint)nq_span_length(digits);
    if (length < NQ_MIN_NONTRIVIAL_SIZE || length > LONGEST_DIGIT_STRING ||
        !stands_alone(digits, line)) {
      others++;
      continue;
    }
    gint32 values[LONGEST_DIGIT_STRING];
    for (guint i = 0; i < length; i++)
      values[i] = digits.start[i] - '0';
    visit_values(walk, values, length);
    others = 0;
  }
}

/* The smallest boards are one or two numbers, and count only where there is nothing else, or their
 * size is asked for. */
static void find_tiny_list(Walk *walk) {
  NqNumbers *numbers = &walk->numbers;
  const int size = walk->input->hints.size;
  nq_numbers_take_all(numbers, NQ_PAIR);
  const gboolean is_whole_text = nq_span_length(nq_span_trim(walk->input->text)) ==
                                 nq_span_length(nq_span_trim(walk->line.span));
  if (numbers->words == 0 && numbers->length > 0 && numbers->length <= NQ_PAIR &&
      (size > 0 ? (guint)size == numbers->length : is_whole_text))
    visit_values(walk, numbers->values, numbers->length);
}

static void find_one_per_line(Walk *walk) {
  NqNumbers *numbers = &walk->numbers;
  const gboolean is_lone_number =
      numbers->words == 0 && nq_numbers_take_all(numbers, 1) == 1 && numbers->length == 1;
  if (!is_lone_number)
    nq_collector_flush(&walk->collector);
  else if (walk->collector.values->len <= NQ_MAX_POSITION_SIZE)
    nq_collect(&walk->collector, numbers->values, 1, &walk->line);
}

/* The last run of each line, for as long as the lines have runs and no new label. */
static void find_wrapped(Walk *walk) {
  NqNumbers *numbers = &walk->numbers;
  if (numbers->words > 0)
    nq_collector_flush(&walk->collector);
  while (nq_numbers_next_run(numbers))
    if (numbers->at == walk->line.span.end &&
        walk->collector.values->len + numbers->length <= NQ_MAX_POSITION_SIZE)
      nq_collect(&walk->collector, numbers->values, numbers->length, &walk->line);
}

void nq_find_lists(const NqReaderInput *input, guint variant, NqSequenceVisit visit,
                   gpointer data) {
  Walk walk = {.input = input, .collector = nq_collector_new(visit, data, NQ_MIN_NONTRIVIAL_SIZE)};
  while (nq_next_line(input, &walk.line)) {
    const gboolean has_digit = nq_numbers_start(&walk.numbers, walk.line.span);
    if (!has_digit || walk.line.follows_taken)
      nq_collector_flush(&walk.collector);
    if (!has_digit)
      continue;
    if (variant & NQ_LIST_ONE_PER_LINE)
      find_one_per_line(&walk);
    else if (variant & NQ_LIST_WRAPPED)
      find_wrapped(&walk);
    else if (variant & NQ_LIST_DIGITS)
      find_digit_strings(&walk);
    else if (variant & NQ_LIST_APART)
      find_numbers_apart(&walk);
    else if (variant & NQ_LIST_RUN_TOGETHER)
      find_boards_run_together(&walk);
    else if (variant & NQ_LIST_TINY)
      find_tiny_list(&walk);
    else
      find_runs(&walk);
  }
  nq_collector_finish(&walk.collector);
  nq_numbers_clear(&walk.numbers);
}
