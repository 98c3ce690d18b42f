/* The size, pins and blocks of the Solutions page, with their undo. A step keeps only its change,
 * since a large board may have a million blocks. */
#pragma once

#include "board/history.h"
#include "board/position.h"

/* The solution that was last on show at a step. */
typedef struct {
  NqSolution small; /* all zeros for none */
  GBytes *large;    /* in its place above size 32; or NULL */
} NqShownSolution;

typedef struct {
  NqHistory *history; /* for the page's undo, which needs the cursor and where the size changes */
  GArray *steps;      /* one for each game of that */
  NqPosition *current;
  guint current_step;
} NqPins;

/* These two take the position. The second is FALSE if that is the current one already. */
void nq_pins_init(NqPins *pins, NqPosition *position);
gboolean nq_pins_replace(NqPins *pins, NqPosition *position);
void nq_pins_clear(NqPins *pins);

/* A square is never both pinned and blocked. */
void nq_pins_toggle_queen(NqPins *pins, NqSquare square);
void nq_pins_toggle_block(NqPins *pins, NqSquare square);

/* At the history's cursor. It is never changed, so its lists may be shared. */
const NqPosition *nq_pins_current(NqPins *pins);

NqShownSolution *nq_pins_shown_at(const NqPins *pins, guint step);
