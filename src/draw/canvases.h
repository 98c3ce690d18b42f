/* The canvases. */
#pragma once

#include "draw/canvas.h"

#include <cairo.h>

/* `pixel` is the size of the device's pixel in the units of `cr`, or 0 for vectors. */
NqCanvas *nq_cairo_canvas_new(cairo_t *cr, double pixel);

/* These append a whole file to `text`, whose end is written when the canvas is freed. */
NqCanvas *nq_svg_canvas_new(GString *text, double width, double height);
NqCanvas *nq_tikz_canvas_new(GString *text, double width, double height);
/* For \input. All its text is text. */
NqCanvas *nq_tikz_fragment_canvas_new(GString *text, double width, double height);
