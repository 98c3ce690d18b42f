/* `trace`, `compare` and the export of steps. */
#include "shell.h"

static int number_from(const char *command) {
  return (int)g_ascii_strtoll(shell_ok("%s", command), NULL, 10);
}

static void assert_refused(const char *arguments, const char *cause) {
  const Result *result = shell("nqueens %s", arguments);
  assert_contains(result->err, cause);
  g_assert_cmpint(result->status, ==, 2);
}

/* People share seeds, so these must never change. */
static void test_a_seed_gives_the_same_run_everywhere(void) {
  g_assert_cmpstr(shell_ok("for a in hill-climbing sideways min-conflicts annealing; do nqueens "
                           "trace 12 --algorithm $a --seed 7 --summary; done"),
                  ==,
                  "moves=4 pairs=1 solutions=0\n"
                  "moves=7 pairs=0 solutions=1\n"
                  "moves=17 pairs=0 solutions=1\n"
                  "moves=446 pairs=0 solutions=1\n");
}

static void test_trace_takes_each_algorithms_own_sizes(void) {
  assert_contains(shell_ok("nqueens trace 32 --algorithm min-conflicts | tail -2"), "solved in");
  assert_contains(shell_ok("nqueens trace 8 --algorithm mrv --first --summary"), "placements=75");
  assert_contains(shell_ok("nqueens trace 4 --algorithm bitmask --base 1 | sed -n 2p"), "column 1");
  assert_contains(shell_ok("nqueens trace 3 --algorithm sideways | tail -1"), "has no solution");
  assert_refused("trace 13 --algorithm mrv", "12");
  assert_refused("trace 8 --algorithm typo", "forward-checking");
}

static void test_help_and_bash_offer_every_algorithm(void) {
  g_autofree char *names =
      g_strdup(shell_ok("nqueens compare 4 --runs 1 --csv | sed '1d; s/,.*//'"));
  assert_contains(shell_ok("nqueens trace --help"), " textbook, flags, ");
  g_assert_cmpstr(shell_ok(". $SAMPLES/../../data/completion.bash; COMP_CWORD=3; "
                           "COMP_WORDS=(nqueens trace --algorithm ''); _nqueens nqueens; "
                           "printf '%%s\\n' \"${COMPREPLY[@]}\""),
                  ==, names);
}

static void test_compare_prints_csv(void) {
  const char *csv = shell_ok("nqueens compare 8 --runs 5 --csv");
  g_assert_true(g_str_has_prefix(csv, "algorithm,runs,solved,steps_when_solved,steps_when_stuck\n"
                                      "textbook,1,1,113,\n"));
  assert_contains(csv, "\nannealing,5,5,");
}

static void test_compare_counts_the_runs_that_trace_shows(void) {
  const int solved =
      number_from("nqueens compare 8 --runs 30 --seed 100 --csv | grep hill | cut -d, -f3");
  g_assert_cmpint(solved, >, 0);
  g_assert_cmpint(solved, ==,
                  number_from("for s in {100..129}; do nqueens trace 8 --algorithm hill-climbing "
                              "--seed $s --summary; done | grep -c solutions=1"));
}

static void test_compare_shows_a_cut_off(void) {
  const Result *result = shell("nqueens compare 22 --runs 1 --csv");
  assert_contains(result->out, "textbook,1,0,,\n");
  assert_contains(result->err, "textbook was cut off at 250,000 steps");
  shell_ok("nqueens compare 22 --runs 1 >table && grep -E '^bitmask .* 199,635 +cut off$' table");
}

static void test_gif_of_size_4_loops_and_is_under_2_megabytes(void) {
  shell_ok("nqueens export 4 --steps 0-108 --pixels 800 --delay 250 -o a.gif");
  g_assert_cmpint(number_from("stat -c %s a.gif"), <, 2000000);
  g_assert_cmpint(number_from("identify a.gif | wc -l"), ==, 109);
  g_assert_cmpint(number_from("identify -format %T 'a.gif[1]'"), ==, 25);
  shell_ok("grep -q NETSCAPE2.0 a.gif");
}

static void test_last_frame_of_a_gif_is_the_last_step(void) {
  shell_ok("nqueens export 4 --steps 30-42 --layout slide --pixels 640 -o b.gif");
  shell_ok("nqueens export 4 --steps 42 --layout slide --pixels 640 -o step.png");
  shell_ok("convert b.gif -coalesce -delete 0-11 frame.png");
  g_assert_cmpint(number_from("compare -metric AE -fuzz 25% step.png frame.png null: 2>&1 || true"),
                  <, 200);
}

