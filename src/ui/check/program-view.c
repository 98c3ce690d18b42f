#include "ui/check/program-view.h"

#include "follow/program-lesson.h"
#include "models/check/runner.h"
#include "ui/check/table-row.h"
#include "ui/learn/listing-view.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/task-bar.h"
#include "ui/widgets/widgets.h"

struct _NqProgramView {
  NqModelBin parent;
  NqRunner *runner;
  NqListingView *listing;
  NqTaskBar *bar;
  GtkWidget *scroller, *summary, *icon, *run_button, *watch_button, *on_save;
};

G_DEFINE_FINAL_TYPE(NqProgramView, nq_program_view, NQ_TYPE_MODEL_BIN)

GtkWidget *nq_program_view_main_button(NqProgramView *self) {
  return gtk_widget_get_visible(self->watch_button) ? self->watch_button : self->run_button;
}

static void show_listing(NqProgramView *self, const NqSource *source) {
  const guint line = nq_runner_line(self->runner);
  g_autoptr(NqCodeListing) listing = nq_source_listing_new(source, line);
  nq_listing_view_show(self->listing, listing, source->language->colors, (int)line - 1,
                       &(NqProgramMemory){0});
}

static void show_buttons(NqProgramView *self) {
  const NqFollowing *following = nq_runner_following(self->runner);
  const gboolean can_watch = following && nq_trace_last_step(following->trace) > 0;
  const gboolean had_focus = gtk_widget_has_focus(self->run_button);
  gtk_widget_set_visible(self->watch_button, can_watch);
  nq_set_css_class(self->run_button, "suggested-action",
                   !can_watch && !nq_background_task_is_running(nq_runner_task(self->runner)));
  gtk_button_set_label(GTK_BUTTON(self->run_button),
                       nq_runner_last_run(self->runner) ? _("Run Again") : _("Run"));
  if (!can_watch)
    return;
  gtk_button_set_label(GTK_BUTTON(self->watch_button),
                       nq_wrong_step_is_recorded(&following->mistake)
                           ? _("Show the Mistake in Learn")
                           : _("Watch It in Learn"));
  if (had_focus)
    gtk_widget_grab_focus(self->watch_button);
}

static void show_program(NqProgramView *self) {
  const NqGradeKind result = nq_runner_result(self->runner);
  if (!nq_runner_source(self->runner))
    return;
  show_listing(self, nq_runner_source(self->runner));
  show_buttons(self);
  nq_set_css_class(self->summary, "good", result == NQ_PASSED);
  nq_set_css_class(self->summary, "bad", result == NQ_FAILED);
  gtk_widget_set_visible(self->icon, result != NQ_PENDING);
  gtk_image_set_from_icon_name(GTK_IMAGE(self->icon), nq_icon_of_grade(result));
}

/* This is no action, on purpose: see runner.h. */
static void on_run_clicked(NqProgramView *self) {
  nq_runner_run(self->runner);
}

static void connect_model(NqModelBin *bin, gpointer model) {
  NqProgramView *self = NQ_PROGRAM_VIEW(bin);
  self->runner = model;
  nq_model_bin_set_model(self->bar, nq_runner_task(model));
  g_settings_bind(nq_settings(), "run-on-save", model, "runs-on-save", G_SETTINGS_BIND_GET);
  g_signal_connect_object(model, "changed", G_CALLBACK(show_program), self, G_CONNECT_SWAPPED);
  show_program(self);
}

static void nq_program_view_class_init(NqProgramViewClass *class) {
  NQ_MODEL_BIN_CLASS(class)->connect_model = connect_model;
  g_type_ensure(NQ_TYPE_LISTING_VIEW);
  g_type_ensure(NQ_TYPE_RUNNER);
  g_type_ensure(NQ_TYPE_TASK_BAR);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("check/program-view.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqProgramView, listing);
  gtk_widget_class_bind_template_child(widget_class, NqProgramView, bar);
  gtk_widget_class_bind_template_child(widget_class, NqProgramView, scroller);
  gtk_widget_class_bind_template_child(widget_class, NqProgramView, summary);
  gtk_widget_class_bind_template_child(widget_class, NqProgramView, icon);
  gtk_widget_class_bind_template_child(widget_class, NqProgramView, run_button);
  gtk_widget_class_bind_template_child(widget_class, NqProgramView, watch_button);
  gtk_widget_class_bind_template_child(widget_class, NqProgramView, on_save);
  gtk_widget_class_bind_template_callback(widget_class, on_run_clicked);
}

static void nq_program_view_init(NqProgramView *self) {
  nq_init_template(self);
  gtk_widget_set_direction(self->scroller, GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction(gtk_widget_get_parent(GTK_WIDGET(self->listing)), GTK_TEXT_DIR_LTR);
  g_settings_bind(nq_settings(), "run-on-save", self->on_save, "active", G_SETTINGS_BIND_DEFAULT);
}
