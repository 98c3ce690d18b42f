#include "models/learn/bug-watching.h"
#include "models/learn/tutor.h"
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
  Heard back = {0};
  g_autoptr(NqPageModel) page = open_player(SIZE);
  count_signal(page, "notify::has-previous", &back);
  nq_page_model_move(page, NQ_PREVIOUS); /* there is none */
  nq_page_model_move(page, NQ_NEXT);
  nq_page_model_move(page, NQ_NEXT);
  g_assert_cmpint(back.times, ==, 1);
}

static void test_playing_stops_at_the_end(void) {
  g_autoptr(NqPageModel) page = open_player(SMALL);
  nq_lesson_player_set_speed(NQ_LESSON_PLAYER(page), FAST_STEPS_A_SECOND);
  nq_page_model_toggle_running(page);
  WAIT_UNTIL(!flag_of(page, "running"));
  g_assert_cmpuint(state(page)->solutions, ==, published_count(SMALL, FALSE));
  g_assert_false(flag_of(page, "has-next"));
}

static void test_playing_at_the_end_starts_again(void) {
  g_autoptr(NqPageModel) page = open_player(SMALL);
  nq_page_model_move(page, NQ_LAST);
  nq_page_model_toggle_running(page);
  ASSERT_TEXT(page, "number", "0");
  g_assert_true(flag_of(page, "running"));
}

static void test_playing_pauses_out_of_view(void) {
  g_autoptr(NqPageModel) page = open_player(SIZE);
  nq_page_model_set_in_view(page, TRUE);
  nq_page_model_toggle_running(page);
  g_assert_true(flag_of(page, "running"));
  nq_page_model_set_in_view(page, FALSE);
  g_assert_false(flag_of(page, "running"));
}

static void test_missing_variant_gives_the_last(void) {
  const NqLesson *lesson = nq_default_lesson();
  Heard view_changed = {0};
  g_autoptr(NqPageModel) page = open_player(SMALL);
  count_signal(page, "view-changed", &view_changed);
  nq_lesson_player_set_variant(NQ_LESSON_PLAYER(page), lesson->variant_count);
  g_assert_true(nq_lesson_player_program(NQ_LESSON_PLAYER(page)).variant ==
                &lesson->variants[lesson->variant_count - 1]);
  g_assert_cmpint(view_changed.times, ==, 1);
}

static void test_jump_waits_for_the_timeline(void) {
  g_autoptr(NqPageModel) page = open_player_without_timeline();
  nq_page_model_move(page, NQ_LAST);
  ASSERT_TEXT(page, "number", "0");
  g_assert_true(flag_of(page, "has-previous"));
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
  g_assert_false(flag_of(page, "has-previous"));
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
  const NqBoard given = {.size = 5, .queens.rows = {nq_bit(3), 0, nq_bit(1) | nq_bit(3)}};
  Heard notice = {0};
  g_autoptr(NqPageModel) page = open_player(SIZE);
  listen_to(page, "notice", &notice);
  choose(page, "hill-climbing");
  NqGivenStart start;
  g_assert_true(nq_start_from_board(nq_lesson_named("hill-climbing", NULL), &given, &start, NULL));
  nq_lesson_player_start_from(NQ_LESSON_PLAYER(page), &start);
  g_assert_true(queens(page) == 5 && has_queen(page, at(0, 3)) && has_queen(page, at(2, 1)));
  assert_contains(notice.text, "Each row needs one queen");
}

static void go_to_board(NqPageModel *page, const char *bug, int size, const gint32 *columns) {
  g_autoptr(NqPosition) board = nq_position_new(size);
  nq_position_set_columns(board, size, columns);
  nq_lesson_player_go_to_board(NQ_LESSON_PLAYER(page), bug, board);
  settle();
}

static void assert_says(NqPageModel *page, const char *words) {
  assert_contains(text_of(page, "sentence"), words);
}

static void test_only_some_bugs_and_sizes_can_be_watched(void) {
  g_assert_true(nq_can_watch_bug("stops-at-first", LARGE));
  g_assert_true(nq_can_watch_bug("only-previous-row-checked", 8));
  g_assert_false(nq_can_watch_bug("only-previous-row-checked", 9));
  g_assert_false(nq_can_watch_bug("stops-at-first", LARGE + 1));
  g_assert_false(nq_can_watch_bug("stops-at-first", 0));
  g_assert_false(nq_can_watch_bug("crashed", SMALL));
  g_assert_false(nq_can_watch_bug(NULL, SMALL));
}

static void test_a_distant_mistake_is_found_in_a_job(void) {
  g_autoptr(NqPageModel) page = open_player(SMALL);
  nq_lesson_player_set_lesson(NQ_LESSON_PLAYER(page), nq_lesson_named("annealing", NULL));
  nq_lesson_player_watch_bug(NQ_LESSON_PLAYER(page), "last-column-untried", LARGE);
  g_assert_cmpstr(state(page)->lesson->name, ==, "textbook");
  g_assert_cmpstr(state(page)->start.bug->name, ==, "last-column-untried");
  ASSERT_TEXT(page, "number", "0");
  settle();
  assert_says(page, "before it has tried column 11");
  assert_says(page, "Solutions skipped: 500.");
}

