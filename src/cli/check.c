#include "base/file-names.h"
#include "check/marking.h"
#include "cli/option-groups.h"
#include "cli/terminal.h"

typedef struct {
  gboolean all, json, csv;
  char *feedback;
  NqReadingOptions reading;
} Options;

static const NqOption OPTIONS[] = {
    {.group = NQ_ALL_OPTION, .offset = offsetof(Options, all)},
    {.name = "json", .help = N_("Print the report as JSON"), .offset = offsetof(Options, json)},
    {.name = "csv",
     .help = N_("Print a table with a row for each file"),
     .offset = offsetof(Options, csv)},
    {.name = "feedback",
     .value = "FOLDER",
     .help = N_("Also write each file’s report into this folder"),
     .offset = offsetof(Options, feedback)},
    {.group = NQ_READING_OPTIONS, .offset = offsetof(Options, reading)},
    {0},
};

static NqRequirement requirement_of(const Options *options) {
  return options->all ? NQ_REQUIRE_ALL : NQ_REQUIRE_ANY;
}

/* The verdict is the exit status even where the pipe has been closed. */
static NqExit print_verdict(char *taken, gboolean passed, GError **error) {
  nq_print(taken, error);
  g_free(taken);
  return passed ? NQ_EXIT_ANSWER : NQ_EXIT_NEGATIVE;
}

static NqExit check_one(const NqInvocation *invocation, const NqReadHints *hints, GError **error) {
  const Options *options = invocation->options;
  g_auto(NqSubmission) submission = {0};
  if (nq_name_matches("\\.zip$", invocation->operand) &&
      g_file_test(invocation->operand, G_FILE_TEST_EXISTS))
    return nq_exit_unless(nq_fail(error, NQ_ERROR_INVALID,
                                  _("“%s” is a zip. Give it to “nqueens mark”"),
                                  invocation->operand));
  if (!nq_submission_load(&submission, invocation->operand, invocation->watch, error))
    return NQ_EXIT_ERROR;
  nq_progress_bar_start(invocation->watch);
  g_autoptr(NqReport) report =
      nq_report_new(&submission, hints, requirement_of(options), invocation->watch, error);
  nq_progress_bar_end();
  if (!report)
    return NQ_EXIT_ERROR;
  if (options->json)
    nq_tell_notes(report->reading);
  return print_verdict(options->json ? nq_report_to_json(report, NULL) : nq_report_to_text(report),
                       nq_report_passes(report), error);
}

static char *format_results(const GPtrArray *results, const Options *options) {
  if (options->csv)
    return nq_file_results_to_csv(results, TRUE);
  if (!options->json)
    return nq_file_results_to_text(results);
  GString *lines = g_string_new(NULL);
  for (guint i = 0; i < results->len; i++)
    g_string_append(lines, ((const NqFileResult *)results->pdata[i])->json);
  return g_string_free(lines, FALSE);
}

/* Neither a table nor JSON has room for the reader's notes, and a table has none for a refusal. */
static void tell_what_is_not_printed(const NqFileResult *result, const Options *options) {
  if (!result->counts.is_read && options->csv)
    nq_tell("%s: %s", result->name, result->verdict);
  else if (result->first_note)
    nq_tell("%s: %s", result->name, result->first_note);
}

static NqExit check_several(const NqInvocation *invocation, const NqReadHints *hints,
                            GError **error) {
  const Options *options = invocation->options;
  nq_progress_bar_start(invocation->watch);
  g_autoptr(GPtrArray) results =
      nq_mark_files(invocation->operands, hints, requirement_of(options), invocation->watch, error);
  nq_progress_bar_end();
  if (!results || (options->feedback &&
                   !nq_file_results_write_feedback(results, options->feedback, NULL, error)))
    return NQ_EXIT_ERROR;
  for (guint i = 0; i < results->len; i++)
    tell_what_is_not_printed(results->pdata[i], options);
  return print_verdict(format_results(results, options),
                       nq_file_results_count_passed(results) == results->len, error);
}

static NqExit run_check(const NqInvocation *invocation, GError **error) {
  const Options *options = invocation->options;
  NqReadHints hints;
  if (options->csv && options->json)
    return nq_exit_unless(nq_fail(error, NQ_ERROR_INVALID, _("Choose --csv or --json, not both")));
  if (!nq_parse_hints(&options->reading, &hints, error))
    return NQ_EXIT_ERROR;
  if (invocation->operands[1] || options->csv || options->feedback ||
      g_file_test(invocation->operand, G_FILE_TEST_IS_DIR))
    return check_several(invocation, &hints, error);
  return check_one(invocation, &hints, error);
}

const NqCommand nq_check_command = {
    .name = "check",
    .operand = "FILE",
    .reads_file = TRUE,
    .takes_several = TRUE,
    .summary = N_("Check the output of a program, or several files or a folder of them"),
    .options = OPTIONS,
    .options_size = sizeof(Options),
    .run = run_check,
};
