#include "models/play/game-model.h"
#include "pages.h"

enum { SMALL = 4, SIZE = 8 };

static NqGameStatus *status(NqPageModel *page) {
  return nq_game_model_status(NQ_GAME_MODEL(page));
}

static const NqSolution FIRST_OF_4 = {.size = SMALL, .columns = {1, 3, 0, 2}};
static const NqSolution SECOND_OF_4 = {.size = SMALL, .columns = {2, 0, 3, 1}};

static NqPageModel *open_game(int size) {
  g_autoptr(NqHistory) history = nq_history_new(&(NqGame){.board.size = size});
  NqGameModel *game = nq_game_model_new(history, &(NqCollection){0}, &(NqRecords){0});
  nq_game_model_set_aids(game, (NqAids){.conflicts = TRUE, .remaining = TRUE});
  nq_page_model_set_in_view(NQ_PAGE_MODEL(game), TRUE);
  settle();
  return NQ_PAGE_MODEL(game);
}

static NqPageModel *open_puzzle(void) {
  NqPageModel *page = open_game(SIZE);
  nq_game_model_open_puzzle(NQ_GAME_MODEL(page), "8H-1");
  settle();
  ASSERT_TEXT(status(page), "goal", "Puzzle 8H-1 · Hard");
  return page;
}

static GArray *completions(NqPageModel *page) {
  const NqBoard board = nq_page_model_board(page);
  return oracle_solutions(&board, FALSE);
}

static void ask_for_hint(NqPageModel *page) {
  nq_game_model_hint(NQ_GAME_MODEL(page));
  settle();
}

static void solve_puzzle(NqPageModel *page, const char *text) {
  NqPuzzleCode code;
  NqSolution answer;
  g_assert_true(nq_puzzle_code_parse(text, &code, NULL));
  nq_puzzle_make(code, &answer);
  for (int row = 0; row < answer.size; row++)
    nq_page_model_toggle_queen(page, at(row, answer.columns[row]));
}

static void test_only_a_first_unhelped_solve_is_timed(void) {
  g_autoptr(NqPageModel) page = open_game(SIZE);
  NqGameModel *game = NQ_GAME_MODEL(page);
  nq_game_model_set_aids(game, (NqAids){.timer = TRUE});
  nq_game_model_open_puzzle(game, "7RE-1");
  settle();
  solve_puzzle(page, "7RE-1");
  g_assert_nonnull(strstr(text_of(status(page), "verdict"), "is your best time"));
  nq_game_model_clear(game);
  solve_puzzle(page, "7RE-1");
  ASSERT_TEXT(status(page), "verdict", "Well done! Only the first solve of a puzzle is timed.");

  nq_game_model_open_puzzle(game, "today");
  settle();
  nq_game_model_complete(game);
  settle();
  ASSERT_TEXT(status(page), "verdict", "Every queen is safe. With help, no best time is kept.");
  ASSERT_TEXT(status(page), "result", NULL);
  const GDate today = nq_today();
  g_assert_false(nq_days_has(&nq_game_model_records(game)->solved_days, &today));
}

static void test_todays_puzzle_is_found_among_undone_moves(void) {
  g_autoptr(NqPageModel) page = open_game(SIZE);
  nq_game_model_open_puzzle(NQ_GAME_MODEL(page), "today");
  settle();
  nq_page_model_toggle_queen(page, at(2, 3));
  nq_page_model_undo(page);
  nq_page_model_undo(page);
  ASSERT_TEXT(status(page), "title", "Free Play");
  nq_game_model_open_puzzle(NQ_GAME_MODEL(page), nq_puzzle_code_label(nq_puzzle_of_today()).text);
  settle();
  ASSERT_TEXT(status(page), "title", "Today’s Puzzle");
  g_assert_cmpuint(nq_page_model_board(page).queens.rows[2], ==, nq_bit(3));
}

