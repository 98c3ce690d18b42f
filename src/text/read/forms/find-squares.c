/* The places where the squares of a board may be named in a text. */
#include "board/notation.h"
#include "text/read/forms/sequences.h"

enum {
  FEWEST_COORDINATES = NQ_MIN_NONTRIVIAL_SIZE * NQ_PAIR,
  ONE_QUEEN_NUMBERS = 3, /* as in "Queen 1: row 1, column 2", which has as many words */
  MOST_SQUARES_BY_CHANCE = 2,
  FEWEST_FILLERS_IN_A_ROW = NQ_MIN_NONTRIVIAL_SIZE - 1,
};

typedef struct {
  guint variant;
  NqTextLine line;
  NqNumbers numbers;
  NqCollector collector;
  GArray *squares;             /* gint32: the algebraic ones of this line */
  guint words_hashes[NQ_PAIR]; /* of the two lines of a square */
} Walk;

static const char *skip_any(const char *at, const char *end, const char *set) {
  while (at < end && nq_is_one_of(*at, set))
    at++;
  return at;
}

/* As in queen(1,2), q(1,2) or hasQueen(1,2). */
static gboolean is_named_queen(NqSpan line, const char *digits) {
  const char *end = digits;
  while (end > line.start && (end[-1] == ' ' || nq_is_opener(end[-1])))
    end--;
  const char *start = end;
  while (start > line.start && g_ascii_isalpha(start[-1]))
    start--;
  const NqSpan name = {start, end};
  return (end - start == 1 && g_ascii_tolower(*start) == 'q') || nq_span_find(name, "ueen");
}

/* As in x[1,2] = 0, which says where no queen stands. */
static gboolean is_set_to_zero(const char *after_pair, const char *end) {
  const char *sign = skip_any(after_pair, end, " ");
  const char *value = skip_any(sign, end, "=: ");
  return value > sign && value < end && *value == '0';
}

/* A board ends with the bracket around its pairs, or with a line that no comma continues. */
static void find_pairs(Walk *walk) {
  const NqSpan line = nq_span_trim(walk->line.span);
  NqNumbers *numbers = &walk->numbers;
  gboolean continues = FALSE;
  walk->collector.words_hash = numbers->words_hash;
  while (nq_numbers_next_run(numbers)) {
    const char *closer = skip_any(numbers->span.end, line.end, " '\"");
    if (numbers->length != NQ_PAIR || closer == line.end || !nq_is_closer(*closer) ||
        is_set_to_zero(closer + 1, line.end))
      continue;
    if (!(walk->variant & NQ_SQUARES_NAMED) || is_named_queen(line, numbers->span.start))
      nq_collect(&walk->collector, numbers->values, NQ_PAIR, &walk->line);
    const char *next = skip_any(closer + 1, line.end, " ");
    continues = next + 1 == line.end && *next == ',';
    if (next < line.end && nq_is_closer(*next) && !(walk->variant & NQ_SQUARES_NAMED))
      nq_collector_flush(&walk->collector);
  }
  if (!continues)
    nq_collector_flush(&walk->collector);
}

/* How many values from the first on are keys that count up, each with a value after it. */
static guint keyed_length(const gint32 *values, guint length) {
  guint count = length >= NQ_PAIR && (values[0] == 0 || values[0] == 1) ? NQ_PAIR : 0;
  while (count > 0 && count + NQ_PAIR <= length &&
         values[count] == (gint64)values[count - NQ_PAIR] + 1)
    count += NQ_PAIR;
  return count;
}

/* Such values say where a queen is, square by square, and are no columns. */
static gboolean has_only_bits(const gint32 *values, guint length) {
  for (guint i = 1; i < length; i += NQ_PAIR)
    if (values[i] > 1)
      return FALSE;
  return length > FEWEST_COORDINATES;
}

/* A dictionary may have its keys in any order. */
static gboolean has_each_key_once(const gint32 *values, guint length) {
  g_autofree gint32 *keys = g_new(gint32, length / NQ_PAIR);
  for (guint i = 0; i < length; i += NQ_PAIR)
    keys[i / NQ_PAIR] = values[i];
  return nq_is_permutation(keys, length / NQ_PAIR) &&
         nq_looks_like_columns(values, length, length / NQ_PAIR);
}

static void visit_board(Walk *walk, const gint32 *values, guint length) {
  nq_collect(&walk->collector, values, length, &walk->line);
  nq_collector_flush(&walk->collector);
}

