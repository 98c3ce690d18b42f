/* How much each page shows at first, and that what was folded away is within reach. */
#include "models/solutions/browser.h"
#include "real-input.h"
#include "ui/widgets/settings.h"

static gboolean is_control(GtkWidget *widget) {
  if (GTK_IS_LIST_BOX_ROW(widget))
    return gtk_list_box_row_get_activatable(GTK_LIST_BOX_ROW(widget));
  return GTK_IS_BUTTON(widget) || GTK_IS_MENU_BUTTON(widget) || GTK_IS_EDITABLE(widget) ||
         GTK_IS_SCALE(widget);
}

/* Besides a list of solutions. */
static int count_controls(GtkWidget *widget) {
  if (!gtk_widget_get_mapped(widget) || GTK_IS_LIST_VIEW(widget))
    return 0;
  if (is_control(widget))
    return 1;
  int count = 0;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    count += count_controls(child);
  return count;
}

static void test_each_page_shows_few_controls(void) {
  static const int MOST[NQ_PAGES] = {
      [NQ_PAGE_SOLUTIONS] = 12, [NQ_PAGE_PLAY] = 12, [NQ_PAGE_LEARN] = 6, [NQ_PAGE_CHECK] = 6};
  driver_open(TRUE);
  for (NqPageId page = 0; page < NQ_PAGES; page++) {
    act("page::%s", nq_page_name(page));
    settle();
    driver_draw_frame();
    const int count = count_controls(GTK_WIDGET(nq_window_page(window)));
    g_test_message("%s shows %d controls", nq_page_name(page), count);
    g_assert_true(count > 0 && count <= MOST[page]);
  }
  driver_close();
}

static void test_learns_full_view_shows_few_controls(void) {
  static const int WINDOWS[][2] = {{683, 740}, {1000, 720}, {1024, 600}, {1900, 1040}};
  for (gsize i = 0; i < G_N_ELEMENTS(WINDOWS); i++) {
    driver_open_sized(WINDOWS[i][0], WINDOWS[i][1]);
    act("page::learn");
    for (const NqLesson *const *lesson = nq_lessons(); *lesson; lesson++) {
      act("algorithm::%s", (*lesson)->name);
      await_stillness();
      g_assert_cmpint(count_controls(GTK_WIDGET(nq_window_page(window))), <=, 12);
    }
    driver_close();
  }
}

static void test_the_family_is_behind_one_button(void) {
  driver_open(TRUE);
  SEE("Solution 1:");
  g_assert_null(label_with("Turn 90°"));
  click("Family");
  click("Flipped left to right");
  SEE("Solution 92:");
  WAIT_UNTIL(!label_with("Turn 90°"));
  await_window("N-Queens");
  press("Left");
  SEE("Solution 91:");
  driver_close();
}

static void test_a_symmetry_shows_until_it_is_taken_off(void) {
  driver_open(TRUE);
  click("More");
  click("The Same After a Half Turn");
  SEE("4 half-turn solutions");
  click("Same after a half turn");
  SEE("92 solutions");
  g_assert_null(label_with("Same after"));
  driver_close();
}

static void test_the_heat_map_button_holds_still_and_brings_its_options(void) {
  driver_open(TRUE);
  const NqPoint before = point_in(control("Heat Map"), 0, 0);
  click("Heat Map");
  WAIT_UNTIL(scene()->marks.heat);
  g_assert_cmpfloat(point_in(control("Heat Map"), 0, 0).x, ==, before.x);
  click("More");
  click("Hide the Solution");
  WAIT_UNTIL(queens() == 0);
  driver_close();
}

static void test_count_and_stop_are_one_button(void) {
  driver_open(TRUE);
  act("size(21)");
  GtkWidget *button = control("Count");
  const NqPoint corner = point_in(button, 1, 1);
  click("Count");
  SEE("Counting…");
  g_assert_true(control("Stop") == button && gtk_widget_has_focus(button));
  g_assert_cmpfloat(point_in(button, 1, 1).y, ==, corner.y);
  press("space");
  g_assert_true(control("Resume") == button && gtk_widget_has_focus(button));
  settle();
  g_assert_cmpfloat(point_in(control("Resume"), 1, 1).y, ==, corner.y);
  driver_close();
}

