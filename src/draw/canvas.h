/* The three primitives that every picture is made of: a path, a line of text and the queen. Cairo,
 * SVG and TikZ each implement them. y grows downwards. */
#pragma once

#include <glib.h>

/* 0xRRGGBBAA. 0 draws nothing. */
typedef guint32 NqColor;

typedef struct {
  double x, y;
} NqPoint;

typedef struct {
  double x, y, width, height;
} NqRect;

typedef enum { NQ_MOVE, NQ_LINE, NQ_CURVE, NQ_CLOSE } NqVerb;

typedef struct {
  NqVerb verb;
  NqPoint points[3];
} NqSegment;

/* Strokes have round ends and corners. */
typedef struct {
  NqColor fill, stroke;
  double width;
  gboolean even_odd;
} NqPaint;

/* `at` is the middle of the line's height, and `align` says where along it: 0, 0.5 or 1. */
typedef struct {
  NqPoint at;
  double size, align;
  NqColor color;
  gboolean bold;
} NqFont;

typedef struct NqCanvas NqCanvas;
struct NqCanvas {
  void (*path)(NqCanvas *canvas, const NqSegment *segments, guint count, NqPaint paint);
  void (*text)(NqCanvas *canvas, const char *text, NqFont font);
  /* A backend that can reuse a shape draws nq_trace_queen() once for each pair of colours. */
  void (*queen)(NqCanvas *canvas, NqPoint corner, double size, NqColor body, NqColor edge);
  void (*destroy)(NqCanvas *canvas);
  double pixel; /* of the device, in canvas units; 0 for vectors */
  GArray *pending;
};

/* From the middle of a line of text down to its baseline, as a share of its size. */
static const double NQ_BASELINE = 0.36;

static inline int nq_segment_points(const NqSegment *segment) {
  return segment->verb == NQ_CURVE ? 3 : segment->verb != NQ_CLOSE;
}

/* Red, green, blue or alpha, by index, from 0 to 1. */
static inline double nq_color_channel(NqColor color, int index) {
  return (color >> (24 - 8 * index) & 0xff) / 255.0;
}

NqColor nq_color_fade(NqColor color, double opacity);
NqColor nq_color_mix(NqColor from, NqColor to, double share);

void nq_canvas_free(NqCanvas *canvas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqCanvas, nq_canvas_free)

/* The nearest edge between two pixels. */
double nq_canvas_snap(const NqCanvas *canvas, double coordinate);

/* Shapes gather in one path until nq_canvas_paint() draws it. */
void nq_canvas_add(NqCanvas *canvas, NqSegment segment);
void nq_canvas_line(NqCanvas *canvas, NqPoint from, NqPoint to);
void nq_canvas_polygon(NqCanvas *canvas, const NqPoint *points, int count);
void nq_canvas_rect(NqCanvas *canvas, NqRect rect);
void nq_canvas_circle(NqCanvas *canvas, NqPoint centre, double radius);
void nq_canvas_cross(NqCanvas *canvas, NqPoint centre, double reach);
void nq_canvas_paint(NqCanvas *canvas, NqPaint paint);

/* Appends a number with a point for its decimals, whatever the locale, and no needless zeros. */
void nq_append_decimal(GString *text, double number);
