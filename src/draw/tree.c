#include "tree.h"

#include "paragraph.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
  NqRect plot;
  double level, radius, font;
} Frame;

static Frame frame_of(const NqTree *tree, NqRect area) {
  const double font = MIN(area.width / 28, area.height / 24);
  const NqRect plot = {area.x + 2 * font, area.y, area.width - 2.3 * font,
                       area.height - 2.4 * font};
  const double level = plot.height / (tree->size + 1);
  return (Frame){plot, level, MIN(MIN(0.36 * level, 0.46 * plot.width / tree->lanes), 1.3 * font),
                 font};
}

static NqPoint centre_of(const Frame *frame, const NqNode *node) {
  return (NqPoint){frame->plot.x + node->x * frame->plot.width,
                   frame->plot.y + (node->row + 1.5) * frame->level};
}

static const NqNode *node_at(const NqTree *tree, guint index) {
  return &g_array_index(tree->nodes, NqNode, index);
}

void nq_tree_free(NqTree *tree) {
  g_array_unref(tree->nodes);
  g_free(tree);
}

/* Each state has a shape of its own: a disc, a square for a dead end, a diamond for a solution. */
static void paint_shape(NqCanvas *canvas, NqPoint at, double r, NqNodeState state,
                        const NqTheme *theme) {
  const NqColor fills[] = {theme->pinned, theme->halo, theme->halo, theme->conflict, theme->good};
  const NqColor edges[] = {theme->halo, theme->good, theme->note, theme->halo, theme->halo};
  const double reach = 1.25 * r;
  if (state == NQ_NODE_SOLUTION)
    nq_canvas_polygon(
        canvas,
        (NqPoint[]){
            {at.x, at.y - reach}, {at.x + reach, at.y}, {at.x, at.y + reach}, {at.x - reach, at.y}},
        4);
  else if (state == NQ_NODE_DEAD_END)
    nq_canvas_rect(canvas, (NqRect){at.x - 0.88 * r, at.y - 0.88 * r, 1.76 * r, 1.76 * r});
  else
    nq_canvas_circle(canvas, at, r);
  nq_canvas_paint(
      canvas, (NqPaint){fills[state], edges[state], (state == NQ_NODE_FRUITFUL ? 0.22 : 0.1) * r});
}

static void paint_node(NqCanvas *canvas, const Frame *frame, const NqNode *node,
                       const NqStyle *style) {
  const NqTheme *theme = nq_theme(style->theme);
  const NqPoint at = centre_of(frame, node);
  const double r = frame->radius;
  if (node->current) {
    nq_canvas_circle(canvas, at, 1.45 * r);
    nq_canvas_paint(canvas, (NqPaint){.stroke = style->label_color, .width = 0.16 * r});
  }
  paint_shape(canvas, at, node->row < 0 ? 0.6 * r : r, node->state, theme);
  const gboolean hollow = node->state == NQ_NODE_FRUITFUL || node->state == NQ_NODE_BARREN;
  if (node->row >= 0 && r > 5 * canvas->pixel)
    canvas->text(canvas, nq_column_label(node->column, style->notation).text,
                 (NqFont){at, (node->column >= 9 ? 1 : 1.2) * r, 0.5,
                          hollow ? theme->queen : theme->halo, TRUE});
  if (node->folded_solutions > 0)
    canvas->text(canvas, nq_count_label(node->folded_solutions).text,
                 (NqFont){{at.x, at.y + 1.55 * r}, 0.8 * r, 0.5, style->label_color});
}

static void paint_key(NqCanvas *canvas, NqRect area, double font, const NqStyle *style) {
  const char *const names[] = {_("Current path"), _("Dead end"), _("Solution")};
  const NqNodeState states[] = {NQ_NODE_OPEN, NQ_NODE_DEAD_END, NQ_NODE_SOLUTION};
  for (int i = 0; i < 3; i++) {
    const NqPoint at = {area.x + area.width / 2 + (const double[]){-12, -2, 6}[i] * font,
                        area.y + area.height - font};
    paint_shape(canvas, at, 0.45 * font, states[i], nq_theme(style->theme));
    canvas->text(canvas, names[i], (NqFont){{at.x + font, at.y}, font, 0, style->label_color});
  }
}

