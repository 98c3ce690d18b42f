/* A program that prints the 92 has passed the first four stages, however it is built. Only one that
 * does not has its functions tried, since a fault in them is easier to understand by itself. */
#include "base/failure.h"
#include "grading/grade.h"
#include "grading/homework/parts.h"
#include "solver/search.h"

#include <glib/gi18n.h>

/* For the last stage: even and odd, below 8 and above it. */
static const int OTHER_SIZES[] = {4, 5, 9};

void nq_homework_result_clear(NqHomeworkResult *result) {
  g_free(result->reason);
  g_free(result->expected);
  g_free(result->printed);
  g_free(result->caption);
  g_clear_pointer(&result->scene, nq_scene_free);
  *result = (NqHomeworkResult){0};
}

static NqProgramRun *run_at(NqSource *source, int size, NqWatch *watch, GError **error) {
  const NqRunOptions options = {.hints.size = size, .requirement = NQ_REQUIRE_ALL};
  return nq_program_run_new(source, options, watch, error);
}

/* `run` also passes a right total without its boards, and boards that run into each other. */
static gboolean prints_all(const NqProgramRun *run) {
  return nq_program_run_passes(run) && nq_has_boards_apart(run->report);
}

static char *output_of(const NqProgramRun *run) {
  gsize length = 0;
  const char *text = g_bytes_get_data(run->output, &length);
  return nq_excerpt_of_output(text, length);
}

/* NULL without any board. */
static const NqSizeReport *boards_of(const NqProgramRun *run) {
  return run->report->sums.boards > 0 ? nq_size_report_at(run->report, 0) : NULL;
}

static void show_printed_board(const NqSizeReport *boards, guint index, NqHomeworkResult *result) {
  result->scene = nq_scene_new(nq_position_new(0));
  nq_board_list_get(boards->boards, index, result->scene->position);
  result->scene->marks.conflicts = TRUE;
  result->caption = g_strdup_printf(_("Board %u of those that it printed."), index + 1);
}

static void show_wrong_step(const NqFollowing *following, NqHomeworkResult *result) {
  g_autoptr(NqLessonState) state = nq_lesson_start(&following->lesson, following->size);
  while (state->step < following->mistake.step && nq_lesson_advance(state))
    continue;
  result->scene = following->lesson.scene(state);
  result->caption = g_strdup(_("Your program’s board at its first wrong step."));
}

static void show_missing(const NqSolution *solution, NqHomeworkResult *result) {
  result->scene = nq_scene_new(nq_position_new_from_solution(solution));
  result->caption = g_strdup(_("A solution that it never prints."));
}

static void show_what_fails(const NqProgramRun *run, int size, const NqFollowing *following,
                            NqHomeworkResult *result) {
  const NqSizeReport *boards = boards_of(run);
  const NqAudit *audit = boards ? boards->audit : NULL;
  if (following && following->search && nq_wrong_step_is_recorded(&following->mistake)) {
    show_wrong_step(following, result);
  } else if (run->report->bug == NQ_BUG_WRONG_SIZE && audit) {
    show_printed_board(boards, 0, result);
  } else if (!audit || audit->size != size) {
    g_autoptr(GArray) first = nq_search_list(&(NqQuery){.board.size = size}, (NqSearch){0}, 1);
    show_missing(&g_array_index(first, NqSolution, 0), result);
  } else if (audit->first_invalid->len > 0) {
    show_printed_board(boards, g_array_index(audit->first_invalid, guint, 0), result);
  } else if (audit->first_missing->len > 0) {
    show_missing(&g_array_index(audit->first_missing, NqSolution, 0), result);
  } else {
    const GArray *repeats = audit->first_repeats;
    show_printed_board(boards, repeats->len > 0 ? g_array_index(repeats, NqRepeat, 0).index : 0,
                       result);
  }
}

static gboolean has_doubtful_boards(const NqProgramRun *run) {
  return run->report->doubt && run->report->sums.boards > 0;
}

static char *describe_failure(const NqProgramRun *run, const NqFollowing *following) {
  if (nq_program_run_passes(run))
    return g_strdup(_("Print each solution, and end the line after it."));
  if (has_doubtful_boards(run))
    return g_strdup(_("Some of what it prints may be answers, or only steps on the way. Take out "
                      "what you print for debugging."));
  return nq_reason_for_run(run, following);
}

