#include "explain.h"
#include "listing.h"
#include "option-groups.h"
#include "terminal.h"
#include "values.h"

enum { INDENT_PER_ROW = 2 };

typedef struct {
  char *base;
  gboolean first, summary;
} Options;

static const NqOption OPTIONS[] = {
    {.group = NQ_BASE_OPTION, .offset = offsetof(Options, base)},
    {.name = "first", .help = N_("Stop at the first solution"), .offset = offsetof(Options, first)},
    {.name = "summary",
     .help = N_("Print only the counters"),
     .offset = offsetof(Options, summary)},
    {0},
};

/* Empties the text by printing it, once there is enough to be worth a write. */
static gboolean print_when_full(GString *text, GError **error) {
  if (text->len < NQ_FLUSH_BYTES)
    return TRUE;
  if (!nq_print(text->str, error))
    return FALSE;
  g_string_truncate(text, 0);
  return TRUE;
}

static gboolean print_trace(int size, int base, const Options *options, GError **error) {
  g_autoptr(GString) text = g_string_new(NULL);
  NqMoment moment = nq_moment_start(size);
  do {
    if (!options->summary) {
      g_autofree char *sentence =
          nq_explain_moment(&moment, base == 1 ? NQ_TEST_SUMS : NQ_TEST_DISTANCES);
      g_string_append_printf(text, "%*s%s\n", INDENT_PER_ROW * moment.row, "", sentence);
      if (!print_when_full(text, error))
        return FALSE;
    }
    if (options->first && moment.solutions > 0)
      break;
  } while (nq_moment_advance(&moment));
  if (options->summary)
    g_string_printf(text, "tests=%u placements=%u solutions=%u\n", moment.tests, moment.placements,
                    moment.solutions);
  return nq_print(text->str, error);
}

static NqExit run_trace(const NqInvocation *invocation, GError **error) {
  const Options *options = invocation->options;
  int size = 0;
  int base = 0;
  if (!nq_parse_size(invocation->operand, 1, NQ_MAX_TRACE_SIZE, &size, error) ||
      !nq_parse_base(options->base, &base, error))
    return NQ_EXIT_ERROR;
  return nq_exit_unless(print_trace(size, base, options, error));
}

const NqCommand nq_trace_command = {
    .name = "trace",
    .operand = "N",
    .summary = N_("Explain the textbook search step by step"),
    .options = OPTIONS,
    .options_size = sizeof(Options),
    .run = run_trace,
};
