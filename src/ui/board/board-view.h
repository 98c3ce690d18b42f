/* The board on every page: it shows a scene, and animates the way there. */
#pragma once

#include "draw/drawings.h"
#include "ui/board/viewport.h"

#include <gtk/gtk.h>

#define NQ_TYPE_BOARD_VIEW (nq_board_view_get_type())
G_DECLARE_FINAL_TYPE(NqBoardView, nq_board_view, NQ, BOARD_VIEW, GtkWidget)

/* Up to NQ_MAX_GRID_SIZE. */
void nq_board_view_show(NqBoardView *view, const NqScene *scene);

/* Whether each row's queen slides from where she was. */
void nq_board_view_set_gliding(NqBoardView *view, gboolean gliding);
void nq_board_view_cheer(NqBoardView *view);

/* In place of the one in the settings. */
void nq_board_view_set_notation(NqBoardView *view, NqNotation notation);

/* Whether the queen under the pointer or the focus shows what she attacks. */
void nq_board_view_set_spotlight(NqBoardView *view, gboolean spotlight);

/* Over an empty board, of size 4 or more. It is no part of the scene, and so of no export. */
void nq_board_view_show_diagonal_example(NqBoardView *view, gboolean shown);

/* A board above NQ_MAX_SIZE zooms and pans. */
gboolean nq_board_view_is_large(NqBoardView *view);

/* About the anchor; without one, about the focus or the middle. FALSE if nothing changes. */
gboolean nq_board_view_zoom(NqBoardView *view, double factor, const NqPoint *anchor);
void nq_board_view_pan(NqBoardView *view, NqPoint shift);

/* Gives the focus to the square, or the nearest on the board, and brings it close enough to see. */
void nq_board_view_go_to_square(NqBoardView *view, NqSquare square);

/* For board-input.c. A NULL square ends the hovering or the carrying. */
const NqScene *nq_board_view_scene(NqBoardView *view);
gboolean nq_board_view_has_queen(NqBoardView *view, NqSquare square);
NqGeometry nq_board_view_geometry(NqBoardView *view);
void nq_board_view_hover(NqBoardView *view, const NqSquare *square);
void nq_board_view_carry(NqBoardView *view, const NqSquare *queen, NqPoint pointer);
/* An arrow that is still being drawn; or NULL. */
void nq_board_view_sketch(NqBoardView *view, const NqArrow *arrow);
void nq_board_view_focus_square(NqBoardView *view, NqSquare square);
NqSquare nq_board_view_cursor(NqBoardView *view);
