/* Cuts a line into what may be rows of a grid: runs of very few symbols. */
#include "text/read/forms/rows.h"

enum { FEWEST_DELIMITERS = NQ_MIN_NONTRIVIAL_SIZE - 1, LONGEST_CELL = 24, TAB_WIDTH = 8 };
enum { MOST_KINDS = NQ_MOST_SYMBOLS + 2 };           /* with a label at either end */
enum { MOST_CELLS = NQ_MAX_SIZE * NQ_MAX_SIZE + 1 }; /* a board in one line, and one to spare */
enum { MOST_ROWS_STACKED = 4 * NQ_MAX_GRID_SIZE };

/* Unicode's blocks of box drawing, whose cross is used for a queen, and of shading. */
enum { BOXES_FIRST = 0x2500, DIAGONAL_CROSS = 0x2573, SHADES_FIRST = 0x2580, SHADES_LAST = 0x259f };

static const gboolean IS_SEPARATOR[256] = {
    [' '] = 1,  [','] = 1, ['\t'] = 1, ['\n'] = 1, [';'] = 1, ['|'] = 1, ['"'] = 1,
    ['\''] = 1, ['['] = 1, [']'] = 1,  ['('] = 1,  [')'] = 1, ['{'] = 1, ['}'] = 1};

typedef struct {
  NqWalk *walk;
  NqRow row;
  gboolean has_word_cells, may_be_tiny_matrix;
  guint kind_count, uses[MOST_KINDS];
  NqSymbol kinds[MOST_KINDS], *cells;
} Cutter;

/* FALSE for one symbol too many. A row that is too wide is cut off. */
static inline gboolean add_cell(Cutter *cutter, NqSymbol symbol) {
  guint kind = 0;
  cutter->kind_count = cutter->row.width > 0 ? cutter->kind_count : 0;
  while (kind < cutter->kind_count && cutter->kinds[kind] != symbol)
    kind++;
  /* Five cells without a repeat are a list of columns. */
  if (kind == MOST_KINDS || (kind == cutter->row.width && kind == NQ_MIN_NONTRIVIAL_SIZE))
    return FALSE;
  if (kind == cutter->kind_count) {
    cutter->kinds[cutter->kind_count++] = symbol;
    cutter->uses[kind] = 0;
  }
  if (cutter->row.width < MOST_CELLS) {
    cutter->uses[kind]++;
    cutter->cells[cutter->row.width++] = symbol;
  }
  return TRUE;
}

/* FALSE if it is no row: too varied, or narrow and of unusual symbols. */
static gboolean sum_up(Cutter *cutter) {
  NqRow *row = &cutter->row;
  guint most = 0;
  guint numbers = 0;
  guint inner_kinds = 0; /* that cannot be labels */
  gboolean is_usual = row->width > 0;
  row->has_queen = FALSE;
  for (guint kind = 0; row->width > 0 && kind < cutter->kind_count; kind++) {
    const NqSymbol symbol = cutter->kinds[kind];
    inner_kinds += cutter->uses[kind] >
                   (guint)(symbol == cutter->cells[0]) + (symbol == cutter->cells[row->width - 1]);
    numbers += symbol >= NQ_ZERO;
    row->has_queen |= symbol == 'Q';
    is_usual &= symbol <= '~'
                    ? nq_is_one_of((char)symbol, "Q*.#_-")
                    : symbol / 2 == NQ_ZERO / 2 && row->width > 1 && cutter->may_be_tiny_matrix;
    row->commonest = cutter->uses[kind] > most ? symbol : row->commonest;
    most = MAX(most, cutter->uses[kind]);
  }
  row->has_marks = cutter->kind_count > 1 || row->has_queen;
  row->has_number = numbers > 0;
  row->is_all_numbers = numbers == cutter->kind_count;
  if (row->width < NQ_MIN_NONTRIVIAL_SIZE)
    return is_usual;
  const gboolean is_mostly_one = 2 * most >= row->width || row->has_queen || numbers == 0 ||
                                 (!row->is_all_numbers && inner_kinds < NQ_MOST_SYMBOLS);
  return inner_kinds <= NQ_MOST_SYMBOLS && most > (cutter->has_word_cells ? row->width - 2 : 1) &&
         is_mostly_one;
}

