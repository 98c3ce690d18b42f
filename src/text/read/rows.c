/* Finds what may be rows of a grid in a line: segments made of very few symbols. Which of them
 * really are is settled in grids.c, from the whole text. */
#include "stages.h"

enum {
  MAX_ROW_SYMBOLS = 3,
  LONGEST_SYMBOL = 12,
  LONGEST_SYMBOL_IN_SHORT_ROW = 2,
  LABELS = 2, /* one at each end */
  CELLS_PAST_THE_LIMIT = 2,
  LONGEST_RUNNING_NUMBER = 3, /* with its point, as in "12." */
  CORNERS_OF_A_RULING = 2,
  PIPES_OF_A_RULED_ROW = 3,
};

/* Unicode's block of box drawing. Its cross is used for a queen. */
enum { BOX_DRAWING_FIRST = 0x2500, BOX_DRAWING_LAST = 0x257f, DIAGONAL_CROSS = 0x2573 };

/* The cells of one segment. A row too wide to be read is cut off just past the limit. */
typedef struct {
  NqSpan at[NQ_MAX_GRID_SIZE + LABELS + CELLS_PAST_THE_LIMIT];
  int first, end;
} Cells;

static gboolean is_box_drawing(gunichar c) {
  return c >= BOX_DRAWING_FIRST && c <= BOX_DRAWING_LAST && c != DIAGONAL_CROSS;
}

gboolean nq_is_ruling(NqSpan line) {
  int corners = 0;
  gboolean dashes = FALSE;
  for (const char *at = line.start; at < line.end; at = g_utf8_next_char(at)) {
    if (is_box_drawing(g_utf8_get_char(at)))
      corners += CORNERS_OF_A_RULING;
    else if (!nq_is_one_of(*at, "+-=|: \t"))
      return FALSE;
    corners += *at == '+' || *at == ':';
    dashes |= *at == '-' || *at == '=' || nq_is_multibyte(*at);
  }
  return dashes && corners >= CORNERS_OF_A_RULING;
}

static gboolean same(NqSpan a, NqSpan b) {
  return nq_span_length(a) == nq_span_length(b) &&
         !g_ascii_strncasecmp(a.start, b.start, nq_span_length(a));
}

guint8 nq_intern_symbol(NqFindings *findings, NqSpan symbol) {
  GPtrArray *symbols = findings->symbols;
  for (guint i = 0; i < symbols->len; i++) {
    const char *known = symbols->pdata[i];
    if (same(symbol, (NqSpan){known, known + strlen(known)}))
      return (guint8)i;
  }
  if (symbols->len < NQ_MAX_SYMBOLS)
    g_ptr_array_add(symbols, g_strndup(symbol.start, nq_span_length(symbol)));
  return (guint8)(symbols->len - 1);
}

static gboolean is_number(NqSpan cell) {
  const gboolean negative = nq_span_length(cell) > 1 && *cell.start == '-';
  const char *at = negative ? cell.start + 1 : cell.start;
  if (at == cell.end || !g_ascii_isdigit(*at))
    return FALSE;
  while (at < cell.end && (g_ascii_isdigit(*at) || *at == '.'))
    at++;
  return at == cell.end && (cell.end[-1] != '.' || nq_span_length(cell) <= LONGEST_RUNNING_NUMBER);
}

static gboolean add_cell(Cells *cells, NqSpan cell) {
  if (cells->end == (int)G_N_ELEMENTS(cells->at))
    return FALSE;
  cells->at[cells->end++] = cell;
  return TRUE;
}

static gboolean is_soft_separator(char c) {
  return c == ' ' || c == ',' || nq_is_one_of(c, "\t\n;|\"'");
}

/* A delimiter counts as hard where a square may be blank: a ruled grid, or a spreadsheet's row. */
static char hard_delimiter(NqSpan segment) {
  int pipes = 0;
  char previous = 0;
  for (const char *at = segment.start; at < segment.end; at++) {
    pipes += *at == '|';
    if (pipes == PIPES_OF_A_RULED_ROW || (*at == previous && nq_is_one_of(*at, ",;\t")))
      return *at;
    if (*at != ' ')
      previous = *at;
  }
  return 0;
}

