#include "models/check/checker.h"
#include "properties.h"
#include "shell.h"

static void settle(void) {
  while (nq_jobs_running() > 0)
    g_main_context_iteration(NULL, TRUE);
}

static void on_checked(gpointer checker, gpointer check, const GError *error) {
  g_assert_no_error((GError *)error);
  nq_checker_show(checker, nq_check_run_take(check));
}

static NqChecker *checker_showing(NqCheckRun *check) {
  static const NqJobType type = {
      .work = nq_check_run_work, .done = on_checked, .free_data = nq_check_run_free};
  NqChecker *checker = nq_checker_new(FALSE);
  NqJob *job = NULL;
  nq_job_start(&job, &type, check, checker);
  settle();
  return checker;
}

static NqChecker *checker_of_text(const char *text) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  return checker_showing(nq_check_run_new_for_text("text", bytes));
}

static void test_rows_go_through_every_size(void) {
  g_autoptr(NqChecker) checker = checker_of_text("1 3 0 2\n2 0 3 1\n0 2 4 1 3\n1 0 2 3 4\n");
  g_assert_cmpint(nq_checker_row_kind(checker), ==, NQ_ROWS_INVALID);
  g_assert_cmpint(nq_page_model_size(NQ_PAGE_MODEL(checker)), ==, 5);
  nq_checker_show_rows(checker, NQ_ROWS_ALL);
  g_assert_cmpint(nq_page_model_size(NQ_PAGE_MODEL(checker)), ==, 4);
  nq_checker_select(checker, 2);
  g_assert_cmpstr(text_of(checker, "caption"), ==, "Line 3: a solution");
  nq_checker_select(checker, 3);
  g_assert_cmpstr(text_of(checker, "caption"), ==,
                  "Line 4: the queens in row 0, column 1 and row 1, column 0 share a diagonal");
}

static void test_a_reading_that_fails_leaves_the_report(void) {
  g_autoptr(NqChecker) checker = checker_of_text("1 0\n");
  const NqReport *before = nq_checker_report(checker);
  nq_page_model_set_size(NQ_PAGE_MODEL(checker), 9);
  settle();
  g_assert_true(nq_checker_report(checker) == before);
  g_assert_cmpint(nq_checker_options(checker).hints.size, ==, 0);
}

static void test_a_crash_alone_has_no_board(void) {
  g_autoptr(NqChecker) checker = checker_of_text("Segmentation fault\n");
  g_assert_cmpint(nq_checker_view(checker), ==, NQ_CHECKER_VERDICT);
  g_assert_false(flag_of(checker, "shows-board"));
  g_assert_false(nq_report_passes(nq_checker_report(checker)));
}

static void test_a_class_is_marked_again_for_a_size(void) {
  shell_ok("mkdir class && nqueens solve 6 >class/a && nqueens solve 7 >class/b");
  g_autoptr(NqChecker) checker =
      checker_showing(nq_check_run_new_for_paths((const char *[]){"class", NULL}));
  g_assert_cmpstr(text_of(checker, "summary"), ==, "2 of 2 files passed");
  nq_page_model_set_size(NQ_PAGE_MODEL(checker), 7);
  settle();
  g_assert_cmpstr(text_of(checker, "summary"), ==, "1 of 2 files passed");
  nq_checker_open_result(checker, 0);
  settle();
  g_assert_cmpint(nq_checker_report(checker)->bug, ==, NQ_BUG_WRONG_SIZE);
  nq_checker_close_view(checker);
  g_assert_cmpint(nq_checker_view(checker), ==, NQ_CHECKER_CLASS);
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/checker/rows-go-through-every-size", test_rows_go_through_every_size);
  g_test_add_func("/checker/a-reading-that-fails-leaves-the-report",
                  test_a_reading_that_fails_leaves_the_report);
  g_test_add_func("/checker/a-crash-alone-has-no-board", test_a_crash_alone_has_no_board);
  g_test_add_func("/checker/a-class-is-marked-again-for-a-size",
                  test_a_class_is_marked_again_for_a_size);
  return shell_run_tests();
}
