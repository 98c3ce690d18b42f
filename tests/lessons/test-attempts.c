/* The two exercises. test-running-attempts.c holds them against real programs. */
#include "attempts.h"
#include "lesson-helpers.h"
#include "lessons/listing-marks.h"
#include "shell.h"

enum { ORDERS_BETWEEN_SAMPLES = 131 };

static void test_every_right_order_is_accepted(void) {
  int accepted = 0;
  for (int number = 0; number < ORDERS; number++) {
    g_autoptr(NqLessonState) attempt = order_numbered(number);
    accepted += is_accepted(attempt);
  }
  g_autoptr(NqLessonState) usual = order_numbered(0);
  g_autoptr(NqLessonState) swapped = nq_lesson_start_from(&nq_ordering_lesson, EXERCISE_SIZE,
                                                          nq_with_line_moved(usual->start, 1, 2));
  g_autoptr(NqLessonState) shuffled =
      nq_lesson_start_from(&nq_ordering_lesson, EXERCISE_SIZE, nq_shuffled_lines());
  g_assert_true(is_accepted(usual) && is_accepted(swapped) && !is_accepted(shuffled));
  const NqStartOptions ends_in_the_loop = {.choices = {4, 0, 1, 2, 3, 5, 6, 7}};
  g_autoptr(NqLessonState) nested =
      nq_lesson_start_from(&nq_ordering_lesson, EXERCISE_SIZE, ends_in_the_loop);
  g_assert_true(is_accepted(nested));
  g_assert_cmpint(accepted, ==, 4);
}

static void assert_told(const NqLesson *lesson, NqStartOptions start, const char *words,
                        int queens) {
  g_autoptr(NqLessonState) attempt = nq_lesson_start_from(lesson, EXERCISE_SIZE, start);
  int size = 0;
  g_auto(NqVerdict) verdict = nq_judge_attempt(attempt, &size);
  g_autoptr(NqLessonState) shown = nq_lesson_start_from(lesson, size, start);
  while (shown->step < verdict.step)
    g_assert_true(nq_lesson_advance(shown));
  const NqBoard board = board_at(shown);
  g_assert_false(verdict.right);
  assert_contains(verdict.reason, words);
  g_assert_cmpint(nq_squares_count(&board.queens), ==, queens);
}

static void test_a_wrong_answer_shows_its_consequence(void) {
  const NqLesson *order = &nq_ordering_lesson;
  const NqLesson *blanks = &nq_blanks_lesson;
  assert_told(order, (NqStartOptions){.choices = {0, 3, 1, 2, 4, 5, 6, 7}},
              "returns before it has printed", 4);
  assert_told(order, (NqStartOptions){.choices = {0, 1, 3, 2, 4, 5, 6, 7}}, "count is 0", 0);
  assert_told(order, (NqStartOptions){.choices = {1, 0, 2, 3, 4, 5, 6, 7}}, "before every row", 4);
  assert_told(order, (NqStartOptions){.choices = {4, 5, 6, 7, 0, 1, 2, 3}}, "with an error", 4);
  assert_told(order, (NqStartOptions){.choices = {0, 1, 2, 3, 4, 6, 7, 5}}, "has been stored", 1);
  assert_told(order, (NqStartOptions){.choices = {7, 0, 1, 2, 3, 4, 5, 6}}, "Nothing ends", 4);
  assert_told(blanks, (NqStartOptions){.choices = {2, 2, 3, 2}},
              "same column as the queen in row 0", 2);
  assert_told(blanks, (NqStartOptions){.choices = {4, 2, 3, 2}}, "with herself", 0);
  assert_told(blanks, (NqStartOptions){.choices = {3, 2, 1, 2}},
              "on a diagonal with the queen in row 1", 3);
}

static void show_each_step(NqLessonState *state, NqLanguage language) {
  const NqProgram program = {state->lesson->variants, language};
  g_autoptr(NqCodeListing) listing = nq_code_listing_new(state, program);
  do {
    g_auto(NqProgramMemory) memory = nq_lesson_memory(state, program);
    g_autofree char *sentence = state->lesson->sentence(state, program.variant);
    const int line = nq_code_listing_line(listing, state);
    g_assert_true(line >= 0 || state->event == NQ_EVENT_END);
    g_auto(NqListingMarks) marks = nq_listing_marks_new(listing, line, &memory);
    g_assert_true(line < 0 || marks.highlights[line] == NQ_HIGHLIGHT_RUNS);
    g_assert_cmpstr(sentence, >, "");
    g_assert_cmpint(board_at(state).size, ==, EXERCISE_SIZE);
  } while (nq_lesson_advance(state));
}

static void test_every_step_can_be_shown(void) {
  for (int number = 0; number < ORDERS; number += ORDERS_BETWEEN_SAMPLES) {
    g_autoptr(NqLessonState) attempt = order_numbered(number);
    show_each_step(attempt, number % NQ_LANGUAGES);
  }
  for (int number = 0; number < FILLINGS; number++) {
    g_autoptr(NqLessonState) attempt = filling_numbered(number);
    show_each_step(attempt, number % NQ_LANGUAGES);
  }
  g_autoptr(NqLessonState) empty = nq_lesson_start(&nq_blanks_lesson, EXERCISE_SIZE);
  show_each_step(empty, NQ_LANGUAGE_PYTHON);
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/attempts/every-right-order-is-accepted", test_every_right_order_is_accepted);
  g_test_add_func("/attempts/a-wrong-answer-shows-its-consequence",
                  test_a_wrong_answer_shows_its_consequence);
  g_test_add_func("/attempts/every-step-can-be-shown", test_every_step_can_be_shown);
  return shell_run_tests();
}
