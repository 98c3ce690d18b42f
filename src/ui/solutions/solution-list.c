#include "ui/solutions/solution-list.h"

#include "ui/solutions/solution-row.h"
#include "ui/widgets/scroll-guard.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/widgets.h"

enum { FRAMES_TO_REVEAL = 3 };

struct _NqSolutionList {
  NqModelBin parent;
  NqBrowser *browser;
  GtkWidget *scrolled, *view;
  GtkSingleSelection *selection;
  GHashTable *bound; /* the GtkListItem that show a row */
  gboolean refreshing, numbered;
  NqSolution revealed;
  guint revealed_at;
  gboolean following; /* the selection is kept in view, until the user scrolls */
  guint reveal_tick, frames_to_wait;
};

G_DEFINE_FINAL_TYPE(NqSolutionList, nq_solution_list, NQ_TYPE_MODEL_BIN)

static void set_up_item(NqSolutionList *self, GtkListItem *item) {
  gtk_list_item_set_child(item, g_object_new(NQ_TYPE_SOLUTION_ROW, NULL));
  gtk_list_item_set_activatable(item, FALSE);
}

static void fill_item(gpointer item, gpointer same_item, gpointer list) {
  NqBrowser *browser = NQ_SOLUTION_LIST(list)->browser;
  NqLoadedRows *rows = nq_browser_rows(browser);
  const guint index = gtk_list_item_get_position(item);
  if (index >= nq_loaded_rows_length(rows))
    return;
  GtkWidget *row = gtk_list_item_get_child(item);
  g_autofree char *name = nq_browser_describe_row(browser, index);
  nq_solution_row_set(NQ_SOLUTION_ROW(row), nq_loaded_rows_solution(rows, index),
                      nq_loaded_rows_number(rows, index));
  nq_named(gtk_widget_get_parent(row), name);
}

static void bind_item(NqSolutionList *self, GtkListItem *item) {
  g_hash_table_add(self->bound, item);
  fill_item(item, item, self);
}

static void unbind_item(NqSolutionList *self, GtkListItem *item) {
  g_hash_table_remove(self->bound, item);
}

static void refill_items(NqSolutionList *self) {
  g_hash_table_foreach(self->bound, fill_item, self);
}

static void on_selection_changed(NqSolutionList *self) {
  const guint index = gtk_single_selection_get_selected(self->selection);
  if (!self->refreshing && index != GTK_INVALID_LIST_POSITION)
    nq_browser_select_row(self->browser, index);
}

static void wake_item(gpointer item, gpointer same_item, gpointer data) {
  nq_solution_row_scrolled(NQ_SOLUTION_ROW(gtk_list_item_get_child(item)));
}

static void wake_items(NqSolutionList *self) {
  g_hash_table_foreach(self->bound, wake_item, NULL);
}

static void on_scrolled(NqSolutionList *self, GtkAdjustment *adjustment) {
  NqLoadedRows *rows = nq_browser_rows(self->browser);
  const double middle =
      gtk_adjustment_get_value(adjustment) + gtk_adjustment_get_page_size(adjustment) / 2;
  const double height = gtk_adjustment_get_upper(adjustment);
  wake_items(self);
  if (height > 0)
    nq_loaded_rows_reader_at(rows, (guint)(middle / height * nq_loaded_rows_length(rows)));
}

/* The list scrolls to the right place only once it has been laid out with its new rows. */
static gboolean reveal_selection(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  NqSolutionList *self = NQ_SOLUTION_LIST(widget);
  const guint index = gtk_single_selection_get_selected(self->selection);
  if (index != GTK_INVALID_LIST_POSITION && self->following)
    gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", index);
  if (--self->frames_to_wait > 0)
    return G_SOURCE_CONTINUE;
  self->reveal_tick = 0;
  return G_SOURCE_REMOVE;
}

static gboolean stop_following(NqSolutionList *self) {
  self->following = FALSE;
  return GDK_EVENT_PROPAGATE;
}

static void start_revealing(NqSolutionList *self, const NqSolution *solution, guint index) {
  self->revealed = *solution;
  self->revealed_at = index;
  self->frames_to_wait = FRAMES_TO_REVEAL;
  if (!self->reveal_tick)
    self->reveal_tick =
        gtk_widget_add_tick_callback(GTK_WIDGET(self), reveal_selection, NULL, NULL);
}

