/* What a bug does to the textbook search. Check's quick search and Learn's stepped one both take
 * their loops and their safety test from here. */
#pragma once

#include "board/board.h"

/* The earlier rows that a test looks at. */
typedef enum {
  NQ_SCAN_EVERY_ROW,
  NQ_SCAN_ALL_BUT_THE_FIRST,
  NQ_SCAN_ALL_BUT_THE_PREVIOUS,
  NQ_SCAN_ONLY_THE_PREVIOUS,
  NQ_SCAN_NO_ROW,
} NqRowsScanned;

typedef enum {
  NQ_TRY_EVERY_COLUMN,
  NQ_TRY_ALL_BUT_THE_LAST,
  NQ_TRY_LEFT_HALF,
  NQ_TRY_LEFT_HALF_AND_MIDDLE,
} NqColumnsTried;

/* All zeros is the right program. */
typedef struct {
  NqRowsScanned column_test, rising_test, falling_test;
  NqColumnsTried first_row;
  int extra_columns;    /* that every loop tries, past the edge */
  int unfilled_rows;    /* at the bottom, when it prints */
  gboolean exits;       /* once it has printed a board */
  gboolean keeps_flags; /* of a queen who should come off; only the search with flags can */
} NqBugEffect;

/* How many columns the loop of this row tries. */
static inline int nq_columns_tried(const NqBugEffect *effect, int size, int row) {
  switch (row == 0 ? effect->first_row : NQ_TRY_EVERY_COLUMN) {
  case NQ_TRY_ALL_BUT_THE_LAST:
    return size - 1;
  case NQ_TRY_LEFT_HALF:
    return size / 2;
  case NQ_TRY_LEFT_HALF_AND_MIDDLE:
    return (size + 1) / 2;
  default:
    return size + effect->extra_columns;
  }
}

static inline gboolean nq_scans_row(NqRowsScanned scanned, int earlier, int row) {
  switch (scanned) {
  case NQ_SCAN_ALL_BUT_THE_FIRST:
    return earlier > 0;
  case NQ_SCAN_ALL_BUT_THE_PREVIOUS:
    return earlier < row - 1;
  case NQ_SCAN_ONLY_THE_PREVIOUS:
    return earlier == row - 1;
  case NQ_SCAN_NO_ROW:
    return FALSE;
  default:
    return TRUE;
  }
}

/* The columns of `row` that the safety test refuses because of this queen above it. */
static inline guint32 nq_columns_refused(const NqBugEffect *effect, NqSquare queen, int row) {
  const guint32 column = nq_bit(queen.column);
  guint32 refused = 0;
  if (nq_scans_row(effect->column_test, queen.row, row))
    refused |= column;
  if (nq_scans_row(effect->rising_test, queen.row, row))
    refused |= column >> (row - queen.row);
  if (nq_scans_row(effect->falling_test, queen.row, row))
    refused |= column << (row - queen.row);
  return refused;
}
