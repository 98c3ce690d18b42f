#include "ui/check/title-bar.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/widgets.h"

struct _NqTitleBar {
  GtkBox parent;
  NqChecker *checker;
  gboolean showing; /* the controls are being set, and not by the user */
  GtkWidget *back, *name, *options, *close, *size, *all;
  GtkToggleButton *any_base, *from_zero, *from_one, *by_row, *by_column;
};

G_DEFINE_FINAL_TYPE(NqTitleBar, nq_title_bar, GTK_TYPE_BOX)

static gboolean requires_all(NqChecker *checker) {
  const NqRequirement requirement = nq_checker_options(checker).requirement;
  const NqReport *report = nq_checker_report(checker);
  return requirement == NQ_REQUIRE_ALL ||
         (requirement == NQ_REQUIRE_ALL_IF_SEVERAL && report && report->sums.knows_missing);
}

static void show_check(NqTitleBar *self) {
  const NqReadHints hints = nq_checker_options(self->checker).hints;
  const gboolean is_in_class = nq_published_flag(self->checker, "is-in-class");
  const char *name = nq_published_text(self->checker, "name");
  g_object_set(self->name, "label", name ? name : "", "tooltip-text", name, NULL);
  gtk_widget_set_visible(self->back, is_in_class);
  gtk_widget_set_visible(self->close, !is_in_class);
  self->showing = TRUE;
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->size), hints.size);
  gtk_toggle_button_set_active(self->any_base, hints.base == NQ_BASE_UNKNOWN);
  gtk_toggle_button_set_active(self->from_zero, hints.base == NQ_BASE_ZERO);
  gtk_toggle_button_set_active(self->from_one, hints.base == NQ_BASE_ONE);
  gtk_toggle_button_set_active(hints.by_column ? self->by_column : self->by_row, TRUE);
  gtk_check_button_set_active(GTK_CHECK_BUTTON(self->all), requires_all(self->checker));
  self->showing = FALSE;
}

static void on_option_changed(NqTitleBar *self) {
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

void nq_title_bar_follow(NqTitleBar *self, NqChecker *checker) {
  self->checker = checker;
  show_check(self);
  g_signal_connect_object(checker, "shown", G_CALLBACK(show_check), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped(self->size, "value-changed", G_CALLBACK(on_option_changed), self);
  g_signal_connect_swapped(self->from_zero, "toggled", G_CALLBACK(on_option_changed), self);
  g_signal_connect_swapped(self->from_one, "toggled", G_CALLBACK(on_option_changed), self);
  g_signal_connect_swapped(self->by_column, "toggled", G_CALLBACK(on_option_changed), self);
  g_signal_connect_swapped(self->all, "toggled", G_CALLBACK(on_option_changed), self);
}

static void nq_title_bar_class_init(NqTitleBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("check/title-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqTitleBar, back);
  gtk_widget_class_bind_template_child(widget_class, NqTitleBar, name);
  gtk_widget_class_bind_template_child(widget_class, NqTitleBar, options);
  gtk_widget_class_bind_template_child(widget_class, NqTitleBar, close);
  gtk_widget_class_bind_template_child(widget_class, NqTitleBar, size);
  gtk_widget_class_bind_template_child(widget_class, NqTitleBar, any_base);
  gtk_widget_class_bind_template_child(widget_class, NqTitleBar, from_zero);
  gtk_widget_class_bind_template_child(widget_class, NqTitleBar, from_one);
  gtk_widget_class_bind_template_child(widget_class, NqTitleBar, by_row);
  gtk_widget_class_bind_template_child(widget_class, NqTitleBar, by_column);
  gtk_widget_class_bind_template_child(widget_class, NqTitleBar, all);
}

static void nq_title_bar_init(NqTitleBar *self) {
  nq_init_template(self);
  nq_menu_button_set_up(self->options, _("Options"), NULL);
  nq_spin_set_up(self->size, _("Required size"), 0, NQ_MAX_LINE_SIZE);
  nq_spin_show_zero_as_auto(self->size);
}
