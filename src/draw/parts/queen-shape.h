/* The queen's shape. An `edge` of 0 leaves out her halo and her bands. */
#pragma once

#include "draw/canvas.h"

/* As paths, in the square with this top left corner. */
void nq_trace_queen(NqCanvas *canvas, NqPoint corner, double size, NqColor body, NqColor edge);

/* As the canvas draws her best, or as a disc where `size` is too small for her. */
void nq_paint_queen(NqCanvas *canvas, NqPoint centre, double size, NqColor body, NqColor edge);
