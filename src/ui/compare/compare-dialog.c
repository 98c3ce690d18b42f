#include "ui/compare/compare-dialog.h"

#include "ui/compare/race-view.h"
#include "ui/export/export-dialog.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/task-bar.h"
#include "ui/widgets/widgets.h"

/* Few enough for a wait of some seconds. */
enum { RUNS = 200 };

struct _NqCompareDialog {
  NqDialog parent;
  NqHost *host;
  NqBackgroundTask *task;
  gboolean measuring;
  NqGrowth *growth; /* or NULL */
  NqRaceView *race;
  NqTaskBar *bar;
  GtkWidget *stack, *plot, *table, *note, *export_button;
};

G_DEFINE_FINAL_TYPE(NqCompareDialog, nq_compare_dialog, NQ_TYPE_DIALOG)

static void add_cell(NqCompareDialog *self, int column, int row, const char *text) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", column == 0 ? 0.0 : 1.0,
                                  "yalign", 0.0, "justify", GTK_JUSTIFY_RIGHT, NULL);
  gtk_grid_attach(GTK_GRID(self->table),
                  nq_styled(label, row == 0 || column == 0 ? "heading" : "numeric"), column, row, 1,
                  1);
}

static void fill_table(NqCompareDialog *self) {
  const NqGrowth *growth = self->growth;
  gtk_grid_attach(GTK_GRID(self->table),
                  nq_styled(gtk_label_new(_("Steps to the first solution")), "title-4"), 0, -1,
                  growth->size_count + 1, 1);
  add_cell(self, 0, 0, _("Board size"));
  for (int s = 0; s < growth->size_count; s++)
    add_cell(self, s + 1, 0, nq_count_label((guint64)growth->sizes[s]).text);
  for (int i = 0; i < NQ_LESSONS; i++) {
    add_cell(self, 0, i + 1, _(nq_lessons()[i]->title));
    for (int s = 0; s < growth->size_count; s++) {
      g_autofree char *label = nq_tally_label(&growth->tallies[s][i]);
      g_autoptr(GString) in_two_lines = g_string_new(label);
      g_string_replace(in_two_lines, " (", "\n(", 1);
      add_cell(self, s + 1, i + 1, in_two_lines->str);
    }
  }
}

static gboolean shows_race(NqCompareDialog *self) {
  return gtk_stack_get_visible_child(GTK_STACK(self->stack)) == GTK_WIDGET(self->race);
}

static void show_extras(NqCompareDialog *self) {
  gtk_widget_set_visible(self->note, !shows_race(self) && !self->measuring);
  gtk_widget_set_visible(self->export_button, self->growth && gtk_stack_get_visible_child(GTK_STACK(
                                                                  self->stack)) == self->plot);
}

static gboolean measure_work(gpointer growth, NqJob *job, GError **error) {
  const NqComparisonSettings trial = {.runs = RUNS, .seed = NQ_DEFAULT_SEED};
  return nq_compare_growth(NQ_MAX_SIZE, trial, growth, nq_job_watch(job)) || nq_fail_stopped(error);
}

static void measure_done(gpointer owner, gpointer growth, const GError *error) {
  NqCompareDialog *self = owner;
  g_autofree char *note = error ? g_strdup(_("Stopped. Choose another view to measure again."))
                                : nq_growth_note(growth);
  self->measuring = FALSE;
  gtk_label_set_label(GTK_LABEL(self->note), note);
  if (!error) {
    self->growth = g_memdup2(growth, sizeof(NqGrowth));
    fill_table(self);
    gtk_widget_queue_draw(self->plot);
  }
  show_extras(self);
}

static void on_view_chosen(NqCompareDialog *self) {
  static const NqJobType type = {.work = measure_work, .done = measure_done, .free_data = g_free};
  if (!self->task)
    return;
  if (!shows_race(self) && !self->growth && !self->measuring) {
    self->measuring = TRUE;
    nq_background_task_start(self->task, _("Running every algorithm…"), &type, g_new0(NqGrowth, 1),
                             self);
  }
  show_extras(self);
}

static void draw_plot(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer dialog) {
  const NqGrowth *growth = NQ_COMPARE_DIALOG(dialog)->growth;
  GtkWidget *widget = GTK_WIDGET(area);
  g_autoptr(NqCanvas) canvas = nq_widget_canvas_new(widget, cr);
  if (growth)
    nq_paint_growth(canvas, growth, nq_widget_area(widget), nq_style_for(widget).label_color,
                    nq_is_dark());
}

static void export_plot(NqCompareDialog *self) {
  NqHost *host = self->host;
  NqExport *offer = nq_export_new();
  offer->growth = g_memdup2(self->growth, sizeof(NqGrowth));
  gtk_window_destroy(GTK_WINDOW(self));
  nq_export_dialog_show(host, offer, NULL);
}

static void nq_compare_dialog_dispose(GObject *object) {
  NqCompareDialog *self = NQ_COMPARE_DIALOG(object);
  g_clear_pointer(&self->task, nq_background_task_release);
  g_clear_pointer(&self->growth, g_free);
  G_OBJECT_CLASS(nq_compare_dialog_parent_class)->dispose(object);
}

static void nq_compare_dialog_class_init(NqCompareDialogClass *class) {
  G_OBJECT_CLASS(class)->dispose = nq_compare_dialog_dispose;
  g_type_ensure(NQ_TYPE_RACE_VIEW);
  g_type_ensure(NQ_TYPE_TASK_BAR);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              NQ_TEMPLATE("compare/compare-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqCompareDialog, race);
  gtk_widget_class_bind_template_child(widget_class, NqCompareDialog, bar);
  gtk_widget_class_bind_template_child(widget_class, NqCompareDialog, stack);
  gtk_widget_class_bind_template_child(widget_class, NqCompareDialog, plot);
  gtk_widget_class_bind_template_child(widget_class, NqCompareDialog, table);
  gtk_widget_class_bind_template_child(widget_class, NqCompareDialog, note);
  gtk_widget_class_bind_template_child(widget_class, NqCompareDialog, export_button);
  gtk_widget_class_bind_template_callback(widget_class, export_plot);
}

static void nq_compare_dialog_init(NqCompareDialog *self) {
  nq_init_template(self);
  self->task = nq_background_task_new();
  nq_model_bin_set_model(self->bar, self->task);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->plot), draw_plot, self, NULL);
  g_signal_connect_object(self->stack, "notify::visible-child", G_CALLBACK(on_view_chosen), self,
                          G_CONNECT_SWAPPED);
}

void nq_compare_dialog_show(NqHost *host, const NqLessonState *on_show) {
  NqCompareDialog *self = g_object_new(NQ_TYPE_COMPARE_DIALOG, NULL);
  self->host = host;
  nq_race_view_line_up(self->race, on_show);
  nq_dialog_present(self, host->window);
}
