/* The side panel of Play: what the game is, the coach's words, and the ways to another game. */
#pragma once

#include "models/play/game-model.h"

#include <adwaita.h>

#define NQ_TYPE_COACH_PANEL (nq_coach_panel_get_type())
G_DECLARE_FINAL_TYPE(NqCoachPanel, nq_coach_panel, NQ, COACH_PANEL, AdwBin)

/* Once. */
void nq_coach_panel_follow(NqCoachPanel *self, NqGameModel *game);
