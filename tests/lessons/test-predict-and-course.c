/* How guesses are assessed, in Predict and in the course. */
#include "lesson-helpers.h"
#include "lessons/course.h"
#include "lessons/textbook/textbook.h"
#include "oracle.h"
#include "shell.h"

static const NqLesson *const TEXTBOOK = &nq_textbook_lesson;

static NqProgram program(void) {
  return (NqProgram){nq_course_variant(), NQ_LANGUAGE_JAVA};
}

static NqLessonState *seek(int size, guint32 step) {
  NqLessonState *state = nq_lesson_start(TEXTBOOK, size);
  while (state->step < step)
    g_assert_true(nq_lesson_advance(state));
  return state;
}

/* A guess at a square is right if that is the one that changes next, as seen on the board. */
static void check_guesses_at(const NqLessonState *state) {
  const NqProgram own = {.variant = &state->lesson->variants[0]};
  const NqBoard before = board_at(state);
  g_autoptr(NqLessonState) later = nq_lesson_state_copy(state);
  NqBoard after = before;
  while (memcmp(&after, &before, sizeof after) == 0 && nq_lesson_advance(later))
    after = board_at(later);

  gboolean places = FALSE;
  for (int i = 0; i < state->size * state->size; i++) {
    const NqSquare square = {i / state->size, i % state->size};
    const gboolean changes =
        nq_squares_has(&before.queens, square) != nq_squares_has(&after.queens, square);
    g_auto(NqVerdict) verdict = state->lesson->assess(state, own, (NqGuess){.square = square});
    g_assert_cmpint(verdict.right, ==, changes);
    g_assert_cmpstr(verdict.reason, >, "");
    g_assert_true(!verdict.right || verdict.step == later->step);
    places |= changes && nq_squares_has(&after.queens, square);
  }
  g_auto(NqVerdict) back = state->lesson->assess(state, own, (NqGuess){.go_back = TRUE});
  g_assert_cmpint(back.right, ==, !places);
}

static void test_only_the_next_move_is_right(void) {
  for (const NqLesson *const *lesson = nq_lessons(); *lesson; lesson++) {
    for (int size = 1; size <= 6 && (*lesson)->assess; size++) {
      g_autoptr(NqLessonState) state = nq_lesson_start(*lesson, size);
      for (; state->event != NQ_EVENT_END; nq_lesson_advance(state))
        check_guesses_at(state);
    }
  }
}

static void assert_told(guint32 step, NqGuess guess, const char *words) {
  g_autoptr(NqLessonState) state = seek(4, step);
  g_auto(NqVerdict) verdict = TEXTBOOK->assess(state, program(), guess);
  assert_contains(verdict.reason, words);
}

static void test_a_wrong_guess_is_told_why(void) {
  const guint32 first_queen_placed = 1;
  const guint32 back_in_row_1 = 12;
  assert_told(first_queen_placed, (NqGuess){.square = {1, 1}}, "queen in row 0 attacks it");
  assert_told(first_queen_placed, (NqGuess){.square = {1, 3}}, "another safe square first");
  assert_told(first_queen_placed, (NqGuess){.square = {2, 1}}, "row 1 has no queen yet");
  assert_told(first_queen_placed, (NqGuess){.square = {0, 1}}, "only after going back");
  assert_told(first_queen_placed, (NqGuess){.go_back = TRUE}, "row 1 still has a safe square");
  assert_told(back_in_row_1, (NqGuess){.square = {1, 2}}, "already tried column 2");
}

static NqLessonState *start_of_chapter(int number) {
  return seek(nq_chapter(number)->size, nq_chapter(number)->step);
}

static void test_chapters_start_at_what_they_speak_of(void) {
  g_autoptr(NqLessonState) clash = start_of_chapter(3);
  g_auto(NqCalculation) calculation = nq_lesson_calculation(clash, program());
  g_autofree char *text = nq_calculation_text(&calculation);
  assert_contains(text, "Math.abs(1-3)");
  assert_contains(text, "row difference 2 = column difference 2");

  g_autoptr(NqLessonState) dead_end = start_of_chapter(4);
  g_assert_true(nq_backtracking(dead_end)->kind == NQ_STEP_EXHAUSTED && dead_end->depth == 2);
  g_autoptr(NqLessonState) solution = start_of_chapter(5);
  g_assert_true(solution->event == NQ_EVENT_SOLUTION && solution->solutions == 1);
  g_autoptr(NqLessonState) end = start_of_chapter(6);
  g_assert_cmpint(end->event, ==, NQ_EVENT_END);
  g_autofree char *tests = g_strdup_printf(" %u tests", nq_backtracking(end)->tests);
  assert_contains(nq_chapter(6)->text, tests);
}

static gboolean is_attacked(const NqScene *scene, NqSquare square) {
  for (guint i = 0; i < scene->position->queens->len; i++) {
    const NqSquare queen = nq_square_at(scene->position->queens, i);
    if (nq_square_equal(queen, square) || oracle_attack(queen, square))
      return TRUE;
  }
  return FALSE;
}

/* Returns the squares that are accepted. */
static GArray *check_peaceful_answers(const NqQuestion *question) {
  const NqChapter *chapter = nq_chapter(1);
  g_autoptr(NqScene) scene = chapter->scene(&question->placed);
  GArray *accepted = g_array_new(FALSE, FALSE, sizeof(NqSquare));
  for (int i = 0; i < chapter->size * chapter->size; i++) {
    const NqSquare square = {i / chapter->size, i % chapter->size};
    g_auto(NqVerdict) verdict = chapter->assess(question, (NqGuess){.square = square});
    g_assert_cmpint(verdict.right, ==, !is_attacked(scene, square));
    if (verdict.right)
      g_array_append_val(accepted, square);
  }
  g_assert_cmpuint(accepted->len, >, 0);
  return accepted;
}

static void test_any_second_queen_leaves_room_for_a_third(void) {
  const NqBoard empty = {.size = nq_chapter(1)->size};
  g_autoptr(GArray) seconds = check_peaceful_answers(&(NqQuestion){.placed = empty});
  for (guint i = 0; i < seconds->len; i++) {
    const NqQuestion next = {.placed = nq_board_with_queen(&empty, nq_square_at(seconds, i)),
                             .task = 1};
    g_array_unref(check_peaceful_answers(&next));
  }
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/guesses/only-the-next-move-is-right", test_only_the_next_move_is_right);
  g_test_add_func("/guesses/a-wrong-guess-is-told-why", test_a_wrong_guess_is_told_why);
  g_test_add_func("/guesses/chapters-start-at-what-they-speak-of",
                  test_chapters_start_at_what_they_speak_of);
  g_test_add_func("/guesses/any-second-queen-leaves-room-for-a-third",
                  test_any_second_queen_leaves_room_for_a_third);
  return shell_run_tests();
}
