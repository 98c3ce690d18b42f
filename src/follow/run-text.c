/* A run and its following, in sentences and in JSON. */
#include "check/json.h"
#include "follow/following.h"
#include "follow/run/launch.h"
#include "follow/search/readings.h"

#include <glib/gi18n.h>

enum { EXCERPT_BYTES = 240 };

char *nq_program_run_describe_verdict(const NqProgramRun *run) {
  return run->report ? nq_report_describe_verdict(run->report)
                     : g_strdup(_("The program does not compile"));
}

char *nq_program_run_describe_complaint(const NqProgramRun *run) {
  return run->line != 0 ? g_strdup_printf(_("At line %u: %s"), run->line, run->complaint)
                        : g_strdup(run->complaint);
}

char *nq_program_run_excerpt(const NqProgramRun *run) {
  if (!run->report || run->report->sums.boards > 0 || g_bytes_get_size(run->output) == 0)
    return NULL;
  gsize length = 0;
  const char *start = g_bytes_get_data(run->output, &length);
  g_autofree char *text = g_utf8_make_valid(start, (gssize)MIN(length, EXCERPT_BYTES));
  return g_strdup_printf(_("It printed:\n%s%s"), g_strchomp(text),
                         length > EXCERPT_BYTES ? "…" : "");
}

char *nq_program_run_describe_start(const NqProgramRun *run) {
  if (run->launch->has_driver)
    return g_strdup_printf(_("The program has no main, so its solution was called with %d."),
                           run->launch->given_size);
  if (run->launch->has_size_as_argument)
    return g_strdup_printf(_("The program was given %d as its argument."), run->launch->given_size);
  if (run->launch->has_users_input && run->launch->given_size != 0)
    return g_strdup_printf(_("The program’s input begins with %d."), run->launch->given_size);
  return NULL;
}

char *nq_following_describe_mistake(const NqFollowing *following) {
  if (following->mistake.kind)
    return g_strdup(following->mistake.sentence);
  if (following->run->report->bug == NQ_BUG_WRONG_SIZE)
    return g_strdup(_("Change the size in the program, or in the input that it is given."));
  if (nq_program_run_passes(following->run) || !following->search)
    return NULL;
  if (following->trace->is_whole)
    return g_strdup(_("No single step could be shown to be the wrong one."));
  return g_strdup_printf(_("None of its first %s steps could be shown to be wrong."),
                         nq_count_label(nq_trace_last_step(following->trace)).text);
}

char *nq_following_describe_board(const NqFollowing *following) {
  if (following->search && nq_reading_is_of_loop(following->search->reading))
    return g_strdup_printf(_("The queens are read from the loop’s variable “%s”."),
                           following->search->variable->name);
  if (following->search)
    return g_strdup_printf(_("The board is in “%s”."), following->search->variable->name);
  return g_strdup(nq_trace_last_step(following->trace) > 0
                      ? _("No variable was found that holds the board.")
                      : _("Its steps could not be recorded."));
}

/* The line that is named may only act on a test's answer. */
static char *describe_function_to_blame(const NqFollowing *following) {
  const NqWrongStep *mistake = &following->mistake;
  const gboolean is_about_a_test =
      nq_wrong_step_is_recorded(mistake) &&
      (mistake->kind == NQ_PROGRAM_ACCEPTED_CLASH || mistake->kind == NQ_PROGRAM_SKIPPED_SQUARE);
  const NqTraceCall *test =
      is_about_a_test ? nq_trace_ended_call(following->trace, mistake->step) : NULL;
  if (!test || test->function == nq_trace_call_at(following->trace, mistake->step)->function)
    return NULL;
  return g_strdup_printf(_("It acts on the answer of %s(), so the fault may be there."),
                         test->function);
}

