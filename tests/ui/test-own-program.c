/* A person's own program in Check and Learn, with real clicks and keys. */
#include "programs.h"
#include "real-input.h"

static void open_program(const char *name, const char *edit) {
  write_program(name, edit);
  driver_open(TRUE);
  act("open-path::%s", name);
  control("Run");
}

static void open_grid_of_four(const char *edit) {
  g_autofree char *script = g_strconcat("s/int(input())/4/;", edit, NULL);
  open_program("grid.py", script);
}

static void test_a_mistake_leads_to_its_step(void) {
  open_grid_of_four(GRID_FORGETS_TO_UNDO);
  SEE("A program in Python");
  press("Return");
  SEE("leaves that queen in “board”");
  click("Show the Mistake in Learn");
  SEE("The board is in “board”");
  SEE("solve(board, 1)");
  g_assert_true(nq_marks_has(&scene()->marks, NQ_MARK_WRONG, (NqSquare){1, 2}));
  press("Left");
  WAIT_UNTIL(nq_marks_count(&scene()->marks, NQ_MARK_WRONG) == 0);
  click("More");
  click("Back to the First Step");
  SEE("grid.py is about to start");
  g_assert_cmpint(queens(), ==, 0);
  click("First Mistake");
  SEE("comes back from row 1, column 2");

  write_program("grid.py", "s/int(input())/4/");
  SEE("Right for 4 × 4: every solution is there. The board is in");
  click("Next solution");
  WAIT_UNTIL(shows(&(NqSolution){4, {1, 3, 0, 2}}));
  SEE(". Q . .");
  click("Go back to the lessons");
  control("Course");
  driver_close();
}

static void test_only_the_button_runs_it(void) {
  open_grid_of_four("");
  if (is_enabled("run"))
    act("run");
  act("size(5)");
  act("show-boards");
  act("watch-program");
  SEE("press Run first");
  write_program("grid.py", "1i # saved again");
  SEE("# saved again");
  settle();
  SEE("A program in Python");
  driver_close();
}

static void test_the_switch_stops_running_on_save(void) {
  open_grid_of_four("13s/://");
  click("Run");
  SEE("At line 13: SyntaxError");
  write_program("grid.py", "s/int(input())/5/");
  SEE("Right for 5 × 5");
  control("Watch It in Learn");
  click("Run again when the file is saved");
  write_program("grid.py", "s/int(input())/6/");
  SEE("A program in Python");
  settle();
  g_assert_null(label_with("Right for"));
  click("Run");
  SEE("Right for 6 × 6");
  driver_close();
}

static void test_a_pasted_program_takes_its_input(void) {
  write_program("grid.py", "");
  driver_open(TRUE);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), shell_ok("cat grid.py"));
  press("<Control>v");
  control("Run");
  click("Options");
  fill_in("What the program reads, with \\n between lines", "5");
  press("Escape");
  click("Run");
  SEE("Right for 5 × 5");
  control("Watch It in Learn");
  click("Show the Boards It Printed");
  WAIT_UNTIL(shows(&(NqSolution){5, {0, 2, 4, 1, 3}}));
  click("Show in Learn");
  SEE("The program takes this board for a solution");
  g_assert_true(shows(&(NqSolution){5, {0, 2, 4, 1, 3}}));
  click("Back to Check");
  click("Back");
  control("Run Again");
  click("Clear");
  SEE("Check a Program");
  driver_close();
}

static void test_code_above_its_output_is_checked_as_output(void) {
  write_program("grid.py", "");
  shell_ok("mkdir -p class && (cat grid.py; nqueens solve 6) >class/ann.txt");
  driver_open(TRUE);
  act("open-path::class/ann.txt");
  SEE("Right for 6 × 6");
  driver_close();
}

static void test_stop_ends_an_endless_program(void) {
  open_program("grid.py", "1i while True: pass");
  click("Run");
  click("Stop");
  SEE("You stopped it");
  settle();
  click("Run");
  SEE("Running…");
  driver_close();
}

static void test_another_variable_becomes_the_board(void) {
  open_program("flags.c", "s/atoi(argv\\[1\\])/5/");
  click("Run");
  click("Watch It in Learn");
  SEE("The board is in “queen”");
  click("Change");
  click("column_used");
  SEE("The board is in “column_used”");
  act("size(7)");
  SEE("Your program ran at this size");
  click("Back to Check");
  control("Run Again");
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/own-program/a-mistake-leads-to-its-step", test_a_mistake_leads_to_its_step);
  g_test_add_func("/own-program/only-the-button-runs-it", test_only_the_button_runs_it);
  g_test_add_func("/own-program/the-switch-stops-running-on-save",
                  test_the_switch_stops_running_on_save);
  g_test_add_func("/own-program/a-pasted-program-takes-its-input",
                  test_a_pasted_program_takes_its_input);
  g_test_add_func("/own-program/code-above-its-output-is-checked-as-output",
                  test_code_above_its_output_is_checked_as_output);
  g_test_add_func("/own-program/stop-ends-an-endless-program", test_stop_ends_an_endless_program);
  g_test_add_func("/own-program/another-variable-becomes-the-board",
                  test_another_variable_becomes_the_board);
  return shell_run_tests();
}