static void show_selection(NqSolutionList *self) {
  const NqSolution *solution = nq_browser_solution(self->browser);
  guint index = GTK_INVALID_LIST_POSITION;
  const gboolean listed = nq_browser_selected_row(self->browser, &index);
  const gboolean moved = listed && (nq_solution_compare(&self->revealed, solution) != 0 ||
                                    gtk_single_selection_get_selected(self->selection) != index);
  self->refreshing = TRUE;
  gtk_single_selection_set_selected(self->selection, listed ? index : GTK_INVALID_LIST_POSITION);
  self->refreshing = FALSE;
  if (moved)
    self->following = TRUE;
  if (moved || (listed && self->following && index != self->revealed_at))
    start_revealing(self, solution, index);
  const gboolean numbered = nq_loaded_rows_number(nq_browser_rows(self->browser), 0) > 0;
  if (numbered != self->numbered)
    refill_items(self);
  self->numbered = numbered;
}

gboolean nq_browse_by_key(GtkWidget *widget, guint key) {
  const gboolean mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
  switch (key) {
  case GDK_KEY_Down:
    return gtk_widget_activate_action(widget, "win.next", NULL);
  case GDK_KEY_Up:
    return gtk_widget_activate_action(widget, "win.previous", NULL);
  case GDK_KEY_Right:
    return nq_browse_by_key(widget, mirrored ? GDK_KEY_Up : GDK_KEY_Down);
  case GDK_KEY_Left:
    return nq_browse_by_key(widget, mirrored ? GDK_KEY_Down : GDK_KEY_Up);
  case GDK_KEY_Home:
    return gtk_widget_activate_action(widget, "win.first", NULL);
  case GDK_KEY_End:
    return gtk_widget_activate_action(widget, "win.last", NULL);
  default:
    return GDK_EVENT_PROPAGATE;
  }
}

/* Left to itself, the list would move from the row that has the focus, which need not be the
 * selected one, and End would stop at the end of the loaded rows. */
static gboolean on_key(NqSolutionList *self, guint key, guint code, GdkModifierType state) {
  return nq_browse_by_key(GTK_WIDGET(self), key);
}

/* One stop for Tab, and not one for each row. */
static gboolean nq_solution_list_focus(GtkWidget *widget, GtkDirectionType direction) {
  const gboolean is_entered = gtk_widget_is_focus(widget) || gtk_widget_get_focus_child(widget);
  return !is_entered && gtk_widget_grab_focus(widget);
}

static void nq_solution_list_finalize(GObject *object) {
  g_hash_table_unref(NQ_SOLUTION_LIST(object)->bound);
  G_OBJECT_CLASS(nq_solution_list_parent_class)->finalize(object);
}

/* A row that held the focus would lose it when other rows are loaded. */
static void take_focus_from_row(NqSolutionList *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self));
  stop_following(self);
}

static void connect_model(NqModelBin *bin, gpointer model) {
  NqSolutionList *self = NQ_SOLUTION_LIST(bin);
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scrolled));
  self->browser = model;
  gtk_single_selection_set_model(self->selection, nq_loaded_rows_items(nq_browser_rows(model)));
  g_signal_connect_object(scroll, "value-changed", G_CALLBACK(on_scrolled), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(scroll, "changed", G_CALLBACK(wake_items), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(model, "selection-changed", G_CALLBACK(show_selection), self,
                          G_CONNECT_SWAPPED);
  nq_on_style_change(self, G_CALLBACK(refill_items));
  show_selection(self);
}

static void nq_solution_list_class_init(NqSolutionListClass *class) {
  NQ_MODEL_BIN_CLASS(class)->connect_model = connect_model;
  G_OBJECT_CLASS(class)->finalize = nq_solution_list_finalize;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              NQ_TEMPLATE("solutions/solution-list.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqSolutionList, scrolled);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionList, view);
  gtk_widget_class_bind_template_child(widget_class, NqSolutionList, selection);
  gtk_widget_class_bind_template_callback(widget_class, set_up_item);
  gtk_widget_class_bind_template_callback(widget_class, bind_item);
  gtk_widget_class_bind_template_callback(widget_class, unbind_item);
  gtk_widget_class_bind_template_callback(widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_key);
  gtk_widget_class_bind_template_callback(widget_class, stop_following);
  gtk_widget_class_bind_template_callback(widget_class, take_focus_from_row);
  widget_class->focus = nq_solution_list_focus;
  widget_class->grab_focus = GTK_WIDGET_CLASS(g_type_class_peek(GTK_TYPE_WIDGET))->grab_focus;
  gtk_widget_class_set_css_name(widget_class, "solutions");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void nq_solution_list_init(NqSolutionList *self) {
  self->bound = g_hash_table_new(NULL, NULL);
  nq_init_template(self);
  nq_guard_scrolling(GTK_LIST_VIEW(self->view));
}
