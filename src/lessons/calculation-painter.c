#include "lessons/calculation.h"

#include "draw/text-layout.h"
#include "lessons/syntax.h"

/* In ems. */
static const double PILL_HEIGHT = 1.4;
static const double PILL_PADDING = 0.55;
static const double SIGN_WIDTH = 2.1;
static const double MARGIN = 0.5;

/* As a share of an em, for the wide letters of the canvas. */
static const double TEXT_SIZE = 0.92;

typedef struct {
  const char *text;
  NqTextStyle font;
  NqColor background; /* 0 for none */
  double width;       /* in ems */
} Piece;

static Piece make_piece(NqTerm term, const NqStyle *style, gboolean dark) {
  const NqTheme *theme = nq_theme(style->theme);
  Piece piece = {
      .text = term.text,
      .font = {.size = TEXT_SIZE, .align = NQ_ALIGN_CENTRE, .color = style->label_color}};
  switch (term.kind) {
  case NQ_TERM_ROW_DISTANCE:
  case NQ_TERM_COLUMN_DISTANCE:
    piece.background =
        term.kind == NQ_TERM_ROW_DISTANCE ? theme->row_distance : theme->column_distance;
    piece.font.color = theme->halo;
    break;
  case NQ_TERM_RETURNS:
  case NQ_TERM_GOES_ON:
    piece.background = nq_highlight_color(
        term.kind == NQ_TERM_RETURNS ? NQ_HIGHLIGHT_RETURNS : NQ_HIGHLIGHT_GOES_ON, dark);
    piece.font.monospaced = TRUE;
    break;
  case NQ_TERM_CODE:
    piece.font.monospaced = TRUE;
    break;
  case NQ_TERM_WORDS:
    break;
  }
  piece.width =
      nq_text_width_in(piece.text, piece.font) + (piece.background ? 2 * PILL_PADDING : 0);
  return piece;
}

static void paint_piece(NqCanvas *canvas, Piece piece, NqPoint left, double em) {
  const double width = piece.width * em;
  if (piece.background)
    nq_canvas_pill(canvas, (NqRect){left.x, left.y - PILL_HEIGHT * em / 2, width, PILL_HEIGHT * em},
                   piece.background);
  piece.font.at = (NqPoint){left.x + width / 2, left.y};
  piece.font.size *= em;
  canvas->text(canvas, piece.text, piece.font);
}

typedef struct {
  Piece lefts[NQ_MAX_CALCULATION_LINES], rights[NQ_MAX_CALCULATION_LINES];
  double left_width, right_width, width; /* in ems */
} Sides;

static Sides measure_from(const NqCalculation *calculation, guint first, const NqStyle *style,
                          gboolean dark) {
  Sides sides = {0};
  for (guint i = first; i < calculation->count; i++) {
    sides.lefts[i] = make_piece(calculation->lines[i].left, style, dark);
    sides.rights[i] = make_piece(calculation->lines[i].right, style, dark);
    sides.left_width = MAX(sides.left_width, sides.lefts[i].width);
    sides.right_width = MAX(sides.right_width, sides.rights[i].width);
  }
  sides.width = sides.left_width + sides.right_width + SIGN_WIDTH + 2 * MARGIN;
  return sides;
}

void nq_paint_calculation(NqCanvas *canvas, const NqCalculation *calculation, NqRect area,
                          const NqStyle *style, gboolean dark) {
  const double least_em = canvas->least_text_size / TEXT_SIZE;
  guint first = 0;
  Sides sides = measure_from(calculation, first, style, dark);
  while (first < calculation->count && sides.width * least_em > area.width)
    sides = measure_from(calculation, ++first, style, dark);

  const double line_height = area.height / NQ_MAX_CALCULATION_LINES;
  const double em = MIN(line_height / NQ_CALCULATION_LINE_HEIGHT, area.width / sides.width);
  const double sign_x = area.x + (area.width + (sides.left_width - sides.right_width) * em) / 2;
  for (guint i = first; i < calculation->count; i++) {
    const double y = area.y + (i - first + 0.5) * line_height;
    const double left_x = sign_x - (SIGN_WIDTH / 2 + sides.lefts[i].width) * em;
    paint_piece(canvas, sides.lefts[i], (NqPoint){left_x, y}, em);
    nq_canvas_centred_text(canvas, calculation->lines[i].sign, (NqPoint){sign_x, y}, TEXT_SIZE * em,
                           style->label_color);
    paint_piece(canvas, sides.rights[i], (NqPoint){sign_x + SIGN_WIDTH / 2 * em, y}, em);
  }
}
