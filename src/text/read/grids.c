/* Decides from the whole text how wide the grids are and what their symbols mean, and then stacks
 * the rows into boards. */
#include "failure.h"
#include "notation.h"
#include "stages.h"

#include <glib/gi18n.h>

typedef enum { FOREIGN, EMPTY, QUEEN, BLOCKED } Meaning;

enum {
  ALPHABET = 3,                  /* empty, queen and blocked */
  WIDTHS = NQ_MAX_GRID_SIZE + 8, /* rows that are too wide are cut off a few cells past the limit */
  NO_SYMBOL = -1,
  NEIGHBOUR_WEIGHT = 4,
  CHEQUERS_ONE_SQUARE_IN = 3, /* or more; a symbol on fewer squares does not chequer the board */
  MOST_ITEMS_BESIDE_ONE_SQUARE = 3,
  FEWEST_TOO_WIDE_ROWS = 2, /* one alone may be a rule */
};

/* What a row says for its width, beside the 1 of an ordinary row. */
static const double SHORT_ROW_WITH_QUEEN_VOTE = 0.1;
static const double UNIFORM_ROW_VOTE = 1e-6;
static const double SHORT_ROW_VOTE = 1e-9;
static const double NEIGHBOUR_VOTE_FACTOR = 8;

typedef struct {
  NqFindings *findings;
  guint width;
  Meaning meaning[NQ_MAX_SYMBOLS];
  GArray *block;  /* the rows since the last text, as NqItem */
  GArray *result; /* all items, with boards for rows */
  guint whole;    /* complete grids so far */
} Grids;

static const guint8 *cells_of(const NqFindings *findings, const NqItem *row) {
  return findings->cells->data + row->start;
}

static gboolean is_uniform(const NqFindings *findings, const NqItem *row) {
  return !memcmp(cells_of(findings, row), cells_of(findings, row) + 1, row->length - 1);
}

static gboolean names_queen(const char *symbol) {
  static const char *const names[] = {"Q",  "q",    "♛", "♕",    "👑",    "👸",    "皇",
                                      "后", "皇后", "1", "true", "True", "TRUE", NULL};
  return g_strv_contains(names, symbol);
}

static gboolean row_has_named_queen(const NqFindings *findings, const NqItem *row,
                                    gboolean not_a_digit) {
  for (guint i = 0; i < row->length; i++) {
    const char *symbol = findings->symbols->pdata[cells_of(findings, row)[i]];
    if (names_queen(symbol) && !(not_a_digit && g_ascii_isdigit(*symbol)))
      return TRUE;
  }
  return FALSE;
}

/* Short words pass for rows, and a rule for an empty one, so those say less about the width. */
static double vote_of(const NqFindings *findings, const NqItem *row) {
  if (row->length < NQ_TELLING_SIZE)
    return row_has_named_queen(findings, row, FALSE) ? SHORT_ROW_WITH_QUEEN_VOTE : SHORT_ROW_VOTE;
  return is_uniform(findings, row) ? UNIFORM_ROW_VOTE : 1;
}

/* A row next to one as wide says the most. */
static guint likeliest_width(const NqFindings *findings) {
  g_autofree double *votes = g_new0(double, WIDTHS);
  guint best = 0;
  guint previous = 0;
  for (guint i = 0; i < findings->items->len; i++) {
    const NqItem *row = nq_item_at(findings, i);
    if (row->kind != NQ_ITEM_ROW)
      continue;
    double vote = vote_of(findings, row);
    if (row->length == previous && row->gap != NQ_GAP_TEXT)
      vote *= NEIGHBOUR_VOTE_FACTOR;
    previous = row->length;
    votes[row->length] += vote;
    if (votes[row->length] > votes[best])
      best = row->length;
  }
  return best;
}

typedef struct {
  guint64 uses[NQ_MAX_SYMBOLS];
  guint64 rows_with[NQ_MAX_SYMBOLS];
  guint64 side_by_side[NQ_MAX_SYMBOLS];
  guint64 with_first[NQ_MAX_SYMBOLS]; /* in rows that have the symbol `first` */
  int first;
  guint64 rows, other_rows;
} SymbolCounts;

static gboolean has_neighbour_as_wide(const NqFindings *findings, guint index) {
  const NqItem *row = nq_item_at(findings, index);
  const NqItem *before = index > 0 ? row - 1 : NULL;
  const NqItem *after = index + 1 < findings->items->len ? row + 1 : NULL;
  return row->length == 1 ||
         (before && before->kind == NQ_ITEM_ROW && before->length == row->length) ||
         (after && after->kind == NQ_ITEM_ROW && after->length == row->length);
}

