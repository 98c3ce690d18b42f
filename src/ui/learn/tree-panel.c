#include "panels.h"

#include "../screen.h"
#include "../settings.h"
#include "../widgets.h"
#include "explain.h"
#include "search-tree.h"

G_DECLARE_FINAL_TYPE(NqTreePanel, nq_tree_panel, NQ, TREE_PANEL, GtkWidget)
struct _NqTreePanel {
  GtkWidget parent;
  NqMoment moment;
  NqTest test;
};
G_DEFINE_FINAL_TYPE(NqTreePanel, nq_tree_panel, GTK_TYPE_WIDGET)

static void nq_tree_panel_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  const NqTreePanel *self = NQ_TREE_PANEL(widget);
  g_autoptr(NqTree) tree = nq_search_tree_new(&self->moment);
  NqStyle style = nq_style_for(widget);
  style.notation = nq_test_notation(self->test);
  g_auto(NqScreen) screen = nq_screen_begin(widget, snapshot, nq_widget_area(widget));
  nq_paint_tree(screen.canvas, tree, nq_widget_area(widget), &style);
}

static void on_click(GtkWidget *widget, int presses, double x, double y) {
  g_autoptr(NqTree) tree = nq_search_tree_new(&NQ_TREE_PANEL(widget)->moment);
  const NqNode *node = nq_tree_node_at(tree, nq_widget_area(widget), (NqPoint){x, y});
  if (node)
    gtk_widget_activate_action(widget, "win.go-to", "t", (guint64)node->step);
}

/* Up goes to the queen in the row above, and Left and Right to the placements before and after. */
static gboolean on_key(GtkWidget *widget, guint key) {
  const NqMoment *moment = &NQ_TREE_PANEL(widget)->moment;
  NqMoment later = *moment;
  guint32 step = 0;
  if (key == GDK_KEY_Right || key == GDK_KEY_Down) {
    while (nq_moment_advance(&later) && later.kind != NQ_STEP_PLACE)
      continue;
    step = later.step;
  } else if (key == GDK_KEY_Left || key == GDK_KEY_Up) {
    g_autoptr(NqTree) tree = nq_search_tree_new(moment);
    for (guint i = 0; i < tree->nodes->len; i++) {
      const NqNode *node = &g_array_index(tree->nodes, NqNode, i);
      if (node->step < moment->step && (key == GDK_KEY_Left || node->row < moment->row))
        step = MAX(step, node->step);
    }
  } else {
    return GDK_EVENT_PROPAGATE;
  }
  return gtk_widget_activate_action(widget, "win.go-to", "t", (guint64)step);
}

static void nq_tree_panel_class_init(NqTreePanelClass *class) {
  GTK_WIDGET_CLASS(class)->snapshot = nq_tree_panel_snapshot;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "searchtree");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void nq_tree_panel_init(NqTreePanel *self) {
  self->moment = nq_moment_start(1);
  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_click), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

GtkWidget *nq_tree_panel_new(void) {
  GtkWidget *panel =
      g_object_new(nq_tree_panel_get_type(), "focusable", TRUE, "height-request", 140, NULL);
  return nq_named(nq_with_tooltip(panel, _("Click a node to go to that moment")), _("Search tree"));
}

void nq_tree_panel_show(GtkWidget *panel, const NqMoment *moment, NqTest test) {
  NQ_TREE_PANEL(panel)->moment = *moment;
  NQ_TREE_PANEL(panel)->test = test;
  gtk_widget_queue_draw(panel);
}
