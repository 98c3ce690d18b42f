/* Paints the nodes of a tree, and the branches between them. */
#include "draw/tree/shapes.h"

#include "draw/painter.h"
#include "draw/square-list.h"

/* An em is the size of the text. In a whole picture it is chosen so that the area holds so many. */
enum { EMS_ACROSS = 36, EMS_DOWN = 26 };

/* In ems. */
static const double BRANCH_WIDTH = 0.09;
static const double PATH_WIDTH = 0.2;
static const double ROW_LABEL_INSET = 1;

/* In radii. */
static const double ROOT_RADIUS = 0.6;
static const double CURRENT_RING_RADIUS = 1.42;
static const double NARROW_LABEL_SIZE = 1.25;
static const double WIDE_LABEL_SIZE = 1;
static const double PAIR_LABEL_WIDTH = 2.8; /* its size, times its letters */
static const double FOLDED_COUNT_DROP = 1.65;
static const double FOLDED_COUNT_SIZE = 0.95;
static const double BADGE_RADIUS = 0.3; /* on the corner of a small board */
static const double BOARD_FRAME_REACH = 1.16;
static const double PRUNED_RADIUS_AMONG_BOARDS = 0.42;

/* Counted from 1, its label has two digits. */
enum { FIRST_COLUMN_WITH_A_WIDE_LABEL = 9 };
enum { LARGEST_UNLABELLED_RADIUS_PIXELS = 4 };

/* As a share of the least size that a slide allows. A smaller label would outgrow its node. */
static const double LEAST_SIZE_TO_ENLARGE = 0.7;
static const double LEAST_COUNT_TO_ENLARGE = 0.55;

static const double BRANCH_OPACITY = 0.4;
static const double PRUNED_BRANCH_OPACITY = 0.16;
/* A branch's handles point straight down and up, for this share of a level. */
static const double BRANCH_HANDLE = 0.85;

static void paint_column_label(const NqTreePainter *painter, const NqNode *node) {
  const NqTheme *theme = nq_theme(painter->style->theme);
  const gboolean hollow = node->state == NQ_NODE_FRUITFUL || node->state == NQ_NODE_BARREN;
  const gboolean wide = node->column >= FIRST_COLUMN_WITH_A_WIDE_LABEL;
  NqTextStyle font = {
      .at = nq_tree_centre(&painter->layout, node),
      .size = (wide ? WIDE_LABEL_SIZE : NARROW_LABEL_SIZE) * painter->layout.radius,
      .align = NQ_ALIGN_CENTRE,
      .color = hollow ? theme->queen : theme->halo,
      .bold = TRUE,
  };
  const NqNotation notation = painter->style->notation;
  g_autoptr(GString) label = g_string_new(nq_column_label(node->column, notation).text);
  if (painter->tree->rows_vary) {
    g_string_prepend(g_string_prepend_c(label, ','),
                     nq_row_label(node->chosen_row, painter->tree->size, notation).text);
    font.size = PAIR_LABEL_WIDTH * painter->layout.radius / (double)label->len;
  }
  if (font.size < LEAST_SIZE_TO_ENLARGE * painter->canvas->least_text_size)
    return;
  font.size = nq_canvas_legible(painter->canvas, font.size);
  painter->canvas->text(painter->canvas, label->str, font);
}

static void paint_folded_count(const NqTreePainter *painter, const NqNode *node, NqPoint at) {
  const double radius = painter->layout.radius;
  g_autofree char *count = g_strdup_printf("+%u", node->folded_solutions);
  const double shrinking = MIN(1, (double)strlen("+12") / (double)strlen(count));
  const double size = shrinking * FOLDED_COUNT_SIZE * radius;
  const double legible = nq_canvas_legible(painter->canvas, size);
  at.y += FOLDED_COUNT_DROP * radius + (legible - size) / 2;
  if (size >= LEAST_COUNT_TO_ENLARGE * legible)
    nq_canvas_centred_text(painter->canvas, count, at, legible, painter->style->label_color);
}

static void paint_disc(const NqTreePainter *painter, const NqNode *node, NqPoint at) {
  const gboolean is_root = node->row < 0;
  double radius = painter->layout.radius;
  if (is_root)
    radius *= ROOT_RADIUS;
  else if (painter->tree->options.boards)
    radius *= PRUNED_RADIUS_AMONG_BOARDS;

  if (node->current)
    nq_paint_current_ring(painter, at, CURRENT_RING_RADIUS * radius);
  nq_paint_node_shape(painter, at, radius, node->state);
  if (!is_root && node->state != NQ_NODE_PRUNED &&
      radius > LARGEST_UNLABELLED_RADIUS_PIXELS * painter->canvas->seen_pixel)
    paint_column_label(painter, node);
  if (node->folded_solutions > 0)
    paint_folded_count(painter, node, at);
}

