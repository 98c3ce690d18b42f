/* The Solutions page, through the window's actions. */
#include "models/solutions/browser.h"
#include "oracle.h"
#include "real-input.h"

static GListModel *rows(void) {
  return G_LIST_MODEL(gtk_list_view_get_model(GTK_LIST_VIEW(widget_of_type(GTK_TYPE_LIST_VIEW))));
}

static void test_next_visits_all_92(void) {
  g_autoptr(GArray) expected = oracle_solutions(&(NqBoard){.size = 8}, FALSE);
  driver_open(TRUE);
  settle();
  g_assert_cmpuint(g_list_model_get_n_items(rows()), ==, 92);
  for (guint i = 0; i < expected->len; i++) {
    g_assert_true(shows(solution_at(expected, i)));
    act("next");
  }
  SEE("Solution 92: 7 3 0 2 5 1 6 4");
  driver_close();
}

static void test_selected_row_is_shown(void) {
  g_autoptr(GArray) expected = oracle_solutions(&(NqBoard){.size = 8}, FALSE);
  driver_open(TRUE);
  settle();
  gtk_selection_model_select_item(GTK_SELECTION_MODEL(rows()), 4, TRUE);
  g_assert_true(shows(solution_at(expected, 4)));
  driver_close();
}

static void test_first_returns_to_the_start(void) {
  g_autoptr(GArray) expected = oracle_solutions(&(NqBoard){.size = 8}, FALSE);
  driver_open(TRUE);
  settle();
  act("last");
  SEE("Solution 92:");
  act("first");
  g_assert_true(shows(solution_at(expected, 0)));
  driver_close();
}

static void test_caption_follows_the_notation(void) {
  driver_open(TRUE);
  act("notation::algebraic");
  SEE("Solution 1: a8 e7 h6 f5 c4 g3 b2 d1");
  driver_close();
}

static void test_missing_number_is_reported(void) {
  driver_open(TRUE);
  settle();
  act("go-to(uint64 93)");
  SEE("There is no solution 93");
  driver_close();
}

static void test_size_without_solutions_says_so(void) {
  driver_open(TRUE);
  act("size(3)");
  SEE("No solution here");
  driver_close();
}

static void test_heat_map_counts_uses(void) {
  driver_open(TRUE);
  act("heat-map");
  WAIT_UNTIL(scene()->marks.heat);
  g_assert_cmpuint(nq_marks_heat_at(&scene()->marks, (NqSquare){.row = 0, .column = 3}, 8), ==, 18);
  driver_close();
}

static void test_distinct_has_12(void) {
  driver_open(TRUE);
  act("distinct");
  SEE("12 solutions");
  driver_close();
}

static void test_image_leaves_distinct(void) {
  driver_open(TRUE);
  act("distinct");
  settle();
  act("go-to-image(4)");
  SEE("Solution 92:");
  driver_close();
}

static void test_pins_narrow_the_list(void) {
  driver_open(TRUE);
  act("toggle-queen((4, 1))");
  act("toggle-queen((3, 3))");
  SEE("2 solutions fit");
  driver_close();
}

static void test_clashing_pins_are_explained(void) {
  driver_open(TRUE);
  act("toggle-queen((4, 1))");
  act("toggle-queen((3, 3))");
  act("toggle-queen((3, 4))");
  SEE("Pinned queens attack each other");
  driver_close();
}

static void test_far_jump_agrees_with_solve(void) {
  driver_open(TRUE);
  act("size(14)");
  act("go-to(uint64 300000)");
  g_autofree char *jumped = g_strchomp(
      g_strdup_printf("Solution 300,000: %s", shell_ok("nqueens solve 14 | sed -n 300000p")));
  SEE(jumped);
  driver_close();
}

static void test_last_of_32_has_no_number(void) {
  driver_open(TRUE);
  act("size(32)");
  act("last");
  SEE("Solution: 31 29 27 30 28");
  driver_close();
}

static void test_last_of_many_sizes_wins(void) {
  driver_open(TRUE);
  for (int i = 0; i < 200; i++) {
    act("size(%d)", 1 + i * 7 % 32);
    g_main_context_iteration(NULL, FALSE);
  }
  act("size(6)");
  settle();
  g_assert_cmpuint(g_list_model_get_n_items(rows()), ==, 4);
  g_assert_true(shows(&(NqSolution){.size = 6, .columns = {1, 3, 5, 0, 2, 4}}));
  driver_close();
}

static void test_scrolling_on_stays_bounded(void) {
  driver_open(TRUE);
  act("size(13)");
  settle();
  for (int frame = 0; frame < 4; frame++)
    driver_draw_frame();
  GtkAdjustment *scroll =
      gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(widget_of_type(GTK_TYPE_LIST_VIEW)));
  NqLoadedRows *loaded =
      nq_browser_rows(NQ_BROWSER(nq_workspace_current(nq_window_host(window)->workspace)));
  for (int round = 0; nq_loaded_rows_number(loaded, 0) < 3000; round++) {
    g_assert_cmpint(round, <, 1000);
    driver_draw_frame();
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
    settle();
    g_assert_cmpuint(g_list_model_get_n_items(rows()), <=, NQ_MAX_LOADED_ROWS);
  }
  act("next");
  SEE("Solution 2:");
  driver_close();
}

