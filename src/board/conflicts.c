#include "conflicts.h"

/* Numbers the lines of all kinds in one range, below line_count(). */
static gsize line_through(NqSquare square, NqLineKind kind, int size) {
  const int lines[NQ_LINE_KINDS] = {square.row, size + square.column,
                                    3 * size + square.column - square.row,
                                    4 * size + square.column + square.row};
  return (gsize)lines[kind];
}

static gsize line_count(int size) {
  return (gsize)size * 6;
}

guint64 nq_conflicts_count(const NqPosition *position) {
  g_autofree guint32 *queens_on = g_new0(guint32, line_count(position->size));
  guint64 pairs = 0;
  for (guint i = 0; i < position->queens->len; i++)
    for (NqLineKind kind = 0; kind < NQ_LINE_KINDS; kind++)
      pairs += queens_on[line_through(nq_square_at(position->queens, i), kind, position->size)]++;
  return pairs;
}

GArray *nq_conflicts_list(const NqPosition *position) {
  GArray *conflicts = g_array_new(FALSE, FALSE, sizeof(NqConflict));
  g_autofree guint32 *latest_on = g_new0(guint32, line_count(position->size)); /* index + 1 */
  for (guint i = 0; i < position->queens->len; i++) {
    const NqSquare queen = nq_square_at(position->queens, i);
    for (NqLineKind kind = 0; kind < NQ_LINE_KINDS; kind++) {
      guint32 *latest = &latest_on[line_through(queen, kind, position->size)];
      if (*latest) {
        const NqConflict conflict = {nq_square_at(position->queens, *latest - 1), queen, kind};
        g_array_append_val(conflicts, conflict);
      }
      *latest = i + 1;
    }
  }
  return conflicts;
}

static NqConflict conflict_with_earlier(const NqPosition *position, NqSquare queen,
                                        NqLineKind kind) {
  const gsize line = line_through(queen, kind, position->size);
  guint i = 0;
  while (line_through(nq_square_at(position->queens, i), kind, position->size) != line)
    i++;
  return (NqConflict){nq_square_at(position->queens, i), queen, kind};
}

guint nq_conflicts_scan(const NqPosition *position, NqConflict *first) {
  g_autofree guint32 *taken = g_new0(guint32, line_count(position->size) / 32 + 1);
  guint kinds = 0;
  for (guint i = 0; i < position->queens->len; i++) {
    const NqSquare queen = nq_square_at(position->queens, i);
    for (NqLineKind kind = 0; kind < NQ_LINE_KINDS; kind++) {
      const gsize line = line_through(queen, kind, position->size);
      const guint32 bit = nq_bit((int)(line % 32));
      if (taken[line / 32] & bit) {
        if (first && !kinds)
          *first = conflict_with_earlier(position, queen, kind);
        kinds |= nq_bit(kind);
      }
      taken[line / 32] |= bit;
    }
  }
  return kinds;
}
