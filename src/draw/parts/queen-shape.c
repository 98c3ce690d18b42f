/* She is designed on a square of 100. The tables hold her left half, which is mirrored:
 *
 *          o   o   o        pearls
 *       o  |\ / \ /|  o
 *        \/  V   V  \/      crown
 *         \ _______ /
 *          (_______)        bands
 *         (_________)       foot
 */
#include "draw/parts/queen-shape.h"

static const double DESIGN_SIZE = 100;
static const double PEARL_RADIUS = 5;
static const double HALO_WIDTH = 4;
static const double BAND_WIDTH = 1.8;

/* The points of a cubic curve that starts where the one before it ends. */
enum { FIRST_HANDLE, SECOND_HANDLE, END, CURVE_POINTS };

/* From the top of the crown down to the middle of the foot. */
static const NqPoint CROWN_TIP = {50, 19};
static const NqPoint OUTLINE[][CURVE_POINTS] = {
    {{48.5, 31}, {46, 42}, {42.5, 49}},   {{38.5, 43}, {35, 34}, {32, 24.5}},
    {{32.5, 35}, {32.5, 45}, {31, 52.5}}, {{25.5, 48.5}, {20.5, 42.5}, {16, 35.5}},
    {{20, 48}, {26, 58}, {30.5, 67}},     {{27.5, 68}, {27.5, 72.5}, {31, 73.5}},
    {{30, 76}, {27.5, 78}, {25, 79.5}},   {{21.5, 81.5}, {21.5, 87}, {26, 87}},
    {{34, 87}, {42, 87}, {50, 87}},
};
static const NqPoint LEFT_PEARLS[] = {{15.5, 33}, {31.5, 21.5}};
static const NqPoint MIDDLE_PEARL = {50, 16.5};
static const struct {
  NqPoint end, handle;
} BANDS[] = {
    {.end = {33, 66.5}, .handle = {43, 63.8}},
    {.end = {33.5, 74.5}, .handle = {43, 72.4}},
};

/* Below these sizes, in pixels or else in canvas units, her points would blur together. */
static const double SMALLEST_QUEEN_IN_PIXELS = 9;
static const double SMALLEST_QUEEN_IN_UNITS = 4.5;
/* As a multiple of those. A halo thinner than a pixel only muddies her. */
static const double SMALLEST_QUEEN_WITH_A_HALO = 2.5;

/* The disc in her place. It outgrows the very smallest squares, so that it can still be seen. */
static const double DISC_RADIUS = 0.48;
static const double LARGEST_DISC_RADIUS = 0.9;
static const double VISIBLE_RADII_IN_THE_SMALLEST_QUEEN = 3.6;

typedef struct {
  NqPoint corner;
  double scale;
} Placement;

static NqPoint on_left(Placement at, NqPoint point) {
  return (NqPoint){at.corner.x + point.x * at.scale, at.corner.y + point.y * at.scale};
}

static NqPoint on_right(Placement at, NqPoint point) {
  return on_left(at, (NqPoint){DESIGN_SIZE - point.x, point.y});
}

/* Down the right and up the left: clockwise like the pearls, so that where they overlap the fill
 * has no hole. */
static void add_body(NqCanvas *canvas, Placement at) {
  const int curves = G_N_ELEMENTS(OUTLINE);
  nq_canvas_move_to(canvas, on_left(at, CROWN_TIP));
  for (int i = 0; i < curves; i++)
    nq_canvas_curve_to(canvas, on_right(at, OUTLINE[i][FIRST_HANDLE]),
                       on_right(at, OUTLINE[i][SECOND_HANDLE]), on_right(at, OUTLINE[i][END]));
  for (int i = curves - 1; i >= 0; i--) {
    const NqPoint start = i > 0 ? OUTLINE[i - 1][END] : CROWN_TIP;
    nq_canvas_curve_to(canvas, on_left(at, OUTLINE[i][SECOND_HANDLE]),
                       on_left(at, OUTLINE[i][FIRST_HANDLE]), on_left(at, start));
  }
  nq_canvas_close(canvas);
}

static void add_pearls(NqCanvas *canvas, Placement at) {
  const int pairs = G_N_ELEMENTS(LEFT_PEARLS);
  const double radius = PEARL_RADIUS * at.scale;
  for (int i = 0; i < pairs; i++)
    nq_canvas_circle(canvas, on_left(at, LEFT_PEARLS[i]), radius);
  nq_canvas_circle(canvas, on_left(at, MIDDLE_PEARL), radius);
  for (int i = pairs - 1; i >= 0; i--)
    nq_canvas_circle(canvas, on_right(at, LEFT_PEARLS[i]), radius);
}

static void add_bands(NqCanvas *canvas, Placement at) {
  for (gsize i = 0; i < G_N_ELEMENTS(BANDS); i++) {
    nq_canvas_move_to(canvas, on_left(at, BANDS[i].end));
    nq_canvas_curve_to(canvas, on_left(at, BANDS[i].handle), on_right(at, BANDS[i].handle),
                       on_right(at, BANDS[i].end));
  }
}

void nq_trace_queen(NqCanvas *canvas, NqPoint corner, double size, NqColor body, NqColor edge) {
  const Placement at = {.corner = corner, .scale = size / DESIGN_SIZE};
  if (edge) {
    add_body(canvas, at);
    add_pearls(canvas, at);
    nq_canvas_stroke(canvas, edge, HALO_WIDTH * at.scale);
  }
  add_body(canvas, at);
  add_pearls(canvas, at);
  nq_canvas_fill(canvas, body);
  add_bands(canvas, at);
  nq_canvas_stroke(canvas, edge, BAND_WIDTH * at.scale);
}

void nq_paint_queen(NqCanvas *canvas, NqPoint centre, double size, NqColor body, NqColor edge) {
  const double smallest = canvas->seen_pixel > 0 ? SMALLEST_QUEEN_IN_PIXELS * canvas->seen_pixel
                                                 : SMALLEST_QUEEN_IN_UNITS;
  if (size < smallest) {
    const double visible = smallest / VISIBLE_RADII_IN_THE_SMALLEST_QUEEN;
    nq_canvas_circle(canvas, centre,
                     CLAMP(visible, DISC_RADIUS * size, LARGEST_DISC_RADIUS * size));
    nq_canvas_fill(canvas, body);
    return;
  }
  const gboolean has_halo = size >= SMALLEST_QUEEN_WITH_A_HALO * smallest;
  const NqPoint corner = {centre.x - size / 2, centre.y - size / 2};
  canvas->queen(canvas, corner, size, body, has_halo ? edge : 0);
}
