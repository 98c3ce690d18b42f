#include "cli/option-groups.h"
#include "cli/terminal.h"
#include "files/output.h"
#include "grading/download.h"
#include "grading/gradebook.h"

typedef struct {
  NqRunningOptions running;
  gboolean csv, json;
  char *feedback;
} Options;

static const NqOption OPTIONS[] = {
    {.group = NQ_RUNNING_OPTIONS, .offset = offsetof(Options, running)},
    {.name = "csv",
     .help = N_("Print a table with a row for each student"),
     .offset = offsetof(Options, csv)},
    {.name = "json",
     .help = N_("Print a line of JSON for each student"),
     .offset = offsetof(Options, json)},
    {.name = "feedback",
     .value = "FOLDER|ZIP",
     .help = N_("Also write each student’s report, laid out as the download is"),
     .offset = offsetof(Options, feedback)},
    {0},
};

/* A table and JSON are UTF-8 in every locale. Whoever has closed the pipe still gets the status. */
static gboolean print_results(const NqGradebook *book, const Options *options, GError **error) {
  g_autoptr(GError) failure = NULL;
  if (options->csv || options->json) {
    g_autofree char *csv = options->csv ? nq_gradebook_to_csv(book) : NULL;
    g_autofree char *table = csv ? nq_csv_for_spreadsheets(csv) : nq_gradebook_to_json(book);
    nq_standard_output().write(NULL, table, strlen(table), &failure);
  } else {
    g_autofree char *text = nq_gradebook_to_text(book);
    nq_print(text, &failure);
  }
  if (!failure || failure->code == NQ_ERROR_STOPPED)
    return TRUE;
  g_propagate_error(error, g_steal_pointer(&failure));
  return FALSE;
}

static NqExit exit_status_of(const NqGradebook *book, GError **error) {
  for (guint i = 0; i < book->students->len; i++) {
    const NqStudent *student = book->students->pdata[i];
    const NqGrade *grade = book->grades->pdata[i];
    if (!nq_is_done(grade))
      return nq_exit_unless(nq_fail(error, NQ_ERROR_INVALID, _("“%s” was not marked. %s"),
                                    student->name, grade->reason));
  }
  return nq_gradebook_totals(book).passed == book->students->len ? NQ_EXIT_ANSWER
                                                                 : NQ_EXIT_NEGATIVE;
}

static NqExit run_mark(const NqInvocation *invocation, GError **error) {
  const Options *options = invocation->options;
  NqRunOptions how;
  if (options->csv && options->json)
    return nq_exit_unless(nq_fail(error, NQ_ERROR_INVALID, _("Choose --csv or --json, not both")));
  if (!nq_parse_running(&options->running, invocation->passed_arguments, &how, error))
    return NQ_EXIT_ERROR;
  g_autoptr(GPtrArray) students = nq_read_download((const char *[]){invocation->operand, NULL},
                                                   &(NqWatch){.parent = invocation->watch}, error);
  if (!students)
    return NQ_EXIT_ERROR;
  g_autoptr(NqGradebook) book = nq_gradebook_new(invocation->operand, students, how);
  nq_progress_bar_start(invocation->watch);
  const gboolean is_graded = nq_grade_class(book, NULL, NULL, invocation->watch, error);
  nq_progress_bar_end();
  /* The table comes first, so that it is not lost where the feedback cannot be written. */
  if (!is_graded || !print_results(book, options, error) ||
      (options->feedback && !nq_write_feedback(book, options->feedback, invocation->watch, error)))
    return NQ_EXIT_ERROR;
  g_autofree char *odd_size = nq_gradebook_describe_odd_size(book);
  if (odd_size)
    nq_tell("%s %s", odd_size, _("--size requires one."));
  return exit_status_of(book, error);
}

const NqCommand nq_mark_command = {
    .name = "mark",
    .operand = "FOLDER|ZIP",
    .passes_arguments = TRUE,
    .summary = N_("Run and check the programs of a class, from Moodle, Canvas or a folder"),
    .options = OPTIONS,
    .options_size = sizeof(Options),
    .run = run_mark,
};
