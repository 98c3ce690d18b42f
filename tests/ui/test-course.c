/* The course, from the first visit to a program of one's own, under real clicks and keys. */
#include "grading/homework.h"
#include "real-input.h"
#include "ui/learn/panels.h"
#include "ui/widgets/settings.h"

static void open_chapter(int number, NqLanguage language) {
  driver_open(TRUE);
  g_settings_set_uint(nq_settings(), "learn-language", language);
  act("page::learn");
  act("chapter(%d)", number);
  await_stillness();
}

static void restart(void) {
  driver_close();
  driver_open(FALSE);
  click("Learn");
}

static void test_the_first_visit_opens_on_the_course_until_it_is_left(void) {
  driver_open(TRUE);
  click("Learn");
  SEE("1 of 10");
  await_stillness();
  click_square(0, 1, LEFT);
  click_square(5, 3, LEFT);
  control("Next Chapter");
  restart();
  SEE("2 of 10");
  click("Leave for the full view");
  SEE("The board is empty");
  restart();
  SEE("The board is empty");
  g_assert_null(label_with("2 of 10"));
  driver_close();
}

static void test_a_script_gets_the_search_whichever_chapter_is_offered(void) {
  for (int finished = 0; finished < NQ_CHAPTERS; finished++) {
    driver_open(TRUE);
    g_settings_set_string(nq_settings(), "course-visit", "begun");
    g_settings_set_int(nq_settings(), "course-finished", (1 << finished) - 1);
    act("page::learn");
    SEE("of 10");
    g_assert_true(is_enabled("next"));
    act("next");
    SEE("Row 0, column 0 is safe");
    g_assert_cmpint(shown_board().size, ==, 4);
    driver_close();
  }
}

static void test_a_script_saves_the_search_and_its_size_is_kept(void) {
  driver_open(TRUE);
  act("page::learn");
  SEE("1 of 10");
  driver_close();
  driver_open(FALSE);
  act("page::learn");
  act("save-to::step.json");
  settle();
  shell_ok("grep -q '\"size\":4' step.json");
  driver_close();
}

static void test_a_person_steps_within_the_offered_chapter(void) {
  driver_open(TRUE);
  g_settings_set_string(nq_settings(), "course-visit", "begun");
  g_settings_set_int(nq_settings(), "course-finished", 1 | 2 | 4);
  click("Learn");
  SEE("4 of 10");
  click("One step forward");
  for (int i = 0; i < 5; i++)
    press("Right");
  SEE("Can row 2 take a queen?");
  driver_close();
}

static void test_what_an_earlier_release_stored_is_not_replaced(void) {
  driver_open(TRUE);
  g_settings_set_string(nq_settings(), "learn-algorithm", "bitmask");
  click("Learn");
  SEE("Three masks hold");
  driver_close();
}

static void test_each_pane_arrives_with_its_chapter(void) {
  open_chapter(1, NQ_LANGUAGE_JAVA);
  for (int number = 1; number <= 6; number++) {
    act("chapter(%d)", number);
    await_stillness();
    g_assert_cmpint(widget_of_type(NQ_TYPE_TREE_VIEW) != NULL, ==, number == 6);
    if (number == 6)
      click("Show the Program");
    await_stillness();
    g_assert_cmpint(label_with("array[row] = column") != NULL, ==, number >= 2);
    g_assert_cmpint(widget_of_type(NQ_TYPE_PROGRAM_PANEL) != NULL, ==, number >= 3);
    g_assert_cmpint(label_with("waits\u00a0at") != NULL, ==, number == 4 || number == 5);
    g_assert_cmpint(label_with("Printed so far") != NULL, ==, number >= 5);
  }
  SEE("1 3 0 2\n2 0 3 1");
  driver_close();
}

static void test_a_narrow_window_has_the_stack_below_the_program(void) {
  driver_open_sized(683, 740);
  act("page::learn");
  act("chapter(5)");
  SEE("waits\u00a0at");
  SEE("Printed so far");
  driver_close();
}

