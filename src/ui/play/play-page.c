#include "play-page.h"

#include "../board-input.h"
#include "../settings.h"
#include "../task-bar.h"
#include "../widgets.h"
#include "gallery.h"
#include "helper.h"
#include "play-view.h"

enum { SIDE_WIDTH = 270 };

struct _NqPlayPage {
  NqPage parent;
  NqHistory *history;
  NqCollection collection;
  NqOutlook outlook;
  NqJob *help_job;
  gboolean has_hint;
  NqHint hint;
  NqHintStage stage;
  gboolean stroking; /* the current game is a cross that a drag may add to */
  NqPlayView view;
};

G_DEFINE_FINAL_TYPE(NqPlayPage, nq_play_page, NQ_TYPE_PAGE)

static const NqGame *current(NqPlayPage *self) {
  return nq_history_current(self->history);
}

static NqLabel code_of(const NqGame *game) {
  return nq_puzzle_code_label(
      (NqPuzzleCode){.size = game->board.size, .level = game->level, .seed = game->seed});
}

static void show(gpointer data) {
  NqPlayPage *self = data;
  nq_play_view_show(&self->view, (NqPlayMoment){current(self), &self->outlook,
                                                self->has_hint ? &self->hint : NULL, self->stage});
}

/* The solver rests while the page is out of view, or has nothing to say. */
static void refresh(NqPlayPage *self) {
  if (!self->history)
    return;
  const NqBoard *board = &current(self)->board;
  if (gtk_widget_get_mapped(GTK_WIDGET(self)) &&
      (nq_aid("outlook") || nq_aid("heat") || nq_board_is_solved(board, NULL)))
    nq_outlook_ask(&self->outlook, board, nq_aid("heat"));
  else
    nq_outlook_clear(&self->outlook);
  show(self);
}

static void game_changed(NqPage *page) {
  NqPlayPage *self = NQ_PLAY_PAGE(page);
  const NqGame *game = current(self);
  nq_job_cancel(&self->help_job);
  self->stroking = FALSE;
  self->has_hint &= nq_board_equal(&self->hint.board, &game->board);
  gtk_editable_set_text(GTK_EDITABLE(self->view.code_entry),
                        game->is_puzzle ? code_of(game).text : "");
  refresh(self);
  nq_page_changed(page);
}

static void show_collection(gpointer page) {
  nq_gallery_show(page, &NQ_PLAY_PAGE(page)->collection);
}

static void celebrate(NqPlayPage *self, const NqSolution *solution) {
  nq_board_view_cheer(nq_page_board(NQ_PAGE(self)));
  if (current(self)->assisted || !nq_collection_add(&self->collection, solution))
    return;
  g_autofree char *score = nq_gallery_describe(&self->collection, solution->size);
  nq_play_view_show_collection(&self->view, &self->collection);
  nq_notify(GTK_WIDGET(self), _("A new family! You have %s on this board."), score);
  nq_notice_add_button(
      GTK_WIDGET(self),
      (NqNoticeButton){.label = _("Collection"), .clicked = show_collection, .data = self});
}

static void play(NqPlayPage *self, const NqGame *game) {
  NqSolution solution;
  const gboolean moved = !nq_board_equal(&game->board, &current(self)->board);
  if (!nq_history_push(self->history, game))
    return;
  if (moved && nq_board_is_solved(&game->board, &solution))
    celebrate(self, &solution);
  game_changed(NQ_PAGE(self));
}

/* Says so if that puts unfinished work away. `remark` is said too, unless it is NULL. */
static void start_game(NqPlayPage *self, const NqGame *game, const char *remark) {
  const NqGame left = *current(self);
  const guint index = self->history->cursor;
  if (!nq_history_push(self->history, game))
    return;
  game_changed(NQ_PAGE(self));
  if (!nq_game_has_work(&left) || nq_board_is_solved(&left.board, NULL)) {
    if (remark)
      nq_notify(GTK_WIDGET(self), "%s", remark);
    return;
  }
  g_autofree char *text = left.is_puzzle
                              ? g_strdup_printf(_("You left puzzle %s."), code_of(&left).text)
                              : g_strdup(_("Your position was put away."));
  g_autofree char *both = g_strjoin(" ", text, remark, NULL);
  nq_page_offer_undo(NQ_PAGE(self), both, index);
}

void nq_play_page_open(NqPlayPage *page, const NqBoard *board) {
  start_game(page, &(NqGame){.board = *board, .assisted = nq_squares_count(&board->queens) > 0},
             NULL);
}

static void set_size(NqPage *page, int size) {
  nq_play_page_open(NQ_PLAY_PAGE(page), &(NqBoard){.size = size});
}

