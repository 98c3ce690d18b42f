/* What a board above size 32 draws differently. It has too many squares to give each a sign, and
 * from afar its queens must be larger than their squares to be seen at all. */
#include "draw/parts/parts.h"

#include "draw/square-list.h"

#include <math.h>

/* Below so many pixels, or units of a vector canvas, queens are dots and blocks have no bar. */
static const double CLOSE_PIXELS = 13, CLOSE_UNITS = 6;

/* A dot nearly fills its square, and is never so small that more than this many span the view. */
static const double DOT_RADIUS = 0.45;
enum { MOST_DOTS_ACROSS = 170 };
static const double SMALLEST_DOT_PIXELS = 0.8;
static const double PIN_REACH = 1.3, CONFLICT_RADIUS = 1.6; /* in dot radii */

/* A block is paler than on a small board, since most of the squares may be blocked. */
static const double BLOCK_PALENESS = 0.55;
static const double BAR_LENGTH = 0.44, BAR_WIDTH = 0.1; /* as shares of a square */

enum { FEW_BLOCKS = 200, MOST_BARS_ACROSS = NQ_MAX_SIZE };

/* A larger stencil would take more memory than the path. */
enum { LARGEST_STENCIL_SIDE = 4096 };

gboolean nq_painter_is_zoomed_out(const NqPainter *painter) {
  const double pixel = painter->canvas->seen_pixel;
  const double close = pixel > 0 ? CLOSE_PIXELS * pixel : CLOSE_UNITS;
  return nq_painter_has_large_board(painter) && painter->geometry.cell < close;
}

/* The part of a list that lies in one row of the range. */
typedef struct {
  guint start, end;
} Slice;

static Slice slice_of(const GArray *squares, NqSquareRange range, int row) {
  return (Slice){
      nq_square_list_index(squares, (NqSquare){row, range.first.column}),
      nq_square_list_index(squares, (NqSquare){row, range.first.column + range.columns})};
}

static void fill_as_runs(const NqPainter *painter, const GArray *squares, NqColor color) {
  const NqSquareRange range = nq_geometry_in_view(&painter->geometry);
  for (int row = range.first.row; row < range.first.row + range.rows; row++) {
    const Slice slice = slice_of(squares, range, row);
    for (guint next = slice.start; next < slice.end;) {
      const NqSquare first = nq_square_at(squares, next);
      int length = 0;
      for (; next < slice.end && nq_square_at(squares, next).column == first.column + length;
           next++)
        length++;
      nq_canvas_rect(painter->canvas, nq_geometry_rect(&painter->geometry, first, 1, length));
    }
  }
  nq_canvas_fill(painter->canvas, color);
}

/* The row or column under the middle of a pixel, given the offset of pixel 0 from the origin. */
static int line_under(const NqPainter *painter, double offset, int pixel) {
  const double line = (offset + (pixel + 0.5) * painter->canvas->pixel) / painter->geometry.cell;
  return (int)CLAMP(line, 0, painter->geometry.size - 1);
}

/* Takes the same time however the squares lie, where a path of very many takes seconds. */
static void fill_by_stencil(const NqPainter *painter, const GArray *squares, NqColor color) {
  NqCanvas *canvas = painter->canvas;
  const NqGeometry *geometry = &painter->geometry;
  const NqSquareRange range = nq_geometry_in_view(geometry);
  const int side = (int)round(geometry->view.width / canvas->pixel);
  NqStencil stencil = {.corner = {nq_canvas_snap(canvas, geometry->view.x),
                                  nq_canvas_snap(canvas, geometry->view.y)},
                       .width = (side / NQ_STENCIL_ALIGNMENT + 1) * NQ_STENCIL_ALIGNMENT,
                       .height = side};
  stencil.opacities = g_new0(guint8, (gsize)stencil.width * (gsize)side);
  g_autofree int *columns = g_new(int, side);
  for (int x = 0; x < side; x++)
    columns[x] = line_under(painter, stencil.corner.x - geometry->origin.x, x);

  g_autofree guint8 *in_row = g_new0(guint8, geometry->size);
  for (int y = 0; y < side; y++) {
    const Slice slice =
        slice_of(squares, range, line_under(painter, stencil.corner.y - geometry->origin.y, y));
    memset(in_row, 0, (gsize)geometry->size);
    for (guint i = slice.start; i < slice.end; i++)
      in_row[nq_square_at(squares, i).column] = G_MAXUINT8;
    guint8 *pixels = &stencil.opacities[(gsize)y * (gsize)stencil.width];
    for (int x = 0; x < side; x++)
      pixels[x] = in_row[columns[x]];
  }
  canvas->stencil(canvas, stencil, color);
}

