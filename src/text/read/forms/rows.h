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
  guint first_cell, width; /* with its labels; 0 where only the place of its mark shows anything */
  guint parts;             /* of boards side by side */
  NqSymbol commonest;
  gboolean is_after_gap, has_queen, has_marks, has_number, is_all_numbers;
  gunichar mark;   /* where it has just one among spaces; or 0 */
  guint places[2]; /* of that, if a wide character takes one column, and if two */
} NqRow;

typedef struct {
  const NqSymbol *cells;
  guint width;
} NqCells;

/* A wide cell is filled out: ### is a #, and :Q: a Q. */
NqSymbol nq_symbol(NqSpan cell);

/* Returns a hash of the grid's symbols, or 0 if they are none that a board is drawn with.
 * `*flawed_row` is set where the first flaw is a symbol that has no meaning. */
guint64 nq_draw_grid(NqDraft *draft, const NqCells *rows, guint height, guint *flawed_row);
