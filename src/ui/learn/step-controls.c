#include "ui/learn/step-controls.h"

#include "ui/learn/bug-bar.h"
#include "ui/learn/panels.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitting-label.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/number-entry.h"
#include "ui/widgets/run-button.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/widgets.h"

struct _NqStepControls {
  NqModelBin parent;
  NqLessonPlayer *player;
  NqCounters *counters;
  NqTimelineBar *timeline_bar;
  GtkAdjustment *speed;
  GMenuModel *menu, *backtracking_items, *local_search_items;
  GMenu *asking_items, *lesson_items, *bug_items;
  GtkWidget *seed, *restart_button;
  GtkWidget *entry, *transport, *run_button, *menu_button;
};

G_DEFINE_FINAL_TYPE(NqStepControls, nq_step_controls, NQ_TYPE_MODEL_BIN)

GtkWidget *nq_step_controls_run_button(NqStepControls *self) {
  return self->run_button;
}

GtkWidget *nq_step_controls_entry(NqStepControls *self) {
  return self->entry;
}

static void show_step(NqStepControls *self) {
  const gboolean stuck = nq_lesson_player_is_stuck(self->player);
  nq_set_css_class(self->restart_button, "suggested-action", stuck);
  nq_set_css_class(self->run_button, "suggested-action", !stuck);
  nq_counters_show(self->counters, self->player);
  nq_timeline_bar_show(self->timeline_bar, self->player);
}

static void fill_menu(NqStepControls *self) {
  const NqLesson *lesson = nq_lesson_player_state(self->player)->lesson;
  g_menu_remove_all(self->asking_items);
  if (lesson->assess)
    g_menu_append(self->asking_items, _("Predict"), "win.predict");
  if (lesson->step_into)
    g_menu_append(self->asking_items, _("Step Through the Safety Test"), "win.safety-steps");
  g_menu_remove_all(self->lesson_items);
  if (nq_lesson_can_be_transposed(lesson))
    g_menu_append(self->lesson_items,
                  nq_lesson_player_state(self->player)->start.by_column
                      ? _("Put a Queen in Each Row")
                      : _("Put a Queen in Each Column"),
                  "win.transpose");
  g_menu_append_section(self->lesson_items, NULL,
                        nq_lesson_is_random(lesson) ? self->local_search_items
                                                    : self->backtracking_items);
}

static void on_seed_entered(NqStepControls *self) {
  guint64 seed = 0;
  if (nq_parse_typed_number(gtk_editable_get_text(GTK_EDITABLE(self->seed)), &seed) &&
      seed <= G_MAXUINT32)
    nq_lesson_player_set_seed(self->player, (guint32)seed);
  else
    nq_show_notice(GTK_WIDGET(self), _("A seed is a whole number from 0 to %s."),
                   nq_count_label(G_MAXUINT32).text);
  g_autofree char *in_use = NULL;
  g_object_get(self->player, "seed", &in_use, NULL);
  gtk_editable_set_text(GTK_EDITABLE(self->seed), in_use);
  nq_focus_page(self);
}

static void connect_model(NqModelBin *bin, gpointer model) {
  NqStepControls *self = NQ_STEP_CONTROLS(bin);
  self->player = model;
  g_signal_connect_object(model, "run-started", G_CALLBACK(fill_menu), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(model, "view-changed", G_CALLBACK(show_step), self, G_CONNECT_SWAPPED);
  fill_menu(self);
  show_step(self);
}

static void nq_step_controls_class_init(NqStepControlsClass *class) {
  NQ_MODEL_BIN_CLASS(class)->connect_model = connect_model;
  g_type_ensure(NQ_TYPE_COUNTERS);
  g_type_ensure(NQ_TYPE_FITTING_LABEL);
  g_type_ensure(NQ_TYPE_NUMBER_ENTRY);
  g_type_ensure(NQ_TYPE_RUN_BUTTON);
  g_type_ensure(NQ_TYPE_TIMELINE_BAR);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("learn/step-controls.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqStepControls, counters);
  gtk_widget_class_bind_template_child(widget_class, NqStepControls, timeline_bar);
  gtk_widget_class_bind_template_child(widget_class, NqStepControls, speed);
  gtk_widget_class_bind_template_child(widget_class, NqStepControls, menu);
  gtk_widget_class_bind_template_child(widget_class, NqStepControls, backtracking_items);
  gtk_widget_class_bind_template_child(widget_class, NqStepControls, local_search_items);
  gtk_widget_class_bind_template_child(widget_class, NqStepControls, asking_items);
  gtk_widget_class_bind_template_child(widget_class, NqStepControls, lesson_items);
  gtk_widget_class_bind_template_child(widget_class, NqStepControls, bug_items);
  gtk_widget_class_bind_template_child(widget_class, NqStepControls, seed);
  gtk_widget_class_bind_template_child(widget_class, NqStepControls, restart_button);
  gtk_widget_class_bind_template_child(widget_class, NqStepControls, entry);
  gtk_widget_class_bind_template_child(widget_class, NqStepControls, transport);
  gtk_widget_class_bind_template_child(widget_class, NqStepControls, run_button);
  gtk_widget_class_bind_template_child(widget_class, NqStepControls, menu_button);
  gtk_widget_class_bind_template_callback(widget_class, on_seed_entered);
}

static void nq_step_controls_init(NqStepControls *self) {
  nq_init_template(self);
  nq_set_left_to_right(self->transport);
  nq_select_on_focus(self->seed);
  nq_append_bugs_to_menu(self->bug_items);
  nq_menu_button_set_menu(self->menu_button, self->menu);
  g_settings_bind(nq_settings(), "learn-speed", self->speed, "value", G_SETTINGS_BIND_DEFAULT);
}
