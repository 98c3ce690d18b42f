#include "state/saved-state.h"

#include "files/checksummed.h"
#include "lessons/lesson.h"
#include "puzzles/puzzle.h"
#include "state/run-lengths.h"
#include "state/saved-records.h"

static const char KIND[] = "state";
enum { VERSION = 3, FIRST_VERSION_WITH_DAYS = 3 };
enum { FIRST_SIZE = 8 };

static const struct {
  const char *name;
  int max_size;
} PAGES[NQ_PAGES] = {
    [NQ_PAGE_SOLUTIONS] = {.name = "solutions", .max_size = NQ_MAX_COMPLETED_SIZE},
    [NQ_PAGE_PLAY] = {.name = "play", .max_size = NQ_MAX_SIZE},
    [NQ_PAGE_LEARN] = {.name = "learn", .max_size = NQ_MAX_LESSON_SIZE},
    [NQ_PAGE_CHECK] = {.name = "check", .max_size = NQ_MAX_SIZE},
};

/* A game is one line of these fields, with semicolons between. It may end before the regions, or
 * before the bookmark. */
enum {
  SIZE,
  QUEENS,
  BLOCKED,
  LOCKED,
  CROSSES,
  PUZZLE,
  ASSISTED,
  REGIONS,
  BOOKMARKED_QUEENS,
  BOOKMARKED_CROSSES,
  FIELDS
};

const char *nq_page_name(NqPageId page) {
  return PAGES[page].name;
}

gboolean nq_page_parse(const char *name, NqPageId *page) {
  for (NqPageId id = 0; id < NQ_PAGES; id++) {
    if (g_strcmp0(name, PAGES[id].name) == 0) {
      *page = id;
      return TRUE;
    }
  }
  return FALSE;
}

int nq_page_max_size(NqPageId page) {
  return PAGES[page].max_size;
}

NqSavedState *nq_saved_state_new(void) {
  NqSavedState *state = g_new(NqSavedState, 1);
  *state = (NqSavedState){.page = NQ_PAGE_SOLUTIONS,
                          .browsing.board.size = FIRST_SIZE,
                          .learn_size = NQ_FIRST_LEARN_SIZE,
                          .history = nq_history_new(&(NqGame){.board.size = FIRST_SIZE})};
  return state;
}

NqSavedState *nq_saved_state_copy(const NqSavedState *state) {
  NqSavedState *copy = g_memdup2(state, sizeof *state);
  copy->history = nq_history_copy(state->history);
  if (state->large_pins)
    copy->large_pins = nq_position_share(state->large_pins);
  return copy;
}

void nq_saved_state_free(NqSavedState *state) {
  nq_history_free(state->history);
  g_clear_pointer(&state->large_pins, nq_position_free);
  g_free(state);
}

static void append_squares(GString *line, const NqSquares *set, int size) {
  g_autofree char *squares = nq_squares_label(set, size);
  g_string_append_printf(line, ";%s", squares);
}

static void write_game(GKeyFile *keys, const char *group, const char *key, const NqGame *game) {
  const int size = game->board.size;
  g_autoptr(GString) line = g_string_new(NULL);
  g_string_append_printf(line, "%d", size);
  append_squares(line, &game->board.queens, size);
  append_squares(line, &game->board.blocked, size);
  append_squares(line, &game->locked, size);
  append_squares(line, &game->crosses, size);
  g_string_append_c(line, ';');
  if (game->is_puzzle)
    g_string_append(line, nq_puzzle_code_label(nq_puzzle_code_of(game)).text);
  g_string_append_c(line, ';');
  if (game->assisted)
    g_string_append(line, "assisted");
  if (nq_game_has_regions(game) || game->bookmark.is_set)
    g_string_append_c(line, ';');
  for (int row = 0; row < game->regions.size; row++)
    for (int column = 0; column < size; column++)
      g_string_append(line, nq_region_label(game->regions.of[row][column]).text);
  if (game->bookmark.is_set) {
    append_squares(line, &game->bookmark.queens, size);
    append_squares(line, &game->bookmark.crosses, size);
  }
  g_key_file_set_value(keys, group, key, line->str);
}

/* A letter for each square. */
static gboolean read_regions(const char *letters, int size, NqRegions *regions) {
  if (size > NQ_MAX_REGION_SIZE || strlen(letters) != (gsize)size * (gsize)size)
    return FALSE;
  regions->size = size;
  for (int i = 0; i < size * size; i++)
    regions->of[i / size][i % size] = (guint8)(letters[i] - 'A');
  return nq_regions_are_complete(regions);
}

