#include "ui/check/check-actions.h"

#include "models/check/checker.h"
#include "models/learn/bug-watching.h"
#include "models/learn/own-program.h"
#include "ui/check/class-saving.h"
#include "ui/widgets/notice.h"

#include <glib/gi18n.h>

static NqChecker *checker_of(const NqHost *host) {
  return NQ_CHECKER(nq_workspace_model(host->workspace, NQ_PAGE_CHECK));
}

static NqLessonPlayer *show_learn(const NqHost *host) {
  nq_workspace_show_page(host->workspace, NQ_PAGE_LEARN);
  return NQ_LESSON_PLAYER(nq_host_model(host));
}

/* NULL unless the report names a bug that Learn can run at this size. */
static const char *bug_to_watch(const NqReport *report, int size) {
  const char *name = report ? nq_bug_name(report->bug) : NULL;
  return nq_can_watch_bug(name, size) ? name : NULL;
}

static void watch_bug(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const NqHost *host = data;
  const NqReport *report = nq_checker_report(checker_of(host));
  const int size = report ? report->reading->read_as.size : 0;
  const char *bug = bug_to_watch(report, size);
  if (bug)
    nq_lesson_player_watch_bug(show_learn(host), bug, size);
  else
    nq_show_notice(host->window, "%s", _("Check has found no bug that Learn can show."));
}

static void show_in_learn(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const NqHost *host = data;
  NqChecker *checker = checker_of(host);
  const NqPosition *board = nq_page_model_scene(NQ_PAGE_MODEL(checker))->position;
  NqRunner *runner = nq_checker_runner(checker);
  NqBoard small;
  if (nq_checker_view(checker) != NQ_CHECKER_BOARDS)
    nq_show_notice(host->window, "%s", _("Check has no board to show."));
  else if (nq_runner_following(runner) && nq_position_to_board(board, &small))
    nq_watch_own_board(show_learn(host), runner, &small);
  else if (board->size > NQ_MAX_LESSON_SIZE)
    nq_show_notice(host->window, _("Learn takes sizes up to %d."), NQ_MAX_LESSON_SIZE);
  else
    nq_lesson_player_go_to_board(show_learn(host),
                                 bug_to_watch(nq_checker_report(checker), board->size), board);
}

static void watch_program(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const NqHost *host = data;
  NqRunner *runner = nq_checker_runner(checker_of(host));
  if (nq_runner_following(runner))
    nq_watch_own_program(show_learn(host), runner);
  else
    nq_show_notice(host->window, "%s", _("Open a program and press Run first."));
}

void nq_add_check_actions(NqHost *host) {
  static const GActionEntry actions[] = {
      {.name = "watch-bug", .activate = watch_bug},
      {.name = "show-in-learn", .activate = show_in_learn},
      {.name = "watch-program", .activate = watch_program},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(host->window), actions, G_N_ELEMENTS(actions), host);
  nq_add_class_saving_actions(host);
}
