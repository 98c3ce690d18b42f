#include "check/report.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

enum { FIRST_HINT_BYTE = 128, HINTED_SIZES = 10, BY_COLUMN_BIT = 6 };

static NqReadHints hints_from(guint8 byte) {
  static const NqIndexBase bases[] = {NQ_BASE_UNKNOWN, NQ_BASE_ZERO, NQ_BASE_ONE};
  return (NqReadHints){.size = byte % HINTED_SIZES,
                       .base = bases[byte % G_N_ELEMENTS(bases)],
                       .by_column = nq_has_bit(byte, BY_COLUMN_BIT)};
}

/* A last byte beyond ASCII chooses the hints. */
int LLVMFuzzerTestOneInput(const guint8 *data, size_t size) {
  NqReadHints hints = {0};
  if (size > 0 && data[size - 1] >= FIRST_HINT_BYTE) {
    size--;
    hints = hints_from(data[size]);
  }
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  g_autoptr(NqReport) report =
      nq_report_new(&(NqSubmission){.text = bytes}, &hints, NQ_REQUIRE_ANY, NULL, NULL);
  if (!report)
    return 0;
  g_autofree char *text = nq_report_to_text(report);
  g_assert_true(g_utf8_validate(text, -1, NULL));
  g_autoptr(NqPosition) position = nq_position_new(0);
  for (guint board = 0; board < nq_board_list_length(report->reading->boards); board++) {
    nq_board_list_get(report->reading->boards, board, position);
    for (guint i = 0; i < position->queens->len; i++)
      g_assert_true(nq_square_on_board(nq_square_at(position->queens, i), position->size));
  }
  return 0;
}
