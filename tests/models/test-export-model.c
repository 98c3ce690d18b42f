/* The export dialog's rows, and the export that they make. */
#include "files/paths.h"
#include "models/export/export-model.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

static const char LIST[] = "The list of solutions";
static const char STEPS[] = "Steps, one by one";
static const char PUZZLES[] = "Worksheet of classic puzzles";
static const char TIKZ[] = "LaTeX (TikZ)";

/* Each test starts with new settings and marks. */
static GSettings *settings;
static NqMarkChoices marks;
static NqExportModel *model;
static NqExport *last_export;

static void open_offer(NqExport *offer) {
  if (offer->scene)
    nq_mark_choices_follow(&marks, &offer->scene->marks, FALSE, settings);
  g_clear_object(&model);
  model = nq_export_model_new(offer, offer->scene ? &marks : NULL,
                              (NqExportPreferences){.settings = settings,
                                                    .window_theme = NQ_THEME_CONTRAST,
                                                    .locale_paper = NQ_LETTER});
}

static NqExport *offer_of_board(int size) {
  NqExport *offer = nq_export_new();
  offer->scene = nq_scene_new(nq_position_new(size));
  offer->scene->marks.conflicts = TRUE;
  return offer;
}

static void open_list(int size, guint64 length) {
  NqExport *offer = offer_of_board(size);
  offer->numbering = nq_numbering_new(&(NqQuery){.board.size = size}, NULL, 0);
  offer->list_length = length;
  open_offer(offer);
}

static void open_lesson(guint32 step, guint32 last_step) {
  NqExport *offer = offer_of_board(6);
  offer->lesson_state = nq_lesson_start(nq_default_lesson(), 6);
  offer->last_step = last_step;
  while (offer->lesson_state->step < step)
    nq_lesson_advance(offer->lesson_state);
  open_offer(offer);
}

static gboolean flag_of(gpointer object, const char *name) {
  gboolean flag = FALSE;
  g_object_get(object, name, &flag, NULL);
  return flag;
}

static NqExportField *row(const char *title) {
  for (NqExportField *const *field = nq_export_model_fields(model); *field; field++)
    if (flag_of(*field, "visible") && g_str_equal(nq_export_field_spec(*field)->title, title))
      return *field;
  g_error("No row “%s” is visible", title);
}

static void set(const char *title, guint64 value) {
  g_object_set(row(title), "value", value, NULL);
}

static void choose(const char *title, const char *choice) {
  const char *const *choices = nq_export_field_choices(row(title));
  g_assert_true(g_strv_contains(choices, choice));
  guint64 place = 0;
  while (!g_str_equal(choices[place], choice))
    place++;
  set(title, place);
}

/* Good until the next call. */
static const NqExport *chosen(void) {
  g_clear_pointer(&last_export, nq_export_free);
  last_export = nq_export_model_export(model);
  return last_export;
}

static void assert_rows(NqFieldSection section, const char *expected) {
  g_autoptr(GString) titles = g_string_new(NULL);
  for (NqExportField *const *field = nq_export_model_fields(model); *field; field++) {
    const NqFieldSpec *spec = nq_export_field_spec(*field);
    if (spec->section == section && flag_of(*field, "visible"))
      g_string_append_printf(titles, titles->len ? ", %s" : "%s", spec->title);
  }
  g_assert_cmpstr(titles->str, ==, expected);
}

static void test_rows_follow_the_subject_and_the_format(void) {
  open_list(8, 92);
  g_assert_false(flag_of(model, "has-details"));
  choose("What to export", LIST);
  g_assert_true(flag_of(model, "has-details"));
  assert_rows(NQ_SECTION_DETAILS, "From number, Boards, A file for each board");
  choose("Format", "GIF");
  assert_rows(NQ_SECTION_DETAILS,
              "From number, Boards, A file for each board, Milliseconds a frame");
  assert_rows(NQ_SECTION_APPEARANCE,
              "Board theme, Width in pixels, Labels, Conflict lines, Attacked squares, Heat map");
  choose("What to export", PUZZLES);
  assert_rows(NQ_SECTION_DETAILS,
              "Boards, Board size, Puzzle level, Answers in a file of their own, Paper");
  assert_rows(NQ_SECTION_APPEARANCE,
              "Board theme, Boards across, Boards down, Labels, Transparent background");
}

static void test_a_pane_that_is_chosen_again_moves(void) {
  open_lesson(0, 108);
  choose("What to export", STEPS);
  choose("Show", "A slide");
  choose("Bottom left", "The tree");
  choose("Right", "The program");
  const NqSlidePanes expected = {{NQ_SLIDE_NOTHING, NQ_SLIDE_TREE, NQ_SLIDE_CODE}};
  g_assert_cmpmem(&chosen()->lesson.panes, sizeof expected, &expected, sizeof expected);
}

