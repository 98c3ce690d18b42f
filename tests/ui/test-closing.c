/* Closing the window while it writes a file. */
#include "real-input.h"

static void close_while_saving(int size, const char *name) {
  driver_open(TRUE);
  act("size(%d)", size);
  act("save-list-to::%s", name);
  press("<Control>q");
}

static void test_the_file_is_finished_first(void) {
  close_while_saving(13, "whole.txt");
  WAIT_UNTIL(!window);
  g_assert_cmpstr(shell_ok("wc -l <whole.txt"), ==, "73712\n");
  driver_close();
}

static void test_the_window_can_be_kept_open(void) {
  close_while_saving(20, "long.txt");
  SEE("Still Saving");
  click("Keep It Open");
  await_window("N-Queens");
  click("Stop");
  settle();
  g_assert_nonnull(window);
  driver_close();
}

static void test_the_file_can_be_given_up(void) {
  shell_ok("echo precious >old.txt");
  close_while_saving(20, "old.txt");
  click("Close Without Saving");
  WAIT_UNTIL(!window);
  driver_close();
  g_assert_cmpstr(shell_ok("cat old.txt; ls -A | grep -c '^.nq' || true"), ==, "precious\n0\n");
}

static void test_a_failure_keeps_the_window_open(void) {
  driver_open(TRUE);
  act("export-to('no/such.png')");
  gtk_window_close(GTK_WINDOW(window));
  SEE("No such file or directory");
  await_window("N-Queens");
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/closing/the-file-is-finished-first", test_the_file_is_finished_first);
  g_test_add_func("/closing/the-window-can-be-kept-open", test_the_window_can_be_kept_open);
  g_test_add_func("/closing/the-file-can-be-given-up", test_the_file_can_be_given_up);
  g_test_add_func("/closing/a-failure-keeps-the-window-open", test_a_failure_keeps_the_window_open);
  return shell_run_tests();
}
