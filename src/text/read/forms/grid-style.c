#include "text/read/forms/grid-style.h"

enum {
  MOST_SYMBOLS = 64,
  FEWEST_NUMBERED_QUEENS = 3,
  CHEQUERS_ONE_SQUARE_IN = 3, /* or more; a symbol on fewer squares does not chequer the board */
  MOST_STRAY_BLANK_LINES = 2,
};

/* What a row says for its width, beside the 1 of an ordinary row. */
static const double SHORT_ROW_WITH_QUEEN_VOTE = 0.1;
static const double UNIFORM_ROW_VOTE = 1e-6;
static const double SHORT_ROW_VOTE = 1e-9;
static const double NEIGHBOUR_VOTE_FACTOR = 8;

static const NqRowShape *shape_at(const GArray *shapes, guint index) {
  return &g_array_index(shapes, NqRowShape, index);
}

static gboolean has_symbol(const NqRowShape *shape, NqSymbol symbol) {
  for (guint kind = 0; kind < shape->kinds; kind++)
    if (shape->symbols[kind] == symbol)
      return TRUE;
  return FALSE;
}

static gboolean has_named_queen(const NqRowShape *shape) {
  for (guint kind = 0; kind < shape->kinds; kind++)
    if (nq_symbol_names_queen(shape->symbols[kind]))
      return TRUE;
  return FALSE;
}

/* Two rows of one grid are as wide, and share a symbol. */
static gboolean matches_row_above(const GArray *shapes, guint index) {
  if (index == 0 || index >= shapes->len)
    return FALSE;
  const NqRowShape *shape = shape_at(shapes, index);
  const NqRowShape *before = shape - 1;
  gboolean shares = FALSE;
  for (guint kind = 0; kind < shape->kinds; kind++)
    shares |= has_symbol(before, shape->symbols[kind]);
  return shares && shape->width == before->width && shape->gap != NQ_GAP_TEXT;
}

/* Short words pass for rows, and a rule for an empty one, so those say less about the width. */
static guint likeliest_width(const GArray *shapes) {
  g_autofree double *votes = g_new0(double, NQ_MOST_SQUARES_IN_A_ROW + 1);
  guint best = 0;
  for (guint i = 0; i < shapes->len; i++) {
    const NqRowShape *shape = shape_at(shapes, i);
    double vote = shape->kinds == 1 ? UNIFORM_ROW_VOTE : 1;
    if (shape->width < NQ_MIN_NONTRIVIAL_SIZE)
      vote = has_named_queen(shape) ? SHORT_ROW_WITH_QUEEN_VOTE : SHORT_ROW_VOTE;
    votes[shape->width] += matches_row_above(shapes, i) ? vote * NEIGHBOUR_VOTE_FACTOR : vote;
    if (votes[shape->width] > votes[best])
      best = shape->width;
  }
  return best;
}

typedef struct {
  NqSymbol symbol;
  guint uses, rows;
} SymbolCount;

typedef struct {
  SymbolCount symbols[MOST_SYMBOLS]; /* commonest first, once sorted */
  guint kinds, rows, uniform_rows, rows_with_one_mark;
  gboolean has_named_queen, has_adjacent_hashes;
} Census;

static void count_row(Census *census, const NqRowShape *shape) {
  census->rows++;
  census->rows_with_one_mark += shape->kinds == 2 && MIN(shape->uses[0], shape->uses[1]) == 1;
  census->has_named_queen |= has_named_queen(shape);
  census->has_adjacent_hashes |= shape->has_adjacent_hashes;
  for (guint kind = 0; kind < shape->kinds; kind++) {
    guint i = 0;
    while (i < census->kinds && census->symbols[i].symbol != shape->symbols[kind])
      i++;
    if (i == MOST_SYMBOLS || nq_symbol_names_queen(shape->symbols[kind]))
      continue;
    census->kinds = MAX(census->kinds, i + 1);
    census->symbols[i].symbol = shape->symbols[kind];
    census->symbols[i].uses += shape->uses[kind];
    census->symbols[i].rows++;
  }
}

static int by_falling_uses(const void *a, const void *b) {
  const SymbolCount *first = a;
  const SymbolCount *second = b;
  if (first->uses != second->uses)
    return first->uses > second->uses ? -1 : 1;
  return first->symbol < second->symbol ? -1 : 1;
}