static void test_the_safety_test_is_stepped_from_the_menu(void) {
  driver_open(TRUE);
  open_full_learn();
  act("go-to(uint64 4)");
  click("More");
  click("Step Through the Safety Test");
  await_window("N-Queens");
  click("One step forward");
  SEE("Row 1, column 2 shares no column and no diagonal with the queen in row 0");
  press("Right");
  SEE("Row 1, column 2 is safe");
  driver_close();
}

static gboolean is_line(GtkWidget *widget, gconstpointer code) {
  return GTK_IS_LABEL(widget) && strstr(gtk_label_get_text(GTK_LABEL(widget)), code);
}

static NqPoint point_of_line(const char *code) {
  await_stillness();
  return point_in(find_widget(widget_of_type(NQ_TYPE_PROGRAM_PANEL), is_line, code), 0.5, 0.5);
}

static void drag_line(const char *code, const char *onto) {
  drag(point_of_line(code), point_of_line(onto), LEFT);
  let_go(LEFT);
}

static void test_lines_are_ordered_by_drags_buttons_and_keys(void) {
  open_chapter(7, NQ_LANGUAGE_JAVA);
  click("Try It");
  SEE("it is not in the loop");
  click("Hint");
  SEE("Hint 1 of 3");
  drag_line("if (n == SIZE)", "array[n] = i");
  drag_line("count++", "array[n] = i");
  drag_line("print()", "array[n] = i");
  drag_line("for (int i", "array[n] = i");
  drag_line("check(n + 1)", "if (judge(n))");
  click("Try It");
  SEE("The call returns, though");
  click_at(point_of_line("return;"), LEFT);
  click("Move Up");
  click_at(point_of_line("return;"), LEFT);
  press("<Shift>Up");
  press("Return");
  SEE("it prints every solution once");
  SEE("2 0 3 1\ncount = 2");
  control("Next Chapter");
  driver_close();
}

static gboolean is_menu_item(GtkWidget *widget, gconstpointer text) {
  return GTK_IS_LABEL(widget) && gtk_widget_get_ancestor(widget, GTK_TYPE_POPOVER) &&
         g_str_equal(gtk_label_get_text(GTK_LABEL(widget)), text);
}

static void fill(const char *line, const char *filling) {
  click(line);
  WAIT_UNTIL(find_widget(GTK_WIDGET(window), is_menu_item, filling));
  click_at(point_in(find_widget(GTK_WIDGET(window), is_menu_item, filling), 0.5, 0.5), LEFT);
  WAIT_UNTIL(!find_widget(GTK_WIDGET(window), is_menu_item, filling));
  await_stillness();
}

static void test_a_wrong_filling_shows_its_clash(void) {
  open_chapter(8, NQ_LANGUAGE_PYTHON);
  click("Try It");
  SEE("Fill every blank first");
  fill("Line 2", "n");
  fill("Line 3", "array[i]");
  fill("Line 5", "array[n]-array[i]");
  fill("Line 7", "True");
  click("Try It");
  SEE("though it is on a diagonal");
  g_assert_true(scene()->marks.conflicts && queens() == 3);
  fill("Line 5", "abs(array[i]-array[n])");
  click("Try It");
  control("Next Chapter");
  driver_close();
}

static void test_the_four_bugs_are_found(void) {
  open_chapter(9, NQ_LANGUAGE_C);
  click("First Mistake");
  SEE("passes the test, though it is on a diagonal");
  g_assert_true(!label_with("// correct") && !label_with("Falling Diagonal"));
  const NqPoint innocent_line = point_of_line("if (judge(n))");
  click_at(innocent_line, LEFT);
  SEE("is as it should be");
  g_assert_cmpfloat(point_of_line("if (judge(n))").y, ==, innocent_line.y);
  click_at(point_of_line("n-i == array[i]-array[n]"), LEFT);
  SEE("// correct");
  click("Next Program");
  act("chapter(8)");
  act("chapter(9)");
  click_at(point_of_line("n == SIZE - 1"), LEFT);
  click("Next Program");
  click_at(point_of_line("print();"), LEFT);
  press("Down");
  press("Return");
  SEE("Stops at the First Solution");
  press("Return");
  SEE("The last program prints nothing");
  click_at(point_of_line("place(row + 1)"), LEFT);
  press("Down");
  press("space");
  SEE("Queen Not Taken Off");
  control("Next Chapter");
  driver_close();
}

