#include "base/random.h"
#include "text/read/forms/rows.h"

enum { MOST_KINDS = NQ_MAX_SIZE + 2, ONE = NQ_ZERO + 1 };
enum { CHARACTER_BITS = 21, CHARACTER = (1 << CHARACTER_BITS) - 1, HASH_VALUES = 255 };
enum { CHEQUERS_ONE_SQUARE_IN = 3 }; /* a symbol on fewer squares does not chequer the board */

NqSymbol nq_symbol_of_several_bytes(NqSpan cell) {
  static const char *const queens[] = {"Q",  "q",  "♛",   "♕",   "👑", "👸",
                                       "皇", "后", "rue", "RUE", "#t"};
  gint32 number = 0;
  const char *rest = nq_read_digits(cell.start + (*cell.start == '-'), cell.end, &number);
  /* 1. and 1.0 are 1. */
  if (rest > cell.start && g_ascii_isdigit(rest[-1]) &&
      nq_skip_any(rest, cell.end, ".0") == cell.end)
    return NQ_ZERO + (*cell.start == '-' ? CHARACTER : MIN(number, CHARACTER));
  for (gsize i = 0; i < G_N_ELEMENTS(queens); i++)
    if (nq_span_find(cell, queens[i]) && !g_ascii_isdigit(cell.end[-1]))
      return 'Q';
  guint hash = 0;
  const gunichar first = g_utf8_get_char(cell.start);
  for (const char *at = cell.start; at < cell.end; at = g_utf8_next_char(at))
    hash = g_utf8_get_char(at) == first ? hash : (hash * 2 + g_utf8_get_char(at)) % HASH_VALUES + 1;
  return first | hash << CHARACTER_BITS;
}

typedef struct {
  NqSymbol symbol;
  guint uses, rows, last_row;
} Kind;

typedef struct {
  Kind kinds[MOST_KINDS + 1]; /* all but Q, the commonest first; the last takes what is too many */
  guint length, height, squares;
  gboolean has_queen, has_adjacent_hashes;

  NqSymbol queen, second_background, blocked; /* 0 for none */
  gboolean any_mark_is_a_queen;               /* each has its own number or letter */
} Legend;

static void count_symbol(Legend *legend, NqSymbol symbol, guint uses, guint row) {
  Kind *kind = legend->kinds;
  while (kind < legend->kinds + legend->length && kind->symbol != symbol)
    kind++;
  legend->length += kind == legend->kinds + legend->length && legend->length < MOST_KINDS;
  *kind = (Kind){symbol, kind->uses + uses, kind->rows + (kind->uses == 0 || kind->last_row != row),
                 row};
  for (; kind > legend->kinds && kind->uses > kind[-1].uses; kind--) {
    const Kind commoner = *kind;
    *kind = kind[-1];
    kind[-1] = commoner;
  }
}

/* The queen is the symbol that is named so, or 1, or else the rarest of the commonest three. Takes
 * it out of the kinds. */
static void choose_queen(Legend *legend) {
  Kind *kinds = legend->kinds;
  const guint likely = MIN(legend->length, NQ_MOST_SYMBOLS);
  legend->any_mark_is_a_queen = !legend->has_queen && legend->length > NQ_MOST_SYMBOLS &&
                                legend->squares - kinds[0].uses <= legend->height;
  if (legend->has_queen || likely < 2 || legend->any_mark_is_a_queen)
    return;
  guint queen = kinds[1].symbol == ONE ? 1 : likely - 1;
  if (likely == 2 && (kinds[1].uses != legend->height || kinds[1].rows != legend->height)) {
    /* In a grid of ours with no queen on it, # blocks a square. */
    if (MIN(kinds[0].symbol, kinds[1].symbol) == '#' &&
        MAX(kinds[0].symbol, kinds[1].symbol) == '*')
      return;
    /* A matrix that is never cleared fills up with ones. */
    queen = kinds[0].symbol == ONE && kinds[1].symbol == NQ_ZERO ? 0 : 1;
  }
  legend->queen = kinds[queen].symbol;
  memmove(kinds + queen, kinds + queen + 1, (legend->length-- - queen) * sizeof *kinds);
}

/* One odd character is a slip, and no second background. # blocks a square where it is not the only
 * background, and does not merely chequer the board. */
static void choose_background(Legend *legend) {
  const Kind *first = &legend->kinds[0];
  const Kind *second = &legend->kinds[1];
  const Kind *hash = first->symbol == '#' ? first : second;
  if (legend->length < 2 || legend->any_mark_is_a_queen ||
      (hash->symbol != '#' && 2 * second->rows < legend->height))
    return;
  legend->second_background = second->symbol;
  const gboolean chequers = first->symbol != '*' && second->symbol != '*' &&
                            !legend->has_adjacent_hashes &&
                            CHEQUERS_ONE_SQUARE_IN * hash->uses >= legend->squares;
  legend->blocked = hash->symbol == '#' && !chequers ? '#' : 0;
}

guint64 nq_build_grid(NqDraft *draft, const NqCells *rows, guint height, guint *flawed_row) {
  Legend legend = {.height = height, .queen = 'Q'};
  for (guint row = 0; row < height; row++) {
    legend.squares += rows[row].width;
    const NqSymbol *end = rows[row].cells + rows[row].width;
    for (const NqSymbol *cell = rows[row].cells, *next = cell; cell < end; cell = next) {
      while (next < end && *next == *cell)
        next++;
      legend.has_queen |= *cell == 'Q';
      legend.has_adjacent_hashes |= *cell == '#' && next - cell > 1;
      if (*cell != 'Q')
        count_symbol(&legend, *cell, (guint)(next - cell), row);
    }
  }
  choose_queen(&legend);
  choose_background(&legend);
  NqPosition *position = draft->position;
  const NqSymbol background = legend.kinds[0].symbol;
  for (gint32 row = 0; row < (gint32)height; row++) {
    for (gint32 column = 0; column < (gint32)rows[row].width; column++) {
      const NqSymbol symbol = rows[row].cells[column];
      const gboolean is_empty = symbol == background || symbol == legend.second_background;
      if (symbol == legend.blocked) {
        nq_draft_add(draft, position->blocked, row, column, 0);
      } else if (!is_empty && (symbol == legend.queen || legend.any_mark_is_a_queen)) {
        nq_draft_add_queen(draft, row, column, 0);
      } else if (!is_empty && draft->flaw.kind == NQ_FLAW_NONE) {
        nq_draft_add_flaw(draft, NQ_FLAW_SYMBOL,
                          symbol >= NQ_ZERO ? '0' + (symbol - NQ_ZERO) % 10 : symbol & CHARACTER,
                          0);
        *flawed_row = (guint)row;
      }
    }
  }
  /* Any rule would make an empty board, and any two short words a tiny one. */
  const gboolean is_usual = background == 0 || background == NQ_ZERO ||
                            (background <= '~' && nq_is_one_of((char)background, "*.# "));
  if (position->size < NQ_MIN_NONTRIVIAL_SIZE
          ? !is_usual || (legend.queen != 'Q' && legend.queen != ONE)
          : !is_usual && position->queens->len == 0)
    return 0;
  const gboolean chequers = legend.second_background != 0 && legend.blocked == 0;
  return nq_mix(nq_mix(chequers ? MIN(background, legend.second_background) : background) +
                legend.queen);
}
