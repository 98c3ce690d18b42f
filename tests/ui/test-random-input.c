/* Sends random real clicks, drags and keys, at the pace of a person and of a machine. MONKEY_EVENTS
 * and MONKEY_SEED make it longer or different. */
#include "monkey.h"
#include "real-input.h"
#include "warnings.h"

static const char *const KEYS[] = {"Left",
                                   "Right",
                                   "Right",
                                   "Up",
                                   "Down",
                                   "Down",
                                   "space",
                                   "space",
                                   "Return",
                                   "x",
                                   "Tab",
                                   "Tab",
                                   "<Shift>Tab",
                                   "Escape",
                                   "Escape",
                                   "Home",
                                   "End",
                                   "Page_Up",
                                   "Page_Down",
                                   "BackSpace",
                                   "0",
                                   "1",
                                   "2",
                                   "9",
                                   "F5",
                                   "F6",
                                   "F7",
                                   "F9",
                                   "F10",
                                   "<Alt>1",
                                   "<Alt>1",
                                   "<Alt>2",
                                   "<Alt>2",
                                   "<Alt>3",
                                   "<Alt>4",
                                   "<Control>bracketleft",
                                   "<Control>bracketright",
                                   "<Shift>Left",
                                   "plus",
                                   "minus",
                                   "<Control>plus",
                                   "<Control>minus",
                                   "<Control>z",
                                   "<Control>z",
                                   "<Control>y",
                                   "<Control>c",
                                   "<Control>c",
                                   "<Control><Shift>c",
                                   "<Control>v",
                                   "<Control>b",
                                   "<Control>g",
                                   "<Control>h",
                                   "<Control>h",
                                   "<Control>n",
                                   "<Control>t",
                                   "<Control>d",
                                   "<Alt>Left",
                                   "p",
                                   "<Control>e",
                                   "<Control>End"};

/* A person, a hurried one, and a machine: the longest pause between events, in milliseconds. */
static const int PACES[] = {120, 15, 15, 1, 1, 1};
enum { EVENTS_AT_ONE_PACE = 60, TRIES_TO_RAISE_THE_WINDOW = 100 };

static gboolean collect_control(GtkWidget *widget, gconstpointer controls) {
  if ((GTK_IS_BUTTON(widget) || gtk_widget_get_focusable(widget) || GTK_IS_RANGE(widget)) &&
      !g_str_equal(gtk_widget_get_css_name(widget), "square") &&
      !gtk_widget_get_ancestor(widget, GTK_TYPE_WINDOW_CONTROLS) &&
      gtk_widget_get_ancestor(widget, GTK_TYPE_LIST_VIEW) == NULL)
    g_ptr_array_add((GPtrArray *)controls, widget);
  return FALSE;
}

/* On a control, on the board, or anywhere below the header, whose buttons could hide the window. */
static NqPoint random_point(GRand *random) {
  GtkWidget *front = GTK_WIDGET(front_window());
  g_autoptr(GPtrArray) controls = g_ptr_array_new();
  const double x = g_rand_double_range(random, 0.05, 0.95);
  const double y = g_rand_double_range(random, 0.15, 0.85);
  const int choice = g_rand_int_range(random, 0, 3 << 20);
  find_widget(front, collect_control, controls);
  GtkWidget *target = front;
  if (choice % 3 == 0 && controls->len > 0)
    target = controls->pdata[choice / 3 % controls->len];
  if (choice % 3 == 1 && front == GTK_WIDGET(window) && gtk_widget_get_mapped(GTK_WIDGET(board())))
    target = GTK_WIDGET(board());
  /* Events that come before a layout are part of the test. */
  return point_without_waiting(target, x, y);
}

typedef struct {
  GRand *random;
  int pace;
  guint events;
} Monkey;

static void pause_after_event(Monkey *monkey) {
  if (++monkey->events % EVENTS_AT_ONE_PACE == 0)
    monkey->pace = PACES[g_rand_int_range(monkey->random, 0, G_N_ELEMENTS(PACES))];
  driver_pause(g_rand_int_range(monkey->random, 0, monkey->pace + 1));
}

static void press_a_key(Monkey *monkey) {
  const char *key = KEYS[g_rand_int_range(monkey->random, 0, G_N_ELEMENTS(KEYS))];
  send_key(key, TRUE);
  pause_after_event(monkey);
  send_key(key, FALSE);
  pause_after_event(monkey);
}

