/* The Play page, under real clicks and keys. */
#include "real-input.h"

enum { KEYCODE_Z = 52, KEYCODE_X = 53 };

static void open_on_play(void) {
  driver_open(TRUE);
  click("Play");
  SEE("0 of 8 queens");
}

static void open_on_a_puzzle(void) {
  open_on_play();
  act("puzzle::8H-3");
  SEE("Puzzle 8H-3");
}

static gboolean has_queen(int row, int column) {
  const NqBoard shown = shown_board();
  return nq_squares_has(&shown.queens, (NqSquare){row, column});
}

/* `x` and `y` are shares of the square. */
static NqColor color_in_square(int row, int column, double x, double y) {
  const NqGeometry geometry = drawn_geometry();
  const NqRect square = nq_geometry_rect(&geometry, (NqSquare){row, column}, 1, 1);
  return drawn_color(GTK_WIDGET(board()),
                     (NqPoint){square.x + x * square.width, square.y + y * square.height});
}

static void test_clicks_place_and_lift(void) {
  open_on_play();
  click_square(0, 0, LEFT);
  click_square(2, 2, LEFT);
  SEE("2 of 8 queens · 1 conflict");
  g_assert_cmphex(color_in_square(1, 1, 0.5, 0.5), ==, nq_theme(NQ_THEME_WOOD)->conflict);
  click_square(0, 0, LEFT);
  SEE("1 of 8 queens · 0 conflicts");
  g_assert_true(has_queen(2, 2));
  driver_close();
}

static void test_keys_alone_solve_a_board(void) {
  const char *const keys[] = {
      "<Alt>2", "<Control>minus", "<Control>minus", "<Control>minus", "<Control>minus",
      "space",  "space",          "Right",          "space",          "Down",
      "x",      "Right",          "Right",          "Return",         "Down",
      "Left",   "Left",           "Left",           "space",          "Down",
      "Right",  "Right",          "space"};
  driver_open(TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
    press(keys[i]);
  SEE("This is solution 1");
  g_assert_true(shows(&(NqSolution){4, {1, 3, 0, 2}}));
  g_assert_true(nq_marks_has(&scene()->marks, NQ_MARK_CROSS, (NqSquare){1, 1}));
  driver_close();
}

static void test_a_drag_shows_where_she_lands(void) {
  const NqTheme *theme = nq_theme(NQ_THEME_WOOD);
  open_on_play();
  click_square(0, 0, LEFT);
  click_square(4, 4, LEFT);
  SEE("1 conflict");
  drag(point_of_square(4, 4), point_of_square(0, 6), LEFT);
  g_assert_cmphex(color_in_square(0, 6, 0.03, 0.1), ==, theme->pinned);
  g_assert_cmphex(color_in_square(0, 3, 0.5, 0.5), ==, theme->conflict);
  g_assert_cmphex(color_in_square(2, 2, 0.5, 0.5), ==, theme->light);
  g_assert_true(has_queen(4, 4));
  let_go(LEFT);
  WAIT_UNTIL(has_queen(0, 6));
  g_assert_cmpint(queens(), ==, 2);
  press("<Control>z");
  g_assert_true(has_queen(4, 4));
  driver_close();
}

static void test_refused_moves_are_explained(void) {
  open_on_a_puzzle();
  click_square(1, 0, LEFT);
  drag(point_of_square(1, 0), point_of_square(1, 5), LEFT);
  let_go(LEFT);
  SEE("This square is blocked");
  drag(point_of_square(0, 3), point_of_square(4, 4), LEFT);
  let_go(LEFT);
  SEE("The puzzle gives this queen");
  click_square(1, 0, RIGHT);
  SEE("A queen stands there already");
  g_assert_true(has_queen(0, 3) && has_queen(1, 0));
  driver_close();
}

static gboolean count_key(int *presses, GdkEvent *event) {
  *presses += gdk_event_get_event_type(event) == GDK_KEY_PRESS;
  return GDK_EVENT_PROPAGATE;
}

static void test_a_held_undo_stops_at_the_start_of_the_game(void) {
  enum { MORE_THAN_THE_MOVES = 10 };
  int presses = 0;
  open_on_a_puzzle();
  for (int row = 3; row < 6; row++)
    click_square(row, 7, LEFT);
  SEE("4 of 8 queens");
  GtkEventController *counter = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(counter, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(counter, "event", G_CALLBACK(count_key), &presses);
  gtk_widget_add_controller(GTK_WIDGET(window), counter);
  send_key("<Control>z", TRUE);
  SEE("1 of 8 queens");
  WAIT_UNTIL(presses > MORE_THAN_THE_MOVES);
  send_key("<Control>z", FALSE);
  handle_events();
  g_assert_nonnull(label_with("Puzzle 8H-3"));
  press("<Control>z");
  SEE("Place 8 queens");
  driver_close();
}

static void test_a_new_size_offers_the_puzzle_back(void) {
  open_on_a_puzzle();
  const NqPoint plus = point_in(control("Board size"), 0.9, 0.5);
  click_at(plus, LEFT);
  SEE("You left puzzle 8H-3");
  click_at(plus, LEFT);
  SEE("0 of 10 queens");
  driver_draw_frame();
  click_at(point_in(gtk_widget_get_next_sibling(label_with("You left")), 0.5, 0.5), LEFT);
  SEE("Puzzle 8H-3 ·");
  driver_close();
}

static void test_keys_work_under_russian_layouts(void) {
  const char *const layouts[] = {"ru", "ru,us"};
  for (gsize i = 0; i < G_N_ELEMENTS(layouts); i++) {
    open_on_play();
    set_keyboard_layout(layouts[i]);
    send_keycode(KEYCODE_X, TRUE);
    send_keycode(KEYCODE_X, FALSE);
    WAIT_UNTIL(crosses() == 1);
    send_key("Control_L", TRUE);
    send_keycode(KEYCODE_Z, TRUE);
    send_keycode(KEYCODE_Z, FALSE);
    send_key("Control_L", FALSE);
    WAIT_UNTIL(crosses() == 0);
    driver_close();
  }
  set_keyboard_layout("us");
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/play-input/clicks-place-and-lift", test_clicks_place_and_lift);
  g_test_add_func("/play-input/keys-alone-solve-a-board", test_keys_alone_solve_a_board);
  g_test_add_func("/play-input/a-drag-shows-where-she-lands", test_a_drag_shows_where_she_lands);
  g_test_add_func("/play-input/refused-moves-are-explained", test_refused_moves_are_explained);
  g_test_add_func("/play-input/a-held-undo-stops-at-the-start-of-the-game",
                  test_a_held_undo_stops_at_the_start_of_the_game);
  g_test_add_func("/play-input/a-new-size-offers-the-puzzle-back",
                  test_a_new_size_offers_the_puzzle_back);
  g_test_add_func("/play-input/keys-work-under-russian-layouts",
                  test_keys_work_under_russian_layouts);
  return shell_run_tests();
}
