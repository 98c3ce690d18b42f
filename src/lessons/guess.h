/* A student's guess at what a search does next, and the verdict on it. */
#pragma once

#include "draw/scene.h"
#include "lessons/calculation.h"

typedef struct {
  gboolean go_back;
  NqSquare square; /* unless it is to go back */
} NqGuess;

typedef struct {
  gboolean right;
  char *reason;
  /* A picture of the reason, to show in place of the step; or NULL. */
  NqScene *scene;
  NqCalculation calculation; /* below that picture */
  guint32 step;              /* to go to after a right guess, if there is no such picture */
} NqVerdict;

/* For a verdict that gets a picture. */
enum { NQ_NO_STEP = 0 };

NqVerdict nq_verdict_right(guint32 step, const char *format, ...) G_GNUC_PRINTF(2, 3);
NqVerdict nq_verdict_wrong(const char *format, ...) G_GNUC_PRINTF(1, 2);

void nq_verdict_clear(NqVerdict *verdict);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqVerdict, nq_verdict_clear)

/* The topmost queen of the board that attacks the square. FALSE if none does. */
gboolean nq_find_attacker(const NqBoard *board, NqSquare square, NqSquare *attacker);
