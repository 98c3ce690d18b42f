#include "scroll-guard.h"

static GtkAdjustment *adjustment_of(GtkListView *list) {
  return gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list));
}

static void resume_scrolling(GdkFrameClock *clock, GtkListView *list) {
  g_signal_handlers_disconnect_by_func(clock, resume_scrolling, list);
  g_signal_handlers_unblock_matched(adjustment_of(list), G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL,
                                    list);
}

static gboolean is_suspended(GdkFrameClock *clock, GtkListView *list) {
  return g_signal_handler_find(clock, G_SIGNAL_MATCH_FUNC | G_SIGNAL_MATCH_DATA, 0, 0, NULL,
                               (gpointer)resume_scrolling, list) != 0;
}

static void suspend_scrolling(GtkListView *list) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(list));
  if (!clock || is_suspended(clock, list))
    return;
  /* These are the list's own handlers. */
  g_signal_handlers_block_matched(adjustment_of(list), G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, list);
  g_signal_connect_object(clock, "layout", G_CALLBACK(resume_scrolling), list, G_CONNECT_AFTER);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
}

void nq_guard_scrolling(GtkListView *list) {
  g_signal_connect_object(gtk_list_view_get_model(list), "items-changed",
                          G_CALLBACK(suspend_scrolling), list, G_CONNECT_SWAPPED);
  /* Rows that changed while the list was hidden are laid out only once it shows. */
  g_signal_connect(list, "map", G_CALLBACK(suspend_scrolling), NULL);
}
