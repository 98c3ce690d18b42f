/* A class's download on the Check page, with real clicks and keys. */
#include "programs.h"
#include "real-input.h"

/* Waits for the row with this accessible name. */
static void see_row(const char *student, const char *result) {
  g_autofree char *name = g_strdup_printf("%s: %s", student, result);
  control(name);
}

static void open_download(const char *name) {
  write_download(name);
  shell_ok("rm -f nqueens/class");
  driver_open(TRUE);
  press("<Control>o");
  g_autofree char *file = g_strconcat(name, ".zip", NULL);
  choose_file("Open", file);
  await_window("N-Queens");
}

static void test_a_moodle_download_leads_to_a_mistake(void) {
  open_download("moodle");
  SEE("12 students");
  see_row("Bo Berg", "A program in Python");
  click("Run 9 Programs");
  SEE("5 of 12 students passed");
  static const char *const PASSED[] = {"=Hal()", "Ann Lee (101)", "张三"};
  for (gsize i = 0; i < G_N_ELEMENTS(PASSED); i++)
    see_row(PASSED[i], "Right for 8 × 8: every solution is there");
  see_row("Di Egan", "The total is right for 8 × 8");
  see_row("Flo Gray", "Only output was handed in, and it is right.");
  see_row("Gus Hale", "The program was stopped after 10 seconds, in the loop at line 2.");
  click("Copy the reason");
  SEE("Copied “Line 23 accepts row 2, column 1");

  click("Bo Berg");
  SEE("Bo Berg: queens.py");
  click("Show the Mistake in Learn");
  SEE("comes back from row 4, column 3");
  click("Back to Check");
  click("Back");
  click("Flo Gray");
  SEE("92 boards: 92 valid");
  click("Back");
  click("Ed Fox");
  SEE("Ed Fox: No program in Java");
  driver_close();
}

static void test_a_canvas_download_is_saved_and_outlasts_the_window(void) {
  open_download("canvas");
  control("Run 7 Programs");
  press("Return");
  SEE("3 passed, 6 failed, 1 not marked");
  control("Save as CSV…");
  driver_close();

  shell_ok("mv canvas.zip moved.zip");
  driver_open(FALSE);
  SEE("3 passed, 6 failed, 1 not marked");
  click("Save as CSV…");
  choose_file("Save the table", "marks.csv");
  SEE("Saved “marks.csv”");
  await_window("N-Queens");
  click("Save Feedback…");
  choose_file("Save the feedback", "back.zip");
  SEE("Saved “back.zip”");
  await_window("N-Queens");
  run_beside(
      "nqueens mark moved.zip --all --csv --feedback expected >expected.csv; "
      "cmp marks.csv expected.csv && python3 -m zipfile -e back.zip back && diff -r back expected");
  click("grayflo");
  control("Show the Mistake in Learn");
  click("Back");
  click("Clear");
  driver_close();

  driver_open(FALSE);
  click("Show the Class Marked Last");
  SEE("3 passed, 6 failed, 1 not marked");
  driver_close();
}

static void open_class(const char *edit_for_bo) {
  write_program("grid.py", edit_for_bo);
  shell_ok("rm -rf class nqueens/class && mkdir class && mv grid.py class/bo.py");
  write_program("grid.py", "");
  shell_ok("mv grid.py class/ann.py");
  driver_open(TRUE);
  act("open-path::class");
  control("Run 2 Programs");
}

static void test_nothing_runs_before_the_button(void) {
  open_class("");
  act("size(5)");
  act("save-table");
  SEE("Run the programs first");
  click("ann");
  control("Run");
  click("Back");
  settle();
  see_row("ann", "A program in Python");
  shell_ok("test ! -e nqueens/class");
  click("Run 2 Programs");
  see_row("ann", "Right for 5 × 5: every solution is there");
  driver_close();
}

static void test_stop_keeps_the_rows_that_are_done(void) {
  open_class("1i while True: pass");
  click("Run 2 Programs");
  SEE("1 passed, 0 failed, 1 not marked");
  click("Stop");
  click("Run 1 More Program");
  control("Stop");
  driver_close();
  driver_open(FALSE);
  see_row("ann", "Right for 8 × 8: every solution is there");
  control("Run 1 More Program");
  driver_close();
}

static void test_new_options_wait_for_the_next_run(void) {
  open_class("");
  click("Run 2 Programs");
  SEE("2 of 2 students passed");
  click("Options");
  fill_in("What the program reads, with \\n between lines", "6");
  press("Escape");
  see_row("bo", "Right for 8 × 8: every solution is there");
  click("Run 2 Programs Again");
  see_row("bo", "Right for 6 × 6: every solution is there");
  click("bo");
  SEE("input begins with 6");
  /* The same work brings its results back, and other work does not. */
  act("open-path::class");
  see_row("bo", "Right for 6 × 6: every solution is there");
  shell_ok("echo '# mended' >>class/bo.py");
  act("open-path::class");
  control("Run 2 Programs");
  driver_close();
}

static void test_arguments_reach_the_run_of_a_row(void) {
  open_class("s/int(input())/int(__import__('sys').argv[1])/");
  click("Options");
  fill_in("The program’s arguments", "'5' 'two words'");
  press("Escape");
  click("Run 2 Programs");
  see_row("bo", "Right for 5 × 5: every solution is there");
  click("bo");
  control("Watch It in Learn");
  SEE("Right for 5 × 5");
  driver_close();
}

static void test_a_row_says_why_its_run_did_not_come(void) {
  open_class("1i import time; time.sleep(3)");
  click("Run 2 Programs");
  SEE("2 of 2 students passed");
  click("bo");
  click("Stop");
  SEE("You stopped it");
  SEE("Right for 8 × 8");
  driver_close();
}

static void test_a_damaged_class_is_set_aside(void) {
  driver_open(TRUE);
  shell_ok("mkdir -p nqueens && echo rubbish >nqueens/class");
  act("page::check");
  click("Show the Class Marked Last");
  SEE("The last class could not be opened: the file is damaged");
  shell_ok("grep -q rubbish nqueens/class.set-aside-1");
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/download-page/a-moodle-download-leads-to-a-mistake",
                  test_a_moodle_download_leads_to_a_mistake);
  g_test_add_func("/download-page/a-canvas-download-is-saved-and-outlasts-the-window",
                  test_a_canvas_download_is_saved_and_outlasts_the_window);
  g_test_add_func("/download-page/nothing-runs-before-the-button",
                  test_nothing_runs_before_the_button);
  g_test_add_func("/download-page/stop-keeps-the-rows-that-are-done",
                  test_stop_keeps_the_rows_that_are_done);
  g_test_add_func("/download-page/new-options-wait-for-the-next-run",
                  test_new_options_wait_for_the_next_run);
  g_test_add_func("/download-page/arguments-reach-the-run-of-a-row",
                  test_arguments_reach_the_run_of_a_row);
  g_test_add_func("/download-page/a-row-says-why-its-run-did-not-come",
                  test_a_row_says_why_its_run_did_not_come);
  g_test_add_func("/download-page/a-damaged-class-is-set-aside", test_a_damaged_class_is_set_aside);
  return shell_run_tests();
}
