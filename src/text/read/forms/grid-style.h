/* Decides from the first rows of a text how wide its grids are, and what their symbols mean. */
#pragma once

#include "text/read/forms/rows.h"

typedef enum {
  NQ_SYMBOL_FOREIGN,
  NQ_SYMBOL_EMPTY,
  NQ_SYMBOL_QUEEN,
  NQ_SYMBOL_BLOCKED
} NqSymbolMeaning;

typedef struct {
  guint width; /* of most rows; 0 where nothing looks like a grid */
  NqSymbol background, second_background, queen, blocked; /* 0 for none */
  gboolean any_mark_is_a_queen;                           /* each has its own number or letter */
  gboolean names_its_queen;
  gboolean has_one_square_board;
  gboolean drops_empty_rows; /* they are rules between the boards, or pad tall squares */
  gboolean ignores_blank_lines;
} NqGridStyle;

/* `shapes` holds NqRowShape. */
NqGridStyle nq_choose_grid_style(const GArray *shapes);

NqSymbolMeaning nq_symbol_meaning(const NqGridStyle *style, NqSymbol symbol);

/* How many squares of the row mean this. */
guint nq_count_symbols(const NqGridStyle *style, const NqRowShape *shape, NqSymbolMeaning meaning);

/* Whether it is made of the grids' symbols, and no title or rule. */
gboolean nq_is_grid_row(const NqGridStyle *style, const NqRowShape *shape);
