/* A board too large for a list. It has one solution that fits its pins, and can find another. */
#pragma once

#include "draw/scene.h"
#include "models/background-task.h"
#include "solver/completion.h"

typedef struct {
  void (*changed)(gpointer owner);
  /* The search for another solution has shown that there is none. */
  void (*found_no_other)(gpointer owner);
  gpointer owner;
} NqLargeBoardListener;

typedef struct {
  NqPosition *pins; /* NULL while it is closed */
  GBytes *solution; /* the gint32 column of each row; NULL while there is none to show */
  gboolean has_none, has_no_other;
  guint64 seed;
  NqBackgroundTask *task;
  NqLargeBoardListener listener;
} NqLargeBoard;

void nq_large_board_init(NqLargeBoard *board, NqLargeBoardListener listener);
void nq_large_board_clear(NqLargeBoard *board);

/* Shares the pins. It shows `shown` if that is a solution that fits them, and else finds one. */
void nq_large_board_open(NqLargeBoard *board, const NqPosition *pins, GBytes *shown);
void nq_large_board_close(NqLargeBoard *board);

gboolean nq_large_board_is_searching(const NqLargeBoard *board);
gboolean nq_large_board_may_have_another(const NqLargeBoard *board);
void nq_large_board_find_another(NqLargeBoard *board);

NqScene *nq_large_board_scene(const NqLargeBoard *board);
