#include "ui/play/play-page.h"

#include "models/play/game-model.h"
#include "ui/board/board-input.h"
#include "ui/play/calendar-dialog.h"
#include "ui/play/coach-panel.h"
#include "ui/play/collection-dialog.h"
#include "ui/play/puzzle-chooser.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/pointer.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/widgets.h"

struct _NqPlayPage {
  NqPage parent;
  NqGameModel *game;
  gboolean shows_example;
  NqCoachPanel *panel;
  GMenuModel *aids_menu;
  GtkWidget *aids_button, *resume_button;
};

G_DEFINE_FINAL_TYPE(NqPlayPage, nq_play_page, NQ_TYPE_PAGE)

static NqGameModel *game_of(gpointer page) {
  return NQ_PLAY_PAGE(page)->game;
}

/* The side panel has the words that go with it. */
static gboolean is_example_due(void) {
  return !g_settings_get_boolean(nq_settings(), "diagonal-example-seen") &&
         g_settings_get_boolean(nq_settings(), "side-panel");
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
                                  .crosses = g_settings_get_boolean(settings, "aid-crosses"),
                                  .timer = g_settings_get_boolean(settings, "show-timer"),
                                  .tap_crosses = g_settings_get_boolean(settings, "tap-crosses"),
                                  .diagonals = is_example_due(),
                                  .starved = g_settings_get_boolean(settings, "aid-starved"),
                                  .remaining = g_settings_get_boolean(settings, "aid-outlook")});
}

static void on_setting_changed(NqPlayPage *self, const char *key) {
  static const char *const OTHER_AIDS[] = {"show-timer", "tap-crosses", "diagonal-example-seen",
                                           "side-panel", NULL};
  if (g_str_has_prefix(key, "aid-") || g_strv_contains(OTHER_AIDS, key))
    pass_aids(self);
}

/* Whatever ends the example ends it for good. The setting makes the model notify again from within
 * this, which changes nothing more. */
static void show_diagonal_example(NqPlayPage *self) {
  const gboolean was_shown = self->shows_example;
  g_object_get(nq_game_model_status(self->game), "shows-example", &self->shows_example, NULL);
  if (self->shows_example == was_shown)
    return;
  nq_board_view_show_diagonal_example(nq_page_board(NQ_PAGE(self)), self->shows_example);
  if (was_shown)
    g_settings_set_boolean(nq_settings(), "diagonal-example-seen", TRUE);
}

static void show_pause(gpointer page) {
  const gboolean paused = nq_game_model_is_paused(game_of(page));
  nq_page_show_cover(page, paused);
  nq_focus_page(page);
  /* Or a double click on Resume would place a queen on the square beneath it. */
  if (!paused && gtk_widget_get_mapped(page))
    nq_ignore_second_click(GTK_WIDGET(nq_page_board(page)));
}

static void pass_activity(NqPlayPage *self, GParamSpec *property, GtkWindow *window) {
  nq_game_model_set_window_active(self->game, gtk_window_is_active(window));
}

static void nq_play_page_root(GtkWidget *page) {
  GTK_WIDGET_CLASS(nq_play_page_parent_class)->root(page);
  g_signal_connect_swapped(gtk_widget_get_root(page), "notify::is-active",
                           G_CALLBACK(pass_activity), page);
  pass_activity(NQ_PLAY_PAGE(page), NULL, GTK_WINDOW(gtk_widget_get_root(page)));
}

static void nq_play_page_unroot(GtkWidget *page) {
  g_signal_handlers_disconnect_by_func(gtk_widget_get_root(page), pass_activity, page);
  GTK_WIDGET_CLASS(nq_play_page_parent_class)->unroot(page);
}

static void show_collection(gpointer page) {
  nq_collection_dialog_show(page, nq_game_model_collection(game_of(page)));
}

static void on_new_family(GtkWidget *page, const char *text) {
  nq_show_notice(page, "%s", text);
  nq_notice_add_button(
      page, (NqNoticeButton){.label = _("Collection"), .clicked = show_collection, .data = page});
}

static void tap_square(gpointer page, NqSquare square) {
  nq_notice_expire(page);
  nq_game_model_tap(game_of(page), square);
}

