/* Reasoning as a person does it. Hints speak it aloud, and puzzles are graded by it. */
#pragma once

#include "board/history.h"

/* A row or a column. */
typedef struct {
  gboolean is_column;
  int index;
} NqLine;

/* Why a queen cannot stand on `square`: after `forced` more queens, each on the only safe square of
 * a line, the line `starved` has none. */
typedef struct {
  NqSquare square;
  int forced;
  struct {
    guint8 row, column;
    guint8 by_column; /* the line that forces her is her column, and not her row */
  } moves[NQ_MAX_SIZE];
  NqLine starved;
} NqRefutation;

/* In `line`, all safe squares but `move` are refuted. NQ_EASY: there is no other. NQ_MEDIUM: each
 * starves a line at once. NQ_HARD: some do so only after forced moves. */
typedef struct {
  NqLevel level;
  NqLine line;
  NqSquare move;
  int refuted;
  NqRefutation refutations[NQ_MAX_SIZE];
} NqDeduction;

static inline NqSquare nq_line_square(NqLine line, int index) {
  if (line.is_column)
    return (NqSquare){.row = index, .column = line.index};
  return (NqSquare){.row = line.index, .column = index};
}

/* The rows and the columns that have neither a queen nor a safe square. */
void nq_starved_lines(const NqBoard *board, guint32 *rows, guint32 *columns);

/* The simplest deduction up to `limit`, if any. The move is in every completion of the board, which
 * must be peaceful. */
gboolean nq_deduce(const NqBoard *board, NqLevel limit, NqDeduction *deduction);

/* Whether deductions up to `limit` fill the board. `needed` receives the hardest one used. */
gboolean nq_deduce_all(const NqBoard *board, NqLevel limit, NqLevel *needed);
