/* The Learn page, through the window's actions. */
#include "real-input.h"

static void open_at_first_solution(void) {
  driver_open(TRUE);
  act("page::learn");
  act("size(8)");
  act("next-solution");
  SEE("this is solution 1");
}

static void test_first_solution_takes_876_tests(void) {
  open_at_first_solution();
  SEE("876");
  driver_close();
}

static void test_sentence_is_above_the_board(void) {
  open_at_first_solution();
  driver_draw_frame();
  driver_draw_frame();
  graphene_rect_t sentence;
  g_assert_true(gtk_widget_compute_bounds(label_with("this is solution 1"),
                                          GTK_WIDGET(nq_page_board(nq_window_page(window))),
                                          &sentence));
  g_assert_cmpfloat(sentence.origin.y + sentence.size.height, <=, 0);
  driver_close();
}

static void test_previous_undoes_next(void) {
  open_at_first_solution();
  g_autoptr(NqScene) solved = nq_scene_copy(scene());
  act("next");
  SEE("Back from a solution");
  act("previous");
  g_assert_true(nq_scene_equal(scene(), solved));
  driver_close();
}

static void test_last_step_has_the_total(void) {
  open_at_first_solution();
  act("size(12)");
  act("last");
  SEE("It found 14,200 solutions");
  driver_close();
}

/* The page's least height depends on its width, which once made GTK complain beside a bar. */
static void test_a_progress_bar_fits_below(void) {
  shell_ok("mkfifo slow");
  driver_open(TRUE);
  act("page::learn");
  act("size(12)");
  act("open-path::slow");
  control("Stop");
  run_beside("echo 1 3 0 2 >slow");
  SEE("This is solution 1");
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/learn-actions/first-solution-takes-876-tests",
                  test_first_solution_takes_876_tests);
  g_test_add_func("/learn-actions/sentence-is-above-the-board", test_sentence_is_above_the_board);
  g_test_add_func("/learn-actions/previous-undoes-next", test_previous_undoes_next);
  g_test_add_func("/learn-actions/last-step-has-the-total", test_last_step_has_the_total);
  g_test_add_func("/learn-actions/a-progress-bar-fits-below", test_a_progress_bar_fits_below);
  return shell_run_tests();
}