static gboolean stack_row(Cutter *cutter) {
  NqRowStack *stack = &cutter->walk->stack;
  NqRow *row = &cutter->row;
  if (stack->rows->len == MOST_ROWS_STACKED)
    nq_cut_grids(cutter->walk, FALSE);
  row->first_cell = stack->cells->len;
  row->is_after_gap = stack->is_after_gap;
  stack->is_after_gap = FALSE;
  g_array_append_vals(stack->cells, cutter->cells, row->width);
  g_array_append_vals(stack->rows, row, 1);
  row->width = 0;
  return TRUE;
}

/* Empty at the end of the text. A space in quotes is a word. */
static inline NqSpan next_word(const char *at, const char *end) {
  for (; at < end && IS_SEPARATOR[(guchar)*at]; at++)
    if (*at == '\'' && end - at > 2 && at[1] == ' ' && at[2] == '\'')
      return (NqSpan){at + 1, at + 2};
  NqSpan word = {at, at};
  while (word.end < end && !IS_SEPARATOR[(guchar)*word.end])
    word.end++;
  return word;
}

/* .Q.. and 0100 are rows, but False and 0.00 are squares. */
static gboolean is_packed(NqSpan word) {
  if (nq_span_length(word) < NQ_MIN_NONTRIVIAL_SIZE || nq_names_a_truth(word) ||
      nq_names_nothing(word))
    return FALSE;
  const char *point = nq_skip_digits(word.start, word.end);
  if (point > word.start && point < word.end && *point == '.' &&
      nq_skip_digits(point + 1, word.end) == word.end)
    return FALSE;
  return nq_span_length(word) > LONGEST_CELL / 2 || !(*word.start & 0x80) ||
         g_utf8_strlen(word.start, word.end - word.start) >= NQ_MIN_NONTRIVIAL_SIZE;
}

static gboolean add_word(Cutter *cutter, NqSpan word, gboolean is_row) {
  if (!is_row)
    return add_cell(cutter, nq_symbol(word));
  const guint most_kinds = NQ_MOST_SYMBOLS + (cutter->row.width > 0);
  for (const char *at = word.start; at < word.end; at = g_utf8_next_char(at))
    if (!add_cell(cutter, nq_symbol((NqSpan){at, g_utf8_next_char(at)})) ||
        cutter->kind_count > most_kinds)
      return FALSE;
  return TRUE;
}

/* Squares as words, or rows as words. A bracket ends a row, and so does a comma after a packed one.
 * More space than between the squares parts boards side by side. Returns the text that is left
 * from the first thing that is no row; empty if there is none. */
static NqSpan cut_words(Cutter *cutter, NqSpan text) {
  NqRow *row = &cutter->row;
  guint part = 0;
  gboolean has_several = FALSE;
  gboolean is_tight = TRUE; /* just one space between the squares so far */
  for (NqSpan word = next_word(text.start, text.end), next; word.start < text.end; word = next) {
    /* Most squares are one character before one space. */
    while (text.end - word.start > 2 && word.start[1] == ' ' &&
           !IS_SEPARATOR[(guchar)word.start[2]]) {
      if (!add_cell(cutter, nq_symbol((NqSpan){word.start, word.start + 1})))
        return text;
      word = next_word(word.start + 2, text.end);
    }
    next = next_word(word.end, text.end);
    const NqSpan gap = {word.end, next.start};
    const gboolean is_last = next.start == text.end;
    const gboolean is_row = row->is_packed =
        !cutter->has_word_cells &&
        (is_packed(word) || (row->width == 0 && is_last && !g_ascii_isdigit(*word.start)));
    if (!add_word(cutter, word, is_row))
      return text;
    const char *sign = nq_skip_any(gap.start, gap.end, is_row ? " \t|\"'" : " \t|\"',;");
    /* Less than a row is a label, as in q[0, 1, 0, 0] and [1,] 0 1 0 0. */
    if (!is_last && sign < gap.end && row->width == 1 && !has_several) {
      row->width = 0;
      continue;
    }
    const gboolean ends_row = is_last || sign < gap.end;
    if (part == 0 && !ends_row && (is_row || (is_tight && !nq_span_equals(gap, " "))) &&
        row->width >= NQ_MIN_NONTRIVIAL_SIZE)
      part = row->width;
    is_tight &= nq_span_equals(gap, " ");
    if (!ends_row)
      continue;
    row->parts = part > 0 && row->width % part == 0 ? row->width / part : 1;
    if (!sum_up(cutter))
      return text;
    has_several |= !is_last;
    if (has_several)
      row->line.span = (NqSpan){text.start, MIN(sign + 1, text.end)};
    stack_row(cutter);
    /* Two closers end a board. */
    cutter->walk->stack.is_after_gap =
        gap.end - sign > 1 && (is_row ? memchr(gap.start, ']', nq_span_length(gap)) != NULL
                                      : nq_is_one_of(sign[1], NQ_CLOSERS));
    text.start = nq_skip_any(sign, gap.end, "])}, \"'");
    part = 0;
  }
  return (NqSpan){0};
}

