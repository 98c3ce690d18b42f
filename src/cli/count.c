#include "board/notation.h"
#include "checkpoints/checkpoint.h"
#include "cli/operand.h"
#include "cli/terminal.h"
#include "cli/values.h"
#include "files/interrupt.h"
#include "solver/heat.h"

typedef struct {
  NqQueryOptions query;
  NqProcessorOptions processors;
  char *method, *part, *checkpoint;
  gboolean by_square;
  NqReadingOptions reading;
} Options;

static const NqOption OPTIONS[] = {
    {.group = NQ_QUERY_OPTIONS, .offset = offsetof(Options, query)},
    {.group = NQ_PROCESSOR_OPTIONS, .offset = offsetof(Options, processors)},
    {.name = "method",
     .value = "auto|backtrack|quadrants|halves",
     .help = N_("The counting method"),
     .offset = offsetof(Options, method)},
    {.name = "part",
     .value = "I/M",
     .help = N_("Count only part I of M; the parts add up to the whole"),
     .offset = offsetof(Options, part)},
    {.name = "checkpoint",
     .value = "FILE",
     .help = N_("Save the count to this file as it goes, and resume from it"),
     .offset = offsetof(Options, checkpoint)},
    {.name = "by-square",
     .help = N_("Print how many solutions have a queen on each square, as CSV"),
     .offset = offsetof(Options, by_square)},
    {.group = NQ_READING_OPTIONS, .offset = offsetof(Options, reading)},
    {0},
};

static gboolean parse_method(const char *text, NqCount *count, GError **error) {
  static const NqChoice METHODS[] = {
      {.name = "auto", .value = NQ_METHOD_AUTO},
      {.name = "backtrack", .value = NQ_METHOD_BACKTRACK},
      {.name = "halves", .value = NQ_METHOD_HALVES},
      {.name = "quadrants", .value = NQ_METHOD_QUADRANTS},
      {0},
  };
  int method = NQ_METHOD_AUTO;
  if (!nq_parse_choice(text, "--method", METHODS, &method, error))
    return FALSE;
  count->method = method;
  return TRUE;
}

static gboolean parse_part(const char *text, NqCount *count, GError **error) {
  if (text && !nq_count_parse_part(text, count))
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("--part takes I/M, with I from 1 to M and M up to %s, not “%s”"),
                   nq_count_label(NQ_MAX_PARTS).text, text);
  return TRUE;
}

static void tell_failed_save(const GError *error, gpointer data) {
  nq_tell(_("%s. The count goes on, but could not be resumed from here."), error->message);
}

static void stop_watch(gpointer watch) {
  nq_watch_stop(watch);
}

static gboolean count_by_square(const NqInvocation *invocation, const NqCount *count,
                                GError **error) {
  const Options *options = invocation->options;
  if (options->part || options->checkpoint || count->method != NQ_METHOD_AUTO)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("--by-square does not go with --method, --part or --checkpoint"));
  NqHeat heat;
  nq_progress_bar_start(invocation->watch);
  const gboolean counted =
      nq_heat_on(&count->query, count->kernel, count->threads, &heat, invocation->watch);
  nq_progress_bar_end();
  if (!counted)
    return nq_fail_stopped(error);
  g_autofree char *table = nq_heat_table(&heat, count->query.board.size);
  return nq_print(table, error);
}

static NqExit run_count(const NqInvocation *invocation, GError **error) {
  const Options *options = invocation->options;
  NqCount count = {0};
  if (!nq_parse_processors(&options->processors, &count.kernel, &count.threads, error) ||
      !parse_part(options->part, &count, error) || !parse_method(options->method, &count, error) ||
      !nq_parse_query(invocation, &options->query, &options->reading, &count.query, error))
    return NQ_EXIT_ERROR;
  if (options->by_square)
    return nq_exit_unless(count_by_square(invocation, &count, error));

  NqCheckpoint checkpoint = {.path = options->checkpoint, .failed = tell_failed_save};
  if (checkpoint.path) {
    nq_interrupt_catch(stop_watch, invocation->watch);
    if (!nq_checkpoint_attach(&checkpoint, &count, error))
      return NQ_EXIT_ERROR;
  }
  guint64 total = 0;
  nq_progress_bar_start(invocation->watch);
  const gboolean counted = nq_count_run(&count, &total, invocation->watch, error);
  nq_progress_bar_end();
  if (!counted) {
    if (g_error_matches(*error, NQ_ERROR, NQ_ERROR_STOPPED) && !checkpoint.behind)
      nq_tell(_("Stopped. The same command resumes from the checkpoint."));
    return NQ_EXIT_ERROR;
  }

  g_autofree char *line = g_strdup_printf("%" G_GUINT64_FORMAT "\n", total);
  if (!nq_print(line, error))
    return NQ_EXIT_ERROR;
  /* A failed save has been told already, and leaves only its exit status. */
  return nq_exit_unless(!checkpoint.behind);
}

const NqCommand nq_count_command = {
    .name = "count",
    .operand = "BOARD",
    .reads_file = TRUE,
    .summary = N_("Count the solutions"),
    .options = OPTIONS,
    .options_size = sizeof(Options),
    .run = run_count,
};
