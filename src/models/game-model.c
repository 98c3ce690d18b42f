#include "game-model.h"

#include "game/captions.h"
#include "game/help.h"

#include <glib/gi18n.h>

struct _NqGameModel {
  NqPageModel parent;
  NqHistory *history;
  NqCollection collection;
  NqAids aids;
  NqCompletions completions;
  NqBackgroundTask *help_task;
  gboolean has_hint;
  NqHint hint;
  NqHintStage stage;
  gboolean stroking; /* the current game is a cross that a drag may add to */
};

G_DEFINE_FINAL_TYPE(NqGameModel, nq_game_model, NQ_TYPE_PAGE_MODEL)

static const NqGame *current(NqGameModel *self) {
  return nq_history_current(self->history);
}

static gboolean hint_shows_dead_end(NqGameModel *self) {
  return self->has_hint && !nq_hint_has_move(&self->hint) && self->hint.kind != NQ_HINT_SOLVED;
}

static void publish(gpointer model) {
  NqGameModel *self = model;
  const NqBoard *board = &current(self)->board;
  const NqGameView view = {.game = current(self),
                           .completions = &self->completions,
                           .hint = self->has_hint ? &self->hint : NULL,
                           .stage = self->stage,
                           .aids = self->aids,
                           .notation = nq_page_model_notation(model)};
  const NqScene *before = nq_page_model_scene(model);
  nq_page_model_set_scene(model, nq_game_view_scene(&view, before && before->marks.heat));
  gboolean stuck = FALSE;
  nq_publish_text(self, "goal", nq_caption_goal(view.game));
  nq_publish_text(self, "tally", nq_caption_tally(&view));
  nq_publish_text(self, "verdict", nq_caption_verdict(&view, &stuck));
  nq_publish_text(self, "advice",
                  view.hint ? nq_hint_describe(view.hint, view.stage, view.notation) : NULL);
  nq_publish_text(self, "hint-label", g_strdup(nq_caption_hint_button(&view)));
  nq_publish_flag(self, "solved", nq_board_is_solved(board, NULL));
  nq_publish_flag(self, "stuck", stuck);
  nq_publish_flag(self, "can-go-back-to-solvable",
                  (stuck || hint_shows_dead_end(self)) && nq_squares_count(&board->queens) > 0);
}

/* The solver rests while the page is out of view, or has nothing to say. */
static void reconsider(NqPageModel *model) {
  NqGameModel *self = NQ_GAME_MODEL(model);
  const NqBoard *board = &current(self)->board;
  const gboolean wanted =
      self->aids.remaining || self->aids.heat || nq_board_is_solved(board, NULL);
  if (wanted && nq_page_model_is_in_view(model))
    nq_completions_ask(&self->completions, board, self->aids.heat);
  else
    nq_completions_clear(&self->completions);
  publish(self);
}

void nq_game_model_set_aids(NqGameModel *model, NqAids aids) {
  model->aids = aids;
  reconsider(NQ_PAGE_MODEL(model));
}

static void game_changed(NqPageModel *model) {
  NqGameModel *self = NQ_GAME_MODEL(model);
  const NqGame *game = current(self);
  nq_background_task_cancel(self->help_task);
  self->stroking = FALSE;
  if (!nq_board_equal(&self->hint.board, &game->board))
    self->has_hint = FALSE;
  nq_publish_text(self, "code", g_strdup(game->is_puzzle ? nq_caption_puzzle_code(game).text : ""));
  reconsider(model);
  nq_page_model_changed(model);
}

char *nq_describe_collection(const NqCollection *collection, int size) {
  const int smallest = size == NQ_ALL_SIZES ? NQ_MIN_COLLECTED_SIZE : size;
  const int largest = size == NQ_ALL_SIZES ? NQ_MAX_COLLECTED_SIZE : size;
  int found = 0;
  guint all = 0;
  for (int each = smallest; each <= largest; each++) {
    g_autoptr(GArray) families = nq_collection_families(each);
    found += nq_count_bits(collection->found[each] & nq_bits_below((int)families->len));
    all += families->len;
  }
  return g_strdup_printf(_("%d of %u"), found, all);
}

static void publish_collection(NqGameModel *self) {
  g_autofree char *score = nq_describe_collection(&self->collection, NQ_ALL_SIZES);
  nq_publish_text(self, "collection-label", g_strdup_printf(_("Collection: %s"), score));
}

const NqCollection *nq_game_model_collection(NqGameModel *model) {
  return &model->collection;
}

static void win(NqGameModel *self, const NqSolution *solution) {
  g_signal_emit_by_name(self, "won");
  if (current(self)->assisted || !nq_collection_add(&self->collection, solution))
    return;
  g_autofree char *score = nq_describe_collection(&self->collection, solution->size);
  g_autofree char *news = g_strdup_printf(_("A new family! You have %s on this board."), score);
  publish_collection(self);
  g_signal_emit_by_name(self, "new-family", news);
}

