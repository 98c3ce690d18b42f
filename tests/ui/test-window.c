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

/* The start takes two short cuts, and neither may cost anything: see ui/toolkit.c. */
static void test_our_icons_and_style_are_found(void) {
  GtkIconTheme *icons = gtk_icon_theme_get_for_display(gdk_display_get_default());
  g_assert_true(gtk_icon_theme_has_icon(icons, NQ_APP_ID));
  g_assert_true(gtk_icon_theme_has_icon(icons, NQ_APP_ID "-symbolic"));
  g_autoptr(GtkWidget) box = g_object_ref_sink(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  gtk_widget_add_css_class(box, "padded");
  GtkBorder padding;
  gtk_style_context_get_padding(gtk_widget_get_style_context(box), &padding);
  g_assert_cmpint(padding.left, ==, 12);
}

static void test_the_blank_theme_is_gone_after_the_start(void) {
  g_autoptr(GtkCssProvider) theme = gtk_css_provider_new();
  gtk_css_provider_load_named(theme, "Default", NULL);
  g_autofree char *rules = gtk_css_provider_to_string(theme);
  g_assert_nonnull(strstr(rules, "button"));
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
  g_test_add_func("/window/icons-and-style", test_our_icons_and_style_are_found);
  g_test_add_func("/window/blank-theme", test_the_blank_theme_is_gone_after_the_start);
  g_test_add_func("/window/set-state", test_state_can_be_set_before_its_page_is_built);
  g_test_add_func("/window/closes-while-jobs-run", test_closes_while_jobs_run);
  g_test_add_func("/window/unwritable", test_unwritable_state_is_reported);
  g_test_add_func("/window/damaged", test_damaged_state_is_reported);
  g_test_add_func("/window/small", test_fits_small_screens);
  return shell_run_tests();
}