static void test_a_double_click_on_stop_starts_nothing(void) {
  allow_slow_double_clicks(TRUE);
  driver_open(TRUE);
  act("size(19)");
  click("Heat Map");
  const NqPoint stop = point_in(control("Stop"), 0.5, 0.5);
  click_at(stop, LEFT);
  control("Work Out the Heat Map");
  NqPageModel *browser = nq_model_bin_model(nq_window_page(window));
  WAIT_UNTIL(!nq_background_task_is_slow(nq_browser_heat_task(NQ_BROWSER(browser))));
  g_assert_cmpfloat(point_in(control("Stop"), 0.5, 0.5).y, ==, stop.y);
  click_at(stop, LEFT);
  WAIT_UNTIL(nq_jobs_running() == 0);
  control("Count");
  allow_slow_double_clicks(FALSE);
  driver_close();
}

static void test_arrows_step_after_a_click_in_the_header(void) {
  driver_open(TRUE);
  click_at(point_in(control("Board size"), 0.9, 0.5), LEFT);
  SEE("352 solutions");
  press("Right");
  SEE("Solution 2:");
  click_at(point_in(control("Board size"), 0.2, 0.5), WHEEL_DOWN);
  SEE("92 solutions");
  press("Right");
  SEE("Solution 2:");
  click("Side panel");
  driver_draw_frame();
  press("Right");
  SEE("Solution 3:");
  driver_close();
}

static void test_looking_ahead_is_one_click_and_is_kept(void) {
  driver_open(TRUE);
  click("Play");
  click_square(0, 0, LEFT);
  click_square(1, 2, LEFT);
  click("Look Ahead");
  SEE("Dead end");
  driver_close();
  driver_open(FALSE);
  SEE("Dead end");
  g_assert_true(gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(control("Look Ahead"))));
  click("Look Ahead");
  WAIT_UNTIL(!label_with("Dead end"));
  driver_close();
}

static void test_export_shows_only_what_applies(void) {
  driver_open(TRUE);
  click("Export");
  await_window("Export");
  g_assert_true(label_with("Format") && !label_with("Boards") && !label_with("Labels"));
  choose("What to export", 1);
  SEE("From number");
  click("Appearance");
  SEE("Boards across");
  choose("What to export", 2);
  SEE("PDF");
  driver_close();
}

static void test_the_style_is_chosen_in_the_menu_and_kept(void) {
  AdwStyleManager *styles = adw_style_manager_get_default();
  driver_open(TRUE);
  click("Main menu");
  click("Dark style");
  WAIT_UNTIL(adw_style_manager_get_dark(styles));
  press("Escape");
  WAIT_UNTIL(!label_with("Copy Image"));
  driver_close();
  adw_style_manager_set_color_scheme(styles, ADW_COLOR_SCHEME_DEFAULT);
  driver_open(FALSE);
  g_assert_true(adw_style_manager_get_dark(styles));
  settle();
  click("Main menu");
  click("Light style");
  WAIT_UNTIL(adw_style_manager_get_color_scheme(styles) == ADW_COLOR_SCHEME_FORCE_LIGHT);
  click("Follow the system’s style");
  WAIT_UNTIL(adw_style_manager_get_color_scheme(styles) == ADW_COLOR_SCHEME_DEFAULT);
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/folded-controls/each-page-shows-few-controls",
                  test_each_page_shows_few_controls);
  g_test_add_func("/folded-controls/learns-full-view-shows-few-controls",
                  test_learns_full_view_shows_few_controls);
  g_test_add_func("/folded-controls/the-family-is-behind-one-button",
                  test_the_family_is_behind_one_button);
  g_test_add_func("/folded-controls/a-symmetry-shows-until-it-is-taken-off",
                  test_a_symmetry_shows_until_it_is_taken_off);
  g_test_add_func("/folded-controls/the-heat-map-button-holds-still-and-brings-its-options",
                  test_the_heat_map_button_holds_still_and_brings_its_options);
  g_test_add_func("/folded-controls/count-and-stop-are-one-button",
                  test_count_and_stop_are_one_button);
  g_test_add_func("/folded-controls/a-double-click-on-stop-starts-nothing",
                  test_a_double_click_on_stop_starts_nothing);
  g_test_add_func("/folded-controls/arrows-step-after-a-click-in-the-header",
                  test_arrows_step_after_a_click_in_the_header);
  g_test_add_func("/folded-controls/looking-ahead-is-one-click-and-is-kept",
                  test_looking_ahead_is_one_click_and_is_kept);
  g_test_add_func("/folded-controls/export-shows-only-what-applies",
                  test_export_shows_only_what_applies);
  g_test_add_func("/folded-controls/the-style-is-chosen-in-the-menu-and-kept",
                  test_the_style_is_chosen_in_the_menu_and_kept);
  return shell_run_tests();
}
