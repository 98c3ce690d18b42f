#include "board/conflicts.h"

guint32 nq_crowded_regions(const NqPosition *position) {
  guint32 taken = 0;
  guint32 crowded = 0;
  for (guint i = 0; position->regions && i < position->queens->len; i++) {
    const guint32 region =
        nq_bit(nq_region_of(position->regions, nq_square_at(position->queens, i)));
    crowded |= taken & region;
    taken |= region;
  }
  return crowded;
}

static guint64 count_pairs_by_region_alone(const NqPosition *position) {
  guint64 pairs = 0;
  for (guint i = 0; position->regions && i < position->queens->len; i++) {
    for (guint j = 0; j < i; j++) {
      const NqSquare a = nq_square_at(position->queens, i);
      const NqSquare b = nq_square_at(position->queens, j);
      pairs += nq_region_of(position->regions, a) == nq_region_of(position->regions, b) &&
               !nq_square_attacks(a, b);
    }
  }
  return pairs;
}

guint64 nq_conflicts_count(const NqPosition *position) {
  g_autofree guint32 *queens_on = g_new0(guint32, nq_line_count(position->size));
  guint64 pairs = count_pairs_by_region_alone(position);
  for (guint i = 0; i < position->queens->len; i++) {
    for (NqLineKind kind = 0; kind < NQ_LINE_KINDS; kind++) {
      const int line = nq_line_through(nq_square_at(position->queens, i), kind, position->size);
      pairs += queens_on[line];
      queens_on[line]++;
    }
  }
  return pairs;
}

GArray *nq_conflicts_list(const NqPosition *position) {
  GArray *conflicts = g_array_new(FALSE, FALSE, sizeof(NqConflict));
  g_autofree guint32 *latest_on = g_new0(guint32, nq_line_count(position->size)); /* index + 1 */
  for (guint i = 0; i < position->queens->len; i++) {
    const NqSquare queen = nq_square_at(position->queens, i);
    for (NqLineKind kind = 0; kind < NQ_LINE_KINDS; kind++) {
      guint32 *latest = &latest_on[nq_line_through(queen, kind, position->size)];
      if (*latest) {
        const NqConflict conflict = {
            .first = nq_square_at(position->queens, *latest - 1), .second = queen, .line = kind};
        g_array_append_val(conflicts, conflict);
      }
      *latest = i + 1;
    }
  }
  return conflicts;
}

static NqConflict conflict_with_earlier(const NqPosition *position, NqSquare queen,
                                        NqLineKind kind) {
  const int line = nq_line_through(queen, kind, position->size);
  guint i = 0;
  while (nq_line_through(nq_square_at(position->queens, i), kind, position->size) != line)
    i++;
  return (NqConflict){.first = nq_square_at(position->queens, i), .second = queen, .line = kind};
}

/* Up to NQ_MAX_SIZE, the lines of each kind fit one word. */
static guint scan_small_board(const NqPosition *position) {
  guint64 taken[NQ_LINE_KINDS] = {0};
  guint kinds = 0;
  for (guint i = 0; i < position->queens->len; i++) {
    const NqSquare queen = nq_square_at(position->queens, i);
    const int lines[NQ_LINE_KINDS] = {[NQ_LINE_ROW] = queen.row,
                                      [NQ_LINE_COLUMN] = queen.column,
                                      [NQ_LINE_FALLING] = queen.row - queen.column + NQ_MAX_SIZE,
                                      [NQ_LINE_RISING] = queen.row + queen.column};
    for (NqLineKind kind = 0; kind < NQ_LINE_KINDS; kind++) {
      kinds |= (guint)(taken[kind] >> lines[kind] & 1) << kind;
      taken[kind] |= (guint64)1 << lines[kind];
    }
  }
  return kinds;
}

guint nq_conflicts_scan(const NqPosition *position, NqConflict *first) {
  if (!first && position->size <= NQ_MAX_SIZE)
    return scan_small_board(position);
  g_autofree guint32 *taken = g_new0(guint32, nq_line_count(position->size) / NQ_BITS_PER_SET + 1);
  guint kinds = 0;
  for (guint i = 0; i < position->queens->len; i++) {
    const NqSquare queen = nq_square_at(position->queens, i);
    for (NqLineKind kind = 0; kind < NQ_LINE_KINDS; kind++) {
      const int line = nq_line_through(queen, kind, position->size);
      const guint32 bit = nq_bit(line % NQ_BITS_PER_SET);
      if (taken[line / NQ_BITS_PER_SET] & bit) {
        if (first && !kinds)
          *first = conflict_with_earlier(position, queen, kind);
        kinds |= nq_bit(kind);
      }
      taken[line / NQ_BITS_PER_SET] |= bit;
    }
  }
  return kinds;
}

gboolean nq_square_is_attacked(const NqPosition *position, NqSquare square) {
  const NqRegions *regions = position->regions;
  for (guint i = 0; i < position->queens->len; i++) {
    const NqSquare queen = nq_square_at(position->queens, i);
    const gboolean shares_region = regions && !nq_square_equal(queen, square) &&
                                   nq_region_of(regions, queen) == nq_region_of(regions, square);
    if (nq_square_attacks(queen, square) || shares_region)
      return TRUE;
  }
  return FALSE;
}