/* It runs between the two rows, and so passes behind no other node. */
static void add_branch(NqCanvas *canvas, NqPoint from, NqPoint to) {
  const double drop = 0.85 * (to.y - from.y);
  nq_canvas_add(canvas, (NqSegment){NQ_MOVE, {from}});
  nq_canvas_add(canvas, (NqSegment){NQ_CURVE, {{from.x, from.y + drop}, {to.x, to.y - drop}, to}});
}

void nq_paint_tree(NqCanvas *canvas, const NqTree *tree, NqRect area, const NqStyle *style) {
  const Frame frame = frame_of(tree, area);
  for (int row = 0; row < tree->size; row++) {
    const NqPoint at = {area.x + frame.font, centre_of(&frame, &(NqNode){.row = row}).y};
    canvas->text(canvas, nq_row_label(row, tree->size, style->notation).text,
                 (NqFont){at, frame.font, 0.5, style->label_color});
  }
  for (int on_path = 0; on_path < 2; on_path++) {
    for (guint i = 1; i < tree->nodes->len; i++) {
      const NqNode *node = node_at(tree, i);
      if ((node->state == NQ_NODE_OPEN || node->current) == on_path)
        add_branch(canvas, centre_of(&frame, node_at(tree, (guint)node->parent)),
                   centre_of(&frame, node));
    }
    nq_canvas_paint(canvas,
                    (NqPaint){.stroke = nq_color_fade(style->label_color, on_path ? 1 : 0.4),
                              .width = frame.font * (on_path ? 0.2 : 0.09)});
  }
  for (guint i = 0; i < tree->nodes->len; i++)
    paint_node(canvas, &frame, node_at(tree, i), style);
  paint_key(canvas, area, frame.font, style);
}

const NqNode *nq_tree_node_at(const NqTree *tree, NqRect area, NqPoint point) {
  const Frame frame = frame_of(tree, area);
  const NqNode *nearest = NULL;
  double least = MAX(1.5 * frame.radius, frame.font);
  for (guint i = 0; i < tree->nodes->len; i++) {
    const NqPoint at = centre_of(&frame, node_at(tree, i));
    const double distance = hypot(at.x - point.x, at.y - point.y);
    nearest = distance < least ? node_at(tree, i) : nearest;
    least = MIN(least, distance);
  }
  return nearest;
}

typedef struct {
  NqDocument parent;
  const NqTree *tree;
  const NqStyle *style;
} Page;

static void paint_page(const NqDocument *document, NqCanvas *canvas, int number, NqWatch *watch) {
  const Page *page = (const Page *)document;
  const double unit = document->width / 36;
  const NqPoint title_room = {document->width - 2 * unit, document->height / 4};
  g_auto(NqParagraph) title = nq_paragraph_new(document->title, unit, TRUE, title_room);
  nq_paint_paragraph(canvas, title, (NqPoint){document->width / 2, unit / 2});
  const double top = unit + nq_paragraph_height(title);
  nq_paint_tree(canvas, page->tree,
                (NqRect){unit, top, document->width - 2 * unit,
                         MAX(MIN(document->height - top - unit, document->width), unit)},
                page->style);
}

static void free_page(NqDocument *document) {
  g_free(document);
}

NqDocument *nq_tree_lay_out(const NqTree *tree, const NqStyle *style, const char *title,
                            NqPoint size) {
  Page *page = g_new(Page, 1);
  *page = (Page){.parent = {.pages = 1,
                            .width = size.x,
                            .height = size.y,
                            .title = title,
                            .paint = paint_page,
                            .free = free_page},
                 .tree = tree,
                 .style = style};
  return &page->parent;
}
