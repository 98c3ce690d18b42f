/* Explains every sign that the tree can hold, in as many lines as the width needs. */
#include "draw/tree/shapes.h"

#include "draw/text-layout.h"

#include <glib/gi18n.h>

/* In ems. */
static const double TEXT_SIZE = 0.9;
static const double LINE_HEIGHT = 1.35;
static const double PADDING = 0.4;
static const double SIGN_RADIUS = 0.42;
static const double SIGN_WIDTH = 1.3;
static const double GAP = 0.8;

typedef enum { SHAPE, RING, COUNT, NO_SIGN } Sign;

typedef struct {
  Sign sign;
  NqNodeState state;
  const char *title;
  gboolean rows_vary; /* for an entry without a sign: the trees that it is for */
} Entry;

static const Entry ENTRIES[] = {
    {.sign = RING, .title = N_("Now")},
    {.state = NQ_NODE_OPEN, .title = N_("Current path")},
    {.state = NQ_NODE_SOLUTION, .title = N_("Solution")},
    {.state = NQ_NODE_WRONG_BOARD, .title = N_("Wrong board")},
    {.state = NQ_NODE_DEAD_END, .title = N_("Dead end")},
    {.state = NQ_NODE_FRUITFUL, .title = N_("Led to a solution")},
    {.state = NQ_NODE_BARREN, .title = N_("Led to none")},
    {.state = NQ_NODE_PRUNED, .title = N_("Pruned")},
    {.sign = COUNT, .title = N_("Solutions below")},
    {.sign = NO_SIGN, .title = N_("A node’s number is its column")},
    {.sign = NO_SIGN, .title = N_("A node’s numbers are its row and column"), .rows_vary = TRUE},
};

static gboolean is_needed(const Entry *entry, const NqTree *tree) {
  if (entry->sign == RING || (entry->sign == SHAPE && entry->state == NQ_NODE_OPEN))
    return !tree->without_step;
  if (entry->sign == COUNT)
    return tree->folded;
  if (entry->sign == NO_SIGN)
    return !tree->options.boards && entry->rows_vary == tree->rows_vary;
  if (entry->state == NQ_NODE_WRONG_BOARD)
    return tree->faulty;
  return entry->state != NQ_NODE_PRUNED || tree->options.pruned;
}

/* In ems. */
static double sign_width(const Entry *entry) {
  return entry->sign == NO_SIGN ? 0 : SIGN_WIDTH;
}

/* In ems. They are measured once, since a key is laid out for every frame. */
static double entry_width(gsize index) {
  static double widths[G_N_ELEMENTS(ENTRIES)];
  static gsize measured;
  if (g_once_init_enter(&measured)) {
    for (gsize i = 0; i < G_N_ELEMENTS(ENTRIES); i++)
      widths[i] = sign_width(&ENTRIES[i]) + nq_text_width(_(ENTRIES[i].title), TEXT_SIZE, FALSE);
    g_once_init_leave(&measured, TRUE);
  }
  return widths[index];
}

/* Gives each entry the left end of the middle of its line. All is in ems. Returns the height. */
static double flow(const NqTree *tree, double width, NqPoint places[G_N_ELEMENTS(ENTRIES)]) {
  NqPoint at = {PADDING, PADDING + LINE_HEIGHT / 2};
  for (gsize i = 0; i < G_N_ELEMENTS(ENTRIES); i++) {
    if (!is_needed(&ENTRIES[i], tree))
      continue;
    if (at.x > PADDING && at.x + entry_width(i) > width)
      at = (NqPoint){PADDING, at.y + LINE_HEIGHT};
    places[i] = at;
    at.x += entry_width(i) + GAP;
  }
  return at.y + LINE_HEIGHT / 2 + PADDING;
}

double nq_tree_key_height(const NqTree *tree, double width, double em) {
  NqPoint places[G_N_ELEMENTS(ENTRIES)];
  return flow(tree, width / em, places) * em;
}

static void paint_sign(const NqTreePainter *painter, const Entry *entry, NqPoint centre) {
  const double radius = SIGN_RADIUS * painter->layout.em;
  switch (entry->sign) {
  case SHAPE:
    nq_paint_node_shape(painter, centre, radius, entry->state);
    break;
  case RING:
    nq_paint_current_ring(painter, centre, radius);
    nq_paint_node_shape(painter, centre, radius / 2, NQ_NODE_OPEN);
    break;
  case COUNT:
    nq_canvas_centred_text(painter->canvas, "+4", centre,
                           nq_canvas_legible(painter->canvas, 2 * radius),
                           painter->style->label_color);
    break;
  case NO_SIGN:
    break;
  }
}

void nq_paint_tree_key(const NqTreePainter *painter) {
  const NqRect key = painter->layout.key;
  const double em = painter->layout.em;
  NqPoint places[G_N_ELEMENTS(ENTRIES)] = {0};
  flow(painter->tree, key.width / em, places);
  for (gsize i = 0; i < G_N_ELEMENTS(ENTRIES); i++) {
    const Entry *entry = &ENTRIES[i];
    if (!is_needed(entry, painter->tree))
      continue;
    const NqPoint left = {key.x + places[i].x * em, key.y + places[i].y * em};
    const NqPoint after_sign = {left.x + sign_width(entry) * em, left.y};
    paint_sign(painter, entry, (NqPoint){left.x + SIGN_RADIUS * em, left.y});
    nq_canvas_text(painter->canvas, _(entry->title), after_sign, NQ_ALIGN_LEFT, TEXT_SIZE * em,
                   painter->style->label_color);
  }
}