/* Rules may be made of anything, so uniform rows count only where there are no others. */
static Census take_census(const GArray *shapes, guint width) {
  Census mixed = {0};
  Census uniform = {0};
  for (guint i = 0; i < shapes->len; i++) {
    const NqRowShape *shape = shape_at(shapes, i);
    if (shape->width == width &&
        (width == 1 || matches_row_above(shapes, i) || matches_row_above(shapes, i + 1)))
      count_row(shape->kinds == 1 ? &uniform : &mixed, shape);
  }
  Census census = mixed.rows > 0 ? mixed : uniform;
  census.uniform_rows = uniform.rows;
  qsort(census.symbols, census.kinds, sizeof *census.symbols, by_falling_uses);
  return census;
}

/* Takes a symbol that is not the background out of the census; 0 if there is none at `index`. */
static NqSymbol take_symbol(Census *census, guint index) {
  if (index == 0 || index >= census->kinds)
    return 0;
  const NqSymbol symbol = census->symbols[index].symbol;
  for (guint i = index; i + 1 < census->kinds; i++)
    census->symbols[i] = census->symbols[i + 1];
  census->kinds--;
  return symbol;
}

/* The queen is the symbol that is named so, or 1, or else the rarest of the commonest three. */
static void choose_queen(Census *census, NqGridStyle *style) {
  const guint likely = MIN(census->kinds, NQ_MOST_SYMBOLS_IN_A_ROW);
  if (census->has_named_queen || likely < 2)
    return;
  if (census->kinds > FEWEST_NUMBERED_QUEENS &&
      nq_is_most(census->rows_with_one_mark, census->rows)) {
    style->any_mark_is_a_queen = TRUE;
    return;
  }
  /* In a grid of ours with no queen on it, # blocks a square. */
  const SymbolCount *rarest = &census->symbols[likely - 1];
  const gboolean one_in_each_row =
      census->uniform_rows == 0 && rarest->uses == census->rows && rarest->rows == census->rows;
  const NqSymbol background = census->symbols[0].symbol;
  if (likely == 2 && !one_in_each_row &&
      ((background == '*' && rarest->symbol == '#') ||
       (background == '#' && rarest->symbol == '*')))
    return;
  /* A matrix that is never cleared fills up with ones. */
  if (likely == 2 && background == '1' && rarest->symbol == '0' &&
      !nq_is_most(census->rows_with_one_mark, census->rows)) {
    census->symbols[0] = *rarest;
    census->kinds = 1;
    style->queen = '1';
    return;
  }
  style->queen = take_symbol(census, census->symbols[1].symbol == '1' ? 1 : likely - 1);
}

/* # blocks a square where it is not the only background, and does not merely chequer the board. */
static void choose_symbols(Census *census, NqGridStyle *style) {
  choose_queen(census, style);
  const SymbolCount first = census->symbols[0];
  const SymbolCount second = census->kinds > 1 ? census->symbols[1] : (SymbolCount){0};
  style->background = first.symbol;
  /* One odd character is a slip, and no second background. */
  if (style->any_mark_is_a_queen ||
      (second.symbol != '#' && first.symbol != '#' && 2 * second.rows < census->rows))
    return;
  style->second_background = second.symbol;
  const SymbolCount *hash = first.symbol == '#' ? &first : &second;
  const gboolean chequers = first.symbol != '*' && second.symbol != '*' &&
                            !census->has_adjacent_hashes &&
                            CHEQUERS_ONE_SQUARE_IN * hash->uses >= census->rows * style->width;
  if (hash->symbol == '#' && second.symbol != 0 && !chequers)
    style->blocked = '#';
}

NqSymbolMeaning nq_symbol_meaning(const NqGridStyle *style, NqSymbol symbol) {
  if (symbol == style->blocked)
    return NQ_SYMBOL_BLOCKED;
  if (symbol == style->background || symbol == style->second_background)
    return NQ_SYMBOL_EMPTY;
  if (symbol == style->queen || style->any_mark_is_a_queen || nq_symbol_names_queen(symbol))
    return NQ_SYMBOL_QUEEN;
  return NQ_SYMBOL_FOREIGN;
}

guint nq_count_symbols(const NqGridStyle *style, const NqRowShape *shape, NqSymbolMeaning meaning) {
  guint count = 0;
  for (guint kind = 0; kind < shape->kinds; kind++)
    if (nq_symbol_meaning(style, shape->symbols[kind]) == meaning)
      count += shape->uses[kind];
  return count;
}

