/* What every row of the tables of formats and of subjects must hold to. */
#include "base/failure.h"
#include "export/export.h"

static gboolean append_bytes(gpointer text, const void *bytes, gsize length, GError **error) {
  g_string_append_len(text, bytes, (gssize)length);
  return TRUE;
}

static gboolean refuse_bytes(gpointer data, const void *bytes, gsize length, GError **error) {
  return nq_fail(error, NQ_ERROR_FILE, "The disk is full");
}

static NqExport *export_of_a_scene(const NqFileFormat *format) {
  NqExport *export = nq_export_new();
  export->scene = nq_scene_new(nq_position_new(4));
  export->format = format;
  export->pixels = 100;
  export->style.labels = FALSE;
  return export;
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
    g_autoptr(NqExport) export = export_of_a_scene(*format);
    g_autoptr(GString) bytes = g_string_new(NULL);
    g_assert_true(
        nq_export_write(export, (NqSink){.write = append_bytes, .data = bytes}, NULL, NULL));
    g_assert_cmpuint(bytes->len, >, 0);
  }
}

static void test_every_format_reports_a_failed_write(void) {
  for (const NqFileFormat *const *format = nq_file_formats(); *format; format++) {
    g_autoptr(NqExport) export = export_of_a_scene(*format);
    g_autoptr(GError) error = NULL;
    g_assert_false(nq_export_write(export, (NqSink){.write = refuse_bytes}, NULL, &error));
    g_assert_cmpstr(error->message, ==, "The disk is full");
  }
}

/* With all that the subjects of the window's pages need. */
static NqExport *export_of_everything(void) {
  NqExport *export = export_of_a_scene(&nq_pdf_format);
  export->numbering = nq_numbering_new(&(NqQuery){.board.size = 4}, NULL, 0);
  export->lesson_state = nq_lesson_start(nq_default_lesson(), 4);
  export->program.variant = &nq_default_lesson()->variants[0];
  export->limit = 2;
  return export;
}

static void test_every_offered_subject_has_a_name_and_a_page(void) {
  g_autoptr(NqExport) export = export_of_everything();
  for (const NqSubject *const *subject = nq_subjects(); *subject; subject++) {
    if (!(*subject)->is_offered(export))
      continue;
    export->subject = *subject;
    export->puzzle.size = MAX((*subject)->smallest_size, 4);
    g_autofree char *name = nq_export_suggest_name(export);
    g_assert_true(g_str_has_prefix(name, "queens-"));
    g_autoptr(NqContent) content = nq_export_gather(export, NULL, NULL);
    g_assert_nonnull(content);
    g_autoptr(NqDocument) document = nq_export_lay_out(export, content, NULL);
    g_assert_cmpint(document->pages, >, 0);
  }
}

static void test_only_worksheets_are_offered_out_of_nothing(void) {
  g_autoptr(NqExport) export = nq_export_new();
  for (const NqSubject *const *subject = nq_subjects(); *subject; subject++)
    g_assert_cmpint((*subject)->is_offered(export), ==, (*subject)->is_worksheet);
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
  g_test_add_func("/subjects/name-and-page", test_every_offered_subject_has_a_name_and_a_page);
  g_test_add_func("/subjects/offered", test_only_worksheets_are_offered_out_of_nothing);
  return g_test_run();
}
