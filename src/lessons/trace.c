#include "trace.h"

#include <stdlib.h>

enum { LANDMARK_SPACING = 4096 };

NqMoment nq_moment_start(int size) {
  return (NqMoment){.size = size, .kind = NQ_STEP_CALL, .calls[0].column = -1};
}

static void try_next_column(NqMoment *moment) {
  struct NqCall *call = &moment->calls[moment->row];
  if (++call->column == moment->size) {
    moment->kind = NQ_STEP_EXHAUSTED;
    return;
  }
  moment->tests++;
  for (int earlier = 0; earlier < moment->row; earlier++) {
    const int apart = abs(moment->calls[earlier].column - call->column);
    if (apart == 0 || apart == moment->row - earlier) {
      moment->kind = NQ_STEP_REJECT;
      moment->attacker = earlier;
      call->rejected |= nq_bit(call->column);
      return;
    }
  }
  moment->kind = NQ_STEP_PLACE;
  moment->placements++;
  call->placed |= nq_bit(call->column);
  call->placed_at[call->column] = moment->step;
}

static void call_next_row(NqMoment *moment) {
  moment->calls[++moment->row].column = -1;
  moment->kind = moment->row < moment->size ? NQ_STEP_CALL : NQ_STEP_SOLUTION;
  if (moment->kind == NQ_STEP_SOLUTION) {
    moment->solutions++;
    for (int row = 0; row < moment->size; row++)
      moment->calls[row].solutions[moment->calls[row].column]++;
  }
}

static void return_to_caller(NqMoment *moment) {
  if (moment->row == 0) {
    moment->kind = NQ_STEP_END;
    return;
  }
  moment->calls[moment->row--] = (struct NqCall){0};
  moment->kind = NQ_STEP_LIFT;
  moment->backtracks++;
}

gboolean nq_moment_advance(NqMoment *moment) {
  if (moment->kind == NQ_STEP_END)
    return FALSE;
  moment->step++;
  moment->attacker = 0;
  if (moment->kind == NQ_STEP_PLACE)
    call_next_row(moment);
  else if (moment->kind == NQ_STEP_SOLUTION || moment->kind == NQ_STEP_EXHAUSTED)
    return_to_caller(moment);
  else
    try_next_column(moment);
  return TRUE;
}

int nq_moment_queens(const NqMoment *moment) {
  return moment->row + (moment->kind == NQ_STEP_PLACE);
}

NqBoard nq_moment_board(const NqMoment *moment) {
  NqBoard board = {.size = moment->size};
  for (int row = 0; row < nq_moment_queens(moment); row++)
    board.queens.rows[row] = nq_bit(moment->calls[row].column);
  return board;
}

NqTimeline *nq_timeline_new(int size, NqWatch *watch) {
  g_autoptr(NqTimeline) timeline = g_new(NqTimeline, 1);
  timeline->landmarks = g_array_new(FALSE, FALSE, sizeof(NqMoment));
  timeline->solution_steps = g_array_new(FALSE, FALSE, sizeof(guint32));
  NqMoment moment = nq_moment_start(size);
  do {
    if (moment.step % LANDMARK_SPACING == 0) {
      if (nq_watch_stopped(watch))
        return NULL;
      g_array_append_val(timeline->landmarks, moment);
    }
    if (moment.kind == NQ_STEP_SOLUTION)
      g_array_append_val(timeline->solution_steps, moment.step);
  } while (nq_moment_advance(&moment));
  timeline->last_step = moment.step;
  return g_steal_pointer(&timeline);
}

void nq_timeline_free(NqTimeline *timeline) {
  g_array_unref(timeline->landmarks);
  g_array_unref(timeline->solution_steps);
  g_free(timeline);
}

static const NqMoment *landmark(const NqTimeline *timeline, guint index) {
  return &g_array_index(timeline->landmarks, NqMoment, index);
}

NqMoment nq_timeline_seek(const NqTimeline *timeline, guint64 step) {
  const guint32 goal = (guint32)MIN(step, timeline->last_step);
  NqMoment moment = *landmark(timeline, goal / LANDMARK_SPACING);
  while (moment.step < goal)
    nq_moment_advance(&moment);
  return moment;
}

guint32 nq_timeline_next_solution(const NqTimeline *timeline, guint32 step) {
  const guint found = nq_timeline_seek(timeline, step).solutions;
  return found < timeline->solution_steps->len
             ? g_array_index(timeline->solution_steps, guint32, found)
             : timeline->last_step;
}

guint32 nq_timeline_previous_solution(const NqTimeline *timeline, guint32 step) {
  const guint found = step > 0 ? nq_timeline_seek(timeline, step - 1).solutions : 0;
  return found > 0 ? g_array_index(timeline->solution_steps, guint32, found - 1) : 0;
}

guint32 nq_moment_next_backtrack(const NqMoment *moment) {
  NqMoment later = *moment;
  while (nq_moment_advance(&later) && later.kind != NQ_STEP_LIFT)
    continue;
  return later.step;
}

guint32 nq_timeline_after_call(const NqTimeline *timeline, const NqMoment *moment) {
  if (moment->row == 0)
    return timeline->last_step;
  /* A call may last a million steps, so skip the landmarks that are still inside it. */
  const struct NqCall *caller = &moment->calls[moment->row - 1];
  NqMoment later = *moment;
  for (guint i = moment->step / LANDMARK_SPACING + 1; i < timeline->landmarks->len; i++) {
    const NqMoment *mark = landmark(timeline, i);
    if (mark->row < moment->row || mark->calls[moment->row - 1].column != caller->column ||
        mark->calls[moment->row - 1].placed_at[caller->column] != caller->placed_at[caller->column])
      break;
    later = *mark;
  }
  while (later.row >= moment->row)
    nq_moment_advance(&later);
  return later.step;
}
