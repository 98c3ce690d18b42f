/* Text measured and shaped by Pango, for any canvas. */
#pragma once

#include "draw/canvas.h"

#include <pango/pangocairo.h>

PangoLayout *nq_layout_new(void);
void nq_layout_set(PangoLayout *layout, const char *text, NqTextStyle font);

/* Moves and scales `cr` so that the layout, drawn at the origin, lands as `font` says. */
void nq_layout_place(PangoLayout *layout, cairo_t *cr, NqTextStyle font);

double nq_text_width(const char *text, double size, gboolean bold);
double nq_text_width_in(const char *text, NqTextStyle font);

/* As its first letter decides. */
gboolean nq_text_is_right_to_left(const char *text);

/* The text as valid UTF-8, with no control character but the end of a line. */
char *nq_text_printable(const char *text);

/* The text with word joiners, so that no line ends inside a formula such as |3 − 1| = |0 − 2|. */
char *nq_text_keep_formulas_whole(const char *text);

/* The text, cut off with an ellipsis if it is wider than `width`. */
char *nq_text_shortened(const char *text, NqTextStyle font, double width);

/* The printable text, in lines that fit `width`. */
GStrv nq_text_wrap(const char *text, double size, gboolean bold, double width);

/* Draws text as paths, which need no font where they are shown. */
void nq_text_outline(NqCanvas *canvas, const char *text, NqTextStyle font);