void nq_fill_squares(const NqPainter *painter, const GArray *squares, NqColor color) {
  const NqCanvas *canvas = painter->canvas;
  const gboolean are_many = squares->len > (guint)painter->geometry.size;
  const double width = painter->geometry.view.width;
  if (are_many && canvas->pixel > 0 && width >= canvas->pixel &&
      width <= LARGEST_STENCIL_SIDE * canvas->pixel)
    fill_by_stencil(painter, squares, color);
  else
    fill_as_runs(painter, squares, color);
}

static double dot_radius(const NqPainter *painter) {
  const NqGeometry *geometry = &painter->geometry;
  const double visible = MAX(geometry->view.width / MOST_DOTS_ACROSS / 2,
                             SMALLEST_DOT_PIXELS * painter->canvas->seen_pixel);
  return MAX(DOT_RADIUS * geometry->cell, visible);
}

/* Larger than their squares, as the queens are. */
static void paint_few_blocks(const NqPainter *painter, NqColor color) {
  const GArray *blocked = painter->position->blocked;
  for (guint i = 0; i < blocked->len; i++) {
    const NqPoint centre = nq_geometry_centre(&painter->geometry, nq_square_at(blocked, i));
    nq_canvas_rect(painter->canvas, nq_rect_around(centre, PIN_REACH * dot_radius(painter)));
  }
  nq_canvas_fill(painter->canvas, color);
}

void nq_paint_plain_blocks(const NqPainter *painter) {
  NqCanvas *canvas = painter->canvas;
  const NqTheme *theme = nq_painter_theme(painter);
  const GArray *blocked = painter->position->blocked;
  const NqColor color = nq_color_mix(theme->note, theme->light, BLOCK_PALENESS);
  const NqSquareRange range = nq_geometry_in_view(&painter->geometry);
  if (blocked->len <= FEW_BLOCKS && painter->geometry.cell < 2 * dot_radius(painter))
    paint_few_blocks(painter, color);
  else
    nq_fill_squares(painter, blocked, color);
  if (range.columns > MOST_BARS_ACROSS || nq_painter_is_zoomed_out(painter))
    return;
  const double length = nq_canvas_snap(canvas, BAR_LENGTH * painter->geometry.cell);
  const double width = nq_canvas_snap(canvas, BAR_WIDTH * painter->geometry.cell);
  for (int row = range.first.row; row < range.first.row + range.rows; row++) {
    const Slice slice = slice_of(blocked, range, row);
    for (guint i = slice.start; i < slice.end; i++) {
      const NqPoint centre = nq_geometry_centre(&painter->geometry, nq_square_at(blocked, i));
      nq_canvas_rect(canvas, (NqRect){nq_canvas_snap(canvas, centre.x - length / 2),
                                      nq_canvas_snap(canvas, centre.y - width / 2), length, width});
    }
  }
  nq_canvas_fill(canvas, theme->halo);
}

void nq_paint_queen_as_dot(const NqPainter *painter, NqPoint centre, NqColor body, gboolean pinned,
                           gboolean in_conflict) {
  const double radius = dot_radius(painter);
  if (in_conflict) {
    nq_canvas_circle(painter->canvas, centre, CONFLICT_RADIUS * radius);
    nq_canvas_paint(
        painter->canvas,
        (NqPaint){.fill = nq_painter_theme(painter)->halo, .stroke = body, .width = radius / 2});
  }
  if (pinned)
    nq_canvas_rect(painter->canvas, nq_rect_around(centre, PIN_REACH * radius));
  else
    nq_canvas_circle(painter->canvas, centre, radius);
  nq_canvas_fill(painter->canvas, body);
}
