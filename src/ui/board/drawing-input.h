/* Turns drags and keys on a board into win.draw: a drag with Shift, or with the right button where
 * that marks no square; and the keys L and A. Where it starts and ends on one square, it lights
 * that. */
#pragma once

#include "ui/board/board-view.h"

void nq_drawing_input_attach(NqBoardView *view);

/* Whether the press that this gesture has just had is for drawing, and so for nothing else. */
gboolean nq_press_draws(GtkGestureSingle *gesture);
