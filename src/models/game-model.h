/* The model of the Play page: a game with its history, its hints and the player's collection. To
 * toggle a mark is to cross a square out.
 *
 * Texts: "goal", "tally", "verdict", "advice", "hint-label", "code" and "collection-label".
 * Flags: "solved"; "stuck", as far as the aids tell; and "can-go-back-to-solvable".
 * Signals:
 *   "won"                a move has solved the board
 *   "new-family" (text)  and that has added to the collection
 *   "position-arrived"   a puzzle or an earlier position that was asked for is on the board */
#pragma once

#include "background-task.h"
#include "page-model.h"

#define NQ_TYPE_GAME_MODEL (nq_game_model_get_type())
G_DECLARE_FINAL_TYPE(NqGameModel, nq_game_model, NQ, GAME_MODEL, NqPageModel)

/* What the player has asked to be shown. */
typedef struct {
  gboolean conflicts, attacked, heat;
  gboolean starved;   /* lines with no safe square */
  gboolean remaining; /* how many solutions can still be reached */
} NqAids;

/* Copies both. */
NqGameModel *nq_game_model_new(const NqHistory *history, const NqCollection *collection);

void nq_game_model_set_aids(NqGameModel *model, NqAids aids);
const NqCollection *nq_game_model_collection(NqGameModel *model);

/* As a step that can be undone. */
void nq_game_model_open(NqGameModel *model, const NqBoard *board);
void nq_game_model_move_queen(NqGameModel *model, NqSquare from, NqSquare to);

/* For each square that a drag enters after the mark on `first` was toggled. The whole stroke is one
 * step of the history. */
void nq_game_model_extend_mark(NqGameModel *model, NqSquare first, NqSquare square);

/* Lifts what the player put down. If there is nothing, it ends the puzzle. */
void nq_game_model_clear(NqGameModel *model);

/* The rest ask the solver, in this task. One runs at a time, and any move cancels it. */
NqBackgroundTask *nq_game_model_help_task(NqGameModel *model);

/* Says where to look; then why; and then makes the move. */
void nq_game_model_hint(NqGameModel *model);
void nq_game_model_complete(NqGameModel *model);
void nq_game_model_go_back_to_solvable(NqGameModel *model);
void nq_game_model_new_puzzle(NqGameModel *model, NqLevel level);
void nq_game_model_open_puzzle(NqGameModel *model, const char *code);

enum { NQ_ALL_SIZES = 0 };

/* "3 of 12", for one size or for NQ_ALL_SIZES. */
char *nq_describe_collection(const NqCollection *collection, int size);