static void explain_refusal(NqPlayPage *self, NqSquare square) {
  const NqGame *game = current(self);
  const char *reason = _("A queen stands there already.");
  if (nq_squares_has(&game->locked, square))
    reason = _("The puzzle gives this queen, so it stays.");
  else if (nq_squares_has(&game->board.blocked, square))
    reason = _("This square is blocked.");
  nq_notify(GTK_WIDGET(self), "%s", reason);
}

static void toggle_square(NqPage *page, NqSquare square, gboolean mark) {
  NqPlayPage *self = NQ_PLAY_PAGE(page);
  NqGame game = *current(self);
  const gboolean allowed =
      mark ? nq_game_set_cross(&game, square, !nq_squares_has(&game.crosses, square))
           : nq_game_toggle_queen(&game, square);
  if (allowed)
    play(self, &game);
  else
    explain_refusal(self, square);
  self->stroking = mark && allowed;
}

static void move_queen(gpointer page, NqSquare from, NqSquare to) {
  NqGame game = *current(page);
  nq_notice_expire(page);
  if (nq_game_move_queen(&game, from, to))
    play(page, &game);
  else if (nq_squares_has(&game.board.queens, from))
    explain_refusal(page, nq_squares_has(&game.locked, from) ? from : to);
}

/* The whole stroke is one step: each square replaces the step before it. */
static void extend_mark(gpointer page, NqSquare first, NqSquare square) {
  NqPlayPage *self = page;
  NqGame game = *current(self);
  if (!nq_square_on_board(first, game.board.size) || !nq_square_on_board(square, game.board.size) ||
      !nq_game_set_cross(&game, square,
                         nq_squares_has(&game.crosses, first) ||
                             nq_squares_has(&game.board.queens, first)) ||
      nq_game_equal(&game, current(self)))
    return;
  nq_notice_expire(page);
  if (self->stroking)
    nq_history_undo(self->history);
  play(self, &game);
  self->stroking = TRUE;
}

static void go_back(NqPlayPage *self, int index) {
  NqGame cleared = *current(self);
  nq_game_clear(&cleared);
  if (index < 0) {
    play(self, &cleared);
    return;
  }
  self->history->cursor = (guint)index;
  game_changed(NQ_PAGE(self));
}

static void on_helped(gpointer owner, const NqHelp *help) {
  NqPlayPage *self = owner;
  if (help->kind == NQ_HELP_HINT) {
    self->has_hint = TRUE;
    self->hint = help->hint;
    self->stage = NQ_HINT_WHERE;
    show(self);
  } else if (help->kind == NQ_HELP_GO_BACK) {
    go_back(self, help->index);
  } else if (help->kind == NQ_HELP_COMPLETE && !help->solved) {
    nq_notify(owner, "%s", _("This position cannot be completed."));
  } else if (help->kind == NQ_HELP_PUZZLE) {
    g_autofree char *missing = nq_describe_missing_level(help->code.size, help->code.level);
    start_game(self, &help->game, missing);
  } else {
    play(self, &help->game);
  }
  if (help->kind >= NQ_HELP_GO_BACK && gtk_widget_get_mapped(owner))
    gtk_widget_grab_focus(owner);
}

static void ask_for(NqPlayPage *self, NqHelpKind kind, NqPuzzleCode code) {
  nq_help_start(&self->help_job, kind, self->history, code, on_helped, self);
  nq_task_bar_follow(self->view.help_bar, &self->help_job, _("Thinking…"));
}

static void hint(GSimpleAction *action, GVariant *parameter, gpointer page) {
  NqPlayPage *self = page;
  g_settings_set_boolean(nq_settings(), "side-panel", TRUE);
  if (!self->has_hint || !nq_hint_has_move(&self->hint) || self->stage == NQ_HINT_MOVE) {
    ask_for(self, NQ_HELP_HINT, (NqPuzzleCode){0});
  } else if (++self->stage == NQ_HINT_MOVE) {
    NqGame game = *current(self);
    nq_game_toggle_queen(&game, self->hint.deduction.move);
    game.assisted = TRUE;
    self->hint.board = game.board;
    play(self, &game);
  }
  show(self);
}

static void complete(GSimpleAction *action, GVariant *parameter, gpointer page) {
  ask_for(page, NQ_HELP_COMPLETE, (NqPuzzleCode){0});
}

static void back_to_solvable(GSimpleAction *action, GVariant *parameter, gpointer page) {
  ask_for(page, NQ_HELP_GO_BACK, (NqPuzzleCode){0});
}

