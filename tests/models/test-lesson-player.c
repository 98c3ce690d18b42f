#include "lesson-player.h"
#include "pages.h"

/* The timeline of the large board has millions of steps, and so is made in a job. */
enum { SMALL = 4, SIZE = 6, LARGE = 12, FAST_STEPS_A_SECOND = 10000 };

static NqPageModel *open_player(int size) {
  NqPageModel *page = NQ_PAGE_MODEL(nq_lesson_player_new(nq_default_lesson(), size));
  settle();
  return page;
}

static NqPageModel *open_player_without_timeline(void) {
  NqLessonPlayer *player = nq_lesson_player_new(nq_default_lesson(), LARGE);
  g_assert_null(nq_lesson_player_timeline(player));
  return NQ_PAGE_MODEL(player);
}

static const NqLessonState *state(NqPageModel *page) {
  return nq_lesson_player_state(NQ_LESSON_PLAYER(page));
}

static void test_skips_visit_every_solution(void) {
  g_autoptr(GArray) expected = all_solutions(SIZE);
  g_autoptr(NqPageModel) page = open_player(SIZE);
  for (guint i = 0; i < expected->len; i++) {
    nq_lesson_player_skip(NQ_LESSON_PLAYER(page), nq_timeline_next_solution);
    g_assert_true(shows(page, solution_at(expected, i)));
  }
  nq_lesson_player_skip(NQ_LESSON_PLAYER(page), nq_timeline_next_solution);
  g_assert_cmpint(state(page)->event, ==, NQ_EVENT_END);
}

static void test_previous_undoes_next(void) {
  g_autoptr(NqPageModel) page = open_player(SIZE);
  nq_page_model_go_to(page, 20);
  g_autoptr(NqScene) before = nq_scene_copy(nq_page_model_scene(page));
  nq_page_model_move(page, NQ_NEXT);
  ASSERT_TEXT(page, "number", "21");
  nq_page_model_move(page, NQ_PREVIOUS);
  ASSERT_TEXT(page, "number", "20");
  g_assert_true(nq_scene_equal(nq_page_model_scene(page), before));
}

static void test_only_changes_are_notified(void) {
  Heard number = {0};
  Heard back = {0};
  g_autoptr(NqPageModel) page = open_player(SIZE);
  count_signal(page, "notify::number", &number);
  count_signal(page, "notify::can-go-back", &back);
  nq_page_model_move(page, NQ_PREVIOUS); /* there is none */
  nq_page_model_move(page, NQ_NEXT);
  nq_page_model_move(page, NQ_NEXT);
  g_assert_cmpint(number.times, ==, 2);
  g_assert_cmpint(back.times, ==, 1);
}

static void test_playing_stops_at_the_end(void) {
  g_autoptr(NqPageModel) page = open_player(SMALL);
  nq_lesson_player_set_speed(NQ_LESSON_PLAYER(page), FAST_STEPS_A_SECOND);
  nq_page_model_toggle_running(page);
  WAIT_UNTIL(!nq_published_flag(page, "running"));
  g_assert_cmpuint(state(page)->solutions, ==, published_count(SMALL, FALSE));
  g_assert_false(nq_published_flag(page, "can-go-on"));
}

static void test_playing_at_the_end_starts_again(void) {
  g_autoptr(NqPageModel) page = open_player(SMALL);
  nq_page_model_move(page, NQ_LAST);
  nq_page_model_toggle_running(page);
  ASSERT_TEXT(page, "number", "0");
  g_assert_true(nq_published_flag(page, "running"));
}

static void test_playing_pauses_out_of_view(void) {
  g_autoptr(NqPageModel) page = open_player(SIZE);
  nq_page_model_set_in_view(page, TRUE);
  nq_page_model_toggle_running(page);
  g_assert_true(nq_published_flag(page, "running"));
  nq_page_model_set_in_view(page, FALSE);
  g_assert_false(nq_published_flag(page, "running"));
}

static void test_missing_variant_gives_the_last(void) {
  const NqLesson *lesson = nq_default_lesson();
  Heard stepped = {0};
  g_autoptr(NqPageModel) page = open_player(SMALL);
  count_signal(page, "stepped", &stepped);
  nq_lesson_player_set_variant(NQ_LESSON_PLAYER(page), lesson->variant_count);
  g_assert_true(nq_lesson_player_program(NQ_LESSON_PLAYER(page)).variant ==
                &lesson->variants[lesson->variant_count - 1]);
  g_assert_cmpint(stepped.times, ==, 1);
}

