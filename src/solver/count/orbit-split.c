#include "solver/count/orbit-split.h"

/* A unit leaves so many orbits to place, which takes some milliseconds at most. */
enum { HALF_TURN_ORBITS_PER_UNIT = 9, QUARTER_TURN_ORBITS_PER_UNIT = 6 };

NqOrbitSplit nq_orbit_split(const NqQuery *query) {
  const int size = query->board.size;
  const int digits = query->turn == NQ_HALF_TURN ? (size + 1) / 2 - HALF_TURN_ORBITS_PER_UNIT
                                                 : (size + 3) / 4 - QUARTER_TURN_ORBITS_PER_UNIT;
  return (NqOrbitSplit){.board = query->board,
                        .orbits = nq_orbits_new(&query->board, query->turn),
                        .digits = MAX(digits, 1)};
}

void nq_orbit_split_clear(NqOrbitSplit *split) {
  g_clear_pointer(&split->orbits, g_free);
}

guint64 nq_orbit_split_end(const NqOrbitSplit *split) {
  guint64 end = 1;
  for (int digit = 0; digit < split->digits; digit++)
    end *= (guint64)split->board.size;
  return end;
}

/* Returns 0 once all the orbits are placed, or else the place value of the digit that fails. */
static guint64 follow_digits(const NqOrbitSplit *split, guint64 number, NqOrbitUnit *unit) {
  const guint64 base = (guint64)split->board.size;
  *unit = (NqOrbitUnit){.board = split->board};
  guint64 place_value = nq_orbit_split_end(split);
  for (int digit = 0; digit < split->digits; digit++) {
    place_value /= base;
    const NqSquare queen = {nq_orbits_next_row(split->orbits, &unit->taken),
                            (int)(number / place_value % base)};
    g_assert(queen.row >= 0);
    if (!nq_has_bit(nq_orbits_choices(split->orbits, &unit->taken, queen.row), queen.column))
      return place_value;
    unit->taken = nq_orbits_take(split->orbits, &unit->taken, queen);
    nq_squares_set(&unit->board.queens, queen, TRUE);
  }
  return 0;
}

guint64 nq_orbit_split_seek(const NqOrbitSplit *split, guint64 number) {
  const guint64 end = nq_orbit_split_end(split);
  while (number < end) {
    NqOrbitUnit unit;
    const guint64 failed = follow_digits(split, number, &unit);
    if (failed == 0)
      break;
    number = (number / failed + 1) * failed;
  }
  return MIN(number, end);
}

NqOrbitUnit nq_orbit_split_get(const NqOrbitSplit *split, guint64 number) {
  NqOrbitUnit unit;
  follow_digits(split, number, &unit);
  return unit;
}
