#include "models/solutions/pins.h"

#include "draw/square-list.h"

typedef struct {
  NqPosition *position; /* or NULL, for a step that toggles a square of the one before */
  NqSquare square;
  gboolean is_block;
  NqShownSolution shown;
} Step;

static Step *step_at(const NqPins *pins, guint index) {
  return &g_array_index(pins->steps, Step, index);
}

static void clear_step(gpointer data) {
  Step *step = data;
  nq_position_free(step->position);
  g_bytes_unref(step->shown.large);
}

static void toggle(NqPosition *position, const Step *step) {
  GArray *list = step->is_block ? position->blocked : position->queens;
  nq_square_list_remove(step->is_block ? position->queens : position->blocked, step->square);
  if (nq_square_list_has(list, step->square))
    nq_square_list_remove(list, step->square);
  else
    nq_square_list_add(list, step->square);
}

const NqPosition *nq_pins_current(NqPins *pins) {
  const guint wanted = pins->history->cursor;
  if (pins->current && pins->current_step == wanted)
    return pins->current;
  guint from = wanted;
  while (!step_at(pins, from)->position && !(pins->current && from == pins->current_step))
    from--;
  NqPosition *position = nq_position_copy(
      step_at(pins, from)->position ? step_at(pins, from)->position : pins->current);
  for (guint index = from + 1; index <= wanted; index++)
    toggle(position, step_at(pins, index));
  nq_position_free(pins->current);
  pins->current = position;
  pins->current_step = wanted;
  return position;
}

NqShownSolution *nq_pins_shown_at(const NqPins *pins, guint step) {
  return &step_at(pins, step)->shown;
}

void nq_pins_init(NqPins *pins, NqPosition *position) {
  *pins = (NqPins){.history = nq_history_new(&(NqGame){.board.size = position->size}),
                   .steps = g_array_new(FALSE, FALSE, sizeof(Step))};
  g_array_set_clear_func(pins->steps, clear_step);
  g_array_append_vals(pins->steps, &(Step){.position = position}, 1);
}

void nq_pins_clear(NqPins *pins) {
  g_clear_pointer(&pins->history, nq_history_free);
  g_clear_pointer(&pins->steps, g_array_unref);
  g_clear_pointer(&pins->current, nq_position_free);
}

static void add_step(NqPins *pins, Step step) {
  const int size_before = nq_pins_current(pins)->size;
  nq_history_add(pins->history,
                 &(NqGame){.board.size = step.position ? step.position->size : size_before});
  g_array_set_size(pins->steps, pins->history->cursor);
  g_array_append_val(pins->steps, step);
}

gboolean nq_pins_replace(NqPins *pins, NqPosition *position) {
  if (nq_position_equal(position, nq_pins_current(pins))) {
    nq_position_free(position);
    return FALSE;
  }
  add_step(pins, (Step){.position = position});
  return TRUE;
}

void nq_pins_toggle_queen(NqPins *pins, NqSquare square) {
  add_step(pins, (Step){.square = square});
}

void nq_pins_toggle_block(NqPins *pins, NqSquare square) {
  add_step(pins, (Step){.square = square, .is_block = TRUE});
}