/* `following` may be NULL. */
static NqHomeworkResult failure_of(const NqProgramRun *run, int size, NqHomeworkStage stage,
                                   const NqFollowing *following) {
  NqHomeworkResult result = {.knows_stage = TRUE,
                             .stage = stage,
                             .reason = describe_failure(run, following),
                             .line =
                                 has_doubtful_boards(run) ? 0 : nq_line_to_blame(run, following),
                             .printed = output_of(run)};
  show_what_fails(run, size, following, &result);
  nq_add_advice(&result, nq_advice_on_error(run));
  return result;
}

/* The search is known to be right, so it is not followed: any step of it would be blamed wrongly.
 */
static NqHomeworkResult failure_at_other_size(const NqProgramRun *run, int size) {
  NqHomeworkResult result = failure_of(run, size, NQ_WRITE_ANY_SIZE, NULL);
  g_autofree char *reason = result.reason;
  if (run->report->bug == NQ_BUG_WRONG_SIZE) {
    result.reason =
        g_strdup_printf(_("The course gave it %d as its input, but it still solves size %d."), size,
                        run->report->reading->read_as.size);
    nq_add_advice(&result, nq_advice_on_slip(run->source));
    return result;
  }
  result.reason = g_strdup_printf(_("The course gave it %d as its input. %s"), size, reason);
  if (!nq_advice_on_slip(run->source))
    nq_add_advice(&result, _("It is right for 8, so something is still made for 8. Is the array "
                             "made anew after SIZE is read?"));
  return result;
}

static gboolean try_other_sizes(const NqProgramRun *usual, NqHomeworkResult *result, NqWatch *watch,
                                GError **error) {
  for (gsize i = 0; i < G_N_ELEMENTS(OTHER_SIZES); i++) {
    g_autoptr(NqProgramRun) run = run_at(usual->source, OTHER_SIZES[i], watch, error);
    if (!run)
      return FALSE;
    if (!run->report) /* it has compiled before, so the compiler was stopped */
      return nq_fail(error, NQ_ERROR_LIMIT, "%s", run->complaint);
    if (!prints_all(run)) {
      *result = failure_at_other_size(run, OTHER_SIZES[i]);
      return TRUE;
    }
  }
  *result = (NqHomeworkResult){
      .knows_stage = TRUE, .stage = NQ_HOMEWORK_STAGES, .printed = output_of(usual)};
  show_printed_board(boards_of(usual), 0, result);
  result->scene->marks.solved = TRUE;
  return TRUE;
}

/* `report` may be NULL. */
static gboolean starts_with_a_solution(const NqReport *report) {
  if (!report || report->sums.boards == 0)
    return FALSE;
  const GArray *invalid = nq_size_report_at(report, 0)->audit->first_invalid;
  return invalid->len == 0 || g_array_index(invalid, guint, 0) > 0;
}

static NqHomeworkStage stage_by_output(const NqProgramRun *run) {
  return starts_with_a_solution(run->report) ? NQ_WRITE_ALL_SOLUTIONS : NQ_WRITE_ONE_SOLUTION;
}

static NqHomeworkResult failure_of_search(NqProgramRun *run, NqWatch *watch) {
  const gboolean has_wrong_step =
      !nq_program_run_passes(run) && run->report->bug != NQ_BUG_WRONG_SIZE;
  g_autoptr(NqFollowing) following =
      has_wrong_step ? nq_following_new(run, NQ_FOLLOW_TO_JUDGE, watch, NULL) : NULL;
  NqHomeworkResult result = failure_of(run, NQ_USUAL_RUN_SIZE, stage_by_output(run), following);
  const gboolean is_silent = g_bytes_get_size(run->output) == 0;
  const char *crash = run->report->reading->crash.message;
  const gboolean has_other_cause = crash && !strstr(crash, "Index");
  if (is_silent && result.scene->marks.solved && !has_other_cause)
    nq_add_advice(&result, _("Every row has a queen here, and nothing is printed. Does check test "
                             "whether n equals SIZE, and then call your function that prints?"));
  else if (is_silent && result.line == 0 && run->report->bug == NQ_BUG_NONE)
    nq_add_advice(&result,
                  _("check(0) ends without ever filling the board. If you have written it, look at "
                    "its loop: which columns it tries, and which lines are inside it."));
  return result;
}

