/* A shade on each square that a queen attacks or that lies in her region, and a dot on it if it
 * shows nothing else. */
#include "draw/parts/parts.h"

/* On a larger board the dots would only be noise. */
enum { LARGEST_DOTTED_SIZE = NQ_MAX_SIZE };
static const double DOT_RADIUS = 0.075; /* as a share of a square */

/* The theme's own shade would hide the tints of a heat map, or of regions. */
static const double SHADE_OPACITY_ON_TINTS = 0.14;

/* Which lines and regions hold a queen whose attacks are shown. The diagonals are numbered so:
 *
 *   falling   2 3 4     rising   0 1 2
 *             1 2 3              1 2 3
 *             0 1 2              2 3 4
 */
typedef struct {
  int size;
  guint8 *rows, *columns, *falling, *rising;
  const NqRegions *regions; /* or NULL */
  guint32 taken_regions;
} Lines;

static int falling_diagonal(NqSquare square, int size) {
  return square.column - square.row + size - 1;
}

static int rising_diagonal(NqSquare square) {
  return square.column + square.row;
}

static void add_queen(Lines *lines, NqSquare queen) {
  lines->rows[queen.row] = TRUE;
  lines->columns[queen.column] = TRUE;
  lines->falling[falling_diagonal(queen, lines->size)] = TRUE;
  lines->rising[rising_diagonal(queen)] = TRUE;
  if (lines->regions)
    lines->taken_regions |= nq_bit(nq_region_of(lines->regions, queen));
}

static inline gboolean is_closed(const Lines *lines, NqSquare square) {
  if (lines->regions && nq_has_bit(lines->taken_regions, nq_region_of(lines->regions, square)))
    return TRUE;
  return lines->rows[square.row] || lines->columns[square.column] ||
         lines->falling[falling_diagonal(square, lines->size)] ||
         lines->rising[rising_diagonal(square)];
}

/* One rectangle for each run of closed squares, which keeps a large board's path short. */
static void add_shaded_runs(const NqPainter *painter, const Lines *lines, int row) {
  int column = 0;
  while (column < lines->size) {
    const int first = column;
    while (column < lines->size && is_closed(lines, (NqSquare){row, column}))
      column++;
    if (column > first)
      nq_canvas_rect(painter->canvas, nq_geometry_rect(&painter->geometry, (NqSquare){row, first},
                                                       1, column - first));
    column++; /* past the safe square that ended the run */
  }
}

static void paint_shade(const NqPainter *painter, const Lines *lines) {
  const NqTheme *theme = nq_painter_theme(painter);
  for (int row = 0; row < lines->size; row++)
    add_shaded_runs(painter, lines, row);
  const NqColor shade = painter->marks->heat || painter->position->regions
                            ? nq_color_fade(theme->note, SHADE_OPACITY_ON_TINTS)
                            : theme->shade;
  nq_canvas_fill(painter->canvas, shade);
}

/* Adds squares that show something other than a dot. The list may be NULL. */
static void cover(NqSquares *covered, const GArray *squares) {
  for (guint i = 0; squares && i < squares->len; i++) {
    const NqSquare square = nq_square_at(squares, i);
    if (nq_square_on_board(square, LARGEST_DOTTED_SIZE))
      nq_squares_set(covered, square, TRUE);
  }
}

static void paint_dots(const NqPainter *painter, const Lines *lines) {
  const NqGeometry *geometry = &painter->geometry;
  NqSquares covered = {0};
  cover(&covered, painter->position->queens);
  cover(&covered, painter->position->blocked);
  cover(&covered, painter->marks->squares[NQ_MARK_CROSS]);
  cover(&covered, painter->marks->squares[NQ_MARK_RULED_OUT]);
  cover(&covered, painter->marks->squares[NQ_MARK_IMAGINED]);
  for (int row = 0; row < lines->size; row++) {
    for (int column = 0; column < lines->size; column++) {
      const NqSquare square = {row, column};
      if (is_closed(lines, square) && !nq_squares_has(&covered, square))
        nq_canvas_circle(painter->canvas, nq_geometry_centre(geometry, square),
                         DOT_RADIUS * geometry->cell);
    }
  }
  nq_canvas_fill(painter->canvas, nq_painter_theme(painter)->note);
}

void nq_paint_attacks(const NqPainter *painter) {
  const NqMarks *marks = painter->marks;
  if (!marks->attacked && nq_marks_count(marks, NQ_MARK_SPOTLIT) == 0)
    return;
  const int size = painter->position->size;
  const int diagonals = 2 * size - 1;
  g_autofree guint8 *rows = g_new0(guint8, size);
  g_autofree guint8 *columns = g_new0(guint8, size);
  g_autofree guint8 *falling = g_new0(guint8, diagonals);
  g_autofree guint8 *rising = g_new0(guint8, diagonals);
  Lines lines = {.size = size,
                 .rows = rows,
                 .columns = columns,
                 .falling = falling,
                 .rising = rising,
                 .regions = painter->position->regions};
  for (guint i = 0; i < painter->position->queens->len; i++) {
    const NqSquare queen = nq_square_at(painter->position->queens, i);
    if (marks->attacked || nq_marks_has(marks, NQ_MARK_SPOTLIT, queen))
      add_queen(&lines, queen);
  }
  for (guint i = 0; i < nq_marks_count(marks, NQ_MARK_IMAGINED); i++)
    add_queen(&lines, nq_marks_at(marks, NQ_MARK_IMAGINED, i));
  paint_shade(painter, &lines);
  if (size <= LARGEST_DOTTED_SIZE && !marks->heat)
    paint_dots(painter, &lines);
}
