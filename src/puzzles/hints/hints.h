/* The words and marks of each kind of hint, before the move is made. */
#pragma once

#include "puzzles/coach.h"

/* `sentence` has a %s for the row, and one for the column. */
static inline char *nq_say_of_square(const char *sentence, const NqHint *hint, NqSquare square,
                                     NqNotation notation) {
  return g_strdup_printf(sentence, nq_row_label(square.row, hint->game.board.size, notation).text,
                         nq_column_label(square.column, notation).text);
}

/* chains.c */

/* Numbered from 1. */
void nq_mark_imagined_queens(const NqSquare *squares, int count, int size, NqMarks *marks);
char *nq_describe_deduction(const NqHint *hint, NqNotation notation);
void nq_mark_deduction(const NqHint *hint, NqMarks *marks);

/* houses.c */

/* "rows 2 and 5". */
char *nq_name_houses(NqHouses houses, int size, NqNotation notation);
void nq_frame_houses(NqHouses houses, const NqRegions *regions, NqMarks *marks);
char *nq_describe_pattern(const NqHint *hint, NqNotation notation);
void nq_mark_pattern(const NqHint *hint, NqMarks *marks);

/* mistakes.c */

char *nq_describe_mistake(const NqHint *hint, NqNotation notation);
void nq_mark_mistake(const NqHint *hint, NqMarks *marks);
