/* `check` on several files, and on a folder. */
#include "shell.h"

#define HEADING                                                                                    \
  "file,size,boards,valid,invalid,duplicates,missing,printed_total,likely_bug,passed\n"

static void make_class(void) {
  shell_ok(
      "rm -rf class && mkdir -p class/late && cd class && (nqueens solve 6; echo 4) >2.txt && "
      "nqueens solve 6 --limit 1 >10.txt && printf '\\0\\1' >late/a.class && echo x >.hidden && "
      "mkfifo pipe && ln -s .. up");
}

static void test_a_folder_gives_a_row_for_each_file(void) {
  make_class();
  const Result *result = shell("nqueens check class --all --csv");
  g_assert_cmpstr(result->out, ==,
                  HEADING "class/2.txt,6,4,4,0,0,0,4,,true\n"
                          "class/10.txt,6,1,1,0,0,3,,stops-at-first,false\n"
                          "class/late/a.class,,,,,,,,,false\n"
                          "class/pipe,,,,,,,,,false\n"
                          "class/up,,,,,,,,,false\n");
  assert_contains(result->err, "late/a.class: This is binary data");
  g_assert_cmpint(result->status, ==, 1);
}

static void test_a_table_saved_in_the_folder_is_no_student(void) {
  make_class();
  shell("nqueens check class --csv >table && mv table class/results.csv");
  assert_contains(shell("nqueens check class")->out, "of 5 files passed");
}

static void test_a_line_of_many_fractions_gets_a_verdict(void) {
  const Result *result = shell("yes 1. | head -n 400000 | tr -d '\\n' | nqueens check - --all");
  assert_contains(result->out, "Verdict: ");
}

static void test_json_has_a_line_for_each_file(void) {
  make_class();
  const Result *result = shell("nqueens check class/2.txt 'no\"ne' --json");
  assert_contains(result->out, "{\"version\":1,\"file\":\"class/2.txt\",\"size\":6,");
  assert_contains(result->out,
                  "true}\n{\"version\":1,\"file\":\"no\\\"ne\",\"error\":\"Cannot read");
  g_assert_cmpint(result->status, ==, 1);
  assert_contains(shell_ok("nqueens check class/2.txt class/10.txt"), "2 of 2 files passed");
}

static void test_a_name_stays_text_in_a_spreadsheet(void) {
  const char *names = "=1+1 0042 @a 'a,\"b' 3-4";
  shell_ok("mkdir names && cd names && for name in %s; do echo 1 3 0 2 >\"$name\"; done", names);
  g_assert_cmpstr(
      shell_ok("cd names && nqueens check --csv %s | sed -e 1d -e 's/,4,1,1.*//'", names), ==,
      "./=1+1\n./0042\n./@a\n\"a,\"\"b\"\n./3-4\n");
}

static void test_feedback_is_written_and_never_marked(void) {
  make_class();
  shell("nqueens check class --all --feedback class");
  assert_contains(shell_ok("cat class/10.feedback.txt"), "Missing: 2 5 1 4 0 3");
  assert_contains(shell_ok("cat class/late_a.class.feedback.txt"), "binary data");
  assert_contains(shell("nqueens check class")->out, "2 of 5 files passed");
}

static void test_an_empty_folder_is_an_error(void) {
  const Result *result = shell("mkdir empty && nqueens check empty");
  assert_contains(result->err, "holds no files");
  g_assert_cmpint(result->status, ==, 2);
}

static void test_names_in_gbk_are_told_apart(void) {
  shell_ok("mkdir 作业 && for name in 张三 李四; do nqueens solve 4 >作业/$(echo $name | iconv -t "
           "GBK).txt; "
           "done; nqueens solve 4 >作业/$'Jos\\351'.txt");
  g_assert_cmpstr(shell_ok("nqueens check 作业 --csv --feedback back | tail -n +2 | cut -d, -f1"),
                  ==, "作业/José.txt\n作业/李四.txt\n作业/张三.txt\n");
  assert_contains(shell_ok("nqueens check 作业"), "✓ 张三.txt");
  assert_contains(shell_ok("nqueens check 作业 --json"), "\"file\":\"作业/李四.txt\"");
  shell_ok("test -s back/张三.feedback.txt");
}

static void test_json_is_the_same_in_chinese(void) {
  if (!needs_locale("zh_CN"))
    return;
  make_class();
  shell_ok("echo 'int main() {}' >class/source.txt && truncate -s 2G class/huge.txt");
  const char *command = "nqueens check class absent.txt --json --feedback said";
  g_autofree char *english = g_strdup(shell("%s", command)->out);
  assert_contains(english, "No such file or directory");
  g_assert_cmpstr(shell("LOCPATH=$PWD LC_ALL=zh_CN.UTF-8 LANGUAGE=zh_CN %s", command)->out, ==,
                  english);
  shell_ok("grep -q 二进制 said/*a.class.feedback.txt");
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/marking/a-folder-gives-a-row-for-each-file",
                  test_a_folder_gives_a_row_for_each_file);
  g_test_add_func("/marking/a-table-saved-in-the-folder-is-no-student",
                  test_a_table_saved_in_the_folder_is_no_student);
  g_test_add_func("/marking/a-line-of-many-fractions-gets-a-verdict",
                  test_a_line_of_many_fractions_gets_a_verdict);
  g_test_add_func("/marking/json-has-a-line-for-each-file", test_json_has_a_line_for_each_file);
  g_test_add_func("/marking/a-name-stays-text-in-a-spreadsheet",
                  test_a_name_stays_text_in_a_spreadsheet);
  g_test_add_func("/marking/feedback-is-written-and-never-marked",
                  test_feedback_is_written_and_never_marked);
  g_test_add_func("/marking/an-empty-folder-is-an-error", test_an_empty_folder_is_an_error);
  g_test_add_func("/marking/names-in-gbk-are-told-apart", test_names_in_gbk_are_told_apart);
  g_test_add_func("/marking/json-is-the-same-in-chinese", test_json_is_the_same_in_chinese);
  return shell_run_tests();
}
