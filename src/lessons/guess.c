#include "lessons/guess.h"

NqVerdict nq_verdict_right(guint32 step, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const NqVerdict verdict = {
      .right = TRUE, .reason = g_strdup_vprintf(format, arguments), .step = step};
  va_end(arguments);
  return verdict;
}

NqVerdict nq_verdict_wrong(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const NqVerdict verdict = {.reason = g_strdup_vprintf(format, arguments)};
  va_end(arguments);
  return verdict;
}

void nq_verdict_clear(NqVerdict *verdict) {
  g_clear_pointer(&verdict->reason, g_free);
  g_clear_pointer(&verdict->scene, nq_scene_free);
  nq_calculation_clear(&verdict->calculation);
}

gboolean nq_find_attacker(const NqBoard *board, NqSquare square, NqSquare *attacker) {
  for (int row = 0; row < board->size; row++) {
    NQ_FOR_EACH_BIT (column, board->queens.rows[row]) {
      NqSquares attacked = {0};
      *attacker = (NqSquare){row, column};
      nq_squares_add_attacks(&attacked, board->size, *attacker);
      if (nq_squares_has(&attacked, square))
        return TRUE;
    }
  }
  return FALSE;
}
