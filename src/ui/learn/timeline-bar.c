#include "panels.h"

#include "../screen.h"
#include "../settings.h"
#include "../widgets.h"

#include <math.h>

G_DECLARE_FINAL_TYPE(NqTimelineBar, nq_timeline_bar, NQ, TIMELINE_BAR, GtkScale)
struct _NqTimelineBar {
  GtkScale parent;
  const NqTimeline *timeline;
};
G_DEFINE_FINAL_TYPE(NqTimelineBar, nq_timeline_bar, GTK_TYPE_SCALE)

/* GtkScale's own marks are a widget each, and size 12 has 14,200 solutions. Here a pixel gets at
 * most one, the taller the more solutions fall on it. */
static void nq_timeline_bar_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  const NqTimeline *timeline = NQ_TIMELINE_BAR(widget)->timeline;
  GdkRectangle trough;
  gtk_range_get_range_rect(GTK_RANGE(widget), &trough);
  if (timeline && trough.width > 0) {
    g_autofree int *hits = g_new0(int, trough.width + 1);
    int most = 1;
    for (guint i = 0; i < timeline->solution_steps->len; i++) {
      const int x = (int)((guint64)g_array_index(timeline->solution_steps, guint32, i) *
                          (guint64)trough.width / timeline->last_step);
      hits[x]++;
      most = MAX(most, hits[x]);
    }
    const NqRect band = {trough.x - 1, trough.y - 12, trough.width + 3, 10};
    g_auto(NqScreen) screen = nq_screen_begin(widget, snapshot, band);
    const int width = timeline->solution_steps->len < (guint)trough.width / 4 ? 2 : 1;
    for (int x = 0; x <= trough.width; x++) {
      const double height = 3 + 7.0 * hits[x] / most;
      if (hits[x])
        nq_canvas_rect(screen.canvas,
                       (NqRect){band.x + x, band.y + band.height - height, width, height});
    }
    nq_canvas_paint(screen.canvas,
                    (NqPaint){.fill = adw_style_manager_get_dark(adw_style_manager_get_default())
                                          ? 0x8ff0a4ff
                                          : 0x1b8553ff});
  }
  GTK_WIDGET_CLASS(nq_timeline_bar_parent_class)->snapshot(widget, snapshot);
}

static gboolean nq_timeline_bar_change_value(GtkRange *range, GtkScrollType scroll, double value) {
  return gtk_widget_activate_action(GTK_WIDGET(range), "win.go-to", "t",
                                    (guint64)llround(MAX(value, 0)));
}

static void nq_timeline_bar_class_init(NqTimelineBarClass *class) {
  GTK_WIDGET_CLASS(class)->snapshot = nq_timeline_bar_snapshot;
  GTK_RANGE_CLASS(class)->change_value = nq_timeline_bar_change_value;
}

static void nq_timeline_bar_init(NqTimelineBar *self) {

  gtk_widget_set_direction(GTK_WIDGET(self), GTK_TEXT_DIR_LTR);
}

GtkWidget *nq_timeline_bar_new(void) {
  return nq_named(
      nq_styled(g_object_new(nq_timeline_bar_get_type(), "adjustment",
                             gtk_adjustment_new(0, 0, 1, 1, 100, 0), "hexpand", TRUE, NULL),
                "timeline"),
      _("Timeline, with the solutions marked"));
}

void nq_timeline_bar_show(GtkWidget *bar, const NqTimeline *timeline, guint32 step) {
  if (NQ_TIMELINE_BAR(bar)->timeline != timeline)
    gtk_widget_queue_draw(bar);
  NQ_TIMELINE_BAR(bar)->timeline = timeline;
  gtk_range_set_range(GTK_RANGE(bar), 0, timeline ? timeline->last_step : MAX(step, 1));
  gtk_range_set_value(GTK_RANGE(bar), step);
}
