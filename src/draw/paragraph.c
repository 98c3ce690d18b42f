#include "draw/paragraph.h"

#include "draw/text-layout.h"
#include "draw/theme.h"

#include <math.h>

/* As shares of the text's size. */
static const double LINE_HEIGHT = 1.35;
static const double FIRST_LINE_MIDDLE = 1.3;
static const double PADDING = 0.9;

/* Each try makes text that does not fit at most this share of its size. */
static const double LEAST_SHRINKING = 0.95;

NqParagraph nq_paragraph_new(const char *text, double size, gboolean bold, NqPoint room) {
  NqParagraph paragraph = {.size = size, .bold = bold};
  if (!text || !*text)
    return paragraph;
  for (;;) {
    paragraph.lines = nq_text_wrap(text, paragraph.size, bold, room.x);
    const double height = nq_paragraph_height(paragraph);
    if (height <= room.y)
      return paragraph;
    /* Smaller text has both lower and fewer lines. */
    paragraph.size *= MIN(sqrt(room.y / height), LEAST_SHRINKING);
    nq_paragraph_clear(&paragraph);
  }
}

void nq_paragraph_clear(NqParagraph *paragraph) {
  g_clear_pointer(&paragraph->lines, g_strfreev);
}

double nq_paragraph_height(NqParagraph paragraph) {
  if (!paragraph.lines)
    return 0;
  return (g_strv_length(paragraph.lines) * LINE_HEIGHT + PADDING) * paragraph.size;
}

void nq_paint_paragraph(NqCanvas *canvas, NqParagraph paragraph, NqPoint top) {
  if (!paragraph.lines)
    return;
  for (int i = 0; paragraph.lines[i]; i++) {
    const NqTextStyle font = {
        .at = {top.x, top.y + (FIRST_LINE_MIDDLE + i * LINE_HEIGHT) * paragraph.size},
        .size = paragraph.size,
        .align = NQ_ALIGN_CENTRE,
        .color = NQ_PRINT_COLOR,
        .bold = paragraph.bold};
    canvas->text(canvas, paragraph.lines[i], font);
  }
}

void nq_paint_text_in(NqCanvas *canvas, const char *text, NqRect area, double size, gboolean bold) {
  g_auto(NqParagraph) paragraph =
      nq_paragraph_new(text, size, bold, (NqPoint){area.width, area.height});
  nq_paint_paragraph(canvas, paragraph, (NqPoint){area.x + area.width / 2, area.y});
}
