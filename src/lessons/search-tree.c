#include "search-tree.h"

enum { LARGEST_SHOWN_WHOLE = 6 };

static NqNode *node_at(const NqTree *tree, int index) {
  return &g_array_index(tree->nodes, NqNode, index);
}

static int add_node(NqTree *tree, NqNode node) {
  return (int)g_array_append_val(tree->nodes, node)->len - 1;
}

/* What is known of the queen in `column` of the call for `row`. */
static NqNodeState state_of(const NqMoment *moment, int row, int column) {
  const struct NqCall *call = &moment->calls[row];
  if (call->solutions[column] && row == moment->size - 1)
    return NQ_NODE_SOLUTION;
  const gboolean standing = column == call->column && row < nq_moment_queens(moment);
  const gboolean just_failed =
      moment->kind == NQ_STEP_EXHAUSTED && moment->row == row + 1 && !moment->calls[row + 1].placed;
  if (standing)
    return just_failed ? NQ_NODE_DEAD_END : NQ_NODE_OPEN;
  if (call->solutions[column])
    return NQ_NODE_FRUITFUL;
  NqBoard board = {.size = moment->size};
  for (int above = 0; above <= row; above++)
    board.queens.rows[above] = nq_bit(above < row ? moment->calls[above].column : column);
  return nq_board_safe(&board).rows[row + 1] ? NQ_NODE_BARREN : NQ_NODE_DEAD_END;
}

/* The row of the node that the moment is about; −1 for the root. */
static int current_row(const NqMoment *moment) {
  return moment->kind == NQ_STEP_LIFT ? moment->row : nq_moment_queens(moment) - 1;
}

static void grow_around_path(NqTree *tree, const NqMoment *moment) {
  tree->lanes = moment->size + 2;
  for (int row = 0, parent = 0; row <= MIN(moment->row, moment->size - 1); row++) {
    const struct NqCall *call = &moment->calls[row];
    const int above = parent;
    NQ_FOR_EACH_BIT (column, call->placed) {
      const NqNodeState state = state_of(moment, row, column);
      const int index =
          add_node(tree, (NqNode){above, row, column, (column + 0.5) / moment->size, state,
                                  row == current_row(moment) && column == call->column,
                                  state == NQ_NODE_FRUITFUL ? call->solutions[column] : 0,
                                  call->placed_at[column]});
      parent = column == call->column ? index : parent;
    }
  }
}

/* Leaves stand side by side, and every other node above the middle of its own. */
static void spread_out(NqTree *tree) {
  const int count = (int)tree->nodes->len;
  g_autofree int *leaves = g_new0(int, count);
  for (int i = count - 1; i >= 0; i--) {
    leaves[i] = MAX(leaves[i], 1);
    if (i > 0)
      leaves[node_at(tree, i)->parent] += leaves[i];
  }
  tree->lanes = leaves[0];
  for (int i = 0, before = 0; i < count; i++) {
    node_at(tree, i)->x = (before + leaves[i] / 2.0) / tree->lanes;
    before += i + 1 == count || node_at(tree, i + 1)->parent != i;
  }
}

/* The whole search is replayed, so that a node keeps its place as the tree grows. */
static void grow_whole(NqTree *tree, const NqMoment *until) {
  int path[NQ_MAX_TRACE_SIZE + 2] = {0};
  guint shown = 1;
  NqMoment moment = nq_moment_start(until->size);
  while (nq_moment_advance(&moment)) {
    const int row = current_row(&moment);
    const int column = moment.calls[MAX(row, 0)].column;
    if (moment.kind == NQ_STEP_PLACE)
      path[row + 1] = add_node(tree, (NqNode){path[row], row, column, .step = moment.step});
    if (moment.step <= until->step && row >= 0) {
      node_at(tree, path[row + 1])->state = state_of(&moment, row, column);
      node_at(tree, path[row + 1])->current = moment.step == until->step;
    }
    shown = moment.step <= until->step ? tree->nodes->len : shown;
  }
  spread_out(tree);
  g_array_set_size(tree->nodes, shown);
}

NqTree *nq_search_tree_new(const NqMoment *moment) {
  NqTree *tree = g_new(NqTree, 1);
  *tree = (NqTree){moment->size, 1, g_array_new(FALSE, FALSE, sizeof(NqNode))};
  add_node(tree, (NqNode){-1, -1, 0, 0.5, NQ_NODE_OPEN, current_row(moment) < 0});
  (moment->size <= LARGEST_SHOWN_WHOLE ? grow_whole : grow_around_path)(tree, moment);
  return tree;
}