static void split_hard(NqSpan segment, char delimiter, Cells *cells) {
  const char *at = segment.start;
  while (TRUE) {
    const char *next = memchr(at, delimiter, (gsize)(segment.end - at));
    const NqSpan cell = nq_span_trim((NqSpan){at, next ? next : segment.end});
    const gboolean outside_frame = delimiter == '|' && (at == segment.start || !next);
    if (!outside_frame || cell.start < cell.end) {
      if (!add_cell(cells, cell))
        return;
    }
    if (!next)
      return;
    at = next + 1;
  }
}

static void split_soft(NqSpan segment, Cells *cells) {
  const char *at = segment.start;
  while (at < segment.end) {
    const char *start = at;
    while (at < segment.end && !is_soft_separator(*at))
      at++;
    if (at == start)
      at++;
    else if (!add_cell(cells, (NqSpan){start, at}))
      return;
  }
}

/* A number at either end is a label, unless the same symbol stands between them too, or it is the 1
 * that an otherwise empty row has for a queen. */
static gboolean is_label(const Cells *cells, int index, const NqFindings *findings) {
  gboolean rest_empty = TRUE;
  const int other = index == cells->first ? cells->end - 1 : cells->first;
  if (cells->end - cells->first < 2)
    return FALSE;
  for (int i = cells->first; i < cells->end; i++)
    rest_empty &= i == index || same(cells->at[i], cells->at[other]);
  if (rest_empty && !findings->rows_have_labels && nq_span_length(cells->at[index]) == 1 &&
      *cells->at[index].start == '1')
    return FALSE;
  for (int i = cells->first + 1; i < cells->end - 1; i++)
    if (i != index && same(cells->at[i], cells->at[index]))
      return FALSE;
  return is_number(cells->at[index]);
}

static gboolean add_row(const Cells *cells, NqFindings *findings) {
  NqSpan symbols[MAX_ROW_SYMBOLS];
  guint8 kinds[G_N_ELEMENTS(cells->at)];
  int used = 0;
  const int width = cells->end - cells->first;
  for (int i = 0; i < width; i++) {
    const NqSpan cell = cells->at[cells->first + i];
    int kind = 0;
    while (kind < used && !same(cell, symbols[kind]))
      kind++;
    if (kind == MAX_ROW_SYMBOLS || nq_span_length(cell) > LONGEST_SYMBOL)
      return FALSE;
    symbols[kind] = cell;
    used = MAX(used, kind + 1);
    kinds[i] = (guint8)kind;
  }
  /* Three symbols in three squares are a word. */
  if (width == 0 || (used == MAX_ROW_SYMBOLS && width == used && nq_span_length(symbols[0]) > 1))
    return FALSE;
  guint8 interned[MAX_ROW_SYMBOLS] = {0};
  for (int kind = 0; kind < used; kind++)
    interned[kind] = nq_intern_symbol(findings, symbols[kind]);
  for (int i = 0; i < width; i++)
    kinds[i] = interned[kinds[i]];
  nq_add_item(findings, NQ_ITEM_ROW, findings->cells->len, (guint)width);
  g_byte_array_append(findings->cells, kinds, (guint)width);
  return TRUE;
}

static gboolean add_unspaced_row(NqSpan word, NqFindings *findings) {
  Cells cells;
  cells.first = cells.end = 0;
  for (const char *at = word.start; at < word.end; at = g_utf8_next_char(at))
    if (!add_cell(&cells, (NqSpan){at, g_utf8_next_char(at)}))
      break;
  return add_row(&cells, findings);
}

