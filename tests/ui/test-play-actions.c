/* The Play page, through the window's actions. */
#include "driver.h"
#include "ui/widgets/status-label.h"

enum { MOST_HINTS = 15, UNDOS_TO_LEAVE_THE_PUZZLE = 6 };

static const NqSolution SECOND_OF_4 = {.size = 4, .columns = {2, 0, 3, 1}};

static void open_play(void) {
  driver_open(TRUE);
  act("page::play");
  act("size(4)");
  act("aid-outlook");
}

static void solve_by_hand(void) {
  for (int row = 0; row < SECOND_OF_4.size; row++)
    act("toggle-queen((%d, %d))", row, SECOND_OF_4.columns[row]);
}

static void solve_puzzle_by_hints(void) {
  act("puzzle::8H-1");
  SEE("Puzzle 8H-1");
  for (int presses = 0; queens() < 8; presses++) {
    g_assert_cmpint(presses, <, MOST_HINTS);
    act("hint");
    settle();
  }
}

static void test_dead_end_is_reported(void) {
  open_play();
  act("toggle-queen((0, 0))");
  SEE("Dead end");
  driver_close();
}

static void test_conflicts_are_counted(void) {
  open_play();
  act("toggle-queen((0, 0))");
  act("toggle-queen((2, 2))");
  SEE("2 of 4 queens · 1 conflict");
  driver_close();
}

static void test_undo_lifts_the_last_queen(void) {
  open_play();
  act("toggle-queen((0, 0))");
  act("toggle-queen((2, 2))");
  act("undo");
  SEE("1 of 4 queens · 0 conflicts");
  driver_close();
}

static void test_back_to_solvable_leaves_a_dead_end(void) {
  open_play();
  act("toggle-queen((0, 0))");
  SEE("Dead end");
  act("back-to-solvable");
  SEE("2 solutions can still be reached");
  driver_close();
}

static void test_solution_is_numbered(void) {
  open_play();
  solve_by_hand();
  SEE("This is solution 2");
  driver_close();
}

static void test_solution_is_collected(void) {
  open_play();
  solve_by_hand();
  SEE("1 of 22");
  driver_close();
}

static void test_hints_solve_a_puzzle(void) {
  open_play();
  solve_puzzle_by_hints();
  SEE("Solved!");
  driver_close();
}

static void test_only_own_finds_are_collected_after_reopening(void) {
  open_play();
  solve_by_hand();
  solve_puzzle_by_hints();
  driver_close();

  driver_open(FALSE);
  act("free-play");
  SEE("1 of 22");
  driver_close();
}

static void test_history_survives_reopening(void) {
  open_play();
  solve_by_hand();
  solve_puzzle_by_hints();
  driver_close();

  driver_open(FALSE);
  for (int i = 0; i < UNDOS_TO_LEAVE_THE_PUZZLE; i++)
    act("undo");
  g_assert_true(shows(&SECOND_OF_4));
  driver_close();
}

static void count_change(int *changes) {
  ++*changes;
}

/* A screen reader reads out each change. */
static void test_a_status_changes_only_with_its_text(void) {
  int changes = 0;
  driver_open(TRUE);
  act("page::play");
  SEE("0 of 8 queens");
  GtkWidget *tally = gtk_widget_get_ancestor(label_with("0 of 8 queens"), NQ_TYPE_STATUS_LABEL);
  g_signal_connect_swapped(tally, "notify::label", G_CALLBACK(count_change), &changes);
  act("toggle-queen((0, 0))");
  act("toggle-mark((1, 1))");
  settle();
  g_assert_cmpint(changes, ==, 1);
  driver_close();
}

static void test_the_rules_go_once_it_is_solved(void) {
  driver_open(TRUE);
  act("page::play");
  SEE("Click to place or lift a queen");
  GtkWidget *rules = label_with("Click to place or lift a queen");
  act("complete");
  WAIT_UNTIL(!gtk_widget_is_visible(rules));
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/play-actions/dead-end-is-reported", test_dead_end_is_reported);
  g_test_add_func("/play-actions/conflicts-are-counted", test_conflicts_are_counted);
  g_test_add_func("/play-actions/undo-lifts-the-last-queen", test_undo_lifts_the_last_queen);
  g_test_add_func("/play-actions/back-to-solvable-leaves-a-dead-end",
                  test_back_to_solvable_leaves_a_dead_end);
  g_test_add_func("/play-actions/solution-is-numbered", test_solution_is_numbered);
  g_test_add_func("/play-actions/solution-is-collected", test_solution_is_collected);
  g_test_add_func("/play-actions/hints-solve-a-puzzle", test_hints_solve_a_puzzle);
  g_test_add_func("/play-actions/only-own-finds-are-collected-after-reopening",
                  test_only_own_finds_are_collected_after_reopening);
  g_test_add_func("/play-actions/history-survives-reopening", test_history_survives_reopening);
  g_test_add_func("/play-actions/a-status-changes-only-with-its-text",
                  test_a_status_changes_only_with_its_text);
  g_test_add_func("/play-actions/the-rules-go-once-it-is-solved",
                  test_the_rules_go_once_it_is_solved);
  return shell_run_tests();
}
