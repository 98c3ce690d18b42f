/* The Check page, with real clicks and keys. */
#include "real-input.h"

static void open_check(void) {
  driver_open(TRUE);
  press("<Alt>4");
  SEE("Check a Program");
}

static void paste(const char *text) {
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), text);
  press("<Control>v");
}

static void open_a_class(void) {
  shell_ok(
      "rm -rf class && mkdir class && cd class && nqueens solve 6 >ann.txt && "
      "nqueens solve 6 --limit 1 >bo.txt && nqueens solve 7 >陈.txt && printf '\\0\\1' >di.class");
  open_check();
  act("open-path::class");
  SEE("2 of 4 files passed");
}

static void test_the_example_leads_to_its_bug(void) {
  open_check();
  g_assert_false(is_enabled("export"));
  click("Try an Example");
  SEE("Not right for 5 × 5");
  SEE("Line 3: the queens");
  g_assert_true(is_enabled("export"));
  click("Watch the Bug in Learn");
  control("Fix the Bug");
  g_assert_cmpint(scene()->position->size, ==, 5);
  driver_close();
}

static void test_a_wrong_board_leads_to_its_step(void) {
  open_check();
  click("Try an Example");
  SEE("Line 3: the queens");
  const NqBoard wrong = shown_board();
  click("Show in Learn");
  control("Fix the Bug");
  WAIT_UNTIL(queens() > 0 && nq_jobs_running() == 0);
  const NqBoard shown = shown_board();
  for (int row = 0; row < queens(); row++)
    g_assert_cmpuint(shown.queens.rows[row], ==, wrong.queens.rows[row]);
  driver_close();
}

static void test_the_lists_choose_the_board(void) {
  open_check();
  paste("1 3 5 0 2 4\n0 1 2 3 5 4\n2 5 1 4 0 3\n");
  SEE("3 boards: 2 valid, 1 invalid, 0 repeated, 2 missing.");
  g_assert_true(shows(&(NqSolution){6, {0, 1, 2, 3, 5, 4}}));
  click("Missing 2");
  WAIT_UNTIL(shows(&(NqSolution){6, {3, 0, 4, 1, 5, 2}}));
  click("Missing: 4 2 0 5 3 1");
  WAIT_UNTIL(shows(&(NqSolution){6, {4, 2, 0, 5, 3, 1}}));
  press("Up");
  WAIT_UNTIL(shows(&(NqSolution){6, {3, 0, 4, 1, 5, 2}}));
  click("Clear");
  SEE("Check a Program");
  driver_close();
}

static void test_the_size_in_the_header_is_required(void) {
  open_check();
  paste("Total: 40\n");
  SEE("Not right for 8 × 8");
  SEE("It is the total for 7 × 7.");
  press("<Control>minus");
  SEE("The total is right for 7 × 7");
  paste("1 3 0 2\n2 0 3 1\n");
  SEE("Right for 4 × 4: every solution is there");
  press("<Control>plus");
  SEE("Right for 4 × 4, but not for size 5");
  driver_close();
}

static void test_options_read_the_text_again(void) {
  open_check();
  paste("1 3 0 2\n");
  SEE("from 0, by row");
  click("Options");
  click("By column");
  SEE("from 0, by column");
  g_assert_true(shows(&(NqSolution){4, {2, 0, 3, 1}}));
  click("Require every solution");
  SEE("1 missing");
  press("Escape");
  WAIT_UNTIL(!label_with("Required size"));
  act("check-back"); /* a click in the very instant after a popover closes is sometimes lost */
  SEE("Check a Program");
  driver_close();
}

static void test_a_row_of_the_class_opens_its_report(void) {
  open_a_class();
  SEE("This is binary data");
  SEE("Did you mean 8 × 8?");
  click("bo.txt");
  SEE("Missing 3");
  click("Back");
  SEE("2 of 4 files passed");
  driver_close();
}

