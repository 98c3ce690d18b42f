/* The population of a genetic algorithm, above the children that it has so far:
 *
 *     [board]    A[board]     [board]    B[board]
 *     24748552    32752411    24415124    32543213
 *     24 (31%)    23 (29%)    20 (26%)    11 (14%)
 *
 *     [ A | B ]   [ B | A ]
 *     32743213    32552411
 *        17          21
 */
#include "draw/parts/parts.h"

#include "draw/text-layout.h"

/* As shares of the width that each board has. */
static const double BOARD_SIDE = 0.88;
static const double TEXT_SIZE = 0.165;
/* In ems. */
static const double LINE_HEIGHT = 1.2;
static const double GAP = 0.6;
static const double FRAME_WIDTH = 0.16;
static const double LETTER_RADIUS = 0.62;

static const double TINT_OPACITY = 0.16;
enum { ROWS_OF_BOARDS = 2, LINES_UNDER_A_BOARD = 2 };

typedef struct {
  const NqPainter *painter;
  int size;
  double width; /* that each board has */
  double side, em;
} Layout;

static NqColor color_of_parent(const Layout *layout, gboolean is_a) {
  const NqTheme *theme = nq_painter_theme(layout->painter);
  return is_a ? theme->row_distance : theme->column_distance;
}

/* The tint and the letter of a parent, over the columns that are that parent's. */
static void mark_columns(const Layout *layout, NqRect columns, gboolean is_a) {
  NqCanvas *canvas = layout->painter->canvas;
  const NqColor color = color_of_parent(layout, is_a);
  const NqPoint top = {columns.x + columns.width / 2, columns.y};
  nq_canvas_rect(canvas, columns);
  nq_canvas_fill(canvas, nq_color_fade(color, TINT_OPACITY));
  nq_canvas_frame(canvas, columns, FRAME_WIDTH * layout->em, color);
  const NqPoint letter = {top.x, top.y - LETTER_RADIUS * layout->em / 2};
  nq_canvas_circle(canvas, letter, LETTER_RADIUS * layout->em);
  nq_canvas_fill(canvas, color);
  nq_canvas_bold_text(canvas, is_a ? "A" : "B", letter, NQ_ALIGN_CENTRE, layout->em,
                      nq_painter_theme(layout->painter)->halo);
}

/* A board that was chosen as both parents is shown as half of each. */
static void mark_parentage(const Layout *layout, const NqIndividual *board, NqRect area) {
  if (!board->is_a && !board->is_b)
    return;
  const int cut = board->is_a && board->is_b ? layout->size / 2 : board->cut;
  const double left = cut > 0 ? area.width * cut / layout->size : area.width;
  mark_columns(layout, (NqRect){area.x, area.y, left, area.height}, board->is_a);
  if (cut > 0)
    mark_columns(layout, (NqRect){area.x + left, area.y, area.width - left, area.height},
                 !board->is_a);
}

/* Text that would run into its neighbour's is left out. */
static gboolean write_line(const Layout *layout, const char *text, NqPoint at, gboolean bold) {
  const NqTextStyle font = {.at = at,
                            .size = layout->em,
                            .align = NQ_ALIGN_CENTRE,
                            .color = layout->painter->style->label_color,
                            .bold = bold};
  const gboolean fits = nq_text_width_in(text, font) <= layout->width;
  if (fits)
    layout->painter->canvas->text(layout->painter->canvas, text, font);
  return fits;
}

static void write_captions(const Layout *layout, const NqIndividual *board, gboolean is_parent,
                           NqRect area) {
  NqPoint at = {area.x + area.width / 2, area.y + area.height + LINE_HEIGHT * layout->em * 3 / 4};
  if (layout->size <= NQ_LARGEST_SIZE_IN_DIGITS &&
      write_line(layout, nq_digits_label(board->rows, layout->size).text, at, FALSE))
    at.y += LINE_HEIGHT * layout->em;
  if (!board->has_fitness)
    return;
  g_autofree char *with_chance = g_strdup_printf("%d (%d%%)", board->fitness, board->percent);
  if (!is_parent || !write_line(layout, with_chance, at, TRUE))
    write_line(layout, nq_count_label((guint64)board->fitness).text, at, TRUE);
}

static void paint_individual(const Layout *layout, const NqIndividual *board, gboolean is_parent,
                             NqPoint top_left) {
  const NqPainter *painter = layout->painter;
  const NqRect area = {top_left.x + (layout->width - layout->side) / 2, top_left.y, layout->side,
                       layout->side};
  g_autoptr(NqScene) scene = nq_scene_new_from_individual(board, layout->size);
  nq_paint_board(&(NqPainter){.canvas = painter->canvas,
                              .geometry = nq_geometry_fit(area, layout->size, FALSE, 0, 0),
                              .style = painter->style,
                              .position = scene->position,
                              .marks = &scene->marks});
  if (board->is_in_focus) {
    const double reach = area.width / 2 + 2 * FRAME_WIDTH * layout->em;
    const NqPoint centre = {area.x + area.width / 2, area.y + area.height / 2};
    nq_canvas_frame(painter->canvas, nq_rect_around(centre, reach), FRAME_WIDTH * layout->em,
                    painter->style->label_color);
  }
  mark_parentage(layout, board, area);
  write_captions(layout, board, is_parent, area);
}

void nq_paint_population(const NqPainter *painter, const NqPopulation *population, NqRect area) {
  Layout layout = {
      .painter = painter, .size = population->size, .width = area.width / population->count};
  const double row_height = area.height / ROWS_OF_BOARDS;
  layout.em = nq_canvas_legible(painter->canvas, TEXT_SIZE * MIN(layout.width, row_height * 2 / 3));
  const double above = 2 * GAP * layout.em;
  const double below = LINES_UNDER_A_BOARD * LINE_HEIGHT * layout.em + GAP * layout.em / 2;
  layout.side = CLAMP(row_height - above - below, 0, BOARD_SIDE * layout.width);
  for (int i = 0; i < population->count; i++) {
    const NqPoint corner = {area.x + i * layout.width, area.y + above};
    paint_individual(&layout, &population->parents[i], TRUE, corner);
    if (i < population->child_count)
      paint_individual(&layout, &population->children[i], FALSE,
                       (NqPoint){corner.x, corner.y + row_height});
  }
}
