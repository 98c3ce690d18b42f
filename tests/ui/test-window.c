#include "browser.h"
#include "hands.h"
#include "oracle.h"
#include "pixels.h"

static GListModel *rows(void) {
  return G_LIST_MODEL(gtk_list_view_get_model(GTK_LIST_VIEW(widget_of_type(GTK_TYPE_LIST_VIEW))));
}

static void test_all_92(void) {
  g_autoptr(GArray) expected = oracle_solutions(&(NqBoard){.size = 8}, FALSE);
  driver_open(TRUE);
  settle();
  g_assert_cmpuint(g_list_model_get_n_items(rows()), ==, 92);
  for (guint i = 0; i < expected->len; i++) {
    g_assert_true(shows(solution_at(expected, i)));
    act("next");
  }
  SEE("Solution 92: 7 3 0 2 5 1 6 4");
  gtk_selection_model_select_item(GTK_SELECTION_MODEL(rows()), 4, TRUE);
  g_assert_true(shows(solution_at(expected, 4)));
  act("first");
  act("notation::algebraic");
  SEE("Solution 1: a8 e7 h6 f5 c4 g3 b2 d1");
  act("go-to(uint64 93)");
  SEE("There is no solution 93");
  act("size(3)");
  SEE("No solution here");
  driver_close();
}

static void test_exploring(void) {
  driver_open(TRUE);
  act("heat-map");
  WAIT_UNTIL(scene()->marks.heat);
  g_assert_cmpuint(nq_marks_heat_at(&scene()->marks, (NqSquare){0, 3}, 8), ==, 18);
  act("distinct");
  SEE("12 solutions");
  settle();
  act("go-to-image(4)");
  SEE("Solution 92:");
  act("toggle-queen((4, 1))");
  act("toggle-queen((3, 3))");
  SEE("2 solutions fit");
  act("toggle-queen((3, 4))");
  SEE("Pinned queens attack each other");
  act("size(14)");
  act("go-to(uint64 300000)");
  g_autofree char *jumped = g_strchomp(
      g_strdup_printf("Solution 300,000: %s", shell_ok("nqueens solve 14 | sed -n 300000p")));
  SEE(jumped);
  act("size(32)");
  act("last");
  SEE("Solution: 31 29 27 30 28");
  driver_close();
}

static void test_scrolling_on_stays_bounded(void) {
  driver_open(TRUE);
  act("size(13)");
  settle();
  for (int frame = 0; frame < 4; frame++)
    driver_draw_frame();
  GtkAdjustment *scroll =
      gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(widget_of_type(GTK_TYPE_LIST_VIEW)));
  NqLoadedRows *loaded =
      nq_browser_rows(NQ_BROWSER(nq_workspace_current(nq_window_host(window)->workspace)));
  for (int round = 0; nq_loaded_rows_number(loaded, 0) < 3000; round++) {
    g_assert_cmpint(round, <, 1000);
    driver_draw_frame();
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
    settle();
    g_assert_cmpuint(g_list_model_get_n_items(rows()), <=, NQ_MAX_LOADED_ROWS);
  }
  act("next");
  SEE("Solution 2:");
  driver_close();
}

static void test_size_changes_and_closing(void) {
  driver_open(TRUE);
  for (int i = 0; i < 200; i++) {
    act("size(%d)", 1 + i * 7 % 32);
    g_main_context_iteration(NULL, FALSE);
  }
  act("size(6)");
  settle();
  g_assert_cmpuint(g_list_model_get_n_items(rows()), ==, 4);
  g_assert_true(shows(&(NqSolution){6, {1, 3, 5, 0, 2, 4}}));
  act("size(32)");
  act("count");
  act("go-to(uint64 999999999999)");
  driver_run_for(100);
  g_assert_cmpuint(nq_jobs_running(), >, 0);
  driver_close();
}

static guint64 saved_units(void) {
  return g_ascii_strtoull(shell("sed -n s/next-unit=//p nqueens/count-19-*")->out, NULL, 10);
}

