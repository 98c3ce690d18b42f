#include "ui/widgets/task-bar.h"

#include "models/published-values.h"
#include "ui/widgets/bindings.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/pointer.h"
#include "ui/widgets/steady-bin.h"
#include "ui/widgets/widgets.h"

struct _NqTaskBar {
  AdwBin parent;
  NqBackgroundTask *task;
  GtkWidget *title, *progress, *figures, *stop_button;
  gboolean lingering;
};

G_DEFINE_FINAL_TYPE(NqTaskBar, nq_task_bar, ADW_TYPE_BIN)

static void on_progress(NqTaskBar *self, double fraction) {
  if (fraction > 0)
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), fraction);
  else
    gtk_progress_bar_pulse(GTK_PROGRESS_BAR(self->progress));
}

static void on_slow_changed(gpointer bar) {
  NqTaskBar *self = bar;
  /* Even hidden, a pulsing bar would keep the frame clock running. */
  gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), 0);
  nq_show_control(bar, self->lingering || nq_published_flag(self->task, "slow"));
}

static void on_title_changed(gpointer bar) {
  NqTaskBar *self = bar;
  const char *title = nq_published_text(self->task, "title");
  if (title)
    gtk_label_set_text(GTK_LABEL(self->title), title);
  nq_named(self->progress, gtk_label_get_text(GTK_LABEL(self->title)));
}

static gboolean stop_lingering(NqTaskBar *self) {
  self->lingering = FALSE;
  if (self->task)
    on_slow_changed(self);
  return G_SOURCE_REMOVE;
}

/* The bar stays a moment, or a double click would end on whatever takes its place. */
static void on_stop_clicked(NqTaskBar *self) {
  GtkWidget *bar = GTK_WIDGET(self);
  self->lingering = TRUE;
  nq_call_later(bar, nq_double_click_milliseconds(bar), G_CALLBACK(stop_lingering));
  nq_background_task_stop(self->task);
}

void nq_task_bar_follow(NqTaskBar *bar, NqBackgroundTask *task) {
  bar->task = g_object_ref(task);
  nq_bind(task, "figures", bar->figures, "label");
  nq_bind_callback(task, "title", on_title_changed, bar);
  nq_bind_callback(task, "slow", on_slow_changed, bar);
  g_signal_connect_object(task, "progress", G_CALLBACK(on_progress), bar, G_CONNECT_SWAPPED);
}

void nq_task_bar_hide_stop(NqTaskBar *bar) {
  gtk_widget_set_visible(bar->stop_button, FALSE);
}

static void nq_task_bar_dispose(GObject *object) {
  g_clear_object(&NQ_TASK_BAR(object)->task);
  G_OBJECT_CLASS(nq_task_bar_parent_class)->dispose(object);
}

static void nq_task_bar_class_init(NqTaskBarClass *class) {
  G_OBJECT_CLASS(class)->dispose = nq_task_bar_dispose;
  g_type_ensure(NQ_TYPE_STEADY_BIN);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("widgets/task-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqTaskBar, title);
  gtk_widget_class_bind_template_child(widget_class, NqTaskBar, progress);
  gtk_widget_class_bind_template_child(widget_class, NqTaskBar, figures);
  gtk_widget_class_bind_template_child(widget_class, NqTaskBar, stop_button);
  gtk_widget_class_bind_template_callback(widget_class, on_stop_clicked);
}

static void nq_task_bar_init(NqTaskBar *self) {
  nq_init_template(self);
}
