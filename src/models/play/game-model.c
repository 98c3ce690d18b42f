#include "models/play/game-model.h"

#include "models/play/captions.h"
#include "models/play/coaching.h"
#include "models/play/stopwatch.h"

#include <glib/gi18n.h>

struct _NqGameModel {
  NqPageModel parent;
  NqHistory *history;
  NqCollection collection;
  NqAids aids;
  NqCompletions completions;
  NqGameStatus *status;
  NqBackgroundTask *coaching_task;
  gboolean has_hint;
  NqHint hint;
  NqGame hinted; /* the game that the hint is on show for */
  NqProgressCheck checked;
  NqStopwatch stopwatch;
  gboolean window_is_active;
  gboolean in_stroke; /* the current game is a cross that a drag may add to */
};

G_DEFINE_FINAL_TYPE(NqGameModel, nq_game_model, NQ_TYPE_PAGE_MODEL)

enum { PROP_0, PROP_STATUS, PROP_CLOCK, PROP_CAN_PAUSE, N_PROPS };
static GParamSpec *properties[N_PROPS];

enum { WON, NEW_FAMILY, POSITION_ARRIVED, N_SIGNALS };
static guint signals[N_SIGNALS];

static const NqGame *current(NqGameModel *self) {
  return nq_history_current(self->history);
}

static NqAids aids_in_force(NqGameModel *self) {
  NqAids aids = self->aids;
  if (nq_game_has_hidden_answer(current(self)))
    aids.remaining = aids.heat = aids.starved = FALSE;
  if (!nq_game_has_regions(current(self)))
    aids.tap_crosses = aids.diagonals = FALSE;
  if (current(self)->board.size < NQ_MIN_REGION_SIZE) /* a file can hold one with no room for it */
    aids.diagonals = FALSE;
  return aids;
}

/* NULL where none is on show. */
static const NqClock *clock_on_show(NqGameModel *self) {
  return self->aids.timer ? nq_stopwatch_clock(&self->stopwatch) : NULL;
}

static gboolean can_pause(NqGameModel *self) {
  return clock_on_show(self) && !clock_on_show(self)->finished;
}

gboolean nq_game_model_is_paused(NqGameModel *model) {
  return model->stopwatch.records.paused;
}

gboolean nq_game_model_has_hidden_answer(NqGameModel *model) {
  return nq_game_has_hidden_answer(current(model));
}

gboolean nq_game_model_tap_crosses(NqGameModel *model) {
  return aids_in_force(model).tap_crosses && !nq_game_is_solved(current(model), NULL);
}

NqGameStatus *nq_game_model_status(NqGameModel *model) {
  return model->status;
}

static void show_clock(gpointer model) {
  g_object_notify_by_pspec(G_OBJECT(model), properties[PROP_CLOCK]);
  g_object_notify_by_pspec(G_OBJECT(model), properties[PROP_CAN_PAUSE]);
  nq_page_model_set_shows_board(model, !nq_game_model_is_paused(model));
}

static void show_game(gpointer model) {
  NqGameModel *self = model;
  const NqGameSnapshot snapshot = {.game = current(self),
                                   .completions = &self->completions,
                                   .hint = self->has_hint ? &self->hint : NULL,
                                   .clock = nq_stopwatch_clock(&self->stopwatch),
                                   .is_replay = self->stopwatch.is_replay,
                                   .records = &self->stopwatch.records,
                                   .checked = self->checked,
                                   .aids = aids_in_force(self),
                                   .notation = nq_page_model_notation(model)};
  const NqScene *before = nq_page_model_scene(model);
  nq_page_model_set_scene(model, nq_game_snapshot_scene(&snapshot, before && before->marks.heat));
  nq_game_status_update(self->status, &snapshot);
  show_clock(self);
}

static void update_stopwatch(NqGameModel *self) {
  NqStopwatch *stopwatch = &self->stopwatch;
  const gboolean was_running = stopwatch->counted_until != 0;
  stopwatch->watched = self->window_is_active && nq_page_model_is_in_view(NQ_PAGE_MODEL(self));
  stopwatch->shown = self->aids.timer;
  nq_stopwatch_update(stopwatch);
  if (was_running && !stopwatch->counted_until)
    nq_page_model_changed(NQ_PAGE_MODEL(self));
}

