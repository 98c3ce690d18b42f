#include "pins.h"

#include "square-list.h"

static void clear_step(gpointer data) {
  NqPinStep *step = data;
  nq_position_free(step->position);
  g_bytes_unref(step->large_shown);
}

void nq_pins_init(NqPins *pins, NqPosition *position) {
  pins->history = nq_history_new(&(NqGame){.board.size = position->size});
  pins->steps = g_array_new(FALSE, FALSE, sizeof(NqPinStep));
  g_array_set_clear_func(pins->steps, clear_step);
  g_array_append_vals(pins->steps, &(NqPinStep){.position = position}, 1);
}

void nq_pins_clear(NqPins *pins) {
  g_clear_pointer(&pins->history, nq_history_free);
  g_clear_pointer(&pins->steps, g_array_unref);
}

NqPinStep *nq_pins_step(const NqPins *pins, guint index) {
  return &g_array_index(pins->steps, NqPinStep, index);
}

const NqPosition *nq_pins_current(const NqPins *pins) {
  return nq_pins_step(pins, pins->history->cursor)->position;
}

gboolean nq_pins_push(NqPins *pins, NqPosition *position) {
  if (nq_position_equal(position, nq_pins_current(pins))) {
    nq_position_free(position);
    return FALSE;
  }
  nq_history_add(pins->history, &(NqGame){.board.size = position->size});
  g_array_set_size(pins->steps, pins->history->cursor);
  g_array_append_vals(pins->steps, &(NqPinStep){.position = position}, 1);
  return TRUE;
}

/* Replaces a shared list with a changed copy, where there is a change to make. */
static void set_member(GArray **list, NqSquare square, gboolean member) {
  if (nq_square_list_has(*list, square) == member)
    return;
  g_autoptr(GArray) shared = *list;
  *list = g_array_copy(shared);
  if (member)
    nq_square_list_add(*list, square);
  else
    nq_square_list_remove(*list, square);
}

NqPosition *nq_pins_with_queen_toggled(const NqPins *pins, NqSquare square) {
  NqPosition *position = nq_position_share(nq_pins_current(pins));
  set_member(&position->queens, square, !nq_square_list_has(position->queens, square));
  set_member(&position->blocked, square, FALSE);
  return position;
}

NqPosition *nq_pins_with_block_toggled(const NqPins *pins, NqSquare square) {
  NqPosition *position = nq_position_share(nq_pins_current(pins));
  set_member(&position->blocked, square, !nq_square_list_has(position->blocked, square));
  set_member(&position->queens, square, FALSE);
  return position;
}
