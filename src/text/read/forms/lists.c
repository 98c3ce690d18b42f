/* The numbers of one line: lists, pairs in brackets, strings of digits, and loose numbers. */
#include "text/read/walk.h"

enum { SHORTEST_LIST = 3, MOST_LOOSE_A_LINE = 3, MOST_LABELS_BESIDE_DIGITS = 2 };
enum { SMALLEST_DIGIT_STRING = 1000 };

/* The size of the boards in a list that is several of them; 0 if it is not. Its start uses each
 * column once, which one wrong board would hardly do. */
static guint size_run_together(const gint32 *values, guint length) {
  guint64 seen = 0;
  guint size = 0;
  while (size < length && (guint)values[size] <= NQ_MAX_SIZE && !(seen >> values[size] & 1))
    seen |= (guint64)1 << values[size++];
  const guint64 from_zero = ((guint64)1 << size) - 1;
  if (size < NQ_MIN_NONTRIVIAL_SIZE || size == length || length % size != 0 ||
      (seen != from_zero && seen != from_zero << 1) ||
      nq_counts_by(values, NQ_PAIR * NQ_MIN_NONTRIVIAL_SIZE, NQ_PAIR, 1))
    return 0;
  for (guint i = size; i < length; i++)
    if ((guint)values[i] > size)
      return 0;
  return size;
}

static void report_list(NqWalk *walk, NqSighting list, const NqValues *numbers) {
  const guint size = size_run_together(numbers->values, numbers->length);
  list.length = size > 0 ? size : numbers->length;
  for (guint start = 0; start < numbers->length; start += list.length) {
    list.values = numbers->values + start;
    nq_walk_report(walk, list);
  }
}

/* Lists that differ in their bracket, their commas or the word before them are different things. */
static void report_run(NqWalk *walk, NqSighting *list) {
  const NqNumbers *numbers = &walk->numbers;
  const NqSpan line = list->span;
  const char *before = numbers->span.start;
  while (before > line.start && nq_is_one_of(before[-1], " \n'\"-"))
    before--;
  list->is_bracketed = before > line.start && nq_is_one_of(before[-1], NQ_OPENERS);
  const gboolean has_commas =
      memchr(numbers->span.start, ',', nq_span_length(numbers->span)) != NULL;
  list->style = 2 * (list->is_bracketed ? (guchar)before[-1] : 0) + has_commas;
  const char *after = list->words.end == line.end ? line.start : list->words.end;
  if (numbers->word.end > after) {
    list->words = (NqSpan){after, numbers->word.end};
    list->label = after > line.start ? nq_survey(list->words).label : list->label;
  }
  report_list(walk, *list, &numbers->run);
}

/* As in queen(1,2), q(1,2) or hasQueen(1,2), which may stand among empty(1,1). */
static gboolean names_a_queen(NqSpan word) {
  return nq_span_equals(word, "q") || nq_span_equals(word, "Q") || nq_span_find(word, "ueen");
}

typedef struct {
  guint count;
  gboolean only_queens; /* some of them are named so */
  gboolean goes_on;     /* in the next line */
} Pairs;

/* A board ends with the bracket around its pairs. x[1,2] = 0 says where no queen stands. */
static gboolean read_pair(NqWalk *walk, const NqTextLine *line, guint64 label, Pairs *pairs) {
  const NqNumbers *numbers = &walk->numbers;
  const char *end =
      numbers->run.length == NQ_PAIR ? nq_span_trim(line->span).end : numbers->span.end;
  const char *closer = nq_skip_any(numbers->span.end, end, " '\"");
  if (closer >= end || !nq_is_one_of(*closer, NQ_CLOSERS))
    return FALSE;
  const char *next = nq_skip_any(closer + 1, end, " ");
  const char *value = nq_skip_any(next, end, "=: ");
  const gboolean is_atom = numbers->word.end + 1 == numbers->span.start;
  if (pairs->count++ == 0 && is_atom)
    pairs->only_queens = nq_span_find(line->span, "ueen(") || nq_span_find(line->span, " q(");
  /* A labelled pair alone in its line may as well be a step of the search. */
  const gboolean is_alone = pairs->count == 1 && label != 0 && !is_atom && next == end;
  NqSighting square = nq_sighting_on(line, is_alone ? NQ_FORM_TWO_A_LINE : NQ_FORM_SQUARES, label);
  square.values = numbers->run.values;
  if (!(value > next && value < end && *value == '0') &&
      (!pairs->only_queens || names_a_queen(numbers->word)))
    square.length = NQ_PAIR;
  nq_gather(walk, square);
  pairs->goes_on = next + 1 == end && *next == ',';
  if (next < end && nq_is_one_of(*next, NQ_CLOSERS) && !is_atom)
    nq_end_gathering(walk);
  return TRUE;
}

/* Such as 2413, or several. They stand behind all words, and are no part of a date or a timing. */
static gboolean read_digit_strings(NqWalk *walk, const NqTextLine *line, guint64 label) {
  const NqSpan text = nq_span_trim(line->span);
  const char *at = text.end;
  while (at > text.start && (g_ascii_isdigit(at[-1]) || nq_is_one_of(at[-1], " \t,;'\"[](){}")))
    at--;
  if (at - text.start > 1 && nq_is_one_of(at[-1], ".-/_") && g_ascii_isalnum(at[-2]))
    at = nq_skip_digits(at, text.end);
  NqSighting list = nq_sighting_on(line, NQ_FORM_DIGITS, label);
  for (list.words = (NqSpan){at, at}; list.words.start > text.start && list.words.start[-1] != ',';)
    list.words.start--;
  gboolean found = FALSE;
  for (int labels = 0; at < text.end && labels <= MOST_LABELS_BESIDE_DIGITS; at++) {
    const NqSpan digits = {at, nq_skip_digits(at, text.end)};
    const gboolean is_long = nq_span_length(digits) >= NQ_MIN_NONTRIVIAL_SIZE;
    labels += !is_long && digits.end > at;
    at = MAX(at, digits.end - 1);
    if (!is_long)
      continue;
    walk->numbers.run.length = 0;
    for (const char *digit = digits.start; digit < digits.end; digit++)
      nq_values_add(&walk->numbers.run, *digit - '0');
    report_list(walk, list, &walk->numbers.run);
    found = TRUE;
  }
  return found;
}