static gboolean scan_segment(NqSpan segment, NqFindings *findings) {
  Cells cells;
  cells.first = cells.end = 0;
  const char delimiter = hard_delimiter(segment);
  if (delimiter)
    split_hard(segment, delimiter, &cells);
  else
    split_soft(segment, &cells);
  int others = 0;
  for (int i = 0; i < cells.end; i++)
    others += !is_number(cells.at[i]);
  if (others == 0)
    return FALSE;

  const int all = cells.end;
  cells.first = is_label(&cells, 0, findings) ? 1 : 0;
  cells.end = is_label(&cells, all - 1, findings) ? all - 1 : all;
  const gboolean labelled = cells.end - cells.first < all;

  glong shortest = G_MAXLONG;
  glong longest = 0;
  for (int i = cells.first; i < cells.end; i++) {
    const glong length = g_utf8_strlen(cells.at[i].start, (gssize)nq_span_length(cells.at[i]));
    if (length > 0)
      shortest = MIN(shortest, length);
    longest = MAX(longest, length);
  }
  /* Words as long as they are many are each a row, as in Java's [.Q.., ...Q, Q..., ..Q.]. */
  const int count = cells.end - cells.first;
  if (count == 1 ||
      (!delimiter && longest >= NQ_TELLING_SIZE && count == longest && shortest == longest)) {
    gboolean found = FALSE;
    for (int i = cells.first; i < cells.end; i++)
      found |= add_unspaced_row(cells.at[i], findings);
    return found;
  }
  const gboolean symbols_alike = longest - shortest <= 1;
  if (!symbols_alike || (longest > LONGEST_SYMBOL_IN_SHORT_ROW && count < NQ_TELLING_SIZE))
    return FALSE;
  if (!add_row(&cells, findings))
    return FALSE;
  if (labelled && count >= NQ_TELLING_SIZE)
    findings->rows_have_labels = TRUE;
  return TRUE;
}

/* As in [ ][Q][ ][ ]. */
static gboolean scan_bracketed_squares(NqSpan line, NqFindings *findings) {
  Cells cells;
  cells.first = cells.end = 0;
  gboolean numbers = TRUE;
  const char *opener = NULL;
  for (const char *at = line.start; at < line.end; at++) {
    if (nq_is_opener(*at)) {
      opener = at;
    } else if (nq_is_closer(*at)) {
      const NqSpan cell = nq_span_trim((NqSpan){opener ? opener + 1 : at, at});
      if (!opener || g_utf8_strlen(cell.start, (gssize)nq_span_length(cell)) > 1)
        return FALSE;
      if (!add_cell(&cells, cell))
        return FALSE;
      numbers &= is_number(cell);
      opener = NULL;
    }
  }
  if (cells.end < NQ_TELLING_SIZE || numbers)
    return FALSE;
  return add_row(&cells, findings);
}

/* Quotes around more than one character hold a whole row each. */
static gboolean quotes_hold_rows(NqSpan line) {
  for (const char *at = line.start; at < line.end; at++) {
    if (*at == '"' || *at == '\'') {
      const char *second = at + 1 < line.end ? g_utf8_next_char(at + 1) : line.end;
      return second < line.end && *second != *at;
    }
  }
  return FALSE;
}

gboolean nq_scan_rows(NqSpan line, NqFindings *findings) {
  gboolean only_numbers = TRUE;
  for (const char *at = line.start; at < line.end; at++) {
    only_numbers &= g_ascii_isdigit(*at) || *at == ' ' || *at == ',' || *at == '[' || *at == ']';
    /* What ends in a colon is a label, as in "Row 1:". */
    if (*at == ':' && at > line.start && (g_ascii_isalnum(at[-1]) || nq_is_multibyte(at[-1])))
      line.start = at + 1;
  }
  if (scan_bracketed_squares(line, findings))
    return TRUE;
  if (only_numbers)
    return FALSE;
  const gboolean quoted = quotes_hold_rows(line);
  gboolean found = FALSE;
  const char *start = line.start;
  for (const char *at = start; at <= line.end; at++) {
    if (at == line.end || nq_is_opener(*at) || nq_is_closer(*at) ||
        (quoted && (*at == '"' || *at == '\''))) {
      if (at > start)
        found |= scan_segment((NqSpan){start, at}, findings);
      if (at == line.end)
        break;
      if (found && nq_is_closer(*at) && at + 1 < line.end && nq_is_closer(at[1]))
        nq_note_blank_gap(findings);
      start = at + 1;
    }
  }
  return found;
}
