/* `nqueens mark`, on made-up downloads. */
#include "programs.h"

/* Prints these columns of a CSV, as Python reads it. */
#define COLUMNS(names)                                                                             \
  "python3 -c 'import csv, sys\n"                                                                  \
  "for row in csv.DictReader(open(0, encoding=\"utf-8-sig\")):\n"                                  \
  "    print(*(row[name] for name in sys.argv[1:]), sep=\"|\")' " names

#define NAMES_IN(zip)                                                                              \
  "python3 -c 'import sys, zipfile; print(*zipfile.ZipFile(sys.argv[1]).namelist(), "              \
  "sep=\"\\n\")' " zip

static void test_a_moodle_download(void) {
  write_download("moodle");
  g_assert_cmpint(shell("nqueens mark moodle.zip --all --time-limit 3 --csv --feedback back.zip "
                        ">results.csv")
                      ->status,
                  ==, 1);
  assert_contains(shell_ok("head -1 results.csv"),
                  "\xef\xbb\xbfstudent,file,language,passed,reason,size,boards,valid,invalid,"
                  "duplicates,missing,printed_total,likely_bug");
  g_assert_cmpstr(shell_ok(COLUMNS("student file language passed valid line") " <results.csv"), ==,
                  "'=Hal()|Queens.java.txt|java|true|92|\n"
                  "Ann Lee (101)|Queens.java|java|true|92|\n"
                  "Ann Lee (102)|Queens.java|java|false|92|23\n"
                  "Bo Berg|queens.py|python|false|0|16\n"
                  "Cy Diaz|queens.c|c|false||20\n"
                  "Di Egan|queens.cpp|cpp|true|0|\n"
                  "Ed Fox|||false||\n"
                  "Flo Gray|output.txt|output|true|92|\n"
                  "Gus Hale|queens.py|python|false|0|2\n"
                  "Ivy Jones|||false||\n"
                  "张三|作业.zip/八皇后/src/homework/Queens.java|java|true|92|\n"
                  "李四|outer.zip/inner.zip/my work/src/search.c|c|false|92|16\n");
  g_assert_cmpstr(
      shell_ok(COLUMNS("reason") " <results.csv | grep ."), ==,
      "Line 23 accepts row 2, column 1, which the queen of row 1 attacks along a diagonal.\n"
      "At line 16 the search comes back from row 4, column 3, and leaves that queen in “board”.\n"
      "Line 20 does not compile: “expected ‘;’ before ‘show’”.\n"
      "No program in Java, Python, C or C++ was found, only “README.txt”, “report.docx”.\n"
      "Only output was handed in, and it is right.\n"
      "The program was stopped after 3 seconds, in the loop at line 2.\n"
      "No program in Java, Python, C or C++ was found, only “onlinetext.html”.\n"
      "In search.c: Line 16 accepts row 3, column 2, which the queen of row 2 attacks along a "
      "diagonal.\n");
  assert_contains(shell_ok(NAMES_IN("back.zip")),
                  "\n张三_110_assignsubmission_file_/report.feedback.txt\n");
  assert_contains(shell_ok("python3 -m zipfile -e back.zip back && cat back/*_102_*/*"),
                  "along a diagonal.\n    23 | if (Rules.isSafe(columns, row, column)) {\n");
}

static void test_a_canvas_download(void) {
  write_download("canvas");
  shell_ok("python3 -m zipfile -e canvas.zip canvas");
  /* In another locale too, a table is UTF-8 and no name is lost. */
  shell("LC_ALL=POSIX nqueens mark canvas.zip --all --csv --feedback canvas >results.csv");
  g_assert_cmpstr(
      shell_ok(COLUMNS("student file passed late reason") " <results.csv"), ==,
      "bergbo|Queens-1.java|true|false|\n"
      "diazcy|queens.py|true|true|\n"
      "egandi|queens.cpp|false|false|Line 12 accepts row 1, column 1, which the queen of row 0 "
      "attacks along a diagonal.\n"
      "foxed|search-1.c|true|false|\n"
      "grayflo|project.zip/hw/solver/search.py|false|false|In search.py: At line 11 the search "
      "comes "
      "back from row 4, column 3, and leaves that queen in “board”.\n"
      "halegus|out.txt|false|false|Only output was handed in: 2 of the 92 solutions are missing.\n"
      "jonesivy||false|false|No program in Java, Python, C or C++ was found, only “link.html”.\n"
      "kimjo|Queens.java|false|false|Line 24 crashes with “ArrayIndexOutOfBoundsException: Index 7 "
      "out of bounds for length 7”.\n"
      "leeann|queens.c|false|false|The program was stopped when it had printed 64 MB, in the loop "
      "at "
      "line 4.\n"
      "王五|||false|“作业.rar” was not read: only zips are opened.\n");
  assert_contains(shell_ok("cat canvas/diazcy_LATE_202_9002_report.feedback.txt"),
                  "Right for 8 × 8");
  /* Unpacked, and with the feedback in it, it is the same class. */
  shell("nqueens mark canvas --all --csv >again.csv");
  shell_ok("cmp results.csv again.csv");
}

