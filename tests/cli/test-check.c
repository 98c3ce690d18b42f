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
  assert_contains(shell("./student 1 past-edge 6 | nqueens check - --json")->out, "past-edge");
}

static void test_a_bug_outside_the_family_gets_no_name(void) {
  shell_ok("cc -o student $SAMPLES/student.c");
  assert_bug_at_each_size("two-previous", "\"likely_bug\":null");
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

static void assert_says_just(const char *command, const char *report) {
  g_assert_cmpstr(shell("%s", command)->out, ==, report);
}

static void test_no_cause_is_guessed(void) {
  g_assert_true(g_str_has_suffix(shell("echo Total: 0 | nqueens check - --all --size 4")->out,
                                 "Missing: 2 0 3 1\nThe printed total, 0, is wrong: it should be 2 "
                                 "for 4 × 4.\nVerdict: Not right for 4 × 4.\n"));
  assert_says_just(
      "(nqueens solve 8; echo Total: 93) | nqueens check - --all",
      "Read as size 8, from 0, by row.\n92 boards: 92 valid, 0 invalid, 0 repeated, 0 missing.\n"
      "The printed total, 93, is wrong: it should be 92 for 8 × 8.\nVerdict: Not right for 8 × "
      "8.\n");
  assert_says_just(
      "(echo '[0, 4, 7, 5, 2, 6, 1, 3]'; echo 'Exception in thread \"main\" "
      "java.lang.ArrayIndexOutOfBoundsException: 8') | nqueens check -",
      "Read as size 8, from 0, by row.\n1 board: 1 valid, 0 invalid, 0 repeated.\n"
      "Line 2: the program crashed with “java.lang.ArrayIndexOutOfBoundsException: 8”.\n"
      "An index was outside its array.\nVerdict: The program crashed on 8 × 8.\n");
  assert_says_just("echo 'Segmentation fault (core dumped)' | nqueens check -",
                   "Line 1: the program crashed with “Segmentation fault (core dumped)”.\n"
                   "The program touched memory that is not its own.\nVerdict: The program crashed, "
                   "and its output has no board.\n");
  assert_says_just("yes thinking | head -20000 | nqueens check -",
                   "The same lines come over and over, up to the end of the text.\nVerdict: The "
                   "program never ends, and prints no board.\n");
  assert_contains(shell("echo 2 0 3 1 | nqueens check - --all --by-column --json")->out,
                  "stops-at-first");
  assert_contains(shell("echo 2 0 3 1 | nqueens check - --all --json")->out, "\"likely_bug\":null");
}

static void test_an_unclear_line_is_named_and_does_not_pass(void) {
  const char *unclear = "(nqueens solve 6; echo Total wins: 5) | nqueens check -";
  const Result *result = shell("%s --all", unclear);
  assert_contains(result->out, "Line 5 is unclear: “Total wins: 5”.");
  assert_contains(result->out, "Verdict: Not passed: a line is unclear.");
  g_assert_cmpint(result->status, ==, 1);
  assert_contains(shell("%s --all --json", unclear)->out, "\"unclear_line\":5,\"passed\":false");
  shell_ok("%s", unclear);
  result = shell("echo Expected 4 solutions | nqueens check - --size 6");
  assert_contains(result->out, "Verdict: The output has no result.");
  g_assert_cmpint(result->status, ==, 1);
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

static void assert_verdict(const Result *result, const char *verdict, int status) {
  assert_contains(result->out, verdict);
  g_assert_cmpint(result->status, ==, status);
}

static const Result *check_java(const char *arguments, const char *options) {
  return shell("java -Dfile.encoding=UTF-8 Queens %s 2>&1 | nqueens check - --all %s", arguments,
               options);
}

static const Result *check_python(const char *arguments, const char *options) {
  return shell("python3 $SAMPLES/students/queens.py %s 2>&1 | nqueens check - --all %s", arguments,
               options);
}

static void test_java_programs(void) {
  if (shell("command -v javac")->status != 0) {
    g_test_skip("Java is not installed");
    return;
  }
  shell_ok("javac -encoding UTF-8 -d . $SAMPLES/students/Queens.java");

  assert_verdict(check_java("none 8", ""), "The printed total, 92, is right for 8 × 8.", 0);
  assert_verdict(check_java("none 7", "--size 8 --json"), "wrong-size", 1);
  assert_verdict(check_java("from-1 6", "--json"), "first-row-unchecked", 1);
  assert_verdict(check_java("no-abs 8", "--json"), "rising-diagonal-untested", 1);
  assert_verdict(check_java("same-row 8", ""), "nested deeper than the stack", 1);
  const Result *result = check_java("no-base-case 8", "");
  assert_verdict(result, "at Queens.java:26 with “java.lang.ArrayIndexOutOfBoundsException", 1);
  assert_contains(result->out, "An index was outside its array.");
}

static void test_python_programs(void) {
  assert_verdict(check_python("none 6", ""), "Right for 6 × 6: every solution is there", 0);
  assert_verdict(check_python("no-copy 8", "--json"), "\"size\":8,\"base\":null,\"boards\":92", 1);
  assert_verdict(check_python("no-copy 6", "--json"), "list-not-copied", 1);
  assert_verdict(check_python("row-too-many 6", ""), "at queens.py:", 1);
  assert_verdict(check_python("row-too-many 6", "--json"), "\"crashed\",\"crash\":\"IndexError", 1);
  const Result *result = check_python("endless 6", "--json");
  assert_verdict(result, "\"likely_bug\":\"endless\"", 1);
  assert_contains(result->out, "\"boards\":8,\"valid\":8,\"invalid\":0,\"duplicates\":4,");
}

static void test_a_pipe_that_repeats_itself_is_cut_off(void) {
  assert_verdict(shell("yes 1 3 0 2 | nqueens check -"), "never ends on 4 × 4", 1);
  assert_verdict(shell("yes thinking | nqueens check -"), "never ends, and prints no board", 1);
  assert_verdict(
      shell("i=0; while echo \"$((++i)): 2 4 1 3\"; do sleep 0.02; done | nqueens check -"),
      "never ends", 1);
}

static void test_a_slow_program_is_waited_for(void) {
  assert_verdict(shell("(for i in $(seq 15); do echo Working; sleep 0.1; done; "
                       "nqueens solve 5 | while read -r board; do echo $board; sleep 0.15; done) | "
                       "nqueens check - --all"),
                 "every solution is there", 0);
}

static void test_totals_alone_are_checked(void) {
  assert_verdict(shell("echo Solutions: 4 | nqueens check - --size 6"), "total is right for 6 × 6",
                 0);
  assert_verdict(shell("echo Solutions: 4 | nqueens check - --size 6 --all"), "is right", 0);
  assert_verdict(shell("echo Solutions: 40 | nqueens check - --size 8"), "the total for 7 × 7", 1);
  assert_verdict(shell("echo 7 queens: 40 solutions | nqueens check - --size 8 --json"),
                 "wrong-size", 1);
  assert_verdict(shell("echo 12 distinct solutions | nqueens check - --size 8"), "is right", 0);
  assert_verdict(shell("printf '4 2\\n5 10\\n6 4\\n7 41\\n' | nqueens check -"),
                 "should be 40 for 7 × 7", 1);
  assert_verdict(shell("echo N=20: 39029188884 solutions | nqueens check -"), "published", 0);
}

static void test_several_sizes_are_summed(void) {
  assert_verdict(shell("for n in 4 5 6; do nqueens solve $n; done | nqueens check - --all --json"),
                 "\"sizes\":[4,5,6],\"base\":0,\"boards\":16,\"valid\":16,\"invalid\":0,"
                 "\"duplicates\":0,\"missing\":0",
                 0);
  assert_verdict(shell("(nqueens solve 4; nqueens solve 6 | sed 2d) | nqueens check - --all"),
                 "Missing: 2 5 1 4 0 3", 1);
}

/* Of checking so many kilobytes of one line over and over. */
static guint64 peak_kilobytes(const char *line, int text_kilobytes) {
  shell_ok("head -c %dK <(yes '%s') >long.txt", text_kilobytes, line);
  const char *peak = shell_ok(
      "python3 -c 'import resource as r, subprocess as s; "
      "assert s.run([\"nqueens\", \"check\", \"long.txt\"], stdout=s.DEVNULL).returncode == 1; "
      "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)'");
  g_test_message("%s: %s", line, peak);
  return g_ascii_strtoull(peak, NULL, 10);
}

/* The shortest lines cost the most. A sanitizer's own memory would swamp the figure. */
static void test_memory_stays_within_four_times_the_text(void) {
  enum { TEXT_KILOBYTES = 8192, FIXED_KILOBYTES = 2048 /* that only a long text needs */ };
  static const char *const lines[] = {"1 3 0 2", "2413", "1 3 0 9", "Q..Q", "b4 d3 a2 c1"};
  if (g_getenv("SANITIZED")) {
    g_test_skip("built with a sanitizer");
    return;
  }
  const guint64 at_rest = peak_kilobytes(lines[0], 1);
  for (gsize i = 0; i < G_N_ELEMENTS(lines); i++)
    g_assert_cmpuint(peak_kilobytes(lines[i], TEXT_KILOBYTES), <=,
                     at_rest + FIXED_KILOBYTES + 4 * TEXT_KILOBYTES);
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
  g_test_add_func("/check/no-cause-is-guessed", test_no_cause_is_guessed);
  g_test_add_func("/check/an-unclear-line-is-named-and-does-not-pass",
                  test_an_unclear_line_is_named_and_does_not_pass);
  g_test_add_func("/check/another-size-fails-if-asked-and-is-questioned-if-not",
                  test_another_size_fails_if_asked_and_is_questioned_if_not);
  g_test_add_func("/check/java-programs", test_java_programs);
  g_test_add_func("/check/python-programs", test_python_programs);
  g_test_add_func("/check/a-pipe-that-repeats-itself-is-cut-off",
                  test_a_pipe_that_repeats_itself_is_cut_off);
  g_test_add_func("/check/a-slow-program-is-waited-for", test_a_slow_program_is_waited_for);
  g_test_add_func("/check/totals-alone-are-checked", test_totals_alone_are_checked);
  g_test_add_func("/check/several-sizes-are-summed", test_several_sizes_are_summed);
  g_test_add_func("/check/memory-stays-within-four-times-the-text",
                  test_memory_stays_within_four_times_the_text);
  return shell_run_tests();
}
