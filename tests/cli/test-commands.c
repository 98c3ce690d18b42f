#include "shell.h"

#include <signal.h>

static void test_answers(void) {
  static const char *const answers[][2] = {
      {"nqueens solve 4 --format textbook",
       "[-1, 2, 4, 1, 3]\n* Q * *\n* * * Q\nQ * * *\n* * Q *\n[-1, 3, 1, 4, 2]\n* * Q *\nQ * * "
       "*\n* * * Q\n* Q * *\n2\n"},
      {"nqueens solve 8 --start 92 --base 1 --format array", "[8, 4, 1, 3, 6, 2, 7, 5]\n"},
      {"nqueens solve 8 --start 93", ""},
      {"nqueens solve 3 --format leetcode", "[]\n"},
      {"nqueens solve 8 --queens b4,d5", "4 0 7 3 1 6 2 5\n4 6 0 3 1 7 5 2\n"},
      {"nqueens solve 15 | head -1", "0 2 4 1 9 11 13 3 12 8 5 14 6 10 7\n"},
      {"nqueens count 8 --distinct", "12\n"},
      {"nqueens count 8 --blocked a1,a8,h1,h8", "76\n"},
      {"nqueens count $SAMPLES/position-1.json", "1\n"},
      {"nqueens trace 8 --first --summary", "tests=876 placements=113 solutions=1\n"},
      {"nqueens trace 4 --base 1 | sed -n 5p",
       "  Row 2, column 2 is on a diagonal with the queen in row 1, column 1: 2 − 2 = 1 − 1.\n"},
      {"nqueens find 100000 --format fen | nqueens check - --json | cut -d, -f2,5",
       "\"size\":100000,\"valid\":1\n"},
      {"nqueens find 3000 --format algebraic | nqueens convert - | cmp - <(nqueens find 3000)", ""},
      {"nqueens puzzle 12 --level hard | nqueens count -", "1\n"},
      /* Seeds and codes are shared between people, so these must never change. */
      {"nqueens find 12 --seed 7", "8 6 2 9 1 4 7 10 3 11 0 5\n"},
      {"nqueens puzzle 8 --seed 1 --level hard --format columns", "-1 6 1 3 -1 -1 -1 -1\n"},
      {"nqueens puzzle 6E-2 --format columns", "2 -1 -1 -1 0 3\n"},
      {"nqueens puzzle 16M-4711 --format json",
       "{\"version\":1,\"size\":16,\"queens\":[[0,8],[1,2],[2,12],[10,7],[11,14],[13,0],[15,5]],"
       "\"blocked\":[[3,1],[3,9],[3,15],[8,4],[8,13],[8,15]]}\n"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(answers); i++)
    g_assert_cmpstr(shell_ok("%s", answers[i][0]), ==, answers[i][1]);
  g_assert_cmpint(shell("nqueens find 3")->status, ==, 1);
}

static void test_errors(void) {
  static const char *const errors[][2] = {
      {"solve 0", "from 1 to 32"},
      {"solve -3", "“-3”"},
      {"count 33", "“33”"},
      {"solve eight", "“eight”"},
      {"solve 8x", "“8x”"},
      {"solve", "needs its BOARD"},
      {"solve 8 9", "one too many"},
      {"solve 8 --fast", "no option --fast"},
      {"solve 8 --queens i1", "off the 8×8"},
      {"solve 8 --format morse", "“morse”"},
      {"count 8 --kernel mmx", "“mmx”"},
      {"count 8 --part 3/2", "“3/2”"},
      {"count 8 --method quadrants --queens a1", "empty board"},
      {"count 24 --method quadrants", "2 GB"},
      {"trace 13", "from 1 to 12"},
      {"puzzle 3", "from 4 to 16"},
      {"find 1001 --format grid", "1,000"},
      {"check nowhere.txt", "No such file"},
      {"check /dev/zero", "binary"},
      {"convert $SAMPLES/position-1.json", "grid or json"},
      {"solve 8 >/dev/full", "No space left"},
      {"--version >/dev/full", "No space left"},
      {"--help >/dev/full", "No space left"},
      {"solve --help >/dev/full", "No space left"},
      {"puzzle 16H-99999999999999999999999", "at most 4,294,967,295"},
      {"puzzle 17H-1", "sizes from 4 to 16"},
      {"puzzle 8H-1 --seed 2", "does not go with"},
      {"count 8 --checkpoint <(sleep 1)", "not a regular file"},
      {"--size 13 --page learn", "from 1 to 12"},
      {"--page home", "“home”"},
      {"slove", "neither a command nor a file"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(errors); i++) {
    const Result *result = shell("nqueens %s", errors[i][0]);
    assert_contains(result->err, errors[i][1]);
    g_assert_cmpstr(strchr(result->err, '\n'), ==, "\n");
    g_assert_cmpint(result->status, ==, 2);
  }
}

static void test_students(void) {
  static const char *const verdicts[][2] = {
      {"none", "\"missing\":0,\"printed_total\":40,"},
      {"falling", "falling-diagonal-untested"},
      {"rising", "rising-diagonal-untested"},
      {"columns", "columns-untested"},
      {"last", "last-column-untried"},
      {"last-in-first-row", "last-column-untried"},
      {"first", "stops-at-first"},
  };
  shell_ok("cc -o student $SAMPLES/student.c");
  for (int style = 0; style < 6; style++) {
    for (gsize i = 0; i < G_N_ELEMENTS(verdicts); i++) {
      const Result *result = shell("./student %d %s | nqueens check - --all --json %s", style,
                                   verdicts[i][0], i == 4 ? "--size 7" : "");
      g_test_message("style %d, bug %s", style, verdicts[i][0]);
      assert_contains(result->out, verdicts[i][1]);
      g_assert_cmpint(result->status, ==, i > 0);
    }
  }
  assert_contains(shell("nqueens solve 8 --distinct | nqueens check - --all")->out,
                  "Only the distinct");
  assert_contains(shell("(nqueens solve 6; echo 5) | nqueens check - --all")->out,
                  "5, is wrong: it should be 4");
  assert_contains(shell("nqueens find 20 | nqueens check - --all")->out, "published total");
  assert_contains(shell("nqueens find 40 | nqueens check - --all")->out, "cannot be said");
  const Result *result =
      shell("nqueens solve 8 | sed -e 3d -e 5p -e '9s/^1/2/' | nqueens check - --all --json");
  assert_contains(result->out,
                  "\"boards\":92,\"valid\":91,\"invalid\":1,\"duplicates\":1,\"missing\":2,");
  assert_contains(result->out, "\"invalid_lines\":[9],\"duplicate_lines\":[5]");
}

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
  g_assert_cmpint(result->status, >, 128);
  g_assert_cmpstr(result->out, ==, "");
  g_assert_cmpuint(saved_units("saved"), >, before);
}

static void test_killed_counts_resume(void) {
  const struct {
    const char *count, *total;
  } counts[] = {{"17 --method backtrack", "95815104\n"},
                {"19 --method quadrants --part 1/4", "1241922576\n"}};
  for (gsize i = 0; i < G_N_ELEMENTS(counts); i++) {
    shell_ok("rm -f saved");
    end_after_a_save(counts[i].count, "KILL");
    end_after_a_save(counts[i].count, "INT");
    g_assert_cmpstr(shell_ok("nqueens count %s --checkpoint saved", counts[i].count), ==,
                    counts[i].total);
  }
}

static void test_checkpoints(void) {
  g_assert_cmpstr(
      shell_ok("cp $SAMPLES/backtrack-1.checkpoint old && nqueens count 15 --checkpoint old"), ==,
      "2279184\n");
  g_assert_cmpstr(
      shell_ok("cp $SAMPLES/quadrants-1.checkpoint old && nqueens count 16 --checkpoint old"), ==,
      "14772512\n");
  static const char *const refusals[][3] = {
      {"cat", "17", "another board (size=16)"},
      {"cat", "16 --part 1/2", "another part"},
      {"cat", "16 --method backtrack", "another method"},
      {"cat", "16 --distinct", "something else"},
      {"sed s/sum=/sum=1/", "16", "damaged"},
      {"head -c 99", "16", "damaged"},
      {"sed 's/version 1/version 2/'", "16", "newer"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
    const Result *result = shell(
        "%s $SAMPLES/quadrants-1.checkpoint | tee copy >bad; nqueens count %s --checkpoint bad",
        refusals[i][0], refusals[i][1]);
    assert_contains(result->err, "“bad”");
    assert_contains(result->err, refusals[i][2]);
    g_assert_cmpint(result->status, ==, 2);
    shell_ok("cmp bad copy");
  }
}

static void test_clashing_pins_are_named(void) {
  const struct {
    const char *arguments, *out, *err;
  } cases[] = {{"solve 8 --queens a1,b2", "", "b2 and a1 attack each other"},
               {"count 8 --queens a1,c2,h2", "0\n", "c2 and h2 attack each other"},
               {"count 8 --queens d4 --blocked d4", "0\n", "d4 stands on a blocked square"}};
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    const Result *result = shell("nqueens %s", cases[i].arguments);
    g_assert_cmpstr(result->out, ==, cases[i].out);
    assert_contains(result->err, cases[i].err);
    g_assert_cmpint(result->status, ==, 0);
  }
  g_assert_cmpstr(shell("nqueens count 8 --queens a1,c2")->err, ==, "");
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
  g_assert_cmpint(result->status, ==, 128 + SIGINT);
}

static void test_threads_follow_affinity(void) {
  const char *const threads_of =
      "%s nqueens count 24 --checkpoint pinned & until grep -qs 'next-unit=[1-9]' pinned; do sleep "
      "0.05; done; sleep 0.2; cat /proc/$!/task/*/comm | grep -c counter; kill -9 $!; rm pinned";
  g_assert_cmpstr(shell(threads_of, "taskset -c $(taskset -cp $$ | grep -oE '[0-9]+$')")->out, ==,
                  "0\n");
  if (g_get_num_processors() > 1)
    g_assert_cmpstr(shell(threads_of, "")->out, !=, "0\n");
}

static void test_completion(void) {
  const struct {
    const char *words, *offered;
  } cases[] = {{"nqueens so", "solve\n"},
               {"nqueens solve --format gr", "grid\n"},
               {"nqueens solve --format = a", "array algebraic\n"},
               {"nqueens export --paper =", "a4 letter\n"}};
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    g_assert_cmpstr(shell_ok(". $SAMPLES/../../data/completion.bash; COMP_WORDS=(%s); "
                             "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _nqueens nqueens; "
                             "echo ${COMPREPLY[*]}",
                             cases[i].words),
                    ==, cases[i].offered);
}

static void test_chinese(void) {
  shell_ok("localedef -i zh_CN -f UTF-8 ./zh_CN.UTF-8");
  const char *text = shell_ok("export LOCPATH=$PWD LC_ALL=zh_CN.UTF-8; nqueens solve 12 --format "
                              "textbook | nqueens check - --all; nqueens count 12");
  assert_contains(text, "个棋盘");
  assert_contains(text, "\n14200\n");
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/commands/answers", test_answers);
  g_test_add_func("/commands/errors", test_errors);
  g_test_add_func("/commands/students", test_students);
  g_test_add_func("/commands/killed", test_killed_counts_resume);
  g_test_add_func("/commands/checkpoints", test_checkpoints);
  g_test_add_func("/commands/clashing-pins-are-named", test_clashing_pins_are_named);
  g_test_add_func("/commands/ignored-hangup-stays-ignored", test_ignored_hangup_stays_ignored);
  g_test_add_func("/commands/count-outlives-a-failed-save", test_count_outlives_a_failed_save);
  g_test_add_func("/commands/second-interrupt-always-ends", test_second_interrupt_always_ends);
  g_test_add_func("/commands/threads-follow-affinity", test_threads_follow_affinity);
  g_test_add_func("/commands/completion", test_completion);
  g_test_add_func("/commands/chinese", test_chinese);
  return shell_run_tests();
}
