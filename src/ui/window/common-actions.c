#include "ui/window/common-actions.h"

#include "models/learn/lesson-player.h"
#include "models/play/game-model.h"
#include "ui/compare/compare-dialog.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/settings.h"
#include "ui/window/manual.h"

#include <glib/gi18n.h>

/* For a move by the user, which makes the last notice out of date. */
static NqPageModel *model_for_move(const NqHost *host) {
  nq_notice_expire(host->window);
  return nq_host_model_for_action(host);
}

static void show_page(GSimpleAction *action, GVariant *name, gpointer data) {
  const NqHost *host = data;
  NqPageId page = NQ_PAGE_SOLUTIONS;
  if (nq_page_parse(g_variant_get_string(name, NULL), &page))
    nq_workspace_show_page(host->workspace, page);
  else
    nq_show_notice(host->window, _("There is no page “%s”."), g_variant_get_string(name, NULL));
}

static void resize(const NqHost *host, int size) {
  const int most = nq_page_model_largest_size(nq_host_model_for_action(host));
  if (size < 1 || size > most)
    nq_show_notice(host->window, _("This page takes sizes from 1 to %d"), most);
  else
    nq_page_model_set_size(nq_host_model(host), size);
}

static void set_size(GSimpleAction *action, GVariant *size, gpointer host) {
  resize(host, g_variant_get_int32(size));
}

static void larger(GSimpleAction *action, GVariant *parameter, gpointer host) {
  resize(host, nq_page_model_size(nq_host_model_for_action(host)) + 1);
}

static void smaller(GSimpleAction *action, GVariant *parameter, gpointer host) {
  resize(host, nq_page_model_size(nq_host_model_for_action(host)) - 1);
}

static void first(GSimpleAction *action, GVariant *parameter, gpointer host) {
  nq_page_model_move(model_for_move(host), NQ_FIRST);
}

static void previous(GSimpleAction *action, GVariant *parameter, gpointer host) {
  nq_page_model_move(model_for_move(host), NQ_PREVIOUS);
}

static void next(GSimpleAction *action, GVariant *parameter, gpointer host) {
  nq_page_model_move(model_for_move(host), NQ_NEXT);
}

static void last(GSimpleAction *action, GVariant *parameter, gpointer host) {
  nq_page_model_move(model_for_move(host), NQ_LAST);
}

static void go_to(GSimpleAction *action, GVariant *number, gpointer host) {
  nq_page_model_go_to(model_for_move(host), g_variant_get_uint64(number));
}

static void run(GSimpleAction *action, GVariant *parameter, gpointer host) {
  nq_page_model_toggle_running(model_for_move(host));
}

static NqSquare square_in(GVariant *pair) {
  NqSquare square;
  g_variant_get(pair, "(ii)", &square.row, &square.column);
  return square;
}

static void toggle_queen(GSimpleAction *action, GVariant *place, gpointer host) {
  nq_page_model_toggle_queen(model_for_move(host), square_in(place));
}

static void toggle_mark(GSimpleAction *action, GVariant *place, gpointer host) {
  nq_page_model_toggle_mark(model_for_move(host), square_in(place));
}

static void draw(GSimpleAction *action, GVariant *ends, gpointer host) {
  NqArrow arrow;
  g_variant_get(ends, "(iiii)", &arrow.from.row, &arrow.from.column, &arrow.to.row,
                &arrow.to.column);
  nq_page_model_toggle_arrow(model_for_move(host), arrow);
}

/* A drawing that was cleared, while its notice offers to bring it back. */
typedef struct {
  NqPageModel *model;
  NqMoment *moment;
} Cleared;

static void restore_drawing(gpointer data) {
  const Cleared *cleared = data;
  nq_page_model_set_drawing(cleared->model, cleared->moment->position, cleared->moment->drawing);
}

static void cleared_free(gpointer data) {
  Cleared *cleared = data;
  nq_moment_free(cleared->moment);
  g_free(cleared);
}

static void clear_drawing(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const NqHost *host = data;
  NqPageModel *model = nq_host_model(host);
  const Cleared cleared = {.model = model, .moment = nq_page_model_moment(model)};
  nq_page_model_set_drawing(model, cleared.moment->position, NULL);
  nq_show_notice(host->window, "%s", _("Drawing cleared"));
  nq_notice_add_button(host->window, (NqNoticeButton){.label = _("Undo"),
                                                      .clicked = restore_drawing,
                                                      .data = g_memdup2(&cleared, sizeof cleared),
                                                      .free_data = cleared_free});
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer host) {
  nq_page_model_undo(model_for_move(host));
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer host) {
  nq_page_model_redo(model_for_move(host));
}

