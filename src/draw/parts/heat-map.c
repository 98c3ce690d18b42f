/* The heat map: tinted squares, their numbers, and a legend below the board. */
#include "draw/parts/parts.h"

#include "draw/square-list.h"

#include <glib/gi18n.h>

/* As shares of a square. */
static const double TWO_DIGIT_NUMBER_SIZE = 0.32;
static const double FOUR_DIGIT_NUMBER_SIZE = 0.28;
static const double ABBREVIATED_NUMBER_SIZE = 0.25;
static const double NUMBER_DROP_BELOW_A_QUEEN = 0.33;

enum { GRID_LINES_IN_A_SQUARE = 80 };
static const double GRID_OPACITY = 0.25;

/*   |_______________________________|   the board
 *
 *            0 [ | | | | | ] 18         the bar
 *      Solutions with a queen on …      the caption
 */
enum { LEGEND_STEPS = 12 };
/* As shares of the board's side. */
static const double BAR_LEFT = 0.3;
static const double BAR_WIDTH = 0.4;
/* The share of the margin that stays clear above the legend when no labels stand in it. */
static const double EMPTY_MARGIN_KEPT = 0.4;
/* As shares of the legend's height. */
static const double BAR_TOP = 0.12;
static const double BAR_HEIGHT = 0.3;
static const double BAR_OUTLINE = 0.02;
static const double BAR_TO_NUMBER = 0.2;
static const double BAR_TOP_TO_CAPTION = 0.6;
static const double LEGEND_TEXT_SIZE = 0.34;

/* One size for all the numbers, at which the longest fits. */
static double number_size(guint64 most) {
  if (most < 100)
    return TWO_DIGIT_NUMBER_SIZE;
  if (most < NQ_SMALLEST_ABBREVIATED_COUNT)
    return FOUR_DIGIT_NUMBER_SIZE;
  return ABBREVIATED_NUMBER_SIZE;
}

/* The numbers at the two ends of the colours. */
typedef struct {
  guint64 least, most;
} Scale;

/* 0 for a square without one. Every solution uses a pinned square, so beside its number the others
 * would all look cold. */
static guint64 uses_at(const NqPainter *painter, NqSquare square) {
  if (nq_marks_has(painter->marks, NQ_MARK_PINNED, square))
    return 0;
  return nq_marks_heat_at(painter->marks, square, painter->geometry.size);
}

/* A square without a number has no say. */
static Scale scale_of(const NqPainter *painter) {
  const int size = painter->geometry.size;
  Scale scale = {.least = G_MAXUINT64, .most = 1};
  for (int row = 0; row < size; row++) {
    for (int column = 0; column < size; column++) {
      const guint64 uses = uses_at(painter, (NqSquare){row, column});
      scale.most = MAX(scale.most, uses);
      if (uses > 0)
        scale.least = MIN(scale.least, uses);
    }
  }
  if (!painter->marks->heat_scaled || scale.least >= scale.most)
    scale.least = 0;
  return scale;
}

static void paint_square(const NqPainter *painter, NqSquare square, Scale scale) {
  const NqGeometry *geometry = &painter->geometry;
  const NqTheme *theme = nq_painter_theme(painter);
  const guint64 uses = uses_at(painter, square);
  const double share =
      uses > 0 ? (double)(uses - scale.least) / (double)(scale.most - scale.least) : 0;
  nq_canvas_rect(painter->canvas, nq_geometry_rect(geometry, square, 1, 1));
  nq_canvas_fill(painter->canvas, nq_color_mix(theme->cold, theme->hot, share));
  if (uses == 0)
    return;
  NqPoint centre = nq_geometry_centre(geometry, square);
  if (nq_square_list_has(painter->position->queens, square))
    centre.y += NUMBER_DROP_BELOW_A_QUEEN * geometry->cell;
  nq_canvas_centred_text(painter->canvas, nq_short_count_label(uses).text, centre,
                         geometry->cell * number_size(scale.most), theme->queen);
}

static void paint_grid(const NqPainter *painter) {
  NqCanvas *canvas = painter->canvas;
  const NqGeometry *geometry = &painter->geometry;
  for (int i = 0; i < geometry->size; i++) {
    nq_canvas_rect(canvas, nq_geometry_row(geometry, i));
    nq_canvas_rect(canvas, nq_geometry_column(geometry, i));
  }
  nq_canvas_stroke(canvas, nq_color_fade(nq_painter_theme(painter)->frame, GRID_OPACITY),
                   MAX(canvas->pixel, geometry->cell / GRID_LINES_IN_A_SQUARE));
}

static NqRect legend_bar(const NqPainter *painter) {
  const NqGeometry *geometry = &painter->geometry;
  const NqRect board = nq_geometry_board(geometry);
  const gboolean labels_below = painter->style->notation == NQ_ALGEBRAIC;
  const double gap = labels_below ? geometry->margin : EMPTY_MARGIN_KEPT * geometry->margin;
  return (NqRect){.x = board.x + BAR_LEFT * board.width,
                  .y = board.y + board.height + gap + BAR_TOP * geometry->legend,
                  .width = BAR_WIDTH * board.width,
                  .height = BAR_HEIGHT * geometry->legend};
}

static void paint_legend_bar(const NqPainter *painter, NqRect bar) {
  NqCanvas *canvas = painter->canvas;
  const NqTheme *theme = nq_painter_theme(painter);
  for (int i = 0; i < LEGEND_STEPS; i++) {
    const double share = (double)i / (LEGEND_STEPS - 1);
    nq_canvas_rect(canvas, (NqRect){bar.x + bar.width * i / LEGEND_STEPS, bar.y,
                                    bar.width / LEGEND_STEPS, bar.height});
    nq_canvas_fill(canvas, nq_color_mix(theme->cold, theme->hot, share));
  }
  nq_canvas_rect(canvas, bar);
  nq_canvas_stroke(canvas, theme->frame, BAR_OUTLINE * painter->geometry.legend);
}

static void paint_legend_text(const NqPainter *painter, NqRect bar, Scale scale) {
  NqCanvas *canvas = painter->canvas;
  const double height = painter->geometry.legend;
  const double size = LEGEND_TEXT_SIZE * height;
  const NqColor ink = painter->style->label_color;
  const NqPoint left = {bar.x - BAR_TO_NUMBER * height, bar.y + bar.height / 2};
  const NqPoint right = {bar.x + bar.width + BAR_TO_NUMBER * height, left.y};
  const NqPoint below = {bar.x + bar.width / 2, bar.y + BAR_TOP_TO_CAPTION * height};
  nq_canvas_text(canvas, nq_count_label(scale.least).text, left, NQ_ALIGN_RIGHT, size, ink);
  nq_canvas_text(canvas, nq_count_label(scale.most).text, right, NQ_ALIGN_LEFT, size, ink);
  nq_canvas_centred_text(canvas, _("Solutions with a queen on the square"), below, size, ink);
}

void nq_paint_heat(const NqPainter *painter) {
  if (!painter->marks->heat)
    return;
  const Scale scale = scale_of(painter);
  for (int row = 0; row < painter->geometry.size; row++)
    for (int column = 0; column < painter->geometry.size; column++)
      paint_square(painter, (NqSquare){row, column}, scale);
  paint_grid(painter);
  const NqRect bar = legend_bar(painter);
  paint_legend_bar(painter, bar);
  paint_legend_text(painter, bar, scale);
}
