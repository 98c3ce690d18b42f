/* Splits a board into smaller ones for the backtracker, each with a few more queens pinned. The
 * split depends on the board alone, and checkpoints rely on it: see method.h. */
#pragma once

#include "board/board.h"

typedef struct NqSplit NqSplit;

typedef struct {
  NqBoard board;
  /* The board before the top rows were filled. With symmetry, it holds the queens of the edges. */
  NqBoard start;
  /* How many of the start's eight images differ, itself included; 1 without symmetry. */
  int weight;
} NqUnit;

/* Whether nq_split_new() can use the eightfold symmetry on this board. */
gboolean nq_split_has_symmetry(const NqBoard *board);

NqSplit *nq_split_new(const NqBoard *board, gboolean use_symmetry);
void nq_split_free(NqSplit *split);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqSplit, nq_split_free)

/* Units are numbered below this, with gaps. */
guint64 nq_split_end(const NqSplit *split);

/* The first unit from `unit` on, or the end. */
guint64 nq_split_seek(const NqSplit *split, guint64 unit);
void nq_split_get(const NqSplit *split, guint64 number, NqUnit *unit);
