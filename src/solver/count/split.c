/* On the empty board, a start is the queens of the four edges (E), and only the least of its eight
 * images is kept. Any other board is its own single start. A unit adds a queen (Q) to each of the
 * top `depth` open rows, and the kernel searches the rest:
 *
 *         . E . . . . . .
 *         . . . . Q . . .     digit 0
 *         . . . . . . Q .     digit 1
 *         E . . . . . . .
 *         ? ? ? ? ? ? ? ?
 *         . . . . . . . E
 *         ? ? ? ? ? ? ? ?
 *         . . . E . . . .
 *
 * A unit's number is its start, followed by one digit for each of those rows: which of that row's
 * safe squares it takes. So a unit is found from its number at once, however many there are.
 *
 *         number = (start × radix[0] + digit 0) × radix[1] + digit 1
 *
 * A row may have fewer safe squares than its radix, which leaves gaps in the numbers.
 */
#include "solver/count/split.h"

#include "board/symmetry.h"
#include "solver/count/plan.h"
#include "solver/count/units.h"

enum {
  SMALLEST_WITH_SYMMETRY = 5,
  MOST_OPEN_ROWS = 15,  /* keeps a unit within a fraction of a second */
  FEWEST_OPEN_ROWS = 9, /* keeps it worth handing out */
  ENOUGH_UNITS = 2000,
};

typedef enum { TOP, BOTTOM, LEFT, RIGHT, EDGES } Edge;

typedef struct {
  NqSquare edge[EDGES]; /* a corner serves two */
  int weight;
} Start;

struct NqSplit {
  NqBoard board;
  GArray *starts;
  gboolean symmetric;
  int depth;                  /* the digits of a number */
  guint64 radix[NQ_MAX_SIZE]; /* for each open row, the most safe squares that it can have */
  guint64 span;               /* numbers for each start */
};

gboolean nq_split_has_symmetry(const NqBoard *board) {
  return board->size >= SMALLEST_WITH_SYMMETRY && nq_board_is_empty(board);
}

static gboolean is_peaceful(const Start *start) {
  for (int i = 0; i < EDGES; i++)
    for (int j = 0; j < i; j++)
      if (nq_square_attacks(start->edge[i], start->edge[j]))
        return FALSE;
  return TRUE;
}

/* Orders the images of a start by where their queens stand along the four edges, a byte each. */
static guint32 image_key(const Start *start, int size, NqSymmetry symmetry) {
  enum { TOP_SHIFT = 24, BOTTOM_SHIFT = 16, LEFT_SHIFT = 8, RIGHT_SHIFT = 0 };
  const int last = size - 1;
  guint32 key = 0;
  for (int i = 0; i < EDGES; i++) {
    const NqSquare queen = nq_square_image(start->edge[i], size, symmetry);
    if (queen.row == 0)
      key |= queen.column << TOP_SHIFT;
    if (queen.row == last)
      key |= queen.column << BOTTOM_SHIFT;
    if (queen.column == 0)
      key |= queen.row << LEFT_SHIFT;
    if (queen.column == last)
      key |= queen.row << RIGHT_SHIFT;
  }
  return key;
}

/* How many of the start's images differ; 0 unless it is the least of them. */
static int weigh(const Start *start, int size) {
  const guint32 own = image_key(start, size, NQ_IDENTITY);
  int same = 0;
  for (NqSymmetry symmetry = 0; symmetry < NQ_SYMMETRIES; symmetry++) {
    const guint32 key = image_key(start, size, symmetry);
    if (key < own)
      return 0;
    if (key == own)
      same++;
  }
  return NQ_SYMMETRIES / same;
}

/* In the least image, no edge queen is nearer to a corner than the top one. */
static void list_edge_starts(GArray *starts, int size) {
  const int last = size - 1;
  for (int top = 0; top <= last / 2; top++) {
    for (int bottom = top; bottom <= last - top; bottom++) {
      for (int left = top; left <= last - top; left++) {
        for (int right = top; right <= last - top; right++) {
          Start start = {.edge = {[TOP] = {0, top},
                                  [BOTTOM] = {last, bottom},
                                  [LEFT] = {left, 0},
                                  [RIGHT] = {right, last}}};
          if (!is_peaceful(&start))
            continue;
          start.weight = weigh(&start, size);
          if (start.weight > 0)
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
  if (split->symmetric)
    for (int i = 0; i < EDGES; i++)
      nq_squares_set(&board.queens, start->edge[i], TRUE);
  return board;
}

/* Returns the fewest open rows that any start has. */
static int measure_radixes(NqSplit *split) {
  int fewest_rows = NQ_MAX_SIZE;
  for (guint i = 0; i < split->starts->len; i++) {
    const NqBoard board = start_board(split, start_at(split, i));
    NqPlan plan;
    if (!nq_plan_init(&plan, &board))
      continue;
    fewest_rows = MIN(fewest_rows, plan.rows);
    for (int row = 0; row < plan.rows; row++) {
      const int columns_left = plan.rows - row;
      const guint64 choices = (guint64)MIN(nq_count_bits(plan.allowed[row]), columns_left);
      split->radix[row] = MAX(split->radix[row], choices);
    }
  }
  return fewest_rows;
}

static gboolean is_deep_enough(const NqSplit *split, int open_rows) {
  const guint64 end = nq_split_end(split);
  const gboolean next_digit_may_overflow = end > G_MAXINT64 / NQ_MAX_SIZE;
  if (open_rows <= FEWEST_OPEN_ROWS || next_digit_may_overflow)
    return TRUE;
  return open_rows <= MOST_OPEN_ROWS && end >= ENOUGH_UNITS;
}

static void choose_depth(NqSplit *split) {
  const int rows = measure_radixes(split);
  split->span = 1;
  while (split->radix[split->depth] > 0 && !is_deep_enough(split, rows - split->depth)) {
    split->span *= split->radix[split->depth];
    split->depth++;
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

static guint64 next_multiple(guint64 number, guint64 span) {
  return (number / span + 1) * span;
}

/* Pins the queens that the digits of `number` name. Returns the number itself, or a later one that
 * is worth trying where a digit names no square. */
static guint64 follow_digits(const NqSplit *split, guint64 number, NqBoard *board) {
  guint64 span = split->span;
  NqPlan plan;
  if (!nq_plan_init(&plan, board))
    return next_multiple(number, span);
  NqTakenLines taken = {0};
  for (int row = 0; row < split->depth; row++) {
    const guint32 choices = nq_plan_choices(&plan, row, &taken);
    const guint64 digit_span = span / split->radix[row];
    const int digit = (int)(number % span / digit_span);
    if (digit >= nq_count_bits(choices))
      return next_multiple(number, span);
    const int column = nq_nth_bit(choices, digit);
    nq_plan_take(&plan, row, column, &taken);
    board->queens.rows[plan.row[row]] = nq_bit(column);
    span = digit_span;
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
  unit->start = start_board(split, start);
  unit->board = unit->start;
  follow_digits(split, number, &unit->board);
}