/* The solver rests while the page is out of view, or has nothing to say. */
static void refresh(NqPageModel *model) {
  NqGameModel *self = NQ_GAME_MODEL(model);
  const NqGame *game = current(self);
  const NqAids aids = aids_in_force(self);
  const gboolean wants_number = !nq_game_has_regions(game) && nq_game_is_solved(game, NULL);
  if ((aids.remaining || aids.heat || wants_number) && nq_page_model_is_in_view(model))
    nq_completions_ask(&self->completions, &game->board, aids.heat);
  else
    nq_completions_clear(&self->completions);
  update_stopwatch(self);
  show_game(self);
}

void nq_game_model_set_aids(NqGameModel *model, NqAids aids) {
  model->aids = aids;
  if (!aids.timer)
    model->stopwatch.records.paused = FALSE;
  refresh(NQ_PAGE_MODEL(model));
}

void nq_game_model_set_window_active(NqGameModel *model, gboolean active) {
  model->window_is_active = active;
  update_stopwatch(model);
  show_game(model);
}

static void set_paused(NqGameModel *self, gboolean paused) {
  self->stopwatch.records.paused = paused;
  update_stopwatch(self);
  show_clock(self);
  nq_page_model_changed(NQ_PAGE_MODEL(self));
}

void nq_game_model_toggle_pause(NqGameModel *model) {
  if (!can_pause(model)) {
    nq_page_model_tell(NQ_PAGE_MODEL(model), "%s", _("No timer is running."));
    return;
  }
  set_paused(model, !model->stopwatch.records.paused);
}

const NqRecords *nq_game_model_records(NqGameModel *model) {
  return &model->stopwatch.records;
}

/* A hint about lines alone stays while the player crosses squares out. */
static gboolean hint_still_holds(NqGameModel *self) {
  const NqGame *game = current(self);
  if (nq_game_is_solved(game, NULL))
    return FALSE;
  NqGame hinted = self->hinted;
  hinted.bookmark = game->bookmark; /* which is no move */
  if (nq_game_equal(game, &hinted))
    return TRUE;
  const gboolean is_about_lines =
      self->hint.kind != NQ_HINT_PATTERN && self->hint.kind != NQ_HINT_MISTAKE;
  return is_about_lines && nq_game_is_same_round(game, &self->hinted) &&
         nq_board_equal(&game->board, &self->hinted.board);
}

static void game_changed(NqPageModel *model) {
  NqGameModel *self = NQ_GAME_MODEL(model);
  nq_background_task_cancel(self->coaching_task);
  self->in_stroke = FALSE;
  self->checked = NQ_UNCHECKED;
  self->has_hint = self->has_hint && hint_still_holds(self);
  nq_stopwatch_follow(&self->stopwatch, current(self));
  refresh(model);
  nq_page_model_changed(model);
}

const NqCollection *nq_game_model_collection(NqGameModel *model) {
  return &model->collection;
}

static void win(NqGameModel *self, const NqSolution *solution) {
  g_signal_emit(self, signals[WON], 0);
  nq_stopwatch_finish(&self->stopwatch, current(self));
  if (current(self)->assisted || nq_game_has_regions(current(self)) ||
      !nq_collection_add(&self->collection, solution))
    return;
  g_autofree char *score = nq_describe_collection(&self->collection, solution->size);
  g_autofree char *text = g_strdup_printf(_("A new family! You have %s on this board."), score);
  nq_game_status_set_collection(self->status, &self->collection);
  g_signal_emit(self, signals[NEW_FAMILY], 0, text);
}

static void play(NqGameModel *self, const NqGame *game) {
  NqSolution solution;
  const gboolean moved = !nq_board_equal(&game->board, &current(self)->board);
  if (!nq_history_push(self->history, game))
    return;
  if (moved && nq_game_is_solved(game, &solution))
    win(self, &solution);
  game_changed(NQ_PAGE_MODEL(self));
}

/* Offers Undo if that replaces unfinished work. `remark` is said too, unless it is NULL. */
static void start_game(NqGameModel *self, const NqGame *game, const char *remark) {
  NqPageModel *model = NQ_PAGE_MODEL(self);
  const NqGame left = *current(self);
  const guint step = self->history->cursor;
  if (!nq_history_push(self->history, game))
    return;
  game_changed(model);
  if (!nq_game_has_work(&left) || nq_game_is_solved(&left, NULL)) {
    if (remark)
      nq_page_model_tell(model, "%s", remark);
    return;
  }
  g_autofree char *text =
      left.is_puzzle ? g_strdup_printf(_("You left puzzle %s."), nq_caption_puzzle_code(&left).text)
                     : g_strdup(_("Your position was put away."));
  g_autofree char *both = g_strjoin(" ", text, remark, NULL);
  nq_page_model_tell_with_undo(model, both, step);
}

