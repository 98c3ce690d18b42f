#include "helper.h"

typedef struct {
  NqHelp help;
  NqHelped helped;
} Request;

static gboolean complete(NqHelp *help, NqWatch *watch) {
  NqSolution solution;
  help->game = *nq_history_current(help->history);
  const NqAnswer answer = nq_complete(&help->game.board, &solution, watch);
  help->solved = answer == NQ_YES;
  if (help->solved && !nq_board_is_solved(&help->game.board, NULL)) {
    help->game.board.queens = nq_board_from_solution(&solution).queens;
    help->game.crosses = (NqSquares){0};
    help->game.assisted = TRUE;
  }
  return answer != NQ_UNKNOWN;
}

static gboolean work(gpointer data, NqJob *job, GError **error) {
  NqHelp *help = data;
  NqWatch *watch = nq_job_watch(job);
  switch (help->kind) {
  case NQ_HELP_HINT:
    return nq_hint_find(&nq_history_current(help->history)->board, &help->hint, watch);
  case NQ_HELP_COMPLETE:
    return complete(help, watch);
  case NQ_HELP_GO_BACK:
    help->index = nq_last_solvable(help->history, watch);
    return !nq_watch_stopped(watch);
  default:
    help->game = nq_puzzle_make(help->code, NULL);
    return TRUE;
  }
}

static void done(gpointer owner, gpointer data, const GError *error) {
  const Request *request = data;
  if (!error)
    request->helped(owner, &request->help);
}

static void request_free(gpointer data) {
  nq_history_free(((NqHelp *)data)->history);
  g_free(data);
}

void nq_help_start(NqJob **slot, NqHelpKind kind, const NqHistory *history, NqPuzzleCode code,
                   NqHelped helped, gpointer owner) {
  static const NqJobType type = {work, done, request_free};
  Request *request = g_new(Request, 1);
  *request = (Request){{kind,
                        kind == NQ_HELP_GO_BACK ? nq_history_copy(history)
                                                : nq_history_new(nq_history_current(history)),
                        code},
                       helped};
  nq_job_start(slot, &type, request, owner);
}
