/* A sparse board, packed for the kernels. Each open row and column has one lane of 16 bits,
 * whatever the size of the board; the rows come first.
 *
 *    15  14                    0
 *   +---+-----------------------+
 *   | 1 | . . . . 1 . 1 . . 1 1 |    an open line, with four of its squares still free
 *   | 0 | . . . . . . 1 . . . . |    a line with its queen
 *   +---+-----------------------+
 *
 * To place a queen is to AND all the lanes with her square's mask. */
#pragma once

#include "solver/completion/remainder.h"

enum {
  NQ_LANE_SQUARES = 15,
  NQ_LANE_IS_OPEN = 1 << NQ_LANE_SQUARES,
  NQ_BLOCK_LANES = 32,       /* a block of lanes is one wide vector */
  NQ_MOST_FITTED_BLOCKS = 4, /* the search is compiled for 1 to so many, and for NQ_MOST_BLOCKS */
  NQ_MOST_BLOCKS = 8,
  NQ_MOST_LANES = NQ_MOST_BLOCKS * NQ_BLOCK_LANES,
  NQ_BLOCK_ALIGNMENT = 64,
};

typedef struct {
  _Alignas(NQ_BLOCK_ALIGNMENT) guint16 lanes[NQ_MOST_LANES];
} NqLanes;

typedef struct {
  NqLanes start; /* lanes past the last look as if they had their queen */
  const NqRemainder *remainder;
  int blocks;
  guint16 *masks;                                      /* `blocks` blocks for each square */
  guint16 squares[NQ_MOST_LANES][NQ_LANE_SQUARES + 1]; /* the one that each bit stands for */
} NqLaneTable;

gboolean nq_remainder_fits_lanes(const NqRemainder *remainder);

/* The remainder must fit, have an open row, and outlive the table. */
NqLaneTable *nq_lane_table_new(const NqRemainder *remainder);
void nq_lane_table_free(NqLaneTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqLaneTable, nq_lane_table_free)

/* One run of the exact search. Every kernel takes the very same steps. */
typedef struct {
  const NqLaneTable *table;
  guint most_nodes;
  /* Is given the queens of a solution, and returns FALSE to end the run. */
  gboolean (*found)(gpointer data, const NqSquare *queens, int count);
  /* Is given the first queens of each branch that the run had no nodes left for, with that
   * branch's share of the whole. */
  void (*left)(gpointer data, const NqSquare *queens, int count, double share);
  gpointer data;
} NqLaneRun;

/* Returns the nodes that it used. */
typedef guint NqSearchLanes(const NqLaneRun *run);
