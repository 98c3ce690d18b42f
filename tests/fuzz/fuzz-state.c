#include "saved-state.h"
#include "sealed.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

/* Once as it is, and once under a good checksum, which no fuzzer would find. */
int LLVMFuzzerTestOneInput(const guint8 *data, size_t size) {
  GBytes *const forms[] = {g_bytes_new(data, size), nq_seal("state", 1, (const char *)data, size)};
  for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
    g_autoptr(NqSavedState) state = nq_saved_state_parse(forms[i], NULL);
    g_assert_true(!state || (state->history->cursor < state->history->games->len &&
                             nq_history_current(state->history)->board.size <= NQ_MAX_SIZE));
    g_bytes_unref(forms[i]);
  }
  return 0;
}
