#include "text/read/forms/rows.h"

#include <math.h>

enum { FEWEST_DELIMITERS = NQ_MIN_NONTRIVIAL_SIZE - 1, LONGEST_SYMBOL = 12, LONGEST_LABEL = 4 };

/* Unicode's block of box drawing. Its cross is used for a queen. */
enum { BOX_DRAWING_FIRST = 0x2500, BOX_DRAWING_LAST = 0x257f, DIAGONAL_CROSS = 0x2573 };

typedef struct {
  guint variant;
  NqRowVisit visit;
  gpointer data;
  gboolean stopped;
  NqRowGap gap;
  guint across, rows_in_line;
  NqRow row;
} Walk;

static void begin_row(NqRow *row) {
  row->shape.width = 0;
  row->shape.kinds = 0;
  row->shape.has_adjacent_hashes = FALSE;
}

/* FALSE for one symbol too many. A row that is too wide is cut off. */
static inline gboolean add_cell(NqRow *row, NqSymbol symbol) {
  NqRowShape *shape = &row->shape;
  guint kind = 0;
  while (kind < shape->kinds && shape->symbols[kind] != symbol)
    kind++;
  if (kind == NQ_MOST_SYMBOLS_IN_A_ROW)
    return FALSE;
  if (shape->width == NQ_MOST_SQUARES_IN_A_ROW)
    return TRUE;
  if (kind == shape->kinds) {
    shape->symbols[shape->kinds++] = symbol;
    shape->uses[kind] = 0;
  }
  shape->uses[kind]++;
  if (symbol == '#' && shape->width > 0 && row->cells[shape->width - 1] == kind)
    shape->has_adjacent_hashes = TRUE;
  row->cells[shape->width++] = (guint8)kind;
  return TRUE;
}

static void visit_row(Walk *walk, NqRow *row) {
  row->shape.gap = walk->gap;
  row->shape.across = walk->across;
  walk->gap = NQ_GAP_NONE;
  walk->rows_in_line++;
  if (!walk->stopped)
    walk->stopped = !walk->visit(row, walk->data);
}

static void visit_flat_board(Walk *walk) {
  const NqRow *flat = &walk->row;
  const guint size = (guint)sqrt(flat->shape.width);
  if (size < NQ_MIN_NONTRIVIAL_SIZE || size * size != flat->shape.width)
    return;
  NqRow row = {.line = flat->line};
  walk->gap = NQ_GAP_TEXT;
  for (guint r = 0; r < size; r++) {
    begin_row(&row);
    for (guint c = 0; c < size; c++)
      add_cell(&row, flat->shape.symbols[flat->cells[r * size + c]]);
    visit_row(walk, &row);
  }
}

static void end_row(Walk *walk) {
  if (walk->variant & NQ_GRID_FLAT)
    visit_flat_board(walk);
  else if (walk->row.shape.width > 1 ||
           (walk->row.shape.width == 1 && nq_symbol_names_queen(walk->row.shape.symbols[0])))
    visit_row(walk, &walk->row);
}

/* 1. and 1.0 are 1. */
static inline NqSymbol symbol_of_word(NqSpan word) {
  if (nq_span_length(word) == 1)
    return (guchar)*word.start;
  const char *end = word.end;
  while (end > word.start && end[-1] == '0')
    end--;
  if (end - word.start >= 2 && end[-1] == '.' && g_ascii_isdigit(end[-2]))
    word.end = end - 1;
  return nq_symbol(word);
}

static inline gboolean is_separator(char c) {
  return c == ' ' || c == ',' || c == '\t' || c == '\n' || c == ';' || c == '|' || c == '"' ||
         c == '\'';
}

/* Empty at the end of the segment. */
static inline NqSpan next_word(const char *at, const char *end) {
  while (at < end && is_separator(*at))
    at++;
  NqSpan word = {at, at};
  while (word.end < end && !is_separator(*word.end))
    word.end++;
  return word;
}

