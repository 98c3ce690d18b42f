#include "solver/completion/lane-table.h"

#include <string.h>

/* Where a square stands in the lane of its row, or of its column. */
typedef struct {
  guint16 lane, bit;
} Place;

typedef struct {
  Place in_row, in_column;
} Places;

gboolean nq_remainder_fits_lanes(const NqRemainder *remainder) {
  if (2 * remainder->open_rows > NQ_MOST_LANES)
    return FALSE;
  for (int line = 0; line < 2 * remainder->size; line++)
    if (nq_line_length(remainder, line) > NQ_LANE_SQUARES)
      return FALSE;
  return TRUE;
}

static void assign_lanes(NqLaneTable *table, Places *places) {
  const NqRemainder *remainder = table->remainder;
  guint16 lane = 0;
  for (int line = 0; line < 2 * remainder->size; line++) {
    const int length = (int)nq_line_length(remainder, line);
    if (length == 0)
      continue;
    for (int i = 0; i < length; i++) {
      const guint square = nq_line_members(remainder, line)[i];
      const Place place = {.lane = lane, .bit = (guint16)nq_bit(i)};
      table->squares[lane][i] = (guint16)square;
      if (line < remainder->size)
        places[square].in_row = place;
      else
        places[square].in_column = place;
    }
    table->start.lanes[lane++] = (guint16)(NQ_LANE_IS_OPEN | nq_bits_below(length));
  }
  for (int spare = lane; spare < NQ_MOST_LANES; spare++)
    table->start.lanes[spare] = 1;
}

static void fill_mask(const NqRemainder *remainder, const Places *places, guint queen,
                      guint16 *mask) {
  for (NqLineKind kind = 0; kind < NQ_LINE_KINDS; kind++) {
    const int line = nq_line_through(remainder->squares[queen], kind, remainder->size);
    for (guint i = 0; i < nq_line_length(remainder, line); i++) {
      const Places *attacked = &places[nq_line_members(remainder, line)[i]];
      mask[attacked->in_row.lane] &= (guint16)~attacked->in_row.bit;
      mask[attacked->in_column.lane] &= (guint16)~attacked->in_column.bit;
    }
  }
  mask[places[queen].in_row.lane] = places[queen].in_row.bit;
  mask[places[queen].in_column.lane] = places[queen].in_column.bit;
}

NqLaneTable *nq_lane_table_new(const NqRemainder *remainder) {
  NqLaneTable *table = g_aligned_alloc(1, sizeof(NqLaneTable), NQ_BLOCK_ALIGNMENT);
  table->remainder = remainder;
  table->blocks = (2 * remainder->open_rows + NQ_BLOCK_LANES - 1) / NQ_BLOCK_LANES;
  if (table->blocks > NQ_MOST_FITTED_BLOCKS)
    table->blocks = NQ_MOST_BLOCKS;
  g_autofree Places *places = g_new0(Places, remainder->count);
  assign_lanes(table, places);

  const gsize lanes = (gsize)table->blocks * NQ_BLOCK_LANES;
  table->masks = g_aligned_alloc(remainder->count, lanes * sizeof(guint16), NQ_BLOCK_ALIGNMENT);
  memset(table->masks, G_MAXUINT8, remainder->count * lanes * sizeof(guint16));
  for (guint square = 0; square < remainder->count; square++)
    fill_mask(remainder, places, square, &table->masks[square * lanes]);
  return table;
}

void nq_lane_table_free(NqLaneTable *table) {
  g_aligned_free(table->masks);
  g_aligned_free(table);
}
