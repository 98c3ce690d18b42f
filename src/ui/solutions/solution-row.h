/* One row of the list. A jump makes some two hundred at once, so it is a single widget that costs
 * nothing until it is drawn. */
#pragma once

#include "board/board.h"

#include <gtk/gtk.h>

#define NQ_TYPE_SOLUTION_ROW (nq_solution_row_get_type())
G_DECLARE_FINAL_TYPE(NqSolutionRow, nq_solution_row, NQ, SOLUTION_ROW, GtkWidget)

/* A number of 0 is not known. */
void nq_solution_row_set(NqSolutionRow *row, const NqSolution *solution, guint64 number);

/* It may have come into view. */
void nq_solution_row_scrolled(NqSolutionRow *row);