static void test_programs_of_several_files(void) {
  write_download("projects");
  g_assert_cmpstr(
      shell("nqueens mark projects.zip --all --csv | " COLUMNS("student passed reason"))->out, ==,
      "c|true|\n"
      "cpp|true|\n"
      "java-broken|false|The program does not compile: “Main.java:6: ';' expected”.\n"
      "java-wrong|false|In Queens.java: Line 23 accepts row 2, column 1, which the queen of row 1 "
      "attacks along a diagonal.\n"
      "python|true|\n"
      "python-try|true|\n"
      "twice|true|\n");
}

static void test_a_runaway_costs_its_own_row_alone(void) {
  write_download("runaways");
  shell("nqueens mark runaways.zip --all --time-limit 3 --csv >results.csv");
  g_assert_cmpstr(shell_ok("grep -c 'neighbour.java,java,true' results.csv"), ==, "6\n");
  const char *rows = shell_ok(COLUMNS("student passed reason") " <results.csv");
  assert_contains(rows, "disk|false|Line 2 crashes with “OSError: [Errno 28] No space left");
  assert_contains(rows, "flood|false|The program was stopped when it had printed 64 MB");
  assert_contains(rows, "fork|false|The program was stopped when it had started 64 processes");
  assert_contains(rows, "hog|false|The program was stopped after 3 seconds");
  assert_contains(rows, "more than 1024 MB of memory");
  assert_contains(rows, "nosy|true|");
}

static void write_small_class(void) {
  write_program("grid.py", "");
  write_program("flags.c", "");
  shell_ok("rm -rf class && mkdir class && mv grid.py class/ann.py && mv flags.c class/bo.c");
}

static void test_options_reach_every_program(void) {
  write_small_class();
  g_assert_cmpstr(shell_ok("nqueens mark class --size 5 --all"), ==,
                  "✓ ann (ann.py): Right for 5 × 5: every solution is there\n"
                  "✓ bo (bo.c): Right for 5 × 5: every solution is there\n"
                  "2 of 2 students passed\n");
  g_assert_cmpstr(
      shell_ok("nqueens mark class --input 6 --json -- 4 | python3 -c 'import json, sys\n"
               "for row in map(json.loads, sys.stdin):\n"
               "    print(row[\"student\"], row[\"size\"], row[\"reason\"], row[\"passed\"])'"),
      ==, "ann 6 None True\nbo 4 None True\n");
  assert_contains(shell("nqueens mark class --input 6 -- 4")->err, "“bo” passed at size 4");
}

static void test_the_recipe_in_the_manual(void) {
  write_small_class();
  shell_ok("python3 -m zipfile -c download.zip class && grep '^nqueens mark' "
           "\"$MANUAL/marking.md\" | bash");
  g_assert_cmpstr(shell_ok(COLUMNS("student passed valid") " <results.csv"), ==,
                  "ann|true|92\nbo|true|92\n");
  g_assert_cmpstr(shell_ok(NAMES_IN("feedback.zip")), ==, "ann.feedback.txt\nbo.feedback.txt\n");
}

static void test_no_name_becomes_a_formula(void) {
  shell_ok("mkdir odd && cd odd && for name in '=1+1' '+a' '-a' '@a' '0042' 'a;=1' 'a,\"b'; do "
           "echo 1 3 0 2 >\"$name.txt\"; done");
  g_assert_cmpstr(shell_ok("nqueens mark odd --csv | " COLUMNS("student")), ==,
                  "'+a\n'-a\n'0042\n'=1+1\n'@a\na,\"b\na;'=1\n");
}

