#include "puzzles/mistake-reason.h"

static NqHouses house_of(const NqGame *game, NqHouseKind kind, NqSquare square) {
  if (kind == NQ_HOUSE_REGION)
    return (NqHouses){kind, nq_bit(nq_region_of(&game->regions, square))};
  return (NqHouses){kind, nq_bit(kind == NQ_HOUSE_ROW ? square.row : square.column)};
}

static NqHouseKind first_kind(const NqGame *game) {
  return nq_game_has_regions(game) ? NQ_HOUSE_REGION : NQ_HOUSE_ROW;
}

/* The houses of one kind that hold any of the squares. */
static NqHouses houses_of(const NqGame *game, NqHouseKind kind, const NqSquares *squares) {
  NqHouses houses = {.kind = kind};
  for (int row = 0; row < game->board.size; row++)
    NQ_FOR_EACH_BIT (column, squares->rows[row])
      houses.set |= house_of(game, kind, (NqSquare){row, column}).set;
  return houses;
}

/* Those that still lack their queen. */
static guint32 open_houses(const NqGame *game, NqHouseKind kind) {
  return nq_bits_below(game->board.size) & ~houses_of(game, kind, &game->board.queens).set;
}

static NqSquares free_squares(const NqGame *game, NqHouses houses) {
  const NqSquares closed = nq_game_closed_squares(game);
  NqSquares free = nq_board_safe(&game->board);
  for (int row = 0; row < game->board.size; row++) {
    free.rows[row] &= ~closed.rows[row] & ~game->crosses.rows[row];
    NQ_FOR_EACH_BIT (column, free.rows[row])
      if (!(house_of(game, houses.kind, (NqSquare){row, column}).set & houses.set))
        free.rows[row] &= ~nq_bit(column);
  }
  return free;
}

static int count_free(const NqGame *game, NqHouses houses) {
  const NqSquares free = free_squares(game, houses);
  return nq_squares_count(&free);
}

static NqHouses tightest_house(const NqGame *game) {
  NqHouses tightest = {0};
  int fewest = G_MAXINT;
  for (NqHouseKind kind = first_kind(game); kind < NQ_HOUSE_KINDS; kind++) {
    NQ_FOR_EACH_BIT (index, open_houses(game, kind)) {
      const NqHouses house = {kind, nq_bit(index)};
      const int free = count_free(game, house);
      if (free < fewest) {
        tightest = house;
        fewest = free;
      }
    }
  }
  return tightest;
}

/* Tries each way to add houses of `candidates` to `houses` until there are `wanted`. */
static gboolean find_crowding_among(const NqGame *game, NqHouses houses, guint32 candidates,
                                    int wanted, NqHouseKind within, NqMistakeReason *reason) {
  const NqSquares free = free_squares(game, houses);
  const NqHouses others = houses_of(game, within, &free);
  if (nq_count_bits(others.set) >= wanted)
    return FALSE;
  if (nq_count_bits(houses.set) == wanted) {
    reason->houses = houses;
    reason->others = others;
    return TRUE;
  }
  NQ_FOR_EACH_BIT (house, candidates) {
    const NqHouses more = {houses.kind, houses.set | nq_bit(house)};
    if (find_crowding_among(game, more, candidates & ~nq_bits_below(house + 1), wanted, within,
                            reason))
      return TRUE;
  }
  return FALSE;
}

static gboolean find_crowding(const NqGame *game, NqMistakeReason *reason) {
  for (int wanted = 2; wanted <= NQ_MOST_CONFINED_HOUSES; wanted++)
    for (NqHouseKind kind = first_kind(game); kind < NQ_HOUSE_KINDS; kind++)
      for (NqHouseKind within = first_kind(game); within < NQ_HOUSE_KINDS; within++)
        if (within != kind && find_crowding_among(game, (NqHouses){.kind = kind},
                                                  open_houses(game, kind), wanted, within, reason))
          return TRUE;
  return FALSE;
}