static void test_count_stops_and_resumes(void) {
  driver_open(TRUE);
  act("size(19)");
  SEE("4,968,057,848 solutions (published)");
  click("Count");
  click("Stop");
  control("Resume");
  const guint64 stopped_at = saved_units();
  g_assert_cmpuint(stopped_at, >, 0);
  driver_close();

  /* With one solution too many in the saved sum, the total shows that the count went on from it. */
  shell_ok("f=$(echo nqueens/count-19-*); sum=$(sed -n s/sum=//p $f); "
           "sed -e '$d' -e \"s/^sum=.*/sum=$((sum + 1))/\" $f >body; "
           "{ cat body; echo \"# sha256 $(sha256sum <body | cut -c-64)\"; } >$f");
  driver_open(FALSE);
  click("Resume");
  while (nq_jobs_running() > 0)
    g_main_context_iteration(NULL, TRUE);
  SEE("4,968,057,849 solutions");
  driver_close();
}

static void test_count_outlives_its_checkpoint(void) {
  driver_open(TRUE);
  act("size(24)");
  click("Count");
  control("Stop");
  shell_ok("f=$(echo nqueens/count-24-*); rm $f; mkdir $f");
  SEE("The count goes on");
  control("Stop");
  driver_close();
}

static void test_phrases_match_whole_numbers(void) {
  g_assert_true(has_phrase("2 solutions fit", "2 solutions"));
  g_assert_true(has_phrase("This is solution 2.", "solution 2"));
  g_assert_false(has_phrase("92 solutions", "2 solutions"));
  g_assert_false(has_phrase("14,200 solutions", "200 solutions"));
  g_assert_false(has_phrase("This is solution 21.", "solution 2"));
}

static void test_objects_are_counted(void) {
  driver_open(TRUE);
  if (g_type_get_instance_count(GTK_TYPE_LABEL) == 0)
    g_test_skip("this GLib does not count objects");
  else
    g_assert_cmpint(g_type_get_instance_count(NQ_TYPE_BOARD_VIEW), ==, 1);
  driver_close();
}

static void test_state_can_be_set_before_its_page_is_built(void) {
  driver_open(TRUE);
  act("page::play");
  driver_close();
  driver_open(FALSE);
  GActionGroup *actions = G_ACTION_GROUP(window);
  g_action_group_change_action_state(actions, "heat-map", g_variant_new_boolean(TRUE));
  g_action_group_change_action_state(actions, "page", g_variant_new_string("solutions"));
  WAIT_UNTIL(scene()->marks.heat);
  g_action_group_change_action_state(actions, "size", g_variant_new_int32(5));
  SEE("10 solutions");
  driver_close();
}

static void test_largest_number_does_not_wrap(void) {
  driver_open(TRUE);
  act("size(28)");
  act("go-to(uint64 18446744073709551615)");
  SEE("Counting up to solution 18,446,744,073,709,551,615");
  SEE("Solution 1:");
  driver_close();
}

static void test_play(void) {
  driver_open(TRUE);
  act("page::play");
  act("size(4)");
  act("toggle-queen((0, 0))");
  SEE("Dead end");
  act("toggle-queen((2, 2))");
  SEE("2 of 4 queens · 1 conflict");
  act("undo");
  SEE("1 of 4 queens · 0 conflicts");
  act("back-to-solvable");
  SEE("2 solutions can still be reached");
  for (int row = 0; row < 4; row++)
    act("toggle-queen((%d, %d))", row, (int[]){2, 0, 3, 1}[row]);
  SEE("This is solution 2");
  SEE("Collection: 1 of 22");
  act("puzzle::8H-1");
  SEE("Puzzle 8H-1");
  for (int presses = 0; queens() < 8; presses++) {
    g_assert_cmpint(presses, <, 15);
    act("hint");
    settle();
  }
  SEE("Solved!");
  driver_close();

  driver_open(FALSE);
  SEE("Collection: 1 of 22");
  for (int i = 0; i < 6; i++)
    act("undo");
  g_assert_true(shows(&(NqSolution){4, {2, 0, 3, 1}}));
  driver_close();
}

static void test_unwritable_state_is_reported(void) {
  driver_open(TRUE);
  shell_ok("rm -rf nqueens && touch nqueens");
  act("page::play");
  SEE("not being saved");
  act("toggle-queen((0, 0))");
  g_assert_cmpint(queens(), ==, 1);
  driver_close();
  shell_ok("rm nqueens");
}