/* Such as #####, which is part of a wide square and no symbol. */
static inline gboolean is_shading(NqSpan word) {
  return nq_span_length(word) >= NQ_MIN_NONTRIVIAL_SIZE && g_ascii_ispunct(*word.start) &&
         memcmp(word.start, word.start + 1, nq_span_length(word) - 1) == 0;
}

static void split_spaced(Walk *walk, NqSpan segment) {
  gboolean has_long_word = FALSE;
  begin_row(&walk->row);
  for (NqSpan word = next_word(segment.start, segment.end); word.start < segment.end;
       word = next_word(word.end, segment.end)) {
    if (nq_span_length(word) > LONGEST_SYMBOL || is_shading(word) ||
        !add_cell(&walk->row, symbol_of_word(word)))
      return;
    has_long_word |= g_utf8_next_char(word.start) < word.end;
  }
  if (!has_long_word || walk->row.shape.width >= NQ_MIN_NONTRIVIAL_SIZE)
    end_row(walk);
}

/* Such as 0.003. */
static gboolean is_decimal(NqSpan word) {
  const char *point = nq_skip_digits(word.start, word.end);
  return point > word.start && point + 1 < word.end && *point == '.' &&
         nq_skip_digits(point + 1, word.end) == word.end;
}

static gboolean read_packed_word(NqRow *row, NqSpan word) {
  if (is_decimal(word))
    return FALSE;
  begin_row(row);
  for (const char *at = word.start; at < word.end; at = g_utf8_next_char(at))
    if (!add_cell(row, *at & 0x80 ? nq_symbol((NqSpan){at, g_utf8_next_char(at)}) : (guchar)*at))
      return FALSE;
  return TRUE;
}

/* Words that are all as long are each a row, as in [.Q.., ...Q, Q..., ..Q.]. */
static void split_packed(Walk *walk, NqSpan segment) {
  const NqSpan first = next_word(segment.start, segment.end);
  if (!read_packed_word(&walk->row, first))
    return;
  const guint width = walk->row.shape.width;
  if (next_word(first.end, segment.end).start == segment.end) {
    end_row(walk);
    return;
  }
  if (width < NQ_MIN_NONTRIVIAL_SIZE)
    return;
  for (NqSpan word = first; word.start < segment.end; word = next_word(word.end, segment.end))
    if (!read_packed_word(&walk->row, word) || 2 * walk->row.shape.width <= width)
      return;
  for (NqSpan word = first; word.start < segment.end; word = next_word(word.end, segment.end)) {
    read_packed_word(&walk->row, word);
    end_row(walk);
  }
}

/* A wide cell is filled out: ### is a #, and :Q: a Q. */
static NqSymbol symbol_of_cell(NqSpan cell) {
  cell = nq_span_trim(cell);
  while (cell.start < cell.end) {
    const char *second = g_utf8_next_char(cell.start);
    const char *last = g_utf8_prev_char(cell.end);
    const gboolean is_bracketed = nq_is_opener(*cell.start) && nq_is_closer(*last);
    const gboolean ends_alike =
        nq_symbol((NqSpan){cell.start, second}) == nq_symbol((NqSpan){last, cell.end});
    if (second == cell.end || g_ascii_isalnum(*cell.start) || !(ends_alike || is_bracketed))
      return symbol_of_word(cell);
    if (second == last && ends_alike && !nq_is_one_of(*last, "'\""))
      return nq_symbol((NqSpan){last, cell.end});
    cell = nq_span_trim((NqSpan){second, last});
  }
  return ' ';
}

static gboolean has_delimiters(NqSpan span, char delimiter) {
  for (int found = 0; found < FEWEST_DELIMITERS; found++) {
    const char *next = memchr(span.start, delimiter, nq_span_length(span));
    if (!next)
      return FALSE;
    span.start = next + 1;
  }
  return TRUE;
}

