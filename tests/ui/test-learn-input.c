/* Learn, under real clicks and keys. */
#include "real-input.h"
#include "ui/learn/listing-view.h"
#include "ui/learn/panels.h"
#include "ui/widgets/settings.h"

enum { LOW_WIDTH = 1024, LOW_HEIGHT = 600, WIDE = 1900, HIGH = 1040 };

static void open_learn(int width, int height, int size) {
  driver_open_sized(width, height);
  open_full_learn();
  act("size(%d)", size);
  SEE("The board is empty");
  settle();
  await_stillness();
}

static void test_left_and_right_step_at_once(void) {
  driver_open(TRUE);
  open_full_learn();
  SEE("The first call looks");
  press("Right");
  SEE("is safe, since the board is empty");
  press("Left");
  SEE("The first call looks");
  SEE("1.0/s");
  driver_close();
}

static void test_all_panels_stand_together_on_a_large_screen(void) {
  open_learn(WIDE, HIGH, 8);
  g_assert_true(widget_of_type(NQ_TYPE_PROGRAM_PANEL) != NULL &&
                widget_of_type(NQ_TYPE_STACK_PANEL) != NULL &&
                widget_of_type(NQ_TYPE_TREE_VIEW) != NULL);
  driver_close();
}

static void test_code_and_stack_stand_together_on_a_small_screen(void) {
  open_learn(LOW_WIDTH, LOW_HEIGHT, 8);
  g_assert_true(widget_of_type(NQ_TYPE_PROGRAM_PANEL) != NULL &&
                widget_of_type(NQ_TYPE_STACK_PANEL) != NULL);
  click("Show the Tree");
  WAIT_UNTIL(widget_of_type(NQ_TYPE_TREE_VIEW) != NULL);
  driver_close();
}

static double scroll_of_listing(void) {
  driver_draw_frame();
  return point_in(widget_of_type(NQ_TYPE_LISTING_VIEW), 0, 0).y;
}

static void test_the_listing_stays_still(void) {
  const int steps_past_the_first_solution = 45;
  open_learn(LOW_WIDTH, LOW_HEIGHT, 4);
  const double scroll = scroll_of_listing();
  for (int step = 0; step < steps_past_the_first_solution; step++) {
    press("Right");
    g_assert_cmpfloat(scroll_of_listing(), ==, scroll);
  }
  SEE("check(2)");
  driver_close();
}

/* Scrolling in the middle of a layout once made GTK warn, and left the listing half drawn. */
static void test_each_program_can_follow_each_other(void) {
  open_learn(WIDE, HIGH, 4);
  act("go-to(uint64 23)");
  for (guint i = 0; i < 2 * NQ_LANGUAGES * 3; i++) {
    g_settings_set_uint(nq_settings(), i % 2 ? "learn-test" : "learn-language",
                        (i / 2 + i / 6) % 3);
    await_stillness();
  }
  SEE("Back from a dead end");
  driver_close();
}

static void test_a_chapter_is_done_by_clicks_and_remembered(void) {
  open_learn(LOW_WIDTH, LOW_HEIGHT, 8);
  click("Course");
  SEE("1 of 10");
  driver_draw_frame();
  click_square(0, 0, LEFT);
  SEE("on the same diagonal");
  click_square(0, 1, LEFT);
  click_square(5, 3, LEFT);
  press("Right"); /* which must not leave the course */
  click("Next Chapter");
  SEE("2 of 10");
  click("Leave for the full view");
  control("Course");
  driver_close();

  driver_open(FALSE);
  open_full_learn();
  click("Course");
  SEE("2 of 10");
  driver_close();
}

static void test_a_chapter_is_done_by_keys(void) {
  open_learn(LOW_WIDTH, LOW_HEIGHT, 8);
  act("chapter(5)");
  SEE("Why It Goes On");
  for (int i = 0; i < 3; i++) {
    press("Down");
    press("Right");
  }
  press("space");
  SEE("check(3) has gone on with i = 3");
  press("Return");
  SEE("6 of 10");
  driver_close();
}

static void test_predict_takes_squares_and_go_back(void) {
  open_learn(LOW_WIDTH, LOW_HEIGHT, 4);
  click("More");
  click("Predict");
  SEE("Click the square of the next queen");
  driver_draw_frame();
  click_square(0, 0, LEFT);
  click_square(1, 1, LEFT);
  SEE("The queen in row 0 attacks it");
  g_assert_true(scene()->marks.distances);
  click_square(1, 2, LEFT);
  click("Go Back");
  SEE("row 2 had no safe square left");
  SEE("2 of 3 right");
  g_assert_cmpint(queens(), ==, 1);
  driver_close();
}

static void test_a_click_outside_predict_says_what_to_do(void) {
  open_learn(LOW_WIDTH, LOW_HEIGHT, 4);
  click_square(0, 0, LEFT);
  SEE("Press Predict");
  click("Predict");
  SEE("Click the square of the next queen");
  driver_close();
}

static int font_size(void) {
  return pango_font_description_get_size(pango_context_get_font_description(
      gtk_widget_get_pango_context(label_with("The board is empty"))));
}

