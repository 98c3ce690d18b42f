#include "failure.h"
#include "input.h"
#include "output.h"
#include "paths.h"
#include "puzzle.h"
#include "saved-state.h"
#include "shell.h"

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
  g_assert_true(nq_query_equal(&state->browsing,
                               &(NqQuery){{9, .queens.rows[5] = 2, .blocked.rows[8] = 1}, TRUE}));
  g_assert_cmpint(state->learn_size, ==, 6);
  g_assert_cmpuint(state->collection.found[8], ==, 5);
  g_assert_cmpuint(state->history->games->len, ==, 3);
  const NqGame game = {
      {8, {{16, 64, 2, 8}}}, {{0, 64, 2, 8}}, {.rows[7] = 129}, TRUE, NQ_HARD, 1, TRUE};
  g_assert_true(nq_game_equal(nq_history_current(state->history), &game));
}

static void test_long_history_of_version_1_opens(void) {
  g_autofree char *path = g_build_filename(g_getenv("SAMPLES"), "released", "state-1-long", NULL);
  g_autoptr(GBytes) bytes = nq_read_file(path, NULL, NULL);
  g_autoptr(NqSavedState) state = nq_saved_state_parse(bytes, NULL);
  g_assert_cmpuint(state->history->games->len, ==, 552);
  g_assert_cmpuint(state->history->cursor, ==, 534);
  g_assert_true(nq_saved_state_write(state, "rewritten", NULL));
  shell_ok("diff <(grep -v '^#' rewritten) <(grep -v '^#' $SAMPLES/released/state-1-long)");
}

static void test_settings_version_1_open(void) {
  shell_ok("cp $SAMPLES/settings-1.ini settings.ini");
  g_autofree char *folder = nq_schema_folder();
  g_autofree char *path = g_canonicalize_filename("settings.ini", NULL);
  g_autoptr(GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory(folder, NULL, TRUE, NULL);
  g_autoptr(GSettingsSchema) schema = g_settings_schema_source_lookup(source, NQ_APP_ID, FALSE);
  g_autoptr(GSettingsBackend) backend = g_keyfile_settings_backend_new(path, "/", NULL);
  g_autoptr(GSettings) settings = g_settings_new_full(schema, backend, NULL);
  g_autoptr(GKeyFile) file = g_key_file_new();
  g_assert_true(g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL));
  g_auto(GStrv) keys = g_key_file_get_keys(file, "org/nqueens/NQueens", NULL, NULL);
  for (char **key = keys; *key; key++) {
    g_autoptr(GVariant) value = g_settings_get_user_value(settings, *key);
    g_assert_nonnull(value);
  }
  g_assert_cmpint(g_settings_get_enum(settings, "notation"), ==, NQ_ALGEBRAIC);
}

static void make_random_move(NqHistory *history, GRand *random) {
  NqGame game = *nq_history_current(history);
  const int index = g_rand_int_range(random, 0, game.board.size * game.board.size);
  const NqSquare square = {index / game.board.size, index % game.board.size};
  const int choice = g_rand_int_range(random, 0, 20);
  if (choice < 5) {
    (choice < 3 ? nq_history_undo : nq_history_redo)(history);
    return;
  }
  if (choice == 5)
    game = (NqGame){.board.size = 1 + index % NQ_MAX_SIZE};
  else if (choice == 6)
    game = nq_puzzle_make((NqPuzzleCode){7, NQ_HARD, g_rand_int(random)}, NULL);
  else if (choice < 10)
    nq_game_set_cross(&game, square, TRUE);
  else
    nq_game_toggle_queen(&game, square);
  nq_history_push(history, &game);
}

static void test_histories_survive(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(12);
  g_autoptr(NqSavedState) state = nq_saved_state_new();
  for (int round = 0; round < 40; round++) {
    for (int move = 0; move < 15; move++)
      make_random_move(state->history, random);
    g_assert_true(nq_saved_state_write(state, "state", NULL));
    char *trouble = NULL;
    gboolean may_save = FALSE;
    NqSavedState *loaded = nq_saved_state_load("state", &trouble, &may_save);
    g_assert_null(trouble);
    g_assert_cmpuint(loaded->history->cursor, ==, state->history->cursor);
    g_assert_cmpmem(loaded->history->games->data, loaded->history->games->len * sizeof(NqGame),
                    state->history->games->data, state->history->games->len * sizeof(NqGame));
    nq_saved_state_free(state);
    state = loaded;
  }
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
  const char *const cases[][2] = {{"head -c 100", "damaged"},
                                  {"sed 's/version 1/version 2/'", "newer"}};
  for (int i = 0; i < 2; i++) {
    shell_ok("%s $SAMPLES/state-1 | tee copy >bad", cases[i][0]);
    g_autofree char *trouble = NULL;
    gboolean may_save = FALSE;
    g_autoptr(NqSavedState) state = nq_saved_state_load("bad", &trouble, &may_save);
    assert_contains(trouble, cases[i][1]);
    g_assert_cmpuint(state->history->games->len, ==, 1);
    shell_ok("test ! -e bad && cmp copy bad.set-aside-%d", i + 1);
  }
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/state/version-1", test_version_1_opens);
  g_test_add_func("/state/version-1-long", test_long_history_of_version_1_opens);
  g_test_add_func("/state/settings-version-1", test_settings_version_1_open);
  g_test_add_func("/state/histories", test_histories_survive);
  g_test_add_func("/state/cuts", test_every_cut_is_noticed);
  g_test_add_func("/state/set-aside", test_bad_files_are_set_aside);
  return shell_run_tests();
}
