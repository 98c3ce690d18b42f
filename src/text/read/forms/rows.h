/* Grids: rows.c finds their rows, grids.c stacks them, and symbols.c says what they show. */
#pragma once

#include "text/read/walk.h"

/* What stands for a square: its first character, and above that a hash of the rest. Every name of
 * the queen is Q, and a whole number is NQ_ZERO more than itself. */
typedef guint32 NqSymbol;
enum { NQ_ZERO = 1 << 30, NQ_MOST_SYMBOLS = 3 /* in a row: empty, queen, and blocked or dark */ };

typedef struct {
  NqTextLine line; /* or its part of a line of several rows */
  guint64 label;
  NqSpan words;            /* beside it */
  guint first_cell, width; /* with its labels; 0 where only the place of its mark shows anything */
  guint parts;             /* of boards side by side */
  NqSymbol commonest;
  gboolean is_after_gap, has_queen, has_marks, has_number, is_all_numbers, is_packed;
} NqRow;

typedef struct {
  const NqSymbol *cells;
  guint width;
} NqCells;

/* The one mark of a line, or 0, and its place if a wide character takes one column, or two. */
typedef struct {
  gunichar character;
  guint places[2];
} NqMark;

NqMark nq_find_mark(NqSpan line);

/* A wide cell is filled out: ### is a #, and :Q: a Q. */
NqSymbol nq_symbol_of_several_bytes(NqSpan cell);

static inline NqSymbol nq_symbol(NqSpan cell) {
  if (nq_span_length(cell) != 1)
    return cell.start == cell.end ? ' ' : nq_symbol_of_several_bytes(cell);
  const guchar c = (guchar)*cell.start;
  return c >= '0' && c <= '9' ? NQ_ZERO + c - '0' : c == 'q' ? 'Q' : c;
}

/* Returns a hash of the grid's symbols, or 0 if they are none that a board is drawn with.
 * `*flawed_row` is set where the first flaw is a symbol that has no meaning. */
guint64 nq_build_grid(NqDraft *draft, const NqCells *rows, guint height, guint *flawed_row);