static void test_undo_and_redo_retrace_a_move(void) {
  g_autoptr(NqPageModel) page = open_game(SMALL);
  nq_page_model_toggle_queen(page, at(0, 0));
  nq_page_model_toggle_queen(page, at(2, 2));
  nq_page_model_undo(page);
  ASSERT_TEXT(status(page), "tally", "1 of 4 queens · 0 conflicts");
  g_assert_true(flag_of(page, "can-redo"));
  nq_page_model_redo(page);
  ASSERT_TEXT(status(page), "tally", "2 of 4 queens · 1 conflict");
  g_assert_false(flag_of(page, "can-redo"));
}

static void test_verdict_is_for_the_latest_move(void) {
  g_autoptr(NqPageModel) page = open_game(SIZE);
  nq_page_model_toggle_queen(page, at(0, 3));
  nq_page_model_toggle_queen(page, at(1, 1));
  ASSERT_TEXT(status(page), "verdict", "Whether this can be completed is not known yet.");
  settle();
  g_autoptr(GArray) left = completions(page);
  g_autofree char *verdict = g_strdup_printf("%u solutions can still be reached.", left->len);
  ASSERT_TEXT(status(page), "verdict", verdict);
}

static void test_solver_rests_out_of_view(void) {
  g_autoptr(NqPageModel) page = open_game(SIZE);
  nq_page_model_set_in_view(page, FALSE);
  nq_page_model_toggle_queen(page, at(0, 3));
  g_assert_cmpuint(nq_jobs_running(), ==, 0);
  nq_page_model_set_in_view(page, TRUE);
  settle();
  ASSERT_TEXT(status(page), "verdict", "18 solutions can still be reached.");
}

static void test_rescue_goes_back_to_the_last_solvable(void) {
  Heard ready = {0};
  g_autoptr(NqPageModel) page = open_game(SMALL);
  count_signal(page, "position-arrived", &ready);
  nq_page_model_toggle_queen(page, at(0, 1));
  nq_page_model_toggle_queen(page, at(2, 2));
  nq_page_model_toggle_queen(page, at(3, 0));
  settle();
  g_assert_true(flag_of(status(page), "stuck"));
  g_assert_true(flag_of(status(page), "offers-way-back"));
  nq_game_model_go_back_to_solvable(NQ_GAME_MODEL(page));
  settle();
  g_assert_cmpint(ready.times, ==, 1);
  g_assert_cmpint(queens(page), ==, 1);
  g_assert_true(has_queen(page, at(0, 1)));
  g_assert_false(flag_of(status(page), "stuck"));
}

static void test_family_is_collected_once(void) {
  Heard won = {0};
  Heard family = {0};
  g_autoptr(NqPageModel) page = open_game(SMALL);
  count_signal(page, "won", &won);
  listen_to(page, "new-family", &family);
  place_queens(page, &FIRST_OF_4);
  nq_game_model_clear(NQ_GAME_MODEL(page));
  place_queens(page, &SECOND_OF_4);
  g_assert_cmpint(won.times, ==, 2);
  g_assert_cmpint(family.times, ==, 1);
  g_assert_cmpstr(family.text, ==, "A new family! You have 1 of 1 on this board.");
  ASSERT_TEXT(status(page), "collection-label", "1 of 22");
}

static void test_completed_board_is_not_collected(void) {
  g_autoptr(NqPageModel) page = open_game(SMALL);
  nq_page_model_toggle_queen(page, at(0, 2));
  nq_game_model_complete(NQ_GAME_MODEL(page));
  settle();
  g_assert_true(shows(page, &SECOND_OF_4));
  g_assert_true(flag_of(status(page), "is-right"));
  ASSERT_TEXT(status(page), "collection-label", "0 of 22");
}

