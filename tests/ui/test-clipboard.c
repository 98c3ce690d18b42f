/* Copy, paste and drop, with real keys and drags, and xclip or xsel as the other program. */
#include "files/input.h"
#include "pixels.h"
#include "programs.h"
#include "real-input.h"

static void test_copied_text_reaches_another_program(void) {
  driver_open(TRUE);
  SEE("Solution 1:");
  press("<Control>c");
  run_beside("xclip -o -selection clipboard >copied");
  g_assert_cmpstr(shell_ok("cat copied"), ==, "0 4 7 5 2 6 1 3\n");
  driver_close();
}

static void test_a_copied_picture_reaches_another_program(void) {
  driver_open(TRUE);
  SEE("Solution 1:");
  press("<Control><Shift>c");
  SEE("Image copied");
  run_beside("xclip -o -selection clipboard -t image/png >copied.png");
  g_autofree char *columns = queens_in_png("copied.png", 8, 0.05);
  g_assert_cmpstr(columns, ==, "0 4 7 5 2 6 1 3");
  driver_close();
}

/* `copy` is a command that puts text on the clipboard. */
static void paste_from(const char *copy) {
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
  /* Or what an earlier program offers would pass for the new text. */
  gdk_clipboard_set_text(clipboard, "");
  driver_draw_frame();
  shell_ok("%s >/dev/null 2>&1", copy);
  WAIT_UNTIL(!gdk_clipboard_is_local(clipboard) &&
             gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard),
                                                   "text/plain;charset=utf-8"));
  press("<Control>v");
}

static void test_text_from_another_program_is_pasted(void) {
  driver_open(TRUE);
  paste_from("echo 2 0 3 1 | xclip -selection clipboard");
  SEE("Read as size 4");
  g_assert_true(shows(&(NqSolution){4, {2, 0, 3, 1}}));
  click("Change…");
  SEE("The board is a solution for 4 × 4");
  driver_close();
}

/* xsel hands text over in pieces of 4,000 bytes. */
static void test_a_text_in_small_pieces_is_pasted_whole(void) {
  driver_open(TRUE);
  paste_from("nqueens solve 12 | xsel --clipboard --input");
  SEE("14,200 valid");
  driver_close();
}

static void offer_as_stream(const char *text) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  g_autoptr(GdkContentProvider) content =
      gdk_content_provider_new_for_bytes("text/plain;charset=utf-8", bytes);
  gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(window)), content);
}

static void test_a_clipboard_that_changes_meanwhile_is_read_again(void) {
  driver_open(TRUE);
  offer_as_stream("1 3 0 2");
  g_action_group_activate_action(G_ACTION_GROUP(window), "paste", NULL);
  offer_as_stream("0 2 4 1 3");
  SEE("Read as size 5");
  driver_close();
}

static void paste_padded_boards(gsize length) {
  static const char BOARDS[] = "\n1 3 0 2\n2 0 3 1";
  g_autofree char *padding = g_strnfill(length - strlen(BOARDS), ' ');
  g_autofree char *text = g_strconcat(padding, BOARDS, NULL);
  g_assert_true(g_file_set_contents("padded", text, -1, NULL));
  paste_from("xclip -selection clipboard padded");
}

static void test_a_long_text_is_pasted_up_to_the_limit(void) {
  driver_open(TRUE);
  paste_padded_boards(NQ_MAX_CLIPBOARD_BYTES + 1);
  SEE("larger than the limit");
  paste_padded_boards(NQ_MAX_CLIPBOARD_BYTES);
  SEE("2 valid");
  paste_padded_boards((gsize)2 * NQ_MAX_CLIPBOARD_BYTES);
  SEE("larger than the limit");
  driver_close();
}

static gboolean was_deleted;

static void on_drag_end(GtkDragSource *source, GdkDrag *drag, gboolean delete_data) {
  was_deleted = delete_data;
}

/* GTK starts a drag, and a drop is offered, only as the pointer goes on moving. */
static GdkDrag *wiggle(GtkEventController *source, NqPoint point) {
  move_to((NqPoint){point.x + 1, point.y});
  move_to(point);
  return gtk_drag_source_get_drag(GTK_DRAG_SOURCE(source));
}