static void edit_in_play(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const NqHost *host = data;
  if (nq_page_model_size(nq_host_model_for_action(host)) > NQ_MAX_SIZE)
    nq_show_notice(host->window, "%s", _("Boards above size 32 cannot be played."));
  else if (nq_workspace_page(host->workspace) != NQ_PAGE_PLAY)
    nq_workspace_play(host->workspace, nq_page_model_scene(nq_host_model(host))->position);
}

static void start_from_play(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const NqHost *host = data;
  NqPageModel *play = nq_workspace_model(host->workspace, NQ_PAGE_PLAY);
  if (nq_game_model_is_paused(NQ_GAME_MODEL(play))) {
    nq_show_notice(host->window, "%s", _("The puzzle in Play is paused."));
    return;
  }
  const NqBoard board = nq_page_model_board(play);
  nq_workspace_show_page(host->workspace, NQ_PAGE_LEARN);
  NqLessonPlayer *player = NQ_LESSON_PLAYER(nq_host_model_for_action(host));
  NqGivenStart start;
  g_autoptr(GError) error = NULL;
  if (nq_start_from_board(nq_lesson_player_state(player)->lesson, &board, &start, &error))
    nq_lesson_player_start_from(player, &start);
  else
    nq_show_notice(host->window, "%s", error->message);
}

static void compare(GSimpleAction *action, GVariant *parameter, gpointer data) {
  NqHost *host = data;
  nq_workspace_show_page(host->workspace, NQ_PAGE_LEARN);
  nq_compare_dialog_show(host,
                         nq_lesson_player_state(NQ_LESSON_PLAYER(nq_host_model_for_action(host))));
}

static void help(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const NqHost *host = data;
  nq_manual_show(host->window);
}

/* Unlike an action that the settings make, this one can be disabled. */
static void set_side_panel(GSimpleAction *action, GVariant *shown, gpointer host) {
  g_settings_set_value(nq_settings(), "side-panel", shown);
}

static void follow_side_panel(gpointer action) {
  g_autoptr(GVariant) shown = g_settings_get_value(nq_settings(), "side-panel");
  g_simple_action_set_state(action, shown);
}

static const GActionEntry ACTIONS[] = {
    {.name = "page",
     .activate = show_page,
     .parameter_type = "s",
     .state = "'solutions'",
     .change_state = show_page},
    {.name = "size",
     .activate = set_size,
     .parameter_type = "i",
     .state = "8",
     .change_state = set_size},
    {.name = "side-panel", .state = "true", .change_state = set_side_panel},
    {.name = "larger", .activate = larger},
    {.name = "smaller", .activate = smaller},
    {.name = "first", .activate = first},
    {.name = "previous", .activate = previous},
    {.name = "next", .activate = next},
    {.name = "last", .activate = last},
    {.name = "go-to", .activate = go_to, .parameter_type = "t"},
    {.name = "run", .activate = run},
    {.name = "toggle-queen", .activate = toggle_queen, .parameter_type = "(ii)"},
    {.name = "toggle-mark", .activate = toggle_mark, .parameter_type = "(ii)"},
    {.name = "draw", .activate = draw, .parameter_type = "(iiii)"},
    {.name = "clear-drawing", .activate = clear_drawing},
    {.name = "undo", .activate = undo},
    {.name = "redo", .activate = redo},
    {.name = "edit-in-play", .activate = edit_in_play},
    {.name = "start-from-play", .activate = start_from_play},
    {.name = "compare", .activate = compare},
    {.name = "help", .activate = help},
};

static const char *const SETTINGS[] = {
    "notation",      "theme",        "style",       "tap-crosses", "aid-conflicts",
    "aid-spotlight", "aid-attacked", "aid-starved", "aid-outlook", "aid-heat",
    "aid-crosses",   "show-timer",   "safety-steps"};

void nq_add_common_actions(NqHost *host) {
  GActionMap *map = G_ACTION_MAP(host->window);
  g_action_map_add_action_entries(map, ACTIONS, G_N_ELEMENTS(ACTIONS), host);
  nq_follow_setting("side-panel", follow_side_panel, g_action_map_lookup_action(map, "side-panel"));
  for (gsize i = 0; i < G_N_ELEMENTS(SETTINGS); i++) {
    g_autoptr(GAction) action = g_settings_create_action(nq_settings(), SETTINGS[i]);
    g_action_map_add_action(map, action);
  }
}
