/* A game as the player is shown it: its scene, and the words beside it. */
#pragma once

#include "coach.h"
#include "completions.h"
#include "game-model.h"

typedef struct {
  const NqGame *game;
  const NqCompletions *completions;
  const NqHint *hint; /* or NULL */
  NqHintStage stage;
  NqAids aids;
  NqNotation notation;
} NqGameView;

/* `had_heat` tells whether the scene before this one had a heat map. */
NqScene *nq_game_view_scene(const NqGameView *view, gboolean had_heat);

char *nq_caption_goal(const NqGame *game);
char *nq_caption_tally(const NqGameView *view);

/* NULL if the aids have nothing to say. `*stuck` tells whether they show a dead end. */
char *nq_caption_verdict(const NqGameView *view, gboolean *stuck);

/* What the next press of the hint button will do. */
const char *nq_caption_hint_button(const NqGameView *view);

NqLabel nq_caption_puzzle_code(const NqGame *game);