static void count_symbols(const Grids *grids, gboolean uniform, SymbolCounts *counts) {
  const NqFindings *findings = grids->findings;
  for (guint i = 0; i < findings->items->len; i++) {
    const NqItem *row = nq_item_at(findings, i);
    if (row->kind != NQ_ITEM_ROW || row->length != grids->width)
      continue;
    if (is_uniform(findings, row) != uniform) {
      counts->other_rows++;
      continue;
    }
    /* A title that is as wide as the grid by chance counts for little. */
    const guint64 weight = has_neighbour_as_wide(findings, i) ? NEIGHBOUR_WEIGHT : 1;
    const guint8 *cells = cells_of(findings, row);
    counts->rows += weight;
    for (guint c = 0; c < row->length; c++) {
      counts->uses[cells[c]] += weight;
      counts->rows_with[cells[c]] += memchr(cells, cells[c], c) ? 0 : weight;
      counts->with_first[cells[c]] +=
          counts->first != NO_SYMBOL && memchr(cells, counts->first, row->length);
      counts->side_by_side[cells[c]] += c > 0 && cells[c - 1] == cells[c];
    }
  }
}

static int commonest_foreign(const Grids *grids, const SymbolCounts *counts) {
  int best = NO_SYMBOL;
  for (int symbol = 0; symbol < (int)grids->findings->symbols->len; symbol++)
    if (grids->meaning[symbol] == FOREIGN &&
        counts->uses[symbol] > (best == NO_SYMBOL ? 0 : counts->uses[best]))
      best = symbol;
  return best;
}

/* The first pass only finds the commonest symbol, for `with_first`. */
static SymbolCounts *count_grid_symbols(const Grids *grids) {
  SymbolCounts *counts = g_new0(SymbolCounts, 1);
  counts->first = NO_SYMBOL;
  count_symbols(grids, FALSE, counts);
  *counts = (SymbolCounts){.first = commonest_foreign(grids, counts)};
  count_symbols(grids, FALSE, counts);
  if (counts->rows == 0 || grids->width < NQ_TELLING_SIZE)
    count_symbols(grids, TRUE, counts);
  return counts;
}

/* The queen is the symbol that is named so, or else the rarest. "#" blocks a square where it is a
 * third symbol that does not merely chequer the board, or stands alone in a grid of ours. */
static void choose_meanings(Grids *grids) {
  g_autofree SymbolCounts *counts = count_grid_symbols(grids);
  char **symbols = (char **)grids->findings->symbols->pdata;
  int alphabet[ALPHABET]; /* commonest first */
  int used = 0;
  int queen = NO_SYMBOL;
  int hash = NO_SYMBOL;
  int star = NO_SYMBOL;
  while (used < ALPHABET) {
    const int symbol = commonest_foreign(grids, counts);
    if (symbol == NO_SYMBOL)
      break;
    /* The fillers and numbers of titles such as ===1=== are no squares. */
    if (used == ALPHABET - 1 &&
        (!counts->with_first[symbol] ||
         (g_ascii_isdigit(*symbols[symbol]) && 2 * counts->uses[symbol] < counts->rows)))
      break;
    alphabet[used++] = symbol;
    grids->meaning[symbol] = EMPTY;
    if (names_queen(symbols[symbol]) && (queen == NO_SYMBOL || g_str_equal(symbols[queen], "1")))
      queen = symbol;
    if (g_str_equal(symbols[symbol], "#"))
      hash = symbol;
    if (g_str_equal(symbols[symbol], "*"))
      star = symbol;
  }
  if (queen != NO_SYMBOL && queen == alphabet[0] && used > 1 && grids->width >= NQ_TELLING_SIZE &&
      g_str_equal(symbols[queen], "1"))
    queen = NO_SYMBOL;
  const gboolean one_in_each_row = used > 1 && counts->other_rows == 0 &&
                                   counts->uses[alphabet[used - 1]] == counts->rows &&
                                   counts->rows_with[alphabet[used - 1]] == counts->rows;
  const gboolean only_blocks =
      used == 2 && hash != NO_SYMBOL && star != NO_SYMBOL && !one_in_each_row;
  if (queen == NO_SYMBOL && used > 1 && !only_blocks)
    queen = alphabet[used - 1];
  if (queen != NO_SYMBOL)
    grids->meaning[queen] = QUEEN;
  const gboolean chequers =
      hash != NO_SYMBOL && star == NO_SYMBOL && counts->side_by_side[hash] == 0 &&
      CHEQUERS_ONE_SQUARE_IN * counts->uses[hash] >= counts->rows * grids->width;
  if (hash != NO_SYMBOL && hash != queen && (only_blocks || (used == ALPHABET && !chequers)))
    grids->meaning[hash] = BLOCKED;
}

