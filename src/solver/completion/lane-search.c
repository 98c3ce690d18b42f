/* The exact search of a sparse board, compiled once for each instruction set. It looks ahead: at
 * each node it tries every square of the tightest lines, and fills the lines that this forces.
 *
 * - A square that none of a line's tries leaves free is struck out, as is one whose own try fails.
 * - It branches on the line whose tries leave the least choice.
 *
 * A seed must give the same solution for ever, so the steps may not change. */
#include "solver/completion/blocks.h"
#include "solver/count/kernel-private.h"

/* These functions are compiled for a fixed number of blocks, which then stay in registers. */
#define FOR_FIXED_BLOCKS static inline __attribute__((always_inline))
#define FOR_EACH_BLOCK(block, blocks)                                                              \
  _Pragma("GCC unroll 8") for (int(block) = 0; (block) < (blocks); (block)++)

enum {
  LINES_PROBED = 24,
  WIDEST_PROBED = 3,        /* a line with more squares is probed only where none is tighter */
  CHOICE_PER_DOUBLING = 96, /* a branch that loses so much choice is taken to be half as large */
  LARGEST_COST_BITS = 40,
};

enum { DEAD_END = -2, SOLVED = -1 };

typedef struct {
  const NqLaneRun *run;
  guint nodes;
  int depth;
  NqSquare path[NQ_MOST_LANES / 2];
} Search;

FOR_FIXED_BLOCKS void load(Block *state, const NqLanes *lanes, int blocks) {
  FOR_EACH_BLOCK (b, blocks)
    state[b] = block_load(&lanes->lanes[(gsize)b * NQ_BLOCK_LANES]);
}

FOR_FIXED_BLOCKS void store(NqLanes *lanes, const Block *state, int blocks) {
  FOR_EACH_BLOCK (b, blocks)
    block_store(&lanes->lanes[(gsize)b * NQ_BLOCK_LANES], state[b]);
}

static inline const guint16 *mask_of(const NqLaneTable *table, int lane, int bit, int blocks) {
  return &table->masks[(gsize)table->squares[lane][bit] * blocks * NQ_BLOCK_LANES];
}

FOR_FIXED_BLOCKS void place(const NqLaneTable *table, Block *state, int lane, int bit, int blocks) {
  const guint16 *mask = mask_of(table, lane, bit, blocks);
  FOR_EACH_BLOCK (b, blocks)
    state[b] = block_and(state[b], block_load(&mask[(gsize)b * NQ_BLOCK_LANES]));
}

FOR_FIXED_BLOCKS gboolean has_empty_line(const Block *state, int blocks) {
  Block least = block_of(SQUARE_BITS);
  FOR_EACH_BLOCK (b, blocks)
    least = block_min(least, block_and(state[b], block_of(SQUARE_BITS)));
  return block_equal(least, block_of(0)) != 0;
}

/* The open lines that have one square: without their lowest bit, only the flag is left. */
static inline guint64 forced_lines(Block block) {
  return block_equal(block_and(block, block_add(block, block_of(G_MAXUINT16))),
                     block_of(NQ_LANE_IS_OPEN));
}

/* Fills lines that have one square, until none has. FALSE if a line runs out of squares. */
FOR_FIXED_BLOCKS gboolean propagate(const NqLaneTable *table, Block *state, int blocks) {
  NqLanes before;
  while (!has_empty_line(state, blocks)) {
    guint64 forced[NQ_MOST_BLOCKS / 2] = {0};
    guint64 any = 0;
    FOR_EACH_BLOCK (b, blocks) {
      forced[b / 2] |= forced_lines(state[b]) << (b % 2 * NQ_BLOCK_LANES);
      any |= forced[b / 2];
    }
    if (!any)
      return TRUE;
    store(&before, state, blocks);
    FOR_EACH_BLOCK (pair, (blocks + 1) / 2) {
      for (guint64 rest = forced[pair]; rest; rest &= rest - 1) {
        const int lane = pair * 2 * NQ_BLOCK_LANES + __builtin_ctzll(rest);
        place(table, state, lane, nq_lowest_bit(before.lanes[lane]), blocks);
      }
    }
  }
  return FALSE;
}

static inline Block count_squares(Block block) {
  return block_count_bits(block_and(block, block_of(SQUARE_BITS)));
}

FOR_FIXED_BLOCKS int choice_left(const Block *state, int blocks) {
  Block sums = block_of(0);
  FOR_EACH_BLOCK (b, blocks)
    sums = block_add(sums, block_choice(count_squares(state[b])));
  return block_sum(sums);
}

/* A guess at the size of a branch that has lost so much choice. It falls by straight lines from one
 * power of two to the next, which needs no floating point and so is the same on every machine. */
static inline guint64 branch_cost(int choice_lost) {
  const int halvings = MIN(choice_lost / CHOICE_PER_DOUBLING, LARGEST_COST_BITS);
  const guint64 mantissa = (guint64)(2 * CHOICE_PER_DOUBLING - choice_lost % CHOICE_PER_DOUBLING);
  return mantissa << (LARGEST_COST_BITS - halvings);
}

/* Lists up to LINES_PROBED open lines, tightest first, and returns how many. */
FOR_FIXED_BLOCKS int list_tight_lines(const NqLanes *lanes, int *lines, int blocks) {
  Block counts[NQ_MOST_BLOCKS];
  load(counts, lanes, blocks);
  FOR_EACH_BLOCK (b, blocks)
    counts[b] = count_squares(counts[b]);
  int listed = 0;
  for (int squares = 2; squares <= NQ_LANE_SQUARES && (listed == 0 || squares <= WIDEST_PROBED);
       squares++) {
    FOR_EACH_BLOCK (b, blocks) {
      guint32 rest = block_equal(counts[b], block_of((guint16)squares));
      for (; rest && listed < LINES_PROBED; rest = nq_without_lowest_bit(rest))
        lines[listed++] = b * NQ_BLOCK_LANES + nq_lowest_bit(rest);
    }
  }
  return listed;
}

