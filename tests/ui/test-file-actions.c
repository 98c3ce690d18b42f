/* What leaves and enters the window: pictures, text files and the clipboard. */
#include "pixels.h"
#include "real-input.h"

static void open_settled(void) {
  driver_open(TRUE);
  settle();
}

static void paste(const char *text) {
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), text);
  act("paste");
}

static void test_picture_shows_the_board(void) {
  open_settled();
  act("export-to::board.png");
  SEE("Saved “board.png”");
  g_autofree char *columns = queens_in_png("board.png", 8, 0.05);
  g_assert_cmpstr(columns, ==, "0 4 7 5 2 6 1 3");
  driver_close();
}

static void test_failed_export_is_reported(void) {
  open_settled();
  act("export-to('no/such.pdf')");
  SEE("No such file or directory");
  driver_close();
}

static void test_saved_list_agrees_with_solve(void) {
  open_settled();
  act("save-list-to::list.txt");
  settle();
  shell_ok("nqueens solve 8 | cmp - list.txt");
  driver_close();
}

static void test_saved_position_agrees_with_solve(void) {
  open_settled();
  act("save-to::position.json");
  settle();
  shell_ok("nqueens solve 8 --limit 1 --format json | cmp - position.json");
  driver_close();
}

static void test_export_dialog_tells_the_size(void) {
  open_settled();
  act("export");
  SEE("1024 × 1024 pixels");
  driver_close();
}

static void test_copied_board_is_pasted(void) {
  open_settled();
  act("copy");
  act("paste");
  SEE("This is solution 1");
  driver_close();
}

static void test_pasted_junk_leaves_the_board(void) {
  open_settled();
  act("copy");
  act("paste");
  SEE("This is solution 1");
  paste("no <b>board");
  SEE("No board found");
  g_assert_cmpint(queens(), ==, 8);
  driver_close();
}

static void test_pasted_list_is_reported_on(void) {
  open_settled();
  paste("1 3 0 2\n0 1 2 3\n");
  SEE("2 boards: 1 valid, 1 invalid, 0 repeated, 1 missing.");
  SEE("Line 2: the queens");
  driver_close();
}

static void test_reported_board_opens_in_play(void) {
  open_settled();
  paste("1 3 0 2\n0 1 2 3\n");
  SEE("Line 2: the queens");
  click("Edit in Play");
  SEE("6 conflicts");
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/files/picture-shows-the-board", test_picture_shows_the_board);
  g_test_add_func("/files/failed-export-is-reported", test_failed_export_is_reported);
  g_test_add_func("/files/saved-list-agrees-with-solve", test_saved_list_agrees_with_solve);
  g_test_add_func("/files/saved-position-agrees-with-solve", test_saved_position_agrees_with_solve);
  g_test_add_func("/files/export-dialog-tells-the-size", test_export_dialog_tells_the_size);
  g_test_add_func("/files/copied-board-is-pasted", test_copied_board_is_pasted);
  g_test_add_func("/files/pasted-junk-leaves-the-board", test_pasted_junk_leaves_the_board);
  g_test_add_func("/files/pasted-list-is-reported-on", test_pasted_list_is_reported_on);
  g_test_add_func("/files/reported-board-opens-in-play", test_reported_board_opens_in_play);
  return shell_run_tests();
}
