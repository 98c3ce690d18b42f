#include "lesson-helpers.h"

#include "lessons/moment.h"
#include "shell.h"

#define EMPTY_BOARD "{\"version\":1,\"size\":4,\"queens\":[],\"blocked\":[]"

static NqMoment *read_text(const char *text, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  return nq_moment_read(bytes, error);
}

static void assert_written_again(const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(NqMoment) moment = read_text(text, &error);
  g_assert_no_error(error);
  g_autofree char *again = nq_moment_write(moment);
  g_assert_cmpstr(again, ==, text);
}

static void test_the_sample_opens_whole(void) {
  const char *text = shell_ok("cat $SAMPLES/moment-1.json");
  g_autoptr(NqMoment) moment = read_text(text, NULL);
  NqBoard saved;
  nq_position_to_board(moment->position, &saved);
  const NqBoard shown = board_at(moment->run);
  g_assert_true(nq_board_equal(&saved, &shown));
  g_assert_cmpuint(moment->run->start.seed, ==, 7);
  g_assert_cmpint(moment->program.language, ==, NQ_LANGUAGE_PYTHON);
  g_assert_true(nq_drawing_has(moment->drawing, (NqArrow){{5, 1}, {0, 1}}));
  g_assert_true(nq_drawing_has(moment->drawing, (NqArrow){{0, 5}, {0, 5}}));
  assert_written_again(text);
}

static void test_every_field_is_kept(void) {
  assert_written_again(EMPTY_BOARD "}\n");
  assert_written_again(EMPTY_BOARD ",\"marks\":{\"arrows\":[],\"squares\":[[3,0]]}}\n");
  assert_written_again(EMPTY_BOARD ",\"lesson\":{\"algorithm\":\"textbook\",\"variant\":\"sums\","
                                   "\"language\":\"c\",\"step\":9,\"substep\":1}}\n");
  assert_written_again(
      EMPTY_BOARD
      ",\"lesson\":{\"algorithm\":\"flags\",\"bug\":\"queen-not-removed\",\"step\":3}}\n");
  assert_written_again(EMPTY_BOARD
                       ",\"lesson\":{\"algorithm\":\"genetic\",\"seed\":4294967295,\"by_column\":"
                       "true,\"start\":[[0,1,-1,3],[3,3,3,3]],\"step\":0}}\n");
}

static void test_an_editors_layout_changes_nothing(void) {
  g_autoptr(NqMoment) moment =
      read_text("\xef\xbb\xbf{\r\n \"lesson\" : {\r\n  \"step\" : 40\r\n },\r\n \"queens\": "
                "[],\r\n \"size\": 4,\r\n \"version\": 1\r\n}\r\n",
                NULL);
  g_assert_true(moment->run->lesson == nq_default_lesson());
  g_assert_cmpuint(moment->step, ==, 40);
}

static void test_a_wrong_value_is_refused_by_name(void) {
  static const char *const cases[][2] = {
      {"\"lesson\":{\"algorithm\":\"ants\"}", "ants"},
      {"\"lesson\":{\"bug\":\"typo\"}", "typo"},
      {"\"lesson\":{\"algorithm\":\"mrv\",\"bug\":\"columns-untested\"}", "only for"},
      {"\"lesson\":{\"variant\":\"grid\"}", "grid"},
      {"\"lesson\":{\"language\":\"rust\"}", "“language”"},
      {"\"lesson\":{\"step\":-1}", "“step”"},
      {"\"lesson\":{\"seed\":4294967296}", "“seed”"},
      {"\"lesson\":{\"by_column\":1}", "“by_column”"},
      {"\"lesson\":{\"start\":[[0,1,2,4]]}", "“start”"},
      {"\"lesson\":{\"start\":[[0,1,2]]}", "“start”"},
      {"\"marks\":{\"arrows\":[[0,0,4,0]]}", "“arrows”"},
      {"\"marks\":{\"squares\":[0,0]}", "“squares”"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = g_strdup_printf(EMPTY_BOARD ",%s}", cases[i][0]);
    g_autoptr(GError) error = NULL;
    g_assert_null(read_text(text, &error));
    assert_contains(error->message, cases[i][1]);
  }
}

static void test_someone_elses_json_is_no_moment(void) {
  static const char text[] = "{\"lesson\":\"week 3\",\"marks\":10,\"board\":[1,3,0,2]}";
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_assert_false(nq_is_moment(bytes));
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/moments/the-sample-opens-whole", test_the_sample_opens_whole);
  g_test_add_func("/moments/every-field-is-kept", test_every_field_is_kept);
  g_test_add_func("/moments/an-editors-layout-changes-nothing",
                  test_an_editors_layout_changes_nothing);
  g_test_add_func("/moments/a-wrong-value-is-refused-by-name",
                  test_a_wrong_value_is_refused_by_name);
  g_test_add_func("/moments/someone-elses-json-is-no-moment", test_someone_elses_json_is_no_moment);
  return shell_run_tests();
}
