/* The other algorithms, their comparison and their export, under real clicks and keys. */
#include "real-input.h"

enum { SUBJECT_STEPS = 1, FORMAT_PNG = 0, FORMAT_GIF = 4, SHOW_SLIDE = 2, LESSON_MRV = 4 };

static void open_with(const char *title, int size) {
  driver_open_sized(1024, 600);
  open_full_learn();
  act("size(%d)", size);
  click("Algorithm");
  SEE("Local Search");
  click(title);
}

static void test_the_choice_is_stepped_and_remembered(void) {
  open_with("Forward Checking", 8);
  SEE("Each queen will strike out");
  press("Right");
  SEE("strikes out 14 squares");
  driver_close();
  driver_open(FALSE);
  open_full_learn();
  SEE("Each queen will strike out");
  click("Course");
  SEE("1 of 10");
  driver_close();
}

static void test_a_stuck_search_is_explained_and_restarted(void) {
  open_with("Hill Climbing", 8);
  fill_in("The seed: the same one gives the same run", "2");
  const NqBoard start = shown_board();
  press("<Control>End");
  SEE("Stuck");
  click("Restart");
  SEE("A queen in every row");
  const NqBoard other = shown_board();
  g_assert_false(nq_board_equal(&start, &other));
  fill_in("The seed: the same one gives the same run", "2");
  const NqBoard again = shown_board();
  g_assert_true(nq_board_equal(&start, &again));
  driver_close();
}

static void test_a_local_search_starts_from_play(void) {
  open_with("Min-Conflicts", 8);
  click("Play");
  act("size(20)");
  act("toggle-queen((2, 17))");
  open_full_learn();
  click("More");
  click("Start from the Board in Play");
  SEE("Each row needs one queen");
  const NqBoard start = shown_board();
  g_assert_true(queens() == 20 && nq_squares_has(&start.queens, (NqSquare){2, 17}));
  driver_close();
  driver_open(FALSE);
  WAIT_UNTIL(queens() == 20); /* a size that the saved state does not hold */
  driver_close();
}

static void test_two_algorithms_race(void) {
  open_with("Compare Algorithms…", 6);
  await_window("Compare Algorithms");
  choose("Second algorithm", LESSON_MRV);
  click("Start");
  SEE("Solved in 31 steps");
  SEE("MRV wins.");
  driver_close();
}

static void test_steps_are_saved_as_a_gif(void) {
  open_with("Bit Masks", 4);
  press("<Control>e");
  await_window("Export");
  choose("What to export", SUBJECT_STEPS);
  choose("Format", FORMAT_GIF);
  choose("Show", SHOW_SLIDE);
  fill_in("To step", "5");
  SEE("Frame 1 of 6");
  click("Save…");
  choose_file("Export", "masks.gif");
  SEE("Saved “masks.gif”");
  g_assert_cmpstr(shell_ok("identify -format '%%W×%%H\\n' masks.gif | uniq -c | xargs"), ==,
                  "6 1280×720\n");
  driver_close();
}

static void test_steps_as_images_are_files_of_their_own(void) {
  open_with("Flags", 4);
  press("<Control>e");
  await_window("Export");
  choose("What to export", SUBJECT_STEPS);
  choose("Format", FORMAT_PNG);
  SEE("File 1 of 109");
  fill_in("From step", "50");
  fill_in("To step", "40");
  SEE("The last step comes before the first");
  driver_close();
}

int main(int argc, char **argv) {
  driver_init(&argc, &argv);
  g_test_add_func("/learn-algorithms/the-choice-is-stepped-and-remembered",
                  test_the_choice_is_stepped_and_remembered);
  g_test_add_func("/learn-algorithms/a-stuck-search-is-explained-and-restarted",
                  test_a_stuck_search_is_explained_and_restarted);
  g_test_add_func("/learn-algorithms/a-local-search-starts-from-play",
                  test_a_local_search_starts_from_play);
  g_test_add_func("/learn-algorithms/two-algorithms-race", test_two_algorithms_race);
  g_test_add_func("/learn-algorithms/steps-are-saved-as-a-gif", test_steps_are_saved_as_a_gif);
  g_test_add_func("/learn-algorithms/steps-as-images-are-files-of-their-own",
                  test_steps_as_images_are_files_of_their_own);
  return shell_run_tests();
}
