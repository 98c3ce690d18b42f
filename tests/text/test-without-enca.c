/* A build that leaves Enca out reads what is certain, and gives no verdict on the rest.
 * $PLAIN_NQUEENS is built on encoding-plain.c. */
#include "shell.h"

#define BOARD "□■□□\\n□□□■\\n■□□□\\n□□■□\\n"
#define WITHOUT_ENCA "This build has no Enca"

static void test_flawless_texts_are_read(void) {
  static const char *const FILTERS[] = {"iconv -f utf-8 -t gb18030", "iconv -f utf-8 -t utf-16",
                                        "{ cat; printf 完成 | head -c 5; }"};
  for (gsize i = 0; i < G_N_ELEMENTS(FILTERS); i++)
    g_assert_cmpstr(shell_ok("printf '" BOARD
                             "' | %s | \"$PLAIN_NQUEENS\" convert - --format columns",
                             FILTERS[i]),
                    ==, "1 3 0 2\n");
}

static void test_doubtful_texts_are_refused(void) {
  static const char *const COMMANDS[] = {
      "printf 'Solution trouv\\351e, d\\351j\\340 :\\n1 3 0 2\\n' | \"$PLAIN_NQUEENS\" check -",
      /* UTF-8 with one byte of Latin-1, which is flawless as GB18030. */
      "printf 'trouv\\351e\\n" BOARD "' | \"$PLAIN_NQUEENS\" check -",
      /* And GB18030 that is nearly flawless as UTF-8. */
      "printf '系统时间\\n1 3 0 2\\n' | iconv -f utf-8 -t gb18030 | \"$PLAIN_NQUEENS\" check -",
      "printf '# d\\351j\\340 \\nprint(92)\\n' >old.py && \"$PLAIN_NQUEENS\" run old.py",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
    const Result *result = shell("%s", COMMANDS[i]);
    assert_contains(result->err, WITHOUT_ENCA);
    g_assert_cmpstr(result->out, ==, "");
    g_assert_cmpint(result->status, ==, 2);
  }
}

static void test_binary_data_is_still_called_so(void) {
  assert_contains(shell("printf '\\211PNG\\377\\0\\0' | \"$PLAIN_NQUEENS\" check -")->err,
                  "binary data");
}

static void test_a_student_is_left_unmarked(void) {
  shell_ok("mkdir -p class/{ann,ben,eva} && echo 1 3 0 2 >class/ann/out.txt && "
           "printf 'd\\351j\\340 \\n1 3 0 2\\n' >class/ben/out.txt && "
           "printf '# d\\351j\\340 \\nprint(1, 3, 0, 2)\\n' >class/eva/queens.py");
  shell("\"$PLAIN_NQUEENS\" mark class --csv >marks.csv");
  g_assert_cmpstr(shell_ok("tail -n +2 marks.csv | cut -d, -f1,4"), ==, "ann,true\nben,\neva,\n");
  g_assert_cmpstr(shell_ok("grep -c '" WITHOUT_ENCA "' marks.csv"), ==, "2\n");
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/without-enca/flawless-texts-are-read", test_flawless_texts_are_read);
  g_test_add_func("/without-enca/doubtful-texts-are-refused", test_doubtful_texts_are_refused);
  g_test_add_func("/without-enca/binary-data-is-still-called-so",
                  test_binary_data_is_still_called_so);
  g_test_add_func("/without-enca/a-student-is-left-unmarked", test_a_student_is_left_unmarked);
  return shell_run_tests();
}
