/* What is drawn under and over the text of a listing, in the window and on a slide:
 *
 *   12   ┌ return; // ends this call only     a highlight is a band
 *   14   │ for (…) {  ( i = 2 → 3 )           values and waiting calls stand in pills
 *   17   └▶  check(n + 1);                    a return is an arrow to where the caller has waited
 *    ✗     if (n == SIZE - 1) {             a wrong line and the right one share a frame
 *    ✓     if (n == SIZE) {
 */
#pragma once

#include "lessons/code-listing.h"

typedef struct {
  int lines;
  NqHighlightKind *highlights; /* for each line */
  NqLineRole *roles;           /* for each line */
  char **values;               /* for each line; or NULL */
  int *waiting;                /* for each line, how many calls will return to it */
} NqListingMarks;

/* The room that they need left of the text, in ems. */
static const double NQ_GUTTER_WIDTH = 2.5;

NqListingMarks nq_listing_marks_blank(int lines);
NqListingMarks nq_listing_marks_new(const NqCodeListing *listing, int own_line,
                                    const NqProgramMemory *memory);
void nq_listing_marks_clear(NqListingMarks *marks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqListingMarks, nq_listing_marks_clear)

typedef struct {
  NqCanvas *canvas;
  const NqListingMarks *marks;
  NqPoint origin; /* of line 0, with its gutter */
  double width, line_height, em;
  int first_line, last_line; /* that are in view */
  const double *text_ends;   /* for each line, from the origin */
  /* Where lines are wrapped or left out, each one's number, and 0 for a continuation. Or NULL. */
  const int *numbers;
  NqColor ink;
  gboolean dark;
} NqListingPainter;

/* What the pill of that line says; or NULL. */
char *nq_listing_pill_text(const NqListingMarks *marks, int line);
/* With the gap before it. */
double nq_listing_pill_width(const NqCanvas *canvas, const char *text, double em);

void nq_paint_under_listing(const NqListingPainter *painter);
void nq_paint_over_listing(const NqListingPainter *painter);
