#include "models/play/game-model.h"

#include "models/play/captions.h"
#include "models/play/help.h"
#include "models/play/stopwatch.h"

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
  NqGame hinted; /* the game that the hint is on show for */
  NqChecked checked;
  NqStopwatch stopwatch;
  gboolean window_is_active;
  gboolean stroking; /* the current game is a cross that a drag may add to */
};

G_DEFINE_FINAL_TYPE(NqGameModel, nq_game_model, NQ_TYPE_PAGE_MODEL)

static const NqGame *current(NqGameModel *self) {
  return nq_history_current(self->history);
}

static gboolean hint_shows_dead_end(NqGameModel *self) {
  return self->has_hint && !nq_hint_has_move(&self->hint) && self->hint.kind != NQ_HINT_SOLVED;
}

static NqAids aids_in_force(NqGameModel *self) {
  NqAids aids = self->aids;
  if (nq_game_has_secret(current(self)))
    aids.remaining = aids.heat = aids.starved = FALSE;
  if (!nq_game_has_regions(current(self)))
    aids.tap_crosses = aids.diagonals = FALSE;
  if (current(self)->board.size < NQ_MIN_REGION_SIZE) /* a file can hold one with no room for it */
    aids.diagonals = FALSE;
  return aids;
}

static void publish_clock(gpointer model) {
  const NqGameModel *self = model;
  const NqClock *clock = self->aids.timer ? nq_stopwatch_clock(&self->stopwatch) : NULL;
  nq_publish_text(model, "clock", clock ? g_strdup(nq_clock_label(clock->seconds).text) : NULL);
  nq_publish_flag(model, "can-pause", clock && !clock->finished);
  nq_publish_flag(model, "paused", self->stopwatch.records.paused);
  nq_publish_flag(model, "lacks-board", self->stopwatch.records.paused);
}