gboolean nq_is_grid_row(const NqGridStyle *style, const NqRowShape *shape) {
  if (shape->width == 1)
    return style->has_one_square_board && has_named_queen(shape);
  if (style->any_mark_is_a_queen)
    return 2 * nq_count_symbols(style, shape, NQ_SYMBOL_QUEEN) < shape->width;
  const guint foreign = nq_count_symbols(style, shape, NQ_SYMBOL_FOREIGN);
  if (foreign == 0)
    return TRUE;
  /* A number between fillers is a title, as in ***12***. */
  for (guint kind = 0; kind < shape->kinds && !has_named_queen(shape); kind++)
    if (nq_symbol_meaning(style, shape->symbols[kind]) == NQ_SYMBOL_FOREIGN &&
        g_unichar_isdigit(nq_symbol_character(shape->symbols[kind])))
      return FALSE;
  return shape->width == style->width && 2 * foreign < shape->width;
}

/* Rows without a queen are no rows where the boards come out whole without them: they stand only
 * between boards, or between every two rows. */
static gboolean are_empty_rows_rules(const GArray *shapes, const NqGridStyle *style) {
  guint filled = 0;
  guint empty = 0;
  gboolean any_mid_board = FALSE;
  gboolean any_adjacent = FALSE;
  gboolean previous_filled = FALSE;
  for (guint i = 0; i < shapes->len; i++) {
    const NqRowShape *shape = shape_at(shapes, i);
    if (shape->width != style->width || shape->across != 0 || !nq_is_grid_row(style, shape))
      continue;
    const gboolean is_filled = nq_count_symbols(style, shape, NQ_SYMBOL_EMPTY) < shape->width;
    if (shape->gap != NQ_GAP_NONE && filled % style->width != 0)
      return FALSE;
    any_mid_board |= !is_filled && filled % style->width != 0;
    any_adjacent |= is_filled && previous_filled;
    filled += is_filled;
    empty += !is_filled;
    previous_filled = is_filled;
  }
  return empty > 0 && filled >= style->width && !(any_mid_board && any_adjacent);
}

/* Blank lines part the boards, unless one follows every row, or the rows come out even anyway. */
static gboolean are_blank_lines_noise(const GArray *shapes, const NqGridStyle *style) {
  guint rows = 0;
  guint group = 0;
  guint longest_group = 0;
  guint mid_board = 0;
  for (guint i = 0; i < shapes->len; i++) {
    const NqRowShape *shape = shape_at(shapes, i);
    if (shape->width != style->width || shape->across != 0 || !nq_is_grid_row(style, shape))
      continue;
    mid_board += shape->gap != NQ_GAP_NONE && rows % style->width != 0;
    group = shape->gap == NQ_GAP_NONE ? group + 1 : 1;
    longest_group = MAX(longest_group, group);
    rows++;
  }
  return longest_group == 1 || (rows % style->width == 0 && mid_board <= MOST_STRAY_BLANK_LINES);
}

/* Any two short words would make a 2 × 2 grid, and any rule an empty one. */
static gboolean is_believable(const NqGridStyle *style, const Census *census) {
  const gboolean has_usual_background =
      style->background <= '~' && nq_is_one_of((char)style->background, "*.#0");
  if (style->width < NQ_MIN_NONTRIVIAL_SIZE)
    return (has_usual_background || style->background == 0) && !style->any_mark_is_a_queen &&
           (style->queen == 0 || style->queen == '1');
  if (census->has_named_queen || style->queen != 0 || style->any_mark_is_a_queen)
    return TRUE;
  return has_usual_background || style->background == ' ';
}

NqGridStyle nq_choose_grid_style(const GArray *shapes) {
  NqGridStyle style = {.width = likeliest_width(shapes)};
  if (style.width == 0)
    return style;
  Census census = take_census(shapes, style.width);
  if (census.rows == 0)
    return (NqGridStyle){0};
  choose_symbols(&census, &style);
  style.names_its_queen = census.has_named_queen;
  guint lone_queens = 0;
  for (guint i = 0; i < shapes->len; i++)
    lone_queens += shape_at(shapes, i)->width == 1 && has_named_queen(shape_at(shapes, i));
  style.has_one_square_board = lone_queens == 1;
  if (style.width == 1)
    return (NqGridStyle){.width = 1, .has_one_square_board = style.has_one_square_board};
  if (!is_believable(&style, &census))
    return (NqGridStyle){0};
  style.drops_empty_rows = are_empty_rows_rules(shapes, &style);
  style.ignores_blank_lines = are_blank_lines_noise(shapes, &style);
  return style;
}
