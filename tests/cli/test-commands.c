/* What the commands answer, and what they refuse. */
#include "shell.h"

typedef struct {
  const char *command, *printed;
} Answer;

static void check_answers(const Answer *answers, gsize count) {
  for (gsize i = 0; i < count; i++)
    g_assert_cmpstr(shell_ok("%s", answers[i].command), ==, answers[i].printed);
}

static void test_answers_are_exact(void) {
  static const Answer answers[] = {
      {.command = "nqueens solve 4 --format textbook",
       .printed =
           "[-1, 2, 4, 1, 3]\n* Q * *\n* * * Q\nQ * * *\n* * Q *\n[-1, 3, 1, 4, 2]\n* * Q *\nQ * * "
           "*\n* * * Q\n* Q * *\n2\n"},
      {.command = "nqueens solve 8 --start 92 --base 1 --format array",
       .printed = "[8, 4, 1, 3, 6, 2, 7, 5]\n"},
      {.command = "nqueens solve 8 --start 93", .printed = ""},
      {.command = "nqueens solve 3 --format leetcode", .printed = "[]\n"},
      {.command = "nqueens solve 8 --queens b4,d5",
       .printed = "4 0 7 3 1 6 2 5\n4 6 0 3 1 7 5 2\n"},
      {.command = "nqueens solve 15 | head -1", .printed = "0 2 4 1 9 11 13 3 12 8 5 14 6 10 7\n"},
      {.command = "nqueens count 8 --distinct", .printed = "12\n"},
      {.command = "nqueens count 8 --blocked a1,a8,h1,h8", .printed = "76\n"},
      {.command = "nqueens count $SAMPLES/position-1.json", .printed = "1\n"},
      {.command = "nqueens count 8 --by-square | head -1", .printed = "4,8,16,18,18,16,8,4\n"},
      {.command = "nqueens count 4 --by-square --queens b4",
       .printed = "0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0\n"},
      {.command = "nqueens count 8 --queens a1 --queens=b1 2>&1",
       .printed = "nqueens: --queens is given more than once, and only the last counts.\n8\n"},
      {.command = "nqueens count 12 --symmetry quarter", .printed = "8\n"},
      {.command = "nqueens solve 8 --symmetry half --start 2 --limit 1",
       .printed = "3 5 7 1 6 0 2 4\n"},
      {.command = "nqueens find $SAMPLES/position-1.json | cmp - <(nqueens solve "
                  "$SAMPLES/position-1.json)",
       .printed = ""},
      {.command =
           "nqueens find 1000 --queens all1000,a2 --blocked b5 --format algebraic | tee found | "
           "nqueens check - >/dev/null && grep -owE 'all1000|a2|b5' found",
       .printed = "all1000\na2\n"},
      {.command =
           "for s in 1 2 3 1; do nqueens find 40 --queens a1 --seed $s; done | sort -u | wc -l",
       .printed = "3\n"},
      {.command = "nqueens trace 8 --first --summary",
       .printed = "tests=876 placements=113 solutions=1\n"},
      {.command = "nqueens trace 4 --base 1 | sed -n 5p",
       .printed = "  Row 2, column 2 is on a diagonal with the queen in row 1, column 1: 2 − 2 = 1 "
                  "− 1.\n"},
      {.command = "nqueens find 100000 --format fen | nqueens check - --json | cut -d, -f2,5",
       .printed = "\"size\":100000,\"valid\":1\n"},
      {.command =
           "nqueens find 3000 --format algebraic | nqueens convert - | cmp - <(nqueens find 3000)",
       .printed = ""},
  };
  check_answers(answers, G_N_ELEMENTS(answers));
}