static void test_dead_end_cannot_be_completed(void) {
  Heard notice = {0};
  g_autoptr(NqPageModel) page = open_game(SMALL);
  listen_to(page, "notice", &notice);
  nq_page_model_toggle_queen(page, at(0, 0));
  nq_game_model_complete(NQ_GAME_MODEL(page));
  settle();
  g_assert_cmpstr(notice.text, ==, "This position cannot be completed.");
  g_assert_cmpint(queens(page), ==, 1);
}

static void test_hint_says_where_then_why_then_moves(void) {
  g_autoptr(NqPageModel) page = open_puzzle();
  const int given = queens(page);
  ask_for_hint(page);
  ASSERT_TEXT(status(page), "hint-label", "Why?");
  g_autofree char *where = g_strdup(text_of(status(page), "advice"));
  g_assert_nonnull(where);
  ask_for_hint(page);
  ASSERT_TEXT(status(page), "hint-label", "Place It");
  g_assert_cmpstr(text_of(status(page), "advice"), !=, where);
  g_assert_cmpint(queens(page), ==, given);
  ask_for_hint(page);
  ASSERT_TEXT(status(page), "hint-label", "Hint");
  g_assert_cmpint(queens(page), ==, given + 1);
  g_autoptr(GArray) answers = completions(page);
  g_assert_cmpuint(answers->len, ==, 1);
}

static void test_move_drops_the_hint(void) {
  g_autoptr(NqPageModel) page = open_game(SIZE);
  ask_for_hint(page);
  g_assert_nonnull(text_of(status(page), "advice"));
  nq_page_model_toggle_queen(page, at(0, 0));
  ASSERT_TEXT(status(page), "advice", NULL);
}

static void test_move_cancels_help(void) {
  g_autoptr(NqPageModel) page = open_game(SIZE);
  nq_game_model_complete(NQ_GAME_MODEL(page));
  g_assert_true(nq_background_task_is_running(nq_game_model_coaching_task(NQ_GAME_MODEL(page))));
  nq_page_model_toggle_queen(page, at(0, 0));
  settle();
  g_assert_cmpint(queens(page), ==, 1);
}

static void test_stroke_is_one_step(void) {
  g_autoptr(NqPageModel) page = open_game(SIZE);
  nq_page_model_toggle_mark(page, at(5, 5));
  nq_page_model_toggle_mark(page, at(0, 0));
  for (int column = 1; column < SIZE; column++)
    nq_game_model_extend_mark(NQ_GAME_MODEL(page), at(0, 0), at(0, column));
  g_assert_cmpuint(nq_marks_count(marks(page), NQ_MARK_CROSS), ==, SIZE + 1);
  nq_page_model_undo(page);
  g_assert_cmpuint(nq_marks_count(marks(page), NQ_MARK_CROSS), ==, 1);
  g_assert_true(nq_marks_has(marks(page), NQ_MARK_CROSS, at(5, 5)));
}

static void test_given_queen_stays(void) {
  Heard notice = {0};
  g_autoptr(NqPageModel) page = open_puzzle();
  g_assert_cmpuint(nq_marks_count(marks(page), NQ_MARK_PINNED), >, 0);
  const NqSquare given = nq_marks_at(marks(page), NQ_MARK_PINNED, 0);
  listen_to(page, "notice", &notice);
  nq_page_model_toggle_queen(page, given);
  g_assert_cmpstr(notice.text, ==, "The puzzle gives this queen, so it stays.");
  g_assert_true(has_queen(page, given));
}

static void test_puzzle_left_is_brought_back(void) {
  Heard undo_notice = {0};
  g_autoptr(NqPageModel) page = open_puzzle();
  g_autoptr(NqScene) left = nq_scene_copy(nq_page_model_scene(page));
  listen_to(page, "undo-notice", &undo_notice);
  nq_page_model_set_size(page, SMALL);
  g_assert_cmpstr(undo_notice.text, ==, "You left puzzle 8H-1.");
  nq_page_model_toggle_queen(page, at(0, 0));
  nq_page_model_undo_noticed_change(page);
  ASSERT_TEXT(status(page), "goal", "Puzzle 8H-1 · Hard");
  g_assert_true(nq_scene_equal(nq_page_model_scene(page), left));
}

