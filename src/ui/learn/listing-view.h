/* A program with its colours and marks, to be the child of a GtkScrolledWindow. Its text is as
 * large as lets all the steps' lines be in view, so that it stays still while stepping. */
#pragma once

#include "lessons/code-listing.h"

#include <gtk/gtk.h>

#define NQ_TYPE_LISTING_VIEW (nq_listing_view_get_type())
G_DECLARE_FINAL_TYPE(NqListingView, nq_listing_view, NQ, LISTING_VIEW, GtkWidget)

void nq_listing_view_show(NqListingView *self, const NqCodeListing *listing, NqLanguage language,
                          int line, const NqProgramMemory *memory);

/* For choosing a line. The cursor is a frame around one, and the target a rule at the top of one;
 * −1 is none. */
void nq_listing_view_set_cursor(NqListingView *self, int line, int target);

/* The nearest to this height in the view. */
int nq_listing_view_line_at(NqListingView *self, double y);
const char *nq_listing_view_line_text(NqListingView *self, int line);

const char *nq_listing_view_source(NqListingView *self);
