#include "follow/run.h"

#include "base/failure.h"
#include "base/processors.h"
#include "base/system.h"
#include "follow/run/sizes.h"

#include <glib/gi18n.h>
#include <signal.h>

/* A shell reports death by a signal as this plus its number. Any other status may be chance, as
 * with `void main()`. */
enum { SIGNALLED_STATUS = 128 };
static const int FATAL_SIGNALS[] = {SIGSEGV, SIGABRT, SIGFPE, SIGBUS, SIGILL, SIGKILL, SIGXFSZ};

/* Of a program that was stopped, only so much output is read. */
enum { KEPT_OF_A_FLOOD = 1 << 18 };

enum { LONGEST_MESSAGE = 200 };

/* Of the programs that run at once: its limit, and room for its files, its output and its trace. */
enum { MEMORY_MB_FOR_EACH = NQ_SANDBOX_MEMORY_MB * 3 / 2 };

static const char JAVA_PACKAGE[] = "java.lang.";

/* Many programs ask for sizes until the input ends, and then die of that. */
static const char END_OF_INPUT[] = "^EOFError|NoSuchElementException";

static char *first_line_of(const char *text) {
  text += strspn(text, " \n");
  g_autofree char *line = g_strndup(text, strcspn(text, "\n"));
  return g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), LONGEST_MESSAGE));
}

