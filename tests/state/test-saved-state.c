#include "base/failure.h"
#include "files/input.h"
#include "files/output.h"
#include "files/paths.h"
#include "made-boards.h"
#include "puzzles/puzzle.h"
#include "shell.h"
#include "state/run-lengths.h"
#include "state/state-file.h"

#include <glib/gstdio.h>

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

static GBytes *sample(void) {
  g_autofree char *path = g_build_filename(g_getenv("SAMPLES"), "state-1", NULL);
  return nq_read_file(path, NULL, NULL);
}

static void test_version_1_opens(void) {
  g_autoptr(GBytes) bytes = sample();
  g_autoptr(NqSavedState) state = nq_saved_state_parse(bytes, NULL);
  g_assert_cmpint(state->page, ==, NQ_PAGE_PLAY);
  const NqQuery browsing = {.board = {.size = 9, .queens.rows[5] = 2, .blocked.rows[8] = 1},
                            .distinct = TRUE};
  g_assert_true(nq_query_equal(&state->browsing, &browsing));
  g_assert_cmpint(state->learn_size, ==, 6);
  g_assert_cmpuint(state->collection.found[8], ==, 5);
  g_assert_cmpuint(state->history->games->len, ==, 3);
  const NqGame game = {
      .board = {.size = 8, .queens.rows = {16, 64, 2, 8}},
      .locked.rows = {0, 64, 2, 8},
      .crosses.rows[7] = 129,
      .is_puzzle = TRUE,
      .level = NQ_HARD,
      .seed = 1,
      .assisted = TRUE,
  };
  g_assert_true(nq_game_equal(nq_history_current(state->history), &game));
}

static void test_long_history_of_version_1_opens(void) {
  g_autofree char *path =
      g_build_filename(g_getenv("SAMPLES"), "released/10fa02a/state-1-long", NULL);
  g_autoptr(GBytes) bytes = nq_read_file(path, NULL, NULL);
  g_autoptr(NqSavedState) state = nq_saved_state_parse(bytes, NULL);
  g_assert_cmpuint(state->history->games->len, ==, 552);
  g_assert_cmpuint(state->history->cursor, ==, 534);
  g_autoptr(GBytes) record = nq_saved_state_record(state, 0);
  g_assert_true(
      nq_write_file("rewritten", g_bytes_get_data(record, NULL), g_bytes_get_size(record), NULL));
  shell_ok("diff <(grep -v '^#' rewritten) <(grep -v '^#' $SAMPLES/released/10fa02a/state-1-long)");
}

/* Checks that each key of the sample is still read. */
static GSettings *open_settings(const char *name) {
  shell_ok("cp $SAMPLES/%s settings.ini", name);
  g_autofree char *folder = nq_schema_folder();
  g_autofree char *path = g_canonicalize_filename("settings.ini", NULL);
  g_autoptr(GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory(folder, NULL, TRUE, NULL);
  g_autoptr(GSettingsSchema) schema = g_settings_schema_source_lookup(source, NQ_APP_ID, FALSE);
  g_autoptr(GSettingsBackend) backend = g_keyfile_settings_backend_new(path, "/", NULL);
  GSettings *settings = g_settings_new_full(schema, backend, NULL);
  g_autoptr(GKeyFile) file = g_key_file_new();
  g_assert_true(g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL));
  g_auto(GStrv) keys = g_key_file_get_keys(file, "org/nqueens/NQueens", NULL, NULL);
  for (char **key = keys; *key; key++) {
    g_autoptr(GVariant) value = g_settings_get_user_value(settings, *key);
    g_assert_nonnull(value);
  }
  return settings;
}

static void test_settings_version_1_open(void) {
  g_autoptr(GSettings) settings = open_settings("settings-1.ini");
  g_assert_cmpint(g_settings_get_enum(settings, "notation"), ==, NQ_ALGEBRAIC);
}

