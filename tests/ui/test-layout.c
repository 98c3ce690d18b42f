/* Small windows, right-to-left languages and tooltips. */
#include "lessons/course.h"
#include "real-input.h"
#include "ui/learn/panels.h"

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
  open_full_learn();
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
  await_layout(label_with("主菜单"));
  g_assert_cmpint(
      pango_layout_get_line_count(gtk_label_get_layout(GTK_LABEL(label_with("主菜单")))), ==, 1);
  driver_close();
}

static gboolean lies_within(GtkWidget *part, GtkWidget *view) {
  const NqPoint start = point_in(part, 0, 0);
  const NqPoint end = point_in(part, 1, 1);
  return start.x >= point_in(view, 0, 0).x && start.y >= point_in(view, 0, 0).y &&
         end.x <= point_in(view, 1, 1).x && end.y <= point_in(view, 1, 1).y;
}

static void draw_a_few_frames(void) {
  settle();
  for (int frames = 0; frames < 4; frames++)
    driver_draw_frame();
}

static void assert_running_call_is_in_view(const char *call) {
  draw_a_few_frames();
  GtkWidget *stack = widget_of_type(NQ_TYPE_STACK_PANEL);
  GtkWidget *program = widget_of_type(NQ_TYPE_PROGRAM_PANEL);
  if (!stack) /* it is behind its tab */
    return;
  g_assert_true(lies_within(label_with(call), stack));
  g_assert_cmpfloat(point_in(program, 1, 0).x, <=, point_in(stack, 0, 0).x);
}

static void test_learn_shows_the_running_call_and_no_overlap(void) {
  const int sizes[][2] = {{1000, 720}, {1024, 768}, {1024, 600}, {1366, 768}};
  g_object_set(gtk_settings_get_default(), "gtk-font-name", "Sans 11", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
    driver_open_sized(sizes[i][0], sizes[i][1]);
    act("page::learn");
    act("go-to(uint64 40)");
    SEE("judge(3)");
    for (int presses = 0; presses < 4; presses++) {
      assert_running_call_is_in_view("judge(3)");
      press("<Control>bracketright");
    }
    driver_close();
  }
  driver_open_sized(1024, 600);
  act("page::learn");
  act("size(12)");
  act("go-to(uint64 3000)");
  SEE("judge(10)");
  assert_running_call_is_in_view("judge(10)");
  driver_close();
  gtk_settings_reset_property(gtk_settings_get_default(), "gtk-font-name");
}

static void test_the_timelines_marks_keep_apart(void) {
  driver_open(TRUE);
  act("page::learn");
  act("size(10)");
  draw_a_few_frames();
  GtkWidget *bar = widget_of_type(NQ_TYPE_TIMELINE_BAR);
  GdkRectangle trough;
  gtk_range_get_range_rect(GTK_RANGE(bar), &trough);
  int marked_pixels = 0;
  for (int x = 0; x < 20; x++)
    marked_pixels +=
        drawn_color(bar, (NqPoint){trough.x + trough.width / 2.0 + x, trough.y - 3}) != 0x000000ff;
  g_assert_true(marked_pixels > 0 && marked_pixels <= 10);
  driver_close();
}

static void test_dialogs_and_labels_grow_with_the_text(void) {
  driver_open_sized(1400, 1000);
  const double usual_margin = drawn_geometry().margin;
  driver_close();
  g_object_set(gtk_settings_get_default(), "gtk-font-name", "Cantarell 11", "gtk-xft-dpi",
               144 * PANGO_SCALE, NULL);
  driver_open_sized(1400, 1000);
  g_assert_cmpfloat(drawn_geometry().margin, >, 1.3 * usual_margin);
  click("Play");
  click("More Puzzles");
  GtkWidget *dialog = GTK_WIDGET(await_window("More Puzzles"));
  g_assert_true(lies_within(control("Hard"), dialog) &&
                lies_within(control("Puzzle code"), dialog));
  driver_close();
  gtk_settings_reset_property(gtk_settings_get_default(), "gtk-font-name");
  gtk_settings_reset_property(gtk_settings_get_default(), "gtk-xft-dpi");
}

static gboolean is_coloured_code(GtkWidget *widget, gconstpointer data) {
  return GTK_IS_LABEL(widget) && gtk_label_get_attributes(GTK_LABEL(widget)) &&
         strstr(gtk_label_get_text(GTK_LABEL(widget)), "public class");
}

static char *colours_of_the_code(void) {
  GtkWidget *line = find_widget(GTK_WIDGET(window), is_coloured_code, NULL);
  return pango_attr_list_to_string(gtk_label_get_attributes(GTK_LABEL(line)));
}

static void test_the_program_is_coloured_anew_in_another_style(void) {
  driver_open(TRUE);
  open_full_learn();
  draw_a_few_frames();
  g_autofree char *light = colours_of_the_code();
  act("style::dark");
  g_autofree char *dark = colours_of_the_code();
  g_assert_cmpstr(light, !=, dark);
  driver_close();
}

static void test_a_refused_code_stays_in_view(void) {
  driver_open(TRUE);
  click("Play");
  click("More Puzzles");
  await_window("More Puzzles");
  fill_in("Puzzle code", "2026-02-30");
  SEE("is not a day");
  draw_a_few_frames();
  g_assert_cmpfloat(point_in(control("Puzzle code"), 0, 1).y, <,
                    point_in(label_with("is not a day"), 0, 0).y);
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/layout/no-label-is-cut-short", test_no_label_is_cut_short);
  g_test_add_func("/layout/a-hint-is-in-view-in-a-low-window",
                  test_a_hint_is_in_view_in_a_low_window);
  g_test_add_func("/layout/time-runs-rightwards-in-right-to-left-languages",
                  test_time_runs_rightwards_in_right_to_left_languages);
  g_test_add_func("/layout/a-wide-tooltip-stays-on-one-line",
                  test_a_wide_tooltip_stays_on_one_line);
  g_test_add_func("/layout/learn-shows-the-running-call-and-no-overlap",
                  test_learn_shows_the_running_call_and_no_overlap);
  g_test_add_func("/layout/the-timelines-marks-keep-apart", test_the_timelines_marks_keep_apart);
  g_test_add_func("/layout/dialogs-and-labels-grow-with-the-text",
                  test_dialogs_and_labels_grow_with_the_text);
  g_test_add_func("/layout/the-program-is-coloured-anew-in-another-style",
                  test_the_program_is_coloured_anew_in_another_style);
  g_test_add_func("/layout/a-refused-code-stays-in-view", test_a_refused_code_stays_in_view);
  return shell_run_tests();
}
