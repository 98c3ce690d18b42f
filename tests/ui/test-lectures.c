/* Drawing, saved moments, lectures and full screen, under real clicks and keys. */
#include "real-input.h"

#include "ui/files/opening.h"
#include "ui/learn/panels.h"

enum { SUBJECT_LECTURE = 4 };

static guint arrows(void) {
  return nq_drawing_length(scene()->marks.drawing);
}

static gboolean has_arrow(NqArrow arrow) {
  return nq_drawing_has(scene()->marks.drawing, arrow);
}

static void drag_between(NqArrow arrow, int button) {
  drag(point_of_square(arrow.from.row, arrow.from.column),
       point_of_square(arrow.to.row, arrow.to.column), button);
  let_go(button);
}

static void drag_with_shift(NqArrow arrow, int button) {
  send_key("Shift_L", TRUE);
  drag_between(arrow, button);
  send_key("Shift_L", FALSE);
  handle_events();
}

static const NqArrow DIAGONAL = {{0, 0}, {3, 3}};
static const NqArrow LIT = {{2, 1}, {2, 1}};

static void test_shift_draws_and_changes_nothing_else(void) {
  static const char *const pages[] = {"solutions", "play", "learn"};
  driver_open(TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS(pages); i++) {
    act("page::%s", pages[i]);
    act("size(8)");
    settle();
    await_stillness();
    const NqBoard before = shown_board();
    drag_with_shift(DIAGONAL, LEFT);
    drag_with_shift(LIT, RIGHT);
    g_assert_true(arrows() == 2 && has_arrow(DIAGONAL) && has_arrow(LIT));
    drag_with_shift(DIAGONAL, RIGHT);
    g_assert_true(arrows() == 1 && has_arrow(LIT));
    const NqBoard after = shown_board();
    g_assert_true(nq_board_equal(&before, &after));
    g_assert_cmpint(crosses(), ==, 0);
  }
  driver_close();
}

static void test_the_right_button_draws_only_where_it_marks_nothing(void) {
  driver_open(TRUE);
  click("Play");
  click_square(2, 1, RIGHT);
  g_assert_true(crosses() == 1 && arrows() == 0);
  open_full_learn();
  drag_between(DIAGONAL, RIGHT);
  g_assert_true(has_arrow(DIAGONAL));
  driver_close();
}

static void test_a_drawing_stays_with_its_position(void) {
  driver_open(TRUE);
  click("Play");
  click_square(0, 0, LEFT);
  press("a");
  press("Right");
  press("Down");
  press("a");
  press("l");
  g_assert_true(has_arrow((NqArrow){{0, 0}, {1, 1}}) && has_arrow((NqArrow){{1, 1}, {1, 1}}));
  click_square(5, 2, LEFT);
  g_assert_cmpuint(arrows(), ==, 0);
  press("<Control>z");
  g_assert_cmpuint(arrows(), ==, 2);
  press("Delete");
  g_assert_cmpuint(arrows(), ==, 0);
  SEE("Drawing cleared");
  gtk_widget_activate(gtk_widget_get_parent(label_with("Undo")));
  WAIT_UNTIL(arrows() == 2);
  driver_close();
}

static void save(const char *name) {
  act("save-to('%s')", name);
  settle();
}

static void prepare_lecture(void) {
  driver_open(TRUE);
  act("page::learn");
  act("bug('columns-untested')");
  act("go-to(uint64 5)");
  settle();
  act("draw((0, 0, 3, 3))");
  save("1 bug.json");
  act("page::play");
  act("toggle-queen((4, 4))");
  act("draw((2, 1, 2, 1))");
  save("2 play.json");
  shell_ok("cp $SAMPLES/moment-1.json '10 book.json'");
  driver_close();
}

static void test_a_moment_opens_at_its_step_on_a_fresh_machine(void) {
  prepare_lecture();
  driver_open(TRUE);
  press("<Control>o");
  choose_file("Open", "1 bug.json");
  SEE("Bug: row 2, column 0 passes the test");
  g_assert_true(has_arrow(DIAGONAL));
  g_assert_false(is_enabled("next-file"));
  press("Page_Down");
  g_assert_null(label_with("Bug: row 2, column 0 passes the test"));
  driver_close();
}

static void test_page_down_goes_through_a_lecture(void) {
  prepare_lecture();
  driver_open(TRUE);
  nq_open_lecture(nq_window_host(window),
                  (const char *[]){"1 bug.json", "2 play.json", "10 book.json", NULL});
  SEE("1 of 3: 1 bug");
  press("Right");
  press("Page_Down");
  SEE("2 of 3: 2 play");
  g_assert_true(queens() == 1 && has_arrow(LIT));
  drag_with_shift(DIAGONAL, LEFT);
  press("Page_Down");
  SEE("A queen in every column makes 17 attacking pairs");
  SEE("Python");
  press("Page_Down");
  SEE("This is the last file");
  click("Previous file of the lecture");
  g_assert_true(has_arrow(LIT) && has_arrow(DIAGONAL));
  press("Page_Up");
  SEE("Bug: row 2, column 0 passes the test");
  press("<Control>e");
  choose("What to export", SUBJECT_LECTURE);
  click("Save…");
  choose_file("Export", "deck.pdf");
  SEE("Saved “deck.pdf”");
  shell_ok("pdfinfo deck.pdf | grep 'Pages: *3'");
  click("Close the lecture");
  g_assert_null(label_with("1 of 3"));
  driver_close();
}