static void test_puzzles_are_exact(void) {
  static const Answer answers[] = {
      {.command = "nqueens puzzle 12 --kind regions --level hard | nqueens count -",
       .printed = "1\n"},
      {.command =
           "nqueens puzzle today | nqueens find - | nqueens check - --json | grep -c '\"valid\":1'",
       .printed = "1\n"},
      {.command = "nqueens puzzle 9rm7 | nqueens convert - --format json | cmp - <(nqueens puzzle "
                  "9 --kind regions --seed 7)",
       .printed = ""},
      {.command =
           "echo "
           "'{\"size\":4,\"queens\":[[0,1],[1,3],[2,0],[3,2]],\"regions\":[[0,0,0,0],[0,0,0,0],[1,"
           "1,2,2],[3,3,3,3]]}' | { nqueens check - || true; } | grep -o 'two queens share a "
           "region'",
       .printed = "two queens share a region\n"},
      {.command = "nqueens export 8 --worksheet puzzles --kind regions --seed 1 -o r.pdf && "
                  "pdftotext r.pdf - | grep -c 8RM-6",
       .printed = "2\n"},
      {.command = "echo '{\"size\":4,\"queens\":[],\"regions\":null}' | nqueens count -",
       .printed = "2\n"},
      {.command = "nqueens puzzle 12 --level hard | nqueens count -", .printed = "1\n"},
      /* Seeds and codes are shared between people, so these must never change. */
      {.command = "nqueens find 12 --seed 7", .printed = "8 6 2 9 1 4 7 10 3 11 0 5\n"},
      {.command = "nqueens puzzle 8 --seed 1 --level hard --format columns",
       .printed = "-1 6 1 3 -1 -1 -1 -1\n"},
      {.command = "nqueens puzzle 2026-12-25 | cmp - <(nqueens puzzle 9RM-20261225) && echo same",
       .printed = "same\n"},
      {.command = "nqueens puzzle 6E-2 --format columns", .printed = "2 -1 -1 -1 0 3\n"},
      {.command = "nqueens puzzle 16M-4711 --format json",
       .printed = "{\"version\":1,\"size\":16,\"queens\":[[0,8],[1,2],[2,12],[10,7],[11,14],[13,0],"
                  "[15,5]],"
                  "\"blocked\":[[3,1],[3,9],[3,15],[8,4],[8,13],[8,15]]}\n"},
  };
  check_answers(answers, G_N_ELEMENTS(answers));
}

