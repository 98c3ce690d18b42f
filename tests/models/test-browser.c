#include "models/solutions/browser.h"
#include "pages.h"
#include "solver/estimate.h"

enum { SIZE = 8, LARGEST_QUICK_COUNT = 18 };

static NqPageModel *open_browser(int size) {
  NqPageModel *page = NQ_PAGE_MODEL(nq_browser_new(&(NqQuery){.board.size = size}, NULL));
  settle();
  return page;
}

static void assert_lists(NqPageModel *page, const NqBoard *pins, gboolean distinct) {
  g_autoptr(GArray) expected = oracle_solutions(pins, distinct);
  NqLoadedRows *rows = nq_browser_rows(NQ_BROWSER(page));
  settle();
  g_assert_cmpuint(nq_loaded_rows_length(rows), ==, expected->len);
  for (guint i = 0; i < expected->len; i++) {
    g_assert_cmpmem(nq_loaded_rows_solution(rows, i)->columns, pins->size,
                    solution_at(expected, i)->columns, pins->size);
    g_assert_cmpuint(nq_loaded_rows_number(rows, i), ==, i + 1);
  }
}

static void test_next_visits_every_solution(void) {
  g_autoptr(GArray) expected = all_solutions(SIZE);
  g_autoptr(NqPageModel) page = open_browser(SIZE);
  for (guint i = 0; i < expected->len; i++) {
    g_assert_true(shows(page, solution_at(expected, i)));
    g_assert_cmpint(flag_of(page, "has-previous"), ==, i > 0);
    g_assert_cmpint(flag_of(page, "has-next"), ==, i + 1 < expected->len);
    nq_page_model_move(page, NQ_NEXT);
  }
  ASSERT_TEXT(page, "caption", "Solution 92: 7 3 0 2 5 1 6 4");
}

static void test_steps_wait_for_their_rows(void) {
  g_autoptr(GArray) expected = all_solutions(SIZE);
  g_autoptr(NqPageModel) page = NQ_PAGE_MODEL(nq_browser_new(&(NqQuery){.board.size = SIZE}, NULL));
  nq_page_model_move(page, NQ_NEXT);
  nq_page_model_move(page, NQ_NEXT);
  ASSERT_TEXT(page, "caption", "Searching…");
  settle();
  g_assert_true(shows(page, solution_at(expected, 2)));
}

static void test_totals_are_published(void) {
  g_autoptr(NqPageModel) page = open_browser(SIZE);
  ASSERT_TEXT(page, "total", "92 solutions");
  ASSERT_TEXT(page, "of-total", "of 92");
  ASSERT_TEXT(page, "all-label", "All 92");
  ASSERT_TEXT(page, "distinct-label", "Distinct 12");
  g_assert_false(flag_of(page, "can-count"));
}

static void test_only_changes_are_notified(void) {
  Heard back = {0};
  Heard scene = {0};
  g_autoptr(NqPageModel) page = open_browser(SIZE);
  count_signal(page, "notify::has-previous", &back);
  count_signal(page, "scene-changed", &scene);
  nq_page_model_move(page, NQ_FIRST); /* where it is already */
  nq_page_model_move(page, NQ_NEXT);
  nq_page_model_move(page, NQ_NEXT);
  g_assert_cmpint(scene.times, ==, 2);
  g_assert_cmpint(back.times, ==, 1);
}

static void test_distinct_lists_one_of_each_family(void) {
  g_autoptr(NqPageModel) page = open_browser(SIZE);
  nq_browser_set_distinct(NQ_BROWSER(page), TRUE);
  assert_lists(page, &(NqBoard){.size = SIZE}, TRUE);
  g_assert_true(flag_of(page, "distinct"));
}

static void test_pins_and_blocks_narrow_the_list(void) {
  g_autoptr(NqPageModel) page = open_browser(SIZE);
  NqBoard pins = {.size = SIZE};
  nq_squares_set(&pins.queens, at(0, 3), TRUE);
  nq_squares_set(&pins.blocked, at(1, 1), TRUE);
  nq_page_model_toggle_queen(page, at(0, 3));
  nq_page_model_toggle_mark(page, at(1, 1));
  assert_lists(page, &pins, FALSE);
  g_assert_true(flag_of(page, "has-pins"));
}