void nq_game_model_open(NqGameModel *model, const NqPosition *position) {
  NqGame game = {.assisted = position->queens->len > 0};
  nq_position_to_board(position, &game.board);
  if (position->regions)
    game.regions = *position->regions;
  start_game(model, &game, NULL);
}

static void set_size(NqPageModel *model, int size) {
  start_game(NQ_GAME_MODEL(model), &(NqGame){.board.size = size}, NULL);
}

void nq_game_model_leave_puzzle(NqGameModel *model) {
  if (nq_game_has_hidden_answer(current(model)))
    set_size(NQ_PAGE_MODEL(model), current(model)->board.size);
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
  self->in_stroke = FALSE;
}

static void toggle_cross(NqPageModel *model, NqSquare square) {
  NqGameModel *self = NQ_GAME_MODEL(model);
  NqGame game = *current(self);
  const gboolean allowed = nq_game_set_cross(&game, square, !nq_squares_has(&game.crosses, square));
  if (allowed)
    play(self, &game);
  else
    explain_refusal(self, square);
  self->in_stroke = allowed;
}

/* Whether the last step of the history did nothing but cross this square out. */
static gboolean was_just_crossed(NqGameModel *self, NqSquare square) {
  NqGame before = *current(self);
  nq_game_set_cross(&before, square, FALSE);
  return self->in_stroke &&
         nq_game_equal(&before, nq_history_at(self->history, self->history->cursor - 1));
}

void nq_game_model_tap(NqGameModel *model, NqSquare square) {
  NqPageModel *page_model = NQ_PAGE_MODEL(model);
  const NqScene *scene = nq_page_model_scene(page_model);
  if (!nq_game_model_tap_crosses(model) || nq_squares_has(&current(model)->board.queens, square)) {
    toggle_queen(page_model, square);
  } else if (!nq_marks_has(&scene->marks, NQ_MARK_CROSS, square)) { /* automatic ones count */
    toggle_cross(page_model, square);
  } else {
    /* Two taps are one move, so that Undo leaves no cross that was never meant. */
    if (was_just_crossed(model, square))
      nq_history_undo(model->history);
    toggle_queen(page_model, square);
  }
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
  if (model->in_stroke)
    nq_history_undo(model->history);
  play(model, &game);
  model->in_stroke = TRUE;
}

void nq_game_model_set_bookmark(NqGameModel *model) {
  NqGame game = *current(model);
  nq_game_set_bookmark(&game);
  play(model, &game);
  nq_page_model_tell(NQ_PAGE_MODEL(model), "%s", _("Bookmarked. Try your guess."));
}

static gboolean require_bookmark(NqGameModel *self) {
  if (!current(self)->bookmark.is_set)
    nq_page_model_tell(NQ_PAGE_MODEL(self), "%s", _("There is no bookmark."));
  return current(self)->bookmark.is_set;
}

void nq_game_model_return_to_bookmark(NqGameModel *model) {
  if (!require_bookmark(model))
    return;
  NqGame game = *current(model);
  nq_game_return_to_bookmark(&game);
  if (nq_game_equal(&game, current(model)))
    nq_page_model_tell(NQ_PAGE_MODEL(model), "%s", _("The board is as it was at the bookmark."));
  play(model, &game);
}

void nq_game_model_remove_bookmark(NqGameModel *model) {
  if (!require_bookmark(model))
    return;
  NqGame game = *current(model);
  nq_game_remove_bookmark(&game);
  play(model, &game);
}

void nq_game_model_clear(NqGameModel *model) {
  NqGame game = *current(model);
  nq_game_clear(&game);
  if (nq_game_equal(&game, current(model)))
    start_game(model, &(NqGame){.board.size = game.board.size}, NULL);
  else
    play(model, &game);
}

NqBackgroundTask *nq_game_model_coaching_task(NqGameModel *model) {
  return model->coaching_task;
}

static NqCoachingRequest request(NqGameModel *self,
                                 void (*answered)(gpointer, const NqCoaching *)) {
  return (NqCoachingRequest){.task = self->coaching_task, .answered = answered, .owner = self};
}

static void on_hint_found(gpointer model, const NqCoaching *coaching) {
  NqGameModel *self = model;
  self->has_hint = TRUE;
  self->hint = coaching->hint;
  self->hinted = coaching->game;
  self->checked = NQ_UNCHECKED;
  nq_stopwatch_note_hint(&self->stopwatch);
  show_game(self);
  nq_page_model_changed(model);
}

