/* The one painter, for the screen, thumbnails, files and paper. */
#pragma once

#include "board/position.h"
#include "draw/geometry.h"

typedef struct {
  NqCanvas *canvas;
  NqGeometry geometry;
  const NqStyle *style;
  const NqPosition *position;
  const NqMarks *marks;   /* or NULL */
  const NqMotion *motion; /* or NULL */
} NqPainter;

/* The background is all that does not move, so the screen can keep it from frame to frame. */
void nq_paint_background(const NqPainter *painter);
void nq_paint_pieces(const NqPainter *painter);
void nq_paint_board(const NqPainter *painter);

/* The diagram of the marks, elsewhere than under the board. It needs no geometry. */
void nq_paint_diagram(const NqPainter *painter, NqRect area);

/* For an enlarged board: what must be clipped to the view, and then its border and labels. */
void nq_paint_within_view(const NqPainter *painter);
void nq_paint_around_view(const NqPainter *painter);
