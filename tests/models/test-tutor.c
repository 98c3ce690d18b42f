#include "models/learn/tutor.h"
#include "pages.h"

enum { FREE_SIZE = 6 };

typedef struct {
  NqPageModel *page;
  NqTutor *tutor;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer data) {
  NqLessonPlayer *player = nq_lesson_player_new(nq_default_lesson(), FREE_SIZE);
  *fixture = (Fixture){.page = NQ_PAGE_MODEL(player), .tutor = nq_tutor_new(player, 0)};
  settle();
}

static void tear_down(Fixture *fixture, gconstpointer data) {
  g_object_unref(fixture->tutor);
  g_object_unref(fixture->page);
  settle();
}

static gboolean answer(Fixture *fixture, NqGuess guess) {
  nq_tutor_answer(fixture->tutor, guess);
  settle();
  return flag_of(fixture->tutor, "was-right");
}

static gboolean choose(Fixture *fixture, int row, int column) {
  return answer(fixture, (NqGuess){.square = at(row, column)});
}

static void open_chapter(Fixture *fixture, int number) {
  nq_tutor_open_chapter(fixture->tutor, number);
  settle();
}

static void step(Fixture *fixture, int times) {
  for (int i = 0; i < times; i++)
    nq_page_model_move(fixture->page, NQ_NEXT);
}

static void test_the_watching_chapters_can_be_finished(Fixture *fixture, gconstpointer data) {
  const guint32 first_test_in_row_1 = 3;
  open_chapter(fixture, 1);
  g_assert_true(choose(fixture, 0, 1) && choose(fixture, 5, 3));
  open_chapter(fixture, 2);
  g_assert_true(choose(fixture, 0, 1) && choose(fixture, 1, 3) && choose(fixture, 2, 0) &&
                choose(fixture, 3, 2));
  open_chapter(fixture, 3);
  g_assert_true(!choose(fixture, 2, 0) && choose(fixture, 1, 4));
  step(fixture, 3);
  assert_contains(text_of(fixture->page, "sentence"), "no diagonal with the queen in row 2");
  g_assert_false(nq_tutor_has_finished(fixture->tutor, 3));
  step(fixture, 1);
  open_chapter(fixture, 4);
  step(fixture, 6);
  g_assert_true(answer(fixture, (NqGuess){.go_back = TRUE}) && choose(fixture, 1, 3));
  open_chapter(fixture, 5);
  g_assert_true(choose(fixture, 3, 3));
  open_chapter(fixture, 6);
  nq_page_model_go_to(fixture->page, first_test_in_row_1);
  assert_contains(text_of(fixture->tutor, "feedback"), "rules out 16 boards");
  g_assert_cmpint(number_of(fixture->tutor, "finished-chapters"), ==, (1 << 6) - 1);
}

static void test_a_wrong_answer_keeps_the_question(Fixture *fixture, gconstpointer data) {
  open_chapter(fixture, 5);
  g_assert_false(choose(fixture, 0, 0));
  assert_contains(text_of(fixture->tutor, "feedback"), "by one call only");
  g_assert_false(choose(fixture, 3, 0));
  assert_contains(text_of(fixture->tutor, "feedback"), "does not start again");
  ASSERT_TEXT(fixture->page, "number", "42");
  g_assert_cmpint(number_of(fixture->tutor, "finished-chapters"), ==, 0);
}

static void test_resumes_at_the_first_unfinished_chapter(Fixture *fixture, gconstpointer data) {
  const int first_second_and_fourth = 1 | 2 | 8;
  g_autoptr(NqTutor) tutor = nq_tutor_new(NQ_LESSON_PLAYER(fixture->page), first_second_and_fourth);
  g_assert_cmpint(nq_tutor_chapter_to_resume(tutor), ==, 3);
}

static void test_a_student_can_step_away_and_return(Fixture *fixture, gconstpointer data) {
  open_chapter(fixture, 5);
  nq_page_model_move(fixture->page, NQ_PREVIOUS);
  g_assert_true(flag_of(fixture->tutor, "left-question"));
  nq_tutor_return_to_question(fixture->tutor);
  g_assert_false(flag_of(fixture->tutor, "left-question"));
  ASSERT_TEXT(fixture->page, "number", "42");
}

