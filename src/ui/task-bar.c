#include "task-bar.h"

#include "time-left.h"
#include "widgets.h"

enum { TICK_MILLISECONDS = 100, TICKS_BEFORE_SHOWING = 3 };

struct _NqTaskBar {
  AdwBin parent;
  GtkWidget *title, *bar, *figures;
  NqJob **slot;
  NqPace pace;
  guint timer, ticks;
};

G_DEFINE_FINAL_TYPE(NqTaskBar, nq_task_bar, ADW_TYPE_BIN)

static gboolean tick(gpointer data) {
  NqTaskBar *self = data;
  if (!*self->slot) {
    /* Even hidden, a pulsing bar would keep the frame clock running. */
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar), 0);
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    self->timer = 0;
    return G_SOURCE_REMOVE;
  }
  const double fraction = nq_watch_progress(nq_job_watch(*self->slot));
  g_autofree char *figures = nq_describe_progress(&self->pace, fraction, g_get_monotonic_time());
  gtk_label_set_text(GTK_LABEL(self->figures), figures);
  if (fraction > 0)
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar), fraction);
  else
    gtk_progress_bar_pulse(GTK_PROGRESS_BAR(self->bar));
  if (++self->ticks == TICKS_BEFORE_SHOWING)
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  return G_SOURCE_CONTINUE;
}

static void stop(NqTaskBar *self) {
  if (self->slot && *self->slot)
    nq_watch_stop(nq_job_watch(*self->slot));
}

void nq_task_bar_follow(GtkWidget *bar, NqJob **slot, const char *title) {
  NqTaskBar *self = NQ_TASK_BAR(bar);
  self->slot = slot;
  self->pace = (NqPace){0};
  self->ticks = 0;
  gtk_label_set_text(GTK_LABEL(self->title), title);
  nq_named(self->bar, title);
  if (!self->timer)
    self->timer = g_timeout_add(TICK_MILLISECONDS, tick, self);
}

static void nq_task_bar_dispose(GObject *object) {
  g_clear_handle_id(&NQ_TASK_BAR(object)->timer, g_source_remove);
  G_OBJECT_CLASS(nq_task_bar_parent_class)->dispose(object);
}

static void nq_task_bar_class_init(NqTaskBarClass *class) {
  G_OBJECT_CLASS(class)->dispose = nq_task_bar_dispose;
}

static void nq_task_bar_init(NqTaskBar *self) {
  self->title = nq_label("", "");
  self->bar = gtk_progress_bar_new();
  self->figures = nq_label("", "caption numeric");
  GtkWidget *button = nq_centred(nq_button(_("Stop"), NULL));
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(stop), self);
  adw_bin_set_child(
      ADW_BIN(self),
      nq_styled(nq_row(12,
                       nq_steady(nq_expanding(nq_column(4, self->title, self->bar, self->figures))),
                       button),
                "controls"));
  gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

GtkWidget *nq_task_bar_new(void) {
  return g_object_new(NQ_TYPE_TASK_BAR, NULL);
}
