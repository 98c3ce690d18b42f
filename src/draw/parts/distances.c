/* The distances in rows and in columns between two squares. They are equal on a diagonal:
 *
 *    (from)
 *      |    .
 *   2 rows     .
 *      |          .
 *   corner--2 columns--(to)
 */
#include "draw/parts/parts.h"

#include "draw/text-layout.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* As shares of a square. */
static const double LINE_WIDTH = 0.07;
static const double HALO_WIDTH = 0.13;
static const double CLEARANCE = 0.45; /* from the middle of a square with a queen */
static const double NUMBER_SIZE = 0.3;
static const double WORDS_SIZE = 0.2;

static const double SHORT_LABEL_SHRINKING = 0.8;

/* Where a label stands, from the corner, as a share of the line's visible length. */
static const double LABEL_PLACE = 0.55;

/* Labels would hide distances of one square, and so stand at the top of one and below the other. */
static const double SHORT_LABEL_RISE = 0.42;
static const double SHORT_LABEL_DROP = 0.26;

/* As shares of the size of a label's text. */
static const double LABEL_HEIGHT = 1.45;
static const double LABEL_RIM = 0.1;

/* On a larger board, words would be too small to read. */
enum { LARGEST_SIZE_WITH_WORDS = 5 };

typedef struct {
  NqPoint corner, end;
  int squares;
  NqColor color;
  gboolean counts_rows;
} Distance;

static NqPoint along(NqPoint from, NqPoint to, double share) {
  return (NqPoint){from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
}

static Distance distance_towards(const NqPainter *painter, NqSquare square) {
  const NqSquare corner = {painter->marks->distances_to.row, painter->marks->distances_from.column};
  const NqTheme *theme = nq_painter_theme(painter);
  Distance distance = {.corner = nq_geometry_centre(&painter->geometry, corner),
                       .squares = abs(square.row - corner.row) + abs(square.column - corner.column),
                       .counts_rows = square.row != corner.row};
  distance.color = distance.counts_rows ? theme->row_distance : theme->column_distance;
  distance.end = along(distance.corner, nq_geometry_centre(&painter->geometry, square),
                       1 - CLEARANCE / distance.squares);
  return distance;
}

static gboolean has_distances(const NqMarks *marks) {
  return marks->distances && marks->distances_from.row != marks->distances_to.row &&
         marks->distances_from.column != marks->distances_to.column;
}

static void stroke_distance(const NqPainter *painter, Distance distance, NqColor color,
                            double width) {
  nq_canvas_line(painter->canvas, distance.corner, distance.end);
  nq_canvas_stroke(painter->canvas, color, width * painter->geometry.cell);
}

void nq_paint_distances(const NqPainter *painter) {
  if (!has_distances(painter->marks))
    return;
  const Distance rows = distance_towards(painter, painter->marks->distances_from);
  const Distance columns = distance_towards(painter, painter->marks->distances_to);
  stroke_distance(painter, rows, nq_painter_theme(painter)->halo, HALO_WIDTH);
  stroke_distance(painter, columns, nq_painter_theme(painter)->halo, HALO_WIDTH);
  stroke_distance(painter, rows, rows.color, LINE_WIDTH);
  stroke_distance(painter, columns, columns.color, LINE_WIDTH);
}

static char *length_in_words(Distance distance) {
  if (distance.counts_rows)
    return g_strdup_printf(ngettext("%d row", "%d rows", distance.squares), distance.squares);
  return g_strdup_printf(ngettext("%d column", "%d columns", distance.squares), distance.squares);
}

static NqPoint label_place(Distance distance, double cell) {
  const NqPoint middle = along(distance.corner, distance.end, LABEL_PLACE);
  if (distance.squares > 1)
    return middle;
  if (distance.counts_rows)
    return (NqPoint){middle.x, distance.corner.y - SHORT_LABEL_RISE * cell};
  return (NqPoint){(distance.corner.x + middle.x) / 2, middle.y + SHORT_LABEL_DROP * cell};
}

static void paint_label(const NqPainter *painter, Distance distance) {
  NqCanvas *canvas = painter->canvas;
  const double cell = painter->geometry.cell;
  const gboolean in_words = painter->geometry.size <= LARGEST_SIZE_WITH_WORDS &&
                            WORDS_SIZE * SHORT_LABEL_SHRINKING * cell >= canvas->least_text_size;
  const double shrinking = distance.squares > 1 ? 1 : SHORT_LABEL_SHRINKING;
  g_autofree char *text =
      in_words ? length_in_words(distance) : g_strdup_printf("%d", distance.squares);
  const NqTextStyle font = {
      .at = label_place(distance, cell),
      .size = nq_canvas_legible(canvas, (in_words ? WORDS_SIZE : NUMBER_SIZE) * shrinking * cell),
      .align = NQ_ALIGN_CENTRE,
      .color = nq_painter_theme(painter)->halo,
      .bold = TRUE};

  /* A thick line with round ends makes the pill. */
  const double reach = MAX(nq_text_width(text, font.size, TRUE) - font.size * 2 / 3, 0) / 2;
  const NqPoint left = {font.at.x - reach, font.at.y};
  const NqPoint right = {font.at.x + reach, font.at.y};
  nq_canvas_line(canvas, left, right);
  nq_canvas_stroke(canvas, font.color, (LABEL_HEIGHT + 2 * LABEL_RIM) * font.size);
  nq_canvas_line(canvas, left, right);
  nq_canvas_stroke(canvas, distance.color, LABEL_HEIGHT * font.size);
  canvas->text(canvas, text, font);
}

void nq_paint_distance_labels(const NqPainter *painter) {
  if (!has_distances(painter->marks) ||
      painter->geometry.cell < LABEL_HEIGHT * painter->canvas->least_text_size)
    return;
  paint_label(painter, distance_towards(painter, painter->marks->distances_from));
  paint_label(painter, distance_towards(painter, painter->marks->distances_to));
}
