/* The program from outside, as a screen reader and a script on the session bus meet it. */
#include "shell.h"

#include <atspi/atspi.h>
#include <gio/gio.h>

static GSubprocess *program;

static void act(const char *action, const char *parameter) {
  shell_ok("gdbus call --session -d " NQ_APP_ID
           " -o /org/nqueens/NQueens/window/1 -m org.gtk.Actions.Activate %s \"[%s]\" '{}'",
           action, parameter);
}

static void start(const char *first, const char *second) {
  program = g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, "nqueens", first, second, NULL);
  shell_ok(
      "gdbus wait --session --timeout 60 " NQ_APP_ID " && until gdbus call --session -d " NQ_APP_ID
      " -o /org/nqueens/NQueens/window/1 -m org.gtk.Actions.Describe hint; do sleep 0.1; done");
}

static void kill_program(void) {
  g_subprocess_force_exit(program);
  g_subprocess_wait(program, NULL, NULL);
  g_assert_cmpint(g_subprocess_get_term_sig(program), ==, SIGKILL);
  g_clear_object(&program);
}

static gboolean is_control(AtspiRole role) {
  const AtspiRole controls[] = {
      ATSPI_ROLE_PUSH_BUTTON,  ATSPI_ROLE_TOGGLE_BUTTON, ATSPI_ROLE_CHECK_BOX,
      ATSPI_ROLE_RADIO_BUTTON, ATSPI_ROLE_COMBO_BOX,     ATSPI_ROLE_SLIDER,
      ATSPI_ROLE_SPIN_BUTTON,  ATSPI_ROLE_TEXT,          ATSPI_ROLE_ENTRY,
      ATSPI_ROLE_LIST_ITEM,    ATSPI_ROLE_TABLE_CELL,    ATSPI_ROLE_MENU_ITEM,
      ATSPI_ROLE_PROGRESS_BAR};
  for (gsize i = 0; i < G_N_ELEMENTS(controls); i++)
    if (role == controls[i])
      return TRUE;
  return FALSE;
}

/* Lists every name, a line each, and every control that lacks one. */
static void walk(AtspiAccessible *node, const char *place, GString *names, GString *nameless) {
  g_autofree char *name = atspi_accessible_get_name(node, NULL);
  g_autofree char *role = atspi_accessible_get_role_name(node, NULL);
  const AtspiRole kind = atspi_accessible_get_role(node, NULL);
  /* Without a name, GTK falls back on the widget's class. */
  const gboolean named = name && *name && !g_str_has_prefix(name, "Gtk") &&
                         !g_str_has_prefix(name, "Adw") && !g_str_has_prefix(name, "Nq");
  if (named)
    g_string_append_printf(names, "%s\n", name);
  else if (is_control(kind))
    g_string_append_printf(nameless, "%s “%s” in “%s”\n", role, name, place);
  for (int i = 0;
       kind != ATSPI_ROLE_SPIN_BUTTON && i < atspi_accessible_get_child_count(node, NULL); i++) {
    g_autoptr(GObject) child = G_OBJECT(atspi_accessible_get_child_at_index(node, i, NULL));
    if (child)
      walk(ATSPI_ACCESSIBLE(child), named ? name : place, names, nameless);
  }
}

/* Waits until a screen reader could find the text, and checks all that it would meet then. */
static void hear(const char *text) {
  g_autoptr(GString) names = g_string_new(NULL);
  g_autoptr(GString) nameless = g_string_new(NULL);
  for (int tries = 0; tries < 100 && (!strstr(names->str, text) || nameless->len > 0);
       tries += nameless->len ? 20 : 1) {
    g_usleep(100000);
    while (g_main_context_iteration(NULL, FALSE))
      continue;
    g_autoptr(GObject) desktop = G_OBJECT(atspi_get_desktop(0));
    atspi_accessible_clear_cache(ATSPI_ACCESSIBLE(desktop));
    walk(ATSPI_ACCESSIBLE(desktop), "", g_string_truncate(names, 0),
         g_string_truncate(nameless, 0));
  }
  assert_contains(names->str, text);
  g_assert_cmpstr(nameless->str, ==, "");
}

static void test_everything_has_a_name(void) {
  start("--page", "solutions");
  hear("Solution 1: 0 4 7 5 2 6 1 3");
  act("page", "<'learn'>");
  hear("How a Queen Attacks");
  for (int chapter = 7; chapter <= 10; chapter++) {
    g_autofree char *number = g_strdup_printf("<%d>", chapter);
    g_autofree char *title = g_strdup_printf("%d of 10", chapter);
    act("chapter", number);
    hear(title);
  }
  act("chapter", "<0>");
  hear("The board is empty");
  act("chapter", "<4>");
  hear("A Dead End, and Going Back");
  act("chapter", "<6>");
  hear("Search tree");
  act("algorithm", "<'annealing'>");
  hear("Restart");
  act("page", "<'play'>");
  act("hint", "");
  hear("Look at row 0");
  act("toggle-queen", "<(0, 4)>");
  act("toggle-queen", "<(2, 4)>");
  hear("Row 0, column 4, queen, in conflict");
  shell_ok("nqueens solve 6 | sed 1d >short.txt");
  const char *const dialogs[][3] = {{"export", "", "Appearance"},
                                    {"calendar", "", "Previous month"},
                                    {"collection", "", "Not found yet"},
                                    {"compare", "", "Second algorithm"},
                                    {"shortcuts", "", "Larger board"},
                                    {"about", "", "Free software"},
                                    {"open-path", "<'short.txt'>", "1 missing"}};
  for (gsize i = 0; i < G_N_ELEMENTS(dialogs); i++) {
    act(dialogs[i][0], dialogs[i][1]);
    hear(dialogs[i][2]);
  }
  kill_program();
}

