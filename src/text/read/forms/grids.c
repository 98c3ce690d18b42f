/* Cuts a stack of rows into boards. A board is as high as its rows are wide. Each is settled by its
 * own rows, and a row of numbers that is part of none goes back to be read as a list. */
#include "base/arithmetic.h"
#include "board/notation.h"
#include "text/read/forms/rows.h"

#include <glib/gi18n.h>
#include <math.h>

enum { ROWS_COMPARED = 3 }; /* to see labels count, or to find a board's start */
enum { MOST_ROWS_IN_A_GRID = 3 * NQ_MAX_GRID_SIZE }; /* with those that pad its squares */

typedef struct {
  NqWalk *walk;
  NqDraft *draft;
  const NqRow *start, *first, *end; /* of the stack, and of what is left of it */
  const NqRow *model;               /* the first with a mark */
  guint width;                      /* of most rows, with their labels */
  guint front, back;                /* cells that are labels, or outside the frame */
  guint size, height, flawed_row;
  gboolean names_its_queen;
  const NqRow **rows;
} Grid;

static const NqSymbol *cells_of(const Grid *grid, const NqRow *row) {
  return &g_array_index(grid->walk->stack.cells, NqSymbol, row->first_cell);
}

static gboolean has_symbol(const Grid *grid, const NqRow *row, NqSymbol symbol) {
  for (guint i = 0; i < row->width; i++)
    if (cells_of(grid, row)[i] == symbol)
      return TRUE;
  return FALSE;
}

/* Whether `row` has the background of `model`. In our own grids that is * and #. */
static gboolean is_like(const Grid *grid, const NqRow *row, const NqRow *model) {
  const gboolean are_ours =
      MAX(row->commonest, model->commonest) <= '*' && MIN(row->commonest, model->commonest) == '#';
  return row->commonest == model->commonest || has_symbol(grid, model, row->commonest) ||
         are_ours || model->commonest == 'Q' || (row->is_all_numbers && model->is_all_numbers);
}

static void report(const Grid *grid, const NqRow *first, const NqRow *last, guint64 style,
                   const NqRow *named) {
  NqSighting sighting = nq_sighting_on(&first->line, NQ_FORM_GRID, first->label);
  sighting.style = style;
  sighting.words = first->words;
  sighting.last_line = last->line.last_number;
  sighting.report_line = named->line.number;
  sighting.board = grid->draft;
  nq_walk_report(grid->walk, sighting);
}

/* Rows that do not fall into equal cells are read by the places of their marks. That takes a queen
 * in the first column and one in the last. Returns the row after them, or NULL. */
static const NqRow *cut_by_places(Grid *grid) {
  NqMark marks[MOST_ROWS_IN_A_GRID + 1];
  guint count = 0;
  guint uneven = 0;
  const NqRow *first = grid->first;
  for (const NqRow *row = first; row < MIN(grid->end, first + 2 * NQ_MIN_NONTRIVIAL_SIZE); row++)
    uneven += row->width < NQ_MIN_NONTRIVIAL_SIZE || (row > first && row->width != row[-1].width);
  if (uneven <= 1)
    return NULL;
  uneven = 0;
  for (const NqRow *row = first; row < grid->end && count < MOST_ROWS_IN_A_GRID; row++) {
    marks[count] = nq_find_mark(row->line.span);
    if (marks[count].character == 0 ? count == 0 || row->has_queen
                                    : marks[count].character != marks[0].character)
      break;
    if (marks[count].character == 0)
      continue;
    uneven += row->width < NQ_MIN_NONTRIVIAL_SIZE ||
              (count > 0 && row->width != grid->rows[count - 1]->width);
    grid->rows[count++] = row;
    if (count > 2 * NQ_MIN_NONTRIVIAL_SIZE && NQ_MIN_NONTRIVIAL_SIZE * uneven < count)
      return NULL;
  }
  if (count < NQ_MIN_NONTRIVIAL_SIZE || uneven < ROWS_COMPARED)
    return NULL;
  for (guint wide = 0; wide < 2; wide++) {
    guint left = G_MAXUINT, right = 0, pitch = 0;
    for (guint i = 0; i < count; i++) {
      left = MIN(left, marks[i].places[wide]);
      right = MAX(right, marks[i].places[wide]);
      pitch = nq_greatest_common_divisor(
          pitch, (guint)ABS((int)(marks[i].places[wide] - marks[0].places[wide])));
    }
    if (pitch == 0)
      return grid->rows[count - 1] + 1; /* one mark, over and over */
    const guint size = (right - left) / pitch + 1;
    if (size < NQ_MIN_NONTRIVIAL_SIZE || size > count ||
        (count % size != 0 && count < MOST_ROWS_IN_A_GRID))
      continue;
    for (guint top = 0; top + size <= count; top += size) {
      nq_draft_begin(grid->draft, (int)size);
      for (guint i = 0; i < size; i++)
        nq_draft_add_queen(grid->draft, (gint32)i,
                           (gint32)((marks[top + i].places[wide] - left) / pitch), 0);
      report(grid, grid->rows[top], grid->rows[top + size - 1], marks[0].character,
             grid->rows[top]);
    }
    return grid->rows[count - count % size - 1] + 1;
  }
  nq_draft_begin(grid->draft, (int)count);
  nq_draft_add_flaw(grid->draft, NQ_FLAW_SPACING, 0, 0);
  report(grid, first, grid->rows[count - 1], marks[0].character, first);
  return grid->rows[count - 1] + 1;
}