static void use_the_pointer(Monkey *monkey, int button, gboolean dragging) {
  const NqPoint from = random_point(monkey->random);
  const NqPoint to = random_point(monkey->random);
  send_motion(from);
  pause_after_event(monkey);
  send_button(button, TRUE);
  pause_after_event(monkey);
  if (dragging) {
    send_motion(to);
    pause_after_event(monkey);
  }
  send_button(button, FALSE);
  pause_after_event(monkey);
}

/* Random keys in a file chooser or a print dialog could reach beyond the scratch folder. */
static gboolean is_ours(GtkWindow *dialog) {
  return ADW_IS_WINDOW(dialog) || NQ_IS_WINDOW(dialog);
}

static GtkWindow *find_foreign_dialog(void) {
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (const GList *link = windows; link; link = link->next)
    if (gtk_widget_get_visible(link->data) && !is_ours(link->data))
      return link->data;
  return NULL;
}

static gboolean close_in_main_loop(gpointer data) {
  GtkWindow *dialog = find_foreign_dialog();
  if (dialog)
    gtk_window_close(dialog);
  return G_SOURCE_REMOVE;
}

/* From the main loop, as a click or a key would do it. A GtkAlertDialog that is closed from outside
 * the loop destroys its window twice, and the chooser raises one if it is closed very soon. */
static gboolean close_foreign_dialog(void) {
  if (!find_foreign_dialog())
    return FALSE;
  const guint closing = g_idle_add_full(G_PRIORITY_DEFAULT, close_in_main_loop, NULL, NULL);
  WAIT_UNTIL(!g_main_context_find_source_by_id(NULL, closing));
  handle_events();
  return TRUE;
}

static void do_something(Monkey *monkey) {
  const int kind = g_rand_int_range(monkey->random, 0, 100);
  if (kind < 45)
    press_a_key(monkey);
  else if (kind < 80)
    use_the_pointer(monkey, LEFT, kind >= 72);
  else if (kind < 88)
    use_the_pointer(monkey, RIGHT, kind >= 85);
  else
    use_the_pointer(monkey, kind < 93 ? WHEEL_UP : WHEEL_DOWN, FALSE);
}

/* A drag on a header bar could push its window off the screen. Clicks would then miss it, and GTK
 * 4.8 finds no monitor for a popover that opens out there, and gives it a wrong size. */
static gboolean disable_window_dragging(GSignalInvocationHint *hint, guint count,
                                        const GValue *arguments, gpointer data) {
  GtkWidget *widget = g_value_get_object(&arguments[0]);
  if (!GTK_IS_WINDOW_HANDLE(widget))
    return TRUE;
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_GESTURE_DRAG(controller))
      gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller), GTK_PHASE_NONE);
  }
  return TRUE;
}

static void keep_windows_in_place(void) {
  /* A class has no signals until it is first used. */
  gpointer widget_class = g_type_class_ref(GTK_TYPE_WIDGET);
  g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, disable_window_dragging,
                             NULL, NULL);
  g_type_class_unref(widget_class);
}

/* A stray click can minimise it, and the window manager then takes no request to raise it. */
static void bring_window_back(void) {
  for (int tries = 0; tries < TRIES_TO_RAISE_THE_WINDOW && window && !front_window(); tries++) {
    gtk_window_present(GTK_WINDOW(window));
    press("Escape");
    driver_pause(20);
  }
  if (front_window())
    return;
  driver_close();
  driver_open(FALSE);
}

static void test_random_events(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(from_environment("MONKEY_SEED", 13));
  Monkey monkey = {.random = random};
  keep_windows_in_place();
  driver_open(TRUE);
  while (monkey.events < from_environment("MONKEY_EVENTS", 2000)) {
    handle_events();
    if (!window) {
      driver_close();
      driver_open(FALSE);
    } else if (close_foreign_dialog()) {
      continue;
    } else if (!front_window()) {
      bring_window_back();
    } else {
      g_action_map_remove_action(G_ACTION_MAP(window), "help"); /* it starts a web browser */
      assert_nothing_stale();
      do_something(&monkey);
    }
  }
  driver_close();
}

int main(int argc, char **argv) {
  /* GTK 4.8 can miscount presses when a grab begins while a button is down. A bare window shows it:
   * press the right button on an entry, and move away. */
  if (gtk_get_minor_version() < 12)
    excuse_warning("Broken accounting of active state");
  driver_init(&argc, &argv);
  g_test_add_func("/monkey/events", test_random_events);
  return shell_run_tests();
}
