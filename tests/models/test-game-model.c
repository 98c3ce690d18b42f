#include "game-model.h"
#include "pages.h"

enum { SMALL = 4, SIZE = 8 };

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
  ASSERT_TEXT(page, "goal", "Puzzle 8H-1 · Hard");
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
  g_assert_nonnull(strstr(nq_published_text(page, "verdict"), "is your best time"));
  nq_game_model_clear(game);
  solve_puzzle(page, "7RE-1");
  ASSERT_TEXT(page, "verdict", "Well done! Only the first solve of a puzzle is timed.");

  nq_game_model_open_today(game);
  settle();
  nq_game_model_complete(game);
  settle();
  ASSERT_TEXT(page, "verdict", "Every queen is safe. With help, no time is kept.");
  ASSERT_TEXT(page, "today-label", "Solved with help");
}

static void test_todays_puzzle_is_found_among_undone_moves(void) {
  g_autoptr(NqPageModel) page = open_game(SIZE);
  nq_game_model_open_today(NQ_GAME_MODEL(page));
  settle();
  nq_page_model_toggle_queen(page, at(2, 3));
  nq_page_model_undo(page);
  nq_page_model_undo(page);
  ASSERT_TEXT(page, "title", "Free Play");
  nq_game_model_open_puzzle(NQ_GAME_MODEL(page), nq_puzzle_code_label(nq_puzzle_of_today()).text);
  settle();
  ASSERT_TEXT(page, "title", "Today’s Puzzle");
  g_assert_cmpuint(nq_page_model_board(page).queens.rows[2], ==, nq_bit(3));
}

static void test_undo_and_redo_retrace_a_move(void) {
  g_autoptr(NqPageModel) page = open_game(SMALL);
  nq_page_model_toggle_queen(page, at(0, 0));
  nq_page_model_toggle_queen(page, at(2, 2));
  nq_page_model_undo(page);
  ASSERT_TEXT(page, "tally", "1 of 4 queens · 0 conflicts");
  g_assert_true(nq_published_flag(page, "can-redo"));
  nq_page_model_redo(page);
  ASSERT_TEXT(page, "tally", "2 of 4 queens · 1 conflict");
  g_assert_false(nq_published_flag(page, "can-redo"));
}

static void test_only_changes_are_notified(void) {
  Heard tally = {0};
  g_autoptr(NqPageModel) page = open_game(SIZE);
  count_signal(page, "notify::tally", &tally);
  nq_page_model_toggle_queen(page, at(0, 0));
  nq_page_model_toggle_mark(page, at(1, 1));
  settle();
  g_assert_cmpint(tally.times, ==, 1);
}

static void test_verdict_is_for_the_latest_move(void) {
  g_autoptr(NqPageModel) page = open_game(SIZE);
  nq_page_model_toggle_queen(page, at(0, 3));
  nq_page_model_toggle_queen(page, at(1, 1));
  ASSERT_TEXT(page, "verdict", "Whether this can be completed is not known yet.");
  settle();
  g_autoptr(GArray) left = completions(page);
  g_autofree char *verdict = g_strdup_printf("%u solutions can still be reached.", left->len);
  ASSERT_TEXT(page, "verdict", verdict);
}

static void test_solver_rests_out_of_view(void) {
  g_autoptr(NqPageModel) page = open_game(SIZE);
  nq_page_model_set_in_view(page, FALSE);
  nq_page_model_toggle_queen(page, at(0, 3));
  g_assert_cmpuint(nq_jobs_running(), ==, 0);
  nq_page_model_set_in_view(page, TRUE);
  settle();
  ASSERT_TEXT(page, "verdict", "18 solutions can still be reached.");
}

static void test_rescue_goes_back_to_the_last_solvable(void) {
  Heard ready = {0};
  g_autoptr(NqPageModel) page = open_game(SMALL);
  count_signal(page, "position-arrived", &ready);
  nq_page_model_toggle_queen(page, at(0, 1));
  nq_page_model_toggle_queen(page, at(2, 2));
  nq_page_model_toggle_queen(page, at(3, 0));
  settle();
  g_assert_true(nq_published_flag(page, "stuck"));
  g_assert_true(nq_published_flag(page, "can-go-back-to-solvable"));
  nq_game_model_go_back_to_solvable(NQ_GAME_MODEL(page));
  settle();
  g_assert_cmpint(ready.times, ==, 1);
  g_assert_cmpint(queens(page), ==, 1);
  g_assert_true(has_queen(page, at(0, 1)));
  g_assert_false(nq_published_flag(page, "stuck"));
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
  ASSERT_TEXT(page, "collection-label", "1 of 22");
}

