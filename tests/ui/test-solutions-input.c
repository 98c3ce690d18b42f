/* The Solutions page, under real clicks and keys. */
#include "real-input.h"

static void open_on_the_92(void) {
  driver_open(TRUE);
  SEE("92 solutions");
  settle();
}

typedef struct {
  guint releases;
  gboolean scrolled;
} Arrived;

static gboolean note_event(Arrived *arrived, GdkEvent *event) {
  arrived->releases += gdk_event_get_event_type(event) == GDK_BUTTON_RELEASE;
  arrived->scrolled |= gdk_event_get_event_type(event) == GDK_SCROLL;
  return GDK_EVENT_PROPAGATE;
}

/* Under Openbox, some clicks within a millisecond of each other never reach any program. Each one
 * that does must count. The pointer stays where it is, so the button must too. */
static void test_no_click_is_dropped(void) {
  const int pauses[] = {0, 1, 7, 30};
  for (gsize i = 0; i < G_N_ELEMENTS(pauses); i++) {
    open_on_the_92();
    Arrived arrived = {0};
    GtkEventController *counter = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(counter, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(counter, "event", G_CALLBACK(note_event), &arrived);
    gtk_widget_add_controller(GTK_WIDGET(window), counter);
    const NqPoint next = point_in(control("Next solution"), 0.5, 0.5);
    move_to(next);
    for (int clicks = 0; clicks < 40; clicks++) {
      send_button(LEFT, TRUE);
      driver_pause(clicks % 2 ? pauses[i] : 0);
      send_button(LEFT, FALSE);
      driver_pause(pauses[i]);
    }
    /* A turn of the wheel arrives after the last click, if it is not dropped too. */
    for (const gint64 since = g_get_monotonic_time(); !arrived.scrolled;
         driver_turn(since, "a scroll"))
      click_at(next, WHEEL_DOWN);
    g_assert_cmpuint(arrived.releases, >, 0);
    g_autofree char *expected = g_strdup_printf("Solution %u:", 1 + arrived.releases);
    SEE(expected);
    driver_close();
  }
}

static void test_keys_step_from_the_start(void) {
  open_on_the_92();
  const char *const steps[][2] = {{"Right", "Solution 2:"},         {"Down", "Solution 3:"},
                                  {"Page_Down", "Solution 4:"},     {"Up", "Solution 3:"},
                                  {"End", "Solution 92:"},          {"Page_Up", "Solution 91:"},
                                  {"<Control>Home", "Solution 1:"}, {"F9", "Solution 1:"},
                                  {"Right", "Solution 2:"}};
  for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
    press(steps[i][0]);
    driver_draw_frame();
    SEE(steps[i][1]);
  }
  driver_close();
}

static void test_a_row_can_be_clicked(void) {
  open_on_the_92();
  click("Solution 5: 1 3 5 7 2 0 6 4");
  WAIT_UNTIL(shows(&(NqSolution){8, {1, 3, 5, 7, 2, 0, 6, 4}}));
  driver_close();
}

static void test_arrows_step_after_a_typed_number(void) {
  open_on_the_92();
  fill_in("Solution number", "30");
  SEE("Solution 30:");
  press("Right");
  SEE("Solution 31:");
  type_text("47");
  press("Return");
  SEE("Solution 47:");
  click("Solution number");
  type_text("31");
  press("Return");
  SEE("Solution 31:");
  fill_in("Solution number", "93");
  SEE("There is no solution 93");
  g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(control("Solution number"))), ==, "31");
  fill_in("Board size", "6");
  SEE("4 solutions");
  press("Right");
  SEE("Solution 2: 2 5 1 4 0 3");
  driver_close();
}

static void test_a_size_out_of_range_is_explained(void) {
  open_on_the_92();
  const char *const typed[] = {"1001", "0", "ten"};
  for (gsize i = 0; i < G_N_ELEMENTS(typed); i++) {
    g_autofree char *expected = g_strdup_printf("from 1 to 1,000, not “%s”", typed[i]);
    fill_in("Board size", typed[i]);
    SEE(expected);
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(control("Board size"))), ==, "8");
  }
  driver_close();
}

static void test_undo_returns_to_the_solution(void) {
  open_on_the_92();
  fill_in("Solution number", "45");
  SEE("Solution 45:");
  click_square(0, 1, LEFT);
  SEE("8 solutions fit");
  click_square(1, 5, LEFT);
  SEE("2 solutions fit");
  press("<Control>z");
  press("<Control>z");
  SEE("Solution 45:");
  driver_close();
}

