/* Cuts lines into what may be rows of a grid: runs of very few symbols. */
#pragma once

#include "text/read/forms/recognisers.h"

/* The first eight bytes of what stands for a square. */
typedef guint64 NqSymbol;

enum {
  NQ_MOST_SYMBOLS_IN_A_ROW = 3, /* empty, queen, and blocked or dark */
  NQ_MOST_SQUARES_IN_A_ROW = NQ_MAX_SIZE * NQ_MAX_SIZE + 1,
  NQ_MOST_SIDE_BY_SIDE = 16,
};

NqSymbol nq_symbol(NqSpan text);
gunichar nq_symbol_character(NqSymbol symbol);

/* Q, ♛, True and the like, but not 1. */
gboolean nq_symbol_names_queen(NqSymbol symbol);

/* What lies between a row and the one before. */
typedef enum { NQ_GAP_NONE, NQ_GAP_BLANK, NQ_GAP_TEXT } NqRowGap;

/* All that is known of a row but the order of its squares. */
typedef struct {
  guint width, kinds;
  NqSymbol symbols[NQ_MOST_SYMBOLS_IN_A_ROW];
  guint uses[NQ_MOST_SYMBOLS_IN_A_ROW];
  gboolean has_adjacent_hashes;
  NqRowGap gap;
  guint across; /* which of the boards side by side, from 0 */
} NqRowShape;

typedef struct {
  NqRowShape shape;
  guint8 cells[NQ_MOST_SQUARES_IN_A_ROW]; /* indices of the shape's symbols */
  const NqTextLine *line;
} NqRow;

/* Returns whether to go on. */
typedef gboolean (*NqRowVisit)(const NqRow *row, gpointer data);
void nq_find_rows(const NqReaderInput *input, guint variant, NqRowVisit visit, gpointer data);

/* What is left of a line without the number or letter that names its row. */
NqSpan nq_without_row_label(NqSpan line);