static gboolean read_bookmark(GStrv fields, int size, NqBookmark *bookmark) {
  bookmark->is_set = g_strv_length(fields) > BOOKMARKED_QUEENS;
  return !bookmark->is_set ||
         (fields[BOOKMARKED_CROSSES] &&
          nq_squares_parse(fields[BOOKMARKED_QUEENS], size, &bookmark->queens, NULL) &&
          nq_squares_parse(fields[BOOKMARKED_CROSSES], size, &bookmark->crosses, NULL));
}

static gboolean read_game(GKeyFile *keys, const char *group, const char *key, NqGame *game) {
  g_autofree char *line = g_key_file_get_value(keys, group, key, NULL);
  if (!line || !g_str_is_ascii(line))
    return FALSE;
  g_auto(GStrv) fields = g_strsplit(line, ";", -1);
  guint64 size = 0;
  if (g_strv_length(fields) < REGIONS || g_strv_length(fields) > FIELDS ||
      !g_ascii_string_to_unsigned(fields[SIZE], 10, 1, NQ_MAX_SIZE, &size, NULL))
    return FALSE;
  *game = (NqGame){.board.size = (int)size,
                   .is_puzzle = *fields[PUZZLE] != '\0',
                   .assisted = *fields[ASSISTED] != '\0'};
  if (!nq_squares_parse(fields[QUEENS], game->board.size, &game->board.queens, NULL) ||
      !nq_squares_parse(fields[BLOCKED], game->board.size, &game->board.blocked, NULL) ||
      !nq_squares_parse(fields[LOCKED], game->board.size, &game->locked, NULL) ||
      !nq_squares_parse(fields[CROSSES], game->board.size, &game->crosses, NULL))
    return FALSE;
  const gboolean has_regions = fields[REGIONS] && *fields[REGIONS];
  if ((has_regions && !read_regions(fields[REGIONS], game->board.size, &game->regions)) ||
      !read_bookmark(fields, game->board.size, &game->bookmark))
    return FALSE;
  if (!game->is_puzzle)
    return TRUE;
  NqPuzzleCode code = {0};
  if (!nq_puzzle_code_parse(fields[PUZZLE], &code, NULL))
    return FALSE;
  game->level = code.level;
  game->seed = code.seed;
  return nq_puzzle_code_equal(code, nq_puzzle_code_of(game));
}

static void write_large_pins(GKeyFile *keys, const NqPosition *pins) {
  g_autofree char *queens = nq_run_lengths_write(pins->queens, pins->size);
  g_autofree char *blocked = nq_run_lengths_write(pins->blocked, pins->size);
  g_key_file_set_integer(keys, "Large", "size", pins->size);
  g_key_file_set_value(keys, "Large", "queens", queens);
  g_key_file_set_value(keys, "Large", "blocked", blocked);
}

static gboolean read_large_pins(GKeyFile *keys, NqSavedState *state) {
  g_clear_pointer(&state->large_pins, nq_position_free);
  if (!g_key_file_has_group(keys, "Large"))
    return TRUE;
  g_autofree char *queens = g_key_file_get_value(keys, "Large", "queens", NULL);
  g_autofree char *blocked = g_key_file_get_value(keys, "Large", "blocked", NULL);
  guint64 size = 0;
  if (!queens || !blocked ||
      !nq_key_number(keys, "Large", "size", NQ_MAX_SIZE + 1, NQ_MAX_COMPLETED_SIZE, &size))
    return FALSE;
  state->large_pins = nq_position_new((int)size);
  return nq_run_lengths_read(queens, (int)size, state->large_pins->queens) &&
         nq_run_lengths_read(blocked, (int)size, state->large_pins->blocked);
}

GBytes *nq_saved_state_record(const NqSavedState *state, guint kept) {
  g_autoptr(GKeyFile) keys = g_key_file_new();
  g_key_file_set_value(keys, "Window", "page", PAGES[state->page].name);
  if (state->set_aside)
    g_key_file_set_integer(keys, "Window", "set-aside", state->set_aside);
  write_game(keys, "Solutions", "board", &(NqGame){.board = state->browsing.board});
  g_key_file_set_integer(keys, "Solutions", "distinct", state->browsing.distinct);
  if (state->browsing.turn != NQ_IDENTITY)
    g_key_file_set_value(keys, "Solutions", "symmetry", nq_turn_name(state->browsing.turn));
  if (state->large_pins)
    write_large_pins(keys, state->large_pins);
  g_key_file_set_integer(keys, "Learn", "size", state->learn_size);
  if (state->shows_class)
    g_key_file_set_boolean(keys, "Check", "class", TRUE);
  for (int size = NQ_MIN_COLLECTED_SIZE; size <= NQ_MAX_COLLECTED_SIZE; size++)
    g_key_file_set_uint64(keys, "Collection", nq_count_label((guint64)size).text,
                          state->collection.found[size]);
  nq_records_write(&state->records, keys);
  g_key_file_set_uint64(keys, "Play", "games", state->history->games->len);
  g_key_file_set_uint64(keys, "Play", "current", state->history->cursor);
  if (kept)
    g_key_file_set_uint64(keys, "Play", "kept", kept);
  for (guint i = kept; i < state->history->games->len; i++) {
    g_autofree char *key = g_strdup_printf("%u", i);
    write_game(keys, "History", key, nq_history_at(state->history, i));
  }
  return nq_checksummed_from_keys(KIND, VERSION, keys);
}

