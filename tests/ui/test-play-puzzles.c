/* Puzzles in the window, with real clicks and keys. */
#include "puzzles/daily.h"
#include "real-input.h"
#include "ui/widgets/settings.h"

static NqSolution answer_of(const char *text) {
  NqPuzzleCode code;
  NqSolution answer;
  g_assert_true(nq_puzzle_code_parse(text, &code, NULL));
  nq_puzzle_make(code, &answer);
  return answer;
}

/* With regions, the first click only crosses the square out. */
static void place_queen(int row, int column) {
  if (scene()->position->regions)
    click_square(row, column, LEFT);
  click_square(row, column, LEFT);
}

static void open_chooser(void) {
  click("More Puzzles");
  await_window("More Puzzles");
}

static NqSolution open_puzzle(const char *code) {
  driver_open(TRUE);
  press("<Alt>2");
  open_chooser();
  fill_in("Puzzle code", code);
  SEE(code);
  WAIT_UNTIL(front_window() == GTK_WINDOW(window));
  return answer_of(code);
}

static void test_a_solve_is_timed_and_leads_to_the_next(void) {
  const NqSolution answer = open_puzzle("7RE-1");
  for (int row = 0; row < answer.size; row++)
    place_queen(row, answer.columns[row]);
  SEE("is your best time for this size and level");
  g_autoptr(NqPosition) solved = nq_position_copy(scene()->position);
  click("Next Puzzle");
  SEE("0 of 7 queens");
  g_assert_nonnull(label_with("· Easy"));
  g_assert_true(scene()->position->regions &&
                !nq_position_has_same_regions(solved, scene()->position));
  driver_close();

  driver_open(FALSE);
  open_chooser();
  g_assert_null(label_with("Best "));
  fill_in("Puzzle size", "7");
  SEE("Best 0:");
  click("Classic");
  WAIT_UNTIL(!label_with("Best "));
  click("Hard");
  SEE("Puzzle 7H-");
  driver_close();
}

static void test_nothing_tells_of_a_mistake_unasked(void) {
  const char *const codes[] = {"8RM-1", "8H-3"};
  for (gsize i = 0; i < G_N_ELEMENTS(codes); i++) {
    const NqSolution answer = open_puzzle(codes[i]);
    const NqSquare wrong = {7, answer.columns[7] == 4 ? 7 : 4};
    act("aid-heat");
    click("Check So Far");
    SEE("No mistakes so far.");
    place_queen(wrong.row, wrong.column);
    WAIT_UNTIL(!label_with("No mistakes"));
    settle();
    g_assert_true(!label_with("Dead end") && !label_with("can still be") && !scene()->marks.heat);
    press("<Control>k");
    SEE("There is a mistake.");
    g_assert_cmpuint(nq_marks_count(&scene()->marks, NQ_MARK_WRONG), ==, 0);
    click("Hint");
    WAIT_UNTIL(nq_marks_has(&scene()->marks, NQ_MARK_WRONG, wrong));
    click("Lift It");
    SEE("The queen is lifted.");
    click_square(5, answer.columns[5], RIGHT);
    click("Check So Far");
    click("Undo the Wrong Moves");
    WAIT_UNTIL(crosses() == 0);
    driver_close();
  }
}

static void test_hints_alone_solve_it_and_set_no_time(void) {
  open_puzzle("7RH-2");
  for (int presses = 0; queens() < 7; presses++) {
    g_assert_cmpint(presses, <, 200);
    press("<Control>h");
    settle();
  }
  SEE("Every queen is safe.");
  open_chooser();
  fill_in("Puzzle size", "7");
  g_assert_null(label_with("Best "));
  driver_close();
}

static void test_a_chain_is_shown_for_each_square(void) {
  open_puzzle("8H-3");
  click("Hint");
  click("Why?");
  SEE("Imagine queen 1 on row 3, column 1.");
  g_assert_cmpuint(nq_marks_count(&scene()->marks, NQ_MARK_IMAGINED), ==, 4);
  control("Row 2, column 6, imagined queen");
  click("Next Square (1 of 4)");
  SEE("row 3, column 4");
  driver_close();
}

static void test_two_queens_in_a_region_are_a_conflict(void) {
  open_puzzle("12RH-3");
  place_queen(0, 0);
  place_queen(1, 2);
  SEE("2 of 12 queens · 1 conflict");
  control("Row 1, column 2, queen, in conflict, region A");
  driver_close();
}

