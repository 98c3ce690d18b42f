/* A unit's number is its start, followed by one digit for each top row: which of that row's safe
 * squares it takes. So a unit is found from its number at once, however many there are. */
#include "split.h"

#include "plan.h"
#include "symmetry.h"
#include "units.h"

#include <stdlib.h>

enum {
  EDGES = 4,
  SMALLEST_WITH_SYMMETRY = 5,
  MOST_OPEN_ROWS = 15,  /* keeps a unit within a fraction of a second */
  FEWEST_OPEN_ROWS = 9, /* keeps it worth handing out */
  ENOUGH_UNITS = 2000,
};

typedef struct {
  NqSquare edge[EDGES]; /* top, bottom, left, right; a corner serves two */
  int weight;
} Start;

struct NqSplit {
  NqBoard board;
  GArray *starts;
  gboolean symmetric;
  int depth;
  guint64 radix[NQ_MAX_SIZE];
  guint64 span; /* numbers for each start */
};

gboolean nq_split_has_symmetry(const NqBoard *board) {
  return board->size >= SMALLEST_WITH_SYMMETRY && nq_board_is_empty(board);
}

static gboolean edges_agree(const Start *start) {
  for (int i = 0; i < EDGES; i++) {
    for (int j = 0; j < i; j++) {
      const int rows = abs(start->edge[i].row - start->edge[j].row);
      const int columns = abs(start->edge[i].column - start->edge[j].column);
      if ((rows || columns) && (!rows || !columns || rows == columns))
        return FALSE;
    }
  }
  return TRUE;
}

/* Orders the images of a start by where their queens stand along the four edges. */
static guint32 image_key(const Start *start, int size, NqSymmetry symmetry) {
  guint32 key = 0;
  for (int i = 0; i < EDGES; i++) {
    const NqSquare queen = nq_square_image(start->edge[i], size, symmetry);
    key |= (queen.row == 0 ? queen.column << 24 : 0) |
           (queen.row == size - 1 ? queen.column << 16 : 0) |
           (queen.column == 0 ? queen.row << 8 : 0) | (queen.column == size - 1 ? queen.row : 0);
  }
  return key;
}

/* 0 unless the start is the least of its images. */
static int weigh(const Start *start, int size) {
  const guint32 own = image_key(start, size, NQ_IDENTITY);
  int same = 1;
  for (NqSymmetry symmetry = NQ_QUARTER_TURN; symmetry < NQ_SYMMETRIES; symmetry++) {
    const guint32 key = image_key(start, size, symmetry);
    if (key < own)
      return 0;
    same += key == own;
  }
  return NQ_SYMMETRIES / same;
}

static void list_edge_starts(GArray *starts, int size) {
  const int last = size - 1;
  for (int top = 0; top <= last / 2; top++) {
    for (int bottom = top; bottom <= last - top; bottom++) {
      for (int left = top; left <= last - top; left++) {
        for (int right = top; right <= last - top; right++) {
          Start start = {.edge = {{0, top}, {last, bottom}, {left, 0}, {right, last}}};
          start.weight = edges_agree(&start) ? weigh(&start, size) : 0;
          if (start.weight)
            g_array_append_val(starts, start);
        }
      }
    }
  }
}

static const Start *start_at(const NqSplit *split, guint64 index) {
  return &g_array_index(split->starts, Start, nq_scatter((guint)index, split->starts->len));
}

static NqBoard start_board(const NqSplit *split, const Start *start) {
  NqBoard board = split->board;
  for (int i = 0; split->symmetric && i < EDGES; i++)
    nq_squares_set(&board.queens, start->edge[i], TRUE);
  return board;
}

static void choose_depth(NqSplit *split) {
  int rows = NQ_MAX_SIZE;
  for (guint i = 0; i < split->starts->len; i++) {
    const NqBoard board = start_board(split, start_at(split, i));
    NqPlan plan;
    if (!nq_plan_init(&plan, &board))
      continue;
    rows = MIN(rows, plan.rows);
    for (int row = 0; row < plan.rows; row++)
      split->radix[row] =
          MAX(split->radix[row], (guint64)MIN(nq_count_bits(plan.allowed[row]), plan.rows - row));
  }
  for (split->span = 1; split->radix[split->depth]; split->span *= split->radix[split->depth++]) {
    const int open = rows - split->depth;
    const guint64 end = nq_split_end(split);
    if (open <= FEWEST_OPEN_ROWS || (open <= MOST_OPEN_ROWS && end >= ENOUGH_UNITS) ||
        end > G_MAXINT64 / NQ_MAX_SIZE)
      break;
  }
}

NqSplit *nq_split_new(const NqBoard *board, gboolean use_symmetry) {
  NqSplit *split = g_new0(NqSplit, 1);
  split->board = *board;
  split->starts = g_array_new(FALSE, FALSE, sizeof(Start));
  split->symmetric = use_symmetry && nq_split_has_symmetry(board);
  if (split->symmetric)
    list_edge_starts(split->starts, board->size);
  else
    g_array_append_vals(split->starts, &(Start){.weight = 1}, 1);
  choose_depth(split);
  return split;
}

void nq_split_free(NqSplit *split) {
  g_array_unref(split->starts);
  g_free(split);
}

guint64 nq_split_end(const NqSplit *split) {
  return split->starts->len * split->span;
}

/* Pins the queens that the digits of `number` name. Returns the number itself, or a later one that
 * is worth trying where a digit names no square. */
static guint64 follow_digits(const NqSplit *split, guint64 number, NqBoard *board) {
  guint64 span = split->span;
  NqPlan plan;
  if (!nq_plan_init(&plan, board))
    return (number / span + 1) * span;
  NqTaken taken = {0};
  for (int row = 0; row < split->depth; row++) {
    const guint32 choices = nq_plan_choices(&plan, row, &taken);
    const int digit = (int)(number % span / (span / split->radix[row]));
    if (digit >= nq_count_bits(choices))
      return (number / span + 1) * span;
    const int column = nq_nth_bit(choices, digit);
    nq_plan_take(&plan, row, column, &taken);
    board->queens.rows[plan.row[row]] = nq_bit(column);
    span /= split->radix[row];
  }
  return number;
}

guint64 nq_split_seek(const NqSplit *split, guint64 unit) {
  while (unit < nq_split_end(split)) {
    NqBoard board = start_board(split, start_at(split, unit / split->span));
    const guint64 next = follow_digits(split, unit, &board);
    if (next == unit)
      return unit;
    unit = next;
  }
  return nq_split_end(split);
}

void nq_split_get(const NqSplit *split, guint64 number, NqUnit *unit) {
  const Start *start = start_at(split, number / split->span);
  unit->weight = start->weight;
  unit->board = unit->start = start_board(split, start);
  follow_digits(split, number, &unit->board);
}
