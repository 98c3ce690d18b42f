/* The controls under a board that is too large for a list: Another, a way to any square, and zoom.
 */
#pragma once

#include "models/solutions/browser.h"
#include "ui/widgets/model-bin.h"

#define NQ_TYPE_LARGE_CONTROLS (nq_large_controls_get_type())
G_DECLARE_FINAL_TYPE(NqLargeControls, nq_large_controls, NQ, LARGE_CONTROLS, NqModelBin)

GtkWidget *nq_large_controls_main_button(NqLargeControls *self);
GtkWidget *nq_large_controls_square_entry(NqLargeControls *self);