static void test_jump_waits_for_the_timeline(void) {
  g_autoptr(NqPageModel) page = open_player_without_timeline();
  nq_page_model_move(page, NQ_LAST);
  ASSERT_TEXT(page, "number", "0");
  g_assert_true(nq_published_flag(page, "can-go-back"));
  settle();
  g_assert_cmpint(state(page)->event, ==, NQ_EVENT_END);
  g_assert_cmpuint(state(page)->solutions, ==, published_count(LARGE, FALSE));
}

static void test_pending_moves_add_up(void) {
  g_autoptr(NqPageModel) page = open_player_without_timeline();
  nq_page_model_go_to(page, 100);
  nq_page_model_move(page, NQ_NEXT);
  nq_page_model_move(page, NQ_NEXT);
  nq_page_model_move(page, NQ_PREVIOUS);
  settle();
  ASSERT_TEXT(page, "number", "101");
}

static void test_new_size_drops_the_pending_jump_and_timeline(void) {
  g_autoptr(NqPageModel) page = open_player_without_timeline();
  nq_page_model_move(page, NQ_LAST);
  nq_page_model_set_size(page, SMALL);
  settle();
  ASSERT_TEXT(page, "number", "0");
  g_assert_false(nq_published_flag(page, "can-go-back"));
  nq_page_model_move(page, NQ_LAST);
  g_assert_cmpuint(state(page)->solutions, ==, published_count(SMALL, FALSE));
}

static void choose(NqPageModel *page, const char *name) {
  nq_lesson_player_set_lesson(NQ_LESSON_PLAYER(page), nq_lesson_named(name, NULL));
}

static void test_a_smaller_lesson_takes_its_largest_size(void) {
  Heard notice = {0};
  g_autoptr(NqPageModel) page = open_player(SIZE);
  listen_to(page, "notice", &notice);
  choose(page, "min-conflicts");
  g_assert_cmpint(nq_page_model_largest_size(page), ==, NQ_MAX_SIZE);
  nq_page_model_set_size(page, NQ_MAX_SIZE);
  choose(page, "mrv");
  g_assert_cmpint(nq_page_model_size(page), ==, LARGE);
  assert_contains(notice.text, "up to size 12");
  g_clear_object(&page);
  settle();
}

static void test_a_given_board_keeps_one_queen_in_each_row(void) {
  const NqBoard given = {.size = 5, .queens.rows = {nq_bit(3), 0, nq_bit(1) | nq_bit(4)}};
  Heard notice = {0};
  g_autoptr(NqPageModel) page = open_player(SIZE);
  listen_to(page, "notice", &notice);
  choose(page, "hill-climbing");
  nq_lesson_player_start_from(NQ_LESSON_PLAYER(page), &given);
  g_assert_true(queens(page) == 5 && has_queen(page, at(0, 3)) && has_queen(page, at(2, 1)));
  assert_contains(notice.text, "Each row needs one queen");
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/lesson-player/skips-visit-every-solution", test_skips_visit_every_solution);
  g_test_add_func("/lesson-player/previous-undoes-next", test_previous_undoes_next);
  g_test_add_func("/lesson-player/only-changes-are-notified", test_only_changes_are_notified);
  g_test_add_func("/lesson-player/playing-stops-at-the-end", test_playing_stops_at_the_end);
  g_test_add_func("/lesson-player/playing-at-the-end-starts-again",
                  test_playing_at_the_end_starts_again);
  g_test_add_func("/lesson-player/playing-pauses-out-of-view", test_playing_pauses_out_of_view);
  g_test_add_func("/lesson-player/missing-variant-gives-the-last",
                  test_missing_variant_gives_the_last);
  g_test_add_func("/lesson-player/jump-waits-for-the-timeline", test_jump_waits_for_the_timeline);
  g_test_add_func("/lesson-player/pending-moves-add-up", test_pending_moves_add_up);
  g_test_add_func("/lesson-player/new-size-drops-the-pending-jump-and-timeline",
                  test_new_size_drops_the_pending_jump_and_timeline);
  g_test_add_func("/lesson-player/a-smaller-lesson-takes-its-largest-size",
                  test_a_smaller_lesson_takes_its_largest_size);
  g_test_add_func("/lesson-player/a-given-board-keeps-one-queen-in-each-row",
                  test_a_given_board_keeps_one_queen_in_each_row);
  return shell_run_tests();
}
