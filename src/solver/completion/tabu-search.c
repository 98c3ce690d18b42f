#include "solver/completion/tabu-search.h"

enum { NO_QUEEN = -1 };

/* A seed must give the same solution for ever, so none of these may change. */
enum {
  SHORTEST_TABU = 3, /* the steps for which a queen who was thrown off stays off her square */
  TABU_SPREAD = 8,
  WORSE_STEP_ODDS = 64, /* one in so many steps that would lose a queen is taken */
  SQUARES_PER_STEP = 4, /* what a step costs beside those that it looks at */
};

struct NqTabuSearch {
  const NqRemainder *remainder;
  NqRandom random;
  guint32 step;
  int *queens;         /* for each line, the index of the square that holds its queen */
  guint32 *tabu_until; /* for each square */
  int *empty_lines;    /* rows and columns, in no order */
  int *places;         /* of each of those in that list */
  int empty_count;
};

static void add_empty_line(NqTabuSearch *search, int line) {
  search->places[line] = search->empty_count;
  search->empty_lines[search->empty_count++] = line;
}

static void remove_empty_line(NqTabuSearch *search, int line) {
  const int last = search->empty_lines[--search->empty_count];
  search->empty_lines[search->places[line]] = last;
  search->places[last] = search->places[line];
}

static void clear_board(NqTabuSearch *search) {
  const NqRemainder *remainder = search->remainder;
  for (int line = 0; line < nq_line_count(remainder->size); line++)
    search->queens[line] = NO_QUEEN;
  for (int line = 0; line < 2 * remainder->size; line++)
    if (nq_line_length(remainder, line) > 0)
      add_empty_line(search, line);
}

NqTabuSearch *nq_tabu_search_new(const NqRemainder *remainder, NqRandom random) {
  const int lines = nq_line_count(remainder->size);
  NqTabuSearch *search = g_new(NqTabuSearch, 1);
  *search = (NqTabuSearch){.remainder = remainder,
                           .random = random,
                           .queens = g_new0(int, lines),
                           .tabu_until = g_new0(guint32, remainder->count),
                           .empty_lines = g_new0(int, lines),
                           .places = g_new0(int, lines)};
  clear_board(search);
  return search;
}

void nq_tabu_search_free(NqTabuSearch *search) {
  g_free(search->queens);
  g_free(search->tabu_until);
  g_free(search->empty_lines);
  g_free(search->places);
  g_free(search);
}

static int line_of(const NqTabuSearch *search, int square, NqLineKind kind) {
  return nq_line_through(search->remainder->squares[square], kind, search->remainder->size);
}

static int count_attackers(const NqTabuSearch *search, int square) {
  return (search->queens[line_of(search, square, NQ_LINE_ROW)] != NO_QUEEN) +
         (search->queens[line_of(search, square, NQ_LINE_COLUMN)] != NO_QUEEN) +
         (search->queens[line_of(search, square, NQ_LINE_FALLING)] != NO_QUEEN) +
         (search->queens[line_of(search, square, NQ_LINE_RISING)] != NO_QUEEN);
}

static void throw_off(NqTabuSearch *search, int queen) {
  for (NqLineKind kind = 0; kind < NQ_LINE_KINDS; kind++)
    search->queens[line_of(search, queen, kind)] = NO_QUEEN;
  add_empty_line(search, line_of(search, queen, NQ_LINE_ROW));
  add_empty_line(search, line_of(search, queen, NQ_LINE_COLUMN));
  search->tabu_until[queen] =
      search->step + SHORTEST_TABU + (guint32)nq_random_below(&search->random, TABU_SPREAD);
}

static void place(NqTabuSearch *search, int square) {
  for (NqLineKind kind = 0; kind < NQ_LINE_KINDS; kind++) {
    int *queen = &search->queens[line_of(search, square, kind)];
    if (*queen != NO_QUEEN)
      throw_off(search, *queen);
    *queen = square;
  }
  remove_empty_line(search, line_of(search, square, NQ_LINE_ROW));
  remove_empty_line(search, line_of(search, square, NQ_LINE_COLUMN));
}

/* Unsigned subtraction keeps this right when the count of steps wraps round. */
static gboolean is_tabu(const NqTabuSearch *search, int square) {
  return search->tabu_until[square] - search->step < SHORTEST_TABU + TABU_SPREAD;
}

/* Returns how many squares it looked at. Starting anywhere on the line breaks the ties. */
static guint take_step(NqTabuSearch *search) {
  const int line = search->empty_lines[nq_random_below(&search->random, search->empty_count)];
  const guint length = nq_line_length(search->remainder, line);
  const guint *members = nq_line_members(search->remainder, line);
  guint index = (guint)nq_random_below(&search->random, (int)length);
  int best = NO_QUEEN;
  int fewest = NQ_LINE_KINDS;
  guint seen = 0;
  search->step++;
  for (; seen < length && fewest > 0; seen++) {
    const int square = (int)members[index];
    const int attackers = count_attackers(search, square);
    if (attackers < fewest && !is_tabu(search, square)) {
      best = square;
      fewest = attackers;
    }
    index = index + 1 < length ? index + 1 : 0;
  }
  if (best != NO_QUEEN && (fewest <= 1 || nq_random_below(&search->random, WORSE_STEP_ODDS) == 0))
    place(search, best);
  return seen;
}

gboolean nq_tabu_search_run(NqTabuSearch *search, guint64 looks, gint32 *columns) {
  for (guint64 seen = 0; seen < looks && search->empty_count > 0;)
    seen += take_step(search) + SQUARES_PER_STEP;
  if (search->empty_count > 0)
    return FALSE;
  for (int row = 0; row < search->remainder->size; row++)
    if (search->queens[row] != NO_QUEEN)
      columns[row] = search->remainder->squares[search->queens[row]].column;
  clear_board(search);
  return TRUE;
}
