/* The export dialog and the file chooser, under real clicks and keys. */
#include "pixels.h"
#include "real-input.h"
#include "ui/widgets/settings.h"

#include <locale.h>

enum { THE_LIST = 1, AS_PDF = 2 };

static void open_dialog(void) {
  await_window("N-Queens");
  settle();
  g_settings_set_boolean(nq_settings(), "export-looks-open", TRUE);
  press("<Control>e");
  await_window("Export");
}

static void close_dialog(void) {
  click("Cancel");
  await_window("N-Queens");
}

static void save_as(const char *name) {
  click("Save…");
  choose_file("Export", name);
}

static gboolean is_on(const char *name) {
  return gtk_switch_get_active(GTK_SWITCH(control(name)));
}

static void flip(const char *name) {
  settle(); /* a new preview may move the switch */
  const gboolean before = is_on(name);
  click(name);
  WAIT_UNTIL(is_on(name) != before);
}

static void assert_queens(const char *path, int size, const char *expected) {
  g_autofree char *columns = queens_in_png(path, size, 0.05);
  g_assert_cmpstr(columns, ==, expected);
}

static void test_the_saved_picture_shows_the_solution(void) {
  driver_open(TRUE);
  fill_in("Solution number", "30");
  SEE("Solution 30:");
  click("Export");
  await_window("Export");
  click("Save…");
  g_autofree char *offered =
      gtk_file_chooser_get_current_name(GTK_FILE_CHOOSER(await_chooser("Export")));
  g_assert_cmpstr(offered, ==, "queens-8-solution-30.png");
  choose_file("Export", "100%done.png");
  SEE("Saved “100%done.png”");
  assert_queens("100%done.png", 8, "3 0 4 7 5 2 6 1");
  driver_close();
}

static void test_an_ending_chooses_the_format(void) {
  driver_open(TRUE);
  open_dialog();
  save_as("sol.jpg");
  SEE("cannot be a .jpg file");
  shell_ok("! ls sol.*");
  await_window("Export");
  save_as("sol.svg");
  SEE("Saved “sol.svg”");
  shell_ok("grep -q '<svg' sol.svg");
  driver_close();
}

static void save_into_handouts(void) {
  await_window("Export");
  click("Save…");
  choose_folder("Choose a Folder for the Files", "handouts");
  SEE("already has “queens-6-solution-2.png” and 1 more");
  WAIT_UNTIL(ADW_IS_MESSAGE_DIALOG(front_window()));
}

static void test_separate_files_replace_nothing_unasked(void) {
  shell_ok("mkdir handouts && echo precious | tee handouts/queens-6-solution-{2,4}.png");
  driver_open(TRUE);
  act("size(6)");
  open_dialog();
  choose("What to export", THE_LIST);
  flip("A file for each board");
  SEE("File 1 of 4");
  save_into_handouts();
  click("Cancel");
  settle();
  g_assert_cmpstr(shell_ok("cat handouts/*"), ==, "precious\nprecious\n");
  save_into_handouts();
  click("Replace");
  SEE("Saved 4 files");
  assert_queens("handouts/queens-6-solution-2.png", 6, "2 5 1 4 0 3");
  driver_close();
}

static void test_a_bad_name_keeps_the_dialog(void) {
  shell_ok("ln -s no/such link.png");
  driver_open(TRUE);
  open_dialog();
  save_as("link.png");
  click("Replace"); /* the chooser takes the link for a file */
  SEE("No such file or directory");
  await_window("Export");
  driver_close();
}

static void test_a_step_up_from_auto_is_larger(void) {
  driver_open(TRUE);
  open_dialog();
  SEE("1024 × 1024 pixels");
  const NqPoint plus = point_in(control("Width in pixels"), 0.9, 0.5);
  click_at(plus, LEFT);
  SEE("1200 × 1200 pixels");
  click_at(plus, LEFT);
  SEE("1400 × 1400 pixels");
  driver_close();
}

static void test_marks_follow_the_page(void) {
  driver_open(TRUE);
  click("Play");
  act("aid-attacked");
  open_dialog();
  g_assert_true(is_on("Attacked squares"));
  close_dialog();
  click("Solutions");
  open_dialog();
  g_assert_false(is_on("Attacked squares"));
  driver_close();
}

static void test_a_switch_stays_as_it_was_left(void) {
  driver_open(TRUE);
  click("Play");
  act("aid-attacked");
  open_dialog();
  flip("Attacked squares");
  close_dialog();
  open_dialog();
  g_assert_false(is_on("Attacked squares"));
  driver_close();
}