static void test_bad_code_gives_a_notice(void) {
  Heard notice = {0};
  g_autoptr(NqPageModel) page = open_game(SIZE);
  listen_to(page, "notice", &notice);
  nq_game_model_open_puzzle(NQ_GAME_MODEL(page), "nonsense");
  settle();
  g_assert_cmpint(notice.times, ==, 1);
  g_assert_false(flag_of(page, "can-undo"));
}

static NqPageModel *open_named(const char *name) {
  NqPageModel *page = open_game(SIZE);
  nq_game_model_set_aids(NQ_GAME_MODEL(page), (NqAids){.timer = TRUE, .tap_crosses = TRUE});
  nq_game_model_open_puzzle(NQ_GAME_MODEL(page), name);
  settle();
  return page;
}

static guint crosses(NqPageModel *page) {
  return nq_marks_count(marks(page), NQ_MARK_CROSS);
}

static void test_any_begun_puzzle_goes_on_where_it_was_left(void) {
  static const char *const NAMES[] = {"12RH-7", "2026-12-25", "8H-1"};
  g_autoptr(NqPageModel) page = open_game(SIZE);
  g_autoptr(GPtrArray) left = g_ptr_array_new_with_free_func((GDestroyNotify)nq_scene_free);
  for (gsize i = 0; i < G_N_ELEMENTS(NAMES); i++) {
    nq_game_model_open_puzzle(NQ_GAME_MODEL(page), NAMES[i]);
    settle();
    const int given = queens(page);
    nq_page_model_toggle_queen(page, at(0, 0));
    nq_page_model_toggle_mark(page, at(7, 7));
    g_assert_cmpint(queens(page), ==, given + 1);
    g_ptr_array_add(left, nq_scene_copy(nq_page_model_scene(page)));
  }
  for (gsize i = 0; i < G_N_ELEMENTS(NAMES); i++) {
    nq_game_model_open_puzzle(NQ_GAME_MODEL(page), NAMES[i]);
    settle();
    g_assert_true(nq_scene_equal(nq_page_model_scene(page), left->pdata[i]));
  }
}

static void test_taps_go_round_from_a_cross_to_a_queen(void) {
  g_autoptr(NqPageModel) page = open_named("7RE-1");
  NqGameModel *game = NQ_GAME_MODEL(page);
  nq_game_model_tap(game, at(2, 2));
  g_assert_true(crosses(page) == 1 && queens(page) == 0);
  nq_game_model_tap(game, at(2, 2));
  g_assert_true(crosses(page) == 0 && queens(page) == 1);
  nq_game_model_tap(game, at(2, 2));
  g_assert_true(crosses(page) == 0 && queens(page) == 0);
  nq_page_model_undo(page);
  nq_page_model_undo(page);
  g_assert_true(crosses(page) == 0 && queens(page) == 0);
  ASSERT_TEXT(status(page), "title", "Region Puzzle");
}

static void test_one_tap_places_without_regions(void) {
  g_autoptr(NqPageModel) page = open_named("8H-1");
  const int given = queens(page);
  nq_game_model_tap(NQ_GAME_MODEL(page), at(0, 0));
  g_assert_cmpint(queens(page), ==, given + 1);
  nq_game_model_leave_puzzle(NQ_GAME_MODEL(page));
  nq_game_model_tap(NQ_GAME_MODEL(page), at(0, 0));
  g_assert_cmpint(queens(page), ==, 1);
}

