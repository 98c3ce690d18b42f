#include "base/failure.h"
#include "grading/saved-gradebook.h"
#include "shell.h"

static NqGradebook *load(const char *path) {
  g_autoptr(GError) error = NULL;
  NqGradebook *book = nq_gradebook_load(path, NULL, &error);
  g_assert_no_error(error);
  return book;
}

static NqGradebook *load_sample(void) {
  shell_ok("cp \"$SAMPLES/class-1\" class");
  return load("class");
}

static void assert_same_table(const NqGradebook *book, const NqGradebook *other) {
  g_autofree char *table = nq_gradebook_to_csv(book);
  g_autofree char *other_table = nq_gradebook_to_csv(other);
  g_assert_cmpstr(table, ==, other_table);
}

/* Marking it again needs all that was saved: the options, the outputs and each file of a project.
 */
static void test_version_1_opens_whole(void) {
  g_autoptr(NqGradebook) book = load_sample();
  g_autofree char *table = nq_gradebook_to_csv(book);
  assert_contains(table, "\ndiazcy,queens.py,python,true,,8,92,92,0,0,0,,,,true,\n");
  assert_contains(table, "\n王五,,,,“作业.rar” was not read");
  g_autoptr(NqGradebook) again = nq_gradebook_new(book->name, book->students, book->options);
  g_assert_true(nq_grade_class(again, NULL, NULL, NULL, NULL));
  assert_same_table(book, again);
}

static void test_options_and_grades_come_back(void) {
  g_autoptr(NqGradebook) sample = load_sample();
  const NqRunOptions options = {.hints = {.size = 6, .base = NQ_BASE_ONE, .by_column = TRUE},
                                .input = " 6\n0",
                                .arguments = (const char *[]){"a;b", "", NULL}};
  g_autoptr(NqGradebook) book = nq_gradebook_new("班.zip", sample->students, options);
  nq_gradebook_set_grade(book, 0, sample->grades->pdata[0]);
  g_assert_true(nq_gradebook_save(book, "mine", "saved", NULL));
  nq_gradebook_set_grade(book, 2, sample->grades->pdata[2]);
  g_assert_true(nq_gradebook_save_grade(book, 2, "mine", "saved", NULL));
  g_assert_true(nq_gradebook_save_grade(sample, 3, "another window's", "saved", NULL));
  g_assert_true(nq_gradebook_save_grade(sample, 4, "mine", "saved", NULL));
  shell_ok("truncate -s -20 saved");
  g_autoptr(NqGradebook) loaded = load("saved");
  assert_same_table(loaded, book);
  g_assert_cmpstr(loaded->name, ==, "班.zip");
  g_assert_cmpmem(&loaded->options.hints, sizeof options.hints, &options.hints,
                  sizeof options.hints);
  g_assert_cmpint(loaded->options.requirement, ==, NQ_REQUIRE_ANY);
  g_assert_cmpstr(loaded->options.input, ==, options.input);
  g_assert_cmpstrv(loaded->options.arguments, options.arguments);
}

static void test_damage_is_never_believed(void) {
  static const struct {
    const char *command;
    NqError code;
  } cases[] = {
      {"sed -i 's/result=failed/result=passed/' class", NQ_ERROR_INVALID},
      {"truncate -s 500 class", NQ_ERROR_INVALID},
      {"truncate -s 0 class", NQ_ERROR_INVALID},
      {"sed -i '1s/version 1/version 2/' class", NQ_ERROR_NEWER},
      {FORGE "sed -i '/^# sha256/q' class; forge class 's|^feedback=|&../|'", NQ_ERROR_INVALID},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    shell_ok("cp \"$SAMPLES/class-1\" class; %s", cases[i].command);
    g_assert_null(nq_gradebook_load("class", NULL, &error));
    g_assert_error(error, NQ_ERROR, (int)cases[i].code);
  }
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/saved-gradebook/version-1-opens-whole", test_version_1_opens_whole);
  g_test_add_func("/saved-gradebook/options-and-grades-come-back",
                  test_options_and_grades_come_back);
  g_test_add_func("/saved-gradebook/damage-is-never-believed", test_damage_is_never_believed);
  return shell_run_tests();
}
