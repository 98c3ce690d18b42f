/* What every row of the table of formats must hold to. */
#include "base/failure.h"
#include "export/export.h"

static gboolean append_bytes(gpointer text, const void *bytes, gsize length, GError **error) {
  g_string_append_len(text, bytes, (gssize)length);
  return TRUE;
}

static gboolean refuse_bytes(gpointer data, const void *bytes, gsize length, GError **error) {
  return nq_fail(error, NQ_ERROR_FILE, "The disk is full");
}

static gboolean write_a_board(const NqFileFormat *format, NqSink sink, GError **error) {
  g_autoptr(NqExport) export = nq_export_new();
  export->scene = nq_scene_new(nq_position_new(4));
  export->format = format;
  export->page.pixels = 100;
  export->style.labels = FALSE;
  g_autoptr(NqDocument) document = nq_export_lay_out(export, NULL, NULL);
  return format->write(document, NQ_PAPER_COLOR, sink, NULL, error);
}

static void test_every_format_is_found_by_its_ending_in_either_case(void) {
  for (const NqFileFormat *const *format = nq_file_formats(); *format; format++) {
    g_autofree char *name = g_strconcat("a.b.", (*format)->extension, NULL);
    g_autofree char *capitals = g_ascii_strup(name, -1);
    g_assert_true(nq_file_format_for_name(name, NULL) == *format);
    g_assert_true(nq_file_format_for_name(capitals, NULL) == *format);
  }
}

static void test_every_format_is_found_by_its_setting(void) {
  for (const NqFileFormat *const *format = nq_file_formats(); *format; format++)
    g_assert_true(nq_file_format_for_setting((*format)->setting) == *format);
}

static void test_released_settings_keep_their_meaning(void) {
  g_assert_cmpstr(nq_file_format_for_setting(0)->extension, ==, "png");
  g_assert_cmpstr(nq_file_format_for_setting(1)->extension, ==, "svg");
  g_assert_cmpstr(nq_file_format_for_setting(2)->extension, ==, "pdf");
  g_assert_cmpstr(nq_file_format_for_setting(3)->extension, ==, "tex");
}

static void test_unknown_setting_gives_the_first_format(void) {
  g_assert_true(nq_file_format_for_setting(G_MAXUINT) == nq_file_formats()[0]);
}

static void test_unknown_ending_is_told_every_ending(void) {
  g_autoptr(GError) error = NULL;
  g_assert_null(nq_file_format_for_name("board.unknown", &error));
  g_assert_error(error, NQ_ERROR, NQ_ERROR_INVALID);
  for (const NqFileFormat *const *format = nq_file_formats(); *format; format++) {
    g_autofree char *ending = g_strconcat(" .", (*format)->extension, NULL);
    g_assert_nonnull(strstr(error->message, ending));
  }
}

static void test_every_format_writes_a_picture(void) {
  for (const NqFileFormat *const *format = nq_file_formats(); *format; format++) {
    g_autoptr(GString) bytes = g_string_new(NULL);
    g_assert_true(write_a_board(*format, (NqSink){.write = append_bytes, .data = bytes}, NULL));
    g_assert_cmpuint(bytes->len, >, 0);
  }
}

static void test_every_format_reports_a_failed_write(void) {
  for (const NqFileFormat *const *format = nq_file_formats(); *format; format++) {
    g_autoptr(GError) error = NULL;
    g_assert_false(write_a_board(*format, (NqSink){.write = refuse_bytes}, &error));
    g_assert_cmpstr(error->message, ==, "The disk is full");
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/formats/ending", test_every_format_is_found_by_its_ending_in_either_case);
  g_test_add_func("/formats/setting", test_every_format_is_found_by_its_setting);
  g_test_add_func("/formats/released-settings", test_released_settings_keep_their_meaning);
  g_test_add_func("/formats/unknown-setting", test_unknown_setting_gives_the_first_format);
  g_test_add_func("/formats/unknown-ending", test_unknown_ending_is_told_every_ending);
  g_test_add_func("/formats/write", test_every_format_writes_a_picture);
  g_test_add_func("/formats/failed-write", test_every_format_reports_a_failed_write);
  return g_test_run();
}
