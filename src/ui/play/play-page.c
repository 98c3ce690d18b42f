#include "play-page.h"

#include "board/board-input.h"
#include "coach.h"
#include "gallery.h"
#include "game-model.h"
#include "widgets/bindings.h"
#include "widgets/controls.h"
#include "widgets/notice.h"
#include "widgets/settings.h"
#include "widgets/task-bar.h"
#include "widgets/widgets.h"

struct _NqPlayPage {
  NqPage parent;
  NqGameModel *game;
  NqTaskBar *help_bar;
  GMenuModel *aids_menu;
  GtkWidget *scrolled, *hint_button, *advice, *verdict, *back_button;
  GtkWidget *level, *code_entry, *collection_button;
  GtkWidget *goal, *aids_button, *tally;
};

G_DEFINE_FINAL_TYPE(NqPlayPage, nq_play_page, NQ_TYPE_PAGE)

static NqGameModel *game_of(gpointer page) {
  return NQ_PLAY_PAGE(page)->game;
}

/* The settings keep the names that they were released with. */
static void pass_aids(NqPlayPage *self) {
  GSettings *settings = nq_settings();
  nq_board_view_set_spotlight(nq_page_board(NQ_PAGE(self)),
                              g_settings_get_boolean(settings, "aid-spotlight"));
  nq_game_model_set_aids(self->game,
                         (NqAids){.conflicts = g_settings_get_boolean(settings, "aid-conflicts"),
                                  .attacked = g_settings_get_boolean(settings, "aid-attacked"),
                                  .heat = g_settings_get_boolean(settings, "aid-heat"),
                                  .starved = g_settings_get_boolean(settings, "aid-starved"),
                                  .remaining = g_settings_get_boolean(settings, "aid-outlook")});
}

static void on_setting_changed(NqPlayPage *self, const char *key) {
  if (g_str_has_prefix(key, "aid-"))
    pass_aids(self);
}

static void colour_verdict(gpointer page) {
  const NqPlayPage *self = page;
  nq_set_css_class(self->verdict, "good", nq_published_flag(self->game, "solved"));
  nq_set_css_class(self->verdict, "bad", nq_published_flag(self->game, "stuck"));
}

static void reveal_advice(gpointer page) {
  const NqPlayPage *self = page;
  if (nq_published_text(self->game, "advice"))
    gtk_adjustment_set_value(
        gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scrolled)), 0);
}

/* After every move, so that a code that was typed and not used does not stay. */
static void show_code(NqPlayPage *self) {
  gtk_editable_set_text(GTK_EDITABLE(self->code_entry), nq_published_text(self->game, "code"));
}

static void show_collection(gpointer page) {
  nq_gallery_show(page, nq_game_model_collection(game_of(page)));
}

static void on_new_family(GtkWidget *page, const char *text) {
  nq_notify(page, "%s", text);
  nq_notice_add_button(
      page, (NqNoticeButton){.label = _("Collection"), .clicked = show_collection, .data = page});
}

static void on_position_arrived(GtkWidget *page) {
  if (gtk_widget_get_mapped(page))
    gtk_widget_grab_focus(page);
}

static void on_code_entered(NqPlayPage *self) {
  gtk_widget_activate_action(self->code_entry, "win.puzzle", "s",
                             gtk_editable_get_text(GTK_EDITABLE(self->code_entry)));
}

static void move_queen(gpointer page, NqSquare from, NqSquare to) {
  nq_notice_expire(page);
  nq_game_model_move_queen(game_of(page), from, to);
}

static void extend_mark(gpointer page, NqSquare first, NqSquare square) {
  nq_notice_expire(page);
  nq_game_model_extend_mark(game_of(page), first, square);
}

static void hint(GSimpleAction *action, GVariant *parameter, gpointer page) {
  g_settings_set_boolean(nq_settings(), "side-panel", TRUE);
  nq_game_model_hint(game_of(page));
}

static void complete(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_game_model_complete(game_of(page));
}

static void back_to_solvable(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_game_model_go_back_to_solvable(game_of(page));
}

static void clear(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_game_model_clear(game_of(page));
}

static void new_puzzle(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_game_model_new_puzzle(game_of(page), g_settings_get_uint(nq_settings(), "puzzle-level"));
}

static void puzzle(GSimpleAction *action, GVariant *code, gpointer page) {
  nq_game_model_open_puzzle(game_of(page), g_variant_get_string(code, NULL));
}

static void collection(GSimpleAction *action, GVariant *parameter, gpointer page) {
  show_collection(page);
}