/* As in {0: 1, 1: 3, …} or q[1]=2 q[2]=4 …, with a running number in front or without. */
static void find_keyed(Walk *walk) {
  NqNumbers *numbers = &walk->numbers;
  const guint longest_run = nq_numbers_take_all(numbers, NQ_PAIR * NQ_MAX_POSITION_SIZE);
  if (numbers->length < FEWEST_COORDINATES)
    return;
  const guint lead = numbers->length % NQ_PAIR;
  const gint32 *values = numbers->values + lead;
  const guint length = numbers->length - lead;
  if (has_only_bits(values, length))
    return;
  if (longest_run <= NQ_PAIR && has_each_key_once(values, length)) {
    visit_board(walk, values, length);
    return;
  }
  const guint board = keyed_length(values, length);
  if (board < FEWEST_COORDINATES || length % board != 0)
    return;
  for (guint start = 0; start < length; start += board)
    if (keyed_length(values + start, board) != board ||
        !nq_looks_like_columns(values + start, board, board / NQ_PAIR))
      return;
  for (guint start = 0; start < length; start += board)
    visit_board(walk, values + start, board);
}

/* "Qa8" could be the square qa8, but only on a board over 400 wide. */
static gboolean all_name_the_queen(NqSpan line) {
  for (const char *at = line.start; at + 2 < line.end; at++) {
    const gboolean starts_word =
        g_ascii_isalpha(*at) && (at == line.start || !g_ascii_isalnum(at[-1]));
    if (starts_word &&
        (g_ascii_isdigit(at[1]) || (g_ascii_isdigit(at[2]) && g_ascii_toupper(*at) != 'Q')))
      return FALSE;
  }
  return TRUE;
}

/* Fills `squares`, and returns how many other words the line has after its label. */
static guint read_algebraic(NqSpan line, GArray *squares) {
  int fillers = 0;
  g_array_set_size(squares, 0);
  for (const char *at = line.start; at < line.end; at++) {
    fillers += *at == '.' || *at == '*';
    if (*at == ':')
      line.start = at + 1;
  }
  const gboolean prefixed =
      (nq_span_find(line, "Q") || nq_span_find(line, "q")) && all_name_the_queen(line);
  guint words = 0;
  for (const char *at = line.start; at < line.end && fillers < FEWEST_FILLERS_IN_A_ROW;) {
    const char *word = at;
    while (at < line.end && g_ascii_isalnum(*at))
      at++;
    if (at == word) {
      at++;
      continue;
    }
    if (prefixed && (gsize)(at - word) >= strlen("Qa8") && g_ascii_toupper(*word) == 'Q')
      word++;
    int column = 0;
    int rank = 0;
    if (nq_parse_algebraic(word, (gsize)(at - word), &column, &rank) && rank > 0)
      g_array_append_vals(squares, (gint32[NQ_PAIR]){rank, column + 1}, NQ_PAIR);
    else
      words++;
  }
  return words;
}

/* Names such as "row1 row2" and "x86" parse as squares too, far off any board that they fill. */
static gboolean find_algebraic(Walk *walk) {
  const guint words = read_algebraic(walk->line.span, walk->squares);
  const gint32 *values = (const gint32 *)walk->squares->data;
  const guint count = walk->squares->len / NQ_PAIR;
  gboolean one_file = TRUE;
  gint32 farthest = 0;
  for (guint i = 1; i < walk->squares->len; i += NQ_PAIR) {
    one_file &= values[i] == values[1];
    farthest = MAX(farthest, values[i]);
  }
  return count > 0 && (words == 0 || count > MAX(words, MOST_SQUARES_BY_CHANCE)) &&
         !(one_file && count > MOST_SQUARES_BY_CHANCE) &&
         farthest <= MAX(NQ_MAX_SIZE, 2 * (gint64)count);
}

/* The one square of this line; or NULL. */
static const gint32 *find_lone_square(Walk *walk) {
  NqNumbers *numbers = &walk->numbers;
  if (walk->variant & NQ_SQUARES_ALGEBRAIC) {
    read_algebraic(walk->line.span, walk->squares);
    numbers->words_hash = numbers->words;
    return walk->squares->len == NQ_PAIR ? (const gint32 *)walk->squares->data : NULL;
  }
  nq_numbers_take_all(numbers, ONE_QUEEN_NUMBERS);
  const gint32 *values = numbers->values;
  if (numbers->length == NQ_PAIR)
    return values;
  const gboolean has_running_number =
      numbers->length == ONE_QUEEN_NUMBERS && numbers->words > 0 &&
      (ABS((gint64)values[0] - values[1]) <= 1 || ABS((gint64)values[0] - values[2]) <= 1);
  return has_running_number ? values + 1 : NULL;
}

