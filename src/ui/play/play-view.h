/* The widgets of the Play page, and the words on them. play-page.c holds the game. */
#pragma once

#include "../page.h"
#include "coach.h"
#include "outlook.h"

typedef struct {
  NqBoardView *board;
  GtkWidget *side, *top_line, *controls;
  GtkWidget *goal, *tally, *verdict, *advice;
  GtkWidget *hint_button, *back_button, *help_bar, *code_entry, *collection_button;
} NqPlayView;

typedef struct {
  const NqGame *game;
  const NqOutlook *outlook;
  const NqHint *hint; /* or NULL */
  NqHintStage stage;
} NqPlayMoment;

void nq_play_view_build(NqPlayView *view, NqBoardView *board);
void nq_play_view_show(const NqPlayView *view, NqPlayMoment moment);
void nq_play_view_show_collection(const NqPlayView *view, const NqCollection *collection);

/* Whether an aid is turned on: "conflicts", "heat" and so on. */
gboolean nq_aid(const char *name);