/* Takes the content. */
static void drop_on_the_board(GdkContentProvider *content, GdkDragAction actions) {
  GtkWidget *handle = gtk_label_new("Drag me");
  GtkEventController *source =
      g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, "actions", actions, NULL);
  g_object_unref(content);
  g_signal_connect(source, "drag-end", G_CALLBACK(on_drag_end), NULL);
  gtk_widget_add_controller(handle, source);
  GtkWindow *other = g_object_new(GTK_TYPE_WINDOW, "title", "Other", "child", handle,
                                  "default-width", 100, "default-height", 60, NULL);
  gtk_window_present(other);
  await_window("Other");
  const NqPoint from = point_in(handle, 0.5, 0.5);
  move_to(from);
  send_button(LEFT, TRUE);
  WAIT_UNTIL(wiggle(source, (NqPoint){from.x + 15, from.y}));
  const NqPoint to = point_of_square(1, 7);
  GtkEventController *over_board = gtk_drop_controller_motion_new();
  gtk_widget_add_controller(GTK_WIDGET(board()), over_board);
  WAIT_UNTIL(wiggle(source, to) &&
             gtk_drop_controller_motion_contains_pointer(GTK_DROP_CONTROLLER_MOTION(over_board)));
  if (actions & GDK_ACTION_COPY) /* which is all that the window accepts */
    WAIT_UNTIL(gdk_drag_get_selected_action(wiggle(source, to)) != 0);
  let_go(LEFT);
}

static void test_text_is_dropped(void) {
  driver_open(TRUE);
  drop_on_the_board(gdk_content_provider_new_typed(G_TYPE_STRING, "1 3 0 2"), GDK_ACTION_COPY);
  WAIT_UNTIL(shows(&(NqSolution){4, {1, 3, 0, 2}}));
  driver_close();
}

static void test_a_file_is_dropped(void) {
  shell_ok("echo 1 3 5 0 2 4 >dropped.txt");
  g_autoptr(GFile) file = g_file_new_for_path("dropped.txt");
  driver_open(TRUE);
  drop_on_the_board(gdk_content_provider_new_typed(G_TYPE_FILE, file),
                    GDK_ACTION_COPY | GDK_ACTION_MOVE);
  WAIT_UNTIL(shows(&(NqSolution){6, {1, 3, 5, 0, 2, 4}}));
  shell_ok("test -e dropped.txt");
  driver_close();
}

static void test_a_download_is_dropped(void) {
  write_download("canvas");
  g_autoptr(GFile) file = g_file_new_for_path("canvas.zip");
  driver_open(TRUE);
  drop_on_the_board(gdk_content_provider_new_typed(G_TYPE_FILE, file), GDK_ACTION_COPY);
  SEE("Run 7 Programs");
  driver_close();
}

static void test_a_position_is_saved_and_opened(void) {
  driver_open(TRUE);
  SEE("Solution 1:");
  press("Right");
  press("<Control>s");
  choose_file("Save the position", "second.json");
  SEE("Saved “second.json”");
  await_window("N-Queens");
  press("<Control>o");
  choose_file("Open", "second.json");
  SEE("This is solution 2");
  driver_close();
}

static void test_dropped_text_stays_in_its_editor(void) {
  const GdkDragAction offers[] = {GDK_ACTION_COPY | GDK_ACTION_MOVE, GDK_ACTION_MOVE};
  for (gsize i = 0; i < G_N_ELEMENTS(offers); i++) {
    driver_open(TRUE);
    was_deleted = TRUE;
    drop_on_the_board(gdk_content_provider_new_typed(G_TYPE_STRING, "1 3 0 2"), offers[i]);
    WAIT_UNTIL(!was_deleted);
    driver_close();
  }
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/clipboard/copied-text-reaches-another-program",
                  test_copied_text_reaches_another_program);
  g_test_add_func("/clipboard/a-copied-picture-reaches-another-program",
                  test_a_copied_picture_reaches_another_program);
  g_test_add_func("/clipboard/text-from-another-program-is-pasted",
                  test_text_from_another_program_is_pasted);
  g_test_add_func("/clipboard/a-text-in-small-pieces-is-pasted-whole",
                  test_a_text_in_small_pieces_is_pasted_whole);
  g_test_add_func("/clipboard/a-clipboard-that-changes-meanwhile-is-read-again",
                  test_a_clipboard_that_changes_meanwhile_is_read_again);
  g_test_add_func("/clipboard/a-long-text-is-pasted-up-to-the-limit",
                  test_a_long_text_is_pasted_up_to_the_limit);
  g_test_add_func("/clipboard/text-is-dropped", test_text_is_dropped);
  g_test_add_func("/clipboard/a-file-is-dropped", test_a_file_is_dropped);
  g_test_add_func("/clipboard/a-download-is-dropped", test_a_download_is_dropped);
  g_test_add_func("/clipboard/a-position-is-saved-and-opened", test_a_position_is_saved_and_opened);
  g_test_add_func("/clipboard/dropped-text-stays-in-its-editor",
                  test_dropped_text_stays_in_its_editor);
  return shell_run_tests();
}
