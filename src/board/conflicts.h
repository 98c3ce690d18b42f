/* Which queens attack each other, in time linear in the size and the queens. */
#pragma once

#include "board/position.h"

/* A falling diagonal runs from top left to bottom right. */
typedef enum {
  NQ_LINE_ROW,
  NQ_LINE_COLUMN,
  NQ_LINE_FALLING,
  NQ_LINE_RISING,
  NQ_LINE_KINDS
} NqLineKind;

/* Lines of all four kinds share one numbering:
 *
 *   0        size        2 size              4 size              6 size
 *   |  rows  |  columns  |  falling diagonals  |  rising diagonals  |
 */
static inline int nq_line_count(int size) {
  return 6 * size;
}

static inline int nq_line_through(NqSquare square, NqLineKind kind, int size) {
  switch (kind) {
  case NQ_LINE_ROW:
    return square.row;
  case NQ_LINE_COLUMN:
    return size + square.column;
  case NQ_LINE_FALLING:
    return 3 * size + square.column - square.row;
  default:
    return 4 * size + square.column + square.row;
  }
}

typedef struct {
  NqSquare first, second;
  NqLineKind line;
} NqConflict;

/* The set of the regions that hold more than one queen. The list and the scan know only lines. */
guint32 nq_crowded_regions(const NqPosition *position);

/* Every pair on one line or in one region counts, even with a queen between them. */
guint64 nq_conflicts_count(const NqPosition *position);

/* The NqConflict of each two neighbours on a line. Every queen in conflict is in one. */
GArray *nq_conflicts_list(const NqPosition *position);

/* The kinds of line that hold two queens, as a set of NqLineKind; 0 for none. `first` receives the
 * earliest conflict in reading order. Needs only a bit a line. */
guint nq_conflicts_scan(const NqPosition *position, NqConflict *first);

/* Whether a queen on another square shares a line or a region with this one. */
gboolean nq_square_is_attacked(const NqPosition *position, NqSquare square);