static void test_largest_number_does_not_wrap(void) {
  driver_open(TRUE);
  act("size(28)");
  act("go-to(uint64 18446744073709551615)");
  SEE("Counting up to solution 18,446,744,073,709,551,615");
  SEE("Solution 1:");
  driver_close();
}

static guint64 saved_units(void) {
  return g_ascii_strtoull(shell("sed -n s/next-unit=//p nqueens/count-19-*")->out, NULL, 10);
}

static void test_stopped_count_says_so(void) {
  driver_open(TRUE);
  act("size(22)");
  act("toggle-mark((3, 3))");
  SEE("Not counted yet");
  click("Count");
  SEE("Partly counted");
  click("Stop");
  control("Resume");
  SEE("Partly counted");
  driver_close();
}

static double y_of_clear_pins(void) {
  driver_draw_frame();
  return point_in(control("Clear Pins"), 0.5, 0.5).y;
}

static void test_clear_pins_stays_put_while_counting(void) {
  driver_open(TRUE);
  act("size(22)");
  act("toggle-mark((4, 4))");
  SEE("Not counted yet");
  settle();
  const double y = y_of_clear_pins();
  click("Count");
  control("Stop");
  g_assert_cmpfloat(y_of_clear_pins(), ==, y);
  click("Stop");
  settle();
  g_assert_cmpfloat(y_of_clear_pins(), ==, y);
  driver_close();
}

static void test_count_stops_and_resumes(void) {
  driver_open(TRUE);
  act("size(19)");
  SEE("4,968,057,848 solutions (published)");
  click("Count");
  for (int milliseconds = 1;; milliseconds *= 4) {
    driver_pause(milliseconds);
    click("Stop");
    control("Resume");
    if (saved_units() > 0)
      break;
    click("Resume");
  }
  driver_close();

  /* With one solution too many in the saved sum, the total shows that the count went on from it. */
  shell_ok(FORGE "f=$(echo nqueens/count-19-*); sum=$(sed -n s/sum=//p $f); "
                 "forge $f \"s/^sum=.*/sum=$((sum + 1))/\"");
  driver_open(FALSE);
  click("Resume");
  while (nq_jobs_running() > 0)
    g_main_context_iteration(NULL, TRUE);
  SEE("4,968,057,849 solutions");
  driver_close();
}

static void test_count_outlives_its_checkpoint(void) {
  driver_open(TRUE);
  act("size(24)");
  click("Count");
  run_beside("until f=$(compgen -G 'nqueens/count-24-*'); do sleep 0.01; done; rm $f; mkdir $f");
  SEE("The count goes on");
  control("Stop");
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/solutions-actions/stopped-count-says-so", test_stopped_count_says_so);
  g_test_add_func("/solutions-actions/clear-pins-stays-put-while-counting",
                  test_clear_pins_stays_put_while_counting);
  g_test_add_func("/solutions-actions/next-visits-all-92", test_next_visits_all_92);
  g_test_add_func("/solutions-actions/selected-row-is-shown", test_selected_row_is_shown);
  g_test_add_func("/solutions-actions/first-returns-to-the-start", test_first_returns_to_the_start);
  g_test_add_func("/solutions-actions/caption-follows-the-notation",
                  test_caption_follows_the_notation);
  g_test_add_func("/solutions-actions/missing-number-is-reported", test_missing_number_is_reported);
  g_test_add_func("/solutions-actions/size-without-solutions-says-so",
                  test_size_without_solutions_says_so);
  g_test_add_func("/solutions-actions/heat-map-counts-uses", test_heat_map_counts_uses);
  g_test_add_func("/solutions-actions/distinct-has-12", test_distinct_has_12);
  g_test_add_func("/solutions-actions/image-leaves-distinct", test_image_leaves_distinct);
  g_test_add_func("/solutions-actions/pins-narrow-the-list", test_pins_narrow_the_list);
  g_test_add_func("/solutions-actions/clashing-pins-are-explained",
                  test_clashing_pins_are_explained);
  g_test_add_func("/solutions-actions/far-jump-agrees-with-solve", test_far_jump_agrees_with_solve);
  g_test_add_func("/solutions-actions/last-of-32-has-no-number", test_last_of_32_has_no_number);
  g_test_add_func("/solutions-actions/last-of-many-sizes-wins", test_last_of_many_sizes_wins);
  g_test_add_func("/solutions-actions/scrolling", test_scrolling_on_stays_bounded);
  g_test_add_func("/solutions-actions/largest-number", test_largest_number_does_not_wrap);
  g_test_add_func("/solutions-actions/count", test_count_stops_and_resumes);
  g_test_add_func("/solutions-actions/count-outlives-its-checkpoint",
                  test_count_outlives_its_checkpoint);
  return shell_run_tests();
}
