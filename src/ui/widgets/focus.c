#include "ui/widgets/focus.h"

#include "ui/widgets/widgets.h"

void nq_focus_page(gpointer widget) {
  if (gtk_widget_get_mapped(widget))
    gtk_widget_activate_action(widget, "page.focus", NULL);
}

/* It need not be mapped: a row that is scrolled out of view keeps the focus. */
static gboolean can_take_keys(GtkWidget *widget) {
  return widget && gtk_widget_get_root(widget) && gtk_widget_is_visible(widget) &&
         gtk_widget_is_sensitive(widget);
}

/* As a menu closes on a submenu, GTK turns back to its first page and puts the focus there. */
static gboolean rescue_focus(GtkWindow *window) {
  GtkWidget *focus = gtk_window_get_focus(window);
  if (can_take_keys(focus))
    return G_SOURCE_REMOVE;
  GtkWidget *button = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_MENU_BUTTON) : NULL;
  if (!can_take_keys(button) || !gtk_widget_grab_focus(button))
    nq_focus_page(window);
  return G_SOURCE_REMOVE;
}

/* Once the change is complete, but before the next key, and before the next frame, after which GTK
 * would give the focus to whatever comes next in order. */
static void rescue_focus_soon(GtkWindow *window) {
  g_autoptr(GSource) idle = g_idle_source_new();
  g_source_set_priority(idle, G_PRIORITY_HIGH);
  g_source_set_closure(idle, g_cclosure_new_object(G_CALLBACK(rescue_focus), G_OBJECT(window)));
  g_source_attach(idle, NULL);
}

void nq_keep_focus_in_sight(GtkWindow *window) {
  GSignalGroup *of_focus = g_signal_group_new(GTK_TYPE_WIDGET);
  g_signal_group_connect_swapped(of_focus, "unmap", G_CALLBACK(rescue_focus_soon), window);
  g_signal_group_connect_swapped(of_focus, "state-flags-changed", G_CALLBACK(rescue_focus_soon),
                                 window);
  g_object_bind_property(window, "focus-widget", of_focus, "target", G_BINDING_DEFAULT);
  g_object_set_data_full(G_OBJECT(window), "nq-focus-signals", of_focus, g_object_unref);
  g_signal_connect(window, "notify::focus-widget", G_CALLBACK(rescue_focus_soon), NULL);
}

static gboolean focus_page_once(GtkWidget *widget) {
  nq_focus_page(widget);
  return G_SOURCE_REMOVE;
}

static gboolean on_spin_event(GtkEventController *events, GdkEvent *event, GtkWidget *spin) {
  const GdkEventType type = gdk_event_get_event_type(event);
  const gboolean is_on_button = GTK_IS_BUTTON(gtk_event_controller_get_widget(events));
  /* Later, since the spin button takes the focus as it handles the event. */
  if (type == GDK_SCROLL || (is_on_button && (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END)))
    nq_call_later(spin, 0, G_CALLBACK(focus_page_once));
  return GDK_EVENT_PROPAGATE;
}

static void watch_spin_events(GtkWidget *part, GtkWidget *spin) {
  GtkEventController *events = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  g_signal_connect(events, "event", G_CALLBACK(on_spin_event), spin);
  gtk_widget_add_controller(part, events);
}

void nq_spin_leave_focus_to_page(GtkWidget *spin) {
  g_signal_connect_data(gtk_editable_get_delegate(GTK_EDITABLE(spin)), "activate",
                        G_CALLBACK(nq_focus_page), spin, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  watch_spin_events(spin, spin);
  for (GtkWidget *part = gtk_widget_get_first_child(spin); part;
       part = gtk_widget_get_next_sibling(part))
    if (GTK_IS_BUTTON(part))
      watch_spin_events(part, spin);
}
