#include "ui/widgets/task-bar.h"

#include "ui/widgets/pointer.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrapping-bin.h"

struct _NqTaskBar {
  NqModelBin parent;
  GtkWidget *title, *progress, *stop_button;
  gboolean lingering;
};

G_DEFINE_FINAL_TYPE(NqTaskBar, nq_task_bar, NQ_TYPE_MODEL_BIN)

static void on_progress(NqTaskBar *self, double fraction) {
  if (fraction > 0)
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), fraction);
  else
    gtk_progress_bar_pulse(GTK_PROGRESS_BAR(self->progress));
}

static void show_if_slow(NqTaskBar *self) {
  /* Even hidden, a pulsing bar would keep the frame clock running. */
  gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), 0);
  gtk_widget_set_visible(GTK_WIDGET(self),
                         self->lingering || nq_background_task_is_slow(nq_model_bin_model(self)));
}

static void name_progress_bar(NqTaskBar *self) {
  nq_named(self->progress, gtk_label_get_text(GTK_LABEL(self->title)));
}

static gboolean stop_lingering(NqTaskBar *self) {
  self->lingering = FALSE;
  show_if_slow(self);
  return G_SOURCE_REMOVE;
}

/* The bar stays a moment, or a double click would end on whatever takes its place. */
static void on_stop_clicked(NqTaskBar *self) {
  GtkWidget *bar = GTK_WIDGET(self);
  self->lingering = TRUE;
  nq_call_later(bar, nq_double_click_milliseconds(bar), G_CALLBACK(stop_lingering));
  nq_background_task_stop(nq_model_bin_model(self));
}

void nq_task_bar_hide_stop(NqTaskBar *bar) {
  gtk_widget_set_visible(bar->stop_button, FALSE);
}

static void connect_model(NqModelBin *bin, gpointer model) {
  g_signal_connect_object(model, "notify::slow", G_CALLBACK(show_if_slow), bin, G_CONNECT_SWAPPED);
  g_signal_connect_object(model, "progress", G_CALLBACK(on_progress), bin, G_CONNECT_SWAPPED);
  show_if_slow(NQ_TASK_BAR(bin));
}

static void nq_task_bar_class_init(NqTaskBarClass *class) {
  NQ_MODEL_BIN_CLASS(class)->connect_model = connect_model;
  g_type_ensure(NQ_TYPE_BACKGROUND_TASK);
  g_type_ensure(NQ_TYPE_WRAPPING_BIN);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("widgets/task-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqTaskBar, title);
  gtk_widget_class_bind_template_child(widget_class, NqTaskBar, progress);
  gtk_widget_class_bind_template_child(widget_class, NqTaskBar, stop_button);
  gtk_widget_class_bind_template_callback(widget_class, on_stop_clicked);
  gtk_widget_class_bind_template_callback(widget_class, name_progress_bar);
}

static void nq_task_bar_init(NqTaskBar *self) {
  nq_init_template(self);
}
