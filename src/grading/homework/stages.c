/* A program that prints the 92 has passed the first four stages, however it is built. Only one that
 * does not has its functions tried, since a fault in them is easier to understand by itself. */
#include "base/failure.h"
#include "grading/grade.h"
#include "grading/homework/functions.h"
#include "solver/search.h"

#include <glib/gi18n.h>

/* For the last stage: even and odd, and above 8 for an array that has stayed at that. */
static const int OTHER_SIZES[] = {4, 5, 9};

void nq_homework_result_clear(NqHomeworkResult *result) {
  g_free(result->reason);
  g_free(result->printed);
  g_free(result->caption);
  g_clear_pointer(&result->scene, nq_scene_free);
  *result = (NqHomeworkResult){0};
}

static NqProgramRun *run_at(NqSource *source, int size, NqWatch *watch, GError **error) {
  const NqRunOptions options = {.hints.size = size, .requirement = NQ_REQUIRE_ALL};
  return nq_program_run_new(source, options, watch, error);
}

/* `run` also passes a right total without its boards. */
static gboolean prints_all(const NqProgramRun *run) {
  return nq_program_run_passes(run) && run->report->sums.boards > 0;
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

static void show_case(const NqProgramRun *run, int size, const NqFollowing *following,
                      NqHomeworkResult *result) {
  const NqSizeReport *boards = boards_of(run);
  const NqAudit *audit = boards ? boards->audit : NULL;
  if (following && following->search && nq_wrong_step_is_recorded(&following->mistake)) {
    show_wrong_step(following, result);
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

static void explain_failure(NqProgramRun *run, int size, NqHomeworkStage stage,
                            NqHomeworkResult *result, NqWatch *watch) {
  const gboolean has_wrong_step =
      !nq_program_run_passes(run) && run->report->bug != NQ_BUG_WRONG_SIZE;
  g_autoptr(NqFollowing) following =
      has_wrong_step ? nq_following_new(run, NQ_FOLLOW_TO_JUDGE, watch, NULL) : NULL;
  *result =
      (NqHomeworkResult){.knows_stage = TRUE,
                         .stage = stage,
                         .reason = nq_program_run_passes(run)
                                       ? g_strdup(_("The total is right. Print the boards too."))
                                       : nq_reason_for_run(run, following),
                         .line = nq_line_to_blame(run, following),
                         .printed = output_of(run)};
  show_case(run, size, following, result);
}

static void say_which_input(const NqProgramRun *run, int size, NqHomeworkResult *result) {
  g_autofree char *reason = result->reason;
  result->reason = run->report->bug == NQ_BUG_WRONG_SIZE
                       ? g_strdup_printf(_("It was given %d to read, but it still solves size %d."),
                                         size, run->report->reading->read_as.size)
                       : g_strdup_printf(_("It was given %d to read. %s"), size, reason);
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
      explain_failure(run, OTHER_SIZES[i], NQ_WRITE_ANY_SIZE, result, watch);
      say_which_input(run, OTHER_SIZES[i], result);
      return TRUE;
    }
  }
  *result = (NqHomeworkResult){
      .knows_stage = TRUE, .stage = NQ_HOMEWORK_STAGES, .printed = output_of(usual)};
  show_printed_board(boards_of(usual), 0, result);
  result->scene->marks.solved = TRUE;
  return TRUE;
}

static gboolean starts_with_a_solution(const NqProgramRun *run) {
  const NqSizeReport *boards = boards_of(run);
  const GArray *invalid = boards ? boards->audit->first_invalid : NULL;
  return boards && (invalid->len == 0 || g_array_index(invalid, guint, 0) > 0);
}

static gboolean find_failing_stage(NqProgramRun *run, NqHomeworkResult *result, NqWatch *watch,
                                   GError **error) {
  NqFunctionsOutcome outcome = NQ_FUNCTIONS_PASS;
  if (!nq_try_functions(run->source, &outcome, result, watch, error))
    return FALSE;
  if (outcome == NQ_FUNCTIONS_FAIL)
    return TRUE;
  if (outcome == NQ_FUNCTIONS_PASS || boards_of(run)) {
    explain_failure(run, NQ_USUAL_RUN_SIZE,
                    starts_with_a_solution(run) ? NQ_WRITE_ALL_SOLUTIONS : NQ_WRITE_ONE_SOLUTION,
                    result, watch);
    return TRUE;
  }
  const gboolean has_crashed = run->report->bug == NQ_BUG_CRASHED;
  result->line = run->line;
  result->reason =
      has_crashed ? nq_reason_for_run(run, NULL)
                  : g_strdup(_("The course could not call your functions. Keep SIZE, array, main "
                               "and the first line of each function as the starter has them."));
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
    return TRUE;
  }
  const gboolean checked = prints_all(run) ? try_other_sizes(run, result, watch, error)
                                           : find_failing_stage(run, result, watch, error);
  /* What was cut short proves nothing. */
  return checked && (!nq_watch_stopped(watch) || nq_fail_stopped(error));
}