static void play(NqGameModel *self, const NqGame *game) {
  NqSolution solution;
  const gboolean moved = !nq_board_equal(&game->board, &current(self)->board);
  if (!nq_history_push(self->history, game))
    return;
  if (moved && nq_board_is_solved(&game->board, &solution))
    win(self, &solution);
  game_changed(NQ_PAGE_MODEL(self));
}

/* Says so if that puts unfinished work away. `remark` is said too, unless it is NULL. */
static void start_game(NqGameModel *self, const NqGame *game, const char *remark) {
  NqPageModel *model = NQ_PAGE_MODEL(self);
  const NqGame left = *current(self);
  const guint step = self->history->cursor;
  if (!nq_history_push(self->history, game))
    return;
  game_changed(model);
  if (!nq_game_has_work(&left) || nq_board_is_solved(&left.board, NULL)) {
    if (remark)
      nq_page_model_tell(model, "%s", remark);
    return;
  }
  g_autofree char *text =
      left.is_puzzle ? g_strdup_printf(_("You left puzzle %s."), nq_caption_puzzle_code(&left).text)
                     : g_strdup(_("Your position was put away."));
  g_autofree char *both = g_strjoin(" ", text, remark, NULL);
  nq_page_model_tell_put_away(model, both, step);
}

void nq_game_model_open(NqGameModel *model, const NqBoard *board) {
  start_game(model, &(NqGame){.board = *board, .assisted = nq_squares_count(&board->queens) > 0},
             NULL);
}

static void set_size(NqPageModel *model, int size) {
  nq_game_model_open(NQ_GAME_MODEL(model), &(NqBoard){.size = size});
}

static void explain_refusal(NqGameModel *self, NqSquare square) {
  const NqGame *game = current(self);
  const char *reason = _("A queen stands there already.");
  if (nq_squares_has(&game->locked, square))
    reason = _("The puzzle gives this queen, so it stays.");
  else if (nq_squares_has(&game->board.blocked, square))
    reason = _("This square is blocked.");
  nq_page_model_tell(NQ_PAGE_MODEL(self), "%s", reason);
}

static void toggle_queen(NqPageModel *model, NqSquare square) {
  NqGameModel *self = NQ_GAME_MODEL(model);
  NqGame game = *current(self);
  if (nq_game_toggle_queen(&game, square))
    play(self, &game);
  else
    explain_refusal(self, square);
  self->stroking = FALSE;
}

static void toggle_cross(NqPageModel *model, NqSquare square) {
  NqGameModel *self = NQ_GAME_MODEL(model);
  NqGame game = *current(self);
  const gboolean allowed = nq_game_set_cross(&game, square, !nq_squares_has(&game.crosses, square));
  if (allowed)
    play(self, &game);
  else
    explain_refusal(self, square);
  self->stroking = allowed;
}

void nq_game_model_move_queen(NqGameModel *model, NqSquare from, NqSquare to) {
  NqGame game = *current(model);
  if (nq_game_move_queen(&game, from, to))
    play(model, &game);
  else if (nq_squares_has(&game.board.queens, from))
    explain_refusal(model, nq_squares_has(&game.locked, from) ? from : to);
}

void nq_game_model_extend_mark(NqGameModel *model, NqSquare first, NqSquare square) {
  NqGame game = *current(model);
  if (!nq_square_on_board(first, game.board.size) || !nq_square_on_board(square, game.board.size))
    return;
  const gboolean crossing =
      nq_squares_has(&game.crosses, first) || nq_squares_has(&game.board.queens, first);
  if (!nq_game_set_cross(&game, square, crossing) || nq_game_equal(&game, current(model)))
    return;
  if (model->stroking)
    nq_history_undo(model->history);
  play(model, &game);
  model->stroking = TRUE;
}

void nq_game_model_clear(NqGameModel *model) {
  NqGame game = *current(model);
  nq_game_clear(&game);
  if (nq_game_equal(&game, current(model)))
    start_game(model, &(NqGame){.board.size = game.board.size}, NULL);
  else
    play(model, &game);
}

NqBackgroundTask *nq_game_model_help_task(NqGameModel *model) {
  return model->help_task;
}

static NqHelpRequest request(NqGameModel *self, void (*answered)(gpointer, const NqHelp *)) {
  return (NqHelpRequest){.task = self->help_task, .answered = answered, .owner = self};
}

static void on_hint_found(gpointer model, const NqHelp *help) {
  NqGameModel *self = model;
  self->has_hint = TRUE;
  self->hint = help->hint;
  self->stage = NQ_HINT_WHERE;
  publish(self);
}

static void make_hinted_move(NqGameModel *self) {
  NqGame game = *current(self);
  nq_game_toggle_queen(&game, self->hint.deduction.move);
  game.assisted = TRUE;
  self->stage = NQ_HINT_MOVE;
  self->hint.board = game.board;
  play(self, &game);
}