/* Between delimiters a square may be blank: a ruled grid, or a spreadsheet's row. */
static void split_ruled(Walk *walk, NqSpan segment) {
  const char *delimiter = "|,;\t";
  while (*delimiter && !has_delimiters(segment, *delimiter))
    delimiter++;
  const gboolean is_unframed = (walk->variant & NQ_GRID_UNFRAMED) != 0;
  if (!*delimiter || (is_unframed && *delimiter != '|'))
    return;
  begin_row(&walk->row);
  for (const char *at = segment.start, *next = at; next; at = next ? next + 1 : at) {
    next = memchr(at, *delimiter, (gsize)(segment.end - at));
    const NqSpan cell = {at, next ? next : segment.end};
    const NqSymbol symbol = symbol_of_cell(cell);
    const gboolean is_outside = *delimiter == '|' && !is_unframed && (at == segment.start || !next);
    if (is_outside && symbol == ' ')
      continue;
    if (nq_span_length(nq_span_trim(cell)) > (gsize)2 * LONGEST_SYMBOL ||
        !add_cell(&walk->row, symbol))
      return;
  }
  end_row(walk);
}

static void split_bracketed(Walk *walk, NqSpan line) {
  const char *opener = NULL;
  begin_row(&walk->row);
  for (const char *at = line.start; at < line.end; at++) {
    if (nq_is_opener(*at)) {
      opener = at;
    } else if (nq_is_closer(*at) && opener) {
      const NqSpan cell = nq_span_trim((NqSpan){opener + 1, at});
      if (cell.start < cell.end && g_utf8_next_char(cell.start) < cell.end)
        return;
      if (!add_cell(&walk->row, symbol_of_cell(cell)))
        return;
      opener = NULL;
    }
  }
  if (walk->row.shape.width >= NQ_MIN_NONTRIVIAL_SIZE)
    end_row(walk);
}

static void split_segment(Walk *walk, NqSpan segment) {
  if (walk->variant & NQ_GRID_PACKED)
    split_packed(walk, segment);
  else if (walk->variant & NQ_GRID_RULED)
    split_ruled(walk, segment);
  else
    split_spaced(walk, segment);
}

/* Brackets hold a row each, and two closers end a board. */
static void split_at_brackets(Walk *walk, NqSpan line) {
  const char *start = line.start;
  for (const char *at = start; at < line.end && !walk->stopped; at++) {
    if (!nq_is_opener(*at) && !nq_is_closer(*at))
      continue;
    if (at > start)
      split_segment(walk, (NqSpan){start, at});
    else if (nq_is_closer(*at) && walk->rows_in_line > 0)
      walk->gap = NQ_GAP_TEXT;
    start = at + 1;
  }
  if (start < line.end)
    split_segment(walk, (NqSpan){start, line.end});
}

/* Boards are parted by more space than squares are. */
static void split_side_by_side(Walk *walk, NqSpan line) {
  const gboolean any_space_parts = (walk->variant & NQ_GRID_PACKED) != 0;
  const NqRowGap gap = walk->gap;
  line = nq_span_trim(line);
  for (walk->across = 0; line.start < line.end && walk->across < NQ_MOST_SIDE_BY_SIDE;
       walk->across++) {
    const char *end = line.start;
    while (end < line.end && *end != '\t' &&
           !(*end == ' ' && (any_space_parts || end[1] == ' ' || end[1] == '|')))
      end++;
    walk->gap = gap;
    split_segment(walk, (NqSpan){line.start, end});
    if (walk->rows_in_line == 0)
      break;
    line = nq_span_trim((NqSpan){end, line.end});
  }
  walk->gap = walk->rows_in_line > 0 ? NQ_GAP_NONE : gap;
}

