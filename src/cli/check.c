#include "operand.h"
#include "report.h"
#include "terminal.h"

typedef struct {
  gboolean all, json;
  NqReadingOptions reading;
} Options;

static const NqOption OPTIONS[] = {
    {.name = "all",
     .help = N_("Also require every solution, and a right total"),
     .offset = offsetof(Options, all)},
    {.name = "json", .help = N_("Print the report as JSON"), .offset = offsetof(Options, json)},
    {.group = NQ_READING_OPTIONS, .offset = offsetof(Options, reading)},
    {0},
};

static NqExit run_check(const NqInvocation *invocation, GError **error) {
  const Options *options = invocation->options;
  NqReadHints hints;
  g_autoptr(GBytes) text = nq_load_operand(invocation, &options->reading, &hints, error);
  if (!text)
    return NQ_EXIT_ERROR;

  const NqRequirement requirement = options->all ? NQ_REQUIRE_ALL : NQ_REQUIRE_ANY;
  nq_progress_bar_start(invocation->watch);
  g_autoptr(NqReport) report =
      nq_report_new_of_any_size(text, &hints, requirement, invocation->watch, error);
  nq_progress_bar_end();
  if (!report)
    return NQ_EXIT_ERROR;

  g_autofree char *verdict = NULL;
  if (options->json) {
    nq_tell_notes(report->reading);
    verdict = nq_report_to_json(report);
  } else {
    verdict = nq_report_to_text(report);
  }
  /* The verdict is the exit status even where the pipe has been closed. */
  nq_print(verdict, error);
  return nq_report_passes(report) ? NQ_EXIT_ANSWER : NQ_EXIT_NEGATIVE;
}

const NqCommand nq_check_command = {
    .name = "check",
    .operand = "FILE",
    .reads_file = TRUE,
    .summary = N_("Check the output of a program"),
    .options = OPTIONS,
    .options_size = sizeof(Options),
    .run = run_check,
};
