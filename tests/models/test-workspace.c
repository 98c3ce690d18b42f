#include "models/play/game-model.h"
#include "models/solutions/browser.h"
#include "models/workspace.h"
#include "pages.h"

static const NqSolution SOLUTION = {.size = 4, .columns = {1, 3, 0, 2}};

static NqWorkspace *open_saved(void) {
  g_autofree char *warning = NULL;
  NqWorkspace *workspace = nq_workspace_open(&warning);
  g_assert_cmpstr(warning, ==, NULL);
  return workspace;
}

static NqWorkspace *open_fresh(void) {
  settle();
  shell_ok("rm -rf nqueens");
  return open_saved();
}

static void reopen(NqWorkspace **workspace) {
  nq_workspace_close(*workspace);
  g_object_unref(*workspace);
  settle();
  *workspace = open_saved();
}

static void solve_a_board(NqWorkspace *workspace) {
  g_autoptr(NqPosition) empty = nq_position_new(SOLUTION.size);
  nq_workspace_play(workspace, empty);
  place_queens(nq_workspace_current(workspace), &SOLUTION);
}

static void test_models_are_made_when_wanted(void) {
  g_autoptr(NqWorkspace) workspace = open_fresh();
  g_assert_cmpuint(nq_jobs_running(), ==, 0);
  NqPageModel *page = nq_workspace_current(workspace);
  g_assert_cmpuint(nq_jobs_running(), >, 0);
  g_assert_true(page == nq_workspace_model(workspace, NQ_PAGE_SOLUTIONS));
}

static void test_page_in_view_is_announced_again(void) {
  Heard shown = {0};
  g_autoptr(NqWorkspace) workspace = open_fresh();
  count_signal(workspace, "page-shown", &shown);
  nq_workspace_show_page(workspace, NQ_PAGE_LEARN);
  nq_workspace_show_page(workspace, NQ_PAGE_LEARN);
  g_assert_cmpint(shown.times, ==, 2);
}

static void test_puzzle_opens_in_play(void) {
  g_autoptr(NqWorkspace) workspace = open_fresh();
  nq_workspace_play_puzzle(workspace, "8H-1");
  settle();
  g_assert_cmpint(nq_workspace_page(workspace), ==, NQ_PAGE_PLAY);
  ASSERT_TEXT(nq_game_model_status(NQ_GAME_MODEL(nq_workspace_current(workspace))), "goal",
              "Puzzle 8H-1 · Hard");
}

static void test_game_reopens_with_its_history(void) {
  g_autoptr(NqWorkspace) workspace = open_fresh();
  solve_a_board(workspace);
  nq_page_model_undo(nq_workspace_current(workspace));
  reopen(&workspace);
  g_assert_cmpint(nq_workspace_page(workspace), ==, NQ_PAGE_PLAY);
  NqPageModel *page = nq_workspace_current(workspace);
  g_assert_cmpint(queens(page), ==, SOLUTION.size - 1);
  nq_page_model_redo(page);
  g_assert_true(shows(page, &SOLUTION));
  ASSERT_TEXT(nq_game_model_status(NQ_GAME_MODEL(page)), "collection-label", "1 of 22");
}

static void test_browser_reopens_with_its_list(void) {
  g_autoptr(NqWorkspace) workspace = open_fresh();
  NqPageModel *page = nq_workspace_current(workspace);
  nq_page_model_set_size(page, 7);
  nq_page_model_toggle_queen(page, at(0, 2));
  nq_browser_set_distinct(NQ_BROWSER(page), TRUE);
  reopen(&workspace);
  page = nq_workspace_current(workspace);
  g_assert_cmpint(nq_page_model_size(page), ==, 7);
  g_assert_true(nq_marks_has(marks(page), NQ_MARK_PINNED, at(0, 2)));
  g_assert_true(flag_of(page, "distinct"));
}

static void test_unvisited_page_keeps_its_state(void) {
  g_autoptr(NqWorkspace) workspace = open_fresh();
  nq_page_model_set_size(nq_workspace_model(workspace, NQ_PAGE_LEARN), 7);
  reopen(&workspace);
  solve_a_board(workspace);
  reopen(&workspace);
  g_assert_cmpint(nq_page_model_size(nq_workspace_model(workspace, NQ_PAGE_LEARN)), ==, 7);
}

static void test_change_is_saved_without_closing(void) {
  g_autoptr(NqWorkspace) workspace = open_fresh();
  nq_page_model_set_size(nq_workspace_model(workspace, NQ_PAGE_LEARN), 7);
  char *text = NULL;
  gsize length = 0;
  WAIT_UNTIL(g_file_get_contents("nqueens/state", &text, &length, NULL));
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, length);
  g_autoptr(NqSavedState) saved = nq_saved_state_parse(bytes, NULL);
  g_assert_nonnull(saved);
  g_assert_cmpint(saved->learn_size, ==, 7);
}

static void test_closing_lets_the_models_go(void) {
  g_autoptr(NqWorkspace) workspace = open_fresh();
  gpointer page = nq_workspace_current(workspace);
  g_object_add_weak_pointer(page, &page);
  nq_workspace_close(workspace);
  g_assert_null(page);
  g_assert_false(nq_workspace_is_open(workspace));
  settle();
}

static void test_damaged_state_is_news(void) {
  settle();
  shell_ok("rm -rf nqueens && mkdir nqueens && echo junk >nqueens/state");
  g_autofree char *warning = NULL;
  g_autoptr(NqWorkspace) workspace = nq_workspace_open(&warning);
  g_assert_nonnull(warning);
  assert_contains(warning, "It was set aside");
  g_assert_cmpint(nq_workspace_page(workspace), ==, NQ_PAGE_SOLUTIONS);
}

static void test_failed_save_is_signalled(void) {
  Heard failure = {0};
  g_autoptr(NqWorkspace) workspace = open_fresh();
  listen_to(workspace, "failure", &failure);
  shell_ok("rm -rf nqueens && touch nqueens");
  nq_workspace_show_page(workspace, NQ_PAGE_PLAY);
  WAIT_UNTIL(failure.times > 0);
  assert_contains(failure.text, "Your game is not being saved");
  shell_ok("rm nqueens");
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/workspace/models-are-made-when-wanted", test_models_are_made_when_wanted);
  g_test_add_func("/workspace/page-in-view-is-announced-again",
                  test_page_in_view_is_announced_again);
  g_test_add_func("/workspace/puzzle-opens-in-play", test_puzzle_opens_in_play);
  g_test_add_func("/workspace/game-reopens-with-its-history", test_game_reopens_with_its_history);
  g_test_add_func("/workspace/browser-reopens-with-its-list", test_browser_reopens_with_its_list);
  g_test_add_func("/workspace/unvisited-page-keeps-its-state", test_unvisited_page_keeps_its_state);
  g_test_add_func("/workspace/change-is-saved-without-closing",
                  test_change_is_saved_without_closing);
  g_test_add_func("/workspace/closing-lets-the-models-go", test_closing_lets_the_models_go);
  g_test_add_func("/workspace/damaged-state-is-warning", test_damaged_state_is_news);
  g_test_add_func("/workspace/failed-save-is-signalled", test_failed_save_is_signalled);
  return shell_run_tests();
}