static void test_a_bug_lasts_until_it_is_switched_off(void) {
  Heard notice = {0};
  g_autoptr(NqPageModel) page = open_player(LARGE);
  NqLessonPlayer *player = NQ_LESSON_PLAYER(page);
  g_signal_connect_swapped(page, "notice", G_CALLBACK(hear_text), &notice);
  nq_lesson_player_set_bug(player, nq_watchable_bug_named("columns-untested", NULL));
  assert_contains(notice.text, "up to size 9");
  g_assert_cmpint(nq_page_model_size(page), ==, 9);
  nq_page_model_set_size(page, 1);
  nq_lesson_player_go_to_mistake(player);
  settle();
  assert_contains(notice.text, "changes nothing");
  nq_page_model_set_size(page, SMALL);
  nq_page_model_move(page, NQ_LAST);
  settle();
  assert_says(page, "Wrong boards among them");

  nq_lesson_player_set_bug(player, NULL);
  settle();
  g_assert_null(state(page)->start.bug);
  assert_says(page, "Row 1, column 0 is in the same column");
  g_assert_cmpint(nq_page_model_largest_size(page), ==, LARGE);

  nq_lesson_player_watch_bug(player, "columns-untested", SMALL);
  nq_lesson_player_set_lesson(player, nq_default_lesson());
  g_assert_null(state(page)->start.bug);
}

static void test_a_board_leads_to_its_step(void) {
  Heard notice = {0};
  g_autoptr(NqPageModel) page = open_player(SIZE);
  g_signal_connect_swapped(page, "notice", G_CALLBACK(hear_text), &notice);
  go_to_board(page, NULL, SMALL, (const gint32[]){2, 0, 3, 1});
  assert_says(page, "this is solution 2");
  go_to_board(page, NULL, SMALL, (const gint32[]){1, 3, 2, 2});
  assert_says(page, "Row 2, column 2 is on a diagonal with the queen in row 1");
  go_to_board(page, "diagonals-untested", SMALL, (const gint32[]){3, 2, 1, 0});
  assert_says(page, "prints board 24, which is wrong");
  go_to_board(page, "half-of-first-row", SMALL, (const gint32[]){2, 0, 3, 1});
  assert_says(page, "before it has tried column 2");
  go_to_board(page, "stops-at-first", SMALL, (const gint32[]){2, 0, 3, 1});
  assert_says(page, "the whole program ends here");
  go_to_board(page, "base-case-early", SMALL, (const gint32[]){2, 0, 3, 1});
  assert_says(page, "before row 3 has a queen");
  g_assert_true(has_queen(page, at(0, 2)) && has_queen(page, at(1, 0)));
  g_assert_cmpint(notice.times, ==, 0);
}

static void test_a_board_without_a_step_gets_a_reason(void) {
  Heard notice = {0};
  g_autoptr(NqPageModel) page = open_player(SIZE);
  g_signal_connect_swapped(page, "notice", G_CALLBACK(hear_text), &notice);
  go_to_board(page, NULL, SMALL, (const gint32[]){1, NQ_NO_QUEEN, 0, 2});
  assert_contains(notice.text, "no queen in this row");
  assert_says(page, "a square in row 1");
  go_to_board(page, "columns-untested", SMALL, (const gint32[]){0, 1, 2, 3});
  assert_contains(notice.text, "refuses one of its queens");
  go_to_board(page, "columns-untested", SMALL, (const gint32[]){1, 3, 0, 2});
  assert_contains(notice.text, "prints it here");
  go_to_board(page, "half-of-first-row", SMALL, (const gint32[]){3, 3, 3, 3});
  assert_contains(notice.text, "never gets to it");
  go_to_board(page, "half-of-first-row", SMALL, (const gint32[]){1, 3, 0, 2});
  assert_contains(notice.text, "rows and columns swapped");
  go_to_board(page, "endless", SIZE, (const gint32[SIZE]){0});
  assert_contains(notice.text, "“endless” cannot be watched");
  go_to_board(page, NULL, LARGE + 1, (const gint32[LARGE + 1]){0});
  assert_contains(notice.text, "up to size 12");
  g_assert_cmpint(nq_page_model_size(page), ==, SMALL);
}

static void test_another_page_ends_the_tutors_questions(void) {
  g_autoptr(NqPageModel) page = open_player(SMALL);
  g_autoptr(NqTutor) tutor = nq_tutor_new(NQ_LESSON_PLAYER(page), 0);
  nq_tutor_start_predicting(tutor);
  go_to_board(page, NULL, SMALL, (const gint32[]){1, 3, 0, 2});
  g_assert_false(flag_of(tutor, "active"));
  nq_tutor_open_chapter(tutor, 1);
  nq_lesson_player_watch_bug(NQ_LESSON_PLAYER(page), "columns-untested", SMALL);
  settle();
  g_assert_false(flag_of(tutor, "active"));
  assert_says(page, "Bug: row 1, column 0 passes");
  nq_tutor_open_chapter(tutor, 1);
  g_assert_null(state(page)->start.bug);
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
  g_test_add_func("/lesson-player/only-some-bugs-and-sizes-can-be-watched",
                  test_only_some_bugs_and_sizes_can_be_watched);
  g_test_add_func("/lesson-player/a-distant-mistake-is-found-in-a-job",
                  test_a_distant_mistake_is_found_in_a_job);
  g_test_add_func("/lesson-player/a-bug-lasts-until-it-is-switched-off",
                  test_a_bug_lasts_until_it_is_switched_off);
  g_test_add_func("/lesson-player/a-board-leads-to-its-step", test_a_board_leads_to_its_step);
  g_test_add_func("/lesson-player/a-board-without-a-step-gets-a-reason",
                  test_a_board_without_a_step_gets_a_reason);
  g_test_add_func("/lesson-player/another-page-ends-the-tutors-questions",
                  test_another_page_ends_the_tutors_questions);
  return shell_run_tests();
}