static const NqItem *block_row(const Grids *grids, guint index) {
  return &g_array_index(grids->block, NqItem, index);
}

static void list_squares(Grids *grids, guint from, guint count, Meaning wanted) {
  for (guint r = 0; r < count; r++) {
    const NqItem *row = block_row(grids, from + r);
    for (guint c = 0; c < MIN(row->length, grids->width); c++) {
      if (grids->meaning[cells_of(grids->findings, row)[c]] == wanted) {
        nq_add_value(grids->findings, (gint32)r);
        nq_add_value(grids->findings, (gint32)c);
      }
    }
  }
}

static void add_board(Grids *grids, guint from, guint count) {
  NqFindings *findings = grids->findings;
  NqItem board = {
      .line = block_row(grids, from)->line, .start = findings->values->len, .kind = NQ_ITEM_PLACED};
  nq_add_value(findings, (gint32)grids->width);
  nq_add_value(findings, 0);
  list_squares(grids, from, count, QUEEN);
  nq_item_values(findings, &board)[NQ_PLACED_QUEEN_COUNT] = nq_pairs_placed(findings, board.start);
  list_squares(grids, from, count, BLOCKED);
  board.length = findings->values->len - board.start;
  if (count != grids->width)
    board.flaw = nq_add_flaw(
        findings, ngettext("the grid has %u row, not %u", "the grid has %u rows, not %u", count),
        count, grids->width);
  for (guint r = 0; r < count; r++) {
    if (block_row(grids, from + r)->flaw) {
      board.flaw = block_row(grids, from + r)->flaw;
      board.line = block_row(grids, from + r)->line;
      break;
    }
  }
  if (count == grids->width)
    findings->last_joined_line =
        MAX(findings->last_joined_line, block_row(grids, from + count - 1)->line);
  grids->whole += count == grids->width;
  g_array_append_val(grids->result, board);
}

/* A rule may be made of the symbol for an empty square. It is one if the boards come out whole
 * without it. */
static void drop_rules(Grids *grids) {
  guint run = 0;
  guint filled = 0;
  for (guint i = 0; i < grids->block->len; i++) {
    const gboolean uniform = is_uniform(grids->findings, block_row(grids, i));
    if (uniform && run % grids->width != 0)
      return;
    run = uniform ? 0 : run + 1;
    filled += !uniform;
  }
  if (filled == 0 || run % grids->width != 0)
    return;
  guint kept = 0;
  for (guint i = 0; i < grids->block->len; i++)
    if (!is_uniform(grids->findings, block_row(grids, i)))
      g_array_index(grids->block, NqItem, kept++) = *block_row(grids, i);
  g_array_set_size(grids->block, filled);
}

static void end_block(Grids *grids) {
  const guint before = grids->block->len;
  g_assert(grids->width > 0);
  guint blanks = 0;
  for (guint i = 1; i < before; i++)
    blanks += block_row(grids, i)->gap != NQ_GAP_NONE;
  /* Blank lines part the boards, unless one follows every row or the rows come out even anyway. */
  const gboolean ignore_blanks = blanks + 1 == before || before % grids->width == 0;
  if (blanks == 0 || before % grids->width != 0)
    drop_rules(grids);
  guint from = 0;
  for (guint i = 1; i <= grids->block->len; i++) {
    if (i == grids->block->len || i - from == grids->width ||
        (!ignore_blanks && block_row(grids, i)->gap != NQ_GAP_NONE)) {
      if (i - from == grids->width || i - from > 1 ||
          !is_uniform(grids->findings, block_row(grids, from)))
        add_board(grids, from, i - from);
      from = i;
    }
  }
  g_array_set_size(grids->block, 0);
}

