/* The controls under a board that is too large for a list: Another, a way to any square, and zoom.
 */
#pragma once

#include "models/solutions/browser.h"
#include "ui/board/board-view.h"

#include <adwaita.h>

#define NQ_TYPE_LARGE_CONTROLS (nq_large_controls_get_type())
G_DECLARE_FINAL_TYPE(NqLargeControls, nq_large_controls, NQ, LARGE_CONTROLS, AdwBin)

/* Once. */
void nq_large_controls_follow(NqLargeControls *self, NqBrowser *browser, NqBoardView *board);

GtkWidget *nq_large_controls_square_entry(NqLargeControls *self);
