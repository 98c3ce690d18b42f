#include "command.h"

#include "explain.h"
#include "listing.h"

NqExit nq_trace_command(const NqArguments *arguments, GError **error) {
  int size = 0;
  int base = 0;
  if (!nq_parse_size(arguments->operand, 1, NQ_MAX_TRACE_SIZE, &size, error) ||
      !nq_parse_choice(arguments->base, "--base", "0|1", &base, error))
    return NQ_EXIT_ERROR;
  g_autoptr(GString) text = g_string_new(NULL);
  NqMoment moment = nq_moment_start(size);
  do {
    if (arguments->summary)
      continue;
    g_autofree char *sentence = nq_explain_moment(&moment, base ? NQ_TEST_SUMS : NQ_TEST_DISTANCES);
    g_string_append_printf(text, "%*s%s\n", 2 * moment.row, "", sentence);
    if (text->len >= NQ_FLUSH_BYTES) {
      if (!nq_print(text->str, error))
        return NQ_EXIT_ERROR;
      g_string_truncate(text, 0);
    }
  } while (!(arguments->first && moment.solutions > 0) && nq_moment_advance(&moment));
  if (arguments->summary)
    g_string_printf(text, "tests=%u placements=%u solutions=%u\n", moment.tests, moment.placements,
                    moment.solutions);
  return nq_exit_unless(nq_print(text->str, error));
}