/* A whole board in one line has a queen in each of its rows, or follows one that has. */
static gboolean cut_flat(const Grid *grid) {
  const NqRow *row = grid->first;
  const guint size = (guint)sqrt(row->width);
  if (size < NQ_MIN_NONTRIVIAL_SIZE || size * size != row->width ||
      (has_symbol(grid, row, '#') && has_symbol(grid, row, '*')))
    return FALSE;
  NqCells rows[NQ_MAX_SIZE];
  for (guint i = 0; i < size; i++)
    rows[i] = (NqCells){cells_of(grid, row) + i * size, size};
  const NqPosition *position = grid->draft->position;
  nq_draft_begin(grid->draft, (int)size);
  const guint64 style = nq_build_grid(grid->draft, rows, size, &(guint){0});
  if (grid->walk->stack.flat_width != row->width &&
      (position->queens->len != size || nq_position_has_shared_row(position)))
    return FALSE;
  grid->walk->stack.flat_width = row->width;
  report(grid, row, row, style, row);
  return TRUE;
}

/* Whether the cell at this end of each row names the row, or lies outside a frame. */
static gboolean is_margin(const Grid *grid, guint column) {
  NqSymbol labels[ROWS_COMPARED];
  guint count = 0;
  for (const NqRow *row = grid->model;
       row < MIN(grid->end, grid->model + 2 * grid->width) && count < ROWS_COMPARED; row++)
    if (row->width == grid->width && cells_of(grid, row)[column] != ' ' &&
        is_like(grid, row, grid->model))
      labels[count++] = cells_of(grid, row)[column];
  if (count == 0)
    return column != 1 &&
           (nq_span_find(grid->model->line.span, "|") || nq_span_find(grid->model->line.span, "]"));
  return count == ROWS_COMPARED && labels[2] - labels[1] == labels[1] - labels[0] &&
         ABS((int)(labels[1] - labels[0])) == 1;
}

/* But for so many cells at either end. */
static gboolean is_uniform(const Grid *grid, const NqRow *row, guint front, guint back) {
  const NqSymbol *cells = cells_of(grid, row) + front;
  return !row->has_queen &&
         (row->width <= front + back + 1 ||
          !memcmp(cells, cells + 1, (row->width - front - back - 1) * sizeof *cells));
}

/* Takes rows until the board is whole, or one does not fit. An empty row that is unlike the others
 * is a rule. A blank line ends the board, unless it comes out whole at a later one. With
 * `drops_empty`, fails unless the empty rows stand only before it, or between every two rows. */
static gboolean take_rows(Grid *grid, const NqRow *first, gboolean drops_empty) {
  guint height_at_gap = 0;
  guint padded_rows = 0;
  gboolean is_after_gap = FALSE;
  gboolean is_after_empty = FALSE;
  grid->height = 0;
  for (const NqRow *row = first; row < MIN(grid->end, first + MOST_ROWS_IN_A_GRID) &&
                                 (grid->height < grid->size || height_at_gap > 0);
       row++) {
    is_after_gap |= row->is_after_gap && grid->height > 0;
    const gboolean is_alike = is_like(grid, row, grid->model);
    const gboolean is_empty = is_alike && grid->names_its_queen
                                  ? !row->has_queen
                                  : is_uniform(grid, row, grid->front, grid->back);
    if (is_empty && (drops_empty || !is_alike || row->width != grid->width)) {
      is_after_empty |= grid->height > 0 && is_alike && row->width == grid->width;
      continue;
    }
    const gboolean fits =
        row->width == grid->width || (!is_after_gap && nq_are_near(row->width, grid->width));
    if (!is_alike || !fits || grid->height == grid->size) {
      grid->height = is_alike && fits && !is_after_gap ? height_at_gap : grid->height;
      break;
    }
    height_at_gap = is_after_gap && height_at_gap == 0 ? grid->height : height_at_gap;
    padded_rows += is_after_empty;
    is_after_gap = is_after_empty = FALSE;
    grid->rows[grid->height++] = row;
  }
  grid->height = grid->height < grid->size && height_at_gap > 0 ? height_at_gap : grid->height;
  return grid->height == grid->size && (padded_rows == 0 || padded_rows == grid->size - 1);
}