/* Between delimiters a square may be blank: a ruled grid, a spreadsheet's row, or [ ][Q][ ][ ].
 * What stands outside a frame is kept, since only the other rows show that it is one. */
static gboolean cut_ruled(Cutter *cutter, NqSpan text, char delimiter) {
  cutter->row.width = 0;
  cutter->row.parts = 1;
  for (const char *at = text.start, *next = at; next; at = next ? next + 1 : at) {
    next = memchr(at, delimiter, (gsize)(text.end - at));
    NqSpan cell = nq_span_trim((NqSpan){at, next ? next : text.end});
    cell = nq_span_trim((NqSpan){nq_skip_any(cell.start, cell.end, "[("), cell.end});
    const gboolean has_two_words =
        nq_span_length(cell) > 1 && (memchr(cell.start, ' ', nq_span_length(cell)) ||
                                     memchr(cell.start, ',', nq_span_length(cell)));
    if (nq_span_length(cell) > LONGEST_CELL ||
        (has_two_words && (delimiter != '|' || nq_span_length(cell) > strlen("# Q #"))) ||
        !add_cell(cutter, nq_symbol(cell)))
      return FALSE;
  }
  return cutter->row.width > FEWEST_DELIMITERS && sum_up(cutter) && stack_row(cutter);
}

/* What ends in a colon is a title, as in “Row 1:”. Within a frame, a colon shades a square. */
static NqSpan without_title(NqSpan text, gboolean follows_prose) {
  char last = follows_prose ? 'a' : ' ';
  for (const char *at = text.start; at < text.end && *at != '|' && *at != '['; at++) {
    const gboolean ends_title =
        (*at == ':' || (*at == '=' && follows_prose)) &&
        (last & 0x80 || g_ascii_isalnum(last) || nq_is_one_of(last, NQ_CLOSERS));
    text.start = ends_title && g_ascii_toupper(last) != 'Q' ? at + 1 : text.start;
    last = *at == ' ' ? last : *at;
  }
  return text;
}

/* Such as +---+---+ or ├─┼─┤. */
static gboolean is_ruling(NqSpan line) {
  const char *at = nq_skip_any(line.start, line.end, "+-=|: ");
  const char *crossing = at == line.end ? nq_span_find(line, "-+-") : NULL;
  if (at == line.end)
    return crossing && nq_span_find((NqSpan){crossing + 2, line.end}, "-+");
  for (; at < line.end; at = nq_skip_any(g_utf8_next_char(at), line.end, "+-=|: "))
    if (g_utf8_get_char(at) < BOXES_FIRST || g_utf8_get_char(at) >= SHADES_FIRST ||
        g_utf8_get_char(at) == DIAGONAL_CROSS)
      return FALSE;
  return TRUE;
}

/* Where spaces are the empty squares, only its place in the line shows a queen's column. A queen
 * that is named so may stand among any signs. */