static void test_automatic_crosses_come_and_go_with_their_queen(void) {
  open_puzzle("12RH-3");
  click("Aids");
  click("Cross Out Automatically");
  act("toggle-queen((0, 0))");
  WAIT_UNTIL(nq_marks_has(&scene()->marks, NQ_MARK_CROSS, (NqSquare){11, 11}));
  g_assert_true(nq_marks_has(&scene()->marks, NQ_MARK_CROSS, (NqSquare){1, 2}));
  act("toggle-queen((0, 0))");
  WAIT_UNTIL(crosses() == 0);
  driver_close();
}

static void test_todays_puzzle_goes_on_where_it_was_left(void) {
  driver_open(TRUE);
  press("<Alt>2");
  click("Today’s Puzzle");
  WAIT_UNTIL(scene()->position->regions);
  place_queen(3, 3);
  click("Free Play");
  WAIT_UNTIL(!scene()->position->regions);
  driver_close();
  driver_open(FALSE);
  press("<Control>t");
  WAIT_UNTIL(scene()->position->regions && queens() == 1);
  driver_close();
}

static gboolean is_clock(GtkWidget *widget, gconstpointer data) {
  return GTK_IS_LABEL(widget) &&
         g_pattern_match_simple("*?:??", gtk_label_get_text(GTK_LABEL(widget)));
}

static const char *clock_in(GtkWidget *widget) {
  return gtk_label_get_text(GTK_LABEL(find_widget(widget, is_clock, NULL)));
}

static void test_the_timer_pauses_is_kept_and_hides(void) {
  open_puzzle("8RM-1");
  WAIT_UNTIL(!g_str_equal(clock_in(control("Pause the timer")), "0:00"));
  click("Pause the timer");
  control("Resume");
  g_autofree char *paused_at = g_strdup(clock_in(GTK_WIDGET(window)));
  driver_pause(1200);
  g_assert_cmpstr(clock_in(GTK_WIDGET(window)), ==, paused_at);
  click("Resume");
  control("Pause the timer");
  driver_close();
  driver_open(FALSE);
  g_assert_cmpstr(clock_in(control("Pause the timer")), >=, paused_at);
  act("show-timer");
  WAIT_UNTIL(!label_with("0:"));
  driver_close();
}

static void test_a_pause_covers_the_puzzle(void) {
  open_puzzle("8RM-1");
  GtkWidget *puzzle = GTK_WIDGET(board());
  click("Pause the timer");
  SEE("Paused");
  g_assert_false(gtk_widget_get_mapped(puzzle));
  press("<Control>b");
  press("Return");
  WAIT_UNTIL(gtk_widget_get_mapped(puzzle));
  g_assert_cmpint(queens(), ==, 0);
  press("space");
  WAIT_UNTIL(queens() == 1);
  driver_close();
}

static void test_a_double_click_on_resume_places_no_queen(void) {
  allow_slow_double_clicks(TRUE);
  open_puzzle("8RM-1");
  click("Pause the timer");
  control("Resume");
  driver_draw_frame();
  const NqPoint resume = point_in(control("Resume"), 0.5, 0.5);
  click_at(resume, LEFT);
  control("Pause the timer");
  driver_draw_frame();
  click_at((NqPoint){resume.x + 1, resume.y}, LEFT);
  g_assert_cmpint(crosses(), ==, 0);
  allow_slow_double_clicks(FALSE);
  click("Pause the timer");
  click("Resume");
  WAIT_UNTIL(gtk_widget_get_can_target(GTK_WIDGET(board())));
  click_at(resume, LEFT);
  WAIT_UNTIL(crosses() == 1);
  driver_close();
}

static void test_the_rest_of_a_filled_region_is_named_as_attacked(void) {
  open_puzzle("8RM-1");
  act("aid-attacked");
  place_queen(3, 3);
  control("Row 5, column 4, attacked, region D");
  control("Row 5, column 2, empty, region E");
  driver_close();
}

static void test_help_ends_a_pause(void) {
  /* A hint is looked for at the first press, and only shown further at the second. */
  const char *const actions[] = {"hint", "hint", "next-chain", "check-puzzle"};
  open_puzzle("8RM-1");
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
    act("pause");
    SEE("Paused");
    act("%s", actions[i]);
    settle();
    g_assert_null(label_with("Paused"));
  }
  driver_close();
}