static void test_a_trace_worksheet_has_its_own_search_and_seed(void) {
  open_lesson(0, 108);
  choose("What to export", "Worksheet: trace the search");
  g_assert_cmpuint(chosen()->worksheet.seed, ==, 0);
  choose("Algorithm", "MRV");
  set("Seed, for a later stretch", 7);
  set("Answers in a file of their own", TRUE);
  const NqExport *export = chosen();
  g_autofree char *answers = nq_answers_path(export, "week 3.pdf");
  g_assert_cmpstr(export->worksheet.lesson->name, ==, "mrv");
  g_assert_true(export->worksheet.seed == 7 && export->worksheet.answers_apart);
  g_assert_cmpstr(answers, ==, "week 3-answers.pdf");
}

static void test_a_plot_has_no_rows_for_boards(void) {
  NqExport *offer = nq_export_new();
  offer->growth = g_new0(NqGrowth, 1);
  open_offer(offer);
  g_assert_true(chosen()->subject == &nq_growth_subject);
  assert_rows(NQ_SECTION_APPEARANCE, "Width in pixels, Transparent background");
}

static void test_a_worksheet_is_a_pdf_for_a_while(void) {
  open_list(8, 92);
  choose("Format", "SVG");
  choose("What to export", PUZZLES);
  g_assert_false(flag_of(row("Format"), "sensitive"));
  g_assert_true(nq_export_model_follow_file_name(model, "a.png"));
  g_assert_true(chosen()->format == &nq_pdf_format);
  choose("What to export", LIST);
  g_assert_true(flag_of(row("Format"), "sensitive"));
  g_assert_cmpstr(chosen()->format->extension, ==, "svg");
}

static void test_a_worksheet_starts_near_the_size_on_show(void) {
  open_list(7, 40);
  choose("What to export", "Worksheet: finish the tree");
  g_assert_cmpint(chosen()->worksheet.size, ==, 5);
  choose("What to export", "Worksheet: trace the search");
  g_assert_cmpint(chosen()->worksheet.size, ==, 7);
  g_assert_cmpuint(chosen()->worksheet.boards, ==, 12);
}

static void test_a_missing_level_is_noted(void) {
  g_autofree char *at_8 = NULL;
  g_autofree char *at_4 = NULL;
  open_list(8, 92);
  choose("What to export", PUZZLES);
  set("Puzzle level", NQ_HARD);
  g_object_get(model, "level-note", &at_8, NULL);
  set("Board size", 4);
  g_object_get(model, "level-note", &at_4, NULL);
  g_assert_null(at_8);
  g_assert_nonnull(at_4);
}

static void test_a_range_ends_with_its_list(void) {
  open_list(9, 352);
  choose("What to export", LIST);
  g_assert_true(chosen()->format == &nq_pdf_format);
  set("From number", 350);
  g_assert_cmpuint(chosen()->range.limit, ==, 3);
  open_list(20, G_MAXUINT64);
  choose("What to export", LIST);
  g_assert_cmpuint(chosen()->range.limit, ==, 100);
  g_assert_true(chosen()->format == &nq_png_format);
}

static void test_steps_start_at_the_one_on_show(void) {
  open_lesson(10, 50);
  choose("What to export", STEPS);
  g_assert_cmpuint(chosen()->range.start, ==, 10);
  g_assert_cmpuint(chosen()->range.limit, ==, 41);
  g_assert_false(chosen()->range.separate);
  choose("Format", "PNG");
  g_assert_true(chosen()->range.separate);
  set("To step", 9);
  g_assert_cmpuint(chosen()->range.limit, ==, 0);
}

static void test_half_a_grid_gives_the_other_half(void) {
  open_list(8, 92);
  choose("What to export", LIST);
  choose("Format", "PDF");
  set("Boards across", 6);
  g_assert_cmpint(chosen()->page.rows, ==, 8);
  set("Boards across", 0);
  set("Boards down", 4);
  g_assert_cmpint(chosen()->page.columns, ==, 3);
  set("A file for each board", TRUE);
  g_assert_cmpint(chosen()->page.columns, ==, 0);
}

static void test_the_two_rows_for_paper_share_it(void) {
  open_list(8, 92);
  choose("Format", "PDF");
  g_assert_cmpint(chosen()->page.paper, ==, NQ_NO_PAPER);
  choose("What to export", LIST);
  g_assert_cmpint(chosen()->page.paper, ==, NQ_LETTER);
  choose("What to export", "The board on show");
  choose("Paper", "A4");
  choose("What to export", LIST);
  g_assert_cmpint(chosen()->page.paper, ==, NQ_A4);
  choose("Paper", "Letter");
  open_list(8, 92);
  g_assert_cmpint(chosen()->page.paper, ==, NQ_LETTER);
}

