#include "panels.h"

#include "widgets/screen.h"
#include "widgets/settings.h"

#include <math.h>

enum { TALLEST_MARK = 10, SHORTEST_MARK = 3, GAP_ABOVE_TROUGH = 2, PIXELS_FOR_A_WIDE_MARK = 4 };
static const NqColor MARK_ON_LIGHT = 0x1b8553ff;
static const NqColor MARK_ON_DARK = 0x8ff0a4ff;

struct _NqTimelineBar {
  GtkScale parent;
  NqLessonPlayer *player;
  guint32 marked_steps; /* the length of the timeline whose marks were last asked for */
  const NqLessonBug *marked_bug;
};

G_DEFINE_FINAL_TYPE(NqTimelineBar, nq_timeline_bar, GTK_TYPE_SCALE)

/* How many of the steps, which are in order, come before this one. */
static guint count_before(const GArray *steps, guint64 step) {
  guint low = 0;
  guint high = steps->len;
  while (low < high) {
    const guint middle = (low + high) / 2;
    if (g_array_index(steps, guint32, middle) < step)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* What a faulty program prints need not be a solution, and so is not green. */
static NqColor mark_color(GtkWidget *widget) {
  if (nq_lesson_player_state(NQ_TIMELINE_BAR(widget)->player)->start.bug)
    return nq_style_for(widget).label_color;
  return nq_is_dark() ? MARK_ON_DARK : MARK_ON_LIGHT;
}

/* GtkScale's own marks are a widget each, and a faulty program may print a million boards. Here a
 * pixel gets at most one, the taller the more solutions fall on it. */
static void draw_marks(GtkWidget *widget, GtkSnapshot *snapshot, const NqTimeline *timeline,
                       GdkRectangle trough) {
  const GArray *steps = timeline->solution_steps;
  g_autofree int *hits = g_new0(int, trough.width + 1);
  int most = 1;
  guint marked = 0;
  for (int x = 0; x <= trough.width; x++) {
    const guint64 next_pixels_step =
        ((guint64)(x + 1) * timeline->last_step + (guint64)trough.width - 1) /
        (guint64)trough.width;
    hits[x] = (int)(count_before(steps, next_pixels_step) - marked);
    marked += (guint)hits[x];
    most = MAX(most, hits[x]);
  }
  const int width = steps->len < (guint)trough.width / PIXELS_FOR_A_WIDE_MARK ? 2 : 1;
  const double foot = trough.y - GAP_ABOVE_TROUGH;
  const NqRect band = {trough.x - 1, foot - TALLEST_MARK, trough.width + 1 + width, TALLEST_MARK};
  g_auto(NqScreen) screen = nq_screen_begin(widget, snapshot, band);
  for (int x = 0; x <= trough.width; x++) {
    const double height = SHORTEST_MARK + (double)(TALLEST_MARK - SHORTEST_MARK) * hits[x] / most;
    if (hits[x])
      nq_canvas_rect(screen.canvas, (NqRect){band.x + x, foot - height, width, height});
  }
  nq_canvas_paint(screen.canvas, (NqPaint){.fill = mark_color(widget)});
}

static void nq_timeline_bar_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  const NqTimeline *timeline = nq_lesson_player_timeline(NQ_TIMELINE_BAR(widget)->player);
  GdkRectangle trough;
  gtk_range_get_range_rect(GTK_RANGE(widget), &trough);
  if (timeline && trough.width > 0)
    draw_marks(widget, snapshot, timeline, trough);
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

void nq_timeline_bar_show(NqTimelineBar *self, NqLessonPlayer *player) {
  const NqTimeline *timeline = nq_lesson_player_timeline(player);
  const guint32 step = nq_lesson_player_state(player)->step;
  const NqLessonBug *bug = nq_lesson_player_state(player)->start.bug;
  const guint32 steps = timeline ? timeline->last_step : 0;
  if (steps != self->marked_steps || bug != self->marked_bug)
    gtk_widget_queue_draw(GTK_WIDGET(self));
  self->player = player;
  self->marked_steps = steps;
  self->marked_bug = bug;
  gtk_range_set_range(GTK_RANGE(self), 0, timeline ? steps : MAX(step, 1));
  gtk_range_set_value(GTK_RANGE(self), step);
}