static void clear(GSimpleAction *action, GVariant *parameter, gpointer page) {
  NqGame game = *current(page);
  nq_game_clear(&game);
  if (nq_game_equal(&game, current(page)))
    start_game(page, &(NqGame){.board.size = game.board.size}, NULL);
  else
    play(page, &game);
}

static void start_puzzle(NqPlayPage *self, NqPuzzleCode code) {
  ask_for(self, NQ_HELP_PUZZLE, code);
}

static void new_puzzle(GSimpleAction *action, GVariant *parameter, gpointer page) {
  const int size = CLAMP(nq_page_size(page), NQ_MIN_PUZZLE_SIZE, NQ_MAX_PUZZLE_SIZE);
  if (size != nq_page_size(page))
    nq_notify(page, _("Puzzles have sizes from %d to %d, so this one has size %d."),
              NQ_MIN_PUZZLE_SIZE, NQ_MAX_PUZZLE_SIZE, size);
  start_puzzle(page, (NqPuzzleCode){size, g_settings_get_uint(nq_settings(), "puzzle-level"),
                                    nq_puzzle_fresh_seed()});
}

static void puzzle(GSimpleAction *action, GVariant *parameter, gpointer page) {
  NqPuzzleCode code;
  g_autoptr(GError) error = NULL;
  if (nq_puzzle_code_parse(g_variant_get_string(parameter, NULL), &code, &error))
    start_puzzle(page, code);
  else
    nq_notify(page, "%s", error->message);
}

static void collection(GSimpleAction *action, GVariant *parameter, gpointer page) {
  show_collection(page);
}

static NqHistory *history(NqPage *page) {
  return NQ_PLAY_PAGE(page)->history;
}

static void remember(NqPage *page, NqSavedState *state) {
  state->history = history(page);
  state->collection = NQ_PLAY_PAGE(page)->collection;
}

static void offer_export(NqPage *page, NqExport *export) {
  const NqGame *game = current(NQ_PLAY_PAGE(page));
  if (game->is_puzzle)
    export->name = g_strconcat("queens-puzzle-", code_of(game).text, NULL);
}

static void on_setting_changed(NqPlayPage *self, const char *key) {
  if (g_str_has_prefix(key, "aid-") || g_str_equal(key, "notation"))
    refresh(self);
}

static gboolean nq_play_page_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(nq_page_board(NQ_PAGE(widget))));
}

static void nq_play_page_dispose(GObject *object) {
  NqPlayPage *self = NQ_PLAY_PAGE(object);
  nq_outlook_clear(&self->outlook);
  nq_job_cancel(&self->help_job);
  g_clear_pointer(&self->history, nq_history_free);
  G_OBJECT_CLASS(nq_play_page_parent_class)->dispose(object);
}

static void nq_play_page_class_init(NqPlayPageClass *class) {
  static const GActionEntry actions[] = {
      {"hint", hint},
      {"complete", complete},
      {"back-to-solvable", back_to_solvable},
      {"clear", clear},
      {"new-puzzle", new_puzzle},
      {"puzzle", puzzle, "s"},
      {"collection", collection},
  };
  NqPageClass *page = NQ_PAGE_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = nq_play_page_dispose;
  GTK_WIDGET_CLASS(class)->grab_focus = nq_play_page_grab_focus;
  page->set_size = set_size;
  page->remember = remember;
  page->offer_export = offer_export;
  page->toggle_square = toggle_square;
  page->history = history;
  page->history_moved = game_changed;
  page->actions = actions;
  page->action_count = G_N_ELEMENTS(actions);
}

static void nq_play_page_init(NqPlayPage *self) {
  self->outlook = (NqOutlook){.changed = show, .owner = self};
  nq_play_view_build(&self->view, nq_page_board(NQ_PAGE(self)));
  nq_page_lay_out(NQ_PAGE(self), (NqPageParts){.side = self->view.side,
                                               .side_width = SIDE_WIDTH,
                                               .top_line = self->view.top_line,
                                               .controls = self->view.controls});
  nq_board_input_attach(self->view.board, (NqDrags){move_queen, extend_mark, self});
  g_signal_connect_object(nq_settings(), "changed", G_CALLBACK(on_setting_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(refresh), NULL);
}

NqPage *nq_play_page_new(const NqSavedState *state) {
  NqPlayPage *self = g_object_new(NQ_TYPE_PLAY_PAGE, NULL);
  self->history = nq_history_copy(state->history);
  self->collection = state->collection;
  nq_play_view_show_collection(&self->view, &self->collection);
  game_changed(NQ_PAGE(self));
  return NQ_PAGE(self);
}
