/* A listing in colour, for a scrolled window. Its text is as large as lets all the lines that a
 * step can light be seen at once, so that it need not scroll. */
#pragma once

#include "code-listing.h"

#include <gtk/gtk.h>

#define NQ_TYPE_LISTING_VIEW (nq_listing_view_get_type())
G_DECLARE_FINAL_TYPE(NqListingView, nq_listing_view, NQ, LISTING_VIEW, GtkTextView)

/* `line` is the step's own. */
void nq_listing_view_show(NqListingView *self, const NqCodeListing *listing, NqLanguage language,
                          int line, const NqMemory *memory);
