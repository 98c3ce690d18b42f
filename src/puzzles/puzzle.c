#include "puzzles/puzzle.h"

#include "base/failure.h"
#include "puzzles/clues.h"
#include "puzzles/region-map.h"
#include "solver/find.h"

#include <glib/gi18n.h>

/* A code must give the same puzzle for ever, so neither field may change. */
static const struct {
  char letter;
  guint8 seed_byte;
} LEVELS[NQ_LEVELS] = {
    [NQ_EASY] = {.letter = 'E', .seed_byte = 0},
    [NQ_MEDIUM] = {.letter = 'M', .seed_byte = 1},
    [NQ_HARD] = {.letter = 'H', .seed_byte = 2},
};

enum { FRESH_SEEDS_END = 100000, DECIMAL = 10 };

/* With a queen given, these boards leave too little room for longer reasoning. The tests try
 * every position to confirm it. */
enum { SIZE_WITH_ONLY_EASY = 4, SIZE_WITHOUT_HARD = 5 };

NqLevel nq_puzzle_nearest_level(int size, NqLevel level) {
  if (size == SIZE_WITH_ONLY_EASY)
    return NQ_EASY;
  if (size == SIZE_WITHOUT_HARD && level == NQ_HARD)
    return NQ_MEDIUM;
  return level;
}

int nq_puzzle_smallest_size(NqPuzzleKind kind) {
  return kind == NQ_REGIONS ? NQ_MIN_REGION_SIZE : NQ_MIN_PUZZLE_SIZE;
}

int nq_puzzle_largest_size(NqPuzzleKind kind) {
  return kind == NQ_REGIONS ? NQ_MAX_REGION_SIZE : NQ_MAX_PUZZLE_SIZE;
}

static gboolean check_size(NqPuzzleKind kind, gint64 size, GError **error) {
  if (size >= nq_puzzle_smallest_size(kind) && size <= nq_puzzle_largest_size(kind))
    return TRUE;
  return nq_fail(error, NQ_ERROR_LIMIT,
                 kind == NQ_REGIONS ? _("Region puzzles have sizes from %d to %d")
                                    : _("Puzzles have sizes from %d to %d"),
                 nq_puzzle_smallest_size(kind), nq_puzzle_largest_size(kind));
}

NqPuzzleCode nq_puzzle_code_of(const NqGame *game) {
  return (NqPuzzleCode){.size = game->board.size,
                        .level = game->level,
                        .seed = game->seed,
                        .kind = nq_game_has_regions(game) ? NQ_REGIONS : NQ_CLASSIC};
}

gboolean nq_puzzle_code_equal(NqPuzzleCode a, NqPuzzleCode b) {
  return a.size == b.size && a.level == b.level && a.seed == b.seed && a.kind == b.kind;
}

/* From the lowest byte up: the level's, the size, four of the seed, and the kind. */
static NqRandom random_for(NqPuzzleCode code) {
  enum { SIZE_SHIFT = 8, SEED_SHIFT = 16, KIND_SHIFT = 48 };
  const guint64 packed = (guint64)code.kind << KIND_SHIFT | (guint64)code.seed << SEED_SHIFT |
                         (guint64)code.size << SIZE_SHIFT | LEVELS[code.level].seed_byte;
  return (NqRandom){.state = nq_mix(packed)};
}

NqGame nq_puzzle_make(NqPuzzleCode code, NqSolution *solution) {
  code.level = nq_puzzle_nearest_level(code.size, code.level);
  NqRandom random = random_for(code);
  NqGame game = {
      .board.size = code.size, .is_puzzle = TRUE, .level = code.level, .seed = code.seed};
  for (gboolean made = FALSE; !made;) {
    g_autofree gint32 *columns = nq_find_random(code.size, &random);
    const NqSolution answer = nq_solution_from_columns(code.size, columns);
    if (code.kind == NQ_REGIONS)
      made = nq_region_map_try(&answer, code.level, &random, &game.regions);
    else
      made = nq_clues_try(&answer, code.level, &random, &game.board);
    if (solution)
      *solution = answer;
  }
  game.locked = game.board.queens;
  return game;
}

guint32 nq_puzzle_fresh_seed(void) {
  return (guint32)g_random_int_range(1, FRESH_SEEDS_END);
}

NqLabel nq_puzzle_code_label(NqPuzzleCode code) {
  NqLabel label;
  g_snprintf(label.text, sizeof label.text, "%d%s%c-%u", code.size,
             code.kind == NQ_REGIONS ? "R" : "", LEVELS[code.level].letter, code.seed);
  return label;
}

enum { SIZE_PART = 1, KIND_PART = 2, LEVEL_PART = 3, SEED_PART = 4 };

/* The whole text, and then those parts. NULL if it is not of that form. */
static GStrv split_code(const char *text) {
  g_autoptr(GRegex) form =
      g_regex_new("^\\s*(?:" NQ_RESULT_START
                  ")?([0-9]+)(R?)([EMH])-?([0-9]+)(?:" NQ_RESULT_SEPARATOR ".*)?\\s*$",
                  G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match(form, text, 0, &match))
    return NULL;
  return g_match_info_fetch_all(match);
}

static NqLevel level_of_letter(char letter) {
  for (NqLevel level = 0; level < NQ_LEVELS; level++)
    if (LEVELS[level].letter == g_ascii_toupper(letter))
      return level;
  g_assert_not_reached();
}

gboolean nq_is_like_puzzle_code(const char *text) {
  g_auto(GStrv) parts = split_code(text);
  return parts != NULL;
}

gboolean nq_puzzle_code_parse(const char *text, NqPuzzleCode *code, GError **error) {
  g_auto(GStrv) parts = split_code(text);
  guint64 seed = 0;
  if (!parts)
    return nq_fail(error, NQ_ERROR_INVALID, _("“%s” is not a puzzle code, such as 8H-4711"), text);
  const NqPuzzleKind kind = *parts[KIND_PART] ? NQ_REGIONS : NQ_CLASSIC;
  const gint64 size = g_ascii_strtoll(parts[SIZE_PART], NULL, DECIMAL);
  if (!check_size(kind, size, error))
    return FALSE;
  if (!g_ascii_string_to_unsigned(parts[SEED_PART], DECIMAL, 0, G_MAXUINT32, &seed, NULL))
    return nq_fail(error, NQ_ERROR_LIMIT, _("The number in a puzzle code is at most %s, not %s"),
                   nq_count_label(G_MAXUINT32).text, parts[SEED_PART]);
  *code = (NqPuzzleCode){.size = (int)size,
                         .level = level_of_letter(parts[LEVEL_PART][0]),
                         .seed = (guint32)seed,
                         .kind = kind};
  return TRUE;
}

const char *nq_level_title(NqLevel level) {
  static const char *const titles[NQ_LEVELS] = {
      [NQ_EASY] = N_("Easy"),
      [NQ_MEDIUM] = N_("Medium"),
      [NQ_HARD] = N_("Hard"),
  };
  return _(titles[level]);
}

char *nq_describe_size_and_level(NqPuzzleCode code) {
  return g_strdup_printf("%d × %d · %s", code.size, code.size, nq_level_title(code.level));
}

char *nq_describe_missing_level(int size, NqLevel level) {
  const NqLevel nearest = nq_puzzle_nearest_level(size, level);
  if (nearest == level)
    return NULL;
  return g_strdup_printf(nearest == NQ_EASY
                             ? _("Size %d has only easy puzzles, so an easy one is the nearest.")
                             : _("Size %d has no hard puzzles, so a medium one is the nearest."),
                         size);
}