static void test_a_copied_puzzle_pastes_with_its_regions(void) {
  open_puzzle("8RM-1");
  g_autoptr(NqPosition) puzzle = nq_position_copy(scene()->position);
  press("<Control>c");
  click("Free Play");
  WAIT_UNTIL(!scene()->position->regions);
  press("<Control>v");
  WAIT_UNTIL(nq_position_equal(scene()->position, puzzle));
  driver_close();
}

static void test_the_left_button_alone_crosses_and_places(void) {
  open_puzzle("8RM-1");
  click_square(6, 6, LEFT);
  WAIT_UNTIL(crosses() == 1);
  click_square(6, 6, LEFT);
  WAIT_UNTIL(crosses() == 0 && queens() == 1);
  drag(point_of_square(3, 1), point_of_square(3, 5), LEFT);
  let_go(LEFT);
  WAIT_UNTIL(crosses() == 5);
  drag(point_of_square(3, 4), point_of_square(3, 5), LEFT);
  let_go(LEFT);
  WAIT_UNTIL(crosses() == 3);
  drag(point_of_square(6, 6), point_of_square(6, 2), LEFT);
  let_go(LEFT);
  WAIT_UNTIL(nq_board_view_has_queen(board(), (NqSquare){6, 2}));
  g_assert_true(crosses() == 3 && queens() == 1);
  act("tap-crosses");
  click_square(0, 0, LEFT);
  WAIT_UNTIL(queens() == 2);
  driver_close();
}

static void test_the_calendar_opens_a_day_and_shows_it_solved(void) {
  GDate day = nq_today();
  g_date_subtract_months(&day, 1);
  g_date_set_day(&day, 9);
  g_autofree char *name = nq_describe_day(&day);
  g_autofree char *solved_name = g_strconcat(name, " · Already solved", NULL);
  const NqLabel code = nq_puzzle_code_label(nq_puzzle_of_the_day(&day));
  driver_open(TRUE);
  click("Play");
  click("Earlier Days");
  click("Previous month");
  SEE("0 days solved");
  click(name);
  SEE(code.text);
  const NqSolution answer = answer_of(code.text);
  for (int row = 0; row < answer.size; row++)
    act("toggle-queen((%d, %d))", row, answer.columns[row]);
  driver_close();
  driver_open(FALSE);
  click("Earlier Days");
  await_window("Earlier Days");
  press("Page_Down"); /* there is no later month */
  press("Page_Up");
  control(solved_name);
  SEE("1 day solved");
  driver_close();
}

static void test_a_bookmark_takes_a_guess_back(void) {
  open_puzzle("8RM-1");
  click_square(7, 7, LEFT);
  click("Set a Bookmark");
  place_queen(0, 0);
  click("Back to the Bookmark");
  WAIT_UNTIL(queens() == 0 && crosses() == 1);
  place_queen(0, 1);
  press("<Control>d");
  place_queen(2, 0);
  press("<Alt>Left");
  WAIT_UNTIL(queens() == 1);
  click("Remove the bookmark");
  control("Set a Bookmark");
  driver_close();
}

static void test_a_result_is_copied_and_opens_its_puzzle(void) {
  const NqSolution answer = open_puzzle("7RE-1");
  for (int row = 0; row < answer.size; row++)
    place_queen(row, answer.columns[row]);
  click("Copy Result");
  run_beside(
      "xclip -o -selection clipboard | grep -qxE 'N-Queens 7RE-1 · [0-9]+:[0-9]{2} · no hints'");
  click("Free Play");
  SEE("Place 7 queens");
  press("<Control>v");
  SEE("Puzzle 7RE-1");
  driver_close();
}

static gboolean shows_a_line_across(void) {
  const NqGeometry geometry = drawn_geometry();
  return drawn_color(GTK_WIDGET(board()), nq_geometry_centre(&geometry, (NqSquare){3, 3})) ==
         nq_theme(NQ_THEME_WOOD)->conflict;
}

