/* Stacks rows into boards. A board is as high as its rows are wide. */
#include "board/notation.h"
#include "text/read/forms/grid-style.h"

#include <glib/gi18n.h>

enum { SAMPLED_ROWS = 4096, FEWEST_TOO_WIDE_ROWS = 2 /* one alone may be a rule */ };

/* A board that is still getting its rows. */
typedef struct {
  guint width, rows;
  guint empty_rows; /* that were not counted, as they may be rules */
  NqPosition *squares;
  NqLineRange lines;
  NqFlaw flaw;
  guint flaw_line;
} Stack;

typedef struct {
  NqCandidate *candidate;
  NqGridStyle style;
  Stack stacks[NQ_MOST_SIDE_BY_SIDE];
  guint whole, broken, too_wide;
  guint most_queens;
  gboolean has_boards_side_by_side;
} Grids;

static void add_squares(NqCandidate *candidate, GArray *to, const GArray *from) {
  for (guint i = 0; i < from->len; i++) {
    const NqSquare square = nq_square_at(from, i);
    nq_add_pair(candidate, to, square.row, square.column, 0);
  }
}

static void add_board(Grids *grids, const Stack *stack) {
  NqCandidate *candidate = grids->candidate;
  if (!nq_begin_board(candidate, stack->width))
    return;
  if (stack->flaw.kind != NQ_FLAW_NONE)
    nq_add_flaw(candidate, stack->flaw.kind, stack->flaw.found, stack->flaw.context);
  if (stack->rows != stack->width)
    nq_add_flaw(candidate, NQ_FLAW_GRID_HEIGHT, stack->rows, stack->width);
  add_squares(candidate, candidate->position->queens, stack->squares->queens);
  add_squares(candidate, candidate->position->blocked, stack->squares->blocked);
  nq_end_board(candidate, stack->lines, stack->flaw_line ? stack->flaw_line : stack->lines.first);
  grids->whole += stack->rows == stack->width;
  grids->most_queens = MAX(grids->most_queens, stack->squares->queens->len);
}

static void clear_stack(Stack *stack) {
  g_array_set_size(stack->squares->queens, 0);
  g_array_set_size(stack->squares->blocked, 0);
  *stack = (Stack){.squares = stack->squares};
}

/* Too few rows are a broken board if they have the usual width and a queen. */
static void end_stack(Grids *grids, Stack *stack) {
  if (stack->width == 0)
    return;
  if (stack->rows == stack->width ||
      (stack->width == grids->style.width && stack->squares->queens->len > 0))
    add_board(grids, stack);
  grids->broken += stack->rows != stack->width;
  clear_stack(stack);
}

static void end_all_stacks(Grids *grids) {
  for (guint across = 0; across < NQ_MOST_SIDE_BY_SIDE && grids->stacks[across].squares; across++)
    end_stack(grids, &grids->stacks[across]);
}

static void set_flaw(Stack *stack, guint line, NqFlaw flaw) {
  if (stack->flaw.kind != NQ_FLAW_NONE)
    return;
  stack->flaw = flaw;
  stack->flaw_line = line;
}

static gboolean are_widths_near(guint a, guint b) {
  return 2 * MIN(a, b) > MAX(a, b);
}

/* Settles a row of another width than its board. Returns whether it is to be added. */
static gboolean fit_widths(Grids *grids, Stack *stack, const NqRow *row, gboolean is_empty) {
  const guint width = row->shape.width;
  const gboolean is_near = are_widths_near(width, stack->width);
  if (stack->rows == 1 && width == grids->style.width && is_near &&
      stack->squares->queens->len > 0) {
    set_flaw(stack, stack->lines.first,
             (NqFlaw){.kind = NQ_FLAW_ROW_WIDTH,
                      .found = (gint32)stack->width,
                      .context = (gint32)width});
    stack->width = width;
    return TRUE;
  }
  const gboolean has_begun = stack->squares->queens->len > 0 || stack->rows > 1;
  if (has_begun && is_empty)
    return FALSE; /* a rule */
  if (has_begun && is_near && row->shape.gap == NQ_GAP_NONE) {
    set_flaw(stack, row->line->number,
             (NqFlaw){.kind = NQ_FLAW_ROW_WIDTH,
                      .found = (gint32)width,
                      .context = (gint32)stack->width});
    return TRUE;
  }
  end_stack(grids, stack);
  return TRUE;
}

