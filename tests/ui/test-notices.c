/* One notice at a time, never over the board, and gone with its page. */
#include "real-input.h"

static void open_with_a_notice(void) {
  driver_open(TRUE);
  SEE("Solution 1:");
  press("<Control>c");
  SEE("Board copied");
}

static graphene_rect_t bounds_of(GtkWidget *widget) {
  graphene_rect_t bounds;
  driver_draw_frame();
  g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(window), &bounds));
  return bounds;
}

static void test_escape_dismisses_a_repeated_one(void) {
  open_with_a_notice();
  press("<Control>c");
  press("Escape");
  g_assert_null(label_with("Board copied"));
  driver_close();
}

static void test_the_newest_replaces_the_last(void) {
  open_with_a_notice();
  press("<Control><Shift>c");
  SEE("Image copied");
  g_assert_null(label_with("Board copied"));
  click("Dismiss");
  WAIT_UNTIL(!label_with("Image copied"));
  g_assert_null(label_with("Board copied"));
  driver_close();
}

static void test_it_goes_with_its_page(void) {
  open_with_a_notice();
  press("<Alt>2");
  SEE("0 of 8 queens");
  g_assert_null(label_with("Board copied"));
  press("<Alt>1");
  SEE("Solution 1:");
  g_assert_null(label_with("Board copied"));
  driver_close();
}

static void test_it_goes_by_itself(void) {
  open_with_a_notice();
  move_to(point_of_square(4, 4));
  WAIT_UNTIL(!label_with("Board copied"));
  driver_close();
}

static void test_only_a_failure_outlasts_the_next_move(void) {
  open_with_a_notice();
  press("Right");
  g_assert_null(label_with("Board copied"));
  act("export-to('no/such.png')");
  SEE("No such file or directory");
  press("Right");
  g_assert_nonnull(label_with("No such file or directory"));
  driver_close();
}

static void test_a_short_one_leaves_the_board_still(void) {
  driver_open(TRUE);
  for (NqPageId page = 0; page < NQ_PAGES; page++) {
    act("page::%s", nq_page_name(page));
    if (page == NQ_PAGE_CHECK)
      click("Try an Example");
    WAIT_UNTIL(is_enabled("copy"));
    settle();
    const graphene_rect_t before = bounds_of(GTK_WIDGET(board()));
    press("<Control>c");
    SEE("Board copied");
    const graphene_rect_t after = bounds_of(GTK_WIDGET(board()));
    g_assert_true(graphene_rect_equal(&before, &after));
  }
  driver_close();
}

static void test_a_long_one_does_not_cover_the_board(void) {
  driver_open_sized(640, 480);
  g_autofree char *name = g_strnfill(200, 'n');
  act("open-path::%s", name);
  SEE("No such file or directory");
  GtkWidget *bar = gtk_widget_get_parent(label_with("No such file"));
  WAIT_UNTIL(bounds_of(bar).size.height > 60);
  const graphene_rect_t notice = bounds_of(bar);
  const graphene_rect_t squares = bounds_of(GTK_WIDGET(board()));
  g_assert_false(graphene_rect_intersection(&notice, &squares, NULL));
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/notices/escape-dismisses-a-repeated-one", test_escape_dismisses_a_repeated_one);
  g_test_add_func("/notices/the-newest-replaces-the-last", test_the_newest_replaces_the_last);
  g_test_add_func("/notices/it-goes-with-its-page", test_it_goes_with_its_page);
  g_test_add_func("/notices/it-goes-by-itself", test_it_goes_by_itself);
  g_test_add_func("/notices/only-a-failure-outlasts-the-next-move",
                  test_only_a_failure_outlasts_the_next_move);
  g_test_add_func("/notices/a-short-one-leaves-the-board-still",
                  test_a_short_one_leaves_the_board_still);
  g_test_add_func("/notices/a-long-one-does-not-cover-the-board",
                  test_a_long_one_does_not_cover_the_board);
  return shell_run_tests();
}
