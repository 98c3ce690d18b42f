/* The heat map: tinted squares, their figures, and a legend below the board. */
#pragma once

#include "geometry.h"

/* A square with one of `queens` has its figure at the bottom, to leave room for her. */
void nq_paint_heat(NqCanvas *canvas, const NqGeometry *geometry, const NqHeat *heat,
                   const NqSquares *queens, const NqStyle *style);
