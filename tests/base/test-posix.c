/* The commands as a system other than Linux has them: $PLAIN_NQUEENS is built on system/posix.c. */
#include "shell.h"

static void test_counts_and_stores(void) {
  g_assert_cmpstr(shell_ok("\"$PLAIN_NQUEENS\" count 12 --checkpoint saved"), ==, "14200\n");
  g_assert_cmpstr(shell_ok("touch old.svg && chmod 640 old.svg && \"$PLAIN_NQUEENS\" export 4 -o "
                           "old.svg >&2 && test -s old.svg && ls -l old.svg | cut -c-10"),
                  ==, "-rw-r-----\n");
}

static void test_no_program_is_run(void) {
  shell_ok("mkdir -p class/ann && echo \"open('$PWD/ran', 'w')\" | tee queens.py >class/ann/q.py");
  static const char *const COMMANDS[] = {"run queens.py", "mark class"};
  for (gsize i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
    const Result *result = shell("\"$PLAIN_NQUEENS\" %s", COMMANDS[i]);
    assert_contains(result->err, "has one only on Linux");
    g_assert_cmpint(result->status, ==, 2);
    g_assert_false(g_file_test("ran", G_FILE_TEST_EXISTS));
  }
}

static void test_translations_are_found_through_a_link(void) {
  if (!needs_locale("zh_CN"))
    return;
  shell_ok("mkdir bin && ln -s \"$PLAIN_NQUEENS\" bin/linked");
  assert_contains(shell_ok("PATH=$PWD/bin:$PATH LOCPATH=$PWD LC_ALL=zh_CN.UTF-8 linked --help"),
                  "皇后");
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/posix/counts-and-stores", test_counts_and_stores);
  g_test_add_func("/posix/no-program-is-run", test_no_program_is_run);
  g_test_add_func("/posix/translations-are-found-through-a-link",
                  test_translations_are_found_through_a_link);
  return shell_run_tests();
}