/* Of twenty equally likely choices, each move takes those below its number that are still left. */
enum { UNDO = 3, REDO = 5, NEW_BOARD = 6, NEW_PUZZLE = 7, CROSS = 10, BOOKMARK = 11, CHOICES = 20 };

static void make_random_move(NqHistory *history, GRand *random) {
  NqGame game = *nq_history_current(history);
  const int index = g_rand_int_range(random, 0, game.board.size * game.board.size);
  const NqSquare square = {index / game.board.size, index % game.board.size};
  const int choice = g_rand_int_range(random, 0, CHOICES);
  if (choice < UNDO) {
    nq_history_undo(history);
    return;
  }
  if (choice < REDO) {
    nq_history_redo(history);
    return;
  }
  if (choice < NEW_BOARD)
    game = (NqGame){.board.size = 1 + index % NQ_MAX_SIZE};
  else if (choice < NEW_PUZZLE)
    game = nq_puzzle_make((NqPuzzleCode){.size = 7, .level = NQ_HARD, .seed = g_rand_int(random)},
                          NULL);
  else if (choice < CROSS)
    nq_game_set_cross(&game, square, TRUE);
  else if (choice < BOOKMARK)
    nq_game_set_bookmark(&game);
  else
    nq_game_toggle_queen(&game, square);
  nq_history_push(history, &game);
}

typedef struct {
  NqStateFile *file;
  NqSavedState *state;
  char *warning;
} Window;

static Window open_window(const char *path) {
  Window window = {0};
  window.file = nq_state_file_open(path, &window.state, &window.warning);
  return window;
}

/* As a kill would. */
static void drop_window(Window *window) {
  nq_state_file_unref(window->file);
  nq_saved_state_free(window->state);
  g_free(window->warning);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Window, drop_window)

static void save(Window *window) {
  nq_state_file_note(window->file, window->state);
  g_assert_true(nq_state_file_save(window->file, &window->warning, NULL));
}

static void start_size(Window *window, int size) {
  nq_history_push(window->state->history, &(NqGame){.board.size = size});
  save(window);
}

static int size_saved_in(const char *path) {
  g_autoptr(GBytes) bytes = nq_read_file(path, NULL, NULL);
  g_autoptr(NqSavedState) state = nq_saved_state_parse(bytes, NULL);
  return nq_history_current(state->history)->board.size;
}

static gint64 bytes_in(const char *path) {
  GStatBuf status;
  g_assert_cmpint(g_stat(path, &status), ==, 0);
  return status.st_size;
}

static void test_histories_survive(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(12);
  for (int run = 0; run < 10; run++) {
    g_auto(Window) window = open_window("state");
    const NqHistory *history = window.state->history;
    for (int saves = 0; saves < 12; saves++) {
      for (int moves = g_rand_int_range(random, 0, 10); moves > 0; moves--) {
        make_random_move(window.state->history, random);
        nq_state_file_note(window.file, window.state);
      }
      save(&window);
      g_auto(Window) loaded = open_window("state");
      g_assert_null(loaded.warning);
      const NqHistory *read = loaded.state->history;
      g_assert_cmpuint(read->cursor, ==, history->cursor);
      g_assert_cmpmem(read->games->data, read->games->len * sizeof(NqGame), history->games->data,
                      history->games->len * sizeof(NqGame));
    }
  }
}

static void test_version_2_opens(void) {
  shell_ok("cp $SAMPLES/state-2 second");
  g_auto(Window) window = open_window("second");
  const NqHistory *history = window.state->history;
  g_assert_null(window.warning);
  g_assert_cmpint(window.state->page, ==, NQ_PAGE_LEARN);
  g_assert_cmpuint(history->games->len, ==, 3);
  g_assert_true(nq_game_equal(nq_history_at(history, 1),
                              &(NqGame){.board = {.size = 8, .queens.rows = {1}}}));
  g_assert_true(nq_game_equal(nq_history_current(history),
                              &(NqGame){.board = {.size = 8, .queens.rows = {1, 16}}}));
}

