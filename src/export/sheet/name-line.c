#include "export/sheet/name-line.h"

#include "draw/text-layout.h"
#include "draw/theme.h"

#include <glib/gi18n.h>

/* In points. */
static const double TEXT_SIZE = 11;
static const double BASELINE = 18;
static const double RULE_WIDTH = 0.5;

static const double RULE_END = 0.6; /* as a share of the width */

void nq_paint_name_line(NqCanvas *canvas, NqPoint top_left, double width) {
  const char *label = _("Name:");
  const double y = top_left.y + BASELINE;
  const NqPoint at = {top_left.x, y - NQ_BASELINE * TEXT_SIZE};
  nq_canvas_text(canvas, label, at, NQ_ALIGN_LEFT, TEXT_SIZE, NQ_PRINT_COLOR);
  const double start = top_left.x + nq_text_width(label, TEXT_SIZE, FALSE) + TEXT_SIZE / 2;
  nq_canvas_line(canvas, (NqPoint){start, y}, (NqPoint){top_left.x + RULE_END * width, y});
  nq_canvas_stroke(canvas, NQ_PRINT_COLOR, RULE_WIDTH);
}
