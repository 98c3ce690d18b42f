/* The stages of the course's last chapter, on programs that really run. */
#include "follow/run.h"
#include "grading/homework.h"
#include "shell.h"

enum { UNKNOWN_STAGE = -1 };

static gboolean can_run(NqLanguage language) {
  const gboolean can =
      nq_has_tools_for(nq_homework_language(language), NULL) && nq_can_run_programs(NULL, NULL);
  if (!can)
    g_test_skip("no compiler, or no sandbox");
  return can;
}

static NqHomeworkResult check(NqLanguage language, const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  g_autoptr(NqSource) source = nq_source_new(nq_starter_name(language), bytes, NULL);
  NqHomeworkResult result;
  nq_check_homework(source, &result, NULL, &error);
  g_assert_no_error(error);
  return result;
}

static void test_each_answer_passes_its_stage(gconstpointer data) {
  static const int first_to_fail[][2] = {{0, NQ_WRITE_PRINT},
                                         {1, NQ_WRITE_JUDGE},
                                         {2, NQ_WRITE_ONE_SOLUTION},
                                         {3, NQ_WRITE_ANY_SIZE},
                                         {5, NQ_HOMEWORK_STAGES}};
  const NqLanguage language = GPOINTER_TO_INT(data);
  for (gsize i = 0; i < G_N_ELEMENTS(first_to_fail) && can_run(language); i++) {
    const int answered = first_to_fail[i][0];
    g_autofree char *program = nq_homework_program(language, answered);
    g_auto(NqHomeworkResult) result = check(language, program);
    g_assert_true(result.knows_stage);
    g_assert_cmpint(result.stage, ==, first_to_fail[i][1]);
    g_assert_cmpint(result.reason == NULL, ==, result.stage == NQ_HOMEWORK_STAGES);
    g_assert_nonnull(result.scene);
    g_assert_null(strpbrk(program, "@$"));
  }
}

static void test_the_answer_is_one_function(void) {
  g_autofree char *answer = nq_homework_answer(NQ_LANGUAGE_JAVA, NQ_WRITE_ALL_SOLUTIONS);
  g_assert_true(g_str_has_prefix(answer, "static void check(int n) {\n    if (n == SIZE)"));
  g_assert_true(g_str_has_suffix(answer, "\n    }\n}"));
  g_assert_null(strstr(answer, "Math.abs"));
}

/* The program with so many answers, and one change. */
typedef struct {
  const char *name;
  NqLanguage language;
  int answered;
  const char *right, *changed;
  int stage;
  const char *reason, *blamed; /* parts of the sentence and of the line; or NULL */
} Change;