static void save_with_answers(int answered) {
  g_autofree char *program = nq_homework_program(NQ_LANGUAGE_PYTHON, answered);
  g_assert_true(g_file_set_contents("mine.py", program, -1, NULL));
}

static void test_the_homework_is_checked_at_each_save(void) {
  if (!needs_program("bwrap"))
    return;
  open_chapter(10, NQ_LANGUAGE_JAVA);
  click("Python");
  click("Save the Starter File…");
  choose_file("Save the Starter File", "mine.py");
  SEE("Your function printed nothing");
  shell_ok("grep -q 'def judge(n):' mine.py && ! grep -q abs mine.py");
  save_with_answers(1);
  SEE("Stage 1 passes");
  g_assert_cmpint(scene()->marks.ghost, ==, NQ_GHOST_REJECTED);
  g_assert_null(label_with("return False"));
  click("Hint");
  click("Show the Answer");
  SEE("return False");
  shell_ok("echo 'if:' >>mine.py");
  SEE("does not compile");
  SEE("Write judge(n)");

  /* A look at another chapter loses nothing. */
  act("chapter(7)");
  save_with_answers(2);
  act("chapter(10)");
  SEE("Stage 2 passes");

  /* Another start keeps the stage, and runs nothing until it is asked to. */
  driver_close();
  driver_open(FALSE);
  act("page::learn");
  act("chapter(10)");
  save_with_answers(3);
  SEE("Press Check Now");
  settle(); /* a run would have passed this stage by now */
  g_assert_nonnull(label_with("Write check(n)"));
  g_assert_nonnull(label_with("Press Check Now"));
  click("Check Now");
  SEE("it still solves size 8");
  save_with_answers(NQ_HOMEWORK_STAGES);
  control("Finish the Course");
  restart();
  SEE("The board is empty");
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/course/the-first-visit-opens-on-the-course-until-it-is-left",
                  test_the_first_visit_opens_on_the_course_until_it_is_left);
  g_test_add_func("/course/a-script-gets-the-search-whichever-chapter-is-offered",
                  test_a_script_gets_the_search_whichever_chapter_is_offered);
  g_test_add_func("/course/a-script-saves-the-search-and-its-size-is-kept",
                  test_a_script_saves_the_search_and_its_size_is_kept);
  g_test_add_func("/course/a-person-steps-within-the-offered-chapter",
                  test_a_person_steps_within_the_offered_chapter);
  g_test_add_func("/course/what-an-earlier-release-stored-is-not-replaced",
                  test_what_an_earlier_release_stored_is_not_replaced);
  g_test_add_func("/course/each-pane-arrives-with-its-chapter",
                  test_each_pane_arrives_with_its_chapter);
  g_test_add_func("/course/a-narrow-window-has-the-stack-below-the-program",
                  test_a_narrow_window_has_the_stack_below_the_program);
  g_test_add_func("/course/the-safety-test-is-stepped-from-the-menu",
                  test_the_safety_test_is_stepped_from_the_menu);
  g_test_add_func("/course/lines-are-ordered-by-drags-buttons-and-keys",
                  test_lines_are_ordered_by_drags_buttons_and_keys);
  g_test_add_func("/course/a-wrong-filling-shows-its-clash", test_a_wrong_filling_shows_its_clash);
  g_test_add_func("/course/the-four-bugs-are-found", test_the_four_bugs_are_found);
  g_test_add_func("/course/the-homework-is-checked-at-each-save",
                  test_the_homework_is_checked_at_each_save);
  return shell_run_tests();
}