static void follow_hint(NqGameModel *self) {
  self->hint.game = *current(self);
  self->hinted = nq_hint_follow(&self->hint);
  self->hint.stage = NQ_HINT_MOVE;
  play(self, &self->hinted);
}

void nq_game_model_hint(NqGameModel *model) {
  NqHint *hint = &model->hint;
  set_paused(model, FALSE);
  if (!model->has_hint || !nq_hint_has_move(hint) || hint->stage == NQ_HINT_MOVE) {
    nq_coaching_find_hint(request(model, on_hint_found), current(model));
  } else if (hint->stage == NQ_HINT_WHERE) {
    hint->stage = NQ_HINT_WHY;
    show_game(model);
  } else {
    follow_hint(model);
  }
}

void nq_game_model_show_next_chain(NqGameModel *model) {
  NqHint *hint = &model->hint;
  set_paused(model, FALSE);
  if (!model->has_hint || nq_hint_chains(hint) <= 1) {
    nq_page_model_tell(NQ_PAGE_MODEL(model), "%s", _("The hint has nothing more to show."));
    return;
  }
  hint->refutation = (hint->refutation + 1) % nq_hint_chains(hint);
  show_game(model);
}

static void on_checked(gpointer model, const NqCoaching *coaching) {
  NqGameModel *self = model;
  self->has_hint = FALSE;
  if (coaching->solvable == NQ_NO)
    self->checked = NQ_FOUND_UNSOLVABLE;
  else
    self->checked = coaching->mistake.kind == NQ_NO_MISTAKE ? NQ_FOUND_RIGHT : NQ_FOUND_WRONG;
  show_game(self);
}

void nq_game_model_check(NqGameModel *model) {
  set_paused(model, FALSE);
  if (nq_game_has_hidden_answer(current(model)))
    nq_coaching_check(request(model, on_checked), current(model));
  else
    nq_page_model_tell(NQ_PAGE_MODEL(model), "%s",
                       _("Free play has no one answer to check against."));
}

static void on_completed(gpointer model, const NqCoaching *coaching) {
  if (!coaching->completed) {
    nq_page_model_tell(model, "%s", _("This position cannot be completed."));
    return;
  }
  nq_stopwatch_note_reveal(&NQ_GAME_MODEL(model)->stopwatch);
  play(model, &coaching->game);
}

void nq_game_model_complete(NqGameModel *model) {
  nq_coaching_complete(request(model, on_completed), current(model));
}

static void on_solvable_found(gpointer model, const NqCoaching *coaching) {
  NqGameModel *self = model;
  nq_stopwatch_note_hint(&self->stopwatch);
  if (coaching->solvable_step >= 0) {
    self->history->cursor = (guint)coaching->solvable_step;
    game_changed(model);
  } else {
    NqGame cleared = *current(self);
    nq_game_clear(&cleared);
    play(self, &cleared);
  }
  g_signal_emit(self, signals[POSITION_ARRIVED], 0);
}

void nq_game_model_go_back_to_solvable(NqGameModel *model) {
  nq_coaching_find_solvable(request(model, on_solvable_found), model->history);
}

static void on_puzzle_made(gpointer model, const NqCoaching *coaching) {
  g_autofree char *missing = nq_describe_missing_level(coaching->code.size, coaching->code.level);
  start_game(model, &coaching->game, missing);
  g_signal_emit(model, signals[POSITION_ARRIVED], 0);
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
  nq_coaching_make_puzzle(request(model, on_puzzle_made), code);
}

void nq_game_model_next_puzzle(NqGameModel *model, NqPuzzleCode usual) {
  NqPuzzleCode code = current(model)->is_puzzle ? nq_puzzle_code_of(current(model)) : usual;
  code.seed = nq_puzzle_fresh_seed();
  nq_coaching_make_puzzle(request(model, on_puzzle_made), code);
}

/* NULL if it has not been begun. */
static const NqGame *latest_game_of(NqGameModel *self, NqPuzzleCode code) {
  code.level = nq_puzzle_nearest_level(code.size, code.level);
  if (nq_game_is_puzzle(current(self), code))
    return current(self);
  for (guint step = self->history->games->len; step > 0; step--)
    if (nq_game_is_puzzle(nq_history_at(self->history, step - 1), code))
      return nq_history_at(self->history, step - 1);
  return NULL;
}