static void test_a_heat_map_does_not_follow_into_a_puzzle(void) {
  driver_open(TRUE);
  click("Play");
  open_dialog();
  flip("Heat map");
  close_dialog();
  act("puzzle('8H-3')");
  SEE("Puzzle 8H-3");
  open_dialog();
  g_assert_false(is_on("Heat map"));
  flip("Heat map");
  close_dialog();
  act("puzzle('8RM-1')");
  SEE("Puzzle 8RM-1");
  press("<Control><Shift>c");
  SEE("Image copied");
  driver_close();
}

static void test_a_control_may_outlive_the_dialog(void) {
  driver_open(TRUE);
  open_dialog();
  gpointer closed = front_window();
  g_autoptr(GtkWidget) labels = g_object_ref(control("Labels"));
  close_dialog();
  WAIT_UNTIL(!g_signal_handler_find(labels, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, closed));
  open_dialog();
  flip("Labels");
  g_assert_false(g_settings_get_boolean(nq_settings(), "export-labels"));
  driver_close();
}

static void test_save_and_copy_give_the_same_picture(void) {
  driver_open(TRUE);
  open_dialog();
  fill_in("Title", "Week 3");
  flip("Heat map");
  save_as("saved.png");
  SEE("Saved “saved.png”");
  await_window("N-Queens");
  press("<Control><Shift>c");
  SEE("Image copied");
  run_beside("xclip -o -selection clipboard -t image/png >copied.png");
  shell_ok("nqueens export 8 --limit 1 --heat --title 'Week 3' -o expected.png && "
           "compare -metric AE expected.png saved.png null: && "
           "compare -metric AE expected.png copied.png null:");
  driver_close();
}

static void test_copy_takes_the_page_on_show(void) {
  driver_open(TRUE);
  act("size(6)");
  open_dialog();
  choose("What to export", THE_LIST);
  flip("A file for each board");
  click("Next page");
  SEE("File 2 of 4");
  click("Copy Image");
  SEE("Image copied");
  run_beside("xclip -o -selection clipboard -t image/png >copied.png");
  assert_queens("copied.png", 6, "2 5 1 4 0 3");
  driver_close();
}

static void test_print_gives_the_preview(void) {
  driver_open(TRUE);
  g_settings_set_string(nq_settings(), "export-title", "Week 4");
  open_dialog();
  choose("What to export", THE_LIST);
  SEE("92 boards");
  click("Print…");
  await_window("Print");
  click("Print to File");
  SEE("output.pdf");
  click("Print");
  run_beside("until pdfinfo output.pdf; do sleep 0.05; done >/dev/null 2>&1");
  const char *text = shell_ok("pdftotext -raw output.pdf - | tr -d ' '");
  assert_contains(text, "Week4");
  assert_contains(text, "92:73025164");
  driver_close();
}

static void test_one_board_can_go_on_paper(void) {
  driver_open(TRUE);
  open_dialog();
  choose("Format", AS_PDF);
  SEE("12.0 × 12.0 cm");
  choose("Paper", 2);
  SEE("21.6 × 27.9 cm");
  save_as("letter.pdf");
  SEE("Saved “letter.pdf”");
  assert_contains(shell_ok("pdfinfo letter.pdf"), "612 x 792");
  driver_close();
}

static void test_paper_follows_the_locale(void) {
  if (!needs_locale("en_US"))
    return;
  g_autofree char *folder = g_get_current_dir();
  g_setenv("LOCPATH", folder, TRUE);
  g_assert_nonnull(setlocale(LC_ALL, "en_US.UTF-8"));
  driver_open(TRUE);
  open_dialog();
  choose("What to export", THE_LIST);
  choose("Format", AS_PDF);
  SEE("21.6 × 27.9 cm");
  driver_close();
  setlocale(LC_ALL, "");
}

static void test_a_transparent_preview_is_light_in_the_dark(void) {
  driver_open(TRUE);
  act("style::dark");
  g_settings_set_boolean(nq_settings(), "export-transparent", TRUE);
  open_dialog();
  SEE("1024 × 1024 pixels");
  GtkWidget *picture = control("Preview");
  const NqRect area = drawn_area(picture);
  const NqPoint margin = {(area.width + MIN(area.width, area.height)) / 2 - 6, area.height / 2};
  g_assert_cmpfloat(nq_color_channel(drawn_color(picture, margin), 1), >, 0.8);
  driver_close();
}

static void test_a_huge_list_is_saved_only_after_asking(void) {
  driver_open(TRUE);
  act("size(20)");
  click("Main menu");
  click("Save List…");
  choose_file("Save the list", "huge.txt");
  SEE("The list would take about 2.0");
  g_assert_nonnull(label_with("TB"));
  WAIT_UNTIL(ADW_IS_MESSAGE_DIALOG(front_window()));
  press("Escape");
  await_window("N-Queens");
  settle();
  g_assert_cmpstr(shell("ls -A | grep -E 'huge|^.nq'")->out, ==, "");
  driver_close();
}

