/* Turns clicks, drags and keys on a board into moves. A click or Space activates win.toggle-queen,
 * and a right-click or X win.toggle-mark. */
#pragma once

#include "ui/board/board-view.h"

/* What a page does beyond that. Each function may be NULL. */
typedef struct {
  /* In place of win.toggle-queen. */
  void (*choose_square)(gpointer page, NqSquare square);
  /* In place of both, for a click or a touch. */
  void (*tap_square)(gpointer page, NqSquare square);
  void (*move_queen)(gpointer page, NqSquare from, NqSquare to);
  /* For each square that a marking drag enters after its first. */
  void (*extend_mark)(gpointer page, NqSquare first, NqSquare square);
  /* Whether a left-button drag from a square without a queen marks squares too. */
  gboolean (*left_drag_marks)(gpointer page);
  gpointer page;
} NqBoardHandlers;

void nq_board_input_attach(NqBoardView *view, NqBoardHandlers handlers);
