#include "draw/tree.h"

#include <math.h>

/* In ems. */
static const double ROW_LABELS_WIDTH = 1.8;
static const double RIGHT_MARGIN = 0.3;

/* The least room in which a node can be read, and the most that its radius grows to; in ems. */
typedef struct {
  double lane, level, largest_radius;
} Room;

static const Room ROOM_FOR_A_DISC = {.lane = 1.8, .level = 2.1, .largest_radius = 1.3};
static const Room ROOM_FOR_A_COUNTED_DISC = {.lane = 1.8, .level = 2.7, .largest_radius = 1.3};
static const Room ROOM_FOR_A_PAIR = {.lane = 2.4, .level = 3.2, .largest_radius = 1.5};
static const Room ROOM_FOR_A_BOARD = {.lane = 3, .level = 3.4, .largest_radius = 4};

static const double RADIUS_IN_LEVELS = 0.36;
static const double RADIUS_IN_COUNTED_LEVELS = 0.29; /* a count stands below the node */
static const double RADIUS_IN_LANES = 0.41;
static const double MOST_SQUEEZING = 0.8;
static const double CLICK_REACH = 1.5; /* in radii */

static Room room_for(const NqTree *tree) {
  if (tree->options.boards)
    return ROOM_FOR_A_BOARD;
  if (tree->rows_vary)
    return ROOM_FOR_A_PAIR;
  return tree->folded ? ROOM_FOR_A_COUNTED_DISC : ROOM_FOR_A_DISC;
}

/* A tree that nearly fits is squeezed, so that it need not be scrolled. */
static double readable_length(double available, double wanted) {
  return available >= MOST_SQUEEZING * wanted ? available : wanted;
}

NqTreeLayout nq_tree_layout(const NqTree *tree, NqRect area, double em, double zoom) {
  const double key_height = nq_tree_key_height(tree, area.width, em);
  const NqRect plot = {.x = area.x + ROW_LABELS_WIDTH * em,
                       .y = area.y,
                       .width = MAX(area.width - (ROW_LABELS_WIDTH + RIGHT_MARGIN) * em, 1),
                       .height = MAX(area.height - key_height, 1)};
  const Room room = room_for(tree);
  const int levels = tree->size + 1;
  const NqPoint readable = {readable_length(plot.width, tree->lanes * room.lane * em),
                            readable_length(plot.height, levels * room.level * em)};
  const NqPoint extent = {MAX(plot.width, zoom * readable.x), MAX(plot.height, zoom * readable.y)};

  const double level = extent.y / levels;
  double radius = (tree->folded ? RADIUS_IN_COUNTED_LEVELS : RADIUS_IN_LEVELS) * level;
  radius = MIN(radius, RADIUS_IN_LANES * extent.x / tree->lanes);
  radius = MIN(radius, room.largest_radius * em * MAX(zoom, 1));
  return (NqTreeLayout){
      .plot = plot,
      .key = {area.x, plot.y + plot.height, area.width, key_height},
      .extent = extent,
      .level = level,
      .radius = radius,
      .em = em,
      .zoom_to_fit = MIN(plot.width / readable.x, plot.height / readable.y),
  };
}

double nq_tree_middle_of_row(const NqTreeLayout *layout, int row) {
  const int levels_above = row + 1;
  return layout->plot.y - layout->scroll.y + (levels_above + 0.5) * layout->level;
}

NqPoint nq_tree_centre(const NqTreeLayout *layout, const NqNode *node) {
  return (NqPoint){layout->plot.x - layout->scroll.x + node->x * layout->extent.x,
                   nq_tree_middle_of_row(layout, node->row)};
}

const NqNode *nq_tree_node_at(const NqTree *tree, const NqTreeLayout *layout, NqPoint point) {
  const NqNode *nearest = NULL;
  double least = MAX(CLICK_REACH * layout->radius, layout->em);
  if (point.x < layout->plot.x || point.y > layout->key.y)
    return NULL;
  for (guint i = 0; i < tree->nodes->len; i++) {
    const NqPoint at = nq_tree_centre(layout, nq_tree_node(tree, i));
    const double distance = hypot(at.x - point.x, at.y - point.y);
    if (distance < least) {
      nearest = nq_tree_node(tree, i);
      least = distance;
    }
  }
  return nearest;
}
