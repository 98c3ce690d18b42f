/* Holds a GtkScrolledWindow, and asks for the height that its content needs at the width it has. A
 * scrolled window alone reckons as if no text wrapped. */
#pragma once

#include <adwaita.h>

#define NQ_TYPE_WRAPPING_SCROLLER (nq_wrapping_scroller_get_type())
G_DECLARE_FINAL_TYPE(NqWrappingScroller, nq_wrapping_scroller, NQ, WRAPPING_SCROLLER, AdwBin)
