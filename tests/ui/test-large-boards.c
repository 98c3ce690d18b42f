/* Boards above size 32, symmetry and the heat map's options, with real clicks and keys. */
#include "real-input.h"
#include "ui/widgets/painting.h"

static void open_size(const char *size) {
  driver_open(TRUE);
  fill_in("Board size", size);
  SEE("One solution:");
  settle();
}

static gboolean is_whole(void) {
  const NqGeometry now = drawn_geometry();
  return nq_geometry_in_view(&now).rows == now.size;
}

static NqSquare square_under(double x, double y) {
  const NqGeometry now = drawn_geometry();
  const NqRect area = nq_widget_area(GTK_WIDGET(board()));
  const NqPoint point = {x * area.width, y * area.height};
  NqSquare square;
  g_assert_true(nq_geometry_square_at(&now, point, &square));
  return square;
}

static guint pins(void) {
  return nq_marks_count(&scene()->marks, NQ_MARK_PINNED);
}

static gboolean is_pinned(int row, int column) {
  return nq_marks_has(&scene()->marks, NQ_MARK_PINNED, (NqSquare){row, column});
}

static void test_another_shows_another(void) {
  open_size("1000");
  g_autoptr(NqPosition) first = nq_position_copy(scene()->position);
  click("Another");
  WAIT_UNTIL(!nq_position_equal(first, scene()->position));
  g_assert_cmpuint(scene()->position->queens->len, ==, 1000);
  driver_close();
}

static void test_the_wheel_zooms_about_the_pointer(void) {
  open_size("1000");
  const NqSquare before = square_under(0.4, 0.7);
  for (int turn = 0; turn < 12; turn++)
    click_at(point_in(GTK_WIDGET(board()), 0.4, 0.7), WHEEL_UP);
  WAIT_UNTIL(drawn_geometry().cell > 6);
  g_assert_cmpint(ABS(square_under(0.4, 0.7).row - before.row), <=, 3);
  g_assert_cmpint(ABS(square_under(0.4, 0.7).column - before.column), <=, 3);
  click("Show the Whole Board");
  WAIT_UNTIL(is_whole());
  click("Zoom Out");
  SEE("The whole board is in view.");
  driver_close();
}

static void test_a_click_comes_closer_and_then_pins(void) {
  open_size("1000");
  click_at(point_in(GTK_WIDGET(board()), 0.5, 0.5), LEFT);
  WAIT_UNTIL(!is_whole());
  g_assert_cmpuint(pins(), ==, 0);
  const NqSquare square = square_under(0.4, 0.4);
  click_square(square.row, square.column, LEFT);
  WAIT_UNTIL(is_pinned(square.row, square.column) && scene()->position->queens->len == 1000);
  settle();
  click_square(square.row + 2, square.column, RIGHT);
  SEE("1 square blocked");
  driver_close();
}

static void test_a_drag_pans_and_pins_nothing(void) {
  open_size("100");
  for (int step = 0; step < 4; step++)
    press("plus");
  WAIT_UNTIL(drawn_geometry().cell > 15);
  const NqSquare held = square_under(0.5, 0.5);
  const NqPoint goal = point_of_square(held.row + 5, held.column - 4);
  drag(point_of_square(held.row, held.column), goal, LEFT);
  let_go(LEFT);
  WAIT_UNTIL(ABS(point_of_square(held.row, held.column).x - goal.x) <= 2 &&
             ABS(point_of_square(held.row, held.column).y - goal.y) <= 2);
  g_assert_cmpuint(pins(), ==, 0);
  press("0");
  WAIT_UNTIL(is_whole());
  driver_close();
}

static gboolean is_square(GtkWidget *widget, gconstpointer count) {
  *(int *)count += g_str_equal(gtk_widget_get_css_name(widget), "square");
  return FALSE;
}

static void await_focus(const char *name) {
  WAIT_UNTIL(gtk_window_get_focus(GTK_WINDOW(window)) == control(name));
}

