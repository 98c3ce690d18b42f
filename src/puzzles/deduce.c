#include "deduce.h"

#include <stdlib.h>

typedef struct {
  int size;
  guint32 open_rows, open_columns; /* without a queen */
  NqSquares safe;
} View;

static View view_of(const NqBoard *board) {
  View view = {board->size, 0, nq_bits_below(board->size), nq_board_safe(board)};
  for (int row = 0; row < board->size; row++) {
    view.open_rows |= board->queens.rows[row] ? 0 : nq_bit(row);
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
    rows |= (view->safe.rows[row] >> line.index & 1) << row;
  return rows;
}

/* The open lines with no safe square, and those with one; rows at index 0 and columns at 1. */
typedef struct {
  guint32 none[2], one[2];
} Scarcity;

static Scarcity scarcity_of(const View *view) {
  Scarcity scarcity = {0};
  guint32 once = 0;
  guint32 twice = 0;
  NQ_FOR_EACH_BIT (row, view->open_rows) {
    const guint32 safe = view->safe.rows[row];
    if (!(safe & (safe - 1)))
      (safe ? scarcity.one : scarcity.none)[0] |= nq_bit(row);
    twice |= once & safe;
    once |= safe;
  }
  scarcity.none[1] = view->open_columns & ~once;
  scarcity.one[1] = once & ~twice;
  return scarcity;
}

static gboolean first_line(const guint32 lines[2], NqLine *line) {
  if (!lines[0] && !lines[1])
    return FALSE;
  *line = (NqLine){!lines[0], nq_lowest_bit(lines[!lines[0]])};
  return TRUE;
}

void nq_starved_lines(const NqBoard *board, guint32 *rows, guint32 *columns) {
  const View view = view_of(board);
  const Scarcity scarcity = scarcity_of(&view);
  *rows = scarcity.none[0];
  *columns = scarcity.none[1];
}

static gboolean refute(View view, NqSquare square, NqLevel level, NqRefutation *refutation) {
  *refutation = (NqRefutation){.square = square};
  for (NqSquare next = square; level > NQ_EASY; refutation->forced++) {
    place(&view, next);
    const Scarcity scarcity = scarcity_of(&view);
    NqLine single;
    if (first_line(scarcity.none, &refutation->emptied))
      return TRUE;
    if (level < NQ_HARD || !first_line(scarcity.one, &single))
      break;
    next = nq_line_square(single, nq_lowest_bit(safe_in(&view, single)));
    refutation->moves[refutation->forced].row = (guint8)next.row;
    refutation->moves[refutation->forced].column = (guint8)next.column;
  }
  return FALSE;
}

/* Returns the effort of settling the line, or G_MAXINT where this level cannot. */
static int settle_line(const View *view, NqLine line, NqLevel level, NqDeduction *deduction) {
  int survivors = 0;
  int effort = 0;
  deduction->level = level;
  deduction->line = line;
  deduction->refuted = 0;
  NQ_FOR_EACH_BIT (index, safe_in(view, line)) {
    NqRefutation *refutation = &deduction->refutations[deduction->refuted];
    if (refute(*view, nq_line_square(line, index), level, refutation)) {
      effort += 1 + refutation->forced;
      deduction->refuted++;
    } else if (++survivors > 1) {
      return G_MAXINT;
    } else {
      deduction->move = refutation->square;
    }
  }
  return survivors == 1 ? effort : G_MAXINT;
}

gboolean nq_deduce(const NqBoard *board, NqLevel limit, NqDeduction *deduction) {
  const View view = view_of(board);
  int least = G_MAXINT;
  for (NqLevel level = NQ_EASY; level <= limit && least == G_MAXINT; level++) {
    for (int is_column = 0; is_column < 2; is_column++) {
      NQ_FOR_EACH_BIT (index, is_column ? view.open_columns : view.open_rows) {
        NqDeduction candidate;
        const int effort = settle_line(&view, (NqLine){is_column, index}, level, &candidate);
        if (effort < least) {
          least = effort;
          *deduction = candidate;
        }
      }
    }
  }
  return least < G_MAXINT;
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