static void test_whole_diagonals_are_shown_once(void) {
  open_puzzle("8RM-1");
  SEE("Whole diagonals count here");
  SEE("only an example");
  g_assert_true(shows_a_line_across());
  g_assert_cmpint(queens(), ==, 0);
  click_square(7, 0, LEFT);
  press("<Control>z");
  WAIT_UNTIL(crosses() == 0);
  g_assert_false(label_with("Whole diagonals") || shows_a_line_across());
  driver_close();
  open_puzzle("8RM-1");
  click("Got It");
  driver_close();
  driver_open(FALSE);
  SEE("Puzzle 8RM-1");
  g_assert_false(label_with("Whole diagonals") || shows_a_line_across());
  driver_close();
}

static void test_a_paused_puzzle_stays_hidden_even_after_a_restart(void) {
  static const char *const SHOWING[] = {"export", "export-to", "copy",    "copy-as",   "copy-image",
                                        "print",  "save",      "save-to", "side-panel"};
  open_puzzle("8RM-1");
  press("p");
  SEE("Paused");
  driver_close();
  driver_open(FALSE);
  SEE("Paused");
  press("F9");
  g_assert_true(g_settings_get_boolean(nq_settings(), "side-panel"));
  for (gsize i = 0; i < G_N_ELEMENTS(SHOWING); i++)
    g_assert_false(is_enabled(SHOWING[i]));
  press("p");
  control("Pause the timer");
  for (gsize i = 0; i < G_N_ELEMENTS(SHOWING); i++)
    g_assert_true(is_enabled(SHOWING[i]));
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/play-puzzles/a-solve-is-timed-and-leads-to-the-next",
                  test_a_solve_is_timed_and_leads_to_the_next);
  g_test_add_func("/play-puzzles/nothing-tells-of-a-mistake-unasked",
                  test_nothing_tells_of_a_mistake_unasked);
  g_test_add_func("/play-puzzles/hints-alone-solve-it-and-set-no-time",
                  test_hints_alone_solve_it_and_set_no_time);
  g_test_add_func("/play-puzzles/a-chain-is-shown-for-each-square",
                  test_a_chain_is_shown_for_each_square);
  g_test_add_func("/play-puzzles/two-queens-in-a-region-are-a-conflict",
                  test_two_queens_in_a_region_are_a_conflict);
  g_test_add_func("/play-puzzles/automatic-crosses-come-and-go-with-their-queen",
                  test_automatic_crosses_come_and_go_with_their_queen);
  g_test_add_func("/play-puzzles/todays-puzzle-goes-on-where-it-was-left",
                  test_todays_puzzle_goes_on_where_it_was_left);
  g_test_add_func("/play-puzzles/the-timer-pauses-is-kept-and-hides",
                  test_the_timer_pauses_is_kept_and_hides);
  g_test_add_func("/play-puzzles/a-pause-covers-the-puzzle", test_a_pause_covers_the_puzzle);
  g_test_add_func("/play-puzzles/the-rest-of-a-filled-region-is-named-as-attacked",
                  test_the_rest_of_a_filled_region_is_named_as_attacked);
  g_test_add_func("/play-puzzles/a-double-click-on-resume-places-no-queen",
                  test_a_double_click_on_resume_places_no_queen);
  g_test_add_func("/play-puzzles/help-ends-a-pause", test_help_ends_a_pause);
  g_test_add_func("/play-puzzles/a-copied-puzzle-pastes-with-its-regions",
                  test_a_copied_puzzle_pastes_with_its_regions);
  g_test_add_func("/play-puzzles/the-left-button-alone-crosses-and-places",
                  test_the_left_button_alone_crosses_and_places);
  g_test_add_func("/play-puzzles/the-calendar-opens-a-day-and-shows-it-solved",
                  test_the_calendar_opens_a_day_and_shows_it_solved);
  g_test_add_func("/play-puzzles/a-bookmark-takes-a-guess-back",
                  test_a_bookmark_takes_a_guess_back);
  g_test_add_func("/play-puzzles/a-result-is-copied-and-opens-its-puzzle",
                  test_a_result_is_copied_and_opens_its_puzzle);
  g_test_add_func("/play-puzzles/whole-diagonals-are-shown-once",
                  test_whole_diagonals_are_shown_once);
  g_test_add_func("/play-puzzles/a-paused-puzzle-stays-hidden-even-after-a-restart",
                  test_a_paused_puzzle_stays_hidden_even_after_a_restart);
  return shell_run_tests();
}
