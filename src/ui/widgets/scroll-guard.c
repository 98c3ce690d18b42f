#include "ui/widgets/scroll-guard.h"

#include <math.h>

/* A notch of the wheel moves by this power of the page's height, as in any GtkScrolledWindow. */
static const double NOTCH_EXPONENT = 2.0 / 3;

static const char NOTCHES_KEY[] = "nq-waiting-notches";

static GtkAdjustment *adjustment_of(GtkListView *list) {
  return gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list));
}

static double *waiting_notches(GtkListView *list) {
  return g_object_get_data(G_OBJECT(list), NOTCHES_KEY);
}

static void turn_wheel(GtkListView *list) {
  GtkAdjustment *adjustment = adjustment_of(list);
  const double distance =
      *waiting_notches(list) * pow(gtk_adjustment_get_page_size(adjustment), NOTCH_EXPONENT);
  *waiting_notches(list) = 0;
  if (distance != 0)
    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + distance);
}

static void resume_scrolling(GtkListView *list, int width, int height, GdkSurface *surface) {
  g_signal_handlers_disconnect_by_func(surface, resume_scrolling, list);
  g_signal_handlers_unblock_matched(adjustment_of(list), G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL,
                                    list);
  turn_wheel(list);
}

static gboolean is_suspended(GtkListView *list, GdkSurface *surface) {
  return g_signal_handler_find(surface, G_SIGNAL_MATCH_FUNC | G_SIGNAL_MATCH_DATA, 0, 0, NULL,
                               (gpointer)resume_scrolling, list) != 0;
}

static void suspend_scrolling(GtkListView *list) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(list)))
    return;
  GdkSurface *surface = gtk_native_get_surface(gtk_widget_get_native(GTK_WIDGET(list)));
  if (is_suspended(list, surface))
    return;
  /* These are the list's own handlers. */
  g_signal_handlers_block_matched(adjustment_of(list), G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, list);
  /* The frame clock's "layout" also comes in frames that only wait for the window manager. */
  g_signal_connect_object(surface, "layout", G_CALLBACK(resume_scrolling), list,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_widget_queue_allocate(GTK_WIDGET(list));
  gdk_surface_request_layout(surface);
}

/* Scrolling makes new rows too, so a second notch in one frame would land far down the list. GTK
 * merges a touchpad's events by itself. */
static gboolean on_scroll(GtkEventControllerScroll *wheel, double dx, double dy,
                          GtkListView *list) {
  if (gtk_event_controller_scroll_get_unit(wheel) != GDK_SCROLL_UNIT_WHEEL)
    return GDK_EVENT_PROPAGATE;
  *waiting_notches(list) += dy;
  suspend_scrolling(list);
  return GDK_EVENT_STOP;
}

void nq_guard_scrolling(GtkListView *list) {
  g_object_set_data_full(G_OBJECT(list), NOTCHES_KEY, g_new0(double, 1), g_free);
  GtkEventController *wheel = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  g_signal_connect_object(wheel, "scroll", G_CALLBACK(on_scroll), list, 0);
  /* Ahead of the scrolled window, and of its scrollbar. */
  gtk_event_controller_set_propagation_phase(wheel, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(gtk_widget_get_parent(GTK_WIDGET(list)), wheel);
  g_signal_connect_object(gtk_list_view_get_model(list), "items-changed",
                          G_CALLBACK(suspend_scrolling), list, G_CONNECT_SWAPPED);
  /* Rows that changed while the list was hidden are laid out only once it shows. */
  g_signal_connect_after(list, "map", G_CALLBACK(suspend_scrolling), NULL);
}
