/* The side panel of Play: what the game is, the coach's words, and the ways to another game. */
#pragma once

#include "models/play/game-model.h"
#include "ui/widgets/model-bin.h"

#define NQ_TYPE_COACH_PANEL (nq_coach_panel_get_type())
G_DECLARE_FINAL_TYPE(NqCoachPanel, nq_coach_panel, NQ, COACH_PANEL, NqModelBin)

/* Once. */
void nq_coach_panel_set_game(NqCoachPanel *self, NqGameModel *game);
