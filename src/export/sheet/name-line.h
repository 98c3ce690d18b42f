/* The line at the top of a worksheet on which a student writes their name. */
#pragma once

#include "draw/canvas.h"

static const double NQ_NAME_LINE_HEIGHT = 30; /* points */

void nq_paint_name_line(NqCanvas *canvas, NqPoint top_left, double width);
