/* Lists of NqSquare that are kept in reading order, as those of a position and of marks are. */
#pragma once

#include "board/board.h"

/* The index that the square has, or would have. */
guint nq_square_list_index(const GArray *list, NqSquare square);

gboolean nq_square_list_has(const GArray *list, NqSquare square);

/* Neither minds if the list already is as wanted. */
void nq_square_list_add(GArray *list, NqSquare square);
void nq_square_list_remove(GArray *list, NqSquare square);
