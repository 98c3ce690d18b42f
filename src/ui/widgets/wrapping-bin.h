/* Holds a child with wrapping text, and never asks it how wide it would be for some height. GTK
 * finds that by laying the text out again and again, which in nested boxes takes a fifth of a
 * second. */
#pragma once

#include <adwaita.h>

#define NQ_TYPE_WRAPPING_BIN (nq_wrapping_bin_get_type())
G_DECLARE_FINAL_TYPE(NqWrappingBin, nq_wrapping_bin, NQ, WRAPPING_BIN, AdwBin)

/* The same, for another widget with one child. It may measure in its own way, or give NULL. */
GtkLayoutManager *nq_wrapping_layout_new(GtkCustomMeasureFunc own_measure);