static void test_a_missing_compiler_gives_no_verdict(void) {
  write_small_class();
  const Result *result =
      shell("bwrap --dev-bind / / --ro-bind /dev/null \"$(realpath /usr/bin/gcc)\" "
            "nqueens mark class --csv --feedback some");
  g_assert_cmpint(result->status, ==, 2);
  assert_contains(result->out, "ann,ann.py,python,true,");
  assert_contains(result->out, "bo,bo.c,c,,\"To run a program in C, install the package gcc.\"");
  g_assert_cmpstr(shell_ok("ls some"), ==, "ann.feedback.txt\n");
}

static void test_what_the_sandbox_lacks_is_no_failure(void) {
  shell_ok("mkdir wants && cd wants && echo 'import not_installed' >library.py && "
           "echo 'open(\"input.txt\")' >data.py && echo 'input(); input()' >menu.py && "
           "echo 'def solve(): pass' >unused.py");
  const Result *result = shell("nqueens mark wants");
  g_assert_cmpint(result->status, ==, 1);
  assert_contains(result->out, "? data (data.py): The program reads a file");
  assert_contains(result->out, "? library (library.py): The program needs a library");
  assert_contains(result->out, "? menu (menu.py): The program asks for more input");
  assert_contains(result->out, "✗ unused (unused.py): The program has no main");
  assert_contains(result->out, "0 passed, 1 failed, 3 not marked");
}

static void test_refusals_name_their_cause(void) {
  write_small_class();
  shell_ok(
      "mkdir -p bare && python3 -m zipfile -c class.zip class && head -c -30 class.zip >cut.zip");
  static const char *const cases[][2] = {
      {"PATH=$PWD/bare \"$NQUEENS_FOLDER/nqueens\" mark class", "Install the package bubblewrap"},
      {"nqueens mark bare", "holds no student’s work"},
      {"nqueens mark cut.zip", "it is damaged, or is no zip"},
      {"nqueens mark gone.zip", "No such file"},
      {"nqueens mark class --csv --json", "not both"},
      {"nqueens check class.zip", "nqueens mark"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    const Result *result = shell("%s", cases[i][0]);
    assert_contains(result->err, cases[i][1]);
    g_assert_cmpstr(result->out, ==, "");
    g_assert_cmpint(result->status, ==, 2);
  }
}

static void test_feedback_replaces_only_feedback(void) {
  write_small_class();
  shell_ok("python3 -m zipfile -c work.zip class && cp work.zip before.zip");
  const Result *result = shell("nqueens mark work.zip --feedback work.zip");
  assert_contains(result->err, "holds more than feedback");
  assert_contains(result->out, "2 of 2 students passed");
  shell_ok("cmp work.zip before.zip && python3 -m zipfile -c hidden.zip \"$(mktemp .XXX)\"");
  assert_contains(shell("nqueens mark class --feedback hidden.zip")->err, "is not replaced");
  shell_ok("nqueens mark class --feedback out.zip && nqueens mark class --feedback out.zip");
  shell_ok("echo mine >diary && ln -s ../diary class/ann.feedback.txt");
  assert_contains(shell("nqueens mark class --feedback class")->err, "is a link");
  g_assert_cmpstr(shell_ok("cat diary"), ==, "mine\n");
  shell_ok("test -f class/bo.feedback.txt");
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/mark/a-moodle-download", test_a_moodle_download);
  g_test_add_func("/mark/a-canvas-download", test_a_canvas_download);
  g_test_add_func("/mark/programs-of-several-files", test_programs_of_several_files);
  g_test_add_func("/mark/a-runaway-costs-its-own-row-alone",
                  test_a_runaway_costs_its_own_row_alone);
  g_test_add_func("/mark/options-reach-every-program", test_options_reach_every_program);
  g_test_add_func("/mark/the-recipe-in-the-manual", test_the_recipe_in_the_manual);
  g_test_add_func("/mark/no-name-becomes-a-formula", test_no_name_becomes_a_formula);
  g_test_add_func("/mark/a-missing-compiler-gives-no-verdict",
                  test_a_missing_compiler_gives_no_verdict);
  g_test_add_func("/mark/what-the-sandbox-lacks-is-no-failure",
                  test_what_the_sandbox_lacks_is_no_failure);
  g_test_add_func("/mark/refusals-name-their-cause", test_refusals_name_their_cause);
  g_test_add_func("/mark/feedback-replaces-only-feedback", test_feedback_replaces_only_feedback);
  return shell_run_tests();
}