char *nq_following_describe_output(const NqProgramRun *run, const NqFollowing *following) {
  const NqReport *report = run->report;
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_autofree char *counts = nq_report_describe_counts(report);
  g_auto(GStrv) findings = nq_report_describe_findings(report);
  /* The first finding of a crash is its message. */
  const gboolean repeats_crash =
      following && following->mistake.kind == NQ_PROGRAM_CRASHED &&
      strstr(following->mistake.sentence, report->reading->crash.message);
  g_autofree char *advice = following ? describe_function_to_blame(following) : NULL;
  if (advice)
    g_strv_builder_add(builder, advice);
  if (counts)
    g_strv_builder_add(builder, counts);
  g_strv_builder_addv(builder, (const char **)findings + repeats_crash);
  for (guint i = 0; i < report->reading->notes->len; i++)
    g_strv_builder_add(builder, report->reading->notes->pdata[i]);
  g_auto(GStrv) sentences = g_strv_builder_end(builder);
  return *sentences ? g_strjoinv("\n\n", sentences) : NULL;
}

void nq_add_source_line(GString *text, const NqSource *source, guint number) {
  g_autofree char *line = g_strstrip(g_strdup(nq_source_line(source, number)));
  if (*line)
    g_string_append_printf(text, "%6u | %s\n", number, line);
}

char *nq_without_controls(GString *text) {
  g_autoptr(GRegex) controls = g_regex_new("[^\\P{Cc}\\n]", 0, 0, NULL);
  g_autofree char *valid = g_utf8_make_valid(text->str, -1);
  g_string_free(text, TRUE);
  return g_regex_replace_literal(controls, valid, -1, 0, " ", 0, NULL);
}

char *nq_program_run_to_text(const NqProgramRun *run) {
  GString *text = g_string_new(NULL);
  if (run->report) {
    g_autofree char *report = nq_report_to_text(run->report);
    nq_add_sentence(text, nq_program_run_describe_start(run));
    g_string_append(text, report);
  } else {
    nq_add_sentence(text, nq_program_run_describe_complaint(run));
    nq_add_source_line(text, run->source, run->line);
    nq_add_sentence(text, g_strdup_printf(_("Verdict: %s."), _("The program does not compile")));
  }
  return nq_without_controls(text);
}

char *nq_following_to_text(const NqFollowing *following) {
  GString *text = g_string_new(NULL);
  nq_add_sentence(text, nq_following_describe_board(following));
  nq_add_sentence(text, nq_following_describe_mistake(following));
  nq_add_source_line(text, following->run->source, following->mistake.line);
  return nq_without_controls(text);
}

static void add_queens(GString *json, const NqFollowing *following) {
  const NqWrongStep *mistake = &following->mistake;
  NqSquare path[NQ_MAX_SIZE];
  const int count =
      following->search ? nq_followed_path(following->search, mistake->node, path) : 0;
  nq_json_add_key(json, "queens");
  g_string_append_c(json, '[');
  for (int i = 0; i < count; i++)
    g_string_append_printf(json, "%s[%d,%d]", i > 0 ? "," : "", path[i].row, path[i].column);
  g_string_append_c(json, ']');
}

void nq_add_mistakes_to_json(GString *json, const NqProgramRun *run, const NqFollowing *following) {
  if (run && run->complaint) {
    nq_json_add_string(json, "compiler_error", run->complaint);
    nq_json_add_number_if(run->line != 0, json, "compiler_error_line", run->line);
  }

  const NqWrongStep *mistake = following ? &following->mistake : NULL;
  if (!mistake || !mistake->kind) {
    nq_json_add_null(json, "first_wrong_step");
    return;
  }
  nq_json_add_key(json, "first_wrong_step");
  g_string_append_printf(json, "{\"kind\":\"%s\"", nq_wrong_step_name(mistake->kind));
  nq_json_add_number_if(mistake->step != NQ_NEVER, json, "step", mistake->step);
  nq_json_add_number_if(mistake->line != 0, json, "line", mistake->line);
  add_queens(json, following);
  nq_json_add_string(json, "sentence", mistake->sentence);
  g_string_append_c(json, '}');
}

char *nq_program_run_to_json(const NqProgramRun *run, const NqFollowing *following) {
  const NqFollowedSearch *search = following ? following->search : NULL;
  GString *json = nq_json_begin(NULL);
  nq_report_add_to_json(run->report, json);
  nq_json_add_string(json, "language", run->source->language->name);
  nq_json_add_boolean(json, "followed", search != NULL);
  nq_json_add_string(json, "board_variable", search ? search->variable->name : NULL);
  nq_add_mistakes_to_json(json, run, following);
  return nq_json_end(json, nq_program_run_passes(run));
}
