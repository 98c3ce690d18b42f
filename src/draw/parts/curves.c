/* The attacking pairs of a local search over time, and its temperature. */
#include "draw/parts/parts.h"

#include <glib/gi18n.h>

/* As a share of the diagram's height. */
static const double TEXT_SIZE = 0.125;

/* In ems. */
static const double LINE_OF_TEXT = 1.6;
static const double SCALE_WIDTH = 2;
static const double SCALE_GAP = 0.3;
static const double AXIS_WIDTH = 0.07;
static const double CURVE_WIDTH = 0.14;
static const double DOT_RADIUS = 0.25;

static const double AXIS_OPACITY = 0.55;
static const double TEMPERATURE_OPACITY = 0.3;

/* So that a short run does not fill the width at once. */
enum { FEWEST_TURNS_ACROSS = 10 };
/* Room for the labels below the axis. */
enum { LEAST_EMS_ACROSS = 22 };

typedef struct {
  NqCanvas *canvas;
  const NqCurves *curves;
  NqRect area;
  double em;
  NqColor ink;
  guint32 turns_across;
} Plot;

static NqPoint point_of(const Plot *plot, guint sample, double share_of_height) {
  const NqCurves *curves = plot->curves;
  const guint32 turn = sample + 1 == curves->count ? curves->turn : sample * curves->spacing;
  return (NqPoint){plot->area.x + plot->area.width * turn / plot->turns_across,
                   plot->area.y + plot->area.height * (1 - share_of_height)};
}

static void label(const Plot *plot, const char *text, NqPoint at, double align) {
  nq_canvas_text(plot->canvas, text, at, align, plot->em, plot->ink);
}

/* As a filled area, which the line of pairs cannot be taken for. */
static void paint_temperature(const Plot *plot, NqColor color) {
  const NqCurves *curves = plot->curves;
  nq_canvas_move_to(plot->canvas, point_of(plot, 0, 0));
  for (guint i = 0; i < curves->count; i++)
    nq_canvas_line_to(plot->canvas,
                      point_of(plot, i, curves->temperatures[i] / curves->temperatures[0]));
  nq_canvas_line_to(plot->canvas, point_of(plot, curves->count - 1, 0));
  nq_canvas_close(plot->canvas);
  nq_canvas_fill(plot->canvas, nq_color_fade(color, TEMPERATURE_OPACITY));

  g_autofree char *title =
      g_strdup_printf(_("Temperature %.2f"), curves->temperatures[curves->count - 1]);
  const NqPoint key = {plot->area.x + plot->em / 2,
                       plot->area.y + plot->area.height + LINE_OF_TEXT * plot->em / 2};
  nq_canvas_rect(plot->canvas, nq_rect_around(key, plot->em / 2));
  nq_canvas_fill(plot->canvas, nq_color_fade(color, TEMPERATURE_OPACITY));
  label(plot, title, (NqPoint){key.x + plot->em, key.y}, NQ_ALIGN_LEFT);
}

static void paint_pairs(const Plot *plot) {
  const NqCurves *curves = plot->curves;
  guint most = 1;
  for (guint i = 0; i < curves->count; i++)
    most = MAX(most, curves->pairs[i]);
  NqPoint end = point_of(plot, 0, (double)curves->pairs[0] / most);
  nq_canvas_move_to(plot->canvas, end);
  for (guint i = 1; i < curves->count; i++) {
    end = point_of(plot, i, (double)curves->pairs[i] / most);
    nq_canvas_line_to(plot->canvas, end);
  }
  nq_canvas_stroke(plot->canvas, plot->ink, CURVE_WIDTH * plot->em);
  nq_canvas_circle(plot->canvas, end, DOT_RADIUS * plot->em);
  nq_canvas_fill(plot->canvas, plot->ink);

  const NqRect area = plot->area;
  const double scale_x = area.x - 2 * SCALE_GAP * plot->em;
  label(plot, _("Attacking pairs"), (NqPoint){area.x, area.y - LINE_OF_TEXT * plot->em / 2},
        NQ_ALIGN_LEFT);
  label(plot, nq_count_label(most).text, (NqPoint){scale_x, area.y}, NQ_ALIGN_RIGHT);
  label(plot, "0", (NqPoint){scale_x, area.y + area.height}, NQ_ALIGN_RIGHT);
}

static void paint_axes(const Plot *plot) {
  const NqRect area = plot->area;
  const NqPoint end = {area.x + area.width, area.y + area.height};
  nq_canvas_move_to(plot->canvas, (NqPoint){area.x, area.y});
  nq_canvas_line_to(plot->canvas, (NqPoint){area.x, end.y});
  nq_canvas_line_to(plot->canvas, end);
  nq_canvas_stroke(plot->canvas, nq_color_fade(plot->ink, AXIS_OPACITY), AXIS_WIDTH * plot->em);
  g_autofree char *turns = g_strdup_printf(ngettext("%s turn", "%s turns", plot->turns_across),
                                           nq_count_label(plot->turns_across).text);
  label(plot, turns, (NqPoint){end.x, end.y + LINE_OF_TEXT * plot->em / 2}, NQ_ALIGN_RIGHT);
}

void nq_paint_curves(const NqPainter *painter, const NqCurves *curves, NqRect area) {
  const double em = nq_canvas_legible(painter->canvas,
                                      MIN(TEXT_SIZE * area.height, area.width / LEAST_EMS_ACROSS));
  const Plot plot = {.canvas = painter->canvas,
                     .curves = curves,
                     .area = {area.x + SCALE_WIDTH * em, area.y + LINE_OF_TEXT * em,
                              area.width - (SCALE_WIDTH + SCALE_GAP) * em,
                              area.height - 2 * LINE_OF_TEXT * em},
                     .em = em,
                     .ink = painter->style->label_color,
                     .turns_across = MAX(curves->turn, FEWEST_TURNS_ACROSS)};
  if (curves->temperatures[0] > 0)
    paint_temperature(&plot, nq_painter_theme(painter)->hot);
  paint_axes(&plot);
  paint_pairs(&plot);
}
