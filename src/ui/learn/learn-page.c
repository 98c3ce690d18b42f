#include "learn-page.h"

#include "panels.h"
#include "widgets/bindings.h"
#include "widgets/fitting-label.h"
#include "widgets/number-entry.h"
#include "widgets/settings.h"
#include "widgets/widgets.h"

#include <math.h>

struct _NqLearnPage {
  NqPage parent;
  NqLessonPlayer *player;
  NqProgramPanel *program_panel;
  NqStackPanel *stack_panel;
  NqTreePanel *tree_panel;
  NqCounters *counters;
  NqTimelineBar *timeline_bar;
  GtkStack *panels;
  GtkToggleButton *stack_tab, *tree_tab;
  GtkAdjustment *speed;
  GtkWidget *sentence, *entry, *transport, *run_button, *speed_label;
};

G_DEFINE_FINAL_TYPE(NqLearnPage, nq_learn_page, NQ_TYPE_PAGE)

/* Only the panel on show, since this may run at every frame. */
static void show_step(NqLearnPage *self) {
  GtkWidget *panel = gtk_stack_get_visible_child(self->panels);
  if (NQ_IS_PROGRAM_PANEL(panel))
    nq_program_panel_show(self->program_panel, self->player);
  else if (NQ_IS_STACK_PANEL(panel))
    nq_stack_panel_show(self->stack_panel, self->player);
  else
    nq_tree_panel_show(self->tree_panel, self->player);
  nq_counters_show(self->counters, self->player);
  nq_timeline_bar_show(self->timeline_bar, self->player);
}

static void on_tab_toggled(NqLearnPage *self) {
  if (!self->player)
    return;
  GtkWidget *panel = GTK_WIDGET(self->program_panel);
  if (gtk_toggle_button_get_active(self->stack_tab))
    panel = GTK_WIDGET(self->stack_panel);
  else if (gtk_toggle_button_get_active(self->tree_tab))
    panel = GTK_WIDGET(self->tree_panel);
  gtk_stack_set_visible_child(self->panels, panel);
  show_step(self);
}

/* The setting keeps the name that it was released with. */
static void pass_variant(NqLearnPage *self) {
  nq_lesson_player_set_variant(self->player, g_settings_get_uint(nq_settings(), "learn-test"));
  nq_board_view_set_notation(nq_page_board(NQ_PAGE(self)),
                             nq_lesson_player_variant(self->player)->notation);
}

static void pass_speed(NqLearnPage *self) {
  const double exponent = g_settings_get_double(nq_settings(), "learn-speed");
  nq_lesson_player_set_speed(self->player, pow(10, exponent));
}

static void next_solution(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_lesson_player_skip(NQ_LEARN_PAGE(page)->player, nq_timeline_next_solution);
}

static void previous_solution(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_lesson_player_skip(NQ_LEARN_PAGE(page)->player, nq_timeline_previous_solution);
}

static void next_backtrack(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_lesson_player_skip(NQ_LEARN_PAGE(page)->player, nq_timeline_next_backtrack);
}

static void finish_call(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_lesson_player_skip(NQ_LEARN_PAGE(page)->player, nq_timeline_after_call);
}

static void focus_number(NqPage *page) {
  gtk_widget_grab_focus(NQ_LEARN_PAGE(page)->entry);
}

static gboolean nq_learn_page_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(NQ_LEARN_PAGE(widget)->run_button);
}

static void nq_learn_page_class_init(NqLearnPageClass *class) {
  NQ_PAGE_CLASS(class)->focus_number = focus_number;
  g_type_ensure(NQ_TYPE_COUNTERS);
  g_type_ensure(NQ_TYPE_FITTING_LABEL);
  g_type_ensure(NQ_TYPE_NUMBER_ENTRY);
  g_type_ensure(NQ_TYPE_PROGRAM_PANEL);
  g_type_ensure(NQ_TYPE_STACK_PANEL);
  g_type_ensure(NQ_TYPE_TIMELINE_BAR);
  g_type_ensure(NQ_TYPE_TREE_PANEL);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("learn/learn-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqLearnPage, program_panel);
  gtk_widget_class_bind_template_child(widget_class, NqLearnPage, stack_panel);
  gtk_widget_class_bind_template_child(widget_class, NqLearnPage, tree_panel);
  gtk_widget_class_bind_template_child(widget_class, NqLearnPage, counters);
  gtk_widget_class_bind_template_child(widget_class, NqLearnPage, timeline_bar);
  gtk_widget_class_bind_template_child(widget_class, NqLearnPage, panels);
  gtk_widget_class_bind_template_child(widget_class, NqLearnPage, stack_tab);
  gtk_widget_class_bind_template_child(widget_class, NqLearnPage, tree_tab);
  gtk_widget_class_bind_template_child(widget_class, NqLearnPage, speed);
  gtk_widget_class_bind_template_child(widget_class, NqLearnPage, sentence);
  gtk_widget_class_bind_template_child(widget_class, NqLearnPage, entry);
  gtk_widget_class_bind_template_child(widget_class, NqLearnPage, transport);
  gtk_widget_class_bind_template_child(widget_class, NqLearnPage, run_button);
  gtk_widget_class_bind_template_child(widget_class, NqLearnPage, speed_label);
  gtk_widget_class_bind_template_callback(widget_class, on_tab_toggled);
  widget_class->grab_focus = nq_learn_page_grab_focus;
}

static void nq_learn_page_init(NqLearnPage *self) {
  nq_init_template(self);
  nq_set_left_to_right(self->transport);
  g_settings_bind(nq_settings(), "learn-speed", self->speed, "value", G_SETTINGS_BIND_DEFAULT);
}

static void follow_setting(NqLearnPage *self, const char *key, void (*follow)(NqLearnPage *)) {
  g_autofree char *signal = g_strconcat("changed::", key, NULL);
  g_signal_connect_object(nq_settings(), signal, G_CALLBACK(follow), self, G_CONNECT_SWAPPED);
  follow(self);
}

static NqPage *build(NqPageModel *model) {
  NqLearnPage *self = g_object_new(NQ_TYPE_LEARN_PAGE, NULL);
  self->player = NQ_LESSON_PLAYER(model);
  nq_page_set_model(NQ_PAGE(self), model);
  follow_setting(self, "learn-test", pass_variant);
  follow_setting(self, "learn-speed", pass_speed);
  follow_setting(self, "learn-language", show_step);
  nq_bind_status(model, "sentence", self->sentence);
  nq_bind(model, "number", self->entry, "number");
  nq_bind(model, "speed", self->speed_label, "label");
  nq_bind_run_button(model, self->run_button);
  g_signal_connect_object(model, "stepped", G_CALLBACK(show_step), self, G_CONNECT_SWAPPED);
  return NQ_PAGE(self);
}

static const GActionEntry ACTIONS[] = {
    {.name = "next-solution", .activate = next_solution},
    {.name = "previous-solution", .activate = previous_solution},
    {.name = "next-backtrack", .activate = next_backtrack},
    {.name = "finish-call", .activate = finish_call},
};

const NqPageKind nq_learn_page_kind = {.title = N_("Learn"),
                                       .build = build,
                                       .actions = ACTIONS,
                                       .action_count = G_N_ELEMENTS(ACTIONS)};