static void publish(gpointer model) {
  NqGameModel *self = model;
  const NqGameView view = {.game = current(self),
                           .completions = &self->completions,
                           .hint = self->has_hint ? &self->hint : NULL,
                           .clock = nq_stopwatch_clock(&self->stopwatch),
                           .is_replay = self->stopwatch.is_replay,
                           .records = &self->stopwatch.records,
                           .checked = self->checked,
                           .aids = aids_in_force(self),
                           .notation = nq_page_model_notation(model)};
  const NqScene *before = nq_page_model_scene(model);
  const gboolean solved = nq_game_is_solved(view.game, NULL);
  nq_page_model_set_scene(model, nq_game_view_scene(&view, before && before->marks.heat));
  gboolean stuck = FALSE;
  nq_publish_text(self, "title", nq_caption_title(view.game));
  nq_publish_text(self, "rules", solved ? NULL : g_strdup(nq_caption_rules(&view)));
  nq_publish_text(self, "goal", nq_caption_goal(view.game));
  nq_publish_text(self, "tally", nq_caption_tally(&view));
  nq_publish_text(self, "verdict", nq_caption_verdict(&view, &stuck));
  nq_publish_text(self, "advice", view.hint ? nq_hint_describe(view.hint, view.notation) : NULL);
  nq_publish_text(self, "hint-label",
                  g_strdup(view.hint ? nq_hint_next_title(view.hint) : _("Hint")));
  nq_publish_text(self, "chain-label", nq_caption_chains(view.hint));
  nq_publish_text(self, "today-label", nq_caption_today(view.records));
  nq_publish_text(self, "result", nq_caption_result(&view));
  nq_publish_flag(self, "has-bookmark", view.game->bookmark.is_set);
  nq_publish_flag(self, "tap-crosses", view.aids.tap_crosses && !solved);
  nq_publish_flag(self, "shows-example", nq_game_view_shows_example(&view));
  nq_publish_flag(self, "has-secret", nq_game_has_secret(view.game));
  nq_publish_flag(self, "is-today", nq_game_is_puzzle(view.game, nq_puzzle_of_today()));
  nq_publish_flag(self, "solved", solved);
  nq_publish_flag(self, "checked-right", self->checked == NQ_FOUND_RIGHT);
  nq_publish_flag(self, "stuck", stuck);
  const gboolean has_moves =
      nq_squares_count(&view.game->board.queens) > 0 || self->checked == NQ_FOUND_WRONG;
  nq_publish_flag(self, "can-go-back-to-solvable",
                  (stuck || hint_shows_dead_end(self)) && has_moves);
  publish_clock(self);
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
static void reconsider(NqPageModel *model) {
  NqGameModel *self = NQ_GAME_MODEL(model);
  const NqGame *game = current(self);
  const NqAids aids = aids_in_force(self);
  const gboolean wants_number = !nq_game_has_regions(game) && nq_game_is_solved(game, NULL);
  if ((aids.remaining || aids.heat || wants_number) && nq_page_model_is_in_view(model))
    nq_completions_ask(&self->completions, &game->board, aids.heat);
  else
    nq_completions_clear(&self->completions);
  update_stopwatch(self);
  publish(self);
}

void nq_game_model_set_aids(NqGameModel *model, NqAids aids) {
  model->aids = aids;
  if (!aids.timer)
    model->stopwatch.records.paused = FALSE;
  reconsider(NQ_PAGE_MODEL(model));
}

void nq_game_model_set_window_active(NqGameModel *model, gboolean active) {
  model->window_is_active = active;
  update_stopwatch(model);
  publish(model);
}

static void set_paused(NqGameModel *self, gboolean paused) {
  self->stopwatch.records.paused = paused;
  update_stopwatch(self);
  publish_clock(self);
  nq_page_model_changed(NQ_PAGE_MODEL(self));
}

void nq_game_model_toggle_pause(NqGameModel *model) {
  if (!nq_published_flag(model, "can-pause")) {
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
  nq_background_task_cancel(self->help_task);
  self->stroking = FALSE;
  self->checked = NQ_UNCHECKED;
  self->has_hint = self->has_hint && hint_still_holds(self);
  nq_stopwatch_follow(&self->stopwatch, current(self));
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
  nq_publish_text(self, "collection-label",
                  nq_describe_collection(&self->collection, NQ_ALL_SIZES));
}

const NqCollection *nq_game_model_collection(NqGameModel *model) {
  return &model->collection;
}

static void win(NqGameModel *self, const NqSolution *solution) {
  g_signal_emit_by_name(self, "won");
  nq_stopwatch_finish(&self->stopwatch, current(self));
  if (current(self)->assisted || nq_game_has_regions(current(self)) ||
      !nq_collection_add(&self->collection, solution))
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
  if (moved && nq_game_is_solved(game, &solution))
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
  if (!nq_game_has_work(&left) || nq_game_is_solved(&left, NULL)) {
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
  if (nq_game_has_secret(current(model)))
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

/* Whether the last step of the history did nothing but cross this square out. */
static gboolean was_just_crossed(NqGameModel *self, NqSquare square) {
  NqGame before = *current(self);
  nq_game_set_cross(&before, square, FALSE);
  return self->stroking &&
         nq_game_equal(&before, nq_history_at(self->history, self->history->cursor - 1));
}

void nq_game_model_tap(NqGameModel *model, NqSquare square) {
  NqPageModel *page_model = NQ_PAGE_MODEL(model);
  const NqScene *scene = nq_page_model_scene(page_model);
  if (!nq_published_flag(model, "tap-crosses") ||
      nq_squares_has(&current(model)->board.queens, square)) {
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
  if (model->stroking)
    nq_history_undo(model->history);
  play(model, &game);
  model->stroking = TRUE;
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
  self->hinted = help->game;
  self->checked = NQ_UNCHECKED;
  nq_stopwatch_note_hint(&self->stopwatch);
  publish(self);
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
    nq_help_find_hint(request(model, on_hint_found), current(model));
  } else if (hint->stage == NQ_HINT_WHERE) {
    hint->stage = NQ_HINT_WHY;
    publish(model);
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
  publish(model);
}

static void on_checked(gpointer model, const NqHelp *help) {
  NqGameModel *self = model;
  self->has_hint = FALSE;
  if (help->has_answer == NQ_NO)
    self->checked = NQ_FOUND_UNSOLVABLE;
  else
    self->checked = help->mistake.kind == NQ_NO_MISTAKE ? NQ_FOUND_RIGHT : NQ_FOUND_WRONG;
  publish(self);
}

void nq_game_model_check(NqGameModel *model) {
  set_paused(model, FALSE);
  if (nq_game_has_secret(current(model)))
    nq_help_check(request(model, on_checked), current(model));
  else
    nq_page_model_tell(NQ_PAGE_MODEL(model), "%s",
                       _("Free play has no one answer to check against."));
}

static void on_completed(gpointer model, const NqHelp *help) {
  if (!help->completed) {
    nq_page_model_tell(model, "%s", _("This position cannot be completed."));
    return;
  }
  nq_stopwatch_note_reveal(&NQ_GAME_MODEL(model)->stopwatch);
  play(model, &help->game);
}

void nq_game_model_complete(NqGameModel *model) {
  nq_help_complete(request(model, on_completed), current(model));
}

static void on_solvable_found(gpointer model, const NqHelp *help) {
  NqGameModel *self = model;
  nq_stopwatch_note_hint(&self->stopwatch);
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

void nq_game_model_next_puzzle(NqGameModel *model, NqPuzzleCode usual) {
  NqPuzzleCode code = current(model)->is_puzzle ? nq_puzzle_code_of(current(model)) : usual;
  code.seed = nq_puzzle_fresh_seed();
  nq_help_make_puzzle(request(model, on_puzzle_made), code);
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
  nq_background_task_cancel(model->help_task);
  if (begun)
    on_puzzle_made(model, &(NqHelp){.game = *begun, .code = code});
  else
    nq_help_make_puzzle(request(model, on_puzzle_made), code);
}

static NqHistory *history_of(NqPageModel *model) {
  return NQ_GAME_MODEL(model)->history;
}

static void remember(NqPageModel *model, NqSavedState *state) {
  state->history = history_of(model);
  state->collection = NQ_GAME_MODEL(model)->collection;
  nq_stopwatch_update(&NQ_GAME_MODEL(model)->stopwatch);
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
                       (const char *[]){"title", "rules", "chain-label", "clock", "today-label",
                                        "goal", "tally", "verdict", "advice", "hint-label",
                                        "collection-label", "result", NULL});
  nq_declare_published(class, G_TYPE_BOOLEAN,
                       (const char *[]){"has-secret", "is-today", "checked-right", "can-pause",
                                        "paused", "solved", "stuck", "can-go-back-to-solvable",
                                        "has-bookmark", "tap-crosses", "shows-example", NULL});
  nq_declare_signal(class, "won", G_TYPE_NONE);
  nq_declare_signal(class, "new-family", G_TYPE_STRING);
  nq_declare_signal(class, "position-arrived", G_TYPE_NONE);
}

static void nq_game_model_init(NqGameModel *self) {
  self->completions = (NqCompletions){.changed = publish, .owner = self};
  self->stopwatch = (NqStopwatch){.ticked = publish_clock, .owner = self};
  self->window_is_active = TRUE;
  self->help_task = nq_background_task_new();
}

NqGameModel *nq_game_model_new(const NqHistory *history, const NqCollection *collection,
                               const NqRecords *records) {
  NqGameModel *self = g_object_new(NQ_TYPE_GAME_MODEL, NULL);
  self->history = nq_history_copy(history);
  self->collection = *collection;
  self->stopwatch.records = *records;
  publish_collection(self);
  game_changed(NQ_PAGE_MODEL(self));
  set_paused(self, records->paused && current(self)->is_puzzle);
  return self;
}
