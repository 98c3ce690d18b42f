/*   +-----------------------------+
 *   |    :          o           : |   the root, which stands in row −1
 *   | 0  :      (0)     (1)     : |
 *   | 1  :    [2] (3)   (3)     : |   a level for each row
 *   |    :........ plot ........: |
 *   |   ( ) Current path  [ ] …   |   the key
 *   +-----------------------------+
 */
#include "tree.h"

#include <glib/gi18n.h>
#include <math.h>

/* An em is the size of the text, which is chosen so that the area holds so many. */
enum { EMS_ACROSS = 28, EMS_DOWN = 24 };

/* In ems. */
static const double ROW_LABELS_WIDTH = 2;
static const double RIGHT_MARGIN = 0.3;
static const double KEY_HEIGHT = 2.4;
static const double KEY_RADIUS = 0.45;
static const double BRANCH_WIDTH = 0.09;
static const double PATH_WIDTH = 0.2;

/* A node's radius is the least of these. */
static const double RADIUS_IN_LEVELS = 0.36;
static const double RADIUS_IN_LANES = 0.46;
static const double RADIUS_IN_EMS = 1.3;

/* In radii. A reach is measured from the node's centre. */
static const double ROOT_RADIUS = 0.6;
static const double DIAMOND_REACH = 1.25;
static const double SQUARE_REACH = 0.88;
static const double EDGE_WIDTH = 0.1;
static const double FRUITFUL_EDGE_WIDTH = 0.22;
static const double CURRENT_RING_RADIUS = 1.45;
static const double CURRENT_RING_WIDTH = 0.16;
static const double NARROW_LABEL_SIZE = 1.2;
static const double WIDE_LABEL_SIZE = 1;
static const double FOLDED_COUNT_DROP = 1.55;
static const double FOLDED_COUNT_SIZE = 0.8;
static const double CLICK_REACH = 1.5;

/* Counted from 1, its label has two digits. */
enum { FIRST_COLUMN_WITH_A_WIDE_LABEL = 9 };
enum { LARGEST_UNLABELLED_RADIUS_PIXELS = 5 };

static const double BRANCH_OPACITY = 0.4;
/* A branch's handles point straight down and up, for this share of a level. */
static const double BRANCH_HANDLE = 0.85;

typedef struct {
  NqRect plot;
  double level; /* from one row down to the next */
  double radius;
  double em;
} Layout;

static Layout layout_of(const NqTree *tree, NqRect area) {
  const double em = MIN(area.width / EMS_ACROSS, area.height / EMS_DOWN);
  const NqRect plot = {.x = area.x + ROW_LABELS_WIDTH * em,
                       .y = area.y,
                       .width = area.width - (ROW_LABELS_WIDTH + RIGHT_MARGIN) * em,
                       .height = area.height - KEY_HEIGHT * em};
  const double level = plot.height / (tree->size + 1);
  double radius = RADIUS_IN_LEVELS * level;
  radius = MIN(radius, RADIUS_IN_LANES * plot.width / tree->lanes);
  radius = MIN(radius, RADIUS_IN_EMS * em);
  return (Layout){.plot = plot, .level = level, .radius = radius, .em = em};
}

static double middle_of_row(const Layout *layout, int row) {
  const int levels_above = row + 1;
  return layout->plot.y + (levels_above + 0.5) * layout->level;
}

static NqPoint centre_of(const Layout *layout, const NqNode *node) {
  return (NqPoint){layout->plot.x + node->x * layout->plot.width, middle_of_row(layout, node->row)};
}

static const NqNode *nth_node(const NqTree *tree, guint index) {
  return &g_array_index(tree->nodes, NqNode, index);
}

void nq_tree_free(NqTree *tree) {
  g_array_unref(tree->nodes);
  g_free(tree);
}

static void add_diamond(NqCanvas *canvas, NqPoint at, double reach) {
  const NqPoint corners[] = {
      {at.x, at.y - reach}, {at.x + reach, at.y}, {at.x, at.y + reach}, {at.x - reach, at.y}};
  nq_canvas_polygon(canvas, corners, G_N_ELEMENTS(corners));
}

/* Dead ends and solutions have shapes of their own, and so can be told apart without colour. */
static void paint_shape(NqCanvas *canvas, NqPoint at, double radius, NqNodeState state,
                        const NqTheme *theme) {
  NqPaint paint = {.fill = theme->halo, .stroke = theme->halo, .width = EDGE_WIDTH * radius};
  switch (state) {
  case NQ_NODE_OPEN:
    nq_canvas_circle(canvas, at, radius);
    paint.fill = theme->pinned;
    break;
  case NQ_NODE_FRUITFUL:
    nq_canvas_circle(canvas, at, radius);
    paint.stroke = theme->good;
    paint.width = FRUITFUL_EDGE_WIDTH * radius;
    break;
  case NQ_NODE_BARREN:
    nq_canvas_circle(canvas, at, radius);
    paint.stroke = theme->note;
    break;
  case NQ_NODE_DEAD_END:
    nq_canvas_rect(canvas, nq_rect_around(at, SQUARE_REACH * radius));
    paint.fill = theme->conflict;
    break;
  case NQ_NODE_SOLUTION:
    add_diamond(canvas, at, DIAMOND_REACH * radius);
    paint.fill = theme->good;
    break;
  }
  nq_canvas_paint(canvas, paint);
}

