#include "ui/learn/panels.h"

#include "ui/board/board-zoom.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/widgets.h"

#include <math.h>

static const double TEXT_SIZE = 0.82; /* as a share of the widget's */
static const double LARGEST_ZOOM = 4;
static const double WHEEL_ZOOM_STEP = 1.2;

/* In ems. */
static const double PAN_STEP = 4;
static const double BAR_WIDTH = 0.3;

/* The current node is kept so many radii from the edges. */
static const double FOLLOWING_MARGIN = 1.6;
static const double BAR_OPACITY = 0.35;

struct _NqTreeView {
  GtkWidget parent;
  NqLessonPlayer *player;
  NqTree *tree; /* made when it is first wanted after a step */
  int shown_size;
  NqTreeOptions shown_options;
  double zoom;
  NqPoint scroll;
  gboolean following; /* the current node is yet to be brought into view */
  NqPoint pointer;
  NqPoint scroll_at_press;
  gboolean panning;
  double zoom_at_pinch;
};

G_DEFINE_FINAL_TYPE(NqTreeView, nq_tree_view, GTK_TYPE_WIDGET)

static const NqTree *tree_of(NqTreeView *self) {
  const NqLessonState *state = nq_lesson_player_state(self->player);
  if (!self->tree)
    self->tree = state->lesson->tree(state, nq_lesson_player_tree_options(self->player));
  return self->tree;
}

static double rightmost(const NqTree *tree) {
  double x = 0;
  for (guint i = 1; i < tree->nodes->len; i++)
    x = MAX(x, nq_tree_node(tree, i)->x);
  return tree->nodes->len > 1 && !nq_tree_node(tree, 0)->current ? x : 1;
}

/* The view stays off the part on the right where the tree has yet to grow. */
static NqTreeLayout layout_of(NqTreeView *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  NqTreeLayout layout = nq_tree_layout(tree_of(self), nq_widget_area(widget),
                                       TEXT_SIZE * nq_widget_em(widget), self->zoom);
  self->scroll.x =
      MIN(self->scroll.x, rightmost(tree_of(self)) * layout.extent.x - layout.plot.width / 2);
  self->scroll.x = CLAMP(self->scroll.x, 0, layout.extent.x - layout.plot.width);
  self->scroll.y = CLAMP(self->scroll.y, 0, layout.extent.y - layout.plot.height);
  layout.scroll = self->scroll;
  return layout;
}

/* Or else the root. */
static const NqNode *current_node(const NqTree *tree) {
  for (guint i = 0; i < tree->nodes->len; i++)
    if (nq_tree_node(tree, i)->current)
      return nq_tree_node(tree, i);
  return nq_tree_node(tree, 0);
}

/* A node that is near an edge comes to the middle, so that the next steps need no move. */
static double move_to_keep_in_view(double place, double length, double margin) {
  return place < margin || place > length - margin ? place - length / 2 : 0;
}

static void follow_current_node(NqTreeView *self) {
  const NqTreeLayout layout = layout_of(self);
  const NqPoint at = nq_tree_centre(&layout, current_node(tree_of(self)));
  const double margin = FOLLOWING_MARGIN * layout.radius;
  self->scroll.x += move_to_keep_in_view(at.x - layout.plot.x, layout.plot.width, margin);
  self->scroll.y += move_to_keep_in_view(at.y - layout.plot.y, layout.plot.height, margin);
  self->following = FALSE;
}

/* They say which part of the tree is in view. */
static void paint_bars(const NqTreePainter *painter) {
  const NqTreeLayout *layout = &painter->layout;
  const NqRect plot = layout->plot;
  const double width = BAR_WIDTH * layout->em;
  const NqPoint share = {plot.width / layout->extent.x, plot.height / layout->extent.y};
  if (layout->extent.x > plot.width + 1)
    nq_canvas_rect(painter->canvas,
                   (NqRect){plot.x + share.x * layout->scroll.x, plot.y + plot.height - width,
                            share.x * plot.width, width});
  if (layout->extent.y > plot.height + 1)
    nq_canvas_rect(painter->canvas,
                   (NqRect){plot.x + plot.width, plot.y + share.y * layout->scroll.y, width,
                            share.y * plot.height});
  nq_canvas_paint(painter->canvas,
                  (NqPaint){.fill = nq_color_fade(painter->style->label_color, BAR_OPACITY)});
}

