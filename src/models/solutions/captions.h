/* The browser's state, in words. */
#pragma once

#include "board/notation.h"
#include "models/solutions/large-board.h"
#include "models/solutions/selection.h"
#include "models/solutions/totals.h"

/* A number of 0 is not known. */
char *nq_caption_solution(const NqSolution *solution, guint64 number, NqNotation notation);
char *nq_caption_selection(const NqSelection *selection, NqNotation notation);
char *nq_caption_symmetry(NqSymmetry turn);

/* For a large board, these two take NULL. */
char *nq_caption_browsing_advice(const NqSelection *selection);
char *nq_caption_count_button(const NqTotals *totals);

/* "92 solutions", and "of 92". */
char *nq_caption_total(const NqTotals *totals, NqTotal total);
char *nq_caption_of_total(const NqTotals *totals, NqTotal total);

/* "All 92" or "Distinct 12", and without the figure where that would not fit. */
char *nq_caption_tab(const NqTotalPair *known, gboolean distinct);
char *nq_caption_count_time(double seconds);
char *nq_caption_large_board(const NqLargeBoard *board, NqNotation notation);
char *nq_caption_large_panel(const NqLargeBoard *board);
char *nq_caption_another_button(const NqLargeBoard *board);
char *nq_caption_pins(const NqPosition *pins);
