/* A badge is a disc with a sign, in a lower corner of a queen's square:
 *
 *   +-----------+
 *   |     Q     |
 *   | (p)   (!) |   the pin on the left; the conflict, the lift or a number on the right
 *   +-----------+
 */
#include "draw/parts/parts.h"

/* As shares of a square. */
static const double RADIUS = 0.15;
static const double FROM_CENTRE = 0.32; /* both across and down */
static const double NUMBER_RADIUS = 0.21, NUMBER_FROM_CENTRE = 0.26, NUMBER_SIZE = 0.3;

/* The rest is in radii, and points are measured from the middle of the disc. */
static const double RIM_WIDTH = 0.16;
static const double SIGN_WIDTH = 0.24;

static const NqPoint PIN_HEAD = {0.2, -0.2};
static const NqPoint PIN_POINT = {-0.46, 0.46};
static const double PIN_HEAD_RADIUS = 0.28;
static const double PIN_WIDTH = 0.15;

typedef struct {
  NqPoint from, to;
} Stroke;

static const Stroke EXCLAMATION_MARK[] = {
    {.from = {0, -0.5}, .to = {0, 0.1}},
    {.from = {0, 0.5}, .to = {0, 0.52}},
};
static const Stroke UPWARD_ARROW[] = {
    {.from = {0, -0.5}, .to = {-0.4, -0.08}},
    {.from = {0, -0.5}, .to = {0, 0.5}},
    {.from = {0, -0.5}, .to = {0.4, -0.08}},
};

typedef struct {
  NqPoint middle;
  double radius;
} Disc;

/* `across` is how far to the right of the square's centre it stands, as a share of the square. */
static Disc paint_disc(const NqPainter *painter, NqPoint centre, double across, NqColor color) {
  const double cell = painter->geometry.cell;
  const Disc disc = {.middle = {centre.x + across * cell, centre.y + FROM_CENTRE * cell},
                     .radius = RADIUS * cell};
  nq_canvas_circle(painter->canvas, disc.middle, disc.radius);
  nq_canvas_paint(painter->canvas, (NqPaint){.fill = color,
                                             .stroke = nq_painter_theme(painter)->halo,
                                             .width = RIM_WIDTH * disc.radius});
  return disc;
}

static NqPoint on_disc(Disc disc, NqPoint point) {
  return (NqPoint){disc.middle.x + point.x * disc.radius, disc.middle.y + point.y * disc.radius};
}

static void paint_sign(const NqPainter *painter, double width) {
  const NqColor color = nq_painter_theme(painter)->halo;
  nq_canvas_paint(painter->canvas, (NqPaint){.fill = color, .stroke = color, .width = width});
}

static void paint_strokes(const NqPainter *painter, Disc disc, const Stroke *strokes, gsize count) {
  for (gsize i = 0; i < count; i++)
    nq_canvas_line(painter->canvas, on_disc(disc, strokes[i].from), on_disc(disc, strokes[i].to));
  paint_sign(painter, SIGN_WIDTH * disc.radius);
}

void nq_paint_pin_badge(const NqPainter *painter, NqPoint centre) {
  const Disc disc = paint_disc(painter, centre, -FROM_CENTRE, nq_painter_theme(painter)->pinned);
  nq_canvas_circle(painter->canvas, on_disc(disc, PIN_HEAD), PIN_HEAD_RADIUS * disc.radius);
  nq_canvas_line(painter->canvas, disc.middle, on_disc(disc, PIN_POINT));
  paint_sign(painter, PIN_WIDTH * disc.radius);
}

void nq_paint_conflict_badge(const NqPainter *painter, NqPoint centre) {
  const Disc disc = paint_disc(painter, centre, FROM_CENTRE, nq_painter_theme(painter)->conflict);
  paint_strokes(painter, disc, EXCLAMATION_MARK, G_N_ELEMENTS(EXCLAMATION_MARK));
}

void nq_paint_lift_badge(const NqPainter *painter, NqPoint centre) {
  const Disc disc = paint_disc(painter, centre, FROM_CENTRE, nq_painter_theme(painter)->note);
  paint_strokes(painter, disc, UPWARD_ARROW, G_N_ELEMENTS(UPWARD_ARROW));
}

void nq_paint_number_badge(const NqPainter *painter, NqPoint centre, int number) {
  const NqTheme *theme = nq_painter_theme(painter);
  const double cell = painter->geometry.cell;
  const NqPoint middle = {centre.x + NUMBER_FROM_CENTRE * cell,
                          centre.y + NUMBER_FROM_CENTRE * cell};
  nq_canvas_circle(painter->canvas, middle, NUMBER_RADIUS * cell);
  nq_canvas_fill(painter->canvas, theme->pinned);
  nq_canvas_bold_text(painter->canvas, nq_count_label((guint64)number).text, middle,
                      NQ_ALIGN_CENTRE, NUMBER_SIZE * cell, theme->halo);
}
