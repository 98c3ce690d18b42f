#include "ui/widgets/scroll-guard.h"

static GtkAdjustment *adjustment_of(GtkListView *list) {
  return gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list));
}

static void resume_scrolling(GtkListView *list, int width, int height, GdkSurface *surface) {
  g_signal_handlers_disconnect_by_func(surface, resume_scrolling, list);
  g_signal_handlers_unblock_matched(adjustment_of(list), G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL,
                                    list);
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

void nq_guard_scrolling(GtkListView *list) {
  g_signal_connect_object(gtk_list_view_get_model(list), "items-changed",
                          G_CALLBACK(suspend_scrolling), list, G_CONNECT_SWAPPED);
  /* Rows that changed while the list was hidden are laid out only once it shows. */
  g_signal_connect_after(list, "map", G_CALLBACK(suspend_scrolling), NULL);
}