/* Chooses the rows of the board that starts at `first`. FALSE where none does. */
static gboolean find_rows(Grid *grid, const NqRow *first) {
  const NqRow *model = first;
  grid->height = 0;
  while (!model->has_marks && model + 1 < MIN(grid->end, first + ROWS_COMPARED + 1) &&
         !model[1].is_after_gap)
    model++;
  grid->model = model = model->has_marks && is_like(grid, first, model) ? model : first;
  /* A first row that differs from the next two has a flaw if it has the queen, and else is none. */
  const gboolean is_odd = model + 2 < grid->end && model[1].has_marks &&
                          model[1].width == model[2].width && model->width != model[1].width &&
                          !model[1].is_after_gap;
  if (first->width == 0 || (is_odd && !(model->has_queen && model->label == model[1].label &&
                                        2 * model->width > model[1].width)))
    return FALSE;
  grid->width = is_odd ? model[1].width : model->width;
  grid->names_its_queen = model->has_queen || (model + 1 < grid->end && model[1].has_queen);
  const gboolean is_one_word = nq_span_length(model->line.span) <= model->width;
  for (grid->front = 0; !is_one_word && grid->front < 2 &&
                        grid->width - grid->front > NQ_MIN_NONTRIVIAL_SIZE &&
                        is_margin(grid, grid->front);)
    grid->front++;
  grid->back = !is_one_word && grid->width - grid->front > NQ_MIN_NONTRIVIAL_SIZE &&
               is_margin(grid, grid->width - 1);
  grid->size = (grid->width - grid->front - grid->back) / MAX(model->parts, 1);
  /* One row alone may be a rule. */
  if (grid->size > NQ_MAX_GRID_SIZE && model->has_marks && model + 1 < grid->end &&
      model[1].width == model->width && !grid->walk->refusal)
    nq_fail(&grid->walk->refusal, NQ_ERROR_LIMIT,
            _("A grid can be up to %s squares wide; write larger boards on one line"),
            nq_count_label(NQ_MAX_GRID_SIZE).text);
  return grid->size > 0 && grid->size <= NQ_MAX_GRID_SIZE &&
         (take_rows(grid, first, TRUE) || take_rows(grid, first, FALSE) || grid->height > 0);
}

/* Rows of numbers are more likely lists, unless they are bits or have one mark each. */
static gboolean is_matrix(const Grid *grid, const NqCells *rows, guint height) {
  const guint queens = grid->draft->position->queens->len;
  const NqRow *first = grid->rows[0];
  gboolean are_bits = TRUE;
  for (guint row = 0; row < height; row++)
    for (guint i = 0; i < rows[row].width; i++)
      are_bits &= rows[row].cells[i] <= NQ_ZERO + 1;
  const gboolean is_spaced = !first->is_packed; /* 1201 is a number */
  const gboolean stands_apart = first->is_after_gap || grid->walk->titles[0].start;
  return (are_bits && (height == grid->size || (height > 1 && queens > 1))) ||
         (is_spaced && stands_apart && queens <= height && 2 * queens > grid->size) ||
         nq_draft_grade(grid->draft) >= (is_spaced ? NQ_GRADE_FULL : NQ_GRADE_SOLUTION);
}