static void test_bookmark_outlasts_each_guess(void) {
  g_autoptr(NqPageModel) page = open_named("7RE-1");
  NqGameModel *game = NQ_GAME_MODEL(page);
  nq_page_model_toggle_queen(page, at(0, 0));
  nq_page_model_toggle_mark(page, at(6, 6));
  nq_game_model_set_bookmark(game);
  g_autoptr(NqScene) kept = nq_scene_copy(nq_page_model_scene(page));
  for (int column = 2; column < 4; column++) {
    nq_page_model_toggle_queen(page, at(1, column));
    nq_page_model_toggle_mark(page, at(5, column));
    nq_game_model_return_to_bookmark(game);
    g_assert_true(nq_scene_equal(nq_page_model_scene(page), kept));
  }
  nq_page_model_undo(page);
  g_assert_true(has_queen(page, at(1, 3)));
  nq_game_model_remove_bookmark(game);
  g_assert_false(flag_of(status(page), "has-bookmark"));
  g_assert_true(has_queen(page, at(1, 3)));
}

static void test_bookmark_does_not_hide_help(void) {
  g_autoptr(NqPageModel) page = open_game(SMALL);
  NqGameModel *game = NQ_GAME_MODEL(page);
  nq_game_model_complete(game);
  settle();
  nq_game_model_set_bookmark(game);
  const NqBoard revealed = nq_page_model_board(page);
  for (int row = 0; row < SMALL; row++)
    nq_page_model_toggle_queen(page, at(row, nq_lowest_bit(revealed.queens.rows[row])));
  nq_game_model_return_to_bookmark(game);
  g_assert_true(flag_of(status(page), "is-right"));
  ASSERT_TEXT(status(page), "collection-label", "0 of 22");
}

static void test_result_counts_hints_and_names_its_puzzle(void) {
  g_autoptr(NqPageModel) page = open_named("2026-12-21");
  ASSERT_TEXT(status(page), "title", "21 December 2026");
  ASSERT_TEXT(status(page), "result", NULL);
  ask_for_hint(page);
  ask_for_hint(page); /* why: it is the same hint */
  solve_puzzle(page, "7RE-20261221");
  const char *result = text_of(status(page), "result");
  g_assert_true(
      g_regex_match_simple("^N-Queens 7RE-20261221 · \\d+:\\d\\d · 1 hint$", result, 0, 0));
  NqPuzzleCode code;
  g_assert_true(nq_puzzle_parse_code_or_day(result, &code, NULL));
  g_assert_cmpstr(nq_puzzle_code_label(code).text, ==, "7RE-20261221");
  g_autoptr(GDate) day = g_date_new_dmy(21, G_DATE_DECEMBER, 2026);
  g_assert_true(nq_days_has(&nq_game_model_records(NQ_GAME_MODEL(page))->solved_days, day));
}

static void test_hints_draw_no_crosses_of_their_own(void) {
  g_autoptr(NqPageModel) page = open_named("9RH-1");
  nq_page_model_toggle_queen(page, at(0, 7));
  nq_page_model_toggle_queen(page, at(4, 1));
  nq_page_model_toggle_queen(page, at(7, 2));
  for (int presses = 0; presses < 12; presses++) {
    ask_for_hint(page);
    const NqGame *game = nq_history_current(NQ_PAGE_MODEL_GET_CLASS(page)->history(page));
    g_assert_cmpuint(crosses(page), <=, nq_squares_count(&game->crosses));
  }
}

static void test_help_goes_with_the_bookmark_that_held_it(void) {
  g_autoptr(NqPageModel) page = open_game(SMALL);
  NqGameModel *game = NQ_GAME_MODEL(page);
  nq_game_model_complete(game);
  settle();
  nq_game_model_set_bookmark(game);
  place_queens(page, shows(page, &FIRST_OF_4) ? &FIRST_OF_4 : &SECOND_OF_4); /* lifts them */
  nq_game_model_remove_bookmark(game);
  place_queens(page, &FIRST_OF_4);
  ASSERT_TEXT(status(page), "collection-label", "1 of 22");
}

static void test_a_hint_outlasts_a_bookmark(void) {
  g_autoptr(NqPageModel) page = open_named("8RM-1");
  ask_for_hint(page);
  nq_game_model_set_bookmark(NQ_GAME_MODEL(page));
  ASSERT_TEXT(status(page), "hint-label", "Why?");
}

