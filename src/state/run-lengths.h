/* A list of squares of a large board as text. It goes through the board in reading order, and gives
 * by turns how many squares are not in the list and how many are: "3 1 996 2". */
#pragma once

#include "board/board.h"

char *nq_run_lengths_write(const GArray *squares, int size);

/* Appends to an empty list. FALSE for a text that is no such thing, or runs off the board. */
gboolean nq_run_lengths_read(const char *text, int size, GArray *squares);
