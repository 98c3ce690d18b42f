/* What the canvases that write text have in common. */
#pragma once

#include "draw/color.h"

/* Appends a number with a point for its decimals, whatever the locale, and no needless zeros. */
void nq_append_decimal(GString *text, double number);

/* A file defines the queen once for each of these, and then refers to her by its index. */
typedef struct {
  NqColor body, edge;
} NqQueenColors;

/* Finds the colours in `known`, or adds them. TRUE if they were added. */
gboolean nq_queen_colors_add(GArray *known, NqQueenColors colors, guint *index);
