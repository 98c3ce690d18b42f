/* The selected solution's family, as small boards. A click activates win.go-to-image. */
#pragma once

#include "board.h"

#include <gtk/gtk.h>

GtkWidget *nq_family_strip_new(void);

/* NULL leaves the strip blank, at the same height. */
void nq_family_strip_show(GtkWidget *strip, const NqSolution *solution);
