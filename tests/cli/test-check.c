/* What `check` says of the output of students' programs. */
#include "shell.h"

enum { PRINTING_STYLES = 6 }; /* of samples/student.c */

static void test_bugs_are_named_in_every_style(void) {
  static const struct {
    const char *bug, *options, *verdict;
    int status;
  } students[] = {
      {.bug = "none", .verdict = "\"missing\":0,\"printed_total\":40,", .status = 0},
      {.bug = "falling", .verdict = "falling-diagonal-untested", .status = 1},
      {.bug = "rising", .verdict = "rising-diagonal-untested", .status = 1},
      {.bug = "columns", .verdict = "columns-untested", .status = 1},
      /* This one prints no board to take the size from. */
      {.bug = "last", .options = "--size 7", .verdict = "last-column-untried", .status = 1},
      {.bug = "last-in-first-row", .verdict = "last-column-untried", .status = 1},
      {.bug = "first", .verdict = "stops-at-first", .status = 1},
  };
  shell_ok("cc -o student $SAMPLES/student.c");
  for (int style = 0; style < PRINTING_STYLES; style++) {
    for (gsize i = 0; i < G_N_ELEMENTS(students); i++) {
      const char *options = students[i].options ? students[i].options : "";
      const Result *result = shell("./student %d %s | nqueens check - --all --json %s", style,
                                   students[i].bug, options);
      g_test_message("style %d, bug %s", style, students[i].bug);
      assert_contains(result->out, students[i].verdict);
      g_assert_cmpint(result->status, ==, students[i].status);
    }
  }
}

static void test_distinct_solutions_are_recognised(void) {
  assert_contains(shell("nqueens solve 8 --distinct | nqueens check - --all")->out,
                  "Only the distinct");
}

static void test_wrong_total_is_corrected(void) {
  assert_contains(shell("(nqueens solve 6; echo 5) | nqueens check - --all")->out,
                  "5, is wrong: it should be 4");
}

static void test_large_size_uses_the_published_total(void) {
  assert_contains(shell("nqueens find 20 | nqueens check - --all")->out, "published total");
}

static void test_uncounted_size_has_no_total(void) {
  assert_contains(shell("nqueens find 40 | nqueens check - --all")->out, "cannot be said");
}

static void test_json_counts_and_locates_faults(void) {
  const Result *result =
      shell("nqueens solve 8 | sed -e 3d -e 5p -e '9s/^1/2/' | nqueens check - --all --json");
  assert_contains(result->out,
                  "\"boards\":92,\"valid\":91,\"invalid\":1,\"duplicates\":1,\"missing\":2,");
  assert_contains(result->out, "\"invalid_lines\":[9],\"duplicate_lines\":[5]");
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/check/bugs-are-named-in-every-style", test_bugs_are_named_in_every_style);
  g_test_add_func("/check/distinct-solutions-are-recognised",
                  test_distinct_solutions_are_recognised);
  g_test_add_func("/check/wrong-total-is-corrected", test_wrong_total_is_corrected);
  g_test_add_func("/check/large-size-uses-the-published-total",
                  test_large_size_uses_the_published_total);
  g_test_add_func("/check/uncounted-size-has-no-total", test_uncounted_size_has_no_total);
  g_test_add_func("/check/json-counts-and-locates-faults", test_json_counts_and_locates_faults);
  return shell_run_tests();
}