static const Change CHANGES[] = {
    {"syntax-error", NQ_LANGUAGE_PYTHON, 2, "in range(n):", "in range(n)", UNKNOWN_STAGE,
     "does not compile", "range(n)"},
    {"no-line-end", NQ_LANGUAGE_PYTHON, 1, "    print()\n", "", NQ_WRITE_PRINT, "something else"},
    {"no-line-end-in-c", NQ_LANGUAGE_C, 1, "printf(\"\\n\");", "", NQ_WRITE_PRINT,
     "something else"},
    {"print-crashes", NQ_LANGUAGE_PYTHON, 1, "range(SIZE)", "range(SIZE + 1)", NQ_WRITE_PRINT,
     "IndexError", "array[i]"},
    {"a-grid-will-do", NQ_LANGUAGE_PYTHON, 1, "print(array[i], end=\" \")",
     "print('.' * array[i] + 'Q' + '.' * (7 - array[i]))", NQ_WRITE_JUDGE, "same column"},
    {"no-abs", NQ_LANGUAGE_C, 3, "abs(array[n] - array[i])", "array[n] - array[i]", NQ_WRITE_JUDGE,
     "on a diagonal"},
    {"true-in-the-loop", NQ_LANGUAGE_PYTHON, 2, "    return True", "        return True",
     NQ_WRITE_JUDGE, "judge(2) says true"},
    {"reads-stale-rows", NQ_LANGUAGE_C, 2, "i < n; i++) {",
     "i < SIZE; i++) { if (i == n) continue;", NQ_WRITE_JUDGE, "does not say true"},
    {"judge-crashes", NQ_LANGUAGE_JAVA, 2, "array[n] == array[i] ||", "array[n] == array[i - 1] ||",
     NQ_WRITE_JUDGE, "ArrayIndexOutOfBounds", "i - 1"},
    {"debugging-in-judge", NQ_LANGUAGE_PYTHON, 2, "    for i in range(n):",
     "    print(n, array)\n    for i in range(n):", NQ_WRITE_ONE_SOLUTION},
    {"no-base-case", NQ_LANGUAGE_PYTHON, 3, "n == SIZE", "False", NQ_WRITE_ONE_SOLUTION,
     "whether n equals SIZE", "array[n] = i"},
    {"stops-at-first", NQ_LANGUAGE_C, 3, "        return;\n", "        exit(0);\n",
     NQ_WRITE_ALL_SOLUTIONS},
    {"another-size", NQ_LANGUAGE_PYTHON, 3, "SIZE = 8", "SIZE = 6", NQ_WRITE_ALL_SOLUTIONS,
     "size 8 was asked for"},
    {"array-stays-small", NQ_LANGUAGE_PYTHON, 5, "    array = [0] * SIZE\n    check", "    check",
     NQ_WRITE_ANY_SIZE, "Is the array made anew"},
    {"a-prompt-will-do", NQ_LANGUAGE_PYTHON, 5, "input()", "input('请输入N：')",
     NQ_HOMEWORK_STAGES},
    {"returns-nothing", NQ_LANGUAGE_PYTHON, 2, "    return True", "    return True if n else None",
     NQ_WRITE_JUDGE, "runs no times"},
    {"no-line-end-at-last", NQ_LANGUAGE_PYTHON, 5, "    print()\n", "", NQ_WRITE_PRINT,
     "something else"},
    {"full-width-semicolon", NQ_LANGUAGE_C, 3, "array[n] = i;", "array[n] = i；", UNKNOWN_STAGE,
     "full-width", "；"},
    {"no-semicolon", NQ_LANGUAGE_C, 3, "array[n] = i;", "array[n] = i", UNKNOWN_STAGE,
     "A semicolon is missing"},
    {"size-is-a-constant", NQ_LANGUAGE_C, 1, "int SIZE = 8;", "#define SIZE 8", NQ_WRITE_JUDGE,
     "same column"},
    {"size-is-final", NQ_LANGUAGE_JAVA, 1, "static int", "static final int", NQ_WRITE_JUDGE,
     "same column"},
    {"main-tries-print", NQ_LANGUAGE_PYTHON, 2, "    check(0)",
     "    array = [0, 4, 7, 5, 2, 6, 1, 3]\n    show()", NQ_WRITE_ONE_SOLUTION,
     "check(0) has not found it"},
    {"size-stays-text", NQ_LANGUAGE_PYTHON, 5, "int(input())\n    array = [0] * SIZE", "input()",
     NQ_WRITE_ANY_SIZE, "int(input())"},
    {"scanf-without-address", NQ_LANGUAGE_C, 5, "&SIZE", "SIZE", NQ_WRITE_ANY_SIZE,
     "&SIZE.\nYour functions find the 92"},
    {"check-is-empty", NQ_LANGUAGE_PYTHON, 2, "pass", "return", NQ_WRITE_ONE_SOLUTION,
     "The program printed nothing."},
    {"debugging-in-check", NQ_LANGUAGE_PYTHON, 3, "    if n == SIZE:",
     "    print(array)\n    if n == SIZE:", NQ_WRITE_ALL_SOLUTIONS, "for debugging"},
    {"no-global", NQ_LANGUAGE_PYTHON, 3, "        show()", "        count += 1\n        show()",
     NQ_WRITE_ONE_SOLUTION, "a line with global"},
    {"assigns-in-judge", NQ_LANGUAGE_C, 2, "array[n] == array[i] ||", "array[i] = array[n] ||",
     NQ_WRITE_JUDGE, "write =="},
    {"second-size", NQ_LANGUAGE_C, 5, "    if (scanf", "    int SIZE;\n    if (scanf",
     NQ_WRITE_ANY_SIZE, "a second variable"},
    {"semicolon-after-for", NQ_LANGUAGE_C, 2, "    for (int i = 0; i < n; i++) {",
     "    int i;\n    for (i = 0; i < n; i++); {", NQ_WRITE_JUDGE, "semicolon straight after"},
    {"renamed-and-right", NQ_LANGUAGE_PYTHON, 5, "judge", "is_safe", NQ_HOMEWORK_STAGES},
    {"renamed-and-unfinished", NQ_LANGUAGE_PYTHON, 2, "judge", "is_safe", UNKNOWN_STAGE,
     "as the starter has them"},
    {"renamed-in-c", NQ_LANGUAGE_C, 2, "judge", "is_safe", UNKNOWN_STAGE,
     "as the starter has them"},
};

static void test_change(gconstpointer data) {
  const Change *change = data;
  if (!can_run(change->language))
    return;
  g_autofree char *program = nq_homework_program(change->language, change->answered);
  g_autoptr(GString) text = g_string_new(program);
  g_assert_cmpuint(g_string_replace(text, change->right, change->changed, 0), >, 0);
  g_auto(NqHomeworkResult) result = check(change->language, text->str);
  g_auto(GStrv) lines = g_strsplit(text->str, "\n", -1);
  g_test_message("%s", result.reason ? result.reason : "passes");
  g_assert_cmpint(result.knows_stage ? (int)result.stage : UNKNOWN_STAGE, ==, change->stage);
  if (change->reason)
    assert_contains(result.reason, change->reason);
  if (change->blamed)
    assert_contains(result.line > 0 ? lines[result.line - 1] : "", change->blamed);
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/homework/the-answer-is-one-function", test_the_answer_is_one_function);
  for (NqLanguage language = 0; language < NQ_LANGUAGES; language++) {
    g_autofree char *path =
        g_strdup_printf("/homework/each-answer-passes-its-stage/%s", nq_starter_name(language));
    g_test_add_data_func(path, GINT_TO_POINTER(language), test_each_answer_passes_its_stage);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(CHANGES); i++) {
    g_autofree char *path = g_strconcat("/homework/change/", CHANGES[i].name, NULL);
    g_test_add_data_func(path, &CHANGES[i], test_change);
  }
  return shell_run_tests();
}
