/* The window as a whole: opening, closing and its saved state. */
#include "real-input.h"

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

static void test_closes_while_jobs_run(void) {
  driver_open(TRUE);
  act("size(32)");
  act("count");
  act("go-to(uint64 999999999999)");
  g_assert_cmpuint(nq_jobs_running(), >, 0);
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
  g_test_add_func("/window/phrases", test_phrases_match_whole_numbers);
  g_test_add_func("/window/objects-are-counted", test_objects_are_counted);
  g_test_add_func("/window/set-state", test_state_can_be_set_before_its_page_is_built);
  g_test_add_func("/window/closes-while-jobs-run", test_closes_while_jobs_run);
  g_test_add_func("/window/unwritable", test_unwritable_state_is_reported);
  g_test_add_func("/window/damaged", test_damaged_state_is_reported);
  g_test_add_func("/window/small", test_fits_small_screens);
  return shell_run_tests();
}