static void test_clashing_pins_are_explained(void) {
  g_autoptr(NqPageModel) page = open_browser(SIZE);
  nq_page_model_toggle_queen(page, at(0, 0));
  nq_page_model_toggle_queen(page, at(1, 1));
  settle();
  g_assert_true(flag_of(page, "empty"));
  g_assert_null(nq_browser_solution(NQ_BROWSER(page)));
  ASSERT_TEXT(page, "caption", "Pinned queens attack each other, so no solution fits.");
}

static void test_impossible_number_starts_no_search(void) {
  Heard notice = {0};
  const NqQuery query = {.board = {.size = 20, .blocked.rows[3] = 1}, .distinct = TRUE};
  g_autoptr(NqPageModel) page = NQ_PAGE_MODEL(nq_browser_new(&query, NULL));
  settle();
  listen_to(page, "notice", &notice);
  nq_page_model_go_to(page, 5000000000);
  g_assert_cmpstr(notice.text, ==, "There is no solution 5,000,000,000: the list is shorter.");
}

static void test_missing_number_gives_a_notice(void) {
  Heard notice = {0};
  g_autoptr(NqPageModel) page = open_browser(SIZE);
  listen_to(page, "notice", &notice);
  nq_page_model_go_to(page, 93);
  g_assert_cmpstr(notice.text, ==, "There is no solution 93: the last is 92.");
  nq_page_model_go_to(page, 0);
  g_assert_cmpstr(notice.text, ==, "Solutions are numbered from 1.");
  ASSERT_TEXT(page, "number", "1");
}

static void test_undo_returns_to_the_solution_on_show(void) {
  g_autoptr(GArray) expected = all_solutions(SIZE);
  g_autoptr(NqPageModel) page = open_browser(SIZE);
  nq_page_model_go_to(page, 50);
  nq_page_model_toggle_queen(page, at(0, 0));
  settle();
  g_assert_false(shows(page, solution_at(expected, 49)));
  nq_page_model_undo(page);
  settle();
  g_assert_true(shows(page, solution_at(expected, 49)));
  ASSERT_TEXT(page, "number", "50");
}

static void test_cleared_pins_are_brought_back(void) {
  Heard undo_notice = {0};
  g_autoptr(NqPageModel) page = open_browser(SIZE);
  const NqBoard pins = nq_board_with_queen(&(NqBoard){.size = SIZE}, at(0, 3));
  listen_to(page, "undo-notice", &undo_notice);
  nq_page_model_toggle_queen(page, at(0, 3));
  nq_page_model_set_size(page, 6);
  nq_page_model_set_size(page, 5);
  g_assert_cmpint(undo_notice.times, ==, 1);
  g_assert_cmpstr(undo_notice.text, ==, "The new size has no pins.");
  nq_page_model_undo_noticed_change(page);
  assert_lists(page, &pins, FALSE);
}

static void test_image_widens_the_list(void) {
  Heard notice = {0};
  g_autoptr(NqPageModel) page = open_browser(SIZE);
  listen_to(page, "notice", &notice);
  nq_browser_set_distinct(NQ_BROWSER(page), TRUE);
  nq_browser_go_to_image(NQ_BROWSER(page), NQ_FLIP_LEFT_RIGHT);
  settle();
  g_assert_cmpstr(notice.text, ==, "That one is not in Distinct, so the list shows All.");
  ASSERT_TEXT(page, "caption", "Solution 92: 7 3 0 2 5 1 6 4");
}

