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
      {.bug = "last", .options = "--size 7", .verdict = "\"likely_bug\":null", .status = 1},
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

static void assert_bug_at_each_size(const char *bug, const char *verdict) {
  for (int size = 6; size <= 7; size++) {
    for (int style = 0; style < PRINTING_STYLES; style++) {
      g_test_message("size %d, style %d, bug %s", size, style, bug);
      const Result *result = shell("./student %d %s %d | nqueens check - --all --json --size %d",
                                   style, bug, size, size);
      assert_contains(result->out, verdict);
      g_assert_cmpint(result->status, ==, 1);
    }
  }
}

static void test_a_bug_is_named_where_its_program_prints_the_same(void) {
  shell_ok("cc -o student $SAMPLES/student.c");
  assert_bug_at_each_size("diagonals", "diagonals-untested");
  assert_bug_at_each_size("first-row", "first-row-unchecked");
  assert_bug_at_each_size("previous-row", "\"previous-row-unchecked");
  assert_bug_at_each_size("only-previous", "only-previous-row-checked");
  assert_bug_at_each_size("early", "base-case-early");
  assert_bug_at_each_size("half", "half-of-first-row");
  assert_contains(shell("./student 0 past-edge 6 | nqueens check - --json")->out, "past-edge");
  assert_contains(shell("./student 1 past-edge 6 | nqueens check - --json --size 6")->out,
                  "past-edge");
}

static void test_a_bug_outside_the_family_gets_no_name(void) {
  shell_ok("cc -o student $SAMPLES/student.c");
  assert_bug_at_each_size("two-previous", "\"likely_bug\":null");
  /* As pairs and with no size given, it could as well be an early base case. */
  assert_contains(shell("./student 1 past-edge 6 | nqueens check - --json")->out,
                  "\"likely_bug\":null");
  const char *report = shell("./student 0 skips-column-0 8 | nqueens check - --all")->out;
  assert_contains(report, "All the missing ones start in column 0.");
  g_assert_null(strstr(report, "Likely bug"));
  report = shell("./student 0 rising 8 | sed -e 9d -e '$d' | nqueens check -")->out;
  assert_contains(report, "Every attack runs from top right");
  g_assert_null(strstr(report, "Likely bug"));
}

static void test_alike_boards_are_one_list_only_if_none_is_a_solution(void) {
  assert_contains(shell("echo '[[3, 3, 3, 3], [3, 3, 3, 3]]' | nqueens check - --json")->out,
                  "list-not-copied");
  const char *report = shell("printf '1 3 0 2\\n1 3 0 2\\n' | nqueens check - --all")->out;
  assert_contains(report, "All the boards are alike.");
  g_assert_null(strstr(report, "Likely bug"));
}

static void test_a_total_of_0_gets_the_usual_causes(void) {
  assert_contains(shell("echo Total: 0 | nqueens check - --all --size 6")->out, "usual causes");
}

static void test_another_size_fails_if_asked_and_is_questioned_if_not(void) {
  const Result *result = shell("nqueens solve 7 | nqueens check - --all --size 8");
  assert_contains(result->out, "right for size 7, but size 8 was asked for");
  g_assert_cmpint(result->status, ==, 1);
  assert_contains(shell_ok("nqueens solve 7 | nqueens check - --all"), "Did you mean 8 × 8?");
  g_assert_null(strstr(shell_ok("nqueens solve 7 | nqueens check - --size 7"), "Did you mean"));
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
  g_test_add_func("/check/a-bug-is-named-where-its-program-prints-the-same",
                  test_a_bug_is_named_where_its_program_prints_the_same);
  g_test_add_func("/check/a-bug-outside-the-family-gets-no-name",
                  test_a_bug_outside_the_family_gets_no_name);
  g_test_add_func("/check/alike-boards-are-one-list-only-if-none-is-a-solution",
                  test_alike_boards_are_one_list_only_if_none_is_a_solution);
  g_test_add_func("/check/a-total-of-0-gets-the-usual-causes",
                  test_a_total_of_0_gets_the_usual_causes);
  g_test_add_func("/check/another-size-fails-if-asked-and-is-questioned-if-not",
                  test_another_size_fails_if_asked_and_is_questioned_if_not);
  return shell_run_tests();
}
