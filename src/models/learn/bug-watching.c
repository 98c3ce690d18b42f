#include "models/learn/bug-watching.h"

#include <glib/gi18n.h>

static void start_with(NqLessonPlayer *player, const NqLesson *lesson, const NqBugInfo *bug,
                       int size) {
  const NqStartOptions start = {.seed = nq_lesson_player_state(player)->start.seed, .bug = bug};
  nq_lesson_player_show_run(player, lesson, size, start);
}

/* `bug` may be NULL. */
static void tell_largest_size(NqLessonPlayer *player, const NqBugInfo *bug) {
  if (bug)
    nq_page_model_tell(NQ_PAGE_MODEL(player), _("This bug can be watched up to size %d."),
                       bug->largest_size);
  else
    nq_page_model_tell(NQ_PAGE_MODEL(player), _("This search can be watched up to size %d."),
                       NQ_MAX_LESSON_SIZE);
}

static void switch_bug_off(NqLessonPlayer *player) {
  const NqLessonState *state = nq_lesson_player_state(player);
  if (!state->start.bug)
    return;
  const guint32 last_shared = nq_last_shared_step(state);
  start_with(player, nq_lesson_without_bug(state->start.bug), NULL, state->size);
  nq_page_model_go_to(NQ_PAGE_MODEL(player), last_shared);
}

void nq_lesson_player_set_bug(NqLessonPlayer *player, const NqBugInfo *bug) {
  if (!bug) {
    switch_bug_off(player);
    return;
  }
  const int size = nq_lesson_player_state(player)->size;
  start_with(player, nq_faulty_lesson(bug), bug, MIN(size, bug->largest_size));
  if (size > bug->largest_size)
    tell_largest_size(player, bug);
}

gboolean nq_can_watch_bug(const char *bug_name, int size) {
  const NqBugInfo *bug = bug_name ? nq_watchable_bug_named(bug_name, NULL) : NULL;
  return bug && size >= 1 && size <= bug->largest_size;
}

/* Starts the run that Check asks for; or else says why not, and changes nothing. */
static gboolean start_for_check(NqLessonPlayer *player, const char *bug_name, int size) {
  g_autoptr(GError) error = NULL;
  const NqBugInfo *bug = bug_name ? nq_watchable_bug_named(bug_name, &error) : NULL;
  if (error) {
    nq_page_model_tell(NQ_PAGE_MODEL(player), _("The bug “%s” cannot be watched."), bug_name);
    return FALSE;
  }
  if (size < 1 || size > (bug ? bug->largest_size : NQ_MAX_LESSON_SIZE)) {
    tell_largest_size(player, bug);
    return FALSE;
  }
  nq_lesson_player_open_from_outside(player);
  start_with(player, bug ? nq_faulty_lesson(bug) : nq_default_lesson(), bug, size);
  return TRUE;
}

void nq_lesson_player_watch_bug(NqLessonPlayer *player, const char *bug_name, int size) {
  if (start_for_check(player, bug_name, size))
    nq_lesson_player_go_to_mistake(player);
}

void nq_lesson_player_go_to_board(NqLessonPlayer *player, const char *bug_name,
                                  const NqPosition *board) {
  NqBoard small;
  if (start_for_check(player, bug_name, board->size) && nq_position_to_board(board, &small))
    nq_lesson_player_find_board(player, &small);
}