static void test_pdf_has_a_slide_for_each_step(void) {
  shell_ok("nqueens export 8 --steps 3-7 --algorithm flags --layout slide --language c --panes "
           "code,stack,board -o s.pdf");
  shell_ok("pdfinfo s.pdf | grep 'Pages: *5' && pdfinfo s.pdf | grep '960 x 540'");
  const char *page = shell_ok("pdftotext -f 2 -l 2 -layout s.pdf - | tr -s ' '");
  assert_contains(page, "Step 4");
  assert_contains(page, "continue");
  assert_contains(page, "waits at line");
  assert_contains(page, "reads falling[7]");
}

static void test_grid_makes_a_handout(void) {
  shell_ok("nqueens export 4 --steps 0-13 --grid 3x4 --title Steps -o h.pdf");
  shell_ok("pdfinfo h.pdf | grep 'Pages: *2' && pdfinfo h.pdf | grep A4");
  assert_contains(shell_ok("pdftotext -f 2 h.pdf -"), "Step 13.");
}

static void test_pattern_numbers_files_by_step(void) {
  shell_ok("mkdir each && nqueens export 5 --steps 8-10 --layout tree -o each/t-%%02d.svg");
  g_assert_cmpstr(shell_ok("ls each"), ==, "t-08.svg\nt-09.svg\nt-10.svg\n");
  shell_ok("grep -q 'Step 9' each/t-09.svg && rsvg-convert each/t-09.svg >/dev/null");
}

static void test_slide_in_tikz_compiles(void) {
  if (!needs_program("pdflatex"))
    return;
  shell_ok("nqueens export 8 --steps 3 --algorithm annealing --layout slide -o slide.tex");
  shell_ok("pdflatex -interaction=batchmode -halt-on-error slide.tex");
}

static void test_solutions_make_a_slideshow(void) {
  shell_ok("nqueens export 6 --pixels 200 -o six.gif");
  g_assert_cmpint(number_from("identify six.gif | wc -l"), ==, 4);
}

static void test_bad_range_is_refused_by_name(void) {
  assert_refused("export 4 --steps 0-109 -o no.gif", "ends at step 108");
  assert_refused("export 10 --steps 5-20005 -o no.gif", "20,000 steps");
  assert_refused("export 10 --steps 0- -o no.gif", "20,000 steps");
  assert_refused("export 4 --steps 9-3 -o no.gif", "no earlier");
  assert_refused("export 4 --steps 1 --algorithm annealing --layout tree -o no.gif", "no tree");
  assert_refused("export 4 --layout slide -o no.gif", "need --steps");
  assert_refused("export 4 --steps 0-5 --grid 3x2 -o no-%d.png", "cannot be a pattern");
  assert_refused("export 4 --steps 0 --delay 500 -o no.png", "needs a GIF");
  assert_refused("export 4 --steps 0 --language c -o no.gif", "needs --layout slide");
  g_assert_false(g_file_test("no.gif", G_FILE_TEST_EXISTS));
}

static void test_trace_follows_a_bug(void) {
  g_assert_cmpstr(shell_ok("nqueens trace 4 --bug columns-untested --base 1 | sed -n 4p"), ==,
                  "  Bug: row 2, column 1 passes the test, though it is in the same column as the "
                  "queen in row 1. A queen goes there.\n");
  /* Every order of the 8 columns, of which 92 are right. */
  assert_contains(shell_ok("nqueens trace 8 --bug diagonals-untested --summary"),
                  " solutions=40320 wrong=40228\n");
  assert_contains(shell_ok("nqueens trace 4 --bug diagonals-untested --first | tail -1"),
                  "prints board 1, which is wrong");
  assert_contains(
      shell_ok("nqueens trace 8 --bug last-column-untried --algorithm textbook | tail -2"),
      "before it has tried column 7, and the first call returns. Solutions skipped: 4.");
}

static void test_trace_refuses_a_bug_that_it_cannot_show(void) {
  assert_refused("trace 8 --bug typo", "falling-diagonal-untested, rising-diagonal-untested");
  assert_refused("trace 8 --bug crashed", "stops-at-first");
  assert_refused("trace 8 --bug stops-at-first --algorithm mrv", "only for the textbook search");
  assert_refused("trace 9 --bug only-previous-row-checked", "up to size 8");
}