static void add_cells(const Grids *grids, Stack *stack, const NqRow *row) {
  NqSymbolMeaning meanings[NQ_MOST_SYMBOLS_IN_A_ROW] = {0};
  for (guint kind = 0; kind < row->shape.kinds; kind++)
    meanings[kind] = nq_symbol_meaning(&grids->style, row->shape.symbols[kind]);
  for (guint column = 0; column < row->shape.width; column++) {
    const guint8 kind = row->cells[column];
    const NqSquare square = {(int)stack->rows, (int)column};
    if (meanings[kind] == NQ_SYMBOL_QUEEN)
      g_array_append_val(stack->squares->queens, square);
    else if (meanings[kind] == NQ_SYMBOL_BLOCKED)
      g_array_append_val(stack->squares->blocked, square);
    else if (meanings[kind] == NQ_SYMBOL_FOREIGN)
      set_flaw(stack, row->line->number,
               (NqFlaw){.kind = NQ_FLAW_SYMBOL,
                        .found = (gint32)nq_symbol_character(row->shape.symbols[kind])});
  }
  stack->rows++;
}

static void add_row(Grids *grids, Stack *stack, const NqRow *row) {
  const NqGridStyle *style = &grids->style;
  const gboolean is_empty =
      nq_count_symbols(style, &row->shape, NQ_SYMBOL_EMPTY) == row->shape.width;
  if (stack->width != 0 && stack->width != row->shape.width &&
      !fit_widths(grids, stack, row, is_empty))
    return;
  if (style->drops_empty_rows && !is_empty && stack->rows == 0)
    clear_stack(stack);
  if (stack->width == 0)
    stack->width = row->shape.width;
  nq_line_range_extend(&stack->lines, row->line);
  if (!style->drops_empty_rows || !is_empty)
    add_cells(grids, stack, row);
  else if (stack->rows == 0 && ++stack->empty_rows == stack->width)
    stack->rows = stack->width; /* so many rules are an empty board after all */
  if (stack->rows == stack->width)
    end_stack(grids, stack);
}

static gboolean take_row(const NqRow *row, gpointer data) {
  Grids *grids = data;
  const NqRowShape *shape = &row->shape;
  if (shape->across == 0 && (shape->gap == NQ_GAP_TEXT ||
                             (shape->gap == NQ_GAP_BLANK && !grids->style.ignores_blank_lines)))
    end_all_stacks(grids);
  if (shape->width > NQ_MAX_GRID_SIZE) {
    grids->too_wide += shape->kinds > 1;
    return TRUE;
  }
  if (!nq_is_grid_row(&grids->style, shape)) {
    if (shape->kinds > 1 && shape->width >= NQ_MIN_NONTRIVIAL_SIZE)
      end_all_stacks(grids);
    return TRUE;
  }
  for (guint across = 0; across <= shape->across; across++)
    if (!grids->stacks[across].squares)
      grids->stacks[across].squares = nq_position_new(0);
  grids->has_boards_side_by_side |= shape->across > 0;
  add_row(grids, &grids->stacks[shape->across], row);
  return TRUE;
}

static gboolean sample_row(const NqRow *row, gpointer data) {
  GArray *shapes = data;
  g_array_append_val(shapes, row->shape);
  return shapes->len < SAMPLED_ROWS;
}

static gboolean is_believable(const Grids *grids, guint variant) {
  if ((variant & NQ_GRID_SIDE_BY_SIDE) && !grids->has_boards_side_by_side)
    return FALSE;
  if (grids->whole == 0)
    return grids->most_queens > 1 && grids->style.width >= NQ_MIN_NONTRIVIAL_SIZE;
  /* Lists of zeros are no empty grids unless they come out even. */
  return grids->most_queens > 0 || grids->style.background != '0' || grids->broken == 0;
}

void nq_recognise_grids(const NqReaderInput *input, guint variant, NqCandidate *candidate) {
  g_autoptr(GArray) shapes = g_array_new(FALSE, FALSE, sizeof(NqRowShape));
  nq_find_rows(input, variant, sample_row, shapes);
  Grids grids = {.candidate = candidate, .style = nq_choose_grid_style(shapes)};
  if (grids.style.width == 0)
    return;
  if (!grids.style.names_its_queen || grids.style.width < NQ_MIN_NONTRIVIAL_SIZE)
    candidate->confidence = NQ_PLAUSIBLE;
  nq_find_rows(input, variant, take_row, &grids);
  end_all_stacks(&grids);
  if (!is_believable(&grids, variant))
    nq_candidate_withdraw(candidate);
  for (guint across = 0; across < NQ_MOST_SIDE_BY_SIDE; across++)
    nq_position_free(grids.stacks[across].squares);
  if (grids.too_wide >= FEWEST_TOO_WIDE_ROWS && !candidate->refusal)
    nq_fail(&candidate->refusal, NQ_ERROR_LIMIT,
            _("A grid can be up to %s squares wide; write larger boards on one line"),
            nq_count_label(NQ_MAX_GRID_SIZE).text);
}