static void test_leaving_keeps_the_step_and_gives_back_the_form(Fixture *fixture,
                                                                gconstpointer data) {
  NqLessonPlayer *player = NQ_LESSON_PLAYER(fixture->page);
  const NqLessonVariant *chosen = nq_lesson_player_program(player).variant;
  open_chapter(fixture, 5);
  g_assert_true(nq_lesson_player_program(player).variant != chosen);
  nq_tutor_leave(fixture->tutor);
  g_assert_true(nq_lesson_player_program(player).variant == chosen);
  ASSERT_TEXT(fixture->page, "number", "42");
}

static void test_another_size_leaves_the_course_and_says_so(Fixture *fixture, gconstpointer data) {
  static Heard notice;
  listen_to(fixture->page, "notice", &notice);
  open_chapter(fixture, 3);
  nq_page_model_set_size(fixture->page, FREE_SIZE);
  g_assert_false(flag_of(fixture->tutor, "active"));
  assert_contains(notice.text, "left the course");
}

static void test_predict_scores_first_tries(Fixture *fixture, gconstpointer data) {
  nq_tutor_start_predicting(fixture->tutor);
  g_assert_true(choose(fixture, 0, 0));
  g_assert_false(choose(fixture, 1, 1));
  g_assert_false(choose(fixture, 1, 0));
  g_assert_true(choose(fixture, 1, 2));
  g_assert_true(has_queen(fixture->page, at(1, 2)));
  ASSERT_TEXT(fixture->tutor, "title", "Predict: 1 of 2 right at the first try");
}

static void test_a_wrong_node_leaves_the_tree_whole(Fixture *fixture, gconstpointer data) {
  const guint root_and_60_tests = 61;
  NqLessonPlayer *player = NQ_LESSON_PLAYER(fixture->page);
  open_chapter(fixture, 6);
  nq_page_model_go_to(fixture->page, 1);
  assert_contains(text_of(fixture->tutor, "feedback"), "not a failed test");
  const NqLessonState *state = nq_lesson_player_state(player);
  g_autoptr(NqTree) tree = state->lesson->tree(state, nq_lesson_player_tree_options(player));
  g_assert_cmpuint(tree->nodes->len, ==, root_and_60_tests);
}

static void test_predict_needs_no_timeline(Fixture *fixture, gconstpointer data) {
  nq_page_model_set_size(fixture->page, NQ_MAX_TREE_SIZE);
  nq_tutor_start_predicting(fixture->tutor);
  g_assert_null(nq_lesson_player_timeline(NQ_LESSON_PLAYER(fixture->page)));
  nq_tutor_answer(fixture->tutor, (NqGuess){.square = at(0, 0)});
  g_assert_true(has_queen(fixture->page, at(0, 0)));
  settle();
  assert_contains(text_of(fixture->tutor, "feedback"), "Right");
}

static void assert_gives_nothing_away(Fixture *fixture) {
  NqLessonPlayer *player = NQ_LESSON_PLAYER(fixture->page);
  g_auto(NqProgramMemory) memory = nq_lesson_player_memory(player);
  g_assert_cmpuint(nq_lesson_player_calculation(player)->count, ==, 0);
  g_assert_null(strstr(text_of(fixture->page, "sentence"), "return"));
  for (guint i = 0; i < memory.highlight_count; i++)
    g_assert_null(memory.highlights[i].note);
}

static void test_no_question_shows_its_answer(Fixture *fixture, gconstpointer data) {
  open_chapter(fixture, 4);
  nq_page_model_move(fixture->page, NQ_LAST); /* which stops at the question */
  assert_gives_nothing_away(fixture);
  step(fixture, 5); /* which the question holds up */
  g_assert_cmpuint(nq_marks_count(marks(fixture->page), NQ_MARK_STARVED_ROW), ==, 0);
  g_assert_true(answer(fixture, (NqGuess){.go_back = TRUE}));
  assert_gives_nothing_away(fixture);
  open_chapter(fixture, 5);
  assert_gives_nothing_away(fixture);
  g_assert_false(choose(fixture, 0, 0));
  assert_gives_nothing_away(fixture);
}