/* The same program supplies the tests of `check`, so a name means one thing to both commands. */
static void test_each_bug_prints_as_many_boards_as_a_students(void) {
  static const struct {
    const char *name, *students;
  } bugs[] = {
      {"falling-diagonal-untested", "falling"},
      {"rising-diagonal-untested", "rising"},
      {"diagonals-untested", "diagonals"},
      {"columns-untested", "columns"},
      {"first-row-unchecked", "first-row"},
      {"previous-row-unchecked", "previous-row"},
      {"only-previous-row-checked", "only-previous"},
      {"base-case-early", "early"},
      {"column-past-edge", "past-edge"},
      {"last-column-untried", "last-in-first-row"},
      {"half-of-first-row", "half"},
      {"stops-at-first", "first"},
  };
  shell_ok("cc -o student \"$SAMPLES/student.c\"");
  for (gsize i = 0; i < G_N_ELEMENTS(bugs); i++) {
    g_autofree char *total =
        g_strchomp(g_strdup(shell_ok("./student 4 %s 7 | tail -1", bugs[i].students)));
    g_autofree char *counter = g_strdup_printf(" solutions=%s ", total);
    assert_contains(shell_ok("nqueens trace 7 --bug %s --summary", bugs[i].name), counter);
  }
}

static void test_the_bug_of_the_flags_is_traced(void) {
  assert_contains(shell_ok("nqueens trace 4 --bug queen-not-removed"), "her three flags stay set");
  assert_contains(shell_ok("nqueens trace 8 --algorithm flags --bug queen-not-removed --summary"),
                  "solutions=0 wrong=0");
  assert_contains(shell("nqueens trace 4 --algorithm mrv --bug queen-not-removed")->err,
                  "only for the flags search");
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/trace-and-compare/a-seed-gives-the-same-run-everywhere",
                  test_a_seed_gives_the_same_run_everywhere);
  g_test_add_func("/trace-and-compare/trace-takes-each-algorithms-own-sizes",
                  test_trace_takes_each_algorithms_own_sizes);
  g_test_add_func("/trace-and-compare/help-and-bash-offer-every-algorithm",
                  test_help_and_bash_offer_every_algorithm);
  g_test_add_func("/trace-and-compare/compare-prints-csv", test_compare_prints_csv);
  g_test_add_func("/trace-and-compare/compare-counts-the-runs-that-trace-shows",
                  test_compare_counts_the_runs_that_trace_shows);
  g_test_add_func("/trace-and-compare/compare-shows-a-cut-off", test_compare_shows_a_cut_off);
  g_test_add_func("/trace-and-compare/gif-of-size-4-loops-and-is-under-2-megabytes",
                  test_gif_of_size_4_loops_and_is_under_2_megabytes);
  g_test_add_func("/trace-and-compare/last-frame-of-a-gif-is-the-last-step",
                  test_last_frame_of_a_gif_is_the_last_step);
  g_test_add_func("/trace-and-compare/pdf-has-a-slide-for-each-step",
                  test_pdf_has_a_slide_for_each_step);
  g_test_add_func("/trace-and-compare/grid-makes-a-handout", test_grid_makes_a_handout);
  g_test_add_func("/trace-and-compare/pattern-numbers-files-by-step",
                  test_pattern_numbers_files_by_step);
  g_test_add_func("/trace-and-compare/slide-in-tikz-compiles", test_slide_in_tikz_compiles);
  g_test_add_func("/trace-and-compare/solutions-make-a-slideshow", test_solutions_make_a_slideshow);
  g_test_add_func("/trace-and-compare/bad-range-is-refused-by-name",
                  test_bad_range_is_refused_by_name);
  g_test_add_func("/trace-and-compare/trace-follows-a-bug", test_trace_follows_a_bug);
  g_test_add_func("/trace-and-compare/trace-refuses-a-bug-that-it-cannot-show",
                  test_trace_refuses_a_bug_that_it_cannot_show);
  g_test_add_func("/trace-and-compare/each-bug-prints-as-many-boards-as-a-students",
                  test_each_bug_prints_as_many_boards_as_a_students);
  g_test_add_func("/trace/the-bug-of-the-flags-is-traced", test_the_bug_of_the_flags_is_traced);
  return shell_run_tests();
}