/* A board ends at any other line, or where its first row comes again after every other. */
static void find_one_per_line(Walk *walk) {
  NqCollector *collector = &walk->collector;
  const gint32 *square = find_lone_square(walk);
  const gint32 *first = (const gint32 *)collector->values->data;
  const gboolean starts_again = square && collector->values->len >= FEWEST_COORDINATES &&
                                square[0] == first[0] && first[NQ_PAIR] != first[0];
  if (!square || starts_again || walk->numbers.words_hash != collector->words_hash)
    nq_collector_flush(collector);
  collector->words_hash = walk->numbers.words_hash;
  if (square && collector->values->len <= NQ_PAIR * NQ_MAX_POSITION_SIZE)
    nq_collect(collector, square, NQ_PAIR, &walk->line);
}

static gboolean takes_its_turn(const Walk *walk) {
  const guint length = walk->collector.values->len;
  if (length == 0)
    return TRUE;
  if (length == 1)
    return walk->numbers.words_hash != walk->words_hashes[0];
  return walk->numbers.words_hash == walk->words_hashes[length % NQ_PAIR];
}

static gboolean repeats_first_row(const Walk *walk) {
  const GArray *values = walk->collector.values;
  return values->len > 0 && values->len % NQ_PAIR == 0 &&
         walk->numbers.values[0] == g_array_index(values, gint32, 0);
}

/* A last number without its partner is dropped. */
static void flush_whole_squares(NqCollector *collector) {
  g_array_set_size(collector->values, collector->values->len / NQ_PAIR * NQ_PAIR);
  nq_collector_flush(collector);
  collector->lines = (NqLineRange){0};
}

/* The first of two numbers was some other figure, and the second may begin a board. */
static void restart_from_second_number(Walk *walk) {
  NqCollector *collector = &walk->collector;
  const gint32 second = g_array_index(collector->values, gint32, 1);
  const NqTextLine its_line = {.number = collector->lines.last,
                               .last_number = collector->lines.last};
  flush_whole_squares(collector);
  nq_collect(collector, &second, 1, &its_line);
  walk->words_hashes[0] = walk->words_hashes[1];
}

/* Lines with one number each, with two texts that take turns: "row 1", "column 3". A board ends
 * where its first row comes again. */
static void find_half_square(Walk *walk) {
  NqCollector *collector = &walk->collector;
  NqNumbers *numbers = &walk->numbers;
  nq_numbers_take_all(numbers, 1);
  if (numbers->length != 1) {
    flush_whole_squares(collector);
    return;
  }
  if (!takes_its_turn(walk) && collector->values->len == NQ_PAIR)
    restart_from_second_number(walk);
  else if (!takes_its_turn(walk) || repeats_first_row(walk))
    flush_whole_squares(collector);
  if (collector->values->len > NQ_PAIR * NQ_MAX_POSITION_SIZE)
    return;
  walk->words_hashes[collector->values->len % NQ_PAIR] = numbers->words_hash;
  nq_collect(collector, numbers->values, 1, &walk->line);
}

static void find_in_line(Walk *walk) {
  if (walk->variant & NQ_SQUARES_TWO_LINES_EACH)
    find_half_square(walk);
  else if (walk->variant & NQ_SQUARES_ONE_PER_LINE)
    find_one_per_line(walk);
  else if (walk->variant & NQ_SQUARES_KEYED)
    find_keyed(walk);
  else if (!(walk->variant & NQ_SQUARES_ALGEBRAIC))
    find_pairs(walk);
  else if (walk->numbers.words > 0 && find_algebraic(walk))
    visit_board(walk, (const gint32 *)walk->squares->data, walk->squares->len);
}

void nq_find_squares(const NqReaderInput *input, guint variant, NqSequenceVisit visit,
                     gpointer data) {
  g_autoptr(GArray) squares = g_array_new(FALSE, FALSE, sizeof(gint32));
  const guint fewest = variant & (NQ_SQUARES_ONE_PER_LINE | NQ_SQUARES_TWO_LINES_EACH)
                           ? FEWEST_COORDINATES
                           : NQ_PAIR;
  Walk walk = {
      .variant = variant, .collector = nq_collector_new(visit, data, fewest), .squares = squares};
  while (nq_next_line(input, &walk.line)) {
    const gboolean has_digit = nq_numbers_start(&walk.numbers, walk.line.span);
    if ((!has_digit || walk.line.follows_taken) && !(variant & NQ_SQUARES_TWO_LINES_EACH))
      nq_collector_flush(&walk.collector);
    if (has_digit)
      find_in_line(&walk);
  }
  flush_whole_squares(&walk.collector);
  nq_collector_finish(&walk.collector);
  nq_numbers_clear(&walk.numbers);
}
