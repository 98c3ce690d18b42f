#include "files/checksummed.h"
#include "state/saved-state.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

static void parse(GBytes *bytes) {
  g_autoptr(NqSavedState) state = nq_saved_state_parse(bytes, NULL);
  if (!state)
    return;
  g_assert_cmpuint(state->history->cursor, <, state->history->games->len);
  g_assert_cmpint(nq_history_current(state->history)->board.size, <=, NQ_MAX_SIZE);
}

/* Once as it is, and once under a good checksum, which no fuzzer would find. */
int LLVMFuzzerTestOneInput(const guint8 *data, size_t size) {
  g_autoptr(GBytes) plain = g_bytes_new(data, size);
  parse(plain);
  g_autoptr(GBytes) bytes = nq_checksummed_new("state", 1, (const char *)data, size);
  parse(bytes);
  return 0;
}