static void test_completed_board_is_not_collected(void) {
  g_autoptr(NqPageModel) page = open_game(SMALL);
  nq_page_model_toggle_queen(page, at(0, 2));
  nq_game_model_complete(NQ_GAME_MODEL(page));
  settle();
  g_assert_true(shows(page, &SECOND_OF_4));
  g_assert_true(nq_published_flag(page, "solved"));
  ASSERT_TEXT(page, "collection-label", "0 of 22");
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
  ASSERT_TEXT(page, "hint-label", "Why?");
  g_autofree char *where = g_strdup(nq_published_text(page, "advice"));
  g_assert_nonnull(where);
  ask_for_hint(page);
  ASSERT_TEXT(page, "hint-label", "Place It");
  g_assert_cmpstr(nq_published_text(page, "advice"), !=, where);
  g_assert_cmpint(queens(page), ==, given);
  ask_for_hint(page);
  ASSERT_TEXT(page, "hint-label", "Hint");
  g_assert_cmpint(queens(page), ==, given + 1);
  g_autoptr(GArray) answers = completions(page);
  g_assert_cmpuint(answers->len, ==, 1);
}

static void test_move_drops_the_hint(void) {
  g_autoptr(NqPageModel) page = open_game(SIZE);
  ask_for_hint(page);
  g_assert_nonnull(nq_published_text(page, "advice"));
  nq_page_model_toggle_queen(page, at(0, 0));
  ASSERT_TEXT(page, "advice", NULL);
}

static void test_move_cancels_help(void) {
  g_autoptr(NqPageModel) page = open_game(SIZE);
  nq_game_model_complete(NQ_GAME_MODEL(page));
  g_assert_true(nq_background_task_is_running(nq_game_model_help_task(NQ_GAME_MODEL(page))));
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

static void test_puzzle_put_away_is_brought_back(void) {
  Heard put_away = {0};
  g_autoptr(NqPageModel) page = open_puzzle();
  g_autoptr(NqScene) left = nq_scene_copy(nq_page_model_scene(page));
  listen_to(page, "put-away", &put_away);
  nq_page_model_set_size(page, SMALL);
  g_assert_cmpstr(put_away.text, ==, "You left puzzle 8H-1.");
  nq_page_model_toggle_queen(page, at(0, 0));
  nq_page_model_bring_back(page);
  ASSERT_TEXT(page, "goal", "Puzzle 8H-1 · Hard");
  g_assert_true(nq_scene_equal(nq_page_model_scene(page), left));
}

static void test_bad_code_gives_a_notice(void) {
  Heard notice = {0};
  g_autoptr(NqPageModel) page = open_game(SIZE);
  listen_to(page, "notice", &notice);
  nq_game_model_open_puzzle(NQ_GAME_MODEL(page), "nonsense");
  settle();
  g_assert_cmpint(notice.times, ==, 1);
  g_assert_false(nq_published_flag(page, "can-undo"));
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/game-model/undo-and-redo-retrace-a-move", test_undo_and_redo_retrace_a_move);
  g_test_add_func("/game-model/only-changes-are-notified", test_only_changes_are_notified);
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
  g_test_add_func("/game-model/puzzle-put-away-is-brought-back",
                  test_puzzle_put_away_is_brought_back);
  g_test_add_func("/game-model/bad-code-gives-a-notice", test_bad_code_gives_a_notice);
  g_test_add_func("/game-model/only-a-first-unhelped-solve-is-timed",
                  test_only_a_first_unhelped_solve_is_timed);
  g_test_add_func("/game-model/todays-puzzle-is-found-among-undone-moves",
                  test_todays_puzzle_is_found_among_undone_moves);
  return shell_run_tests();
}
