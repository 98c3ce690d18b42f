/* `nqueens` is this build's, and $OTHER_NQUEENS that of a build for another architecture. */
#include "shell.h"

#include <signal.h>

enum { SIGNALLED_STATUS = 128 }; /* the shell adds the signal's number */

#define HERE "nqueens"
#define THERE "\"$OTHER_NQUEENS\""

typedef struct {
  const char *method, *arguments, *total;
} Count;

/* Each takes long enough on one scalar thread to be caught, and is soon done under emulation. */
static const Count COUNTS[] = {
    {.method = "backtrack", .arguments = "16 --method backtrack", .total = "14772512\n"},
    {.method = "quadrants", .arguments = "17 --method quadrants", .total = "95815104\n"},
    {.method = "halves", .arguments = "16 --blocked c4 --method halves", .total = "13825079\n"},
    {.method = "symmetric", .arguments = "22 --symmetry half", .total = "1250692\n"},
};

static guint64 saved_units(void) {
  return g_ascii_strtoull(shell_ok("sed -n s/next-unit=//p saved"), NULL, 10);
}

/* Ctrl+C comes later at each try, until some work is done before it. A count that got to its end
 * fails the test. */
static void begin(const char *program, const Count *count) {
  for (int milliseconds = 10;; milliseconds *= 2) {
    const Result *result =
        shell("rm -f saved; set -m; %s count %s --threads 1 --kernel scalar --checkpoint saved & "
              "while kill -0 $! && ! [ -e saved ]; do sleep 0.005; done; "
              "sleep %de-3; kill -INT $!; wait $!",
              program, count->arguments, milliseconds);
    g_assert_cmpstr(result->out, ==, "");
    g_assert_cmpint(result->status, ==, SIGNALLED_STATUS + SIGINT);
    if (saved_units() > 0 && shell("grep -x sum=0 saved")->status != 0)
      return;
  }
}

static void hand_over(const char *from, const char *to, const Count *count) {
  begin(from, count);
  g_test_message("stopped at unit %" G_GUINT64_FORMAT, saved_units());
  shell_ok("grep -x method=%s saved", count->method);
  assert_contains(shell("%s sum saved", to)->err, "Unfinished");
  g_assert_cmpstr(shell_ok("%s count %s --checkpoint saved", to, count->arguments), ==,
                  count->total);
  g_assert_cmpstr(shell_ok("%s sum saved", from), ==, count->total);
}

static void test_begun_here(gconstpointer count) {
  hand_over(HERE, THERE, count);
}

static void test_begun_there(gconstpointer count) {
  hand_over(THERE, HERE, count);
}

static void assert_both_print_the_same(const char *arguments) {
  g_test_message("%s", arguments);
  g_autofree char *here = g_strdup(shell_ok(HERE " %s", arguments));
  g_assert_cmpstr(here, !=, "");
  g_assert_cmpstr(shell_ok(THERE " %s", arguments), ==, here);
}

/* The tables of parts have no seeds. */
static void test_released_seeds_and_codes(void) {
  g_auto(GStrv) lines = g_strsplit(
      shell_ok("grep -hv -e '^#' -e '^count ' \"$SAMPLES\"/released/*/*.tsv | cut -f1"), "\n", -1);
  g_assert_cmpuint(g_strv_length(lines), >, 250);
  for (char **line = lines; **line; line++)
    assert_both_print_the_same(*line);
}

/* No release has these yet. The searches weigh their chances in floating point. */
static void test_newer_seeds(void) {
  assert_both_print_the_same("puzzle 2026-12-25");
  for (int seed = 1; seed <= 3; seed++) {
    g_autofree char *genetic = g_strdup_printf("trace 6 --algorithm genetic --seed %d", seed);
    g_autofree char *annealing = g_strdup_printf("trace 12 --algorithm annealing --seed %d", seed);
    assert_both_print_the_same(genetic);
    assert_both_print_the_same(annealing);
  }
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_assert_nonnull(g_getenv("OTHER_NQUEENS"));
  for (gsize i = 0; i < G_N_ELEMENTS(COUNTS); i++) {
    g_autofree char *here = g_strconcat("/architectures/begun-here/", COUNTS[i].method, NULL);
    g_autofree char *there = g_strconcat("/architectures/begun-there/", COUNTS[i].method, NULL);
    g_test_add_data_func(here, &COUNTS[i], test_begun_here);
    g_test_add_data_func(there, &COUNTS[i], test_begun_there);
  }
  g_test_add_func("/architectures/released-seeds-and-codes", test_released_seeds_and_codes);
  g_test_add_func("/architectures/newer-seeds", test_newer_seeds);
  return shell_run_tests();
}