static void paint_within(const NqPainting *painting, NqRect clip, const NqTreePainter *painter,
                         void (*paint)(const NqTreePainter *painter)) {
  cairo_save(painting->cr);
  cairo_rectangle(painting->cr, round(clip.x), round(clip.y), round(clip.width),
                  round(clip.height));
  cairo_clip(painting->cr);
  paint(painter);
  cairo_restore(painting->cr);
}

static void nq_tree_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  NqTreeView *self = NQ_TREE_VIEW(widget);
  if (self->following)
    follow_current_node(self);
  NqStyle style = nq_style_for(widget);
  style.notation = nq_lesson_player_program(self->player).variant->notation;
  const NqRect area = nq_widget_area(widget);
  g_auto(NqPainting) painting = nq_painting_begin(widget, snapshot, area);
  const NqTreePainter painter = {
      .canvas = painting.canvas, .tree = tree_of(self), .layout = layout_of(self), .style = &style};
  const NqRect plot = painter.layout.plot;
  paint_within(&painting, (NqRect){0, 0, plot.x, plot.height}, &painter, nq_paint_tree_row_labels);
  paint_within(&painting, (NqRect){plot.x, 0, area.width - plot.x, plot.height}, &painter,
               nq_paint_tree_nodes);
  paint_bars(&painter);
  nq_paint_tree_key(&painter);
}

/* What is under `anchor` stays there. */
static gboolean zoom_to(NqTreeView *self, double zoom, NqPoint anchor) {
  const NqTreeLayout before = layout_of(self);
  zoom = CLAMP(zoom, before.zoom_to_fit, LARGEST_ZOOM);
  self->zoom = zoom == before.zoom_to_fit && zoom < 1 ? NQ_ZOOM_TO_FIT : zoom; /* at any size */
  const NqTreeLayout after = layout_of(self);
  const NqPoint inside = {anchor.x - before.plot.x, anchor.y - before.plot.y};
  self->scroll.x = (before.scroll.x + inside.x) * after.extent.x / before.extent.x - inside.x;
  self->scroll.y = (before.scroll.y + inside.y) * after.extent.y / before.extent.y - inside.y;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  return after.extent.x != before.extent.x || after.extent.y != before.extent.y;
}

static double zoom_of(NqTreeView *self) {
  return MAX(self->zoom, layout_of(self).zoom_to_fit);
}

gboolean nq_tree_view_zoom(NqTreeView *self, double factor) {
  const NqTreeLayout layout = layout_of(self);
  const NqPoint current = nq_tree_centre(&layout, current_node(tree_of(self)));
  const NqPoint anchor = {CLAMP(current.x, layout.plot.x, layout.plot.x + layout.plot.width),
                          CLAMP(current.y, layout.plot.y, layout.plot.y + layout.plot.height)};
  return zoom_to(self, zoom_of(self) * factor, anchor);
}

static gboolean pan(NqTreeView *self, double steps_right, double steps_down) {
  const double step = PAN_STEP * layout_of(self).em;
  self->scroll.x += steps_right * step;
  self->scroll.y += steps_down * step;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  return GDK_EVENT_STOP;
}

static gboolean go_to(NqTreeView *self, guint64 step) {
  return gtk_widget_activate_action(GTK_WIDGET(self), "win.go-to", "t", step);
}

static void on_press(NqTreeView *self, double x, double y) {
  gtk_widget_grab_focus(GTK_WIDGET(self));
  self->pointer = (NqPoint){x, y};
  self->scroll_at_press = layout_of(self).scroll;
  self->panning = FALSE;
}

static void on_drag(NqTreeView *self, double dx, double dy) {
  self->panning |= gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, (int)dx, (int)dy);
  if (!self->panning)
    return;
  self->scroll = (NqPoint){self->scroll_at_press.x - dx, self->scroll_at_press.y - dy};
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_release(NqTreeView *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self))) /* the lesson may have no tree any more */
    return;
  const NqTreeLayout layout = layout_of(self);
  const NqNode *node = nq_tree_node_at(tree_of(self), &layout, self->pointer);
  if (node && !self->panning)
    go_to(self, node->step);
}