static void test_a_tiny_board_with_regions_has_no_example(void) {
  g_autoptr(NqPageModel) page = open_named("7RE-1");
  nq_game_model_set_aids(NQ_GAME_MODEL(page), (NqAids){.diagonals = TRUE});
  g_assert_true(flag_of(status(page), "shows-example"));
  g_autoptr(NqPosition) tiny = nq_position_new(1);
  nq_position_set_regions(tiny, &(NqRegions){.size = 1});
  nq_game_model_open(NQ_GAME_MODEL(page), tiny);
  g_assert_false(flag_of(status(page), "shows-example"));
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/game-model/undo-and-redo-retrace-a-move", test_undo_and_redo_retrace_a_move);
  g_test_add_func("/game-model/verdict-is-for-the-latest-move",
                  test_verdict_is_for_the_latest_move);
  g_test_add_func("/game-model/solver-rests-out-of-view", test_solver_rests_out_of_view);
  g_test_add_func("/game-model/rescue-goes-back-to-the-last-solvable",
                  test_rescue_goes_back_to_the_last_solvable);
  g_test_add_func("/game-model/family-is-collected-once", test_family_is_collected_once);
  g_test_add_func("/game-model/completed-board-is-not-collected",
                  test_completed_board_is_not_collected);
  g_test_add_func("/game-model/dead-end-cannot-be-completed", test_dead_end_cannot_be_completed);
  g_test_add_func("/game-model/hint-says-where-then-why-then-moves",
                  test_hint_says_where_then_why_then_moves);
  g_test_add_func("/game-model/move-drops-the-hint", test_move_drops_the_hint);
  g_test_add_func("/game-model/move-cancels-help", test_move_cancels_help);
  g_test_add_func("/game-model/stroke-is-one-step", test_stroke_is_one_step);
  g_test_add_func("/game-model/given-queen-stays", test_given_queen_stays);
  g_test_add_func("/game-model/puzzle-left-is-brought-back", test_puzzle_left_is_brought_back);
  g_test_add_func("/game-model/bad-code-gives-a-notice", test_bad_code_gives_a_notice);
  g_test_add_func("/game-model/only-a-first-unhelped-solve-is-timed",
                  test_only_a_first_unhelped_solve_is_timed);
  g_test_add_func("/game-model/todays-puzzle-is-found-among-undone-moves",
                  test_todays_puzzle_is_found_among_undone_moves);
  g_test_add_func("/game-model/any-begun-puzzle-goes-on-where-it-was-left",
                  test_any_begun_puzzle_goes_on_where_it_was_left);
  g_test_add_func("/game-model/taps-go-round-from-a-cross-to-a-queen",
                  test_taps_go_round_from_a_cross_to_a_queen);
  g_test_add_func("/game-model/one-tap-places-without-regions",
                  test_one_tap_places_without_regions);
  g_test_add_func("/game-model/bookmark-outlasts-each-guess", test_bookmark_outlasts_each_guess);
  g_test_add_func("/game-model/bookmark-does-not-hide-help", test_bookmark_does_not_hide_help);
  g_test_add_func("/game-model/result-counts-hints-and-names-its-puzzle",
                  test_result_counts_hints_and_names_its_puzzle);
  g_test_add_func("/game-model/hints-draw-no-crosses-of-their-own",
                  test_hints_draw_no_crosses_of_their_own);
  g_test_add_func("/game-model/help-goes-with-the-bookmark-that-held-it",
                  test_help_goes_with_the_bookmark_that_held_it);
  g_test_add_func("/game-model/a-hint-outlasts-a-bookmark", test_a_hint_outlasts_a_bookmark);
  g_test_add_func("/game-model/a-tiny-board-with-regions-has-no-example",
                  test_a_tiny_board_with_regions_has_no_example);
  return shell_run_tests();
}
