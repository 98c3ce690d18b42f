#include "follow/following.h"

#include "base/failure.h"
#include "follow/run/sizes.h"
#include "follow/watch/pictures.h"

/* Wrong boards may be read at a wrong size, as where they lack their last row. */
static int size_of_search(const NqProgramRun *run, const NqTrace *trace, NqWatch *watch) {
  const NqReport *report = run->report;
  if (report->by_size->len > 1)
    return nq_size_report_at(report, report->by_size->len - 1)->section.size;
  const int read = report->reading->read_as.size;
  if (read != 0 && (report->asked_size != 0 || nq_report_passes(report)))
    return read;
  const int own = nq_size_of_program(run->launch, trace, watch);
  if (own != 0 && (read == 0 || report->sums.valid == 0 || own == read + 1))
    return own;
  return read != 0 ? read : NQ_USUAL_RUN_SIZE;
}

/* Takes the trace. */
static NqFollowing *analyse(NqProgramRun *run, NqTrace *trace, const NqTraceVariable *chosen,
                            NqWatch *watch) {
  NqFollowing *following = g_atomic_rc_box_new0(NqFollowing);
  following->run = nq_program_run_ref(run);
  following->trace = trace;
  following->size = size_of_search(run, trace, watch);
  following->search = nq_find_search(trace, following->size, chosen, watch);
  if (!nq_program_run_passes(run)) {
    const NqFailedRun failed = {.source = run->source,
                                .report = run->report,
                                .trace = trace,
                                .size = following->size,
                                .search = following->search,
                                .crash_line = run->line};
    following->mistake = nq_find_wrong_step(&failed, watch);
  }
  nq_following_make_lesson(following);
  return following;
}

typedef struct {
  NqProgramRun *run;
  NqFollowingPurpose purpose;
  NqWatch *watch;
} Wanted;

static gboolean is_enough(NqTrace *trace, gpointer data) {
  const Wanted *wanted = data;
  const gboolean passes = nq_program_run_passes(wanted->run);
  if (passes && wanted->purpose == NQ_FOLLOW_TO_WATCH)
    return FALSE;
  g_autoptr(NqFollowing) so_far = analyse(wanted->run, nq_trace_ref(trace), NULL, wanted->watch);
  if (passes)
    return so_far->search != NULL;
  /* What is printed is judged last. */
  const NqWrongStepKind kind = so_far->mistake.kind;
  return nq_wrong_step_is_recorded(&so_far->mistake) && kind != NQ_PROGRAM_WRONG_OUTPUT;
}

static GPtrArray *list_board_variables(const NqFollowing *following, NqWatch *watch) {
  GPtrArray *variables = nq_find_board_variables(following->trace, following->size, watch);
  if (following->search && !g_ptr_array_find(variables, following->search->variable, NULL))
    g_ptr_array_insert(variables, 0, (gpointer)following->search->variable);
  return variables;
}

NqFollowing *nq_following_new(NqProgramRun *run, NqFollowingPurpose purpose, NqWatch *watch,
                              GError **error) {
  Wanted wanted = {run, purpose, watch};
  const int read = run->report->reading->read_as.size;
  const gboolean is_sure =
      read != 0 && (run->report->asked_size != 0 || run->report->sums.valid > 0);
  const int size = is_sure ? MIN(read, NQ_MAX_FOLLOWED_SIZE) : NQ_MAX_LESSON_SIZE;
  NqTrace *trace = nq_launch_follow(run->launch, size, is_enough, &wanted, watch, error);
  if (!trace)
    return NULL;
  g_autoptr(NqFollowing) following = analyse(run, trace, NULL, watch);
  if (purpose == NQ_FOLLOW_TO_WATCH)
    following->board_variables = list_board_variables(following, watch);
  if (!nq_watch_stopped(watch))
    return g_steal_pointer(&following);
  nq_fail_stopped(error);
  return NULL;
}

NqFollowing *nq_following_new_for_variable(const NqFollowing *following, guint index,
                                           NqWatch *watch) {
  NqFollowing *other = analyse(following->run, nq_trace_ref(following->trace),
                               following->board_variables->pdata[index], watch);
  other->board_variables = g_ptr_array_ref(following->board_variables);
  return other;
}

guint nq_line_to_blame(const NqProgramRun *run, const NqFollowing *following) {
  if (following && following->mistake.line != 0)
    return following->mistake.line;
  return nq_program_run_passes(run) ? 0 : run->line;
}

NqFollowing *nq_following_ref(NqFollowing *following) {
  return g_atomic_rc_box_acquire(following);
}

static void clear_following(gpointer data) {
  NqFollowing *following = data;
  nq_wrong_step_clear(&following->mistake);
  g_clear_pointer(&following->board_variables, g_ptr_array_unref);
  g_clear_pointer(&following->search, nq_followed_search_free);
  nq_trace_unref(following->trace);
  nq_program_run_unref(following->run);
}

void nq_following_unref(NqFollowing *following) {
  g_atomic_rc_box_release_full(following, clear_following);
}