static void test_only_the_chosen_name_is_written(void) {
  /* The second file keeps the chooser from completing the name to the first. */
  shell_ok("echo precious | tee week3.png week3-notes.txt");
  driver_open(TRUE);
  open_dialog();
  save_as("week3");
  SEE("Saved “week3”");
  g_assert_cmpstr(shell_ok("cat week3.png"), ==, "precious\n");
  assert_queens("week3", 8, "0 4 7 5 2 6 1 3");
  driver_close();
}

static void test_the_folder_is_in_the_settings(void) {
  shell_ok("mkdir slides");
  driver_open(TRUE);
  open_dialog();
  save_as("slides/queens-8-solution-1.png");
  SEE("Saved");
  driver_close();
  g_autofree char *folder = NULL;
  g_settings_get(nq_settings(), "last-folder", "^ay", &folder);
  g_assert_true(g_str_has_suffix(folder, "/slides"));
  driver_open(FALSE);
  open_dialog();
  click("Save…");
  g_autofree char *offered =
      gtk_file_chooser_get_current_name(GTK_FILE_CHOOSER(await_chooser("Export")));
  g_assert_cmpstr(offered, ==, "queens-8-solution-1 (2).png");
  SEE("slides");
  press("Escape");
  await_window("Export");
  driver_close();
}

static void test_no_dialog_opens_twice(void) {
  static const char *const ACTIONS[] = {"export",     "calendar",  "choose-puzzle",
                                        "collection", "shortcuts", "compare"};
  driver_open(TRUE);
  click("Play");
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++) {
    act("%s", ACTIONS[i]);
    act("%s", ACTIONS[i]);
    g_assert_cmpuint(g_list_model_get_n_items(gtk_window_get_toplevels()), ==, 2);
    driver_close_dialogs();
  }
  driver_close();
}

static void test_save_has_the_focus_at_first(void) {
  driver_open(TRUE);
  open_dialog();
  g_assert_true(gtk_widget_has_focus(control("Save…")));
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/export-dialog/the-saved-picture-shows-the-solution",
                  test_the_saved_picture_shows_the_solution);
  g_test_add_func("/export-dialog/an-ending-chooses-the-format", test_an_ending_chooses_the_format);
  g_test_add_func("/export-dialog/separate-files-replace-nothing-unasked",
                  test_separate_files_replace_nothing_unasked);
  g_test_add_func("/export-dialog/marks-follow-the-page", test_marks_follow_the_page);
  g_test_add_func("/export-dialog/a-switch-stays-as-it-was-left",
                  test_a_switch_stays_as_it_was_left);
  g_test_add_func("/export-dialog/a-control-may-outlive-the-dialog",
                  test_a_control_may_outlive_the_dialog);
  g_test_add_func("/export-dialog/save-and-copy-give-the-same-picture",
                  test_save_and_copy_give_the_same_picture);
  g_test_add_func("/export-dialog/copy-takes-the-page-on-show", test_copy_takes_the_page_on_show);
  g_test_add_func("/export-dialog/print-gives-the-preview", test_print_gives_the_preview);
  g_test_add_func("/export-dialog/one-board-can-go-on-paper", test_one_board_can_go_on_paper);
  g_test_add_func("/export-dialog/paper-follows-the-locale", test_paper_follows_the_locale);
  g_test_add_func("/export-dialog/a-transparent-preview-is-light-in-the-dark",
                  test_a_transparent_preview_is_light_in_the_dark);
  g_test_add_func("/export-dialog/huge-list", test_a_huge_list_is_saved_only_after_asking);
  g_test_add_func("/export-dialog/bad-name", test_a_bad_name_keeps_the_dialog);
  g_test_add_func("/export-dialog/step-up-from-auto", test_a_step_up_from_auto_is_larger);
  g_test_add_func("/export-dialog/a-heat-map-does-not-follow-into-a-puzzle",
                  test_a_heat_map_does_not_follow_into_a_puzzle);
  g_test_add_func("/export-dialog/only-the-chosen-name-is-written",
                  test_only_the_chosen_name_is_written);
  g_test_add_func("/export-dialog/the-folder-is-in-the-settings",
                  test_the_folder_is_in_the_settings);
  g_test_add_func("/export-dialog/no-dialog-opens-twice", test_no_dialog_opens_twice);
  g_test_add_func("/export-dialog/save-has-the-focus-at-first", test_save_has_the_focus_at_first);
  return shell_run_tests();
}
