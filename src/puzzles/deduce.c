#include "puzzles/deduce.h"

#include <stdlib.h>

/* What a player sees of a board. */
typedef struct {
  guint32 open_rows, open_columns; /* without a queen */
  NqSquares safe;
} View;

static View view_of(const NqBoard *board) {
  View view = {.open_columns = nq_bits_below(board->size), .safe = nq_board_safe(board)};
  for (int row = 0; row < board->size; row++) {
    if (!board->queens.rows[row])
      view.open_rows |= nq_bit(row);
    view.open_columns &= ~board->queens.rows[row];
  }
  return view;
}

static void place(View *view, NqSquare queen) {
  view->open_rows &= ~nq_bit(queen.row);
  view->open_columns &= ~nq_bit(queen.column);
  view->safe.rows[queen.row] = 0;
  NQ_FOR_EACH_BIT (row, view->open_rows)
    view->safe.rows[row] &= ~nq_attacks_at_distance(queen.column, abs(row - queen.row));
}

static guint32 safe_in(const View *view, NqLine line) {
  if (!line.is_column)
    return view->safe.rows[line.index];
  guint32 rows = 0;
  NQ_FOR_EACH_BIT (row, view->open_rows)
    rows |= (guint32)nq_has_bit(view->safe.rows[row], line.index) << row;
  return rows;
}

typedef struct {
  guint32 rows, columns;
} Lines;

/* The open lines with no safe square, and those with one. */
typedef struct {
  Lines starved, forced;
} TightLines;

static TightLines tight_lines(const View *view) {
  TightLines tight = {0};
  guint32 safe_once = 0; /* the columns with at least so many safe squares */
  guint32 safe_twice = 0;
  NQ_FOR_EACH_BIT (row, view->open_rows) {
    const guint32 safe = view->safe.rows[row];
    if (!safe)
      tight.starved.rows |= nq_bit(row);
    else if (!nq_without_lowest_bit(safe))
      tight.forced.rows |= nq_bit(row);
    safe_twice |= safe_once & safe;
    safe_once |= safe;
  }
  tight.starved.columns = view->open_columns & ~safe_once;
  tight.forced.columns = safe_once & ~safe_twice;
  return tight;
}

static gboolean has_any(Lines lines) {
  return lines.rows || lines.columns;
}

/* Rows come before columns. There must be a line. */
static NqLine first_line(Lines lines) {
  if (lines.rows)
    return (NqLine){.is_column = FALSE, .index = nq_lowest_bit(lines.rows)};
  return (NqLine){.is_column = TRUE, .index = nq_lowest_bit(lines.columns)};
}

void nq_starved_lines(const NqBoard *board, guint32 *rows, guint32 *columns) {
  const View view = view_of(board);
  const Lines starved = tight_lines(&view).starved;
  *rows = starved.rows;
  *columns = starved.columns;
}

/* Whether a queen on `square` starves a line: at once for NQ_MEDIUM, or after forced moves for
 * NQ_HARD. NQ_EASY tries no queen. */
static gboolean refute(View view, NqSquare square, NqLevel level, NqRefutation *refutation) {
  *refutation = (NqRefutation){.square = square};
  if (level == NQ_EASY)
    return FALSE;
  NqSquare next = square;
  for (;;) {
    place(&view, next);
    const TightLines tight = tight_lines(&view);
    if (has_any(tight.starved)) {
      refutation->starved = first_line(tight.starved);
      return TRUE;
    }
    if (level == NQ_MEDIUM || !has_any(tight.forced))
      return FALSE;
    const NqLine forced = first_line(tight.forced);
    next = nq_line_square(forced, nq_lowest_bit(safe_in(&view, forced)));
    refutation->moves[refutation->forced].row = (guint8)next.row;
    refutation->moves[refutation->forced].column = (guint8)next.column;
    refutation->moves[refutation->forced].by_column = (guint8)forced.is_column;
    refutation->forced++;
  }
}

/* An effort is the number of queens that the player has to imagine. */
enum { UNSETTLED = G_MAXINT };

/* Returns the effort of refuting all but one of the line's safe squares, or UNSETTLED. */
static int settle_line(const View *view, NqLine line, NqLevel level, NqDeduction *deduction) {
  gboolean has_survivor = FALSE;
  int effort = 0;
  deduction->level = level;
  deduction->line = line;
  deduction->refuted = 0;
  NQ_FOR_EACH_BIT (index, safe_in(view, line)) {
    NqRefutation *refutation = &deduction->refutations[deduction->refuted];
    if (refute(*view, nq_line_square(line, index), level, refutation)) {
      effort += 1 + refutation->forced;
      deduction->refuted++;
    } else if (has_survivor) {
      return UNSETTLED;
    } else {
      has_survivor = TRUE;
      deduction->move = refutation->square;
    }
  }
  return has_survivor ? effort : UNSETTLED;
}

static void keep_if_easier(const View *view, NqLine line, NqLevel level, int *least_effort,
                           NqDeduction *easiest) {
  NqDeduction candidate;
  const int effort = settle_line(view, line, level, &candidate);
  if (effort < *least_effort) {
    *least_effort = effort;
    *easiest = candidate;
  }
}

gboolean nq_deduce(const NqBoard *board, NqLevel limit, NqDeduction *deduction) {
  const View view = view_of(board);
  for (NqLevel level = NQ_EASY; level <= limit; level++) {
    int least_effort = UNSETTLED;
    NQ_FOR_EACH_BIT (row, view.open_rows) {
      const NqLine line = {.is_column = FALSE, .index = row};
      keep_if_easier(&view, line, level, &least_effort, deduction);
    }
    NQ_FOR_EACH_BIT (column, view.open_columns) {
      const NqLine line = {.is_column = TRUE, .index = column};
      keep_if_easier(&view, line, level, &least_effort, deduction);
    }
    if (least_effort != UNSETTLED)
      return TRUE;
  }
  return FALSE;
}

gboolean nq_deduce_all(const NqBoard *board, NqLevel limit, NqLevel *needed) {
  NqBoard filled = *board;
  NqDeduction deduction;
  *needed = NQ_EASY;
  while (nq_deduce(&filled, limit, &deduction)) {
    *needed = MAX(*needed, deduction.level);
    nq_squares_set(&filled.queens, deduction.move, TRUE);
  }
  return nq_board_is_solved(&filled, NULL);
}