/* Where our main gets all 92 from the student's functions, and their own main does not. */
static NqHomeworkResult failure_of_main(const NqProgramRun *run) {
  const NqSource *source = run->source;
  const gboolean reads_size =
      g_regex_match_simple(source->language->reads_number, source->code, 0, 0);
  NqHomeworkResult result = failure_of(run, NQ_USUAL_RUN_SIZE,
                                       reads_size ? NQ_WRITE_ANY_SIZE : stage_by_output(run), NULL);
  nq_add_advice(&result, _("Your functions find the 92 when the course calls check(0), so the "
                           "fault is in main, or in how SIZE is set."));
  return result;
}

/* A solution that main has set by hand, to try print(), is not one that the search has found. */
static gboolean has_found_nothing(const NqDriverRun *driven, NqWatch *watch) {
  g_autoptr(NqReport) left = nq_report_on_part(driven, NQ_PART_LEFT_BY_CHECK, watch);
  return left && !*driven->parts[NQ_PART_PRINTED_BY_CHECK] && !starts_with_a_solution(left);
}

static NqHomeworkResult failure_past_functions(NqProgramRun *run, const NqDriverRun *driven,
                                               NqWatch *watch) {
  g_autoptr(NqReport) search = nq_report_on_part(driven, NQ_PART_PRINTED_BY_CHECK, watch);
  if (search && nq_report_passes(search))
    return failure_of_main(run);
  if (!starts_with_a_solution(run->report) || !has_found_nothing(driven, watch))
    return failure_of_search(run, watch);
  NqHomeworkResult result = failure_of(run, NQ_USUAL_RUN_SIZE, NQ_WRITE_ONE_SOLUTION, NULL);
  g_free(result.reason);
  result.reason = g_strdup(
      _("A solution is printed, but check(0) has not found it: by itself, it finds none."));
  return result;
}

/* No stage gets a tick here that the output does not bear out. */
static NqHomeworkResult failure_without_functions(NqProgramRun *run, NqWatch *watch) {
  if (run->report->sums.boards == 0 && run->report->bug == NQ_BUG_NONE &&
      !nq_program_run_passes(run))
    return (NqHomeworkResult){
        .reason = g_strdup(_("The course could not call your functions. Keep SIZE, array, main and "
                             "the first line of each function as the starter has them."))};
  NqHomeworkResult result = failure_of_search(run, watch);
  result.knows_stage = starts_with_a_solution(run->report) && run->report->sums.invalid == 0;
  return result;
}

static gboolean find_failing_stage(NqProgramRun *run, NqHomeworkResult *result, NqWatch *watch,
                                   GError **error) {
  const gboolean search_ends = !run->report->why_stopped;
  g_auto(NqDriverRun) driven = {0};
  if (run->report->bug == NQ_BUG_WRONG_SIZE) { /* so all its functions work */
    *result = failure_of_search(run, watch);
    return TRUE;
  }
  if (!nq_run_driver(run->source, search_ends, &driven, watch, error))
    return FALSE;
  /* A print() that needs something of the student's main breaks only without it. */
  const gboolean needs_own_main = !driven.parts[NQ_PART_PRINTED_BY_JUDGE] &&
                                  starts_with_a_solution(run->report) &&
                                  run->report->bug != NQ_BUG_CRASHED;
  if (!driven.parts[NQ_PART_PRINTED] || needs_own_main)
    *result = failure_without_functions(run, watch);
  else if (!nq_find_fault_of_print(&driven, result, watch) &&
           !nq_find_fault_of_judge(&driven, result))
    *result = failure_past_functions(run, &driven, watch);
  return TRUE;
}

gboolean nq_check_homework(NqSource *source, NqHomeworkResult *result, NqWatch *watch,
                           GError **error) {
  *result = (NqHomeworkResult){0};
  g_autoptr(NqProgramRun) run = run_at(source, NQ_USUAL_RUN_SIZE, watch, error);
  if (!run)
    return FALSE;
  if (!run->report) {
    *result = (NqHomeworkResult){.reason = nq_reason_for_run(run, NULL), .line = run->line};
    nq_add_advice(result, nq_advice_on_error(run));
    return TRUE;
  }
  const gboolean checked = prints_all(run) ? try_other_sizes(run, result, watch, error)
                                           : find_failing_stage(run, result, watch, error);
  /* What was cut short proves nothing. */
  return checked && (!nq_watch_stopped(watch) || nq_fail_stopped(error));
}
