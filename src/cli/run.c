#include "cli/option-groups.h"
#include "cli/terminal.h"
#include "follow/following.h"

typedef struct {
  NqRunningOptions running;
  gboolean json;
} Options;

static const NqOption OPTIONS[] = {
    {.group = NQ_RUNNING_OPTIONS, .offset = offsetof(Options, running)},
    {.name = "json", .help = N_("Print the report as JSON"), .offset = offsetof(Options, json)},
    {0},
};

/* Takes the text. Whoever has closed the pipe still gets the verdict, as the exit status. */
static void print_taken(char *text) {
  nq_print(text, NULL);
  g_free(text);
}

static NqExit run_program(const NqInvocation *invocation, GError **error) {
  const Options *options = invocation->options;
  NqRunOptions how;
  if (!nq_parse_running(&options->running, invocation->passed_arguments, &how, error))
    return NQ_EXIT_ERROR;
  g_autoptr(NqSource) source = nq_source_load(invocation->operand, invocation->watch, error);
  g_autoptr(NqProgramRun) run =
      source ? nq_program_run_new(source, how, invocation->watch, error) : NULL;
  if (!run)
    return NQ_EXIT_ERROR;
  /* The verdict does not wait for the steps. */
  if (!options->json)
    print_taken(nq_program_run_to_text(run));
  g_autoptr(NqFollowing) following = NULL;
  if (run->report && (options->json || !nq_program_run_passes(run))) {
    following = nq_following_new(run, NQ_FOLLOW_TO_JUDGE, invocation->watch, error);
    if (!following)
      return NQ_EXIT_ERROR;
  }
  if (options->json)
    print_taken(nq_program_run_to_json(run, following));
  else if (following)
    print_taken(nq_following_to_text(following));
  return nq_program_run_passes(run) ? NQ_EXIT_ANSWER : NQ_EXIT_NEGATIVE;
}

const NqCommand nq_run_command = {
    .name = "run",
    .operand = "PROGRAM",
    .passes_arguments = TRUE,
    .summary = N_("Run a program in a sandbox, check it, and name its first wrong step"),
    .options = OPTIONS,
    .options_size = sizeof(Options),
    .run = run_program,
};