static void test_damaged_state_is_reported(void) {
  shell_ok("mkdir -p nqueens && echo junk >nqueens/state");
  driver_open(FALSE);
  act("page::play");
  SEE("It was set aside");
  click("Close");
  await_window("N-Queens");
  driver_close();
}

static void test_learn(void) {
  driver_open(TRUE);
  act("page::learn");
  act("size(8)");
  act("next-solution");
  SEE("this is solution 1");
  SEE("876");
  driver_draw_frame();
  driver_draw_frame();
  graphene_rect_t sentence;
  g_assert_true(gtk_widget_compute_bounds(label_with("this is solution 1"),
                                          GTK_WIDGET(nq_page_board(nq_window_page(window))),
                                          &sentence));
  g_assert_cmpfloat(sentence.origin.y + sentence.size.height, <=, 0);
  g_autoptr(NqScene) solved = nq_scene_copy(scene());
  act("next");
  SEE("Back from a solution");
  act("previous");
  g_assert_true(nq_scene_equal(scene(), solved));
  act("size(12)");
  act("last");
  SEE("It found 14,200 solutions");
  driver_close();
}

static void test_export(void) {
  driver_open(TRUE);
  settle();
  act("export-to::board.png");
  SEE("Saved “board.png”");
  g_autofree char *columns = queens_in_png("board.png", 8, 0.05);
  g_assert_cmpstr(columns, ==, "0 4 7 5 2 6 1 3");
  act("export-to('no/such.pdf')");
  SEE("No such file or directory");
  act("save-list-to::list.txt");
  act("save-to::position.json");
  settle();
  shell_ok("nqueens solve 8 | cmp - list.txt && nqueens solve 8 --limit 1 --format json | cmp - "
           "position.json");
  act("export");
  SEE("1024 × 1024 pixels");
  driver_close();
}

static void test_paste(void) {
  driver_open(TRUE);
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
  settle();
  act("copy");
  act("paste");
  SEE("This is solution 1");
  gdk_clipboard_set_text(clipboard, "no <b>board");
  act("paste");
  SEE("No board found");
  g_assert_cmpint(queens(), ==, 8);
  gdk_clipboard_set_text(clipboard, "1 3 0 2\n0 1 2 3\n");
  act("paste");
  SEE("2 boards: 1 valid, 1 invalid, 0 repeated, 1 missing.");
  SEE("Line 2: the queens");
  await_window("Report");
  click("Edit in Play");
  SEE("6 conflicts");
  driver_close();
}

static void test_fits_small_screens(void) {
  driver_open(TRUE);
  for (NqPageId page = 0; page < NQ_PAGES; page++) {
    act("page::%s", nq_page_name(page));
    settle();
    GtkRequisition least;
    gtk_widget_get_preferred_size(
        adw_application_window_get_content(ADW_APPLICATION_WINDOW(window)), &least, NULL);
    g_test_message("%s needs %d × %d", nq_page_name(page), least.width, least.height);
    g_assert_cmpint(least.width, <=, 1366 / 2);
    g_assert_cmpint(least.height, <=, 520);
  }
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/window/all-92", test_all_92);
  g_test_add_func("/window/exploring", test_exploring);
  g_test_add_func("/window/scrolling", test_scrolling_on_stays_bounded);
  g_test_add_func("/window/sizes", test_size_changes_and_closing);
  g_test_add_func("/window/count", test_count_stops_and_resumes);
  g_test_add_func("/window/count-outlives-its-checkpoint", test_count_outlives_its_checkpoint);
  g_test_add_func("/window/phrases", test_phrases_match_whole_numbers);
  g_test_add_func("/window/objects-are-counted", test_objects_are_counted);
  g_test_add_func("/window/set-state", test_state_can_be_set_before_its_page_is_built);
  g_test_add_func("/window/largest-number", test_largest_number_does_not_wrap);
  g_test_add_func("/window/play", test_play);
  g_test_add_func("/window/unwritable", test_unwritable_state_is_reported);
  g_test_add_func("/window/damaged", test_damaged_state_is_reported);
  g_test_add_func("/window/learn", test_learn);
  g_test_add_func("/window/export", test_export);
  g_test_add_func("/window/paste", test_paste);
  g_test_add_func("/window/small", test_fits_small_screens);
  return shell_run_tests();
}
