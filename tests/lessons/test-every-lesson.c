/* What every lesson in the table must do. */
#include "lesson-helpers.h"

enum { LARGEST_TRIED = 10, SAMPLED_STEPS = 200, SMALL_SIZE = 5, SIZE_THAT_ALL_SOLVE = 8 };

typedef void StepCheck(const NqTimeline *timeline, const NqLessonState *before,
                       const NqLessonState *state);

/* Every step near the top of the search, and a seeded sample of the others. */
static void check_sampled_steps(const NqLesson *lesson, StepCheck *check) {
  g_autoptr(GRand) random = g_rand_new_with_seed(8);
  for (int size = 1; size <= LARGEST_TRIED; size++) {
    g_autoptr(NqTimeline) timeline = timeline_of(lesson, size);
    g_autoptr(NqLessonState) before = nq_lesson_start(lesson, size);
    g_autoptr(NqLessonState) state = nq_lesson_start(lesson, size);
    for (; nq_lesson_advance(state); nq_lesson_advance(before))
      if (g_rand_int_range(random, 0, (int)timeline->last_step) <= SAMPLED_STEPS ||
          state->depth <= 1)
        check(timeline, before, state);
  }
}

static void check_seek(const NqTimeline *timeline, const NqLessonState *before,
                       const NqLessonState *state) {
  const gsize size = state->lesson->state_size;
  g_autoptr(NqLessonState) sought = nq_timeline_seek(timeline, state->step);
  g_autoptr(NqLessonState) back = nq_timeline_seek(timeline, state->step - 1);
  g_assert_cmpmem(sought, size, state, size);
  g_assert_cmpmem(back, size, before, size);
}

static void test_stepping_and_seeking_agree(gconstpointer lesson) {
  check_sampled_steps(lesson, check_seek);
}

static void check_after_call(const NqTimeline *timeline, const NqLessonState *before,
                             const NqLessonState *state) {
  g_autoptr(NqLessonState) later = nq_lesson_state_copy(state);
  while (later->depth >= state->depth && nq_lesson_advance(later))
    continue;
  g_assert_cmpuint(nq_timeline_after_call(timeline, state), ==, later->step);
}

static void test_a_call_can_be_finished(gconstpointer lesson) {
  check_sampled_steps(lesson, check_after_call);
}

static void check_solution_skips(const NqTimeline *timeline, const NqLessonState *before,
                                 const NqLessonState *state) {
  g_autoptr(NqLessonState) later = nq_lesson_state_copy(state);
  while (nq_lesson_advance(later) && later->event != NQ_EVENT_SOLUTION)
    continue;
  g_assert_cmpuint(nq_timeline_next_solution(timeline, state), ==, later->step);
  if (state->event == NQ_EVENT_SOLUTION)
    g_assert_cmpuint(nq_timeline_previous_solution(timeline, later), ==, state->step);
}

static void test_solutions_can_be_skipped_to(gconstpointer lesson) {
  check_sampled_steps(lesson, check_solution_skips);
}

static void test_a_solution_is_shown_solved(gconstpointer data) {
  const NqLesson *lesson = data;
  g_autoptr(NqLessonState) state = nq_lesson_start(lesson, SIZE_THAT_ALL_SOLVE);
  while (nq_lesson_advance(state)) {
    const NqBoard board = board_at(state);
    if (state->event == NQ_EVENT_SOLUTION)
      g_assert_true(nq_board_is_solved(&board, NULL));
  }
  g_assert_cmpuint(state->solutions, >, 0);
}

static void check_words(const NqLesson *lesson, const NqLessonVariant *variant,
                        NqLanguage language) {
  g_autoptr(NqCodeListing) listing = listing_of(lesson, (NqProgram){variant, language}, SMALL_SIZE);
  g_autoptr(NqLessonState) state = nq_lesson_start(lesson, SMALL_SIZE);
  do {
    g_autofree char *sentence = lesson->sentence(state, variant);
    g_assert_cmpstr(sentence, >, "");
    g_assert_cmpint(nq_code_listing_line(listing, state), >=, 0);
  } while (nq_lesson_advance(state));
}

static void test_each_step_has_a_sentence_and_a_line(gconstpointer data) {
  const NqLesson *lesson = data;
  for (NqLanguage language = 0; language < NQ_LANGUAGES; language++)
    for (guint i = 0; i < lesson->variant_count; i++)
      check_words(lesson, &lesson->variants[i], language);
}

static void assert_line_has(const NqCodeListing *listing, const char *tag, const char *text) {
  g_auto(GStrv) lines = g_strsplit(listing->source, "\n", -1);
  const int line = nq_code_listing_find(listing, tag);
  g_assert_cmpint(line, >=, 0);
  g_assert_nonnull(strstr(lines[line], text));
}

static void check_lines_of_memory(const NqCodeListing *listing, const NqProgramMemory *memory) {
  for (guint i = 0; i < memory->frame_count; i++) {
    const NqStackFrame *frame = &memory->frames[i];
    for (guint v = 0; v < frame->variable_count; v++)
      if (frame->variables[v].tag)
        assert_line_has(listing, frame->variables[v].tag, frame->variables[v].name);
    if (i + 1 < memory->frame_count)
      assert_line_has(listing, frame->waits_at, memory->frames[i + 1].function);
  }
  for (guint i = 0; i < memory->highlight_count; i++)
    assert_line_has(listing, memory->highlights[i].tag, "");
}

static void test_values_and_calls_name_their_lines(gconstpointer data) {
  const NqLesson *lesson = data;
  for (NqLanguage language = 0; language < NQ_LANGUAGES; language++) {
    for (guint i = 0; i < lesson->variant_count; i++) {
      const NqProgram program = {&lesson->variants[i], language};
      g_autoptr(NqCodeListing) listing = listing_of(lesson, program, SMALL_SIZE);
      g_autoptr(NqLessonState) state = nq_lesson_start(lesson, SMALL_SIZE);
      do {
        g_auto(NqProgramMemory) memory = nq_lesson_memory(state, program);
        check_lines_of_memory(listing, &memory);
      } while (nq_lesson_advance(state));
    }
  }
}

static void add_for_each_lesson(const char *name, GTestDataFunc test) {
  for (const NqLesson *const *lesson = nq_lessons(); *lesson; lesson++) {
    g_autofree char *path = g_strdup_printf("/lessons/%s/%s", (*lesson)->name, name);
    g_test_add_data_func(path, *lesson, test);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_for_each_lesson("stepping-and-seeking-agree", test_stepping_and_seeking_agree);
  add_for_each_lesson("a-call-can-be-finished", test_a_call_can_be_finished);
  add_for_each_lesson("solutions-can-be-skipped-to", test_solutions_can_be_skipped_to);
  add_for_each_lesson("a-solution-is-shown-solved", test_a_solution_is_shown_solved);
  add_for_each_lesson("each-step-has-a-sentence-and-a-line",
                      test_each_step_has_a_sentence_and_a_line);
  add_for_each_lesson("values-and-calls-name-their-lines", test_values_and_calls_name_their_lines);
  return g_test_run();
}
