/* The three primitives that every picture is made of: a path, a line of text and the queen. Cairo,
 * SVG and TikZ each implement them. y grows downwards. */
#pragma once

#include "draw/color.h"

typedef struct {
  double x, y;
} NqPoint;

typedef struct {
  double x, y, width, height;
} NqRect;

/* The square that reaches so far from its centre on each side. */
static inline NqRect nq_rect_around(NqPoint centre, double reach) {
  return (NqRect){centre.x - reach, centre.y - reach, 2 * reach, 2 * reach};
}

typedef enum { NQ_MOVE_TO, NQ_LINE_TO, NQ_CURVE_TO, NQ_CLOSE_PATH } NqSegmentKind;

typedef struct {
  NqSegmentKind kind;
  NqPoint points[3]; /* a curve has two handles and an end */
} NqSegment;

/* Strokes have round ends and corners. */
typedef struct {
  NqColor fill, stroke;
  double width;
  gboolean even_odd;
} NqPaint;

/* The share of a line of text that lies to the left of its point. */
static const double NQ_ALIGN_LEFT = 0;
static const double NQ_ALIGN_CENTRE = 0.5;
static const double NQ_ALIGN_RIGHT = 1;

/* `at` is the middle of the line's height, and `align` says where along it. */
typedef struct {
  NqPoint at;
  double size, align;
  NqColor color;
  gboolean bold, monospaced;
} NqTextStyle;

/* Whole pixels, each either painted or not. */
typedef struct {
  NqPoint corner;
  int width, height;
  guint8 *opacities; /* row by row, and the width is a multiple of NQ_STENCIL_ALIGNMENT */
} NqStencil;

enum { NQ_STENCIL_ALIGNMENT = 4 };

typedef struct NqCanvas NqCanvas;
struct NqCanvas {
  void (*path)(NqCanvas *canvas, const NqSegment *segments, guint count, NqPaint paint);
  void (*text)(NqCanvas *canvas, const char *text, NqTextStyle font);
  /* A backend that can reuse a shape draws nq_trace_queen() once for each pair of colours. */
  void (*queen)(NqCanvas *canvas, NqPoint corner, double size, NqColor body, NqColor edge);
  /* Only for a canvas with pixels. It takes the opacities. */
  void (*stencil)(NqCanvas *canvas, NqStencil stencil, NqColor color);
  void (*destroy)(NqCanvas *canvas);
  double pixel; /* of the device, in canvas units; 0 for vectors */
  /* What the eye takes for a pixel: on a dense screen, several of the device's. Whether a detail is
   * too small to draw goes by this one. */
  double seen_pixel;
  /* On a slide, no text may be smaller: it is set at this size, or else left out. Otherwise 0. */
  double least_text_size;
  GArray *pending; /* NqSegment: the path that is not yet painted */
};

/* From the middle of a line of text down to its baseline, as a share of its size. */
static const double NQ_BASELINE = 0.36;

static inline int nq_segment_points(const NqSegment *segment) {
  if (segment->kind == NQ_CLOSE_PATH)
    return 0;
  return segment->kind == NQ_CURVE_TO ? 3 : 1;
}

void nq_canvas_free(NqCanvas *canvas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqCanvas, nq_canvas_free)

static inline double nq_canvas_legible(const NqCanvas *canvas, double text_size) {
  return MAX(text_size, canvas->least_text_size);
}

/* The nearest edge between two pixels. */
double nq_canvas_snap(const NqCanvas *canvas, double coordinate);

/* Shapes gather in one path until it is filled, stroked, or painted with both. */
void nq_canvas_move_to(NqCanvas *canvas, NqPoint point);
void nq_canvas_line_to(NqCanvas *canvas, NqPoint end);
void nq_canvas_curve_to(NqCanvas *canvas, NqPoint first_handle, NqPoint second_handle, NqPoint end);
void nq_canvas_close(NqCanvas *canvas);
void nq_canvas_add(NqCanvas *canvas, const NqSegment *segments, guint count);
void nq_canvas_line(NqCanvas *canvas, NqPoint from, NqPoint to);
void nq_canvas_polygon(NqCanvas *canvas, const NqPoint *points, int count);
void nq_canvas_rect(NqCanvas *canvas, NqRect rect);
void nq_canvas_circle(NqCanvas *canvas, NqPoint centre, double radius);
void nq_canvas_cross(NqCanvas *canvas, NqPoint centre, double reach);
void nq_canvas_fill(NqCanvas *canvas, NqColor color);
void nq_canvas_stroke(NqCanvas *canvas, NqColor color, double width);
void nq_canvas_paint(NqCanvas *canvas, NqPaint paint);

/* Paints a band just inside the rectangle, with crisp edges. */
void nq_canvas_frame(NqCanvas *canvas, NqRect rect, double width, NqColor color);

/* Paints a rectangle with round ends. */
void nq_canvas_pill(NqCanvas *canvas, NqRect rect, NqColor color);

/* A line of text in the usual font: see NqTextStyle. */
void nq_canvas_text(NqCanvas *canvas, const char *text, NqPoint at, double align, double size,
                    NqColor color);
void nq_canvas_bold_text(NqCanvas *canvas, const char *text, NqPoint at, double align, double size,
                         NqColor color);
void nq_canvas_centred_text(NqCanvas *canvas, const char *text, NqPoint centre, double size,
                            NqColor color);
