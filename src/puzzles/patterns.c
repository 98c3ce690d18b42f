#include "puzzles/patterns.h"

/* A set of squares that is small enough for the generator to try thousands of maps. */
enum { BITS_PER_ROW = 16, ROWS_PER_WORD = 4, WORDS = NQ_MAX_REGION_SIZE / ROWS_PER_WORD };

typedef struct {
  guint64 words[WORDS];
} Set;

G_STATIC_ASSERT(NQ_MAX_REGION_SIZE % ROWS_PER_WORD == 0 && (int)NQ_MAX_REGION_SIZE <= BITS_PER_ROW);

static Set both(Set a, Set b) {
  for (int i = 0; i < WORDS; i++)
    a.words[i] &= b.words[i];
  return a;
}

static Set either(Set a, Set b) {
  for (int i = 0; i < WORDS; i++)
    a.words[i] |= b.words[i];
  return a;
}

static Set without(Set a, Set b) {
  for (int i = 0; i < WORDS; i++)
    a.words[i] &= ~b.words[i];
  return a;
}

static int count(Set set) {
  int members = 0;
  for (int i = 0; i < WORDS; i++)
    members += nq_count_bits(set.words[i]);
  return members;
}

static gboolean is_empty(Set set) {
  guint64 any = 0;
  for (int i = 0; i < WORDS; i++)
    any |= set.words[i];
  return any == 0;
}

static guint32 row_of(Set set, int row) {
  return (guint16)(set.words[row / ROWS_PER_WORD] >> row % ROWS_PER_WORD * BITS_PER_ROW);
}

static void add_to_row(Set *set, int row, guint32 columns) {
  set->words[row / ROWS_PER_WORD] |= (guint64)(guint16)columns
                                     << row % ROWS_PER_WORD * BITS_PER_ROW;
}

static NqSquares squares_of(Set set) {
  NqSquares squares = {0};
  for (int row = 0; row < NQ_MAX_REGION_SIZE; row++)
    squares.rows[row] = row_of(set, row);
  return squares;
}

typedef struct {
  const NqRegions *regions;
  gboolean sees_line_in_region, sees_spoiling_by_region;
  Set houses[NQ_HOUSE_KINDS][NQ_MAX_REGION_SIZE];
  Set free; /* a house that has its queen has none of these */
} View;

/* An NqPattern, with its squares still packed. */
typedef struct {
  NqPatternKind kind;
  NqLevel level;
  NqHouses houses, taken;
  Set free, ruled_out;
} Match;

static View view_of(const NqRegions *regions) {
  View view = {.regions = regions};
  for (int row = 0; row < regions->size; row++) {
    for (int column = 0; column < regions->size; column++) {
      add_to_row(&view.houses[NQ_HOUSE_REGION][regions->of[row][column]], row, nq_bit(column));
      add_to_row(&view.houses[NQ_HOUSE_ROW][row], row, nq_bit(column));
      add_to_row(&view.houses[NQ_HOUSE_COLUMN][column], row, nq_bit(column));
    }
    view.free = either(view.free, view.houses[NQ_HOUSE_ROW][row]);
  }
  return view;
}

/* With her own square. */
static Set lines_through(const View *view, NqSquare queen) {
  Set lines = view->houses[NQ_HOUSE_ROW][queen.row];
  for (int row = 0; row < view->regions->size; row++)
    add_to_row(&lines, row, nq_attacks_at_distance(queen.column, ABS(row - queen.row)));
  return lines;
}

static Set closed_by(const View *view, NqSquare queen) {
  return either(lines_through(view, queen),
                view->houses[NQ_HOUSE_REGION][nq_region_of(view->regions, queen)]);
}

static NqSquare first_of(Set set) {
  int row = 0;
  while (!row_of(set, row))
    row++;
  return (NqSquare){row, nq_lowest_bit(row_of(set, row))};
}

static Set free_in(const View *view, NqHouses houses) {
  Set squares = {0};
  NQ_FOR_EACH_BIT (house, houses.set)
    squares = either(squares, view->houses[houses.kind][house]);
  return both(squares, view->free);
}

static NqHouses touched_by(const View *view, Set squares, NqHouseKind kind) {
  NqHouses touched = {.kind = kind};
  for (int house = 0; house < view->regions->size; house++)
    if (!is_empty(both(squares, view->houses[kind][house])))
      touched.set |= nq_bit(house);
  return touched;
}

static gboolean see_last_square(const View *view, Match *match) {
  for (NqHouseKind kind = 0; kind < NQ_HOUSE_KINDS; kind++) {
    for (int house = 0; house < view->regions->size; house++) {
      const Set free = both(view->free, view->houses[kind][house]);
      if (count(free) == 1) {
        *match = (Match){.kind = NQ_LAST_SQUARE,
                         .level = NQ_EASY,
                         .houses = {kind, nq_bit(house)},
                         .free = free,
                         .ruled_out = closed_by(view, first_of(free))};
        return TRUE;
      }
    }
  }
  return FALSE;
}

