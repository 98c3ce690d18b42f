/* Tab and Shift+Tab reach every control, on each page and in a dialog. */
#include "real-input.h"
#include "ui/widgets/notice.h"

/* More than any page has stops. */
enum { PRESSES = 80 };

static gboolean is_control(GtkWidget *widget) {
  const gboolean takes_input =
      GTK_IS_BUTTON(widget) || GTK_IS_TEXT(widget) || NQ_IS_BOARD_VIEW(widget);
  return takes_input && gtk_widget_is_sensitive(widget) &&
         !gtk_widget_get_ancestor(widget, GTK_TYPE_WINDOW_CONTROLS) &&
         !GTK_IS_SPIN_BUTTON(gtk_widget_get_parent(widget));
}

static gboolean collect_control(GtkWidget *widget, gconstpointer controls) {
  if (is_control(widget))
    g_hash_table_add((GHashTable *)controls, widget);
  return FALSE;
}

static void print_control(gpointer widget, gpointer same_widget, gpointer key) {
  const char *label = GTK_IS_BUTTON(widget) ? gtk_button_get_label(widget) : NULL;
  g_test_message("%s does not reach the %s “%s”", (char *)key, G_OBJECT_TYPE_NAME(widget),
                 label ? label : gtk_widget_get_tooltip_text(widget));
}

static void assert_all_reached_by(const char *key) {
  g_autoptr(GHashTable) unreached = g_hash_table_new(NULL, NULL);
  settle();
  await_stillness();
  find_widget(GTK_WIDGET(front_window()), collect_control, unreached);
  g_assert_cmpuint(g_hash_table_size(unreached), >, 0);
  for (int i = 0; i < PRESSES && g_hash_table_size(unreached) > 0; i++) {
    press(key);
    for (GtkWidget *widget = gtk_window_get_focus(front_window()); widget;
         widget = gtk_widget_get_parent(widget))
      g_hash_table_remove(unreached, widget);
  }
  g_hash_table_foreach(unreached, print_control, (gpointer)key);
  g_assert_cmpuint(g_hash_table_size(unreached), ==, 0);
}

static void test_every_control_is_reached(void) {
  static const char *const STEPS[] = {
      "page::solutions", "toggle-queen((0, 0))", "size(40)",    "page::play",    "puzzle::8RM-7",
      "page::learn",     "chapter(4)",           "page::check", "check-example", "compare"};
  driver_open(TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS(STEPS); i++) {
    g_test_message("After %s", STEPS[i]);
    act("%s", STEPS[i]);
    if (g_str_equal(STEPS[i], "compare"))
      await_window("Compare Algorithms");
    nq_notice_dismiss(GTK_WIDGET(window)); /* or it would go in the middle */
    assert_all_reached_by("Tab");
    assert_all_reached_by("<Shift>Tab");
  }
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/tab-order/every-control-is-reached", test_every_control_is_reached);
  return shell_run_tests();
}
