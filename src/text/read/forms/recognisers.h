/* The recognisers, and their variants. ../forms.c has an example of each. */
#pragma once

#include "text/read/candidate.h"

typedef void NqRecogniser(const NqReaderInput *input, guint variant, NqCandidate *candidate);

/* lists.c: where the numbers stand, and which of them are no columns. */
enum {
  NQ_LIST_DIGITS = 1 << 0,
  NQ_LIST_ONE_PER_LINE = 1 << 1,
  NQ_LIST_APART = 1 << 2,
  NQ_LIST_RUN_TOGETHER = 1 << 3,
  NQ_LIST_TINY = 1 << 4,
  NQ_LIST_UNUSED_SLOT = 1 << 5,
  NQ_LIST_NUMBERED = 1 << 6,
  NQ_LIST_EXTRA_BEHIND = 1 << 7,
  NQ_LIST_SPARE_SLOTS = 1 << 8,
  NQ_LIST_WRAPPED = 1 << 9,
};
NqRecogniser nq_recognise_lists;

/* squares.c */
enum {
  NQ_SQUARES_KEYED = 1 << 0,
  NQ_SQUARES_NAMED = 1 << 1,
  NQ_SQUARES_ALGEBRAIC = 1 << 2,
  NQ_SQUARES_ONE_PER_LINE = 1 << 3,
  NQ_SQUARES_TWO_LINES_EACH = 1 << 4,
};
NqRecogniser nq_recognise_squares;

/* grids.c: how a line falls into squares, and what else it holds. */
enum {
  NQ_GRID_PACKED = 1 << 0,
  NQ_GRID_RULED = 1 << 1,
  NQ_GRID_UNFRAMED = 1 << 2,
  NQ_GRID_BRACKETED = 1 << 3,
  NQ_GRID_LABELLED = 1 << 4,
  NQ_GRID_SIDE_BY_SIDE = 1 << 5,
  NQ_GRID_FLAT = 1 << 6,
};
NqRecogniser nq_recognise_grids;

/* indented.c */
enum { NQ_INDENTED_WIDE_GLYPHS = 1 << 0, NQ_INDENTED_ANY_BACKGROUND = 1 << 1 };
NqRecogniser nq_recognise_indented;

/* Each in the file of its name. */
NqRecogniser nq_recognise_json, nq_recognise_fen, nq_recognise_essence, nq_recognise_empty_lists,
    nq_recognise_table, nq_recognise_literals;