/* Tries each way to add houses of `candidates` to `houses` until there are `wanted`. */
static gboolean see_confined_among(const View *view, NqHouses houses, guint32 candidates,
                                   int wanted, NqHouseKind within, Match *match) {
  const Set free = free_in(view, houses);
  const NqHouses taken = touched_by(view, free, within);
  if (nq_count_bits(taken.set) > wanted)
    return FALSE;
  if (nq_count_bits(houses.set) == wanted) {
    *match = (Match){.kind = NQ_CONFINED,
                     .level = wanted == 1 ? NQ_EASY : NQ_HARD,
                     .houses = houses,
                     .taken = taken,
                     .free = free,
                     .ruled_out = without(free_in(view, taken), free)};
    return !is_empty(match->ruled_out);
  }
  NQ_FOR_EACH_BIT (house, candidates) {
    const NqHouses more = {houses.kind, houses.set | nq_bit(house)};
    if (see_confined_among(view, more, candidates & ~nq_bits_below(house + 1), wanted, within,
                           match))
      return TRUE;
  }
  return FALSE;
}

static gboolean see_confined_kind(const View *view, NqHouseKind kind, NqHouseKind within,
                                  int wanted, Match *match) {
  const guint32 open = touched_by(view, view->free, kind).set;
  return see_confined_among(view, (NqHouses){.kind = kind}, open, wanted, within, match);
}

static gboolean see_confined(const View *view, int wanted, Match *match) {
  for (NqHouseKind line = NQ_HOUSE_ROW; line <= NQ_HOUSE_COLUMN; line++)
    if (see_confined_kind(view, NQ_HOUSE_REGION, line, wanted, match))
      return TRUE;
  if (wanted == 1 && !view->sees_line_in_region)
    return FALSE;
  for (NqHouseKind line = NQ_HOUSE_ROW; line <= NQ_HOUSE_COLUMN; line++)
    if (see_confined_kind(view, line, NQ_HOUSE_REGION, wanted, match))
      return TRUE;
  return FALSE;
}

static Set spoilers_of(const View *view, Set free) {
  Set spoilers = without(view->free, free);
  for (int row = 0; row < view->regions->size && !is_empty(spoilers); row++) {
    NQ_FOR_EACH_BIT (column, row_of(free, row)) {
      const NqSquare square = {row, column};
      spoilers = both(spoilers, view->sees_spoiling_by_region ? closed_by(view, square)
                                                              : lines_through(view, square));
    }
  }
  return spoilers;
}

/* Of the house with the fewest squares left, which is the easiest to see. */
static gboolean see_spoiled(const View *view, Match *match) {
  int fewest = G_MAXINT;
  for (NqHouseKind kind = 0; kind < NQ_HOUSE_KINDS; kind++) {
    for (int house = 0; house < view->regions->size; house++) {
      const Set free = both(view->free, view->houses[kind][house]);
      if (is_empty(free) || count(free) >= fewest)
        continue;
      const Set spoilers = spoilers_of(view, free);
      if (is_empty(spoilers))
        continue;
      fewest = count(free);
      *match = (Match){.kind = NQ_SPOILED,
                       .level = NQ_MEDIUM,
                       .houses = {kind, nq_bit(house)},
                       .free = free,
                       .ruled_out = spoilers};
    }
  }
  return fewest != G_MAXINT;
}

/* A code must give the same puzzle for ever, so neither the patterns nor their order may change. */
static gboolean see_simplest(const View *view, NqLevel limit, Match *match) {
  if (see_last_square(view, match) || see_confined(view, 1, match))
    return TRUE;
  if (limit >= NQ_MEDIUM && see_spoiled(view, match))
    return TRUE;
  for (int houses = 2; limit >= NQ_HARD && houses <= NQ_MOST_CONFINED_HOUSES; houses++)
    if (see_confined(view, houses, match))
      return TRUE;
  return FALSE;
}

gboolean nq_pattern_find(const NqGame *game, NqPattern *pattern) {
  View view = view_of(&game->regions);
  const NqSquares closed = nq_game_closed_squares(game);
  Set unusable = {0};
  for (int row = 0; row < game->board.size; row++)
    add_to_row(&unusable, row,
               closed.rows[row] | game->crosses.rows[row] | game->board.queens.rows[row] |
                   game->board.blocked.rows[row]);
  view.free = without(view.free, unusable);
  /* Two lines in two regions come down to this once the player has filled one of them. */
  view.sees_line_in_region = TRUE;

  Match match;
  if (!see_simplest(&view, NQ_HARD, &match))
    return FALSE;
  *pattern = (NqPattern){.kind = match.kind,
                         .level = match.level,
                         .houses = match.houses,
                         .taken = match.taken,
                         .free = squares_of(match.free)};
  if (match.kind == NQ_LAST_SQUARE)
    pattern->move = first_of(match.free);
  else
    pattern->ruled_out = squares_of(match.ruled_out);
  return TRUE;
}

NqPatternProgress nq_patterns_apply(const NqRegions *regions, NqLevel limit,
                                    gboolean with_extra_patterns) {
  View view = view_of(regions);
  view.sees_line_in_region = view.sees_spoiling_by_region = with_extra_patterns;
  NqPatternProgress progress = {0};
  Match match;
  while (see_simplest(&view, limit, &match)) {
    progress.steps[match.level]++;
    view.free = without(view.free, match.ruled_out);
  }
  progress.free_squares = count(view.free);
  return progress;
}
