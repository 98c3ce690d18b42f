/* Which part of a large board is in view. Each function takes the geometry of the whole board, as
 * it fits the widget. */
#pragma once

#include "draw/geometry.h"

typedef struct {
  double cell;    /* the side of a square; 0 for the whole board, whatever its size */
  NqPoint corner; /* the top left of the view, in squares */
} NqViewport;

static const NqViewport NQ_WHOLE_BOARD = {0};

/* From one press of a key or a button to the next. A factor of 0 shows the whole. */
static const double NQ_ZOOM_STEP = 1.4;
static const double NQ_ZOOM_TO_FIT = 0;

NqGeometry nq_viewport_geometry(NqViewport viewport, NqGeometry whole, double pixel);

/* What lies under the anchor stays there. */
NqViewport nq_viewport_zoomed(NqViewport viewport, const NqGeometry *whole, double factor,
                              NqPoint anchor);

/* The board moves by so much. */
NqViewport nq_viewport_panned(NqViewport viewport, const NqGeometry *whole, NqPoint shift);

/* Zooms in until the square can be told from its neighbours, and brings it into view. */
NqViewport nq_viewport_showing(NqViewport viewport, const NqGeometry *whole, NqSquare square);

/* Whether a square is large enough to be aimed at. */
gboolean nq_geometry_can_be_aimed_at(const NqGeometry *geometry);
