#include "panels.h"

#include "widgets/screen.h"
#include "widgets/settings.h"

struct _NqTreePanel {
  GtkWidget parent;
  NqLessonPlayer *player;
};

G_DEFINE_FINAL_TYPE(NqTreePanel, nq_tree_panel, GTK_TYPE_WIDGET)

/* NULL for a lesson without one. */
static NqTree *make_tree(const NqTreePanel *self) {
  const NqLessonState *state = nq_lesson_player_state(self->player);
  return state->lesson->tree ? state->lesson->tree(state, (NqTreeOptions){0}) : NULL;
}

static void nq_tree_panel_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  const NqTreePanel *self = NQ_TREE_PANEL(widget);
  g_autoptr(NqTree) tree = make_tree(self);
  if (!tree)
    return;
  NqStyle style = nq_style_for(widget);
  style.notation = nq_lesson_player_variant(self->player)->notation;
  g_auto(NqScreen) screen = nq_screen_begin(widget, snapshot, nq_widget_area(widget));
  nq_paint_tree(screen.canvas, tree, nq_widget_area(widget), &style);
}

static gboolean go_to(NqTreePanel *self, guint64 step) {
  return gtk_widget_activate_action(GTK_WIDGET(self), "win.go-to", "t", step);
}

static void on_click(NqTreePanel *self, int presses, double x, double y) {
  g_autoptr(NqTree) tree = make_tree(self);
  if (!tree)
    return;
  const NqRect area = nq_widget_area(GTK_WIDGET(self));
  const NqTreeLayout layout = nq_tree_layout(tree, area, MIN(area.width / 36, area.height / 26), 0);
  const NqNode *node = nq_tree_node_at(tree, &layout, (NqPoint){x, y});
  if (node)
    go_to(self, node->step);
}

/* Among the nodes in rows before `below_row`. */
static guint32 latest_earlier_node(const NqTreePanel *self, int below_row) {
  const guint32 now = nq_lesson_player_state(self->player)->step;
  g_autoptr(NqTree) tree = make_tree(self);
  guint32 step = 0;
  for (guint i = 0; tree && i < tree->nodes->len; i++) {
    const NqNode *node = &g_array_index(tree->nodes, NqNode, i);
    if (node->step < now && node->row < below_row)
      step = MAX(step, node->step);
  }
  return step;
}

/* Up goes to the queen in the row above, and Left and Right to the placements before and after. */
static gboolean on_key(NqTreePanel *self, guint key) {
  const NqLessonState *state = nq_lesson_player_state(self->player);
  switch (key) {
  case GDK_KEY_Right:
  case GDK_KEY_Down:
    return go_to(self, nq_lesson_next_event(state, NQ_EVENT_PLACEMENT));
  case GDK_KEY_Left:
    return go_to(self, latest_earlier_node(self, G_MAXINT));
  case GDK_KEY_Up:
    return go_to(self, latest_earlier_node(self, state->depth));
  default:
    return GDK_EVENT_PROPAGATE;
  }
}

static void nq_tree_panel_class_init(NqTreePanelClass *class) {
  GTK_WIDGET_CLASS(class)->snapshot = nq_tree_panel_snapshot;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "searchtree");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void nq_tree_panel_init(NqTreePanel *self) {
  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_click), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

void nq_tree_panel_show(NqTreePanel *self, NqLessonPlayer *player) {
  self->player = player;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