static void test_heat_follows_the_list(void) {
  g_autoptr(GArray) expected = all_solutions(SIZE);
  g_autoptr(NqPageModel) page = open_browser(5);
  nq_browser_want_heat(NQ_BROWSER(page), TRUE);
  nq_page_model_set_size(page, SIZE);
  settle();
  g_assert_nonnull(marks(page)->heat);
  for (int row = 0; row < SIZE; row++) {
    guint uses[SIZE] = {0};
    for (guint i = 0; i < expected->len; i++)
      uses[solution_at(expected, i)->columns[row]]++;
    for (int column = 0; column < SIZE; column++)
      g_assert_cmpuint(nq_marks_heat_at(marks(page), at(row, column), SIZE), ==, uses[column]);
  }
}

static void test_results_for_an_old_size_never_arrive(void) {
  g_autoptr(NqPageModel) page = open_browser(SIZE);
  nq_page_model_set_size(page, 10);
  nq_page_model_go_to(page, 700);
  g_assert_true(nq_background_task_is_running(nq_browser_jump_task(NQ_BROWSER(page))));
  nq_page_model_set_size(page, 6);
  assert_lists(page, &(NqBoard){.size = 6}, FALSE);
  ASSERT_TEXT(page, "total", "4 solutions");
  ASSERT_TEXT(page, "number", "1");
}

static void test_slideshow_pauses_out_of_view(void) {
  g_autoptr(NqPageModel) page = open_browser(SIZE);
  nq_page_model_set_in_view(page, TRUE);
  nq_page_model_toggle_running(page);
  g_assert_true(flag_of(page, "running"));
  nq_page_model_set_in_view(page, FALSE);
  g_assert_false(flag_of(page, "running"));
}

static void test_quick_counts_end_at_18(void) {
  g_assert_true(nq_is_quick(&(NqQuery){.board.size = LARGEST_QUICK_COUNT}, NQ_WORK_COUNT));
  g_assert_false(nq_is_quick(&(NqQuery){.board.size = LARGEST_QUICK_COUNT + 1}, NQ_WORK_COUNT));
}

static void test_long_count_waits_to_be_asked(void) {
  g_autoptr(NqPageModel) page = open_browser(LARGEST_QUICK_COUNT + 1);
  ASSERT_TEXT(page, "total", "4,968,057,848 solutions (published)");
  ASSERT_TEXT(page, "count-label", "Count");
  g_assert_true(flag_of(page, "can-count"));
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/browser/impossible-number-starts-no-search",
                  test_impossible_number_starts_no_search);
  g_test_add_func("/browser/next-visits-every-solution", test_next_visits_every_solution);
  g_test_add_func("/browser/steps-wait-for-their-rows", test_steps_wait_for_their_rows);
  g_test_add_func("/browser/totals-are-published", test_totals_are_published);
  g_test_add_func("/browser/only-changes-are-notified", test_only_changes_are_notified);
  g_test_add_func("/browser/distinct-lists-one-of-each-family",
                  test_distinct_lists_one_of_each_family);
  g_test_add_func("/browser/pins-and-blocks-narrow-the-list", test_pins_and_blocks_narrow_the_list);
  g_test_add_func("/browser/clashing-pins-are-explained", test_clashing_pins_are_explained);
  g_test_add_func("/browser/missing-number-gives-a-notice", test_missing_number_gives_a_notice);
  g_test_add_func("/browser/undo-returns-to-the-solution-on-show",
                  test_undo_returns_to_the_solution_on_show);
  g_test_add_func("/browser/cleared-pins-are-brought-back", test_cleared_pins_are_brought_back);
  g_test_add_func("/browser/image-widens-the-list", test_image_widens_the_list);
  g_test_add_func("/browser/heat-follows-the-list", test_heat_follows_the_list);
  g_test_add_func("/browser/results-for-an-old-size-never-arrive",
                  test_results_for_an_old_size_never_arrive);
  g_test_add_func("/browser/slideshow-pauses-out-of-view", test_slideshow_pauses_out_of_view);
  g_test_add_func("/browser/quick-counts-end-at-18", test_quick_counts_end_at_18);
  g_test_add_func("/browser/long-count-waits-to-be-asked", test_long_count_waits_to_be_asked);
  return shell_run_tests();
}