/* Places the forced queens but the one at `skipped`. FALSE if one of them is then not forced. */
static gboolean replay(NqGame *game, const NqMistakeReason *reason, int skipped) {
  for (int i = 0; i < reason->forced_count; i++) {
    if (i == skipped)
      continue;
    if (count_free(game, reason->forced[i].house) != 1)
      return FALSE;
    nq_game_toggle_queen(game, reason->forced[i].square);
  }
  return TRUE;
}

/* A queen may be forced and yet have nothing to do with the end. */
static void drop_needless_queens(const NqGame *start, NqMistakeReason *reason) {
  for (int i = reason->forced_count - 1; i >= 0; i--) {
    NqGame game = *start;
    if (!replay(&game, reason, i))
      continue;
    const NqSquares left = free_squares(&game, reason->houses);
    if (memcmp(&left, &reason->left, sizeof left) != 0)
      continue;
    reason->forced_count--;
    for (int later = i; later < reason->forced_count; later++)
      reason->forced[later] = reason->forced[later + 1];
  }
}

/* `start` has her on the board. It has no solution, so some house is always open. */
static void follow_forced_queens(const NqGame *start, NqMistakeReason *reason) {
  NqGame game = *start;
  for (;;) {
    reason->houses = tightest_house(&game);
    const NqSquares left = free_squares(&game, reason->houses);
    if (nq_squares_count(&left) != 1)
      break;
    const NqForcedQueen forced = {.house = reason->houses, .square = nq_squares_first(&left)};
    reason->forced[reason->forced_count++] = forced;
    nq_game_toggle_queen(&game, forced.square);
  }
  if (count_free(&game, reason->houses) == 0)
    reason->kind = NQ_REASON_DEAD_END;
  else if (find_crowding(&game, reason))
    reason->kind = NQ_REASON_CROWDING;
  else
    reason->kind = NQ_REASON_TRIAL;
  reason->left = free_squares(&game, reason->houses);
  drop_needless_queens(start, reason);
}

static gboolean find_rival(const NqGame *right, NqSquare queen, NqSquare *rival) {
  NqGame alone = {.board.size = right->board.size, .regions = right->regions};
  nq_game_toggle_queen(&alone, queen);
  NqSquares rivals = nq_game_closed_squares(&alone);
  for (int row = 0; row < right->board.size; row++)
    rivals.rows[row] &= right->board.queens.rows[row];
  if (nq_squares_count(&rivals) == 0)
    return FALSE;
  *rival = nq_squares_first(&rivals);
  return TRUE;
}

static NqMistakeReason reason_against(NqGame right, NqSquare queen) {
  NqMistakeReason reason = {.kind = NQ_REASON_CLASH, .queen = queen};
  if (nq_squares_has(&right.board.blocked, queen))
    return (NqMistakeReason){.kind = NQ_REASON_BLOCKED, .queen = queen};
  if (find_rival(&right, queen, &reason.rival))
    return reason;
  nq_squares_set(&right.board.queens, queen, TRUE);
  reason.queens = right.board.queens;
  follow_forced_queens(&right, &reason);
  return reason;
}

static gboolean is_easier(const NqMistakeReason *a, const NqMistakeReason *b) {
  return a->kind < b->kind || (a->kind == b->kind && a->forced_count < b->forced_count);
}

NqMistakeReason nq_find_mistake_reason(const NqGame *game, const NqSolution *answer) {
  NqGame right = *game;
  for (int row = 0; row < answer->size; row++) {
    right.board.queens.rows[row] &= nq_bit(answer->columns[row]);
    right.crosses.rows[row] &= ~nq_bit(answer->columns[row]);
  }
  NqMistakeReason easiest = {.kind = NQ_REASON_TRIAL, .forced_count = G_MAXINT};
  for (int row = 0; row < answer->size; row++) {
    NQ_FOR_EACH_BIT (column, game->board.queens.rows[row] & ~right.board.queens.rows[row]) {
      const NqMistakeReason reason = reason_against(right, (NqSquare){row, column});
      if (is_easier(&reason, &easiest))
        easiest = reason;
    }
  }
  return easiest;
}
