/* Centred text of several lines: a title or a footnote. */
#pragma once

#include "draw/canvas.h"

typedef struct {
  GStrv lines; /* NULL for no text */
  double size;
  gboolean bold;
} NqParagraph;

/* `text` may be NULL. One that would not fit the room at `size` is set smaller. */
NqParagraph nq_paragraph_new(const char *text, double size, gboolean bold, NqPoint room);
void nq_paragraph_clear(NqParagraph *paragraph);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqParagraph, nq_paragraph_clear)

double nq_paragraph_height(NqParagraph paragraph);

/* `top` is the middle of its top edge. */
void nq_paint_paragraph(NqCanvas *canvas, NqParagraph paragraph, NqPoint top);

/* A paragraph at the top of the area, as large as fits up to `size`. */
void nq_paint_text_in(NqCanvas *canvas, const char *text, NqRect area, double size, gboolean bold);
