#include "checkpoints/parts.h"
#include "cli/command.h"
#include "cli/terminal.h"

static NqExit run_sum(const NqInvocation *invocation, GError **error) {
  g_autoptr(GPtrArray) faults = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *total = nq_parts_sum(invocation->operands, faults, invocation->watch);
  for (guint i = 0; i < faults->len; i++)
    nq_tell("%s", (const char *)faults->pdata[i]);
  if (!total)
    return nq_exit_unless(nq_fail(
        error, NQ_ERROR_INVALID, _("No total: that takes each part of one count, finished, once")));
  g_autofree char *line = g_strconcat(total, "\n", NULL);
  return nq_exit_unless(nq_print(line, error));
}

const NqCommand nq_sum_command = {
    .name = "sum",
    .operand = "CHECKPOINT",
    .takes_several = TRUE,
    .summary = N_("Add up a count's parts, from their checkpoints or a folder of them"),
    .run = run_sum,
};