static void test_options_and_files_open_a_lecture(void) {
  shell_ok("rm -rf nqueens");
  start("--step", "40");
  hear("Row 3, column 1 is in the same column as the queen in row 0.");
  shell_ok("nqueens --bug columns-untested --size 6 --step 5");
  hear("Bug: row 2, column 0 passes the test");
  shell_ok("echo 56745676 | nqueens - --algorithm hill-climbing --seed 1 --step 1");
  hear("The queen in column 6 has moved from row 6 to 1");
  shell_ok("nqueens $SAMPLES/moment-1.json $SAMPLES/position-1.json");
  hear("1 of 2: moment-1");
  act("next-file", "");
  hear("2 of 2: position-1");
  kill_program();
}

static void test_a_kill_loses_nothing(void) {
  shell_ok("rm -rf nqueens");
  start("--page", "play");
  act("toggle-queen", "<(1, 2)>");
  act("toggle-queen", "<(5, 3)>");
  shell_ok("timeout 60 bash -c 'until grep -qs c7,d3 nqueens/state; do sleep 0.05; done'");
  kill_program();

  start("--size", "5");
  hear("0 of 5 queens");
  act("undo", "");
  hear("Row 5, column 3, queen");
  act("undo", "");
  hear("1 of 8 queens");
  shell_ok("nqueens --page learn");
  hear("How a Queen Attacks");
  kill_program();
}

static void test_a_pipe_or_a_folder_reaches_the_open_window(void) {
  start("--page", "solutions");
  shell_ok("echo 1 3 0 2 | nqueens -");
  hear("Solved! This is solution 1");
  shell_ok("nqueens <(echo 0 2 -1 -1 -1)");
  hear("2 of 5 queens");
  shell_ok("mkdir class && nqueens solve 4 | tee class/ann.txt >class/bo.txt && nqueens class");
  hear("2 of 2 files passed");
  const Result *result = shell("head -c 17M /dev/urandom | base64 | nqueens -");
  assert_contains(result->err, "at most 16");
  g_assert_cmpint(result->status, ==, 2);
  kill_program();
}

static void on_event(AtspiEvent *event, void *heard) {
  if (G_VALUE_HOLDS_STRING(&event->any_data))
    g_string_append_printf(heard, "%s\n", g_value_get_string(&event->any_data));
  g_boxed_free(ATSPI_TYPE_EVENT, event);
}

static void wait_to_be_told(const GString *heard, const char *text) {
  for (int tries = 0; tries < 3000 && !strstr(heard->str, text); tries++)
    if (!g_main_context_iteration(NULL, FALSE))
      g_usleep(10000);
  assert_contains(heard->str, text);
}

/* These are the two events that Orca speaks without the focus moving. */
static void test_hints_and_notices_are_spoken(void) {
  g_autoptr(GString) heard = g_string_new(NULL);
  g_autoptr(GObject) listener = G_OBJECT(atspi_event_listener_new(on_event, heard, NULL));
  atspi_event_listener_register(ATSPI_EVENT_LISTENER(listener), "object:announcement", NULL);
  atspi_event_listener_register(ATSPI_EVENT_LISTENER(listener),
                                "object:property-change:accessible-description", NULL);
  shell_ok("rm -rf nqueens");
  start("--page", "play");
  hear("0 of 8 queens");
  act("hint", "");
  wait_to_be_told(heard, "Look at row 0");
  act("copy", "");
  wait_to_be_told(heard, "Board copied");
  kill_program();
  atspi_event_listener_deregister(ATSPI_EVENT_LISTENER(listener), "object:", NULL);
}

static int status_at_end(void) {
  g_subprocess_wait(program, NULL, NULL);
  const int status = g_subprocess_get_exit_status(program);
  g_clear_object(&program);
  return status;
}

static void test_close_waits_for_the_file(void) {
  shell_ok("rm -rf nqueens");
  start("--size", "14");
  act("save-list-to", "<'list.txt'>");
  act("export-to", "<'board.png'>");
  act("close", "");
  g_assert_cmpint(status_at_end(), ==, 0);
  g_assert_cmpstr(shell_ok("test -s board.png && wc -l <list.txt"), ==, "365596\n");
}

static void test_close_tells_of_a_lost_file(void) {
  shell_ok("rm -rf nqueens && mkfifo pipe");
  start("--size", "12");
  act("save-list-to", "<'pipe'>");
  act("close", "");
  shell_ok("head -1 pipe");
  g_assert_cmpint(status_at_end(), ==, 2);
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  /* The client library warns about objects that go away while it walks; that is no fault of ours.
   */
  g_log_set_always_fatal(G_LOG_LEVEL_ERROR);
  atspi_init();
  g_test_add_func("/desktop/names", test_everything_has_a_name);
  g_test_add_func("/desktop/lecture", test_options_and_files_open_a_lecture);
  g_test_add_func("/desktop/kill", test_a_kill_loses_nothing);
  g_test_add_func("/desktop/pipe", test_a_pipe_or_a_folder_reaches_the_open_window);
  g_test_add_func("/desktop/spoken", test_hints_and_notices_are_spoken);
  g_test_add_func("/desktop/close-waits-for-the-file", test_close_waits_for_the_file);
  g_test_add_func("/desktop/close-tells-of-a-lost-file", test_close_tells_of_a_lost_file);
  return shell_run_tests();
}