static void test_version_2_opens_with_puzzles_and_a_large_board(void) {
  shell_ok("cp $SAMPLES/state-2-puzzles puzzles");
  g_auto(Window) window = open_window("puzzles");
  const NqSavedState *state = window.state;
  g_assert_null(window.warning);
  const NqPuzzleCode solved = {.kind = NQ_REGIONS, .size = 7, .level = NQ_EASY, .seed = 1};
  const NqPuzzleCode begun = {.kind = NQ_REGIONS, .size = 9, .level = NQ_MEDIUM, .seed = 4};
  NqGame game = nq_puzzle_make(begun, NULL);
  nq_game_toggle_queen(&game, (NqSquare){8, 8});
  g_assert_true(nq_game_equal(nq_history_current(state->history), &game));
  g_assert_cmpuint(nq_records_best(&state->records, solved), ==, 3);
  g_assert_true(nq_records_find_clock(&state->records, solved)->finished);
  g_assert_true(nq_clock_was_helped(nq_records_find_clock(&state->records, begun)));
  g_assert_cmpuint(nq_records_find_clock(&state->records, begun)->seconds, ==, 2);
  g_assert_cmpint(state->large_pins->size, ==, 40);
  g_assert_cmpuint(state->large_pins->queens->len, ==, 1);
  g_assert_true(nq_square_equal(nq_square_at(state->large_pins->queens, 0), (NqSquare){2, 5}));
}

static void test_a_move_costs_the_same(void) {
  shell_ok("cp $SAMPLES/released/10fa02a/state-1-long long");
  g_auto(Window) window = open_window("long");
  save(&window);
  shell_ok("cp long before");
  start_size(&window, 9);
  shell_ok("cmp -n $(stat -c %%s before) before long");
  g_assert_cmpint(bytes_in("long") - bytes_in("before"), <, 400);
}

static void test_the_file_stays_small(void) {
  g_auto(Window) window = open_window("busy");
  for (int saves = 0; saves < 2000; saves++)
    save(&window);
  g_assert_cmpint(bytes_in("busy"), <, 300000);
}

static void test_a_cut_save_loses_only_itself(void) {
  g_auto(Window) window = open_window("torn");
  start_size(&window, 5);
  start_size(&window, 6);
  const gint64 before = bytes_in("torn");
  start_size(&window, 7);
  g_autoptr(GBytes) whole = nq_read_file("torn", NULL, NULL);
  for (gsize length = (gsize)before; length < g_bytes_get_size(whole); length++) {
    g_autoptr(GBytes) cut = g_bytes_new(g_bytes_get_data(whole, NULL), length);
    g_autoptr(NqSavedState) state = nq_saved_state_parse(cut, NULL);
    g_assert_cmpint(nq_history_current(state->history)->board.size, ==, 6);
  }
}

static void test_damage_in_the_middle_is_noticed(void) {
  shell_ok("sed 's/^2=8;a8,b8/2=8;a8,c8/' $SAMPLES/state-2 >altered");
  g_auto(Window) window = open_window("altered");
  assert_contains(window.warning, "damaged");
}

static void test_an_altered_page_is_noticed(void) {
  shell_ok("sed s/page=learn/page=play/ $SAMPLES/state-2 >altered");
  g_auto(Window) window = open_window("altered");
  assert_contains(window.warning, "damaged");
}

static void test_the_last_window_to_close_opens_next(void) {
  g_auto(Window) first = open_window("shared");
  g_auto(Window) second = open_window("shared");
  start_size(&first, 5);
  start_size(&second, 6);
  g_assert_true(nq_state_file_close(second.file, NULL));
  g_assert_cmpint(size_saved_in("shared"), ==, 6);
  g_assert_true(nq_state_file_close(first.file, NULL));
  g_assert_cmpint(size_saved_in("shared"), ==, 5);
  g_assert_cmpint(size_saved_in("shared.set-aside-1"), ==, 6);
  g_auto(Window) next = open_window("shared");
  assert_contains(next.warning, "shared.set-aside-1");
}

