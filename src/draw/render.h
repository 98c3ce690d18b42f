/* Paints a page of a document, with its background. A background of 0 is transparent. */
#pragma once

#include "draw/document.h"

#include <cairo.h>

void nq_render_page(const NqDocument *document, int page, NqCanvas *canvas, NqColor background,
                    NqWatch *watch);

/* As pixels, `scale` of them to a unit. */
cairo_surface_t *nq_render_image(const NqDocument *document, int page, double scale,
                                 NqColor background, NqWatch *watch);
