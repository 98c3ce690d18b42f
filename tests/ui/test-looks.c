/* Small windows, right-to-left languages and tooltips. */
#include "course.h"
#include "hands.h"

static gboolean is_cut_short(GtkWidget *widget, gconstpointer data) {
  if (!GTK_IS_LABEL(widget) || !pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(widget))))
    return FALSE;
  g_test_message("cut short: %s", gtk_label_get_text(GTK_LABEL(widget)));
  return TRUE;
}

static void assert_all_fits(int width) {
  settle();
  driver_draw_frame();
  driver_draw_frame();
  g_assert_null(find_widget(GTK_WIDGET(front_window()), is_cut_short, NULL));
  g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(front_window())), <=, width);
}

static void test_no_label_is_cut_short(void) {
  const int sizes[][2] = {{640, 480}, {683, 700}, {1024, 600}};
  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
    driver_open_sized(sizes[i][0], sizes[i][1]);
    act("size(13)");
    for (NqPageId page = 0; page < NQ_PAGES; page++) {
      act("page::%s", nq_page_name(page));
      g_test_message("%s at %d", nq_page_name(page), sizes[i][0]);
      assert_all_fits(sizes[i][0]);
    }
    act("page::learn");
    for (int chapter = 1; chapter <= NQ_CHAPTERS; chapter++) {
      act("chapter(%d)", chapter);
      assert_all_fits(sizes[i][0]);
    }
    for (int lesson = 0; lesson < NQ_LESSONS; lesson++) {
      act("algorithm::%s", nq_lessons()[lesson]->name);
      assert_all_fits(sizes[i][0]);
    }
    act("compare");
    await_window("Compare Algorithms");
    assert_all_fits(sizes[i][0]);
    driver_close_dialogs();
    act("export");
    await_window("Export");
    assert_all_fits(sizes[i][0]);
    driver_close();
  }
}

static void test_a_hint_is_in_view_in_a_low_window(void) {
  driver_open_sized(640, 480);
  act("page::play");
  act("puzzle::8H-3");
  SEE("Puzzle 8H-3");
  click("Hint");
  click("Why?");
  SEE("All but one of the safe squares");
  driver_draw_frame();
  GtkWidget *hint = label_with("All but one");
  GtkWidget *view = gtk_widget_get_ancestor(hint, GTK_TYPE_SCROLLED_WINDOW);
  g_assert_cmpfloat(point_in(hint, 0, 0).y, >, point_in(view, 0, 0).y);
  g_assert_cmpfloat(point_in(hint, 0, 0.75).y, <, point_in(view, 0, 1).y);
  driver_close();
}

static void test_time_runs_rightwards_in_right_to_left_languages(void) {
  gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
  driver_open(TRUE);
  SEE("Solution 1:");
  press("Left");
  SEE("Solution 2:");
  click("Learn");
  click("One step forward");
  GtkWidget *forward = control("One step forward");
  g_assert_cmpfloat(point_in(forward, 0, 0).x, >, point_in(control("One step back"), 0, 0).x);
  g_assert_cmpint(gtk_widget_get_direction(gtk_widget_get_first_child(forward)), ==,
                  GTK_TEXT_DIR_LTR);
  driver_close();
  gtk_widget_set_default_direction(GTK_TEXT_DIR_LTR);
}

static void test_a_wide_tooltip_stays_on_one_line(void) {
  driver_open(TRUE);
  GtkWidget *menu = control("Main menu");
  gtk_widget_set_tooltip_text(menu, "主菜单");
  move_to(point_in(menu, 0.4, 0.5));
  move_to(point_in(menu, 0.5, 0.5));
  SEE("主菜单");
  driver_run_for(200);
  g_assert_cmpint(
      pango_layout_get_line_count(gtk_label_get_layout(GTK_LABEL(label_with("主菜单")))), ==, 1);
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/looks/no-label-is-cut-short", test_no_label_is_cut_short);
  g_test_add_func("/looks/a-hint-is-in-view-in-a-low-window",
                  test_a_hint_is_in_view_in_a_low_window);
  g_test_add_func("/looks/time-runs-rightwards-in-right-to-left-languages",
                  test_time_runs_rightwards_in_right_to_left_languages);
  g_test_add_func("/looks/a-wide-tooltip-stays-on-one-line", test_a_wide_tooltip_stays_on_one_line);
  return shell_run_tests();
}
