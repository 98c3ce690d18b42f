/* The board for the keyboard and for screen readers: one empty, focusable child for each square,
 * named by its place and state. It lies over the picture of the board and draws only the focus.
 * A large board has just two such children, which take turns to stand on the cursor's square, so
 * that each move is a change of focus. */
#pragma once

#include "draw/geometry.h"

#include <gtk/gtk.h>

#define NQ_TYPE_SQUARE_GRID (nq_square_grid_get_type())
G_DECLARE_FINAL_TYPE(NqSquareGrid, nq_square_grid, NQ, SQUARE_GRID, GtkWidget)

/* Emits "cursor-changed" when the focus comes, moves or goes. */
GtkWidget *nq_square_grid_new(void);

/* The scene must last until the next call. */
void nq_square_grid_describe(NqSquareGrid *grid, const NqScene *scene, NqNotation notation);

/* Before it is given the geometry's view as its place. */
void nq_square_grid_lay_out(NqSquareGrid *grid, const NqGeometry *geometry);

void nq_square_grid_move_cursor(NqSquareGrid *grid, NqSquare square);

/* Returns whether the focus is on the board and shown. */
gboolean nq_square_grid_cursor(NqSquareGrid *grid, NqSquare *square);