static void test_no_solution_has_status_1(void) {
  static const struct {
    const char *arguments, *message;
  } boards[] = {
      {.arguments = "3", .message = "The 3×3 board has no solution"},
      {.arguments = "4 --queens a1", .message = "No solution fits"},
      {.arguments = "900 --queens a1,c3", .message = "c3 and a1 attack each other"},
      {.arguments = "40 --queens b7 --blocked b7", .message = "b7 stands on a blocked square"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    const Result *result = shell("nqueens find %s", boards[i].arguments);
    assert_contains(result->err, boards[i].message);
    g_assert_cmpstr(result->out, ==, "");
    g_assert_cmpint(result->status, ==, 1);
  }
}

static void test_errors_are_one_line_with_status_2(void) {
  static const struct {
    const char *arguments, *message;
  } errors[] = {
      {.arguments = "solve 0", .message = "from 1 to 32"},
      {.arguments = "solve -3", .message = "“-3”"},
      {.arguments = "count 33", .message = "“33”"},
      {.arguments = "solve 100", .message = "larger board, use “nqueens find”"},
      {.arguments = "solve - < <(nqueens find 40)", .message = "limit is 32. For one solution"},
      {.arguments = "find 10000001", .message = "not “10000001”\n"},
      {.arguments = "solve eight", .message = "“eight”"},
      {.arguments = "solve 8x", .message = "“8x”"},
      {.arguments = "solve", .message = "needs its BOARD"},
      {.arguments = "solve 8 9", .message = "one too many"},
      {.arguments = "solve 8 --fast", .message = "no option --fast"},
      {.arguments = "solve 8 --queens i1", .message = "off the 8×8"},
      {.arguments = "solve 8 --format morse", .message = "“morse”"},
      {.arguments = "count 8 --kernel mmx", .message = "“mmx”"},
      {.arguments = "count 8 --part 3/2", .message = "“3/2”"},
      {.arguments = "count 8 --method quadrants --queens a1", .message = "empty board"},
      {.arguments = "count 24 --method quadrants", .message = "2 GB"},
      {.arguments = "count 8 --symmetry third", .message = "“third”"},
      {.arguments = "count 8 --symmetry half --method backtrack", .message = "leave out --method"},
      {.arguments = "count 8 --by-square --part 1/2", .message = "does not go with"},
      {.arguments = "find 1001 --queens a1", .message = "up to 1,000"},
      {.arguments = "trace 13", .message = "from 1 to 12"},
      {.arguments = "puzzle 6 --kind regions", .message = "from 7 to 12"},
      {.arguments = "puzzle 13RH-1", .message = "from 7 to 12"},
      {.arguments = "puzzle 8RH-1 --format grid", .message = "cannot hold regions"},
      {.arguments = "count <(echo '{\"size\":2,\"queens\":[],\"regions\":[[0,0],[0,2]]}')",
       .message = "“regions” must be"},
      {.arguments = "puzzle 2026-02-30", .message = "is not a day"},
      {.arguments = "puzzle 2026-12-25 --level easy", .message = "does not go with"},
      {.arguments = "puzzle 3", .message = "from 4 to 16"},
      {.arguments = "find 1001 --format grid", .message = "1,000"},
      {.arguments = "check nowhere.txt", .message = "No such file"},
      {.arguments = "check /dev/zero", .message = "binary"},
      {.arguments = "convert $SAMPLES/position-1.json", .message = "grid or json"},
      {.arguments = "solve 8 >/dev/full", .message = "No space left"},
      {.arguments = "--version >/dev/full", .message = "No space left"},
      {.arguments = "--help >/dev/full", .message = "No space left"},
      {.arguments = "solve --help >/dev/full", .message = "No space left"},
      {.arguments = "puzzle 16H-99999999999999999999999", .message = "at most 4,294,967,295"},
      {.arguments = "puzzle 17H-1", .message = "sizes from 4 to 16"},
      {.arguments = "puzzle 8H-1 --seed 2", .message = "does not go with"},
      {.arguments = "count 8 --checkpoint <(sleep 1)", .message = "not a regular file"},
      {.arguments = "--size 13 --page learn", .message = "from 1 to 12"},
      {.arguments = "--page home", .message = "“home”"},
      {.arguments = "slove", .message = "neither a command nor a file"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(errors); i++) {
    const Result *result = shell("nqueens %s", errors[i].arguments);
    assert_contains(result->err, errors[i].message);
    g_assert_cmpstr(strchr(result->err, '\n'), ==, "\n");
    g_assert_cmpint(result->status, ==, 2);
  }
}

static void test_clashing_pins_are_named(void) {
  const struct {
    const char *arguments, *out, *err;
  } cases[] = {
      {.arguments = "solve 8 --queens a1,b2", .out = "", .err = "b2 and a1 attack each other"},
      {.arguments = "count 8 --queens a1,c2,h2",
       .out = "0\n",
       .err = "c2 and h2 attack each other"},
      {.arguments = "count 8 --queens d4 --blocked d4",
       .out = "0\n",
       .err = "d4 stands on a blocked square"}};
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    const Result *result = shell("nqueens %s", cases[i].arguments);
    g_assert_cmpstr(result->out, ==, cases[i].out);
    assert_contains(result->err, cases[i].err);
    g_assert_cmpint(result->status, ==, 0);
  }
}

static void test_peaceful_pins_get_no_remark(void) {
  g_assert_cmpstr(shell("nqueens count 8 --queens a1,c2")->err, ==, "");
}

static void test_bash_offers_every_command(void) {
  shell_ok(". $SAMPLES/../../data/completion.bash; COMP_WORDS=(nqueens ''); COMP_CWORD=1; "
           "_nqueens nqueens; printf 'COMMAND(nq_%%s_command)\\n' \"${COMPREPLY[@]}\" | "
           "cmp - <(grep ^COMMAND $SAMPLES/../../src/cli/commands.inc)");
}

static void test_bash_completes_words(void) {
  const struct {
    const char *words, *offered;
  } cases[] = {{.words = "nqueens so", .offered = "solve\n"},
               {.words = "nqueens ex", .offered = "export\n"},
               {.words = "nqueens solve --format gr", .offered = "grid\n"},
               {.words = "nqueens solve --format = a", .offered = "array algebraic\n"},
               {.words = "nqueens export --paper =", .offered = "a4 letter\n"}};
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    g_assert_cmpstr(shell_ok(". $SAMPLES/../../data/completion.bash; COMP_WORDS=(%s); "
                             "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _nqueens nqueens; "
                             "echo ${COMPREPLY[*]}",
                             cases[i].words),
                    ==, cases[i].offered);
}

static void test_chinese_words_keep_plain_numbers(void) {
  if (!needs_locale("zh_CN"))
    return;
  const char *text = shell_ok("export LOCPATH=$PWD LC_ALL=zh_CN.UTF-8; nqueens solve 12 --format "
                              "textbook | nqueens check - --all; nqueens count 12");
  assert_contains(text, "个棋盘");
  assert_contains(text, "\n14200\n");
}

/* The options come from --help, so a new one is tried too. */
static void test_a_wrong_value_is_refused_even_where_it_is_not_used(void) {
  static const char *const USES[] = {"solve 4",
                                     "count 4",
                                     "find 4",
                                     "trace 4",
                                     "compare 4",
                                     "puzzle 4",
                                     "puzzle 4E-1",
                                     "convert four.txt",
                                     "check four.txt",
                                     "export 4 -o a.svg",
                                     "export four.txt -o a.svg",
                                     "export 4 --heat-only -o a.svg",
                                     "export 4 --steps 1 -o a.svg",
                                     "export 4 --worksheet empty -o a.pdf"};
  static const char *const FREE_TEXT[] = {"--output", "--title", "--checkpoint", "--feedback",
                                          NULL};
  shell_ok("echo 1 3 0 2 >four.txt");
  for (gsize i = 0; i < G_N_ELEMENTS(USES); i++) {
    shell_ok("nqueens %s", USES[i]);
    g_auto(GStrv) options = g_strsplit(
        shell_ok("nqueens %s --help | grep -oP -- '--[a-z-]+(?==)' | xargs echo -n", USES[i]), " ",
        -1);
    g_assert_cmpuint(g_strv_length(options), >, 0);
    for (char **option = options; *option; option++) {
      if (g_strv_contains(FREE_TEXT, *option))
        continue;
      g_test_message("%s %s bogus", USES[i], *option);
      g_assert_cmpint(shell("nqueens %s %s bogus", USES[i], *option)->status, ==, 2);
    }
  }
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/commands/answers-are-exact", test_answers_are_exact);
  g_test_add_func("/commands/no-solution-has-status-1", test_no_solution_has_status_1);
  g_test_add_func("/commands/errors-are-one-line-with-status-2",
                  test_errors_are_one_line_with_status_2);
  g_test_add_func("/commands/clashing-pins-are-named", test_clashing_pins_are_named);
  g_test_add_func("/commands/peaceful-pins-get-no-remark", test_peaceful_pins_get_no_remark);
  g_test_add_func("/commands/bash-completes-words", test_bash_completes_words);
  g_test_add_func("/commands/chinese-words-keep-plain-numbers",
                  test_chinese_words_keep_plain_numbers);
  g_test_add_func("/commands/bash-offers-every-command", test_bash_offers_every_command);
  g_test_add_func("/commands/puzzles-are-exact", test_puzzles_are_exact);
  g_test_add_func("/commands/a-wrong-value-is-refused-even-where-it-is-not-used",
                  test_a_wrong_value_is_refused_even_where_it_is_not_used);
  return shell_run_tests();
}