/* Returns its style, or 0 if it is no board. */
static guint64 build_part(Grid *grid, guint part) {
  NqCells rows[NQ_MAX_GRID_SIZE];
  const guint margins = grid->front + grid->back;
  const guint height = grid->height;
  const gboolean is_whole = height == grid->size;
  grid->flawed_row = 0;
  nq_draft_begin(grid->draft, (int)grid->size);
  if (!is_whole)
    nq_draft_add_flaw(grid->draft, NQ_FLAW_GRID_HEIGHT, grid->height, grid->size);
  for (guint i = 0; i < height; i++) {
    const guint width = MAX(grid->rows[i]->width, margins) - margins;
    const guint skipped = MIN(width, part * grid->size);
    rows[i] = (NqCells){cells_of(grid, grid->rows[i]) + grid->front + skipped,
                        MIN(width - skipped, grid->size)};
    if (grid->rows[i]->width != grid->width && grid->draft->flaw.kind == NQ_FLAW_NONE) {
      nq_draft_add_flaw(grid->draft, NQ_FLAW_ROW_WIDTH, width, grid->width - margins);
      grid->flawed_row = i;
    }
  }
  const guint64 style = nq_build_grid(grid->draft, rows, grid->height, &grid->flawed_row);
  const NqRow *first = grid->rows[0];
  const NqRow *after = grid->rows[grid->height - 1] + 1;
  /* Empty rows are a board only where they stand apart. */
  if (grid->draft->position->queens->len + grid->draft->position->blocked->len == 0)
    return is_whole && (first == grid->start || first->is_after_gap) &&
                   (after == grid->end || after->is_after_gap)
               ? style
               : 0;
  const gboolean may_be_lists =
      first->is_all_numbers || (!is_whole && first->has_number && !grid->names_its_queen);
  return may_be_lists && !is_matrix(grid, rows, height) ? 0 : style;
}

/* Returns the row after the board, or NULL where none starts here. A title such as ***12*** passes
 * for a row, and shows by the better board that starts just below it. */
static const NqRow *cut_by_cells(Grid *grid) {
  const NqRow *first = grid->first;
  guint64 style = find_rows(grid, first) ? build_part(grid, 0) : 0;
  const NqRow *below = first + 1;
  while (below < MIN(grid->end, first + NQ_MAX_SIZE) && !below->has_marks)
    below++;
  const gboolean may_be_title =
      first->has_marks && below < grid->end &&
      (first->label != below->label || !(first->has_queen || first->is_all_numbers));
  const NqGrade grade =
      style != 0 && may_be_title ? nq_draft_grade(grid->draft) : NQ_GRADE_SOLUTION;
  if (grade != NQ_GRADE_SOLUTION) {
    const gboolean is_title =
        find_rows(grid, below) && build_part(grid, 0) && nq_draft_grade(grid->draft) > grade;
    grid->height = 0;
    style = !is_title && find_rows(grid, first) ? build_part(grid, 0) : 0;
  }
  const NqRow *after = style != 0 ? grid->rows[grid->height - 1] + 1 : NULL;
  for (guint part = 1; style != 0; style = part < grid->model->parts ? build_part(grid, part++) : 0)
    report(grid, grid->rows[0], after - 1, style, grid->rows[grid->flawed_row]);
  return after;
}

/* Returns the row after what was cut, or NULL where no board starts here. */
static const NqRow *cut_board(Grid *grid) {
  const NqRow *after = cut_by_places(grid);
  if (after)
    return after;
  return cut_flat(grid) ? grid->first + 1 : cut_by_cells(grid);
}

/* The first row starts no board, so it may be a list or a title. A large block goes back whole, or
 * it would be tried again from each of its rows. Returns the row after them. */
static const NqRow *give_rows_back(const Grid *grid) {
  const NqRow *last = grid->height > NQ_MAX_SIZE ? grid->rows[grid->height - 1] : grid->first;
  for (const NqRow *row = grid->first; row <= last; row++) {
    if (!row->has_number && row->label == 0)
      continue;
    const NqSurvey survey = nq_survey(row->line.span);
    nq_read_numbers(grid->walk, &row->line, &survey);
  }
  return last + 1;
}

void nq_cut_grids(NqWalk *walk, gboolean is_last) {
  NqRowStack *stack = &walk->stack;
  if (stack->rows->len == 0)
    return;
  const NqRow *rows[MOST_ROWS_IN_A_GRID];
  const NqRow *start = &g_array_index(stack->rows, NqRow, 0);
  Grid grid = {walk, &stack->draft, start, start, start + stack->rows->len, .rows = rows};
  while (grid.end - grid.first > (is_last ? 0 : MOST_ROWS_IN_A_GRID)) {
    const NqRow *after = cut_board(&grid);
    grid.first = after ? after : give_rows_back(&grid);
  }
  const guint cells_cut = grid.first < grid.end ? grid.first->first_cell : stack->cells->len;
  g_array_remove_range(stack->rows, 0, (guint)(grid.first - start));
  g_array_remove_range(stack->cells, 0, cells_cut);
  for (guint i = 0; i < stack->rows->len; i++)
    g_array_index(stack->rows, NqRow, i).first_cell -= cells_cut;
}
