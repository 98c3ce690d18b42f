/* What is drawn under and over the text of a listing:
 *
 *   12   ┌ return; // ends this call only     a lit line has a band
 *   14   │ for (…) {  ( i = 2 → 3 )           values and waiting calls stand in pills
 *   17   └▶  check(n + 1);                    a return is an arrow to where the caller has waited
 */
#pragma once

#include "code-listing.h"

#include <gtk/gtk.h>

typedef struct {
  int lines;
  NqLightKind *lights; /* for each line */
  char **values;       /* for each line; or NULL */
  int *waiting;        /* for each line, how many calls will return to it */
} NqListingMarks;

/* The room that they need left of the text, in ems. */
static const double NQ_GUTTER_WIDTH = 2.5;

NqListingMarks nq_listing_marks_new(const NqCodeListing *listing, int lines, int own_line,
                                    const NqMemory *memory);
void nq_listing_marks_clear(NqListingMarks *marks);

/* In the buffer's coordinates. */
void nq_listing_marks_snapshot(const NqListingMarks *marks, GtkTextView *view,
                               GtkTextViewLayer layer, GtkSnapshot *snapshot);