static void test_the_appearance_is_remembered(void) {
  open_list(8, 92);
  g_assert_cmpint(chosen()->style.theme, ==, NQ_THEME_CONTRAST);
  choose("Board theme", nq_theme(NQ_THEME_WOOD)->title);
  set("Width in pixels", 500);
  set("Labels", FALSE);
  open_list(8, 92);
  g_assert_cmpint(chosen()->style.theme, ==, NQ_THEME_WOOD);
  g_assert_cmpint(chosen()->page.pixels, ==, 500);
  g_assert_false(chosen()->style.labels);
  choose("Format", TIKZ);
  g_assert_cmpint(chosen()->page.pixels, ==, 0);
}

static void test_only_the_marks_of_the_board_on_show_are_kept(void) {
  open_list(8, 92);
  set("Heat map", TRUE);
  choose("What to export", LIST);
  g_assert_false(chosen()->marks.heat);
  set("Conflict lines", FALSE);
  open_list(8, 92);
  g_assert_true(chosen()->marks.heat && chosen()->marks.conflicts);
  open_offer(offer_of_board(NQ_MAX_SIZE + 1));
  g_assert_false(chosen()->marks.heat);
}

static void test_a_file_name_tells_when_it_changes_the_layout(void) {
  open_list(8, 92);
  choose("What to export", LIST);
  g_assert_true(nq_export_model_follow_file_name(model, "a.svg"));
  g_assert_cmpstr(chosen()->format->extension, ==, "svg");
  g_assert_false(nq_export_model_follow_file_name(model, "a.pdf"));
  g_assert_true(nq_export_model_follow_file_name(model, "a.pdf"));
}

static void count(int *times) {
  ++*times;
}

static void test_each_change_is_told_once(void) {
  int times = 0;
  open_list(8, 92);
  g_signal_connect_swapped(model, "changed", G_CALLBACK(count), &times);
  choose("What to export", PUZZLES);
  g_assert_cmpint(times, ==, 1);
  g_settings_set_string(settings, "export-title", "Week 3");
  g_assert_cmpint(times, ==, 2);
  g_assert_cmpstr(chosen()->page.title, ==, "Week 3");
}

static void run_test(gconstpointer data) {
  g_autofree char *folder = nq_schema_folder();
  g_autoptr(GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory(folder, NULL, TRUE, NULL);
  g_autoptr(GSettingsSchema) schema = g_settings_schema_source_lookup(source, NQ_APP_ID, FALSE);
  g_autoptr(GSettingsBackend) backend = g_memory_settings_backend_new();
  settings = g_settings_new_full(schema, backend, NULL);
  marks = (NqMarkChoices){0};
  (*(const GTestFunc *)data)();
  g_clear_pointer(&last_export, nq_export_free);
  g_assert_finalize_object(g_steal_pointer(&model));
  g_clear_object(&settings);
}

static void add_test(const char *path, GTestFunc test) {
  g_test_add_data_func_full(path, g_memdup2(&test, sizeof test), run_test, g_free);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_test("/export-model/rows", test_rows_follow_the_subject_and_the_format);
  add_test("/export-model/plot", test_a_plot_has_no_rows_for_boards);
  add_test("/export-model/panes", test_a_pane_that_is_chosen_again_moves);
  add_test("/export-model/trace-worksheet", test_a_trace_worksheet_has_its_own_search_and_seed);
  add_test("/export-model/worksheet-format", test_a_worksheet_is_a_pdf_for_a_while);
  add_test("/export-model/worksheet-size", test_a_worksheet_starts_near_the_size_on_show);
  add_test("/export-model/missing-level", test_a_missing_level_is_noted);
  add_test("/export-model/range", test_a_range_ends_with_its_list);
  add_test("/export-model/steps", test_steps_start_at_the_one_on_show);
  add_test("/export-model/grid", test_half_a_grid_gives_the_other_half);
  add_test("/export-model/paper", test_the_two_rows_for_paper_share_it);
  add_test("/export-model/appearance", test_the_appearance_is_remembered);
  add_test("/export-model/marks", test_only_the_marks_of_the_board_on_show_are_kept);
  add_test("/export-model/file-name", test_a_file_name_tells_when_it_changes_the_layout);
  add_test("/export-model/changed", test_each_change_is_told_once);
  return g_test_run();
}