static void read_complaint(NqProgramRun *run, const NqSandboxResult *result) {
  g_autoptr(GRegex) regex =
      g_regex_new(run->source->language->complaint, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  if (result->end != NQ_SANDBOX_EXITED) {
    run->complaint = g_strdup(_("The compiler needed too much time or memory, and was stopped"));
  } else if (g_regex_match(regex, result->messages, 0, &match)) {
    g_autofree char *line = g_match_info_fetch_named(match, "line");
    g_autofree char *text = g_match_info_fetch_named(match, "text");
    g_autofree char *path = g_match_info_fetch_named(match, "file");
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *with_place = g_strdup_printf("%s:%s: %s", name, line, text);
    const gboolean is_own = g_str_equal(path, run->launch->path);
    run->line = is_own ? nq_own_line(run->launch->lines, g_ascii_strtoull(line, NULL, 10)) : 0;
    run->complaint = first_line_of(is_own ? text : with_place);
  } else {
    const char *unlinked = strstr(result->messages, "undefined reference");
    run->complaint = first_line_of(unlinked ? unlinked : result->messages);
  }
}

/* The one number of a short output is its total, whatever the words around it, unless they repeat
 * the size. Or NULL. */
static GBytes *lone_number(const NqProgramRun *run) {
  GBytes *output = run->output;
  gsize length = 0;
  const char *text = g_bytes_get_data(output, &length);
  g_autoptr(GRegex) regex = g_regex_new("\\A[^0-9-]*([0-9]+)[^0-9]*\\z", G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  if (length == 0 || length > LONGEST_MESSAGE ||
      !g_regex_match_full(regex, text, (gssize)length, 0, 0, &match, NULL))
    return NULL;
  g_autofree char *number = g_match_info_fetch(match, 1);
  const gboolean has_words = length > strlen(number) + strlen("\r\n");
  if (has_words && g_ascii_strtoll(number, NULL, 10) == run->launch->given_size)
    return NULL;
  char *total = g_match_info_expand_references(match, "Total: \\1", NULL);
  return g_bytes_new_take(total, strlen(total));
}

static NqReport *check_at(const NqProgramRun *run, NqRunOptions options, int size, NqWatch *watch,
                          GError **error) {
  g_autoptr(GError) failure = NULL;
  options.hints.size = size;
  NqReport *report = nq_report_new(&(NqSubmission){.text = run->output}, &options.hints,
                                   options.requirement, watch, &failure);
  if (report)
    return report;
  g_autoptr(GBytes) total = failure->code == NQ_ERROR_INVALID ? lone_number(run) : NULL;
  if (total)
    return nq_report_new(&(NqSubmission){.text = total}, &options.hints, options.requirement, watch,
                         error);
  g_propagate_error(error, g_steal_pointer(&failure));
  return NULL;
}

/* A lone "0" or "2113" can be read as a board, and is far more likely a total. */
static gboolean says_no_size(const NqProgramRun *run, const NqReport *report,
                             const GError *failure) {
  if (!report)
    return failure->code == NQ_ERROR_NEEDS_SIZE;
  g_autoptr(GBytes) total = lone_number(run);
  return report->by_size->len == 1 &&
         (report->reading->read_as.size == 1 || (total && report->sums.boards == 1));
}

/* Where the user has given none, and the output has none or another than the program was given. */
static int size_to_require(const NqProgramRun *run, const NqReport *report, const GError *failure,
                           NqWatch *watch) {
  if (!says_no_size(run, report, failure))
    return report && report->by_size->len == 1
               ? nq_size_it_missed(run->launch, report->reading->read_as.size)
               : 0;
  const int plain = nq_size_of_right_total(run->launch, run->output);
  if (plain != 0)
    return plain;
  g_autoptr(NqTrace) trace =
      nq_launch_follow(run->launch, NQ_MAX_LESSON_SIZE, NULL, NULL, watch, NULL);
  const int size = trace ? nq_size_of_program(run->launch, trace, watch) : 0;
  return size == 0 && report ? run->launch->given_size : size;
}

static NqReport *judge(const NqProgramRun *run, NqRunOptions options, NqWatch *watch,
                       GError **error) {
  int size = run->launch->has_driver ? run->launch->given_size : options.hints.size;
  g_autoptr(GError) failure = NULL;
  g_autoptr(NqReport) report = check_at(run, options, size, watch, &failure);
  if (size == 0 && (size = size_to_require(run, report, failure, watch)) != 0) {
    g_clear_pointer(&report, nq_report_free);
    g_clear_error(&failure);
    report = check_at(run, options, size, watch, &failure);
    if (report)
      g_ptr_array_add(report->reading->notes,
                      g_strdup_printf(_("Size %d was taken from the program."), size));
  }
  if (report)
    return g_steal_pointer(&report);
  if (failure->code == NQ_ERROR_INVALID)
    return nq_report_new_without_result(size, g_bytes_get_size(run->output) > 0
                                                  ? failure->message
                                                  : _("The program printed nothing."));
  g_propagate_error(error, g_steal_pointer(&failure));
  return NULL;
}

static int fatal_signal(int status) {
  for (gsize i = 0; i < G_N_ELEMENTS(FATAL_SIGNALS); i++)
    if (status == SIGNALLED_STATUS + FATAL_SIGNALS[i])
      return FATAL_SIGNALS[i];
  return 0;
}

/* The message of its crash, or NULL. Sets the run's line. */
static char *read_crash(NqProgramRun *run, const NqSandboxResult *result) {
  if (result->end == NQ_SANDBOX_OUT_OF_MEMORY)
    return g_strdup_printf(_("more than %d MB of memory"), NQ_SANDBOX_MEMORY_MB);
  if (result->end != NQ_SANDBOX_EXITED || result->status == 0)
    return NULL;
  g_autoptr(GBytes) messages = g_bytes_new_static(result->messages, strlen(result->messages));
  g_autoptr(NqReading) reading = nq_read_output(messages, &(NqReadHints){0}, NULL, NULL);
  if (reading && reading->crash.message) {
    const char *message = reading->crash.message;
    if (g_str_has_prefix(message, JAVA_PACKAGE))
      message += strlen(JAVA_PACKAGE);
    const char *place = reading->crash.place ? reading->crash.place : "";
    g_autofree char *own_file = g_strconcat(strrchr(run->launch->path, '/') + 1, ":", NULL);
    if (g_str_has_prefix(place, own_file))
      run->line =
          nq_own_line(run->launch->lines, g_ascii_strtoull(place + strlen(own_file), NULL, 10));
    else if (*place && run->source->project)
      return g_strdup_printf("%s: %s", place, message);
    return g_strdup(message);
  }
  return fatal_signal(result->status) ? g_strdup(g_strsignal(fatal_signal(result->status))) : NULL;
}

static char *describe_stop(NqSandboxEnd end, int seconds) {
  if (end == NQ_SANDBOX_TOO_MANY_PROCESSES)
    return g_strdup_printf(
        _("The program was stopped when it had started %d processes or threads."),
        NQ_SANDBOX_PROCESSES);
  if (end == NQ_SANDBOX_TOO_MUCH_OUTPUT)
    return g_strdup_printf(_("The program was stopped when it had printed %d MB."),
                           NQ_MAX_RUN_OUTPUT_MB);
  return g_strdup_printf(ngettext("The program was stopped after %d second.",
                                  "The program was stopped after %d seconds.", seconds),
                         seconds);
}

static gboolean judge_run(NqProgramRun *run, const NqSandboxResult *result, NqRunOptions options,
                          NqWatch *watch, GError **error) {
  const gboolean was_stopped =
      result->end != NQ_SANDBOX_EXITED && result->end != NQ_SANDBOX_OUT_OF_MEMORY;
  const gsize length = g_bytes_get_size(result->output);
  run->output = g_bytes_new_from_bytes(result->output, 0,
                                       was_stopped ? MIN(length, KEPT_OF_A_FLOOD) : length);
  g_autofree char *crash = read_crash(run, result);
  g_autoptr(GError) failure = NULL;
  run->report = judge(run, options, watch, &failure);
  if ((crash || was_stopped) && failure && failure->code == NQ_ERROR_NEEDS_SIZE)
    run->report = nq_report_new_without_result(0, failure->message);
  if (!run->report) {
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
  }
  if (was_stopped) {
    g_autofree char *sentence = describe_stop(result->end, options.seconds);
    nq_report_set_stopped(run->report, sentence);
  } else if (crash && run->report->by_size->len > 0 &&
             g_regex_match_simple(END_OF_INPUT, crash, 0, 0)) {
    run->line = 0;
  } else if (crash) {
    nq_report_set_crashed(run->report, crash);
  }
  return TRUE;
}

NqProgramRun *nq_program_run_new(NqSource *source, NqRunOptions options, NqWatch *watch,
                                 GError **error) {
  if (options.seconds == 0)
    options.seconds = NQ_USUAL_RUN_SECONDS;
  g_autoptr(NqProgramRun) run = g_atomic_rc_box_new0(NqProgramRun);
  run->source = nq_source_ref(source);
  run->launch = nq_launch_new(source, options.hints.size, options.input, options.arguments, error);
  const NqSandboxJob limits = {.seconds = options.seconds,
                               .most_bytes = (gsize)NQ_MAX_RUN_OUTPUT_MB << 20};
  g_auto(NqSandboxResult) result = {0};
  gboolean compiled = FALSE;
  if (!run->launch || !nq_launch_run(run->launch, limits, &result, &compiled, watch, error))
    return NULL;
  /* How long a program takes cannot be known, so no progress is passed on. */
  NqWatch judging = {.parent = watch};
  if (!compiled)
    read_complaint(run, &result);
  else if (!judge_run(run, &result, options, &judging, error))
    return NULL;
  return g_steal_pointer(&run);
}

gboolean nq_can_run_programs(NqWatch *watch, GError **error) {
  g_autoptr(GArray) no_files = g_array_new(FALSE, FALSE, sizeof(NqSandboxFile));
  const NqSandboxJob job = {.script = "echo ready",
                            .arguments = (const char *[]){NULL},
                            .files = no_files,
                            .input = "",
                            .seconds = NQ_USUAL_RUN_SECONDS,
                            .most_bytes = LONGEST_MESSAGE};
  g_auto(NqSandboxResult) result = {0};
  return nq_sandbox_run(&job, &result, watch, error);
}

int nq_programs_at_once(void) {
  const gint64 memory_mb = (gint64)(nq_memory_bytes() >> 20);
  return (int)CLAMP(memory_mb / MEMORY_MB_FOR_EACH, 1, nq_processors());
}

NqProgramRun *nq_program_run_ref(NqProgramRun *run) {
  return g_atomic_rc_box_acquire(run);
}

static void clear_run(gpointer data) {
  NqProgramRun *run = data;
  g_clear_pointer(&run->report, nq_report_free);
  g_clear_pointer(&run->launch, nq_launch_free);
  nq_source_unref(run->source);
  g_clear_pointer(&run->output, g_bytes_unref);
  g_free(run->complaint);
}

void nq_program_run_unref(NqProgramRun *run) {
  g_atomic_rc_box_release_full(run, clear_run);
}
