/* Checkpoints, signals and threads of `count`. */
#include "shell.h"

#include <signal.h>

enum { SIGNALLED_STATUS = 128 }; /* the shell adds the signal's number */

static guint64 saved_units(const char *checkpoint) {
  return g_ascii_strtoull(shell("sed -n s/next-unit=//p %s", checkpoint)->out, NULL, 10);
}

/* Sends the signal once the count has saved more than it started from. */
static void end_after_a_save(const char *count, const char *signal) {
  const guint64 before = saved_units("saved");
  const Result *result = shell(
      "set -m; nqueens count %s --threads 1 --kernel scalar --checkpoint saved & "
      "while kill -0 $! && ! [ \"$(sed -n s/next-unit=//p saved)\" -gt %" G_GUINT64_FORMAT " ]; "
      "do sleep 0.05; done; kill -%s $!; wait $!",
      count, before, signal);
  g_assert_cmpint(result->status, >, SIGNALLED_STATUS);
  g_assert_cmpstr(result->out, ==, "");
  g_assert_cmpuint(saved_units("saved"), >, before);
}

static void test_killed_counts_resume(void) {
  const struct {
    const char *count, *total;
  } counts[] = {{.count = "17 --method backtrack", .total = "95815104\n"},
                {.count = "19 --method quadrants --part 1/4", .total = "1241922576\n"}};
  for (gsize i = 0; i < G_N_ELEMENTS(counts); i++) {
    shell_ok("rm -f saved");
    end_after_a_save(counts[i].count, "KILL");
    end_after_a_save(counts[i].count, "INT");
    g_assert_cmpstr(shell_ok("nqueens count %s --checkpoint saved", counts[i].count), ==,
                    counts[i].total);
  }
}

static void test_checkpoints_of_version_1_resume(void) {
  g_assert_cmpstr(
      shell_ok("cp $SAMPLES/backtrack-1.checkpoint old && nqueens count 15 --checkpoint old"), ==,
      "2279184\n");
  g_assert_cmpstr(
      shell_ok("cp $SAMPLES/quadrants-2.checkpoint new && nqueens count 17 --checkpoint new"), ==,
      "95815104\n");
  g_assert_cmpstr(
      shell_ok("cp $SAMPLES/quadrants-1.checkpoint old && nqueens count 16 --checkpoint old"), ==,
      "14772512\n");
}

static void test_unfit_checkpoints_are_refused_untouched(void) {
  static const struct {
    const char *filter, *count, *message;
  } refusals[] = {
      {.filter = "cat", .count = "17", .message = "another board (size=16)"},
      {.filter = "cat", .count = "16 --part 1/2", .message = "another part"},
      {.filter = "cat", .count = "16 --method backtrack", .message = "another method"},
      {.filter = "cat", .count = "16 --distinct", .message = "something else"},
      {.filter = "sed s/sum=/sum=1/", .count = "16", .message = "damaged"},
      {.filter = "head -c 99", .count = "16", .message = "damaged"},
      {.filter = "sed 's/version 1/version 2/'", .count = "16", .message = "newer"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
    const Result *result = shell(
        "%s $SAMPLES/quadrants-1.checkpoint | tee copy >bad; nqueens count %s --checkpoint bad",
        refusals[i].filter, refusals[i].count);
    assert_contains(result->err, "“bad”");
    assert_contains(result->err, refusals[i].message);
    g_assert_cmpint(result->status, ==, 2);
    shell_ok("cmp bad copy");
  }
}

static void test_ignored_hangup_stays_ignored(void) {
  g_assert_cmpstr(shell_ok("nohup nqueens count 16 --method backtrack --kernel scalar --checkpoint "
                           "hung & until [ -e hung ]; do sleep 0.01; done; kill -HUP $!; wait $!"),
                  ==, "14772512\n");
}

static void test_count_outlives_a_failed_save(void) {
  const Result *result =
      shell("mkdir gone; nqueens count 16 --method backtrack --kernel scalar --checkpoint gone/c & "
            "until [ -e gone/c ]; do sleep 0.01; done; mv gone moved; wait $!");
  g_assert_cmpstr(result->out, ==, "14772512\n");
  assert_contains(result->err, "No such file or directory. The count goes on");
  g_assert_cmpint(result->status, ==, 2);
}

/* The first signal cannot end this count: its last save waits for ever on a pipe. */
static void test_second_interrupt_always_ends(void) {
  const Result *result =
      shell("set -m; nqueens count 24 --checkpoint stuck & until [ -e stuck ]; do sleep 0.01; done;"
            "mkfifo pipe; mv pipe stuck; kill -INT $!; sleep 0.5; kill -INT $! && wait $!");
  g_assert_cmpint(result->status, ==, SIGNALLED_STATUS + SIGINT);
}

#define HAS_SECOND_THREAD "grep -qs counter /proc/$!/task/*/comm"

/* On one processor, the count is watched for a whole round: until it has saved some work. */
static void test_threads_follow_affinity(void) {
  g_assert_cmpstr(shell_ok("taskset -c $(taskset -cp $$ | grep -oE '[0-9]+$') "
                           "nqueens count 24 --checkpoint pinned & "
                           "until grep -qs 'next-unit=[1-9]' pinned; do " HAS_SECOND_THREAD
                           " && echo seen; sleep 0.05; done; kill -9 $!"),
                  ==, "");
  if (g_get_num_processors() > 1)
    shell_ok("nqueens count 24 & until " HAS_SECOND_THREAD "; do sleep 0.01; done; kill -9 $!");
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/long-counts/killed-counts-resume", test_killed_counts_resume);
  g_test_add_func("/long-counts/checkpoints-of-version-1-resume",
                  test_checkpoints_of_version_1_resume);
  g_test_add_func("/long-counts/unfit-checkpoints-are-refused-untouched",
                  test_unfit_checkpoints_are_refused_untouched);
  g_test_add_func("/long-counts/ignored-hangup-stays-ignored", test_ignored_hangup_stays_ignored);
  g_test_add_func("/long-counts/count-outlives-a-failed-save", test_count_outlives_a_failed_save);
  g_test_add_func("/long-counts/second-interrupt-always-ends", test_second_interrupt_always_ends);
  g_test_add_func("/long-counts/threads-follow-affinity", test_threads_follow_affinity);
  return shell_run_tests();
}