static void test_a_new_size_offers_the_pins_back(void) {
  open_on_the_92();
  click_square(0, 1, LEFT);
  click_square(1, 3, RIGHT);
  SEE("7 solutions fit");
  press("<Control>plus");
  SEE("352 solutions");
  click("Undo");
  SEE("7 solutions fit");
  driver_close();
}

/* GTK warns, which fails the test, if the list is scrolled to rows that it has not laid out. */
static void test_scrolling_while_rows_arrive(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(18);
  driver_open(TRUE);
  act("size(18)");
  SEE("Solution 1:");
  GtkWidget *list = widget_of_type(GTK_TYPE_LIST_VIEW);
  driver_draw_frame();
  const NqPoint on_rows = point_in(list, 0.5, 0.5);
  const NqPoint on_scrollbar = point_in(gtk_widget_get_parent(list), 0.95, 0.95);
  const NqPoint on_last = point_in(control("Last solution"), 0.5, 0.5);
  for (int round = 0; round < 400; round++) {
    const int choice = g_rand_int_range(random, 0, 20);
    const int button = choice < 8 ? LEFT : WHEEL_UP + choice % 2;
    send_motion(choice == 0 ? on_last : choice < 6 ? on_scrollbar : on_rows);
    send_button(button, TRUE);
    send_button(button, FALSE);
    driver_pause(g_rand_int_range(random, 0, 12));
  }
  fill_in("Solution number", "2");
  SEE("Solution 2:");
  driver_close();
}

static gboolean is_count_button(GtkWidget *widget, gconstpointer data) {
  return GTK_IS_BUTTON(widget) && g_strcmp0(gtk_button_get_label(GTK_BUTTON(widget)), "Count") == 0;
}

static void test_long_work_says_so_first(void) {
  driver_open(TRUE);
  act("size(22)");
  SEE("The whole count takes roughly");
  control("Count");
  act("size(32)");
  SEE("Counting would take roughly");
  g_assert_nonnull(label_with("years."));
  g_assert_null(find_widget(GTK_WIDGET(window), is_count_button, NULL));
  click("Heat Map");
  SEE("The heat map would take roughly");
  driver_close();
}

static gboolean is_popover(GtkWidget *widget, gconstpointer data) {
  return GTK_IS_POPOVER(widget);
}

static gboolean is_sliding(GtkWidget *widget, gconstpointer data) {
  return GTK_IS_STACK(widget) && gtk_stack_get_transition_running(GTK_STACK(widget));
}

static void open_notation_submenu(void) {
  click("Main menu");
  click("Notation");
  SEE("From 1");
  WAIT_UNTIL(!find_widget(GTK_WIDGET(window), is_sliding, NULL));
}

static void assert_keys_work_after_the_menu(void) {
  WAIT_UNTIL(!find_widget(GTK_WIDGET(window), is_popover, NULL));
  driver_draw_frame();
  press("Page_Down");
  SEE("Solution 2:");
}

static void test_keys_work_after_a_choice_in_a_submenu(void) {
  driver_open(TRUE);
  settle();
  open_notation_submenu();
  click("Algebraic");
  SEE("Solution 1: a8");
  assert_keys_work_after_the_menu();
  driver_close();
}

static void test_keys_work_after_escape_in_a_submenu(void) {
  driver_open(TRUE);
  settle();
  open_notation_submenu();
  press("Escape");
  assert_keys_work_after_the_menu();
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/solutions-input/no-click-is-dropped", test_no_click_is_dropped);
  g_test_add_func("/solutions-input/keys-step-from-the-start", test_keys_step_from_the_start);
  g_test_add_func("/solutions-input/a-row-can-be-clicked", test_a_row_can_be_clicked);
  g_test_add_func("/solutions-input/arrows-step-after-a-typed-number",
                  test_arrows_step_after_a_typed_number);
  g_test_add_func("/solutions-input/a-size-out-of-range-is-explained",
                  test_a_size_out_of_range_is_explained);
  g_test_add_func("/solutions-input/undo-returns-to-the-solution",
                  test_undo_returns_to_the_solution);
  g_test_add_func("/solutions-input/a-new-size-offers-the-pins-back",
                  test_a_new_size_offers_the_pins_back);
  g_test_add_func("/solutions-input/scrolling-while-rows-arrive", test_scrolling_while_rows_arrive);
  g_test_add_func("/solutions-input/long-work-says-so-first", test_long_work_says_so_first);
  g_test_add_func("/solutions-input/keys-work-after-a-choice-in-a-submenu",
                  test_keys_work_after_a_choice_in_a_submenu);
  g_test_add_func("/solutions-input/keys-work-after-escape-in-a-submenu",
                  test_keys_work_after_escape_in_a_submenu);
  return shell_run_tests();
}
