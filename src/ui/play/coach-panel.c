#include "ui/play/coach-panel.h"

#include "ui/widgets/pointer.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/status-label.h"
#include "ui/widgets/task-bar.h"
#include "ui/widgets/widgets.h"

struct _NqCoachPanel {
  NqModelBin parent;
  NqTaskBar *coaching_bar;
  GtkWidget *scrolled, *advice, *verdict;
  GtkWidget *look_ahead_button, *bookmark_buttons, *bookmark_button, *unmark_button;
};

G_DEFINE_FINAL_TYPE(NqCoachPanel, nq_coach_panel, NQ_TYPE_MODEL_BIN)

static void show_bookmark(NqCoachPanel *self) {
  const gboolean is_set = gtk_widget_get_visible(self->unmark_button);
  g_object_set(self->bookmark_button, "label",
               is_set ? _("Back to the Bookmark") : _("Set a Bookmark"), "action-name",
               is_set ? "win.back-to-bookmark" : "win.bookmark", NULL);
  nq_ignore_second_click(self->bookmark_buttons);
}

static gboolean looks_ahead(void) {
  return g_settings_get_boolean(nq_settings(), "aid-outlook") ||
         g_settings_get_boolean(nq_settings(), "aid-starved");
}

static void show_look_ahead(gpointer button) {
  gtk_toggle_button_set_active(button, looks_ahead());
}

static void on_look_ahead_clicked(NqCoachPanel *self) {
  const gboolean wanted = !looks_ahead();
  g_settings_set_boolean(nq_settings(), "aid-outlook", wanted);
  g_settings_set_boolean(nq_settings(), "aid-starved", wanted);
}

static void on_example_understood(NqCoachPanel *self) {
  g_settings_set_boolean(nq_settings(), "diagonal-example-seen", TRUE);
}

static void reveal_advice(NqCoachPanel *self) {
  if (gtk_widget_get_visible(self->advice))
    gtk_adjustment_set_value(
        gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scrolled)), 0);
}

static void nq_coach_panel_class_init(NqCoachPanelClass *class) {
  g_type_ensure(NQ_TYPE_GAME_STATUS);
  g_type_ensure(NQ_TYPE_STATUS_LABEL);
  g_type_ensure(NQ_TYPE_TASK_BAR);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("play/coach-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, coaching_bar);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, scrolled);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, advice);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, verdict);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, look_ahead_button);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, bookmark_buttons);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, bookmark_button);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, unmark_button);
  gtk_widget_class_bind_template_callback(widget_class, on_look_ahead_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_example_understood);
  gtk_widget_class_bind_template_callback(widget_class, show_bookmark);
  gtk_widget_class_bind_template_callback(widget_class, reveal_advice);
}

static void nq_coach_panel_init(NqCoachPanel *self) {
  nq_init_template(self);
  nq_follow_setting("aid-outlook", show_look_ahead, self->look_ahead_button);
  nq_follow_setting("aid-starved", show_look_ahead, self->look_ahead_button);
}

void nq_coach_panel_set_game(NqCoachPanel *self, NqGameModel *game) {
  nq_model_bin_set_model(self, nq_game_model_status(game));
  nq_model_bin_set_model(self->coaching_bar, nq_game_model_coaching_task(game));
  nq_bind_css_class(nq_game_model_status(game), "is-right", self->verdict, "good");
  nq_bind_css_class(nq_game_model_status(game), "stuck", self->verdict, "bad");
}