static void test_a_class_is_saved_as_csv_and_as_feedback(void) {
  open_a_class();
  click("Save as CSV…");
  choose_file("Save the table", "marks.csv");
  SEE("Saved “marks.csv”");
  g_assert_cmpstr(shell_ok("head -c 3 marks.csv"), ==, "\xef\xbb\xbf"); /* for Excel */
  g_assert_cmpstr(shell_ok("tail -n +2 marks.csv"), ==,
                  "ann.txt,6,4,4,0,0,0,,,true\n"
                  "bo.txt,6,1,1,0,0,3,,stops-at-first,false\n"
                  "di.class,,,,,,,,,false\n"
                  "陈.txt,7,40,40,0,0,0,,,true\n");
  await_window("N-Queens");
  shell_ok("mkdir -p out/Feedback");
  click("Save Feedback…");
  choose_folder("Save the feedback", "out");
  SEE("Saved 4 files in the folder “Feedback (2)”");
  assert_contains(shell_ok("cat 'out/Feedback (2)/bo.feedback.txt'"), "stops after the first");
  driver_close();
}

static void test_a_board_too_large_to_play_is_still_checked(void) {
  open_check();
  paste(shell_ok("nqueens find 50"));
  SEE("The board is a solution for 50 × 50");
  act("edit-in-play");
  SEE("cannot be played");
  driver_close();
}

static void test_a_refused_text_ends_the_last_verdict(void) {
  static const char *const REFUSED[] = {"Queens.java:7: error: ';' expected\n", "class Queens {}",
                                        ""};
  open_check();
  for (gsize i = 0; i < G_N_ELEMENTS(REFUSED); i++) {
    paste("1 3 0 2\n");
    SEE("The board is a solution for 4 × 4");
    paste(REFUSED[i]);
    WAIT_UNTIL(!label_with("is a solution"));
  }
  driver_close();
}

static void test_a_refused_text_costs_no_class(void) {
  open_a_class();
  paste("nothing <b>here");
  SEE("No board found");
  g_assert_nonnull(label_with("2 of 4 files passed"));
  driver_close();
}

static void scroll_down_if_shown(GtkWidget *list) {
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list));
  if (gtk_widget_get_mapped(list))
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) + 100);
}

/* The wheel or a glide can reach a list between its new rows and their layout, and GTK's warning
 * would fail the test. Real events seldom hit that moment, so this scrolls right in it. */
static void scroll_before_each_layout(GtkWidget *list) {
  await_layout(list);
  g_signal_connect_object(gtk_list_view_get_model(GTK_LIST_VIEW(list)), "items-changed",
                          G_CALLBACK(scroll_down_if_shown), list,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_after(list, "map", G_CALLBACK(scroll_down_if_shown), NULL);
}

static void assert_the_wheel_moves(GtkWidget *list, const char *row) {
  const double before = point_in(control(row), 0, 0).y;
  click_at(point_in(list, 0.5, 0.5), WHEEL_DOWN);
  WAIT_UNTIL(point_in(control(row), 0, 0).y < before);
}

static void test_a_report_is_scrolled_as_its_rows_change(void) {
  open_check();
  paste(shell_ok("nqueens solve 8 --limit 50"));
  click("All 50");
  SEE("Line 1: a solution");
  GtkWidget *list = widget_of_type(GTK_TYPE_LIST_VIEW);
  scroll_before_each_layout(list);
  click("Missing 42");
  SEE("Missing: ");
  click("All 50");
  assert_the_wheel_moves(list, "Line 3: a solution");
  click("Clear");
  paste(shell_ok("nqueens solve 8"));
  assert_the_wheel_moves(list, "Line 3: a solution");
  driver_close();
}

static gboolean is_blank_row(GtkWidget *widget, gconstpointer data) {
  return GTK_IS_LIST_VIEW(gtk_widget_get_parent(widget)) && !gtk_widget_get_first_child(widget);
}

/* They get it over several frames, during which the list may be replaced. */
static void test_every_row_of_a_report_gets_its_text(void) {
  open_check();
  paste(shell_ok("nqueens solve 10 --limit 300"));
  click("All 300");
  click("Missing 424");
  click("All 300");
  SEE("Line 1: a solution");
  GtkWidget *list = widget_of_type(GTK_TYPE_LIST_VIEW);
  WAIT_UNTIL(!find_widget(list, is_blank_row, NULL));
  gtk_widget_activate_action(list, "list.scroll-to-item", "u", 299);
  SEE("Line 300: a solution");
  WAIT_UNTIL(!find_widget(list, is_blank_row, NULL));
  driver_close();
}

static GtkAdjustment *show_a_long_report(void) {
  open_check();
  paste(shell_ok("nqueens solve 12"));
  SEE("Line 1: a solution");
  GtkWidget *list = widget_of_type(GTK_TYPE_LIST_VIEW);
  WAIT_UNTIL(!find_widget(list, is_blank_row, NULL));
  click_at(point_in(list, 0.5, 0.05), LEFT);
  return gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list));
}

