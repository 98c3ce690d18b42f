#include "ui/play/coach-panel.h"

#include "ui/widgets/bindings.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/pointer.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/task-bar.h"
#include "ui/widgets/widgets.h"

struct _NqCoachPanel {
  AdwBin parent;
  NqGameModel *game;
  NqTaskBar *help_bar;
  GtkWidget *scrolled, *title, *rules, *advice, *verdict;
  GtkWidget *help_buttons, *hint_button, *check_button, *chain_button, *back_button, *next_button;
  GtkWidget *look_ahead_button, *bookmark_buttons, *bookmark_button, *unmark_button;
  GtkWidget *example_note, *result_button;
  GtkWidget *today_row, *free_row, *collection_row, *collection_score;
};

G_DEFINE_FINAL_TYPE(NqCoachPanel, nq_coach_panel, ADW_TYPE_BIN)

static void show_bookmark(gpointer panel) {
  const NqCoachPanel *self = panel;
  const gboolean is_set = nq_published_flag(self->game, "has-bookmark");
  nq_button_set_label(self->bookmark_button,
                      is_set ? _("Back to the Bookmark") : _("Set a Bookmark"));
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self->bookmark_button),
                                 is_set ? "win.back-to-bookmark" : "win.bookmark");
  nq_show_control(self->unmark_button, is_set);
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

static void show_controls(gpointer panel) {
  const NqCoachPanel *self = panel;
  const gboolean is_puzzle = nq_published_flag(self->game, "has-secret");
  const gboolean solved = nq_published_flag(self->game, "solved");
  const char *chain = nq_published_text(self->game, "chain-label");
  if (chain)
    nq_button_set_label(self->chain_button, chain);
  nq_show_control(self->chain_button, chain != NULL);
  nq_show_control(self->help_buttons, !solved);
  nq_show_control(self->check_button, is_puzzle);
  nq_show_control(self->look_ahead_button, !is_puzzle);
  nq_show_control(self->bookmark_buttons,
                  !solved && (is_puzzle || nq_published_flag(self->game, "has-bookmark")));
  nq_show_control(self->result_button, nq_published_text(self->game, "result") != NULL);
  nq_show_control(self->back_button, nq_published_flag(self->game, "can-go-back-to-solvable"));
  nq_show_control(self->next_button, is_puzzle && solved);
  nq_show_control(self->free_row, is_puzzle);
  nq_show_control(self->collection_row, !is_puzzle);
  nq_show_control(self->today_row, !nq_published_flag(self->game, "is-today"));
  nq_set_css_class(self->verdict, "good", solved || nq_published_flag(self->game, "checked-right"));
  nq_set_css_class(self->verdict, "bad", nq_published_flag(self->game, "stuck"));
}

static void reveal_advice(gpointer panel) {
  const NqCoachPanel *self = panel;
  if (nq_published_text(self->game, "advice"))
    gtk_adjustment_set_value(
        gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scrolled)), 0);
}

static void nq_coach_panel_class_init(NqCoachPanelClass *class) {
  g_type_ensure(NQ_TYPE_TASK_BAR);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("play/coach-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, help_bar);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, scrolled);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, title);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, rules);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, advice);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, verdict);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, help_buttons);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, hint_button);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, check_button);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, chain_button);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, back_button);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, next_button);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, look_ahead_button);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, bookmark_buttons);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, bookmark_button);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, unmark_button);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, example_note);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, result_button);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, today_row);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, free_row);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, collection_row);
  gtk_widget_class_bind_template_child(widget_class, NqCoachPanel, collection_score);
  gtk_widget_class_bind_template_callback(widget_class, on_look_ahead_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_example_understood);
}

static void nq_coach_panel_init(NqCoachPanel *self) {
  nq_init_template(self);
  nq_follow_setting("aid-outlook", show_look_ahead, self->look_ahead_button);
  nq_follow_setting("aid-starved", show_look_ahead, self->look_ahead_button);
}

void nq_coach_panel_follow(NqCoachPanel *self, NqGameModel *game) {
  static const char *const SHAPING[] = {"has-secret",    "is-today", "solved",
                                        "checked-right", "stuck",    "chain-label",
                                        "has-bookmark",  "result",   "can-go-back-to-solvable"};
  self->game = game;
  nq_bind(game, "title", self->title, "label");
  nq_bind_status(game, "rules", self->rules);
  nq_bind_status(game, "verdict", self->verdict);
  nq_bind_status(game, "advice", self->advice);
  nq_bind_button_label(game, "hint-label", self->hint_button);
  nq_bind(game, "today-label", self->today_row, "subtitle");
  nq_bind(game, "collection-label", self->collection_score, "label");
  for (gsize i = 0; i < G_N_ELEMENTS(SHAPING); i++)
    nq_bind_callback(game, SHAPING[i], show_controls, self);
  nq_bind_callback(game, "has-bookmark", show_bookmark, self);
  nq_bind_shown(game, "shows-example", self->example_note);
  nq_bind_callback(game, "advice", reveal_advice, self);
  nq_task_bar_follow(self->help_bar, nq_game_model_help_task(game));
}
