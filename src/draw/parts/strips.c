/* Rows of flags or bits under the board, each below its caption. */
#include "draw/parts/parts.h"

#include "draw/text-layout.h"

/* As shares of a strip's height. */
static const double CAPTION_SIZE = 0.34;
static const double CAPTION_MIDDLE = 0.24;
static const double CELLS_TOP = 0.48;
static const double CELLS_HEIGHT = 0.48;
static const double DIGIT_SIZE = 0.32;
static const double EDGE_WIDTH = 0.02;
static const double FRAME_WIDTH = 0.1;

/* As a share of a cell's width. */
static const double LARGEST_DIGITS = 0.66;

/* In ems. */
static const double DIGIT_WIDTH = 0.66;

static NqRect cell_of(const NqStrip *strip, NqRect area, int index) {
  const double width = area.width / strip->cells;
  return (NqRect){area.x + index * width, area.y + CELLS_TOP * area.height, width,
                  CELLS_HEIGHT * area.height};
}

static void paint_cell(const NqPainter *painter, const NqStrip *strip, NqRect area, int index) {
  const NqTheme *theme = nq_painter_theme(painter);
  const NqRect cell = cell_of(strip, area, index);
  const gboolean set = (strip->set >> index & 1) != 0;
  nq_canvas_rect(painter->canvas, cell);
  nq_canvas_paint(painter->canvas, (NqPaint){.fill = set ? theme->note : theme->halo,
                                             .stroke = theme->dark,
                                             .width = EDGE_WIDTH * area.height});
  const NqLabel digits = nq_count_label((guint64)(strip->shows_indices ? index : set));
  const double size = nq_canvas_legible(painter->canvas,
                                        MIN(DIGIT_SIZE * area.height, LARGEST_DIGITS * cell.width));
  if (size * (double)strlen(digits.text) * DIGIT_WIDTH <= cell.width)
    nq_canvas_centred_text(painter->canvas, digits.text,
                           (NqPoint){cell.x + cell.width / 2, cell.y + cell.height / 2}, size,
                           set ? theme->halo : theme->note);
}

static void paint_strip(const NqPainter *painter, const NqStrip *strip, NqRect area) {
  NqTextStyle caption = {.at = {area.x, area.y + CAPTION_MIDDLE * area.height},
                         .size = CAPTION_SIZE * area.height,
                         .align = NQ_ALIGN_LEFT,
                         .color = painter->style->label_color};
  caption.size *= MIN(1, area.width / nq_text_width(strip->caption, caption.size, FALSE));
  caption.size = nq_canvas_legible(painter->canvas, caption.size);
  g_autofree char *text = nq_text_shortened(strip->caption, caption, area.width);
  painter->canvas->text(painter->canvas, text, caption);
  for (int index = 0; index < strip->cells; index++)
    paint_cell(painter, strip, area, index);
  if (strip->framed == NQ_NO_CELL)
    return;

  const NqTheme *theme = nq_painter_theme(painter);
  const NqRect framed = cell_of(strip, area, strip->framed);
  nq_canvas_rect(painter->canvas, framed);
  nq_canvas_stroke(painter->canvas, theme->hot, FRAME_WIDTH * area.height);
}

void nq_paint_strips(const NqPainter *painter, const NqDiagram *diagram, NqRect area) {
  area.height /= diagram->strip_count;
  for (guint i = 0; i < diagram->strip_count; i++) {
    paint_strip(painter, &diagram->strips[i], area);
    area.y += area.height;
  }
}