/* Sends them all before the program handles any. Returns how far the list moves. */
static double spin_wheel(GtkAdjustment *scrolled, int notches) {
  const double before = gtk_adjustment_get_value(scrolled);
  for (int i = 0; i < notches; i++) {
    send_button(WHEEL_DOWN, TRUE);
    send_button(WHEEL_DOWN, FALSE);
  }
  handle_events();
  WAIT_UNTIL(gtk_adjustment_get_value(scrolled) > before);
  driver_draw_frame();
  driver_draw_frame();
  return gtk_adjustment_get_value(scrolled) - before;
}

static void test_a_quick_wheel_goes_as_far_as_a_slow_one(void) {
  enum { NOTCHES = 40, SPINS = 4 };
  GtkAdjustment *scrolled = show_a_long_report();
  const double notch = spin_wheel(scrolled, 1);
  for (int spin = 0; spin < SPINS; spin++)
    g_assert_cmpfloat_with_epsilon(spin_wheel(scrolled, NOTCHES) / NOTCHES, notch, 2);
  driver_close();
}

static void test_page_keys_scroll_a_report(void) {
  GtkAdjustment *scrolled = show_a_long_report();
  const double page = gtk_adjustment_get_page_size(scrolled);
  for (int i = 0; i < 3; i++) {
    press("Page_Down");
    driver_draw_frame();
  }
  WAIT_UNTIL(gtk_adjustment_get_value(scrolled) > page);
  for (int i = 0; i < 4; i++) {
    press("Page_Up");
    driver_draw_frame();
  }
  WAIT_UNTIL(gtk_adjustment_get_value(scrolled) < page / 2);
  driver_close();
}

static void test_a_class_is_scrolled_as_its_rows_change(void) {
  shell_ok("mkdir many more && nqueens solve 4 | tee many/{10..49}.txt more/{10..59}.txt");
  open_check();
  act("open-path::many");
  SEE("40 of 40 files passed");
  GtkWidget *list = widget_of_type(GTK_TYPE_LIST_VIEW);
  scroll_before_each_layout(list);
  act("open-path::more");
  SEE("50 of 50 files passed");
  assert_the_wheel_moves(list, "13.txt");
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/check-page/the-example-leads-to-its-bug", test_the_example_leads_to_its_bug);
  g_test_add_func("/check-page/a-wrong-board-leads-to-its-step",
                  test_a_wrong_board_leads_to_its_step);
  g_test_add_func("/check-page/the-lists-choose-the-board", test_the_lists_choose_the_board);
  g_test_add_func("/check-page/the-size-in-the-header-is-required",
                  test_the_size_in_the_header_is_required);
  g_test_add_func("/check-page/options-read-the-text-again", test_options_read_the_text_again);
  g_test_add_func("/check-page/a-row-of-the-class-opens-its-report",
                  test_a_row_of_the_class_opens_its_report);
  g_test_add_func("/check-page/a-class-is-saved-as-csv-and-as-feedback",
                  test_a_class_is_saved_as_csv_and_as_feedback);
  g_test_add_func("/check-page/a-board-too-large-to-play-is-still-checked",
                  test_a_board_too_large_to_play_is_still_checked);
  g_test_add_func("/check-page/a-refused-text-ends-the-last-verdict",
                  test_a_refused_text_ends_the_last_verdict);
  g_test_add_func("/check-page/a-refused-text-costs-no-class", test_a_refused_text_costs_no_class);
  g_test_add_func("/check-page/a-report-is-scrolled-as-its-rows-change",
                  test_a_report_is_scrolled_as_its_rows_change);
  g_test_add_func("/check-page/every-row-of-a-report-gets-its-text",
                  test_every_row_of_a_report_gets_its_text);
  g_test_add_func("/check-page/a-quick-wheel-goes-as-far-as-a-slow-one",
                  test_a_quick_wheel_goes_as_far_as_a_slow_one);
  g_test_add_func("/check-page/page-keys-scroll-a-report", test_page_keys_scroll_a_report);
  g_test_add_func("/check-page/a-class-is-scrolled-as-its-rows-change",
                  test_a_class_is_scrolled_as_its_rows_change);
  return shell_run_tests();
}
