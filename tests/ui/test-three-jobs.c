/* The three main jobs, and what has differed from one desktop to another. It runs on X11, on X11 at
 * scale 2, and on Wayland. */
#include "oracle.h"
#include "pixels.h"
#include "real-input.h"
#include "ui/solutions/solution-row.h"
#include "ui/widgets/settings.h"

enum { THUMBNAIL_CELL = 6 };

/* At scale 2 this fills the screen's height. */
static void open_window(void) {
  driver_open_sized(900, 520);
  SEE("92 solutions");
  settle();
}

static void test_clicks_go_through_all_92(void) {
  g_autoptr(GArray) expected = oracle_solutions(&(NqBoard){.size = 8}, FALSE);
  open_window();
  g_assert_false(is_enabled("previous"));
  for (guint i = 1; i < expected->len; i++) {
    click("Next solution");
    WAIT_UNTIL(shows(solution_at(expected, i)));
  }
  g_assert_false(is_enabled("next"));
  press("Left");
  SEE("Solution 91:");
  driver_close();
}

static NqColor color_at(int row, int column) {
  const NqGeometry geometry = drawn_geometry();
  return drawn_color(GTK_WIDGET(board()), nq_geometry_centre(&geometry, (NqSquare){row, column}));
}

static void test_only_conflicts_are_marked(void) {
  static const int DEAD_END[] = {0, 2, 4, 1, 3};
  const NqTheme *theme = nq_theme(NQ_THEME_WOOD);
  open_window();
  click("Play");
  for (int row = 0; row < (int)G_N_ELEMENTS(DEAD_END); row++)
    click_square(row, DEAD_END[row], LEFT);
  SEE("5 of 8 queens · 0 conflicts");
  settle();
  g_assert_true(!label_with("Dead end") && !label_with("no safe square"));
  for (int row = 5; row < 8; row++)
    for (int column = 0; column < 8; column++)
      g_assert_cmphex(color_at(row, column), ==, (row + column) % 2 ? theme->dark : theme->light);
  click_square(7, 7, LEFT);
  SEE("6 of 8 queens · 1 conflict");
  g_assert_cmphex(color_at(5, 5), ==, theme->conflict);
  driver_close();
}

static void test_a_picture_is_exported(void) {
  open_window();
  click("Next solution");
  click("Export");
  await_window("Export");
  click("Save…");
  choose_file("Export", "second.png");
  SEE("Saved “second.png”");
  g_autofree char *columns = queens_in_png("second.png", 8, 0.05);
  g_assert_cmpstr(columns, ==, "0 5 7 2 6 3 1 4");
  driver_close();
}

static void test_a_right_drag_crosses_many(void) {
  open_window();
  click("Play");
  drag(point_of_square(3, 1), point_of_square(3, 5), RIGHT);
  let_go(RIGHT);
  WAIT_UNTIL(crosses() == 5);
  move_to(point_of_square(6, 6));
  press("<Control>z");
  WAIT_UNTIL(crosses() == 0);
  driver_close();
}

static void test_a_middle_drag_pans(void) {
  open_window();
  act("size(100)");
  SEE("One solution");
  act("zoom-in");
  act("zoom-in");
  const NqPoint from = point_of_square(50, 50);
  const double before = drawn_geometry().origin.x;
  drag(from, (NqPoint){from.x + 48 * gtk_widget_get_scale_factor(GTK_WIDGET(window)), from.y},
       MIDDLE);
  let_go(MIDDLE);
  WAIT_UNTIL(ABS(drawn_geometry().origin.x - before - 48) < 2);
  driver_close();
}

/* A dot is dark all around its middle, where so small a queen would have gaps. */
static void test_thumbnails_have_bold_dots(void) {
  open_window();
  GtkWidget *row = widget_of_type(NQ_TYPE_SOLUTION_ROW);
  const NqPoint middle = {4.5 * THUMBNAIL_CELL, drawn_area(row).height / 2 - 2.5 * THUMBNAIL_CELL};
  for (int y = -1; y <= 0; y++)
    for (int x = -1; x <= 0; x++)
      g_assert_cmphex(drawn_color(row, (NqPoint){middle.x + x, middle.y + y}), ==,
                      nq_theme(NQ_THEME_WOOD)->queen);
  driver_close();
}

static void test_a_maximised_window_comes_back_so(void) {
  open_window();
  gtk_window_maximize(GTK_WINDOW(window));
  WAIT_UNTIL(gtk_window_is_maximized(GTK_WINDOW(window)));
  driver_close();
  driver_open(FALSE);
  WAIT_UNTIL(gtk_window_is_maximized(GTK_WINDOW(window)) &&
             gtk_widget_get_width(GTK_WIDGET(window)) > 900);
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/three-jobs/clicks-go-through-all-92", test_clicks_go_through_all_92);
  g_test_add_func("/three-jobs/only-conflicts-are-marked", test_only_conflicts_are_marked);
  g_test_add_func("/three-jobs/a-picture-is-exported", test_a_picture_is_exported);
  g_test_add_func("/three-jobs/a-right-drag-crosses-many", test_a_right_drag_crosses_many);
  g_test_add_func("/three-jobs/a-middle-drag-pans", test_a_middle_drag_pans);
  g_test_add_func("/three-jobs/thumbnails-have-bold-dots", test_thumbnails_have_bold_dots);
  g_test_add_func("/three-jobs/a-maximised-window-comes-back-so",
                  test_a_maximised_window_comes_back_so);
  return shell_run_tests();
}