/* Tries each square of a line, adds up their cost, and keeps in `lanes` only what some try leaves.
 * FALSE at a dead end. */
FOR_FIXED_BLOCKS gboolean probe(const NqLaneTable *table, NqLanes *lanes, int line, int choice,
                                guint64 *cost, int blocks) {
  Block kept[NQ_MOST_BLOCKS];
  Block state[NQ_MOST_BLOCKS];
  FOR_EACH_BLOCK (b, blocks)
    kept[b] = block_of(NQ_LANE_IS_OPEN);
  for (guint32 rest = lanes->lanes[line] & SQUARE_BITS; rest; rest = nq_without_lowest_bit(rest)) {
    load(state, lanes, blocks);
    place(table, state, line, nq_lowest_bit(rest), blocks);
    if (!propagate(table, state, blocks))
      continue;
    *cost += branch_cost(choice - choice_left(state, blocks));
    FOR_EACH_BLOCK (b, blocks)
      kept[b] = block_or(kept[b], state[b]);
  }
  load(state, lanes, blocks);
  FOR_EACH_BLOCK (b, blocks)
    state[b] = block_and(state[b], kept[b]);
  if (!propagate(table, state, blocks))
    return FALSE;
  store(lanes, state, blocks);
  return TRUE;
}

static inline gboolean is_open(const NqLanes *lanes, int line) {
  return (lanes->lanes[line] & NQ_LANE_IS_OPEN) != 0;
}

/* Narrows the lanes, and returns the line to branch on, or DEAD_END or SOLVED. */
FOR_FIXED_BLOCKS int look_ahead_in(const NqLaneTable *table, NqLanes *lanes, int blocks) {
  Block state[NQ_MOST_BLOCKS];
  load(state, lanes, blocks);
  if (!propagate(table, state, blocks))
    return DEAD_END;
  store(lanes, state, blocks);
  for (;;) {
    int lines[LINES_PROBED];
    const int count = list_tight_lines(lanes, lines, blocks);
    if (count == 0)
      return SOLVED;
    load(state, lanes, blocks);
    const int choice = choice_left(state, blocks);
    int best = lines[0];
    guint64 least_cost = G_MAXUINT64;
    for (int i = 0; i < count; i++) {
      guint64 cost = 0;
      if (!is_open(lanes, lines[i]))
        continue;
      if (!probe(table, lanes, lines[i], choice, &cost, blocks))
        return DEAD_END;
      if (cost < least_cost) {
        best = lines[i];
        least_cost = cost;
      }
    }
    /* A line that has been filled meanwhile is the best of all: no branching is needed. */
    if (is_open(lanes, best))
      return best;
  }
}

static int look_ahead(const NqLaneTable *table, NqLanes *lanes) {
  switch (table->blocks) {
  case 1:
    return look_ahead_in(table, lanes, 1);
  case 2:
    return look_ahead_in(table, lanes, 2);
  case 3:
    return look_ahead_in(table, lanes, 3);
  case NQ_MOST_FITTED_BLOCKS:
    return look_ahead_in(table, lanes, NQ_MOST_FITTED_BLOCKS);
  default:
    return look_ahead_in(table, lanes, NQ_MOST_BLOCKS);
  }
}

static NqSquare square_at(const NqLaneTable *table, int lane, int bit) {
  return table->remainder->squares[table->squares[lane][bit]];
}

static gboolean report_solution(const NqLaneRun *run, const NqLanes *lanes) {
  NqSquare queens[NQ_MOST_LANES / 2];
  const int rows = run->table->remainder->open_rows;
  for (int lane = 0; lane < rows; lane++)
    queens[lane] = square_at(run->table, lane, nq_lowest_bit(lanes->lanes[lane]));
  return run->found(run->data, queens, rows);
}

static void copy_with_queen(const NqLaneTable *table, const NqLanes *lanes, int line, int bit,
                            NqLanes *copy) {
  const guint16 *mask = mask_of(table, line, bit, table->blocks);
  for (int lane = 0; lane < table->blocks * NQ_BLOCK_LANES; lane += NQ_BLOCK_LANES)
    block_store(&copy->lanes[lane],
                block_and(block_load(&lanes->lanes[lane]), block_load(&mask[lane])));
}

/* FALSE ends the run. */
static gboolean explore(Search *search, NqLanes *lanes, double share) {
  const NqLaneRun *run = search->run;
  const NqLaneTable *table = run->table;
  if (search->nodes == run->most_nodes) {
    run->left(run->data, search->path, search->depth, share);
    return TRUE;
  }
  search->nodes++;
  const int line = look_ahead(table, lanes);
  if (line == DEAD_END)
    return TRUE;
  if (line == SOLVED)
    return report_solution(run, lanes);

  const guint32 choices = lanes->lanes[line] & SQUARE_BITS;
  NQ_FOR_EACH_BIT (bit, choices) {
    NqLanes child;
    copy_with_queen(table, lanes, line, bit, &child);
    search->path[search->depth++] = square_at(table, line, bit);
    if (!explore(search, &child, share / nq_count_bits(choices)))
      return FALSE;
    search->depth--;
  }
  return TRUE;
}

guint KERNEL(search_lanes)(const NqLaneRun *run) {
  Search search = {.run = run};
  NqLanes lanes = run->table->start;
  explore(&search, &lanes, 1);
  return search.nodes;
}