static gboolean nq_play_page_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(nq_page_board(NQ_PAGE(widget))));
}

static void nq_play_page_class_init(NqPlayPageClass *class) {
  g_type_ensure(NQ_TYPE_TASK_BAR);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("play/play-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqPlayPage, help_bar);
  gtk_widget_class_bind_template_child(widget_class, NqPlayPage, aids_menu);
  gtk_widget_class_bind_template_child(widget_class, NqPlayPage, scrolled);
  gtk_widget_class_bind_template_child(widget_class, NqPlayPage, hint_button);
  gtk_widget_class_bind_template_child(widget_class, NqPlayPage, advice);
  gtk_widget_class_bind_template_child(widget_class, NqPlayPage, verdict);
  gtk_widget_class_bind_template_child(widget_class, NqPlayPage, back_button);
  gtk_widget_class_bind_template_child(widget_class, NqPlayPage, level);
  gtk_widget_class_bind_template_child(widget_class, NqPlayPage, code_entry);
  gtk_widget_class_bind_template_child(widget_class, NqPlayPage, collection_button);
  gtk_widget_class_bind_template_child(widget_class, NqPlayPage, goal);
  gtk_widget_class_bind_template_child(widget_class, NqPlayPage, aids_button);
  gtk_widget_class_bind_template_child(widget_class, NqPlayPage, tally);
  gtk_widget_class_bind_template_callback(widget_class, on_code_entered);
  widget_class->grab_focus = nq_play_page_grab_focus;
}

static void nq_play_page_init(NqPlayPage *self) {
  nq_init_template(self);
  g_object_set(gtk_button_get_child(GTK_BUTTON(self->back_button)), "wrap", TRUE, "justify",
               GTK_JUSTIFY_CENTER, NULL);
  for (NqLevel level = 0; level < NQ_LEVELS; level++)
    nq_drop_down_append(self->level, nq_level_title(level));
  nq_drop_down_set_up(self->level, _("Puzzle level"), "puzzle-level");
  nq_menu_button_set_up(self->aids_button, _("Aids"), self->aids_menu);
  nq_select_on_focus(self->code_entry);
  nq_board_input_attach(
      nq_page_board(NQ_PAGE(self)),
      (NqBoardHandlers){.move_queen = move_queen, .extend_mark = extend_mark, .page = self});
}

static void bind_game(NqPlayPage *self, NqGameModel *game) {
  nq_bind_status(game, "goal", self->goal);
  nq_bind_status(game, "tally", self->tally);
  nq_bind_status(game, "verdict", self->verdict);
  nq_bind_status(game, "advice", self->advice);
  nq_bind_button_label(game, "hint-label", self->hint_button);
  nq_bind_button_label(game, "collection-label", self->collection_button);
  nq_bind(game, "can-go-back-to-solvable", self->back_button, "visible");
  nq_bind_callback(game, "solved", colour_verdict, self);
  nq_bind_callback(game, "stuck", colour_verdict, self);
  nq_bind_callback(game, "advice", reveal_advice, self);
  nq_task_bar_follow(self->help_bar, nq_game_model_help_task(game));
  g_signal_connect_object(game, "changed", G_CALLBACK(show_code), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "won", G_CALLBACK(nq_board_view_cheer),
                          nq_page_board(NQ_PAGE(self)), G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "new-family", G_CALLBACK(on_new_family), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "position-arrived", G_CALLBACK(on_position_arrived), self,
                          G_CONNECT_SWAPPED);
  show_code(self);
}

static NqPage *build(NqPageModel *model) {
  NqPlayPage *self = g_object_new(NQ_TYPE_PLAY_PAGE, NULL);
  self->game = NQ_GAME_MODEL(model);
  nq_page_set_model(NQ_PAGE(self), model);
  g_signal_connect_object(nq_settings(), "changed", G_CALLBACK(on_setting_changed), self,
                          G_CONNECT_SWAPPED);
  pass_aids(self);
  bind_game(self, self->game);
  return NQ_PAGE(self);
}

static const GActionEntry ACTIONS[] = {
    {.name = "hint", .activate = hint},
    {.name = "complete", .activate = complete},
    {.name = "back-to-solvable", .activate = back_to_solvable},
    {.name = "clear", .activate = clear},
    {.name = "new-puzzle", .activate = new_puzzle},
    {.name = "puzzle", .activate = puzzle, .parameter_type = "s"},
    {.name = "collection", .activate = collection},
};

const NqPageKind nq_play_page_kind = {
    .title = N_("Play"), .build = build, .actions = ACTIONS, .action_count = G_N_ELEMENTS(ACTIONS)};
