#include "solution-list.h"

#include "../settings.h"
#include "../widgets.h"
#include "solution-row.h"

struct _NqSolutionList {
  AdwBin parent;
  NqBrowser *browser;
  GtkWidget *view;
  GtkSingleSelection *selection;
  GHashTable *bound; /* the GtkListItem that show a row */
  gboolean refreshing, numbered;
  NqSolution revealed;
  guint revealed_at;
  gboolean following; /* the selection is kept in view, until the user scrolls */
  guint reveal_tick, frames_to_wait;
  gboolean awaiting_layout;
};

G_DEFINE_FINAL_TYPE(NqSolutionList, nq_solution_list, ADW_TYPE_BIN)

static void set_up_item(NqSolutionList *self, GtkListItem *item) {
  gtk_list_item_set_child(item, g_object_new(NQ_TYPE_SOLUTION_ROW, NULL));
  gtk_list_item_set_activatable(item, FALSE);
}

static void fill_item(gpointer item, gpointer same_item, gpointer data) {
  NqStretch *stretch = NQ_SOLUTION_LIST(data)->browser->stretch;
  const guint index = gtk_list_item_get_position(item);
  if (stretch && index < nq_stretch_length(stretch))
    nq_solution_row_set(NQ_SOLUTION_ROW(gtk_list_item_get_child(item)),
                        nq_stretch_solution(stretch, index), nq_stretch_number(stretch, index));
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
  NqStretch *stretch = self->browser->stretch;
  const double middle =
      gtk_adjustment_get_value(adjustment) + gtk_adjustment_get_page_size(adjustment) / 2;
  const double height = gtk_adjustment_get_upper(adjustment);
  wake_items(self);
  if (stretch && height > 0)
    nq_stretch_reader_at(stretch, (guint)(middle / height * nq_stretch_length(stretch)));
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

/* New rows have no height until they are laid out, and GTK warns if it is scrolled to them before.
 * So until then the view does not hear of scrolling. The layout puts the scrollbar right. */
static GtkAdjustment *adjustment_of(NqSolutionList *self) {
  return gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view));
}

static void on_laid_out(GdkFrameClock *clock, NqSolutionList *self) {
  g_signal_handlers_disconnect_by_func(clock, on_laid_out, self);
  self->awaiting_layout = FALSE;
  g_signal_handlers_unblock_matched(adjustment_of(self), G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL,
                                    self->view);
}

static void on_rows_changed(NqSolutionList *self) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(self));
  if (self->awaiting_layout || !clock)
    return;
  self->awaiting_layout = TRUE;
  g_signal_handlers_block_matched(adjustment_of(self), G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL,
                                  self->view);
  g_signal_connect_object(clock, "layout", G_CALLBACK(on_laid_out), self, G_CONNECT_AFTER);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
}

static gboolean stop_following(NqSolutionList *self) {
  self->following = FALSE;
  return GDK_EVENT_PROPAGATE;
}

void nq_solution_list_refresh(NqSolutionList *list) {
  const NqBrowser *browser = list->browser;
  guint index = GTK_INVALID_LIST_POSITION;
  const gboolean listed =
      browser->has_current && nq_stretch_find(browser->stretch, &browser->current, &index);
  const gboolean moved = listed && (nq_solution_compare(&list->revealed, &browser->current) != 0 ||
                                    gtk_single_selection_get_selected(list->selection) != index);
  list->refreshing = TRUE;
  gtk_single_selection_set_selected(list->selection, listed ? index : GTK_INVALID_LIST_POSITION);
  list->refreshing = FALSE;
  list->following |= moved;
  if (moved || (listed && list->following && index != list->revealed_at)) {
    list->revealed = browser->current;
    list->revealed_at = index;
    list->frames_to_wait = 3;
    if (!list->reveal_tick)
      list->reveal_tick =
          gtk_widget_add_tick_callback(GTK_WIDGET(list), reveal_selection, NULL, NULL);
  }
  const gboolean numbered = nq_stretch_number(browser->stretch, 0) > 0;
  if (numbered != list->numbered)
    refill_items(list);
  list->numbered = numbered;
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
 * selected one, and End would stop at the end of the stretch. */
static gboolean on_key(NqSolutionList *self, guint key, guint code, GdkModifierType state) {
  return nq_browse_by_key(GTK_WIDGET(self), key);
}

/* One stop for Tab, and not one for each row. */
static gboolean nq_solution_list_focus(GtkWidget *widget, GtkDirectionType direction) {
  return !gtk_widget_get_focus_child(widget) && gtk_widget_grab_focus(widget);
}

static void nq_solution_list_finalize(GObject *object) {
  g_hash_table_unref(NQ_SOLUTION_LIST(object)->bound);
  G_OBJECT_CLASS(nq_solution_list_parent_class)->finalize(object);
}

static void nq_solution_list_class_init(NqSolutionListClass *class) {
  G_OBJECT_CLASS(class)->finalize = nq_solution_list_finalize;
  GTK_WIDGET_CLASS(class)->focus = nq_solution_list_focus;
  GTK_WIDGET_CLASS(class)->grab_focus =
      GTK_WIDGET_CLASS(g_type_class_peek(GTK_TYPE_WIDGET))->grab_focus;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "solutions");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void nq_solution_list_init(NqSolutionList *self) {
  self->bound = g_hash_table_new(NULL, NULL);
  nq_on_style_change(self, G_CALLBACK(refill_items));
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

/* A row that held the focus would lose it when the stretch moves on. */
static void take_focus_from_row(NqSolutionList *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self));
  stop_following(self);
}

GtkWidget *nq_solution_list_new(NqBrowser *browser) {
  NqSolutionList *self = g_object_new(NQ_TYPE_SOLUTION_LIST, "focusable", TRUE, NULL);
  self->browser = browser;
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_item), self);
  g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind_item), self);
  g_signal_connect_swapped(factory, "unbind", G_CALLBACK(unbind_item), self);
  self->selection = g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect",
                                 FALSE, "model", browser->stretch, NULL);
  g_signal_connect_swapped(self->selection, "selection-changed", G_CALLBACK(on_selection_changed),
                           self);
  g_signal_connect_object(self->selection, "items-changed", G_CALLBACK(on_rows_changed), self,
                          G_CONNECT_SWAPPED);
  self->view = nq_named(nq_styled(gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory),
                                  "navigation-sidebar numeric"),
                        _("Solutions"));
  GtkWidget *scrolled = nq_scrolled(self->view);
  /* A thin scrollbar would lie under the reach of the divider beside it. */
  g_object_set(scrolled, "can-focus", FALSE, "overlay-scrolling", FALSE, NULL);
  GtkEventController *wheel = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  gtk_event_controller_set_propagation_phase(wheel, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(stop_following), self);
  gtk_widget_add_controller(GTK_WIDGET(self), wheel);
  GtkGesture *click = gtk_gesture_click_new();
  gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(click), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(take_focus_from_row), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
  g_signal_connect_object(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scrolled)),
                          "value-changed", G_CALLBACK(on_scrolled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scrolled)),
                          "changed", G_CALLBACK(wake_items), self, G_CONNECT_SWAPPED);
  adw_bin_set_child(ADW_BIN(self), scrolled);
  return nq_named(GTK_WIDGET(self), _("Solutions"));
}
