/* The model of the Play page: a game with its history, its hints, and the player's collection and
 * times. To toggle a mark is to cross a square out.
 *
 * Signals:
 *   "won"                a move has solved the board
 *   "new-family" (text)  and that has added to the collection
 *   "position-arrived"   a puzzle or an earlier position that was asked for is on the board */
#pragma once

#include "models/background-task.h"
#include "models/page-model.h"
#include "models/play/game-status.h"

#define NQ_TYPE_GAME_MODEL (nq_game_model_get_type())
G_DECLARE_FINAL_TYPE(NqGameModel, nq_game_model, NQ, GAME_MODEL, NqPageModel)

/* Copies all three. */
NqGameModel *nq_game_model_new(const NqHistory *history, const NqCollection *collection,
                               const NqRecords *records);

void nq_game_model_set_aids(NqGameModel *model, NqAids aids);
NqGameStatus *nq_game_model_status(NqGameModel *model);
gboolean nq_game_model_has_hidden_answer(NqGameModel *model);
const NqCollection *nq_game_model_collection(NqGameModel *model);

const NqRecords *nq_game_model_records(NqGameModel *model);

/* The clock runs only while the window is active, and the page in view. A move or a request for
 * help ends a pause. */
void nq_game_model_set_window_active(NqGameModel *model, gboolean active);
void nq_game_model_toggle_pause(NqGameModel *model);
gboolean nq_game_model_is_paused(NqGameModel *model);

/* As steps that can be undone. */
void nq_game_model_open(NqGameModel *model, const NqPosition *position);
void nq_game_model_leave_puzzle(NqGameModel *model);
void nq_game_model_move_queen(NqGameModel *model, NqSquare from, NqSquare to);

/* A click or a touch. It toggles the queen, or goes round from empty to a cross to a queen. */
void nq_game_model_tap(NqGameModel *model, NqSquare square);
gboolean nq_game_model_tap_crosses(NqGameModel *model);

/* For each square that a drag enters after the mark on `first` was toggled. The whole stroke is one
 * step of the history. */
void nq_game_model_extend_mark(NqGameModel *model, NqSquare first, NqSquare square);

/* Each game has one bookmark. These are steps of the history too. */
void nq_game_model_set_bookmark(NqGameModel *model);
void nq_game_model_return_to_bookmark(NqGameModel *model);
void nq_game_model_remove_bookmark(NqGameModel *model);

/* Lifts what the player put down. If there is nothing, it ends the puzzle. */
void nq_game_model_clear(NqGameModel *model);

/* The rest ask the solver, in this task. One runs at a time, and any move cancels it. */
NqBackgroundTask *nq_game_model_coaching_task(NqGameModel *model);

/* Says where to look; then why; and then makes the move. */
void nq_game_model_hint(NqGameModel *model);
void nq_game_model_show_next_chain(NqGameModel *model);
void nq_game_model_check(NqGameModel *model);
void nq_game_model_complete(NqGameModel *model);
void nq_game_model_go_back_to_solvable(NqGameModel *model);

/* A classic one, of the size on show. */
void nq_game_model_new_puzzle(NqGameModel *model, NqLevel level);

/* A fresh one like the puzzle on show, or else like `usual`. */
void nq_game_model_next_puzzle(NqGameModel *model, NqPuzzleCode usual);

/* By its code or its day. It goes on where it was left, if it has been begun. */
void nq_game_model_open_puzzle(NqGameModel *model, const char *name);