NqMark nq_find_mark(NqSpan line) {
  NqMark mark = {0};
  const char *after_label = nq_skip_digits(nq_span_trim(line).start, line.end);
  guint queens = 0;
  guint others = 0;
  guint place = 0;
  guint wide = 0;
  for (const char *at = line.start; at < line.end && queens <= 1; at = g_utf8_next_char(at)) {
    const gunichar c = *at & 0x80 ? g_utf8_get_char(at) : (gunichar)*at;
    if (at >= after_label && c != ' ' && c != '\t' && c != '|' &&
        (c < SHADES_FIRST || c > SHADES_LAST)) {
      const gboolean is_queen = nq_symbol((NqSpan){at, g_utf8_next_char(at)}) == 'Q';
      const gboolean may_be_queen = c > '~' ? !nq_is_letter(at) : nq_is_one_of(*at, "Xx#*@O");
      if (is_queen || (queens == 0 && may_be_queen))
        mark = (NqMark){is_queen ? 'Q' : c, {place, place + wide}};
      queens += is_queen ? 1 : !may_be_queen && (nq_is_letter(at) || g_ascii_isdigit(*at)) ? 2 : 0;
      others += !is_queen;
    }
    place += c == '\t' ? TAB_WIDTH - place % TAB_WIDTH : 1;
    wide += c > '~';
  }
  return queens == 1 || (queens == 0 && others == 1) ? mark : (NqMark){0};
}

gboolean nq_read_rows(NqWalk *walk, const NqSurvey *survey) {
  const NqSpan line = walk->line.span;
  NqSymbol cells[MOST_CELLS];
  Cutter cutter = {.walk = walk, .row.line = walk->line, .cells = cells};
  if (!survey->has_digit && survey->words == 0 && is_ruling(line))
    return TRUE;
  /* Words are squares where there are two at most, as in Yes No No No. Other prose is a title. */
  cutter.has_word_cells = survey->has_prose &&
                          nq_count_bits(survey->label) <= 2 * NQ_BITS_PER_WORD &&
                          nq_count_bits(survey->signs & NQ_DIGITS) <= 1 &&
                          !(survey->signs & (NQ_SIGN(':') | NQ_SIGN('='))) && !survey->has_bracket;
  cutter.may_be_tiny_matrix = survey->words == 0 && !(survey->signs & NQ_SIGN('(')) &&
                              nq_count_bits(survey->signs & NQ_DIGITS) <= 2;
  const NqSpan room = !survey->has_prose || cutter.has_word_cells ? line : survey->room;
  if (!room.start || (room.end < line.end && !memchr(room.start, ']', nq_span_length(room))))
    return FALSE;
  /* Lists have many different digits, and a numbered row mostly zeros. */
  if (nq_count_bits(survey->signs & NQ_DIGITS) > NQ_MOST_SYMBOLS && !survey->has_prose &&
      survey->zeros < FEWEST_DELIMITERS && !(survey->signs & NQ_SIGN(':')))
    return FALSE;

  const NqSpan text = without_title(room, room.start > line.start);
  cutter.row.label = survey->has_prose && !cutter.has_word_cells ? survey->label : 0;
  cutter.row.words = room.start > line.start ? (NqSpan){line.start, room.start} : line;
  if ((survey->pipes >= FEWEST_DELIMITERS && cut_ruled(&cutter, text, '|')) ||
      (survey->has_bracket && cut_ruled(&cutter, text, ']')))
    return TRUE;
  /* A spreadsheet's row has two delimiters in a row, and too few words. */
  for (const char *pair = ",,;;\t\t"; *pair; pair += 2)
    if (survey->signs & NQ_SIGN(*pair) && nq_span_find(text, (char[]){*pair, *pair, 0}) &&
        next_word(next_word(text.start, text.end).end, text.end).start == text.end &&
        cut_ruled(&cutter, text, *pair))
      return TRUE;
  const guint before = walk->stack.rows->len;
  cutter.row.width = 0;
  const NqSpan rest = cut_words(&cutter, text);
  if (walk->stack.rows->len != before && rest.start) {
    nq_cut_grids(walk, TRUE);
    nq_read_numbers(walk, &(NqTextLine){rest, walk->line.number, walk->line.last_number}, survey);
  }
  cutter.row.width = 0;
  return walk->stack.rows->len != before || rest.start > text.start ||
         (!survey->has_prose && nq_find_mark(line).character != 0 && stack_row(&cutter));
}