NqSpan nq_without_row_label(NqSpan line) {
  const NqSpan text = nq_span_trim(line);
  const char *end = nq_skip_digits(text.start, text.end);
  if (end == text.start && end < text.end && g_ascii_isalpha(*end) && g_ascii_toupper(*end) != 'Q')
    end++;
  const NqSpan label = {text.start, end};
  if (end + 1 < text.end && nq_is_one_of(*end, ".):") && end[1] == ' ')
    end++;
  if (label.end > label.start && end < text.end && nq_is_one_of(*end, " \t|"))
    line.start = end;

  /* It may be repeated at the other end, or stand only there. */
  const char *last = text.end;
  while (last > line.start && text.end - last < LONGEST_LABEL && g_ascii_isalnum(last[-1]))
    last--;
  if (last == line.start || last == text.end || !nq_is_one_of(last[-1], " \t|"))
    return line;
  const gboolean has_front = line.start == end && end > text.start;
  if (has_front ? nq_symbol(label) == nq_symbol((NqSpan){last, text.end}) : g_ascii_isdigit(*last))
    line.end = last;
  return line;
}

/* What ends in a colon is a title, as in "Row 1:". Within a frame, a colon shades a square. */
static NqSpan without_title(NqSpan line) {
  const char *frame = memchr(line.start, '|', nq_span_length(line));
  NqSpan front = {line.start, frame ? frame : line.end};
  for (const char *colon = NULL; (colon = memchr(front.start, ':', nq_span_length(front)));) {
    if (colon > front.start && (g_ascii_isdigit(colon[-1]) || nq_is_letter(colon[-1])) &&
        g_ascii_toupper(colon[-1]) != 'Q')
      line.start = colon + 1;
    front.start = colon + 1;
  }
  return line;
}

/* Such as +---+---+ or ├─┼─┤. */
static gboolean is_ruling(NqSpan line) {
  line = nq_span_trim(line);
  gboolean has_box_drawing = FALSE;
  for (const char *at = line.start; at < line.end; at = g_utf8_next_char(at)) {
    if (nq_is_one_of(*at, "+-=|: "))
      continue;
    const gunichar c = g_utf8_get_char(at);
    if (c < BOX_DRAWING_FIRST || c > BOX_DRAWING_LAST || c == DIAGONAL_CROSS)
      return FALSE;
    has_box_drawing = TRUE;
  }
  return has_box_drawing ||
         (nq_span_starts_with(line, "+-") && line.end[-1] == '+' && nq_span_find(line, "-+-"));
}

static NqRowGap gap_left_by(const Walk *walk, NqSpan line) {
  for (const char *at = line.start; at < line.end; at++)
    if (g_ascii_isdigit(*at) || nq_is_letter(*at))
      return NQ_GAP_TEXT;
  const gboolean is_rule =
      (walk->variant & NQ_GRID_RULED) && nq_span_length(nq_span_trim(line)) > 0;
  return is_rule ? NQ_GAP_NONE : NQ_GAP_BLANK;
}

static void split_line(Walk *walk, NqSpan whole) {
  NqSpan line = without_title(whole);
  if (walk->variant & NQ_GRID_LABELLED) {
    const NqSpan labelled = line;
    line = nq_without_row_label(line);
    if (nq_span_length(line) == nq_span_length(labelled))
      return;
  }
  if (walk->variant & NQ_GRID_BRACKETED)
    split_bracketed(walk, line);
  else if (walk->variant & NQ_GRID_SIDE_BY_SIDE)
    split_side_by_side(walk, line);
  else if ((walk->variant & NQ_GRID_RULED) && has_delimiters(line, '|'))
    split_ruled(walk, line);
  else
    split_at_brackets(walk, line);
}

void nq_find_rows(const NqReaderInput *input, guint variant, NqRowVisit visit, gpointer data) {
  NqTextLine line = {0};
  Walk walk = {.variant = variant, .visit = visit, .data = data, .row.line = &line};
  while (!walk.stopped && nq_next_line(input, &line)) {
    if (line.follows_taken)
      walk.gap = NQ_GAP_TEXT;
    walk.rows_in_line = 0;
    if (is_ruling(line.span))
      continue;
    split_line(&walk, line.span);
    if (walk.rows_in_line == 0)
      walk.gap = MAX(walk.gap, gap_left_by(&walk, line.span));
  }
}
