#include "report.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

/* The last byte chooses the hints. */
int LLVMFuzzerTestOneInput(const guint8 *data, size_t size) {
  const guint choice = size > 0 && data[size - 1] >= 128 ? data[--size] : 0;
  const NqReadHints hints = {(int)choice % 10, choice % 3, choice >> 6 & 1};
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  g_autoptr(NqReport) report = nq_report_new(bytes, &hints, NQ_REQUIRE_ANY, NULL, NULL);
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