static void test_text_has_its_own_larger_and_smaller(void) {
  open_learn(LOW_WIDTH, LOW_HEIGHT, 4);
  const int usual = font_size();
  press("<Control>bracketright");
  WAIT_UNTIL(font_size() > usual);
  press("<Control>bracketleft");
  WAIT_UNTIL(font_size() == usual);
  driver_close();
}

static void test_text_grows_in_full_screen(void) {
  open_learn(LOW_WIDTH, LOW_HEIGHT, 4);
  const int usual = font_size();
  press("F11");
  WAIT_UNTIL(font_size() > usual * 1.4);
  press("F11");
  WAIT_UNTIL(font_size() == usual);
  driver_close();
}

/* Of the tree as it is drawn. */
static guint picture_hash(void) {
  GtkWidget *tree = widget_of_type(NQ_TYPE_TREE_VIEW);
  g_autoptr(GtkSnapshot) snapshot = gtk_snapshot_new();
  GTK_WIDGET_GET_CLASS(tree)->snapshot(tree, snapshot);
  g_autoptr(GskRenderNode) node = gtk_snapshot_to_node(snapshot);
  g_autoptr(GdkTexture) texture =
      gsk_renderer_render_texture(gtk_native_get_renderer(GTK_NATIVE(window)), node, NULL);
  g_autoptr(GBytes) png = gdk_texture_save_to_png_bytes(texture);
  return g_bytes_hash(png);
}

static void test_the_tree_zooms_and_pans(void) {
  open_learn(LOW_WIDTH, LOW_HEIGHT, 6);
  act("last");
  click("Show the Tree");
  WAIT_UNTIL(widget_of_type(NQ_TYPE_TREE_VIEW) != NULL);
  driver_draw_frame();
  GtkWidget *tree = widget_of_type(NQ_TYPE_TREE_VIEW);
  click_at(point_in(tree, 0.99, 0.01), LEFT); /* for the keys */
  press("0");
  const guint whole = picture_hash();
  click_at(point_in(tree, 0.5, 0.5), WHEEL_UP);
  const guint zoomed = picture_hash();
  g_assert_cmpuint(zoomed, !=, whole);
  drag(point_in(tree, 0.5, 0.5), point_in(tree, 0.45, 0.5), LEFT);
  let_go(LEFT);
  g_assert_cmpuint(picture_hash(), !=, zoomed);
  SEE("The search is over"); /* a drag is no click on a node */
  press("0");
  g_assert_cmpuint(picture_hash(), ==, whole);
  driver_close();
}

static gboolean is_sliding(GtkWidget *widget, gconstpointer data) {
  return GTK_IS_STACK(widget) && gtk_stack_get_transition_running(GTK_STACK(widget));
}

static void test_a_bug_is_switched_on_found_and_fixed(void) {
  open_learn(LOW_WIDTH, LOW_HEIGHT, 4);
  g_assert_null(label_with("First Mistake"));
  click("More");
  click("Switch On a Bug");
  WAIT_UNTIL(label_with("Columns Untested") && !find_widget(GTK_WIDGET(window), is_sliding, NULL));
  click("Columns Untested");
  SEE("Bug: Columns Untested");
  SEE("if (n == i)");
  SEE("if (array[n] == array[i]) // correct");
  click("First Mistake");
  SEE("passes the test, though it is in the same column");
  g_assert_cmpint(queens(), ==, 2);
  g_assert_true(scene()->marks.conflicts);
  click("Fix the Bug");
  SEE("Row 1, column 0 is in the same column");
  WAIT_UNTIL(!label_with("First Mistake") && !label_with("if (n == i)"));
  press("Right");
  SEE("Row 1, column 1 is on a diagonal");
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/learn-input/left-and-right-step-at-once", test_left_and_right_step_at_once);
  g_test_add_func("/learn-input/all-panels-stand-together-on-a-large-screen",
                  test_all_panels_stand_together_on_a_large_screen);
  g_test_add_func("/learn-input/code-and-stack-stand-together-on-a-small-screen",
                  test_code_and_stack_stand_together_on_a_small_screen);
  g_test_add_func("/learn-input/the-listing-stays-still", test_the_listing_stays_still);
  g_test_add_func("/learn-input/each-program-can-follow-each-other",
                  test_each_program_can_follow_each_other);
  g_test_add_func("/learn-input/a-chapter-is-done-by-clicks-and-remembered",
                  test_a_chapter_is_done_by_clicks_and_remembered);
  g_test_add_func("/learn-input/a-chapter-is-done-by-keys", test_a_chapter_is_done_by_keys);
  g_test_add_func("/learn-input/predict-takes-squares-and-go-back",
                  test_predict_takes_squares_and_go_back);
  g_test_add_func("/learn-input/a-click-outside-predict-says-what-to-do",
                  test_a_click_outside_predict_says_what_to_do);
  g_test_add_func("/learn-input/text-has-its-own-larger-and-smaller",
                  test_text_has_its_own_larger_and_smaller);
  g_test_add_func("/learn-input/text-grows-in-full-screen", test_text_grows_in_full_screen);
  g_test_add_func("/learn-input/the-tree-zooms-and-pans", test_the_tree_zooms_and_pans);
  g_test_add_func("/learn-input/a-bug-is-switched-on-found-and-fixed",
                  test_a_bug_is_switched_on_found_and_fixed);
  return shell_run_tests();
}