static void test_two_killed_windows_lose_nothing(void) {
  g_auto(Window) first = open_window("both");
  g_auto(Window) second = open_window("both");
  for (int size = 10; size < 20; size += 2) {
    start_size(&first, size);
    start_size(&second, size + 1);
  }
  assert_contains(second.warning, "both.set-aside-1");
  g_assert_cmpstr(shell_ok("ls both*"), ==, "both\nboth.set-aside-1\n");
  g_assert_cmpint(size_saved_in("both"), ==, 18);
  g_assert_cmpint(size_saved_in("both.set-aside-1"), ==, 19);
}

static void test_a_missing_own_file_costs_no_other_game(void) {
  g_auto(Window) first = open_window("moved");
  g_auto(Window) second = open_window("moved");
  start_size(&first, 5);
  start_size(&second, 6);
  shell_ok("rm moved.set-aside-1");
  g_assert_true(nq_state_file_close(second.file, NULL));
  g_assert_cmpint(size_saved_in("moved"), ==, 6);
  g_assert_cmpint(size_saved_in("moved.set-aside-1"), ==, 5);
}

static void test_an_idle_window_displaces_nothing(void) {
  g_auto(Window) idle = open_window("one");
  g_auto(Window) playing = open_window("one");
  start_size(&playing, 5);
  idle.state->page = NQ_PAGE_LEARN;
  save(&idle);
  g_assert_true(nq_state_file_close(idle.file, NULL));
  g_assert_cmpstr(shell_ok("ls one*"), ==, "one\n");
  g_assert_cmpint(size_saved_in("one"), ==, 5);
}

static void test_every_cut_is_noticed(void) {
  g_autoptr(GBytes) whole = sample();
  for (gsize length = 0; length < g_bytes_get_size(whole); length++) {
    g_autoptr(GBytes) cut = g_bytes_new(g_bytes_get_data(whole, NULL), length);
    g_autoptr(GError) error = NULL;
    g_assert_null(nq_saved_state_parse(cut, &error));
    g_assert_error(error, NQ_ERROR, NQ_ERROR_INVALID);
  }
}

static void test_bad_files_are_set_aside(void) {
  const struct {
    const char *filter, *message;
  } cases[] = {
      {.filter = "head -c 100", .message = "damaged"},
      {.filter = "sed 's/version 1/version 4/'", .message = "newer"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    shell_ok("%s $SAMPLES/state-1 | tee copy >bad", cases[i].filter);
    g_autofree char *trouble = NULL;
    g_autoptr(NqSavedState) state = NULL;
    nq_state_file_unref(nq_state_file_open("bad", &state, &trouble));
    assert_contains(trouble, cases[i].message);
    g_assert_cmpuint(state->history->games->len, ==, 1);
    shell_ok("test ! -e bad && cmp copy bad.set-aside-%u", i + 1);
  }
}

static void test_a_large_board_and_a_symmetry_are_kept(void) {
  g_autoptr(NqSavedState) state = nq_saved_state_new();
  state->browsing.turn = NQ_QUARTER_TURN;
  state->large_pins = sparse_board(1000, 400, NULL, 1);
  g_array_append_vals(state->large_pins->queens, (NqSquare[]){{0, 0}, {999, 999}}, 2);
  g_autoptr(GBytes) record = nq_saved_state_record(state, 0);
  g_autoptr(NqSavedState) read = nq_saved_state_parse(record, NULL);
  g_assert_true(nq_position_equal(read->large_pins, state->large_pins));
  g_assert_cmpint(read->browsing.turn, ==, NQ_QUARTER_TURN);
}

static void test_runs_stay_on_the_board(void) {
  const char *const wrong[] = {"3", "0 1601", "1600 1", "-1 2", "1 x", "1 99999999999999999999999"};
  g_autoptr(GArray) squares = g_array_new(FALSE, FALSE, sizeof(NqSquare));
  g_assert_true(nq_run_lengths_read("39 2", 40, squares));
  g_assert_cmpmem(squares->data, squares->len * sizeof(NqSquare), ((NqSquare[]){{0, 39}, {1, 0}}),
                  2 * sizeof(NqSquare));
  for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++)
    g_assert_false(nq_run_lengths_read(wrong[i], 40, squares));
}

