#include "models/play/help.h"

#include <glib/gi18n.h>

/* FALSE when stopped. */
typedef gboolean Service(NqHelp *help, NqWatch *watch);

typedef struct {
  Service *service;
  NqHelp help;
  NqHelpRequest request;
} HelpJob;

static gboolean work(gpointer data, NqJob *job, GError **error) {
  HelpJob *self = data;
  return self->service(&self->help, nq_job_watch(job));
}

static void done(gpointer owner, gpointer data, const GError *error) {
  const HelpJob *self = data;
  if (!error)
    self->request.answered(owner, &self->help);
}

static void help_job_free(gpointer data) {
  HelpJob *self = data;
  g_clear_pointer(&self->help.history, nq_history_free);
  g_free(self);
}

static void start(NqHelpRequest request, Service *service, const NqHelp *help) {
  static const NqJobType type = {.work = work, .done = done, .free_data = help_job_free};
  HelpJob *self = g_new(HelpJob, 1);
  *self = (HelpJob){.service = service, .help = *help, .request = request};
  nq_background_task_start(request.task, _("Thinking…"), &type, self, request.owner);
}

static gboolean find_hint(NqHelp *help, NqWatch *watch) {
  return nq_hint_find(&help->game, &help->hint, watch);
}

void nq_help_find_hint(NqHelpRequest request, const NqGame *game) {
  start(request, find_hint, &(NqHelp){.game = *game});
}

static gboolean check(NqHelp *help, NqWatch *watch) {
  help->has_answer = nq_find_mistake(&help->game, &help->mistake, watch);
  return help->has_answer != NQ_UNKNOWN;
}

void nq_help_check(NqHelpRequest request, const NqGame *game) {
  start(request, check, &(NqHelp){.game = *game});
}

/* A puzzle gets its answer, whatever stands on the board. */
static gboolean complete(NqHelp *help, NqWatch *watch) {
  NqSolution solution;
  NqGame asked = help->game;
  if (nq_game_has_secret(&asked))
    nq_game_clear(&asked);
  const NqAnswer answer = nq_game_complete(&asked, &solution, watch);
  help->completed = answer == NQ_YES;
  if (help->completed && !nq_game_is_solved(&help->game, NULL)) {
    help->game.board.queens = nq_board_from_solution(&solution).queens;
    help->game.crosses = (NqSquares){0};
    help->game.assisted = TRUE;
  }
  return answer != NQ_UNKNOWN;
}

void nq_help_complete(NqHelpRequest request, const NqGame *game) {
  start(request, complete, &(NqHelp){.game = *game});
}

static gboolean find_solvable(NqHelp *help, NqWatch *watch) {
  help->solvable_step = nq_last_solvable(help->history, watch);
  return !nq_watch_stopped(watch);
}

void nq_help_find_solvable(NqHelpRequest request, const NqHistory *history) {
  start(request, find_solvable, &(NqHelp){.history = nq_history_copy(history)});
}

static gboolean make_puzzle(NqHelp *help, NqWatch *watch) {
  help->game = nq_puzzle_make(help->code, NULL);
  return TRUE;
}

void nq_help_make_puzzle(NqHelpRequest request, NqPuzzleCode code) {
  start(request, make_puzzle, &(NqHelp){.code = code});
}
