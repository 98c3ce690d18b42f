#include "ui/window/full-screen.h"

#include "ui/widgets/notice.h"
#include "ui/widgets/widgets.h"

enum { TOP_EDGE_PIXELS = 2 };

typedef struct {
  GtkWindow *window;
  GtkWidget *header;
  GtkMenuButton *main_menu;
  gboolean has_told_the_way_out;
  gboolean menu_is_coming;
} FullScreen;

static gboolean menu_is_open(const FullScreen *self) {
  GtkPopover *menu = gtk_menu_button_get_popover(self->main_menu);
  return self->menu_is_coming || (menu && gtk_widget_get_visible(GTK_WIDGET(menu)));
}

static void on_full_screen_changed(FullScreen *self) {
  const gboolean is_full = gtk_window_is_fullscreen(self->window);
  gtk_widget_set_visible(self->header, !is_full);
  if (is_full && !self->has_told_the_way_out)
    nq_show_notice(GTK_WIDGET(self->window), "%s", _("Press F11 to leave full screen."));
  self->has_told_the_way_out |= is_full;
}

static void on_motion(FullScreen *self, double x, double y) {
  if (!gtk_window_is_fullscreen(self->window) || menu_is_open(self))
    return;
  const int reach =
      gtk_widget_get_visible(self->header) ? gtk_widget_get_allocated_height(self->header) : 0;
  gtk_widget_set_visible(self->header, y <= MAX(reach, TOP_EDGE_PIXELS));
}

/* The menu needs a place to point at, which only a layout gives. */
static void open_menu(GdkFrameClock *clock, FullScreen *self) {
  g_signal_handlers_disconnect_by_func(clock, open_menu, self);
  self->menu_is_coming = FALSE;
  gtk_menu_button_popup(self->main_menu);
}

static gboolean on_key(FullScreen *self, guint key) {
  if (!gtk_window_is_fullscreen(self->window) || menu_is_open(self))
    return GDK_EVENT_PROPAGATE;
  if (key != GDK_KEY_F10) {
    if (!gtk_widget_get_focus_child(self->header) || key == GDK_KEY_Escape)
      gtk_widget_set_visible(self->header, FALSE);
    return GDK_EVENT_PROPAGATE;
  }
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(self->window));
  gtk_widget_set_visible(self->header, TRUE);
  self->menu_is_coming = TRUE;
  g_signal_connect(clock, "after-paint", G_CALLBACK(open_menu), self);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  return GDK_EVENT_STOP;
}

void nq_hide_header_in_full_screen(GtkWindow *window, GtkWidget *header, GtkMenuButton *main_menu) {
  FullScreen *self = g_new(FullScreen, 1);
  *self = (FullScreen){.window = window, .header = header, .main_menu = main_menu};
  g_object_set_data_full(G_OBJECT(window), "nq-full-screen", self, g_free);
  g_signal_connect_swapped(window, "notify::fullscreened", G_CALLBACK(on_full_screen_changed),
                           self);
  nq_add_controller(window, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion),
                    self);
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  nq_add_controller(window, keys, "key-pressed", G_CALLBACK(on_key), self);
}
