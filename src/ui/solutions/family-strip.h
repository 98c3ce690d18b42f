/* The selected solution's family, as small boards. A click activates win.go-to-image. */
#pragma once

#include "board.h"

#include <gtk/gtk.h>

#define NQ_TYPE_FAMILY_STRIP (nq_family_strip_get_type())
G_DECLARE_FINAL_TYPE(NqFamilyStrip, nq_family_strip, NQ, FAMILY_STRIP, GtkBox)

/* NULL leaves the strip blank, at the same height. */
void nq_family_strip_show(NqFamilyStrip *strip, const NqSolution *solution);