static void test_a_bad_file_is_named_and_left_out(void) {
  shell_ok("cp $SAMPLES/moment-1.json good.json; sed s/hill-climbing/ants/ good.json > bad.json");
  driver_open(TRUE);
  nq_open_lecture(nq_window_host(window),
                  (const char *[]){"good.json", "bad.json", "good.json", NULL});
  SEE("1 file is left out. “bad.json” cannot be opened");
  SEE("1 of 2: good");
  driver_close();
}

static void test_a_class_with_one_moment_among_its_outputs_is_no_lecture(void) {
  shell_ok("cp $SAMPLES/moment-1.json ann.json; cp $SAMPLES/position-1.json bo.json; nqueens solve "
           "4 > cy.txt");
  g_assert_false(nq_is_lecture((const char *[]){"ann.json", "cy.txt", NULL}, FALSE, NULL));
  g_assert_false(nq_is_lecture((const char *[]){"ann.json", "bo.json", NULL}, TRUE, NULL));
  g_assert_true(nq_is_lecture((const char *[]){"ann.json", "bo.json", NULL}, FALSE, NULL));
}

static void test_restarts_are_tallied_beside_the_books_figures(void) {
  shell_ok("nqueens convert $SAMPLES/moment-1.json --format grid > book.txt");
  driver_open(TRUE);
  open_full_learn();
  act("algorithm('hill-climbing')");
  act("start-from-file");
  choose_file("Open a starting board", "book.txt");
  SEE("A queen in every column makes 17 attacking pairs");
  press("<Control>End");
  SEE("Tries: 1. Solved: 0. Steps: 4.");
  press("<Control>Home");
  press("<Control>End");
  click("Restart");
  SEE("A queen in every column");
  press("<Control>End");
  SEE("Tries: 2. Solved: 0. Steps: 8.");
  SEE("1/p ≈ 7.0 tries and 22.3 steps");
  click("More");
  click("Put a Queen in Each Row");
  SEE("A queen in every row");
  act("size(9)");
  g_assert_null(label_with("Tries"));
  driver_close();
}

static void test_full_screen_hides_the_header_bar(void) {
  driver_open(TRUE);
  GtkWidget *header = widget_of_type(ADW_TYPE_HEADER_BAR);
  move_to(point_of_square(4, 4));
  press("F11");
  SEE("Press F11 to leave full screen");
  g_assert_false(gtk_widget_get_visible(header));
  await_stillness();
  move_to(point_in(GTK_WIDGET(window), 0.5, 0));
  WAIT_UNTIL(gtk_widget_get_visible(header));
  move_to(point_of_square(4, 4));
  WAIT_UNTIL(!gtk_widget_get_visible(header));
  press("F10");
  SEE("Keyboard Shortcuts");
  press("Escape");
  press("F11");
  WAIT_UNTIL(!gtk_window_is_fullscreen(GTK_WINDOW(window)) && gtk_widget_get_visible(header));
  driver_close();
}

static void test_a_short_stack_takes_little_room(void) {
  driver_open_sized(1024, 700);
  open_full_learn();
  act("size(8)");
  act("algorithm('hill-climbing')");
  await_stillness();
  const NqRect stack = drawn_area(widget_of_type(NQ_TYPE_STACK_PANEL));
  g_assert_cmpfloat(stack.width * stack.height, <, 1024 * 700 / 8.0);
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/lectures/shift-draws-and-changes-nothing-else",
                  test_shift_draws_and_changes_nothing_else);
  g_test_add_func("/lectures/the-right-button-draws-only-where-it-marks-nothing",
                  test_the_right_button_draws_only_where_it_marks_nothing);
  g_test_add_func("/lectures/a-drawing-stays-with-its-position",
                  test_a_drawing_stays_with_its_position);
  g_test_add_func("/lectures/a-moment-opens-at-its-step-on-a-fresh-machine",
                  test_a_moment_opens_at_its_step_on_a_fresh_machine);
  g_test_add_func("/lectures/page-down-goes-through-a-lecture",
                  test_page_down_goes_through_a_lecture);
  g_test_add_func("/lectures/a-bad-file-is-named-and-left-out",
                  test_a_bad_file_is_named_and_left_out);
  g_test_add_func("/lectures/restarts-are-tallied-beside-the-books-figures",
                  test_restarts_are_tallied_beside_the_books_figures);
  g_test_add_func("/lectures/full-screen-hides-the-header-bar",
                  test_full_screen_hides_the_header_bar);
  g_test_add_func("/lectures/a-short-stack-takes-little-room",
                  test_a_short_stack_takes_little_room);
  g_test_add_func("/lectures/a-class-with-one-moment-among-its-outputs-is-no-lecture",
                  test_a_class_with_one_moment_among_its_outputs_is_no_lecture);
  return shell_run_tests();
}
