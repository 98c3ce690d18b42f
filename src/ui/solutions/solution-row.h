/* One row of the list. A jump makes some two hundred at once, so it is a single widget that costs
 * nothing until it is drawn. */
#pragma once

#include "board.h"

#include <gtk/gtk.h>

#define NQ_TYPE_SOLUTION_ROW (nq_solution_row_get_type())
G_DECLARE_FINAL_TYPE(NqSolutionRow, nq_solution_row, NQ, SOLUTION_ROW, GtkWidget)

/* A number of 0 is not known. This also names the list item around the row. */
void nq_solution_row_set(NqSolutionRow *row, const NqSolution *solution, guint64 number);

/* It may have come into view. */
void nq_solution_row_scrolled(NqSolutionRow *row);

/* "Solution 1: 0 4 7 5 2 6 1 3", as a screen reader should say it. */
char *nq_describe_solution(const NqSolution *solution, guint64 number);