static void take_row(Grids *grids, NqItem row) {
  NqFindings *findings = grids->findings;
  guint foreign = 0;
  guint8 example = 0;
  for (guint c = 0; c < row.length; c++) {
    if (grids->meaning[cells_of(findings, &row)[c]] == FOREIGN) {
      example = cells_of(findings, &row)[c];
      foreign++;
    }
  }
  const gboolean uniform = is_uniform(findings, &row);
  const gboolean numbered = foreign > 0 &&
                            g_ascii_isdigit(*(char *)findings->symbols->pdata[example]) &&
                            !row_has_named_queen(findings, &row, TRUE);
  const gboolean belongs = !numbered && 2 * foreign < row.length && 2 * row.length > grids->width;
  if (row.gap == NQ_GAP_TEXT || (!belongs && !uniform && row.length >= NQ_TELLING_SIZE))
    end_block(grids);
  if (!belongs || (row.length != grids->width && (uniform || foreign)))
    return;
  if (row.length != grids->width)
    row.flaw = nq_add_flaw(
        findings,
        ngettext("the row has %u square, not %u", "the row has %u squares, not %u", row.length),
        row.length, grids->width);
  else if (foreign)
    row.flaw = nq_add_flaw(findings, _("“%s” is neither a queen nor an empty square"),
                           (char *)findings->symbols->pdata[example]);
  g_array_append_val(grids->block, row);
}

/* Without one whole grid, a few odd rows among other boards are decoration. */
static void drop_fragments(Grids *grids) {
  guint others = 0;
  guint kept = 0;
  for (guint i = 0; i < grids->result->len; i++) {
    const NqItem *item = &g_array_index(grids->result, NqItem, i);
    if (item->kind == NQ_ITEM_PLACED)
      others += !item->flaw;
    else
      others += item->length >= NQ_TELLING_SIZE || item->kind == NQ_ITEM_PAIRS;
  }
  for (guint i = 0; i < grids->result->len; i++) {
    const NqItem item = g_array_index(grids->result, NqItem, i);
    if (item.kind != NQ_ITEM_PLACED || !item.flaw ||
        (!others && grids->width >= NQ_TELLING_SIZE &&
         nq_item_values(grids->findings, &item)[NQ_PLACED_QUEEN_COUNT] > 1))
      g_array_index(grids->result, NqItem, kept++) = item;
  }
  g_array_set_size(grids->result, kept);
}

/* Any two short words would make a 2 × 2 grid. */
static gboolean is_believable(const Grids *grids) {
  static const char *const ours[] = {"*", ".", "#", NULL};
  gboolean believable = grids->width > 1 || (grids->width == 1 && grids->findings->items->len <=
                                                                      MOST_ITEMS_BESIDE_ONE_SQUARE);
  for (guint symbol = 0; grids->width < NQ_TELLING_SIZE && symbol < grids->findings->symbols->len;
       symbol++) {
    const char *text = grids->findings->symbols->pdata[symbol];
    believable &=
        grids->meaning[symbol] == FOREIGN || names_queen(text) || g_strv_contains(ours, text);
  }
  for (guint i = 0; grids->width < NQ_TELLING_SIZE && i < grids->findings->items->len; i++) {
    const NqItem *item = nq_item_at(grids->findings, i);
    believable &= item->kind == NQ_ITEM_ROW || item->length <= grids->width + 1;
  }
  return believable;
}

gboolean nq_assemble_grids(NqFindings *findings, GError **error) {
  if (findings->cells->len == 0)
    return TRUE;
  g_autoptr(GArray) block = g_array_new(FALSE, FALSE, sizeof(NqItem));
  Grids grids = {.findings = findings, .width = likeliest_width(findings), .block = block};
  choose_meanings(&grids);
  const gboolean believable = is_believable(&grids);
  grids.result = g_array_new(FALSE, FALSE, sizeof(NqItem));
  guint wide_rows = 0;
  for (guint i = 0; i < findings->items->len; i++) {
    const NqItem item = *nq_item_at(findings, i);
    if (item.kind == NQ_ITEM_ROW && item.length > NQ_MAX_GRID_SIZE) {
      wide_rows++;
    } else if (item.kind == NQ_ITEM_ROW && believable) {
      take_row(&grids, item);
    } else if (item.kind != NQ_ITEM_ROW) {
      if (block->len > 0)
        end_block(&grids);
      g_array_append_val(grids.result, item);
    }
  }
  if (block->len > 0)
    end_block(&grids);
  findings->has_grids = grids.whole > 0;
  if (!findings->has_grids)
    drop_fragments(&grids);
  g_array_unref(findings->items);
  findings->items = grids.result;
  if (wide_rows < FEWEST_TOO_WIDE_ROWS)
    return TRUE;
  return nq_fail(error, NQ_ERROR_LIMIT,
                 _("A grid can be up to %s squares wide; write larger boards on one line"),
                 nq_count_label(NQ_MAX_GRID_SIZE).text);
}