static void paint_column_label(NqCanvas *canvas, const Layout *layout, const NqNode *node,
                               const NqStyle *style) {
  const NqTheme *theme = nq_theme(style->theme);
  const gboolean hollow = node->state == NQ_NODE_FRUITFUL || node->state == NQ_NODE_BARREN;
  const gboolean wide = node->column >= FIRST_COLUMN_WITH_A_WIDE_LABEL;
  const NqFont font = {
      .at = centre_of(layout, node),
      .size = (wide ? WIDE_LABEL_SIZE : NARROW_LABEL_SIZE) * layout->radius,
      .align = NQ_ALIGN_CENTRE,
      .color = hollow ? theme->queen : theme->halo,
      .bold = TRUE,
  };
  canvas->text(canvas, nq_column_label(node->column, style->notation).text, font);
}

static void paint_node(NqCanvas *canvas, const Layout *layout, const NqNode *node,
                       const NqStyle *style) {
  const NqPoint at = centre_of(layout, node);
  const double radius = layout->radius;
  const gboolean is_root = node->row < 0;
  if (node->current) {
    nq_canvas_circle(canvas, at, CURRENT_RING_RADIUS * radius);
    nq_canvas_paint(canvas,
                    (NqPaint){.stroke = style->label_color, .width = CURRENT_RING_WIDTH * radius});
  }
  paint_shape(canvas, at, is_root ? ROOT_RADIUS * radius : radius, node->state,
              nq_theme(style->theme));
  if (!is_root && radius > LARGEST_UNLABELLED_RADIUS_PIXELS * canvas->pixel)
    paint_column_label(canvas, layout, node, style);
  if (node->folded_solutions > 0)
    nq_canvas_centred_text(canvas, nq_count_label(node->folded_solutions).text,
                           (NqPoint){at.x, at.y + FOLDED_COUNT_DROP * radius},
                           FOLDED_COUNT_SIZE * radius, style->label_color);
}

static void paint_key(NqCanvas *canvas, NqRect area, double em, const NqStyle *style) {
  static const struct {
    NqNodeState state;
    const char *title;
    double ems_from_middle;
  } ENTRIES[] = {
      {.state = NQ_NODE_OPEN, .title = N_("Current path"), .ems_from_middle = -12},
      {.state = NQ_NODE_DEAD_END, .title = N_("Dead end"), .ems_from_middle = -2},
      {.state = NQ_NODE_SOLUTION, .title = N_("Solution"), .ems_from_middle = 6},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(ENTRIES); i++) {
    const NqPoint at = {area.x + area.width / 2 + ENTRIES[i].ems_from_middle * em,
                        area.y + area.height - em};
    const NqFont font = {
        .at = {at.x + em, at.y}, .size = em, .align = NQ_ALIGN_LEFT, .color = style->label_color};
    paint_shape(canvas, at, KEY_RADIUS * em, ENTRIES[i].state, nq_theme(style->theme));
    canvas->text(canvas, _(ENTRIES[i].title), font);
  }
}

/* It runs between the two rows, and so passes behind no other node. */
static void add_branch(NqCanvas *canvas, NqPoint from, NqPoint to) {
  const double handle = BRANCH_HANDLE * (to.y - from.y);
  nq_canvas_move_to(canvas, from);
  nq_canvas_curve_to(canvas, (NqPoint){from.x, from.y + handle}, (NqPoint){to.x, to.y - handle},
                     to);
}

/* Those on the current path, or else all the others. */
static void add_branches(NqCanvas *canvas, const Layout *layout, const NqTree *tree,
                         gboolean on_path) {
  for (guint i = 1; i < tree->nodes->len; i++) {
    const NqNode *node = nth_node(tree, i);
    const NqNode *parent = nth_node(tree, (guint)node->parent);
    const gboolean is_on_path = node->state == NQ_NODE_OPEN || node->current;
    if (is_on_path == on_path)
      add_branch(canvas, centre_of(layout, parent), centre_of(layout, node));
  }
}

void nq_paint_tree(NqCanvas *canvas, const NqTree *tree, NqRect area, const NqStyle *style) {
  const Layout layout = layout_of(tree, area);
  const NqColor ink = style->label_color;
  for (int row = 0; row < tree->size; row++) {
    const NqPoint centre = {area.x + ROW_LABELS_WIDTH / 2 * layout.em, middle_of_row(&layout, row)};
    nq_canvas_centred_text(canvas, nq_row_label(row, tree->size, style->notation).text, centre,
                           layout.em, ink);
  }

  add_branches(canvas, &layout, tree, FALSE);
  nq_canvas_paint(canvas, (NqPaint){.stroke = nq_color_fade(ink, BRANCH_OPACITY),
                                    .width = BRANCH_WIDTH * layout.em});
  add_branches(canvas, &layout, tree, TRUE);
  nq_canvas_paint(canvas, (NqPaint){.stroke = ink, .width = PATH_WIDTH * layout.em});

  for (guint i = 0; i < tree->nodes->len; i++)
    paint_node(canvas, &layout, nth_node(tree, i), style);
  paint_key(canvas, area, layout.em, style);
}

const NqNode *nq_tree_node_at(const NqTree *tree, NqRect area, NqPoint point) {
  const Layout layout = layout_of(tree, area);
  const NqNode *nearest = NULL;
  double least = MAX(CLICK_REACH * layout.radius, layout.em);
  for (guint i = 0; i < tree->nodes->len; i++) {
    const NqPoint at = centre_of(&layout, nth_node(tree, i));
    const double distance = hypot(at.x - point.x, at.y - point.y);
    if (distance < least) {
      nearest = nth_node(tree, i);
      least = distance;
    }
  }
  return nearest;
}
