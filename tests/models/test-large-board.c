/* The Solutions page above size 32. */
#include "made-boards.h"
#include "models/solutions/browser.h"
#include "pages.h"

static NqPageModel *open_large(NqPosition *pins) {
  NqPageModel *page = NQ_PAGE_MODEL(nq_browser_new(&(NqQuery){.board.size = 8}, pins));
  nq_position_free(pins);
  return page;
}

static const NqPosition *shown(NqPageModel *page) {
  return nq_page_model_scene(page)->position;
}

static void assert_solved(NqPageModel *page) {
  settle();
  const GArray *list = shown(page)->queens;
  g_assert_cmpint(queens(page), ==, nq_page_model_size(page));
  for (guint i = 0; i < list->len; i++)
    for (guint j = 0; j < i; j++)
      g_assert_false(oracle_attack(nq_square_at(list, i), nq_square_at(list, j)));
  g_assert_false(nq_position_has_blocked_queen(shown(page), NULL));
}

static int column_in(NqPageModel *page, int row) {
  return nq_square_at(shown(page)->queens, (guint)row).column;
}

static void test_another_is_another_solution(void) {
  g_autoptr(NqPageModel) page = open_large(nq_position_new(1000));
  assert_solved(page);
  g_autoptr(NqPosition) first = nq_position_copy(shown(page));
  nq_page_model_move(page, NQ_NEXT);
  assert_solved(page);
  g_assert_false(nq_position_equal(first, shown(page)));
  g_assert_false(flag_of(page, "has-previous"));
}

static void test_pins_are_kept_and_undo_returns_to_the_solution(void) {
  g_autoptr(NqPageModel) page = open_large(nq_position_new(50));
  assert_solved(page);
  g_autoptr(NqPosition) first = nq_position_copy(shown(page));
  const int column = column_in(page, 3);
  nq_page_model_toggle_queen(page, at(3, column));
  settle();
  g_assert_true(nq_position_equal(first, shown(page)));
  nq_page_model_toggle_mark(page, at(9, column_in(page, 9)));
  assert_solved(page);
  g_assert_cmpint(column_in(page, 3), ==, column);
  ASSERT_TEXT(page, "total", "1 queen pinned\n1 square blocked");

  nq_page_model_set_size(page, 8);
  settle();
  ASSERT_TEXT(page, "total", "92 solutions");
  nq_page_model_undo(page);
  nq_page_model_undo(page);
  settle();
  g_assert_true(nq_position_equal(first, shown(page)));
  g_assert_true(nq_marks_has(marks(page), NQ_MARK_PINNED, at(3, column)));
}

static void test_the_only_solution_is_called_so(void) {
  g_autoptr(NqPageModel) page = open_large(nq_position_new(40));
  assert_solved(page);
  nq_browser_set_pins(NQ_BROWSER(page), nq_position_copy(shown(page)));
  nq_page_model_move(page, NQ_NEXT);
  assert_solved(page);
  g_assert_true(g_str_has_prefix(text_of(page, "caption"), "The only solution: "));
  g_assert_false(flag_of(page, "has-next"));
}

static void test_no_solution_is_said_with_its_cause(void) {
  g_autoptr(NqPageModel) page = open_large(sparse_board(60, 3, NULL, 1));
  settle();
  ASSERT_TEXT(page, "caption", "No solution fits these pins and blocks.");
  nq_page_model_toggle_queen(page, at(0, 0));
  nq_page_model_toggle_queen(page, at(59, 59));
  settle();
  ASSERT_TEXT(page, "caption", "Pinned queens attack each other, so no solution fits.");
  g_assert_cmpint(queens(page), ==, 2);
}

static void test_a_stopped_search_claims_nothing(void) {
  g_autoptr(NqPageModel) page = open_large(sparse_board(120, HARDEST_FREE_SQUARES + 1, NULL, 1));
  ASSERT_TEXT(page, "caption", "Searching…");
  nq_background_task_stop(nq_browser_search_task(NQ_BROWSER(page)));
  settle();
  ASSERT_TEXT(page, "caption", "Stopped. It is not known whether a solution fits.");
  ASSERT_TEXT(page, "another-label", "Search Again");
  nq_page_model_move(page, NQ_NEXT);
  ASSERT_TEXT(page, "caption", "Searching…");
  nq_page_model_set_size(page, 6);
  settle();
  ASSERT_TEXT(page, "caption", "Solution 1: 1 3 5 0 2 4 ◆ the same after a half turn");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/large-board/another-is-another-solution", test_another_is_another_solution);
  g_test_add_func("/large-board/pins-are-kept-and-undo-returns-to-the-solution",
                  test_pins_are_kept_and_undo_returns_to_the_solution);
  g_test_add_func("/large-board/the-only-solution-is-called-so",
                  test_the_only_solution_is_called_so);
  g_test_add_func("/large-board/no-solution-is-said-with-its-cause",
                  test_no_solution_is_said_with_its_cause);
  g_test_add_func("/large-board/a-stopped-search-claims-nothing",
                  test_a_stopped_search_claims_nothing);
  return g_test_run();
}