void nq_game_model_hint(NqGameModel *model) {
  if (!model->has_hint || !nq_hint_has_move(&model->hint) || model->stage == NQ_HINT_MOVE) {
    nq_help_find_hint(request(model, on_hint_found), current(model));
  } else if (model->stage == NQ_HINT_WHERE) {
    model->stage = NQ_HINT_WHY;
    publish(model);
  } else {
    make_hinted_move(model);
  }
}

static void on_completed(gpointer model, const NqHelp *help) {
  if (help->completed)
    play(model, &help->game);
  else
    nq_page_model_tell(model, "%s", _("This position cannot be completed."));
}

void nq_game_model_complete(NqGameModel *model) {
  nq_help_complete(request(model, on_completed), current(model));
}

static void on_solvable_found(gpointer model, const NqHelp *help) {
  NqGameModel *self = model;
  if (help->solvable_step >= 0) {
    self->history->cursor = (guint)help->solvable_step;
    game_changed(model);
  } else {
    NqGame cleared = *current(self);
    nq_game_clear(&cleared);
    play(self, &cleared);
  }
  g_signal_emit_by_name(self, "position-arrived");
}

void nq_game_model_go_back_to_solvable(NqGameModel *model) {
  nq_help_find_solvable(request(model, on_solvable_found), model->history);
}

static void on_puzzle_made(gpointer model, const NqHelp *help) {
  g_autofree char *missing = nq_describe_missing_level(help->code.size, help->code.level);
  start_game(model, &help->game, missing);
  g_signal_emit_by_name(model, "position-arrived");
}

void nq_game_model_new_puzzle(NqGameModel *model, NqLevel level) {
  const int wanted = current(model)->board.size;
  const NqPuzzleCode code = {.size = CLAMP(wanted, NQ_MIN_PUZZLE_SIZE, NQ_MAX_PUZZLE_SIZE),
                             .level = level,
                             .seed = nq_puzzle_fresh_seed()};
  if (code.size != wanted)
    nq_page_model_tell(NQ_PAGE_MODEL(model),
                       _("Puzzles have sizes from %d to %d, so this one has size %d."),
                       NQ_MIN_PUZZLE_SIZE, NQ_MAX_PUZZLE_SIZE, code.size);
  nq_help_make_puzzle(request(model, on_puzzle_made), code);
}

void nq_game_model_open_puzzle(NqGameModel *model, const char *code) {
  NqPuzzleCode parsed;
  g_autoptr(GError) error = NULL;
  if (nq_puzzle_code_parse(code, &parsed, &error))
    nq_help_make_puzzle(request(model, on_puzzle_made), parsed);
  else
    nq_page_model_tell(NQ_PAGE_MODEL(model), "%s", error->message);
}

static NqHistory *history_of(NqPageModel *model) {
  return NQ_GAME_MODEL(model)->history;
}

static void remember(NqPageModel *model, NqSavedState *state) {
  state->history = history_of(model);
  state->collection = NQ_GAME_MODEL(model)->collection;
}

static void offer_export(NqPageModel *model, NqExport *export) {
  const NqGame *game = current(NQ_GAME_MODEL(model));
  if (game->is_puzzle)
    export->name = g_strconcat("queens-puzzle-", nq_caption_puzzle_code(game).text, NULL);
}

static void nq_game_model_finalize(GObject *object) {
  NqGameModel *self = NQ_GAME_MODEL(object);
  nq_completions_clear(&self->completions);
  nq_background_task_release(self->help_task);
  nq_history_free(self->history);
  G_OBJECT_CLASS(nq_game_model_parent_class)->finalize(object);
}

static void nq_game_model_class_init(NqGameModelClass *class) {
  NqPageModelClass *model = NQ_PAGE_MODEL_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = nq_game_model_finalize;
  model->set_size = set_size;
  model->remember = remember;
  model->offer_export = offer_export;
  model->in_view_changed = reconsider;
  model->notation_changed = reconsider;
  model->toggle_queen = toggle_queen;
  model->toggle_mark = toggle_cross;
  model->history = history_of;
  model->history_moved = game_changed;
  nq_declare_published(class, G_TYPE_STRING,
                       (const char *[]){"goal", "tally", "verdict", "advice", "hint-label", "code",
                                        "collection-label", NULL});
  nq_declare_published(class, G_TYPE_BOOLEAN,
                       (const char *[]){"solved", "stuck", "can-go-back-to-solvable", NULL});
  nq_declare_signal(class, "won", G_TYPE_NONE);
  nq_declare_signal(class, "new-family", G_TYPE_STRING);
  nq_declare_signal(class, "position-arrived", G_TYPE_NONE);
}

static void nq_game_model_init(NqGameModel *self) {
  self->completions = (NqCompletions){.changed = publish, .owner = self};
  self->help_task = nq_background_task_new();
}

NqGameModel *nq_game_model_new(const NqHistory *history, const NqCollection *collection) {
  NqGameModel *self = g_object_new(NQ_TYPE_GAME_MODEL, NULL);
  self->history = nq_history_copy(history);
  self->collection = *collection;
  publish_collection(self);
  game_changed(NQ_PAGE_MODEL(self));
  return self;
}
