/* How rows, columns, squares and counts are spelled for people. */
#pragma once

#include "board/board.h"

typedef enum { NQ_FROM_ZERO, NQ_FROM_ONE, NQ_ALGEBRAIC } NqNotation;

/* A short string by value, so that `nq_count_label(n).text` can be an argument. */
typedef struct {
  char text[32];
} NqLabel;

NqLabel nq_row_label(int row, int size, NqNotation notation);
NqLabel nq_column_label(int column, NqNotation notation);

/* "A" for region 0. */
NqLabel nq_region_label(int region);

/* Algebraic: "b4". */
NqLabel nq_square_label(NqSquare square, int size);

/* In groups of three: "14,200". */
NqLabel nq_count_label(guint64 count);

enum { NQ_SMALLEST_ABBREVIATED_COUNT = 10000 };

/* Rounded to at most five characters: 9999, 10.0k, 100k, 1.0M. */
NqLabel nq_short_count_label(guint64 count);

/* A count that picks the same plural form and fits ngettext's argument on every platform. */
gulong nq_plural(guint64 count);

/* "0 4 7 5 2 6 1 3", or "a8 e7 h6 f5 c4 g3 b2 d1". */
char *nq_solution_label(const NqSolution *solution, NqNotation notation);

/* CSV without a heading, top row first. */
char *nq_heat_table(const NqHeat *heat, int size);

/* Reads a whole algebraic square, in either case, as a column from 0 and a rank from 1. */
gboolean nq_parse_algebraic(const char *text, gsize length, int *column, int *rank);

/* A square as someone types it: algebraic, or its row and its column in the notation. */
gboolean nq_square_parse(const char *text, int size, NqNotation notation, NqSquare *square,
                         GError **error);

/* "b4,d5". Parsing adds to the set, and takes spaces as well as commas. */
char *nq_squares_label(const NqSquares *set, int size);
gboolean nq_squares_parse(const char *text, int size, NqSquares *set, GError **error);

/* The same for a board of any size. Appends NqSquare. */
gboolean nq_square_list_parse(const char *text, int size, GArray *squares, GError **error);
