#include "models/play/coaching.h"

#include <glib/gi18n.h>

/* FALSE when stopped. */
typedef gboolean Service(NqCoaching *coaching, NqWatch *watch);

typedef struct {
  Service *service;
  NqCoaching coaching;
  NqCoachingRequest request;
} CoachingJob;

static gboolean work(gpointer data, NqJob *job, GError **error) {
  CoachingJob *self = data;
  return self->service(&self->coaching, nq_job_watch(job));
}

static void done(gpointer owner, gpointer data, const GError *error) {
  const CoachingJob *self = data;
  if (!error)
    self->request.answered(owner, &self->coaching);
}

static void coaching_job_free(gpointer data) {
  CoachingJob *self = data;
  g_clear_pointer(&self->coaching.history, nq_history_free);
  g_free(self);
}

static void start(NqCoachingRequest request, Service *service, const NqCoaching *coaching) {
  static const NqJobType type = {.work = work, .done = done, .free_data = coaching_job_free};
  CoachingJob *self = g_new(CoachingJob, 1);
  *self = (CoachingJob){.service = service, .coaching = *coaching, .request = request};
  nq_background_task_start(request.task, _("Thinking…"), &type, self, request.owner);
}

static gboolean find_hint(NqCoaching *coaching, NqWatch *watch) {
  return nq_hint_find(&coaching->game, &coaching->hint, watch);
}

void nq_coaching_find_hint(NqCoachingRequest request, const NqGame *game) {
  start(request, find_hint, &(NqCoaching){.game = *game});
}

static gboolean check(NqCoaching *coaching, NqWatch *watch) {
  coaching->solvable = nq_find_mistake(&coaching->game, &coaching->mistake, watch);
  return coaching->solvable != NQ_UNKNOWN;
}

void nq_coaching_check(NqCoachingRequest request, const NqGame *game) {
  start(request, check, &(NqCoaching){.game = *game});
}

/* A puzzle gets its answer, whatever stands on the board. */
static gboolean complete(NqCoaching *coaching, NqWatch *watch) {
  NqSolution solution;
  NqGame asked = coaching->game;
  if (nq_game_has_hidden_answer(&asked))
    nq_game_clear(&asked);
  const NqAnswer answer = nq_game_find_completion(&asked, &solution, watch);
  coaching->completed = answer == NQ_YES;
  if (coaching->completed && !nq_game_is_solved(&coaching->game, NULL)) {
    coaching->game.board.queens = nq_board_from_solution(&solution).queens;
    coaching->game.crosses = (NqSquares){0};
    coaching->game.assisted = TRUE;
  }
  return answer != NQ_UNKNOWN;
}

void nq_coaching_complete(NqCoachingRequest request, const NqGame *game) {
  start(request, complete, &(NqCoaching){.game = *game});
}

static gboolean find_solvable(NqCoaching *coaching, NqWatch *watch) {
  coaching->solvable_step = nq_last_solvable(coaching->history, watch);
  return !nq_watch_stopped(watch);
}

void nq_coaching_find_solvable(NqCoachingRequest request, const NqHistory *history) {
  start(request, find_solvable, &(NqCoaching){.history = nq_history_copy(history)});
}

static gboolean make_puzzle(NqCoaching *coaching, NqWatch *watch) {
  coaching->game = nq_puzzle_make(coaching->code, NULL);
  return TRUE;
}

void nq_coaching_make_puzzle(NqCoachingRequest request, NqPuzzleCode code) {
  start(request, make_puzzle, &(NqCoaching){.code = code});
}