static void test_keys_reach_any_square(void) {
  open_size("1000");
  press("<Control>g");
  type_text("987 12");
  press("Return");
  press("space");
  await_focus("Row 987, column 12, pinned queen");
  press("<Control>Right");
  press("Up");
  press("x");
  await_focus("Row 986, column 22, blocked");
  const NqGeometry now = drawn_geometry();
  g_assert_true(nq_square_range_has(nq_geometry_in_view(&now), (NqSquare){986, 22}));
  press("<Shift>Up");
  WAIT_UNTIL(drawn_geometry().origin.y > now.origin.y);

  int widgets = 0;
  find_widget(GTK_WIDGET(board()), is_square, &widgets);
  g_assert_cmpint(widgets, ==, 2);
  fill_in("Go to a square", "5 1000");
  SEE("Rows and columns run from 0 to 999");
  driver_close();
}

static void test_a_pasted_board_is_completed_and_kept(void) {
  driver_open(TRUE);
  press("<Alt>2");
  gdk_clipboard_set_text(
      gtk_widget_get_clipboard(GTK_WIDGET(window)),
      "{\"version\":1,\"size\":300,\"queens\":[[7,9]],\"blocked\":[[0,0],[0,1]]}");
  press("<Control>v");
  WAIT_UNTIL(scene()->position->queens->len == 300 && is_pinned(7, 9));
  driver_close();
  driver_open(FALSE);
  WAIT_UNTIL(scene()->position->queens->len == 300 && is_pinned(7, 9));
  SEE("2 squares blocked");
  act("save-list");
  SEE("no numbered list.");
  driver_close();
}

static void test_the_list_narrows_to_a_symmetry_and_keeps_it(void) {
  driver_open(TRUE);
  fill_in("Board size", "12");
  click("More");
  click("The Same After a Quarter Turn");
  SEE("8 quarter-turn solutions");
  driver_close();
  driver_open(FALSE);
  SEE("8 quarter-turn solutions");
  g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(window), "symmetry");
  g_assert_cmpstr(g_variant_get_string(state, NULL), ==, "quarter");
  press("<Control>minus");
  SEE("No solution here is the same after a quarter turn.");
  driver_close();
}

static void test_the_heat_map_stands_alone_and_is_copied(void) {
  driver_open(TRUE);
  click("Heat Map");
  WAIT_UNTIL(scene()->marks.heat);
  click("More");
  click("Hide the Solution");
  WAIT_UNTIL(queens() == 0);
  act("heat-scaled");
  act("export-to::window.svg");
  SEE("Saved");
  shell_ok("nqueens export 8 --heat-only --heat-scale range -o command.svg && "
           "diff <(grep -o '>[0-9]*</text' window.svg) <(grep -o '>[0-9]*</text' command.svg)");
  act("copy-heat");
  run_beside("xclip -o -selection clipboard | cmp - <(nqueens count 8 --by-square)");
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/large-boards/another-shows-another", test_another_shows_another);
  g_test_add_func("/large-boards/the-wheel-zooms-about-the-pointer",
                  test_the_wheel_zooms_about_the_pointer);
  g_test_add_func("/large-boards/a-click-comes-closer-and-then-pins",
                  test_a_click_comes_closer_and_then_pins);
  g_test_add_func("/large-boards/a-drag-pans-and-pins-nothing", test_a_drag_pans_and_pins_nothing);
  g_test_add_func("/large-boards/keys-reach-any-square", test_keys_reach_any_square);
  g_test_add_func("/large-boards/a-pasted-board-is-completed-and-kept",
                  test_a_pasted_board_is_completed_and_kept);
  g_test_add_func("/large-boards/the-list-narrows-to-a-symmetry-and-keeps-it",
                  test_the_list_narrows_to_a_symmetry_and_keeps_it);
  g_test_add_func("/large-boards/the-heat-map-stands-alone-and-is-copied",
                  test_the_heat_map_stands_alone_and_is_copied);
  return shell_run_tests();
}
