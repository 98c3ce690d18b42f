#include "main-loop.h"
#include "models/learn/race.h"

static NqRace *line_up(const char *first, const char *second, int size) {
  NqRace *race = g_object_new(NQ_TYPE_RACE, NULL);
  nq_race_line_up(race,
                  (const NqLesson *[]){nq_lesson_named(first, NULL), nq_lesson_named(second, NULL)},
                  size, NQ_DEFAULT_SEED);
  return race;
}

static void assert_caption(NqRace *race, int runner, const char *expected) {
  g_autofree char *caption = nq_race_caption(race, runner);
  g_assert_cmpstr(caption, ==, expected);
}

static void test_fewer_steps_win(void) {
  g_autoptr(NqRace) race = line_up("textbook", "mrv", 6);
  nq_race_toggle_running(race);
  WAIT_UNTIL(!nq_race_is_running(race));
  assert_caption(race, 0, "Solved in 31 steps");
  assert_caption(race, 1, "Solved in 27 steps");
  ASSERT_TEXT(race, "verdict", "MRV wins.");
}

static void test_a_race_that_is_over_starts_again(void) {
  g_autoptr(NqRace) race = line_up("flags", "hill-climbing", 2);
  nq_race_toggle_running(race);
  WAIT_UNTIL(text_of(race, "verdict"));
  ASSERT_TEXT(race, "verdict", "Neither found a solution.");
  nq_race_toggle_running(race);
  assert_caption(race, 0, "0 steps");
  ASSERT_TEXT(race, "verdict", NULL);
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/race/fewer-steps-win", test_fewer_steps_win);
  g_test_add_func("/race/a-race-that-is-over-starts-again", test_a_race_that_is_over_starts_again);
  return shell_run_tests();
}