static gboolean read_history(GKeyFile *keys, NqHistory *history) {
  guint64 games = 0;
  guint64 current = 0;
  if (!nq_key_number(keys, "Play", "games", 1, G_MAXINT, &games) ||
      !nq_key_number(keys, "Play", "current", 0, games - 1, &current))
    return FALSE;
  guint64 kept = 0;
  if (g_key_file_has_key(keys, "Play", "kept", NULL) &&
      !nq_key_number(keys, "Play", "kept", 0, MIN(games, history->games->len), &kept))
    return FALSE;
  history->cursor = (guint)current;
  history->unchanged = (guint)games;
  g_array_set_size(history->games, (guint)kept);
  for (guint i = (guint)kept; i < games; i++) {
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
      !nq_key_number(keys, "Learn", "size", 1, NQ_MAX_LESSON_SIZE, &number))
    return FALSE;
  state->browsing = (NqQuery){.board = browsing.board, .distinct = (gboolean)distinct};
  g_autofree char *turn = g_key_file_get_value(keys, "Solutions", "symmetry", NULL);
  if ((turn && !nq_turn_from_name(turn, &state->browsing.turn)) || !read_large_pins(keys, state))
    return FALSE;
  state->learn_size = (int)number;
  state->shows_class = g_key_file_get_boolean(keys, "Check", "class", NULL);
  for (int size = NQ_MIN_COLLECTED_SIZE; size <= NQ_MAX_COLLECTED_SIZE; size++) {
    if (!nq_key_number(keys, "Collection", nq_count_label((guint64)size).text, 0, G_MAXUINT32,
                       &number))
      return FALSE;
    state->collection.found[size] = (guint32)number;
  }
  state->set_aside = 0;
  if (nq_key_number(keys, "Window", "set-aside", 1, G_MAXINT, &number))
    state->set_aside = (int)number;
  return nq_records_read(keys, &state->records) && read_history(keys, state->history);
}

/* For a state that has no list of them. */
static void recall_solved_days(NqSavedState *state) {
  NqRecords *records = &state->records;
  for (int i = 0; i < NQ_CLOCKS_KEPT; i++)
    if (records->clocks[i].finished)
      nq_days_add_puzzle(&records->solved_days, records->clocks[i].code);
  for (guint i = 0; i < state->history->games->len; i++) {
    const NqGame *game = nq_history_at(state->history, i);
    if (game->is_puzzle && nq_game_is_solved(game, NULL))
      nq_days_add_puzzle(&records->solved_days, nq_puzzle_code_of(game));
  }
}

NqSavedState *nq_saved_state_parse(GBytes *bytes, GError **error) {
  gsize length = 0;
  const char *text = g_bytes_get_data(bytes, &length);
  g_autoptr(NqSavedState) state = nq_saved_state_new();
  g_array_set_size(state->history->games, 0);
  gsize start = 0;
  do {
    const gsize record_length =
        length > 0 ? nq_checksummed_length(text + start, length - start) : 0;
    /* The first record is read even without its checksum, so that the error says what is wrong. */
    if (record_length == 0 && start > 0)
      break;
    const gsize end = record_length > 0 ? start + record_length : length;
    g_autoptr(GBytes) record = g_bytes_new_from_bytes(bytes, start, end - start);
    g_autoptr(GKeyFile) keys = nq_checksummed_parse(record, KIND, VERSION, error);
    if (!keys)
      return NULL;
    if (!read_state(keys, state)) {
      nq_fail_damaged(error);
      return NULL;
    }
    start = end;
  } while (start < length);
  if (nq_checksummed_version(bytes, KIND) < FIRST_VERSION_WITH_DAYS)
    recall_solved_days(state);
  return g_steal_pointer(&state);
}
