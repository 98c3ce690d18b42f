/* The size, pins and blocks of the Solutions page, with their undo. Each step also remembers the
 * solution that was last on show there. */
#pragma once

#include "history.h"
#include "position.h"

typedef struct {
  NqPosition *position; /* never changed, so that steps and threads can share its lists */
  NqSolution shown;     /* all zeros for none */
  GBytes *large_shown;  /* in its place above size 32; or NULL */
} NqPinStep;

typedef struct {
  NqHistory *history; /* has the cursor; its games have only a size */
  GArray *steps;      /* NqPinStep, one for each game */
} NqPins;

/* These two take the position. The second is FALSE if that is the current one already. */
void nq_pins_init(NqPins *pins, NqPosition *position);
gboolean nq_pins_push(NqPins *pins, NqPosition *position);
void nq_pins_clear(NqPins *pins);

NqPinStep *nq_pins_step(const NqPins *pins, guint index);
const NqPosition *nq_pins_current(const NqPins *pins);

/* The current position with that one change. A square is never both pinned and blocked. */
NqPosition *nq_pins_with_queen_toggled(const NqPins *pins, NqSquare square);
NqPosition *nq_pins_with_block_toggled(const NqPins *pins, NqSquare square);