static void test_predict_stops_at_a_solution(Fixture *fixture, gconstpointer data) {
  const guint32 before_the_last_queen = 40;
  nq_page_model_set_size(fixture->page, 4);
  nq_page_model_go_to(fixture->page, before_the_last_queen);
  nq_tutor_start_predicting(fixture->tutor);
  g_assert_true(choose(fixture, 3, 2));
  assert_contains(text_of(fixture->tutor, "feedback"), "solution 1 is printed");
  g_assert_true(marks(fixture->page)->solved);
  g_assert_true(answer(fixture, (NqGuess){.go_back = TRUE}));
}

static void test_back_undoes_each_substep(Fixture *fixture, gconstpointer data) {
  enum { MOVES = 60 };
  char *sentences[MOVES];
  nq_lesson_player_set_steps_into(NQ_LESSON_PLAYER(fixture->page), TRUE);
  for (int i = 0; i < MOVES; i++) {
    sentences[i] = g_strdup(text_of(fixture->page, "sentence"));
    step(fixture, 1);
  }
  g_assert_cmpuint(nq_lesson_player_state(NQ_LESSON_PLAYER(fixture->page))->step, <, MOVES);
  for (int i = MOVES - 1; i >= 0; i--) {
    nq_page_model_move(fixture->page, NQ_PREVIOUS);
    ASSERT_TEXT(fixture->page, "sentence", sentences[i]);
    g_free(sentences[i]);
  }
}

static void test_no_exercise_outlasts_its_chapter(Fixture *fixture, gconstpointer data) {
  NqLessonPlayer *player = NQ_LESSON_PLAYER(fixture->page);
  for (int number = 7; number <= NQ_CHAPTERS; number++) {
    open_chapter(fixture, number);
    nq_tutor_leave(fixture->tutor);
    g_assert_true(nq_lesson_player_state(player)->lesson == nq_default_lesson());
    g_assert_cmpint(nq_page_model_size(fixture->page), ==, FREE_SIZE);
  }
  open_chapter(fixture, 7);
  nq_page_model_set_size(fixture->page, 9);
  g_assert_true(nq_lesson_player_state(player)->lesson == nq_default_lesson());
  g_assert_cmpint(nq_page_model_size(fixture->page), ==, 9);
}

static void add(const char *path, void (*test)(Fixture *fixture, gconstpointer data)) {
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  add("/tutor/the-watching-chapters-can-be-finished", test_the_watching_chapters_can_be_finished);
  add("/tutor/a-wrong-answer-keeps-the-question", test_a_wrong_answer_keeps_the_question);
  add("/tutor/resumes-at-the-first-unfinished-chapter",
      test_resumes_at_the_first_unfinished_chapter);
  add("/tutor/a-student-can-step-away-and-return", test_a_student_can_step_away_and_return);
  add("/tutor/leaving-keeps-the-step-and-gives-back-the-form",
      test_leaving_keeps_the_step_and_gives_back_the_form);
  add("/tutor/another-size-leaves-the-course-and-says-so",
      test_another_size_leaves_the_course_and_says_so);
  add("/tutor/predict-scores-first-tries", test_predict_scores_first_tries);
  add("/tutor/a-wrong-node-leaves-the-tree-whole", test_a_wrong_node_leaves_the_tree_whole);
  add("/tutor/predict-needs-no-timeline", test_predict_needs_no_timeline);
  add("/tutor/no-question-shows-its-answer", test_no_question_shows_its_answer);
  add("/tutor/predict-stops-at-a-solution", test_predict_stops_at_a_solution);
  add("/tutor/back-undoes-each-substep", test_back_undoes_each_substep);
  add("/tutor/no-exercise-outlasts-its-chapter", test_no_exercise_outlasts_its_chapter);
  return shell_run_tests();
}
