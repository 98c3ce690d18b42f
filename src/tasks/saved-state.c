#include "saved-state.h"

#include "input.h"
#include "puzzle.h"
#include "sealed.h"
#include "trace.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

static const char KIND[] = "state";
static const char *const PAGE_NAMES[NQ_PAGES] = {"solutions", "play", "learn"};
enum { VERSION = 1, FIRST_SIZE = 8, FIRST_LEARN_SIZE = 4 };

/* A game is one line of fields. */
enum { SIZE, QUEENS, BLOCKED, LOCKED, CROSSES, PUZZLE, ASSISTED, FIELDS };

const char *nq_page_name(NqPageId page) {
  return PAGE_NAMES[page];
}

gboolean nq_page_parse(const char *name, NqPageId *page) {
  for (NqPageId id = 0; id < NQ_PAGES; id++) {
    if (g_strcmp0(name, PAGE_NAMES[id]) == 0) {
      *page = id;
      return TRUE;
    }
  }
  return FALSE;
}

int nq_page_max_size(NqPageId page) {
  return page == NQ_PAGE_LEARN ? NQ_MAX_TRACE_SIZE : NQ_MAX_SIZE;
}

NqSavedState *nq_saved_state_new(void) {
  NqSavedState *state = g_new(NqSavedState, 1);
  *state = (NqSavedState){NQ_PAGE_SOLUTIONS,
                          {.board.size = FIRST_SIZE},
                          FIRST_LEARN_SIZE,
                          nq_history_new(&(NqGame){.board.size = FIRST_SIZE})};
  return state;
}

void nq_saved_state_free(NqSavedState *state) {
  nq_history_free(state->history);
  g_free(state);
}

static void write_game(GKeyFile *keys, const char *group, const char *key, const NqGame *game) {
  const int size = game->board.size;
  const NqSquares *const sets[] = {&game->board.queens, &game->board.blocked, &game->locked,
                                   &game->crosses};
  g_autoptr(GString) line = g_string_new(NULL);
  g_string_append_printf(line, "%d;", size);
  for (gsize i = 0; i < G_N_ELEMENTS(sets); i++) {
    g_autofree char *squares = nq_squares_label(sets[i], size);
    g_string_append_c(g_string_append(line, squares), ';');
  }
  if (game->is_puzzle)
    g_string_append(line, nq_puzzle_code_label((NqPuzzleCode){size, game->level, game->seed}).text);
  g_key_file_set_value(keys, group, key,
                       g_string_append(line, game->assisted ? ";assisted" : ";")->str);
}

static gboolean read_game(GKeyFile *keys, const char *group, const char *key, NqGame *game) {
  g_autofree char *line = g_key_file_get_value(keys, group, key, NULL);
  g_auto(GStrv) fields = g_strsplit(line ? line : "", ";", -1);
  guint64 size = 0;
  if (g_strv_length(fields) != FIELDS || !g_str_is_ascii(line) ||
      !g_ascii_string_to_unsigned(fields[SIZE], 10, 1, NQ_MAX_SIZE, &size, NULL))
    return FALSE;
  *game = (NqGame){.board.size = (int)size,
                   .is_puzzle = *fields[PUZZLE] != '\0',
                   .assisted = *fields[ASSISTED] != '\0'};
  NqSquares *const sets[] = {&game->board.queens, &game->board.blocked, &game->locked,
                             &game->crosses};
  for (gsize i = 0; i < G_N_ELEMENTS(sets); i++)
    if (!nq_squares_parse(fields[QUEENS + i], game->board.size, sets[i], NULL))
      return FALSE;
  NqPuzzleCode code = {game->board.size};
  if (game->is_puzzle && !nq_puzzle_code_parse(fields[PUZZLE], &code, NULL))
    return FALSE;
  game->level = code.level;
  game->seed = code.seed;
  return code.size == game->board.size;
}