/* With the queens of the way down to the node, and its shape on a corner. */
static void paint_small_board(const NqTreePainter *painter, const NqNode *node, NqPoint at) {
  const double radius = painter->layout.radius;
  g_autoptr(NqPosition) position = nq_position_new(painter->tree->size);
  for (const NqNode *above = node; above->row >= 0;
       above = nq_tree_node(painter->tree, (guint)above->parent)) {
    const int row = painter->tree->rows_vary ? above->chosen_row : above->row;
    if (above->column < position->size) /* a bug may put her past the edge */
      nq_square_list_add(position->queens, (NqSquare){row, above->column});
  }

  const NqStyle style = {.theme = painter->style->theme};
  const NqGeometry geometry =
      nq_geometry_fit(nq_rect_around(at, radius), position->size, FALSE, 0, 0);
  nq_paint_board(&(NqPainter){
      .canvas = painter->canvas, .geometry = geometry, .style = &style, .position = position});
  if (node->current)
    nq_paint_current_ring(painter, at, BOARD_FRAME_REACH * radius);
  nq_paint_node_shape(painter, (NqPoint){at.x + radius, at.y + radius}, BADGE_RADIUS * radius,
                      node->state);
}

typedef enum { TO_PRUNED, TO_FINISHED, ON_PATH } Branch;

static Branch branch_to(const NqNode *node) {
  if (node->state == NQ_NODE_OPEN || node->current)
    return ON_PATH;
  return node->state == NQ_NODE_PRUNED ? TO_PRUNED : TO_FINISHED;
}

/* Whether anything between these two places could show in the plot. */
static gboolean is_in_view(const NqTreeLayout *layout, NqPoint a, NqPoint b) {
  const double margin = 2 * layout->radius;
  return MAX(a.x, b.x) > layout->plot.x - margin &&
         MIN(a.x, b.x) < layout->plot.x + layout->plot.width + margin;
}

/* A branch runs between two rows, and so passes behind no other node. */
static void paint_branches(const NqTreePainter *painter, Branch kind, double opacity,
                           double width) {
  const NqTreeLayout *layout = &painter->layout;
  for (guint i = 1; i < painter->tree->nodes->len; i++) {
    const NqNode *node = nq_tree_node(painter->tree, i);
    const NqPoint from = nq_tree_centre(layout, nq_tree_node(painter->tree, (guint)node->parent));
    const NqPoint to = nq_tree_centre(layout, node);
    const double handle = BRANCH_HANDLE * (to.y - from.y);
    if (branch_to(node) != kind || !is_in_view(layout, from, to))
      continue;
    nq_canvas_move_to(painter->canvas, from);
    nq_canvas_curve_to(painter->canvas, (NqPoint){from.x, from.y + handle},
                       (NqPoint){to.x, to.y - handle}, to);
  }
  nq_canvas_stroke(painter->canvas, nq_color_fade(painter->style->label_color, opacity),
                   width * layout->em);
}

void nq_paint_tree_nodes(const NqTreePainter *painter) {
  paint_branches(painter, TO_PRUNED, PRUNED_BRANCH_OPACITY, BRANCH_WIDTH);
  paint_branches(painter, TO_FINISHED, BRANCH_OPACITY, BRANCH_WIDTH);
  paint_branches(painter, ON_PATH, 1, PATH_WIDTH);
  for (guint i = 0; i < painter->tree->nodes->len; i++) {
    const NqNode *node = nq_tree_node(painter->tree, i);
    const NqPoint at = nq_tree_centre(&painter->layout, node);
    if (!is_in_view(&painter->layout, at, at))
      continue;
    if (painter->tree->options.boards && node->state != NQ_NODE_PRUNED)
      paint_small_board(painter, node, at);
    else
      paint_disc(painter, node, at);
  }
}

void nq_paint_tree_row_labels(const NqTreePainter *painter) {
  const NqTreeLayout *layout = &painter->layout;
  const int size = painter->tree->size;
  if (layout->level < painter->canvas->least_text_size)
    return;
  for (int row = 0; row < size && !painter->tree->rows_vary; row++) {
    const NqPoint centre = {layout->plot.x - ROW_LABEL_INSET * layout->em,
                            nq_tree_middle_of_row(layout, row)};
    nq_canvas_centred_text(painter->canvas, nq_row_label(row, size, painter->style->notation).text,
                           centre, layout->em, painter->style->label_color);
  }
}

void nq_paint_tree(NqCanvas *canvas, const NqTree *tree, NqRect area, const NqStyle *style) {
  const double em = MIN(area.width / EMS_ACROSS, area.height / EMS_DOWN);
  const NqTreePainter painter = {
      .canvas = canvas, .tree = tree, .layout = nq_tree_layout(tree, area, em, 0), .style = style};
  nq_paint_tree_row_labels(&painter);
  nq_paint_tree_nodes(&painter);
  nq_paint_tree_key(&painter);
}
