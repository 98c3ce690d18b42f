#include "ui/check/report-header.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/widgets.h"

struct _NqReportHeader {
  NqModelBin parent;
  NqChecker *checker;
  GBindingGroup *fields; /* Input and Arguments, of the runner or the grader */
  gboolean showing;      /* the controls are being set, and not by the user */
  GtkWidget *size, *all, *program_options, *input, *arguments;
  GtkToggleButton *any_base, *from_zero, *from_one, *by_row, *by_column;
};

G_DEFINE_FINAL_TYPE(NqReportHeader, nq_report_header, NQ_TYPE_MODEL_BIN)

static gboolean requires_all(NqChecker *checker) {
  const NqRequirement requirement = nq_checker_options(checker).requirement;
  const NqReport *report = nq_checker_report(checker);
  return requirement == NQ_REQUIRE_ALL ||
         (requirement == NQ_REQUIRE_ALL_IF_SEVERAL && report && report->sums.knows_missing);
}

static void show_check(NqReportHeader *self) {
  const NqReadHints hints = nq_checker_options(self->checker).hints;
  self->showing = TRUE;
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->size), hints.size);
  gtk_toggle_button_set_active(self->any_base, hints.base == NQ_BASE_UNKNOWN);
  gtk_toggle_button_set_active(self->from_zero, hints.base == NQ_BASE_ZERO);
  gtk_toggle_button_set_active(self->from_one, hints.base == NQ_BASE_ONE);
  gtk_toggle_button_set_active(hints.by_column ? self->by_column : self->by_row, TRUE);
  gtk_check_button_set_active(GTK_CHECK_BUTTON(self->all), requires_all(self->checker));
  const NqCheckerView view = nq_checker_view(self->checker);
  gtk_widget_set_visible(self->program_options,
                         view == NQ_CHECKER_PROGRAM || view == NQ_CHECKER_STUDENTS);
  g_binding_group_set_source(self->fields,
                             view == NQ_CHECKER_STUDENTS
                                 ? nq_grader_fields(nq_checker_grader(self->checker))
                                 : nq_runner_fields(nq_checker_runner(self->checker)));
  self->showing = FALSE;
}

static void on_option_changed(NqReportHeader *self) {
  if (self->showing)
    return;
  NqCheckOptions options = nq_checker_options(self->checker);
  options.hints =
      (NqReadHints){.size = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->size)),
                    .by_column = gtk_toggle_button_get_active(self->by_column)};
  if (gtk_toggle_button_get_active(self->from_zero))
    options.hints.base = NQ_BASE_ZERO;
  else if (gtk_toggle_button_get_active(self->from_one))
    options.hints.base = NQ_BASE_ONE;
  const gboolean all = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->all));
  if (all != requires_all(self->checker))
    options.requirement = all ? NQ_REQUIRE_ALL : NQ_REQUIRE_ANY;
  nq_checker_set_options(self->checker, options);
}

static void connect_model(NqModelBin *bin, gpointer model) {
  NqReportHeader *self = NQ_REPORT_HEADER(bin);
  self->checker = model;
  g_signal_connect_object(model, "view-changed", G_CALLBACK(show_check), self, G_CONNECT_SWAPPED);
  show_check(self);
}

static void nq_report_header_finalize(GObject *object) {
  g_object_unref(NQ_REPORT_HEADER(object)->fields);
  G_OBJECT_CLASS(nq_report_header_parent_class)->finalize(object);
}

static void nq_report_header_class_init(NqReportHeaderClass *class) {
  G_OBJECT_CLASS(class)->finalize = nq_report_header_finalize;
  NQ_MODEL_BIN_CLASS(class)->connect_model = connect_model;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(NQ_TYPE_CHECKER);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("check/report-header.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqReportHeader, size);
  gtk_widget_class_bind_template_child(widget_class, NqReportHeader, any_base);
  gtk_widget_class_bind_template_child(widget_class, NqReportHeader, from_zero);
  gtk_widget_class_bind_template_child(widget_class, NqReportHeader, from_one);
  gtk_widget_class_bind_template_child(widget_class, NqReportHeader, by_row);
  gtk_widget_class_bind_template_child(widget_class, NqReportHeader, by_column);
  gtk_widget_class_bind_template_child(widget_class, NqReportHeader, all);
  gtk_widget_class_bind_template_child(widget_class, NqReportHeader, program_options);
  gtk_widget_class_bind_template_child(widget_class, NqReportHeader, input);
  gtk_widget_class_bind_template_child(widget_class, NqReportHeader, arguments);
  gtk_widget_class_bind_template_callback(widget_class, on_option_changed);
}

static void nq_report_header_init(NqReportHeader *self) {
  nq_init_template(self);
  nq_spin_set_up(self->size, _("Required size"), 0, NQ_MAX_POSITION_SIZE);
  nq_spin_show_zero_as_auto(self->size);
  self->fields = g_binding_group_new();
  g_binding_group_bind(self->fields, "input", self->input, "text", G_BINDING_BIDIRECTIONAL);
  g_binding_group_bind(self->fields, "arguments", self->arguments, "text", G_BINDING_BIDIRECTIONAL);
}
