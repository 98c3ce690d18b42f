/* Bipartite matching by augmenting paths, in the phases of Pothen and Fan. The useless squares are
 * found as by Régin: a square that is not in the matching can be swapped in only along a cycle. */
#include "solver/completion/matching.h"

enum { NONE = -1 };

/* Pairs each open line of one kind with a line of the kind `to` that crosses it on a free square.
 */
typedef struct {
  const NqRemainder *remainder;
  NqLineKind to;
  int *partners; /* of the lines of both kinds */
  int *visits;   /* the phase in which a line was last passed */
  int phase;
} Matching;

static int crossing(const Matching *matching, int line, guint index) {
  const NqRemainder *remainder = matching->remainder;
  const NqSquare square = remainder->squares[nq_line_members(remainder, line)[index]];
  return nq_line_through(square, matching->to, remainder->size);
}

static gboolean pair_up(Matching *matching, int line, int other) {
  matching->partners[line] = other;
  matching->partners[other] = line;
  return TRUE;
}

/* Finds the line a partner, if need be by moving others on. */
static gboolean augment(Matching *matching, int line) {
  const guint length = nq_line_length(matching->remainder, line);
  matching->visits[line] = matching->phase;
  for (guint i = 0; i < length; i++)
    if (matching->partners[crossing(matching, line, i)] == NONE)
      return pair_up(matching, line, crossing(matching, line, i));
  for (guint i = 0; i < length; i++) {
    const int other = crossing(matching, line, i);
    const int rival = matching->partners[other];
    if (matching->visits[rival] != matching->phase && augment(matching, rival))
      return pair_up(matching, line, other);
  }
  return FALSE;
}

/* Fills in `partners`, which has room for every line. */
static gboolean match(const NqRemainder *remainder, NqLineKind from, NqLineKind to, int *partners) {
  const int size = remainder->size;
  g_autofree int *visits = g_new0(int, nq_line_count(size));
  Matching matching = {.remainder = remainder, .to = to, .partners = partners, .visits = visits};
  for (int line = 0; line < nq_line_count(size); line++)
    partners[line] = NONE;
  const int first = nq_line_through((NqSquare){0, 0}, from, size);
  int matched = 0;
  while (matched < remainder->open_rows) {
    const int before = matched;
    matching.phase++;
    for (int line = first; line < first + size; line++)
      if (partners[line] == NONE && augment(&matching, line))
        matched++;
    if (matched == before)
      return FALSE;
  }
  return TRUE;
}

/* Tarjan's strongly connected components, where a row leads to the rows whose column it could take.
 */
typedef struct {
  const NqRemainder *remainder;
  const int *partners;
  int *order;      /* in which the rows were reached, from 1 */
  int *components; /* named by the order of their first row; 0 while a row is on the stack */
  int *stack;
  int reached, height;
} Cycles;

static int row_holding_column(const Cycles *cycles, NqSquare square) {
  return cycles->partners[nq_line_through(square, NQ_LINE_COLUMN, cycles->remainder->size)];
}

/* Returns the earliest row on the stack that this one leads to, by its order. */
static int find_components(Cycles *cycles, int row) {
  const NqRemainder *remainder = cycles->remainder;
  const int base = cycles->height;
  cycles->order[row] = ++cycles->reached;
  cycles->stack[cycles->height++] = row;
  int earliest = cycles->order[row];
  for (guint i = 0; i < nq_line_length(remainder, row); i++) {
    const int next =
        row_holding_column(cycles, remainder->squares[nq_line_members(remainder, row)[i]]);
    int leads_to = earliest;
    if (cycles->order[next] == 0)
      leads_to = find_components(cycles, next);
    else if (cycles->components[next] == 0)
      leads_to = cycles->order[next];
    earliest = MIN(earliest, leads_to);
  }
  if (earliest == cycles->order[row])
    while (cycles->height > base)
      cycles->components[cycles->stack[--cycles->height]] = earliest;
  return earliest;
}

static NqRemainder *keep_squares_on_cycles(const NqRemainder *remainder, const int *partners) {
  const int size = remainder->size;
  g_autofree int *order = g_new0(int, size);
  g_autofree int *components = g_new0(int, size);
  g_autofree int *stack = g_new0(int, size);
  Cycles cycles = {.remainder = remainder,
                   .partners = partners,
                   .order = order,
                   .components = components,
                   .stack = stack};
  for (int row = 0; row < size; row++)
    if (order[row] == 0)
      find_components(&cycles, row);

  NqSquare *kept = g_new(NqSquare, remainder->count + 1);
  guint count = 0;
  for (guint i = 0; i < remainder->count; i++) {
    const NqSquare square = remainder->squares[i];
    if (components[square.row] == components[row_holding_column(&cycles, square)])
      kept[count++] = square;
  }
  return nq_remainder_of_squares(size, remainder->open_rows, kept, count);
}

NqRemainder *nq_remainder_narrow_by_matching(const NqRemainder *remainder) {
  g_autofree int *partners = g_new0(int, nq_line_count(remainder->size));
  if (!match(remainder, NQ_LINE_ROW, NQ_LINE_COLUMN, partners))
    return NULL;
  g_autoptr(NqRemainder) narrowed = keep_squares_on_cycles(remainder, partners);
  const gboolean has_diagonals = match(narrowed, NQ_LINE_ROW, NQ_LINE_FALLING, partners) &&
                                 match(narrowed, NQ_LINE_ROW, NQ_LINE_RISING, partners) &&
                                 match(narrowed, NQ_LINE_COLUMN, NQ_LINE_FALLING, partners) &&
                                 match(narrowed, NQ_LINE_COLUMN, NQ_LINE_RISING, partners);
  if (!has_diagonals)
    return NULL;
  return g_steal_pointer(&narrowed);
}