void nq_game_model_open_puzzle(NqGameModel *model, const char *name) {
  NqPuzzleCode code;
  g_autoptr(GError) error = NULL;
  if (!nq_puzzle_parse_code_or_day(name, &code, &error)) {
    nq_page_model_tell(NQ_PAGE_MODEL(model), "%s", error->message);
    return;
  }
  const NqGame *begun = latest_game_of(model, code);
  nq_background_task_cancel(model->coaching_task);
  if (begun)
    on_puzzle_made(model, &(NqCoaching){.game = *begun, .code = code});
  else
    nq_coaching_make_puzzle(request(model, on_puzzle_made), code);
}

static NqHistory *history_of(NqPageModel *model) {
  return NQ_GAME_MODEL(model)->history;
}

static void remember(NqPageModel *model, NqSavedState *state) {
  state->history = history_of(model);
  state->collection = NQ_GAME_MODEL(model)->collection;
  nq_stopwatch_update(&NQ_GAME_MODEL(model)->stopwatch);
  show_clock(model);
  state->records = NQ_GAME_MODEL(model)->stopwatch.records;
}

static void offer_export(NqPageModel *model, NqExport *export) {
  const NqGame *game = current(NQ_GAME_MODEL(model));
  if (game->is_puzzle)
    export->name = g_strconcat("queens-puzzle-", nq_caption_puzzle_code(game).text, NULL);
}

static void nq_game_model_finalize(GObject *object) {
  NqGameModel *self = NQ_GAME_MODEL(object);
  nq_completions_clear(&self->completions);
  nq_stopwatch_clear(&self->stopwatch);
  nq_background_task_release(self->coaching_task);
  nq_history_free(self->history);
  g_object_unref(self->status);
  G_OBJECT_CLASS(nq_game_model_parent_class)->finalize(object);
}

static void nq_game_model_get_property(GObject *object, guint id, GValue *value,
                                       GParamSpec *pspec) {
  NqGameModel *self = NQ_GAME_MODEL(object);
  const NqClock *clock = clock_on_show(self);
  switch (id) {
  case PROP_STATUS:
    g_value_set_object(value, self->status);
    break;
  case PROP_CLOCK:
    g_value_set_string(value, clock ? nq_clock_label(clock->seconds).text : NULL);
    break;
  case PROP_CAN_PAUSE:
    g_value_set_boolean(value, can_pause(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void nq_game_model_class_init(NqGameModelClass *class) {
  G_OBJECT_CLASS(class)->get_property = nq_game_model_get_property;
  NqPageModelClass *model = NQ_PAGE_MODEL_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = nq_game_model_finalize;
  model->set_size = set_size;
  model->remember = remember;
  model->offer_export = offer_export;
  model->in_view_changed = refresh;
  model->notation_changed = refresh;
  model->toggle_queen = toggle_queen;
  model->toggle_mark = toggle_cross;
  model->history = history_of;
  model->history_moved = game_changed;

  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  properties[PROP_STATUS] = g_param_spec_object("status", NULL, NULL, NQ_TYPE_GAME_STATUS, flags);
  properties[PROP_CLOCK] = g_param_spec_string("clock", NULL, NULL, NULL, flags);
  properties[PROP_CAN_PAUSE] = g_param_spec_boolean("can-pause", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);

  signals[WON] = g_signal_new("won", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);
  signals[NEW_FAMILY] = g_signal_new("new-family", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[POSITION_ARRIVED] = g_signal_new("position-arrived", G_TYPE_FROM_CLASS(class),
                                           G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void nq_game_model_init(NqGameModel *self) {
  self->completions = (NqCompletions){.changed = show_game, .owner = self};
  self->stopwatch = (NqStopwatch){.ticked = show_clock, .owner = self};
  self->status = g_object_new(NQ_TYPE_GAME_STATUS, NULL);
  self->window_is_active = TRUE;
  self->coaching_task = nq_background_task_new();
}

NqGameModel *nq_game_model_new(const NqHistory *history, const NqCollection *collection,
                               const NqRecords *records) {
  NqGameModel *self = g_object_new(NQ_TYPE_GAME_MODEL, NULL);
  self->history = nq_history_copy(history);
  self->collection = *collection;
  self->stopwatch.records = *records;
  nq_game_status_set_collection(self->status, &self->collection);
  game_changed(NQ_PAGE_MODEL(self));
  set_paused(self, records->paused && current(self)->is_puzzle);
  return self;
}