gboolean nq_saved_state_write(const NqSavedState *state, const char *path, GError **error) {
  g_autoptr(GKeyFile) keys = g_key_file_new();
  g_key_file_set_value(keys, "Window", "page", PAGE_NAMES[state->page]);
  write_game(keys, "Solutions", "board", &(NqGame){.board = state->browsing.board});
  g_key_file_set_integer(keys, "Solutions", "distinct", state->browsing.distinct);
  g_key_file_set_integer(keys, "Learn", "size", state->learn_size);
  for (int size = NQ_MIN_COLLECTED_SIZE; size <= NQ_MAX_COLLECTED_SIZE; size++)
    g_key_file_set_uint64(keys, "Collection", nq_count_label((guint64)size).text,
                          state->collection.found[size]);
  g_key_file_set_uint64(keys, "Play", "games", state->history->games->len);
  g_key_file_set_uint64(keys, "Play", "current", state->history->cursor);
  for (guint i = 0; i < state->history->games->len; i++) {
    g_autofree char *key = g_strdup_printf("%u", i);
    write_game(keys, "History", key, nq_history_at(state->history, i));
  }
  return nq_seal_to_file(path, KIND, VERSION, keys, error);
}

static gboolean read_history(GKeyFile *keys, NqHistory *history) {
  guint64 games = 0;
  guint64 current = 0;
  if (!nq_key_number(keys, "Play", "games", 1, G_MAXINT, &games) ||
      !nq_key_number(keys, "Play", "current", 0, games - 1, &current))
    return FALSE;
  history->cursor = (guint)current;
  g_array_set_size(history->games, 0);
  for (guint i = 0; i < games; i++) {
    g_autofree char *key = g_strdup_printf("%u", i);
    NqGame game;
    if (!read_game(keys, "History", key, &game))
      return FALSE;
    g_array_append_val(history->games, game);
  }
  return TRUE;
}

static gboolean read_state(GKeyFile *keys, NqSavedState *state) {
  g_autofree char *page = g_key_file_get_value(keys, "Window", "page", NULL);
  NqGame browsing;
  guint64 distinct = 0;
  guint64 number = 0;
  if (!nq_page_parse(page, &state->page) || !read_game(keys, "Solutions", "board", &browsing) ||
      !nq_key_number(keys, "Solutions", "distinct", 0, 1, &distinct) ||
      !nq_key_number(keys, "Learn", "size", 1, NQ_MAX_TRACE_SIZE, &number))
    return FALSE;
  state->browsing = (NqQuery){browsing.board, (gboolean)distinct};
  state->learn_size = (int)number;
  for (int size = NQ_MIN_COLLECTED_SIZE; size <= NQ_MAX_COLLECTED_SIZE; size++) {
    if (!nq_key_number(keys, "Collection", nq_count_label((guint64)size).text, 0, G_MAXUINT32,
                       &number))
      return FALSE;
    state->collection.found[size] = (guint32)number;
  }
  return read_history(keys, state->history);
}

NqSavedState *nq_saved_state_parse(GBytes *bytes, GError **error) {
  g_autoptr(GKeyFile) keys = nq_unseal(bytes, KIND, VERSION, error);
  g_autoptr(NqSavedState) state = nq_saved_state_new();
  return keys && (read_state(keys, state) || nq_fail_damaged(error)) ? g_steal_pointer(&state)
                                                                     : NULL;
}

char *nq_set_aside(const char *path) {
  for (int number = 1;; number++) {
    g_autofree char *aside = g_strdup_printf("%s.set-aside-%d", path, number);
    if (!g_file_test(aside, G_FILE_TEST_EXISTS))
      return g_rename(path, aside) == 0 ? g_steal_pointer(&aside) : NULL;
  }
}

NqSavedState *nq_saved_state_load(const char *path, char **trouble, gboolean *may_save) {
  *may_save = TRUE;
  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return nq_saved_state_new();
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = nq_read_file(path, NULL, &error);
  NqSavedState *state = bytes ? nq_saved_state_parse(bytes, &error) : NULL;
  if (state)
    return state;
  g_autofree char *aside = nq_set_aside(path);
  g_autofree char *name = g_filename_display_name(aside ? aside : path);
  *may_save = aside != NULL;
  *trouble = g_strdup_printf(
      aside ? _("The saved game could not be opened: %s. It was set aside as “%s”.")
            : _("The saved game could not be opened: %s. Nothing is saved until “%s” is moved."),
      error->message, name);
  return nq_saved_state_new();
}
