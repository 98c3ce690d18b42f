#include "oracle.h"

#include <stdlib.h>

gboolean oracle_attack(NqSquare a, NqSquare b) {
  return a.row == b.row || a.column == b.column || abs(a.row - b.row) == abs(a.column - b.column);
}

static gboolean fits(const NqBoard *board, const NqSolution *partial, NqSquare square) {
  if (nq_squares_has(&board->blocked, square))
    return FALSE;
  for (int column = 0; column < board->size; column++)
    if (column != square.column && nq_squares_has(&board->queens, (NqSquare){square.row, column}))
      return FALSE;
  for (int row = 0; row < square.row; row++)
    if (oracle_attack(square, (NqSquare){row, partial->columns[row]}))
      return FALSE;
  return TRUE;
}

static void fill(const NqBoard *board, NqSolution *partial, int row, GArray *found) {
  if (row == board->size) {
    g_array_append_vals(found, partial, 1);
    return;
  }
  for (int column = 0; column < board->size; column++) {
    if (fits(board, partial, (NqSquare){row, column})) {
      partial->columns[row] = (guint8)column;
      fill(board, partial, row + 1, found);
    }
  }
}

enum { IMAGES = 8, MOST_PINS = 2 };

/* Transposing and mirroring by turns runs through all eight images. */
static void add_family(GHashTable *seen, NqSolution member) {
  for (int image = 0; image < IMAGES; image++) {
    NqSolution next = member;
    for (int row = 0; row < member.size; row++) {
      if (image % 2)
        next.columns[member.columns[row]] = (guint8)row;
      else
        next.columns[row] = (guint8)(member.size - 1 - member.columns[row]);
    }
    member = next;
    g_hash_table_add(seen, g_bytes_new(&member, sizeof member));
  }
}

static void keep_first_of_each_family(GArray *solutions) {
  g_autoptr(GHashTable) seen =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  guint kept = 0;
  for (guint i = 0; i < solutions->len; i++) {
    const NqSolution solution = *solution_at(solutions, i);
    g_autoptr(GBytes) key = g_bytes_new(&solution, sizeof solution);
    if (!g_hash_table_contains(seen, key)) {
      add_family(seen, solution);
      g_array_index(solutions, NqSolution, kept) = solution;
      kept++;
    }
  }
  g_array_set_size(solutions, kept);
}

GArray *oracle_solutions(const NqBoard *board, gboolean distinct) {
  GArray *found = g_array_new(FALSE, FALSE, sizeof(NqSolution));
  fill(board, &(NqSolution){.size = (guint8)board->size}, 0, found);
  if (distinct)
    keep_first_of_each_family(found);
  return found;
}

static NqSquare random_square(GRand *random, int size) {
  const int row = g_rand_int_range(random, 0, size);
  return (NqSquare){row, g_rand_int_range(random, 0, size)};
}

NqBoard oracle_random_board(GRand *random, int size) {
  NqBoard board = {.size = size};
  for (int pins = g_rand_int_range(random, 0, MOST_PINS + 1); pins > 0; pins--)
    nq_squares_set(&board.queens, random_square(random, size), TRUE);
  for (int blocks = g_rand_int_range(random, 0, 2 * size); blocks > 0; blocks--) {
    const NqSquare square = random_square(random, size);
    nq_squares_set(&board.blocked, square, !nq_squares_has(&board.queens, square));
  }
  return board;
}

guint64 published_count(int size, gboolean distinct) {
  static const guint64 all[] = {
      1,    0,     0,     2,      10,      4,        40,       92,        352,        724,
      2680, 14200, 73712, 365596, 2279184, 14772512, 95815104, 666090624, 4968057848, 39029188884};
  static const guint64 families[] = {
      1,   0,    0,    1,     2,      1,       6,        12,       46,        92,
      341, 1787, 9233, 45752, 285053, 1846955, 11977939, 83263591, 621012754, 4878666808};
  return distinct ? families[size - 1] : all[size - 1];
}
