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
  /* A queen who fills the board leads on to the step that prints it. */
  if (nq_squares_count(&after.queens) == state->size)
    nq_lesson_advance(later);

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
      for (; state->event != NQ_EVENT_END; nq_lesson_advance(state)) {
        check_guesses_at(state);
        while (nq_lesson_step_into(state))
          check_guesses_at(state);
      }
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
  nq_lesson_advance(clash);
  g_auto(NqCalculation) calculation = nq_lesson_calculation(clash, program());
  g_autofree char *text = nq_calculation_text(&calculation);
  assert_contains(text, "Math.abs(3-1) == Math.abs(2-4)");
  NqBoard others = board_at(clash);
  NqSquare attacker;
  nq_squares_set(&others.queens, (NqSquare){1, 4}, FALSE);
  g_assert_false(nq_find_attacker(&others, (NqSquare){3, 2}, &attacker));
  nq_lesson_advance(clash);
  g_assert_true(clash->event == NQ_EVENT_PLACEMENT && clash->step == nq_chapter(3)->tasks[1].goal);

  g_autoptr(NqLessonState) third_call = seek(4, nq_chapter(4)->tasks[0].goal);
  g_assert_true(nq_backtracking(third_call)->kind == NQ_STEP_CALL && third_call->depth == 2);
  g_autoptr(NqLessonState) solution = start_of_chapter(5);
  g_assert_true(solution->event == NQ_EVENT_SOLUTION && solution->solutions == 1);
  g_autoptr(NqLessonState) end = start_of_chapter(6);
  g_assert_cmpint(end->event, ==, NQ_EVENT_END);
  g_autofree char *tests = g_strdup_printf(" %u tests", nq_backtracking(end)->tests);
  assert_contains(nq_chapter(6)->tasks[0].text, tests);
}

/* Before a test come its comparisons that find no clash, from the top. They change no step. */
static void test_the_safety_loop_is_stepped_queen_by_queen(void) {
  g_autoptr(NqLessonState) plain = seek(6, 0);
  g_autoptr(NqLessonState) stepped = seek(6, 0);
  for (NqBoard before = board_at(plain); nq_lesson_advance(plain); before = board_at(plain)) {
    const NqBacktracking *search = nq_backtracking(plain);
    const gboolean is_test = search->kind == NQ_STEP_PLACE || search->kind == NQ_STEP_REJECT;
    const NqSquare square = nq_backtracking_square(search, plain->depth);
    for (int row = 0; is_test && row < square.row; row++) {
      const NqSquare queen = {row, nq_lowest_bit(before.queens.rows[row])};
      if (oracle_attack(queen, square))
        break;
      g_assert_true(nq_lesson_step_into(stepped));
      g_autoptr(NqScene) scene = TEXTBOOK->scene(stepped);
      g_auto(NqProgramMemory) memory = nq_lesson_memory(stepped, program());
      g_autofree char *locals = nq_frame_locals(&memory.frames[memory.frame_count - 1]);
      g_autofree char *wanted = g_strdup_printf("i = %d", row);
      g_assert_true(nq_square_equal(scene->marks.distances_from, queen) &&
                    nq_square_equal(scene->marks.ghost_square, square));
      g_assert_cmpstr(locals, ==, wanted);
      g_assert_cmpint(memory.entries[square.row].value, ==, square.column);
    }
    g_assert_false(nq_lesson_step_into(stepped));
    nq_lesson_advance(stepped);
    g_assert_cmpmem(stepped, TEXTBOOK->state_size, plain, TEXTBOOK->state_size);
  }
}

static void test_bit_masks_are_worked_out_in_binary(void) {
  const guint32 queen_in_row_3 = 7;
  g_autoptr(NqLessonState) state = nq_lesson_start(named("bitmask"), 8);
  const NqProgram own = {.variant = state->lesson->variants};
  while (state->step < queen_in_row_3)
    nq_lesson_advance(state);
  g_auto(NqCalculation) calculation = nq_lesson_calculation(state, own);
  g_auto(NqProgramMemory) memory = nq_lesson_memory(state, own);
  g_autofree char *text = nq_calculation_text(&calculation);
  g_autofree char *call = nq_frame_call(&memory.frames[memory.frame_count - 1]);
  g_assert_cmpstr(text, ==,
                  "safe = 11000010\n-safe = ~safe + 1 = 00111110\nsafe & -safe = 00000010");
  g_assert_cmpstr(call, ==, "place(3, 00010101, 00001001, 00111000)");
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
    g_auto(NqVerdict) verdict =
        chapter->tasks[question->task].assess(question, (NqGuess){.square = square});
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
  g_test_add_func("/guesses/the-safety-loop-is-stepped-queen-by-queen",
                  test_the_safety_loop_is_stepped_queen_by_queen);
  g_test_add_func("/guesses/bit-masks-are-worked-out-in-binary",
                  test_bit_masks_are_worked_out_in_binary);
  return shell_run_tests();
}