static void test_region_puzzles_and_times_are_kept(void) {
  const NqPuzzleCode code = {.size = 12, .level = NQ_HARD, .seed = 3, .kind = NQ_REGIONS};
  const NqGame puzzle = nq_puzzle_make(code, NULL);
  g_autoptr(NqSavedState) state = nq_saved_state_new();
  nq_history_push(state->history, &puzzle);
  nq_records_take_clock(&state->records, (NqPuzzleCode){.size = 5})->hints = 2;
  nq_records_take_clock(&state->records, code)->seconds = 192;
  nq_records_finish(&state->records);
  g_autoptr(GBytes) record = nq_saved_state_record(state, 0);
  g_autoptr(NqSavedState) read = nq_saved_state_parse(record, NULL);
  g_assert_true(nq_game_equal(nq_history_current(read->history), &puzzle));
  g_assert_cmpmem(&read->records, sizeof read->records, &state->records, sizeof state->records);
  g_assert_cmpuint(nq_records_best(&read->records, code), ==, 192);
}

static void test_an_aid_that_was_switched_on_stays_on(void) {
  g_autoptr(GSettings) settings = open_settings("released/1daba9b/settings-1.ini");
  g_assert_true(g_settings_get_boolean(settings, "aid-outlook"));
  g_assert_true(g_settings_get_boolean(settings, "aid-attacked"));
}

static NqPuzzleCode puzzle_named(const char *name) {
  NqPuzzleCode code;
  g_assert_true(nq_puzzle_parse_code_or_day(name, &code, NULL));
  return code;
}

static gboolean has_solved(const NqSavedState *state, const char *day) {
  GDate date;
  g_assert_true(nq_day_parse(day, &date, NULL));
  return nq_days_has(&state->records.solved_days, &date);
}

static void check_released_state(const NqSavedState *state) {
  NqGame game = nq_puzzle_make(puzzle_named("12RH-7"), NULL);
  nq_game_toggle_queen(&game, (NqSquare){0, 0});
  nq_game_set_cross(&game, (NqSquare){5, 5}, TRUE);
  g_assert_true(nq_game_equal(nq_history_current(state->history), &game));
  g_assert_cmpuint(state->history->games->len, ==, 23);
  g_assert_cmpint(state->learn_size, ==, 10);
  g_assert_cmpint(nq_squares_count(&state->browsing.board.queens), ==, 1);
  g_assert_cmpuint(nq_records_best(&state->records, puzzle_named("2026-12-25")), ==, 4);
  g_assert_true(has_solved(state, "2026-12-21") && has_solved(state, "2026-12-25"));
  g_assert_false(has_solved(state, "2026-12-22"));
  g_assert_true(
      nq_clock_was_helped(nq_records_find_clock(&state->records, puzzle_named("2026-12-22"))));
}

static void test_version_2_gains_its_solved_days_and_keeps_them(void) {
  shell_ok("cp $SAMPLES/released/1daba9b/state-2 released");
  g_auto(Window) window = open_window("released");
  g_assert_null(window.warning);
  check_released_state(window.state);
  save(&window);
  g_auto(Window) next = open_window("released");
  g_assert_null(next.warning);
  check_released_state(next.state);
  assert_contains(shell_ok("head -1 released"), "version 3");
}

