#include "ui/widgets/pointer.h"

#include "ui/widgets/widgets.h"

guint nq_double_click_milliseconds(GtkWidget *widget) {
  int milliseconds = 0;
  g_object_get(gtk_widget_get_settings(widget), "gtk-double-click-time", &milliseconds, NULL);
  return (guint)milliseconds;
}

static gboolean take_clicks_again(GtkWidget *widget) {
  gtk_widget_set_can_target(widget, TRUE);
  return G_SOURCE_REMOVE;
}

void nq_ignore_second_click(GtkWidget *widget) {
  gtk_widget_set_can_target(widget, FALSE);
  nq_call_later(widget, nq_double_click_milliseconds(widget), G_CALLBACK(take_clicks_again));
}

gboolean nq_is_dragging_by_other_button(GtkEventController *motion) {
  return (gtk_event_controller_get_current_event_state(motion) &
          (GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)) != 0;
}