/* Few numbers may be one queen's, and many a board's, with its rows or without. */
static void read_loose_numbers(NqWalk *walk, const NqTextLine *line, guint64 label) {
  static const NqForm forms[] = {NQ_FORM_ONE_A_LINE, NQ_FORM_TWO_A_LINE, NQ_FORM_THREE_A_LINE};
  const guint count = walk->loose.length;
  const gboolean is_keyed =
      count > MOST_LOOSE_A_LINE && count % NQ_PAIR == 0 &&
      nq_counts_by(walk->loose.values, MIN(count, NQ_MIN_NONTRIVIAL_SIZE * NQ_PAIR), NQ_PAIR, 1);
  const gboolean is_dictionary = is_keyed && label == 0 && nq_span_find(line->span, "{");
  NqSighting sighting = nq_sighting_on(line,
                                       count <= MOST_LOOSE_A_LINE ? forms[count - 1]
                                       : is_dictionary            ? NQ_FORM_SQUARES
                                                                  : NQ_FORM_APART,
                                       label);
  sighting.values = walk->loose.values;
  sighting.length = count;
  if (count > MOST_LOOSE_A_LINE && !is_dictionary &&
      !(is_keyed && count > NQ_MIN_NONTRIVIAL_SIZE * NQ_PAIR)) {
    nq_walk_report(walk, sighting);
    return;
  }
  nq_gather(walk, sighting);
  if (is_keyed)
    nq_end_gathering(walk); /* which cuts it into boards */
}

/* 2413 3142 2413 is none. One or two numbers are one where that size is asked for, or there is
 * nothing else. */
static gboolean is_list(const NqWalk *walk, const NqTextLine *line, const NqSurvey *survey) {
  const NqValues *run = &walk->numbers.run;
  const NqSpan span = walk->numbers.span;
  if (run->length >= SHORTEST_LIST)
    return MIN(run->values[0], run->values[1]) <
           MAX(SMALLEST_DIGIT_STRING, (gint64)run->length + 1);
  const guint size = (guint)walk->text->hints.size;
  return survey->words == 0 && (size > 0 ? run->length == size : line->number == 1) &&
         nq_span_length(span) <= strlen("-1, -1") &&
         nq_span_length(nq_span_trim(size > 0 ? line->span : walk->text->span)) <=
             nq_span_length(span) + strlen("[]") &&
         run->values[0] <= NQ_PAIR;
}

gboolean nq_read_lists(NqWalk *walk, const NqTextLine *line, const NqSurvey *survey) {
  NqNumbers *numbers = &walk->numbers;
  Pairs pairs = {0};
  NqSighting list = nq_sighting_on(line, NQ_FORM_LIST, survey->label);
  gboolean has_list = FALSE;
  gboolean has_long_number = FALSE;
  walk->loose.length = 0;
  nq_numbers_start(numbers, line->span, survey);
  while (nq_numbers_next_run(numbers)) {
    const NqValues *run = &numbers->run;
    if (is_list(walk, line, survey)) {
      report_run(walk, &list);
      has_list = TRUE;
    } else if (!read_pair(walk, line, survey->label, &pairs)) {
      has_long_number |= nq_span_length(numbers->span) >= NQ_MIN_NONTRIVIAL_SIZE;
      /* The 64 of np.int64(3) is none. */
      for (guint i =
               numbers->word.end == numbers->span.start && nq_span_equals(numbers->word, "int");
           i < run->length; i++)
        nq_values_add(&walk->loose, run->values[i]);
    }
  }
  if (pairs.count > 1 && !pairs.goes_on)
    nq_end_gathering(walk);
  if (has_list || pairs.count > 0 ||
      (has_long_number && read_digit_strings(walk, line, survey->label)))
    return TRUE;
  if (walk->loose.length > 0)
    read_loose_numbers(walk, line, survey->label);
  return walk->loose.length > 0;
}

/* [[], []]: one list was stored for every solution, and the search then emptied it. */
gboolean nq_read_empty_lists(NqWalk *walk, const NqSurvey *survey) {
  const NqSpan line = walk->line.span;
  const char *first = memchr(line.start, '[', nq_span_length(line));
  const gboolean is_type = first && first > line.start && g_ascii_isalpha(first[-1]); /* int[][] */
  if (!first || is_type || nq_skip_any(first, line.end, "[], ") < line.end ||
      !nq_span_find((NqSpan){first, line.end}, "[]") || nq_span_find(line, "]["))
    return FALSE;
  nq_cut_grids(walk, TRUE);
  NqSighting list = nq_sighting_on(&walk->line, NQ_FORM_LIST, survey->label);
  list.is_bracketed = TRUE;
  list.values = (const gint32[]){0};
  for (const char *at = first + 1; at < line.end; at++)
    if (*at == ']' && at[-1] == '[')
      nq_walk_report(walk, list);
  return TRUE;
}