static gboolean left_drag_marks(gpointer page) {
  return nq_game_model_tap_crosses(game_of(page));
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

static void next_chain(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_game_model_show_next_chain(game_of(page));
}

static void check_puzzle(GSimpleAction *action, GVariant *parameter, gpointer page) {
  g_settings_set_boolean(nq_settings(), "side-panel", TRUE);
  nq_game_model_check(game_of(page));
}

static void next_puzzle(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_game_model_next_puzzle(game_of(page), nq_usual_puzzle());
}

static void choose_puzzle(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_puzzle_chooser_show(page, nq_game_model_records(game_of(page)));
}

static void today(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_game_model_open_puzzle(game_of(page), "today");
}

static void calendar(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_calendar_dialog_show(page, &nq_game_model_records(game_of(page))->solved_days);
}

static void set_bookmark(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_game_model_set_bookmark(game_of(page));
}

static void back_to_bookmark(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_game_model_return_to_bookmark(game_of(page));
}

static void remove_bookmark(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_game_model_remove_bookmark(game_of(page));
}

static void copy_result(GSimpleAction *action, GVariant *parameter, gpointer page) {
  g_autofree char *result = NULL;
  g_object_get(nq_game_model_status(game_of(page)), "result", &result, NULL);
  if (!result) {
    nq_show_notice(page, "%s", _("Only a puzzle that was solved, and not revealed, has a result."));
    return;
  }
  gdk_clipboard_set_text(gtk_widget_get_clipboard(page), result);
  nq_show_notice(page, _("Copied “%s”"), result);
}

static void free_play(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_game_model_leave_puzzle(game_of(page));
}

static void toggle_pause(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_game_model_toggle_pause(game_of(page));
}

static void collection(GSimpleAction *action, GVariant *parameter, gpointer page) {
  show_collection(page);
}

static GtkWidget *main_control(NqPage *page) {
  const NqPlayPage *self = NQ_PLAY_PAGE(page);
  return nq_game_model_is_paused(self->game) ? self->resume_button
                                             : GTK_WIDGET(nq_page_board(page));
}

static void connect_model(NqModelBin *bin, gpointer model) {
  NqPlayPage *self = NQ_PLAY_PAGE(bin);
  self->game = model;
  NQ_MODEL_BIN_CLASS(nq_play_page_parent_class)->connect_model(bin, model);
  nq_coach_panel_set_game(self->panel, model);
  g_signal_connect_object(nq_settings(), "changed", G_CALLBACK(on_setting_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(nq_game_model_status(model), "notify::shows-example",
                          G_CALLBACK(show_diagonal_example), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(model, "notify::shows-board", G_CALLBACK(show_pause), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(model, "won", G_CALLBACK(nq_board_view_cheer),
                          nq_page_board(NQ_PAGE(self)), G_CONNECT_SWAPPED);
  g_signal_connect_object(model, "new-family", G_CALLBACK(on_new_family), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(model, "position-arrived", G_CALLBACK(nq_focus_page), self,
                          G_CONNECT_SWAPPED);
  pass_aids(self);
  show_pause(self);
}

static void nq_play_page_class_init(NqPlayPageClass *class) {
  NQ_PAGE_CLASS(class)->main_control = main_control;
  NQ_MODEL_BIN_CLASS(class)->connect_model = connect_model;
  g_type_ensure(NQ_TYPE_COACH_PANEL);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("play/play-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqPlayPage, panel);
  gtk_widget_class_bind_template_child(widget_class, NqPlayPage, aids_menu);
  gtk_widget_class_bind_template_child(widget_class, NqPlayPage, aids_button);
  gtk_widget_class_bind_template_child(widget_class, NqPlayPage, resume_button);
  widget_class->root = nq_play_page_root;
  widget_class->unroot = nq_play_page_unroot;
}

static void nq_play_page_init(NqPlayPage *self) {
  nq_init_template(self);
  nq_menu_button_set_menu(self->aids_button, self->aids_menu);
  nq_board_input_attach(nq_page_board(NQ_PAGE(self)),
                        (NqBoardHandlers){.tap_square = tap_square,
                                          .move_queen = move_queen,
                                          .extend_mark = extend_mark,
                                          .left_drag_marks = left_drag_marks,
                                          .page = self});
}

static const GActionEntry ACTIONS[] = {
    {.name = "hint", .activate = hint},
    {.name = "complete", .activate = complete},
    {.name = "back-to-solvable", .activate = back_to_solvable},
    {.name = "clear", .activate = clear},
    {.name = "new-puzzle", .activate = new_puzzle},
    {.name = "puzzle", .activate = puzzle, .parameter_type = "s"},
    {.name = "next-chain", .activate = next_chain},
    {.name = "check-puzzle", .activate = check_puzzle},
    {.name = "next-puzzle", .activate = next_puzzle},
    {.name = "choose-puzzle", .activate = choose_puzzle},
    {.name = "today", .activate = today},
    {.name = "calendar", .activate = calendar},
    {.name = "bookmark", .activate = set_bookmark},
    {.name = "back-to-bookmark", .activate = back_to_bookmark},
    {.name = "remove-bookmark", .activate = remove_bookmark},
    {.name = "copy-result", .activate = copy_result},
    {.name = "free-play", .activate = free_play},
    {.name = "pause", .activate = toggle_pause},
    {.name = "collection", .activate = collection},
};

const NqPageKind nq_play_page_kind = {.title = N_("Play"),
                                      .get_type = nq_play_page_get_type,
                                      .actions = ACTIONS,
                                      .action_count = G_N_ELEMENTS(ACTIONS)};