static void test_version_3_opens(void) {
  shell_ok("cp $SAMPLES/state-3 third");
  g_auto(Window) window = open_window("third");
  const NqSavedState *state = window.state;
  g_assert_null(window.warning);
  NqGame game = nq_puzzle_make(puzzle_named("8RH-1"), NULL);
  nq_game_set_cross(&game, (NqSquare){5, 5}, TRUE);
  nq_game_set_bookmark(&game);
  nq_game_toggle_queen(&game, (NqSquare){0, 0});
  g_assert_true(nq_game_equal(nq_history_current(state->history), &game));
  g_assert_true(state->records.paused);
  g_assert_true(has_solved(state, "2026-12-21"));
  g_assert_cmpint(nq_records_find_clock(&state->records, puzzle_named("2026-12-21"))->hints, ==, 1);
}

static void test_a_solved_day_that_never_was_is_damage(void) {
  const char *const wrong[] = {"2026-11=31;", "2026-12=0;", "2026-12=277;", "2026-13=1;"};
  for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++) {
    shell_ok(FORGE "sed '/^# sha256/q' $SAMPLES/state-3 >days && forge days 's/^2026-12=.*/%s/'",
             wrong[i]);
    g_auto(Window) window = open_window("days");
    assert_contains(window.warning, "damaged");
  }
  shell_ok(FORGE
           "sed '/^# sha256/q' $SAMPLES/state-3 >days && forge days 's/^2026-12=.*/2026-11=30;/'");
  g_auto(Window) window = open_window("days");
  g_assert_true(has_solved(window.state, "2026-11-30"));
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/state/version-1-opens", test_version_1_opens);
  g_test_add_func("/state/long-history-of-version-1-opens", test_long_history_of_version_1_opens);
  g_test_add_func("/state/settings-version-1-open", test_settings_version_1_open);
  g_test_add_func("/state/histories-survive", test_histories_survive);
  g_test_add_func("/state/version-2-opens", test_version_2_opens);
  g_test_add_func("/state/a-move-costs-the-same", test_a_move_costs_the_same);
  g_test_add_func("/state/the-file-stays-small", test_the_file_stays_small);
  g_test_add_func("/state/a-cut-save-loses-only-itself", test_a_cut_save_loses_only_itself);
  g_test_add_func("/state/damage-in-the-middle-is-noticed", test_damage_in_the_middle_is_noticed);
  g_test_add_func("/state/an-altered-page-is-noticed", test_an_altered_page_is_noticed);
  g_test_add_func("/state/the-last-window-to-close-opens-next",
                  test_the_last_window_to_close_opens_next);
  g_test_add_func("/state/two-killed-windows-lose-nothing", test_two_killed_windows_lose_nothing);
  g_test_add_func("/state/a-missing-own-file-costs-no-other-game",
                  test_a_missing_own_file_costs_no_other_game);
  g_test_add_func("/state/an-idle-window-displaces-nothing", test_an_idle_window_displaces_nothing);
  g_test_add_func("/state/every-cut-is-noticed", test_every_cut_is_noticed);
  g_test_add_func("/state/bad-files-are-set-aside", test_bad_files_are_set_aside);
  g_test_add_func("/state/a-large-board-and-a-symmetry-are-kept",
                  test_a_large_board_and_a_symmetry_are_kept);
  g_test_add_func("/state/runs-stay-on-the-board", test_runs_stay_on_the_board);
  g_test_add_func("/state/region-puzzles-and-times-are-kept",
                  test_region_puzzles_and_times_are_kept);
  g_test_add_func("/state/version-2-opens-with-puzzles-and-a-large-board",
                  test_version_2_opens_with_puzzles_and_a_large_board);
  g_test_add_func("/state/an-aid-that-was-switched-on-stays-on",
                  test_an_aid_that_was_switched_on_stays_on);
  g_test_add_func("/state/version-2-gains-its-solved-days-and-keeps-them",
                  test_version_2_gains_its_solved_days_and_keeps_them);
  g_test_add_func("/state/version-3-opens", test_version_3_opens);
  g_test_add_func("/state/a-solved-day-that-never-was-is-damage",
                  test_a_solved_day_that_never_was_is_damage);
  return shell_run_tests();
}