static void on_motion(NqTreeView *self, double x, double y) {
  self->pointer = (NqPoint){x, y};
}

static gboolean on_wheel(NqTreeView *self, double dx, double dy) {
  if (fabs(dx) > fabs(dy))
    return pan(self, dx, 0);
  zoom_to(self, zoom_of(self) * pow(WHEEL_ZOOM_STEP, -dy), self->pointer);
  return GDK_EVENT_STOP;
}

static void on_pinch_begin(NqTreeView *self) {
  self->zoom_at_pinch = zoom_of(self);
  self->panning = TRUE; /* so that lifting the fingers is no click */
}

static void on_pinch(NqTreeView *self, double scale, GtkGesture *pinch) {
  NqPoint centre = self->pointer;
  gtk_gesture_get_bounding_box_center(pinch, &centre.x, &centre.y);
  zoom_to(self, self->zoom_at_pinch * scale, centre);
}

static guint32 step_of_parent(NqTreeView *self) {
  const NqTree *tree = tree_of(self);
  return nq_tree_node(tree, (guint)MAX(current_node(tree)->parent, 0))->step;
}

/* Up goes to the queen in the row above, and Down to the next one that is placed. */
static gboolean on_key(NqTreeView *self, guint key, guint code, GdkModifierType modifiers) {
  const NqLessonState *state = nq_lesson_player_state(self->player);
  const gboolean shifted = (modifiers & GDK_SHIFT_MASK) != 0;
  GtkWidget *widget = GTK_WIDGET(self);
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  switch (key) {
  case GDK_KEY_Left:
    return shifted && pan(self, -1, 0);
  case GDK_KEY_Right:
    return shifted && pan(self, 1, 0);
  case GDK_KEY_Up:
    return shifted ? pan(self, 0, -1) : go_to(self, step_of_parent(self));
  case GDK_KEY_Down:
    return shifted ? pan(self, 0, 1) : go_to(self, nq_lesson_next_event(state, NQ_EVENT_PLACEMENT));
  default:
    return nq_zoom_action_for_key(key) &&
           gtk_widget_activate_action(widget, nq_zoom_action_for_key(key), NULL);
  }
}

static void nq_tree_view_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  NQ_TREE_VIEW(widget)->following = TRUE;
}

static void nq_tree_view_finalize(GObject *object) {
  g_clear_pointer(&NQ_TREE_VIEW(object)->tree, nq_tree_free);
  G_OBJECT_CLASS(nq_tree_view_parent_class)->finalize(object);
}

static void nq_tree_view_class_init(NqTreeViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = nq_tree_view_finalize;
  widget_class->snapshot = nq_tree_view_snapshot;
  widget_class->size_allocate = nq_tree_view_size_allocate;
  gtk_widget_class_set_css_name(widget_class, "searchtree");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void nq_tree_view_init(NqTreeView *self) {
  GtkGesture *drag = gtk_gesture_drag_new();
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), self);
  nq_add_controller(self, drag, "drag-begin", G_CALLBACK(on_press), self);
  GtkGesture *pinch = gtk_gesture_zoom_new();
  g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
  nq_add_controller(self, pinch, "begin", G_CALLBACK(on_pinch_begin), self);
  nq_add_controller(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion), self);
  nq_add_controller(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
                    "scroll", G_CALLBACK(on_wheel), self);
  nq_add_controller(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key), self);
  nq_on_style_change(self, G_CALLBACK(gtk_widget_queue_draw));
}

void nq_tree_view_show(NqTreeView *self, NqLessonPlayer *player) {
  const int size = nq_lesson_player_state(player)->size;
  const NqTreeOptions options = nq_lesson_player_tree_options(player);
  if (size != self->shown_size || memcmp(&options, &self->shown_options, sizeof options) != 0)
    self->zoom = 1;
  self->player = player;
  self->shown_size = size;
  self->shown_options = options;
  self->following = TRUE;
  g_clear_pointer(&self->tree, nq_tree_free);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
