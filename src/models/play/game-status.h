/* What the Play page says about a game, and which of its controls apply, as properties. Of those:
 *   "stuck"          it is a dead end, as far as the aids or Check tell
 *   "shows-example"  the example of the rule on diagonals is due
 *   "result"         to share; or NULL */
#pragma once

#include "models/play/captions.h"

#include <glib-object.h>

#define NQ_TYPE_GAME_STATUS (nq_game_status_get_type())
G_DECLARE_FINAL_TYPE(NqGameStatus, nq_game_status, NQ, GAME_STATUS, GObject)

/* The game is copied. The rest of what the snapshot points to must last. */
void nq_game_status_update(NqGameStatus *status, const NqGameSnapshot *snapshot);
void nq_game_status_set_collection(NqGameStatus *status, const NqCollection *collection);
