#include "ui/widgets/focus.h"

#include "ui/widgets/widgets.h"

static gboolean focus_page(GtkWidget *widget) {
  gtk_widget_activate_action(widget, "page.focus", NULL);
  return G_SOURCE_REMOVE;
}

void nq_show_control(GtkWidget *control, gboolean shown) {
  if (!shown && gtk_widget_get_state_flags(control) & GTK_STATE_FLAG_FOCUS_WITHIN)
    focus_page(control);
  gtk_widget_set_visible(control, shown);
}

static gboolean on_spin_event(GtkEventController *events, GdkEvent *event, GtkWidget *spin) {
  const GdkEventType type = gdk_event_get_event_type(event);
  const gboolean is_on_button = GTK_IS_BUTTON(gtk_event_controller_get_widget(events));
  /* Later, since the spin button takes the focus as it handles the event. */
  if (type == GDK_SCROLL || (is_on_button && (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END)))
    nq_call_later(spin, 0, G_CALLBACK(focus_page));
  return GDK_EVENT_PROPAGATE;
}

static void watch_spin_events(GtkWidget *part, GtkWidget *spin) {
  GtkEventController *events = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  g_signal_connect(events, "event", G_CALLBACK(on_spin_event), spin);
  gtk_widget_add_controller(part, events);
}

void nq_spin_leave_focus_to_page(GtkWidget *spin) {
  watch_spin_events(spin, spin);
  for (GtkWidget *part = gtk_widget_get_first_child(spin); part;
       part = gtk_widget_get_next_sibling(part))
    if (GTK_IS_BUTTON(part))
      watch_spin_events(part, spin);
}
